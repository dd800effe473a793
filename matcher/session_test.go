package matcher

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"triage/ingest"
	"triage/signatures"
)

const portTaken = "bind() to 0.0.0.0:80 failed (98: Address already in use)"

// clocked is a session with the clock that its caller would keep.
type clocked struct {
	*Session
	t   *testing.T
	now time.Time
}

func newClocked(t *testing.T, options Options) *clocked {
	t.Helper()
	scanner, err := NewScanner(options)
	if err != nil {
		t.Fatal(err)
	}
	return &clocked{scanner.NewSession("web-1"), t, time.Date(2026, 3, 14, 9, 30, 0, 0, time.UTC)}
}

func (c *clocked) add(r ingest.LogRecord) {
	c.t.Helper()
	if err := c.Add(c.now, &r); err != nil {
		c.t.Fatal(err)
	}
}

func (c *clocked) log(program, message string) {
	c.t.Helper()
	c.add(ingest.LogRecord{Host: "web-1", Program: program, Message: message})
}

// after lets time pass, and wants the events that come then.
func (c *clocked) after(d time.Duration, want ...string) []Event {
	c.t.Helper()
	c.now = c.now.Add(d)
	events, err := c.Events(c.now)
	if got := changes(events); err != nil || !slices.Equal(got, want) {
		c.t.Fatalf("got %q and %v, want %q", got, err, want)
	}
	return events
}

func changes(events []Event) (all []string) {
	for _, e := range events {
		all = append(all, string(e.Change)+" "+e.Finding.ID)
	}
	return all
}

func TestASessionTellsAFindingsWholeStory(t *testing.T) {
	c := newClocked(t, Options{})
	fail := func(unit string) {
		c.log(unit, portTaken)
		c.log("systemd", unit+".service: Failed with result 'exit-code'.")
	}
	fail("nginx")
	c.after(0)
	first := c.after(time.Second, "new net-address-in-use")[0]
	if want := (ingest.Subject{Kind: "unit", Scope: "web-1", Name: "nginx"}); first.Subject != want {
		t.Errorf("the subject is %v", first.Subject)
	}
	c.log("systemd", "Started nginx.service - A web server.")
	c.now = c.now.Add(15 * time.Minute)
	c.log("nginx", "ready")
	cleared := c.after(15*time.Second, "cleared net-address-in-use")[0]
	fail("nginx")
	c.after(time.Second, "returned net-address-in-use")
	fail("caddy")
	c.after(time.Second)
	spread := c.after(time.Minute, "spread net-address-in-use")[0]
	if cleared.Finding.Key != first.Finding.Key || spread.Finding.Key != first.Finding.Key || spread.Subject.Name != "caddy" {
		t.Errorf("the keys are %s, %s and %s, and it spread to %v", first.Finding.Key, cleared.Finding.Key, spread.Finding.Key, spread.Subject)
	}
	counts := c.Counts()
	at := slices.IndexFunc(counts.Signatures, func(s SignatureCount) bool { return s.ID == "net-address-in-use" && s.Active == 1 && s.Matches == 3 })
	if counts.Records != 8 || at < 0 {
		t.Errorf("the counts are %+v", counts)
	}
}

func TestATraceStaysWholeAmongOtherWritersRecords(t *testing.T) {
	trace := []string{"Traceback (most recent call last):", `  File "/app/main.py", line 3, in <module>`, "    import yaml", "ModuleNotFoundError: No module named 'yaml'"}
	c := newClocked(t, Options{})
	for _, line := range trace {
		c.add(ingest.LogRecord{Namespace: "shop", Pod: "cart-0", Container: "app", Message: line})
		c.add(ingest.LogRecord{Namespace: "shop", Pod: "web-0", Container: "app", Message: "GET / 200"})
		c.after(200 * time.Millisecond)
	}
	want := scanText(t, Options{}, strings.Join(trace, "\n")).Findings[0]
	got := c.after(time.Second, "new "+want.ID)[0]
	if got.Finding.Title != want.Title || got.Subject.Name != "cart-0" || !got.Finding.Fatal {
		t.Errorf("got %+v", got)
	}
}

func TestWhatIsOldExpires(t *testing.T) {
	c := newClocked(t, Options{Expiry: time.Hour})
	empty := c.Size()
	c.log("nginx", portTaken)
	c.after(time.Second, "new net-address-in-use")
	if c.after(59 * time.Minute); c.Idle() {
		t.Error("it is idle too soon")
	}
	if e := c.after(2*time.Minute, "cleared net-address-in-use")[0]; !e.Forgotten || !c.Idle() || c.Size() > empty+1<<10 {
		t.Errorf("forgotten: %v, idle: %v, %d bytes where there were %d", e.Forgotten, c.Idle(), c.Size(), empty)
	}
	c.log("nginx", portTaken)
	c.after(time.Second, "new net-address-in-use")
}

func TestShrinkingForgetsNoiseBeforeFindings(t *testing.T) {
	c := newClocked(t, Options{})
	c.log("nginx", portTaken)
	for i := range 2000 {
		word := strings.Map(func(digit rune) rune { return digit - '0' + 'k' }, fmt.Sprint(i))
		c.log("app"+word, "ERROR the widget "+word+" failed to frobnicate")
	}
	if _, err := c.Flush(c.now); err != nil {
		t.Fatal(err)
	}
	before := c.Size()
	events, err := c.Shrink(c.now)
	if err != nil || c.Size() > before/2 || slices.Contains(changes(events), "cleared net-address-in-use") {
		t.Errorf("from %d to %d bytes, with %q and %v", before, c.Size(), changes(events), err)
	}
	if report, _ := c.Report(c.now); firstID(report) != "net-address-in-use" {
		t.Errorf("the first is %q", firstID(report))
	}
}

const ownSignature = `- id: ledger-sealed
  title: The ledger is sealed
  severity: error
  role: cause
  match: {any: ['the ledger is sealed']}
  explanation: The day was closed.
  hints: [{risk: changes, text: Open the next day.}]
  examples: {match: [the ledger is sealed], no_match: [the ledger is open]}
`

func TestShrinkingAQuietSessionKeepsItsFinding(t *testing.T) {
	c := newClocked(t, Options{})
	c.log("nginx", portTaken)
	for range 2 {
		for range 100 {
			c.log("app", strings.Repeat("fine ", 100))
		}
		if events, err := c.Shrink(c.now); err != nil || slices.Contains(changes(events), "cleared net-address-in-use") {
			t.Fatalf("got %q and %v", changes(events), err)
		}
	}
}

func TestAPanicCostsOneRecord(t *testing.T) {
	library, err := signatures.LoadFS(fstest.MapFS{"team/own.yaml": {Data: []byte(ownSignature)}})
	if err != nil {
		t.Fatal(err)
	}
	c := newClocked(t, Options{Library: library})
	c.log("ledger", "the ledger is sealed")
	c.after(time.Second, "new ledger-sealed")
	own, _ := library.Lookup("ledger-sealed")
	*own = signatures.Signature{} // its patterns are gone, and the filter still leads to them
	c.log("books", "the ledger is sealed again")
	c.log("nginx", portTaken)
	events, err := c.Flush(c.now)
	if err == nil || !slices.Equal(changes(events), []string{"new net-address-in-use"}) {
		t.Errorf("got %q and %v", changes(events), err)
	}
}
