package triageconnector

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"go.opentelemetry.io/collector/pdata/plog"
)

func (f *fleet) size() (bytes int) {
	for _, h := range f.all() {
		bytes += h.size()
	}
	return bytes
}

// word spells a number in letters, so that it is no value that a template would mask.
func word(n int) string {
	return strings.Map(func(digit rune) rune { return digit - '0' + 'k' }, fmt.Sprint(n))
}

// noise is ever-new failures, known and unknown, of ever-new pods.
func noise(t testing.TB, from, count int) plog.Logs {
	logs := plog.NewLogs()
	for i := from; i < from+count; i++ {
		appendRecords(t, logs, attributes{nodeKey: "noisy", namespaceKey: "batch", podKey: "job" + word(i)},
			"ERROR the widget "+word(i)+" failed to frobnicate", fmt.Sprintf("bind() to 0.0.0.0:%d failed (98: Address already in use)", 1024+i%60000))
	}
	return logs
}

func TestANoisyHostDisplacesNoOthersFindings(t *testing.T) {
	const quiet = 100
	r := newRig(t, Config{MaxMemoryMiB: 4})
	for i := range quiet {
		r.add(logsFrom(t, attributes{hostKey: fmt.Sprint("web-", i), serviceKey: "cart"}, portLine))
	}
	if got := len(r.after(time.Second)); got != quiet {
		t.Fatalf("%d hosts announce their failure", got)
	}
	forgotten := 0
	for round := range 10 {
		r.add(noise(t, round*1000, 1000))
		for _, s := range r.after(time.Second) {
			if s.attribute("triage.host") != "noisy" {
				t.Fatalf("a quiet host says:\n%s", s.Body().Str())
			} else if s.attribute("triage.forgotten") == "true" {
				forgotten++
			}
		}
		if size := r.fleet.size(); size > r.fleet.limit {
			t.Fatalf("the hosts hold %d bytes", size)
		}
	}
	active := 0
	for _, h := range r.fleet.all()[:quiet] {
		active += h.session.Counts().Signatures[0].Active
	}
	if active != quiet || forgotten == 0 {
		t.Errorf("%d quiet hosts keep their finding, and the noisy one forgot %d", active, forgotten)
	}
}

func TestEverNewHostsStayWithinTheLimitAndSilentOnesGo(t *testing.T) {
	r := newRig(t, Config{MaxMemoryMiB: 1})
	for i := range 2000 {
		r.add(logsFrom(t, attributes{hostKey: fmt.Sprint("spot-", i)}, "fine"))
	}
	if r.after(time.Second); r.fleet.size() > r.fleet.limit || len(r.fleet.all()) == 0 {
		t.Errorf("%d hosts hold %d bytes", len(r.fleet.all()), r.fleet.size())
	}
	if r.after(25 * time.Hour); len(r.fleet.all())+len(r.fleet.named) != 0 {
		t.Errorf("%d hosts are left", len(r.fleet.all()))
	}
}
