package triageconnector

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"go.opentelemetry.io/collector/confmap"
	"go.opentelemetry.io/collector/connector/connectortest"
	"go.opentelemetry.io/collector/consumer/consumertest"
	"go.opentelemetry.io/collector/pdata/pmetric"
)

func pointsIn(metrics pmetric.Metrics) (all []string) {
	for _, m := range metrics.ResourceMetrics().At(0).ScopeMetrics().At(0).Metrics().All() {
		var points pmetric.NumberDataPointSlice
		if m.Type() == pmetric.MetricTypeSum {
			points = m.Sum().DataPoints()
		} else {
			points = m.Gauge().DataPoints()
		}
		for _, p := range points.All() {
			all = append(all, fmt.Sprint(m.Name(), " ", p.Attributes().AsRaw(), " ", p.IntValue()))
		}
	}
	return all
}

func TestBothOutputsShareOneReadingAndEndWithAFlush(t *testing.T) {
	ctx, factory := context.Background(), NewFactory()
	config, settings := factory.CreateDefaultConfig(), connectortest.NewNopSettings(factory.Type())
	var logs consumertest.LogsSink
	var metrics consumertest.MetricsSink
	toLogs, err := factory.CreateLogsToLogs(ctx, settings, config, &logs)
	check(t, err)
	toMetrics, err := factory.CreateLogsToMetrics(ctx, settings, config, &metrics)
	check(t, errors.Join(err, toLogs.Start(ctx, nil), toMetrics.Start(ctx, nil)))
	var receivers sync.WaitGroup
	for range 4 {
		in := logsFrom(t, attributes{hostKey: "web-1", serviceKey: "cart"}, portLine, "ERROR the widget failed to frobnicate", "fine")
		receivers.Go(func() {
			if err := errors.Join(toLogs.ConsumeLogs(ctx, in), toMetrics.ConsumeLogs(ctx, in)); err != nil {
				t.Error(err)
			}
		})
	}
	receivers.Wait()
	check(t, errors.Join(toMetrics.Shutdown(ctx), toLogs.Shutdown(ctx)))
	expect(t, recordsIn(t, logs.AllLogs())[:1], "new "+portID+" web-1")
	const labels = "map[host:web-1 severity:error signature:" + portID + "]"
	want := []string{"triage.records map[host:web-1] 12", "triage.unrecognized map[host:web-1] 4", "triage.matches " + labels + " 4", "triage.findings.active " + labels + " 1"}
	if got := pointsIn(metrics.AllMetrics()[len(metrics.AllMetrics())-1]); !slices.Equal(got[:len(got)-1], want) {
		t.Errorf("got %q, want %q and the time", got, want)
	}
}

func configOf(settings attributes) (*Config, error) {
	config := NewFactory().CreateDefaultConfig().(*Config)
	if err := confmap.NewFromStringMap(settings).Unmarshal(config); err != nil {
		return nil, err
	}
	return config, config.Validate()
}

func TestABadSettingIsNamed(t *testing.T) {
	broken := filepath.Join(t.TempDir(), "team.yaml")
	check(t, os.WriteFile(broken, []byte("- id: own\n  titel: x\n"), 0o600))
	for want, settings := range map[string]attributes{
		`mute: bad mute "etcd-["`: {"mute": []any{"etcd-["}},
		"min_severity: ":          {"min_severity": "grave"},
		"no such file":            {"signatures": []any{broken + ".gone"}},
		"team.yaml:2":             {"signatures": broken},
		"max_memory_mib: 0":       {"max_memory_mib": 0},
		"mutes":                   {"mutes": []any{"etcd-*"}},
	} {
		if _, err := configOf(settings); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", settings, err, want)
		}
	}
}

func TestSettingsApply(t *testing.T) {
	folder := t.TempDir()
	check(t, os.WriteFile(filepath.Join(folder, "team.yaml"), []byte(`- {id: ledger-sealed, title: The ledger is sealed, severity: critical, role: cause,
  match: {any: [the ledger is sealed]}, explanation: The day was closed., hints: [{risk: changes, text: Open the next day.}],
  examples: {match: [the ledger is sealed], no_match: [the ledger is open]}}`), 0o600))
	for _, c := range []struct {
		settings attributes
		want     []string
	}{
		{nil, []string{"new " + portID + " web-1"}},
		{attributes{"mute": "net-*@cart"}, nil},
		{attributes{"signatures": []any{folder}, "min_severity": "critical"}, []string{"new ledger-sealed web-1"}},
	} {
		config, err := configOf(c.settings)
		check(t, err)
		r := newRig(t, *config)
		r.add(logsFrom(t, attributes{hostKey: "web-1", serviceKey: "cart"}, portLine))
		r.add(logsFrom(t, attributes{hostKey: "web-1", serviceKey: "books"}, "the ledger is sealed"))
		expect(t, r.after(time.Second), c.want...)
	}
}

func TestRefusedEventsAreSentLaterAndInOrder(t *testing.T) {
	r := newRig(t, Config{})
	r.outbox.next = consumertest.NewErr(errors.New("the queue is full"))
	for _, host := range []string{"web-1", "web-2"} {
		r.add(logsFrom(t, attributes{hostKey: host}, portLine))
		r.now = r.now.Add(retryEvery)
		if err := r.send(context.Background(), r.now, r.fleet.tick(r.now)); err == nil {
			t.Error("the refusal is not reported")
		}
	}
	r.outbox.next = &r.sink
	expect(t, r.after(retryEvery), "new "+portID+" web-1", "new "+portID+" web-2")
}
