package triageconnector

import (
	"context"
	"encoding/json"
	"slices"
	"testing"
	"time"

	"go.opentelemetry.io/collector/consumer/consumertest"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.uber.org/zap"

	"triage/matcher"
)

const (
	portLine = "bind() to 0.0.0.0:80 failed (98: Address already in use)"
	portID   = "net-address-in-use"
)

// attributes are pcommon's own raw form.
type attributes = map[string]any

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// appendRecords adds a resource with one record for each body, and returns the records.
func appendRecords(t testing.TB, logs plog.Logs, resource attributes, bodies ...any) plog.LogRecordSlice {
	t.Helper()
	resourceLogs := logs.ResourceLogs().AppendEmpty()
	check(t, resourceLogs.Resource().Attributes().FromRaw(resource))
	records := resourceLogs.ScopeLogs().AppendEmpty().LogRecords()
	for _, body := range bodies {
		check(t, records.AppendEmpty().Body().FromRaw(body))
	}
	return records
}

func logsFrom(t testing.TB, resource attributes, bodies ...any) plog.Logs {
	t.Helper()
	logs := plog.NewLogs()
	appendRecords(t, logs, resource, bodies...)
	return logs
}

// rig is a service on a clock that the test moves.
type rig struct {
	*service
	t    testing.TB
	now  time.Time
	sink consumertest.LogsSink
}

func newRig(t testing.TB, config Config) *rig {
	t.Helper()
	if config.MaxMemoryMiB == 0 {
		config.MaxMemoryMiB = defaultMemoryMiB
	}
	s, err := newService(&config, zap.NewNop())
	check(t, err)
	r := &rig{service: s, t: t, now: time.Now()}
	s.outbox.next = &r.sink
	return r
}

func (r *rig) add(logs plog.Logs) { r.fleet.add(r.now, logs) }

// sent is a record that left the connector.
type sent struct {
	plog.LogRecord
	resource attributes
	finding  matcher.Finding
}

func (s sent) attribute(key string) string { return valueAt(s.Attributes(), key).AsString() }

// after lets time pass, and returns what is sent then.
func (r *rig) after(d time.Duration) []sent {
	r.t.Helper()
	r.now = r.now.Add(d)
	check(r.t, r.send(context.Background(), r.now, r.fleet.tick(r.now)))
	defer r.sink.Reset()
	return recordsIn(r.t, r.sink.AllLogs())
}

func recordsIn(t testing.TB, batches []plog.Logs) (all []sent) {
	t.Helper()
	for _, logs := range batches {
		for _, resourceLogs := range logs.ResourceLogs().All() {
			s := sent{LogRecord: resourceLogs.ScopeLogs().At(0).LogRecords().At(0), resource: resourceLogs.Resource().Attributes().AsRaw()}
			check(t, json.Unmarshal([]byte(s.attribute("triage.finding")), &s.finding))
			all = append(all, s)
		}
	}
	return all
}

// expect wants each record as "event signature host".
func expect(t testing.TB, records []sent, want ...string) []sent {
	t.Helper()
	var got []string
	for _, s := range records {
		got = append(got, s.attribute("triage.event")+" "+s.attribute("triage.signature")+" "+s.attribute("triage.host"))
	}
	if !slices.Equal(got, want) {
		t.Fatalf("got %q, want %q", got, want)
	}
	return records
}

func stamp(r plog.LogRecord, at time.Time) { r.SetTimestamp(pcommon.NewTimestampFromTime(at)) }
