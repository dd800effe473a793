package matcher

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"triage/ingest"
	"triage/internal/fixtures"
	"triage/matcher/internal/present"
	"triage/matcher/internal/tally"
)

const blockSize = 320 << 10

// routine returns exactly size bytes of a healthy log.
func routine(size int) string {
	const line = "2025-03-14T09:00:00+0000 host-1 web[7]: served a request in good time\n"
	const shortest = len("2025-03-14T09:00:00+0000 host-1 web[7]: x\n")
	whole := (size - shortest) / len(line)
	return strings.Repeat(line, whole) + line[:shortest-2] + strings.Repeat("x", size-whole*len(line)-shortest+1) + "\n"
}

func hasNotice(r *Report, part string) bool {
	return slices.ContainsFunc(r.Notices, func(notice string) bool { return strings.Contains(notice, part) })
}

func TestRecordsSurviveEveryBlockEdge(t *testing.T) {
	t.Parallel()
	scanner, err := NewScanner(Options{Library: fixtures.Library(t, toyLibrary)})
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct{ text, want string }{
		"a line":      {fixtures.Journal("00:01 app: no room on sda"), "disk-full"},
		"a near pair": {fixtures.Journal("00:00 app: checksum wrong", "00:01 app: resetting port 4"), "bad-cable"},
		"a traceback": {fixtures.Journal("00:00 app: Traceback (most recent call last):", `00:00 app:   File "a.py", line 1, in write gave up`, "00:00 app: OSError: no room on sda"), "disk-full"},
		"a box":       {"╷\n│ Error: write gave up\n│ \n│ There is no room\n│ on sda.\n╵\n", "disk-full"},
	} {
		// The first block is decoded in full, so this is the end of the second.
		for before := 0; before < len(c.text)+40; before += 23 {
			lead := routine(2*blockSize - 70 - before)
			r := scanner.Scan(t.Context(), ingest.Reader("log", strings.NewReader(lead+c.text+routine(500))))
			if got := outline(r); got != c.want || r.Findings[0].Count != 1 || r.Findings[0].Evidence[0].Line-strings.Count(lead, "\n") > 2 {
				t.Fatalf("%s, %d bytes before the edge: got %q, want %q", name, before, got, c.want)
			}
		}
	}
}

// mixedLog is several blocks of real log lines in a seeded order.
func mixedLog(t *testing.T) []byte {
	var lines [][]byte
	for _, name := range []string{"kubernetes/log-kube-controller-manager.txt", "kubernetes/log-kube-apiserver.txt", "kubernetes/log-etcd.txt", "journal/mode-short.txt"} {
		lines = slices.AppendSeq(lines, bytes.Lines(fixtures.Read(t, "testdata/captures/"+name)))
	}
	// The oracle tries every pattern on every line, which takes too long on one of many kilobytes.
	lines = slices.DeleteFunc(lines, func(line []byte) bool { return len(line) > 1000 })
	random := rand.New(rand.NewPCG(5, 6))
	log := []byte(routine(blockSize))
	for len(log) < 3*blockSize {
		start := random.IntN(len(lines))
		log = append(log, bytes.Join(lines[start:min(start+8, len(lines))], nil)...)
	}
	return log
}

func TestWorkersAndPrefilterChangeNothingInALongLog(t *testing.T) {
	t.Parallel()
	log := string(mixedLog(t))
	alone := scanText(t, Options{Workers: 1}, log)
	if len(alone.Findings) < 10 {
		t.Fatalf("only %d findings are compared", len(alone.Findings))
	}
	for name, options := range map[string]Options{"eight workers": {Workers: 8}, "no cache": {noCache: true}, "no prefilter": {noPrefilter: true}} {
		if options.noPrefilter && testing.Short() {
			continue
		}
		if diff := difference(asJSON(t, withoutOverruns(scanText(t, options, log))), asJSON(t, alone)); diff != "" {
			t.Errorf("with %s:\n%s", name, diff)
		}
	}
}

func TestThePrefilterChangesNothingInALongJSONJournal(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("the oracle is slow")
	}
	const routine = `{"_CMDLINE":"web --config x","PRIORITY":"6","MESSAGE":"served a request","__REALTIME_TIMESTAMP":"1741944600000000"}` + "\n"
	log := strings.Repeat(routine, blockSize/len(routine)+1) + string(fixtures.Read(t, "testdata/captures/journal/json-all.txt")) +
		`{"MESSAGE":"the widget is \"askew\"","SYSLOG_FACILITY":"9","PRIORITY":"3"}` + "\n" + routine
	filtered := scanText(t, Options{}, log)
	if len(filtered.Findings) < 5 || !strings.Contains(asJSON(t, filtered), "askew") {
		t.Fatalf("got %s and %+v", outline(filtered), filtered.Unrecognized)
	}
	if diff := difference(asJSON(t, withoutOverruns(scanText(t, Options{noPrefilter: true}, log))), asJSON(t, filtered)); diff != "" {
		t.Errorf("without the prefilter:\n%s", diff)
	}
}

func TestADocumentIsCutBetweenItsItems(t *testing.T) {
	t.Parallel()
	const pods = 4000
	var inYAML, inJSON strings.Builder
	for i := range pods {
		fmt.Fprintf(&inYAML, "- apiVersion: v1\n  kind: Pod\n  metadata:\n    name: web-%d\n  spec:\n    note: %s\n  status:\n    phase: Pending\n", i, strings.Repeat("x", 100))
		fmt.Fprintf(&inJSON, "    {\n      \"metadata\": {\n        \"name\": \"web-%d\",\n        \"note\": %q\n      },\n      \"status\": {\n        \"qosClass\": \"BestEffort\",\n        \"phase\": \"Pending\"\n      }\n    },\n", i, strings.Repeat("x", 100))
	}
	for _, document := range []string{"apiVersion: v1\nitems:\n" + inYAML.String(), "{\n  \"items\": [\n" + strings.TrimSuffix(inJSON.String(), ",\n") + "\n  ]\n}\n"} {
		if crlf := strings.ReplaceAll(document, "\n", "\r\n"); scanText(t, Options{Library: fixtures.Library(t, toyLibrary)}, crlf).Findings[0].Count != pods {
			t.Error("with CRLF, not every pod is counted once")
		}
		r := scanText(t, Options{Library: fixtures.Library(t, toyLibrary)}, document)
		if outline(r) != "pending" || r.Findings[0].Count != pods {
			t.Fatalf("got %s, %+v", outline(r), r.Findings)
		}
		if len(r.Findings[0].Subjects) != tally.MaxSubjects || !hasNotice(r, "limit of 200 subjects") {
			t.Errorf("got %d subjects and the notices %q", len(r.Findings[0].Subjects), r.Notices)
		}
	}
}

func TestAnErrorInsideAndAfterAnOverlongLineIsFound(t *testing.T) {
	t.Parallel()
	filler := strings.Repeat("x", ingest.MaxLineLength-5)
	r := scanText(t, Options{Library: fixtures.Library(t, toyLibrary)}, filler+" no room on sda "+filler+"\nerrno 5\n")
	if outline(r) != "disk-full any-errno" || r.Findings[1].Evidence[0].Line != 2 || !hasNotice(r, "limit of 4 MiB") {
		t.Fatalf("got %s with the notices %q", outline(r), r.Notices)
	}
	if e := r.Findings[0].Evidence[0]; len(e.Text) > present.MaxEvidenceLength+10 || !strings.Contains(e.Text, "no room on sda") {
		t.Errorf("the evidence has %d bytes", len(e.Text))
	}
}

func TestCapsLetANewFailureThrough(t *testing.T) {
	t.Parallel()
	var log strings.Builder
	letters := strings.NewReplacer("0", "a", "1", "b", "2", "c", "3", "d", "4", "e", "5", "f", "6", "g", "7", "h", "8", "i", "9", "j")
	for i := range 3 * tally.MaxClusters {
		log.WriteString(fixtures.Journal(fmt.Sprintf("00:00 app: no room on disk%d", i), "00:00 app: failed to frob "+letters.Replace(fmt.Sprint(i))))
	}
	log.WriteString(fixtures.Journal("00:01 app: errno 5", "00:01 app: FATAL the widget is askew"))
	r := scanText(t, Options{Library: fixtures.Library(t, toyLibrary)}, log.String())
	if len(r.Findings) != tally.MaxKeys+2 || !strings.Contains(outline(r), "any-errno") || !hasNotice(r, "50 findings a signature: disk-full") {
		t.Errorf("got %d findings with the notices %q", len(r.Findings), r.Notices)
	}
	if len(r.Unrecognized) != present.MaxUnrecognized || !strings.Contains(r.Unrecognized[0].Template, "askew") || !hasNotice(r, fmt.Sprint(3*tally.MaxClusters+1-present.MaxUnrecognized, " further")) {
		t.Errorf("got %d templates with the notices %q", len(r.Unrecognized), r.Notices)
	}
}

func TestARunawayPatternIsReportedAndTheScanGoesOn(t *testing.T) {
	t.Parallel()
	library := fixtures.Library(t, toyLibrary+"- {id: runaway, title: Runaway, severity: error, role: cause, match: {any: ['payload (a+)+\\1b']}}\n")
	var log strings.Builder
	for i := range 50 {
		log.WriteString("payload " + strings.Repeat("a", 60+i) + "c b.\n")
	}
	r := scanText(t, Options{Library: library}, log.String()+"errno 5\n")
	if outline(r) != "any-errno" || !hasNotice(r, "runaway hit its time limit") || !hasNotice(r, "left out") {
		t.Errorf("got %s with the notices %q", outline(r), r.Notices)
	}
}

func TestHostileInputDoesNotHideALaterError(t *testing.T) {
	t.Parallel()
	noise, _ := io.ReadAll(io.LimitReader(rand.NewChaCha8([32]byte{1}), 1<<20))
	var nestedYAML strings.Builder
	for depth := range 1000 {
		nestedYAML.WriteString(strings.Repeat(" ", depth) + "status:\n")
	}
	for name, c := range map[string]struct{ hostile, notice string }{
		"random bytes": {hostile: string(noise)},
		"zeros":        {hostile: strings.Repeat("\x00", 1<<20)},
		"nested JSON":  {`{"apiVersion":` + strings.Repeat(`{"status":[`, 100_000), "limit of 16 levels"},
		"nested YAML":  {nestedYAML.String(), "limit of 16 levels"},
		"alias bomb":   {"apiVersion: v1\na: &a [x,x,x,x]\nb: &b [*a,*a,*a,*a]\nc: &c [*b,*b,*b,*b]\nstatus: [*c,*c,*c,*c]\n", "never expanded"},
	} {
		r := scanText(t, Options{Library: fixtures.Library(t, toyLibrary)}, c.hostile+"\n"+fixtures.Journal("00:00 app: errno 5"))
		if outline(r) != "any-errno" || c.notice != "" && !hasNotice(r, c.notice) {
			t.Errorf("after %s: got %q with the notices %q", name, outline(r), r.Notices)
		}
	}
}

func TestAnErrorDeepInsideAnOverlongLineIsFoundAtAnyOffset(t *testing.T) {
	t.Parallel()
	scanner, err := NewScanner(Options{Library: fixtures.Library(t, toyLibrary)})
	if err != nil {
		t.Fatal(err)
	}
	var line strings.Builder
	line.WriteString(strings.Repeat("x", ingest.MaxLineLength))
	// The step shares no factor with the size of a window, so the messages fall on every part of one.
	const step, disks = 80_021, tally.MaxKeys
	for i := range disks {
		fmt.Fprintf(&line, " no room on disk%d %s", i, strings.Repeat("x", step))
	}
	line.WriteString(strings.Repeat("x", ingest.MaxLineLength))
	if r := scanner.Scan(t.Context(), ingest.Reader("log", strings.NewReader(line.String()))); len(r.Findings) != disks {
		t.Errorf("got %d findings, want %d", len(r.Findings), disks)
	}
}

func TestALongTraceIsSplitAndReadToItsEnd(t *testing.T) {
	t.Parallel()
	trace := "Exception in thread \"main\" java.io.IOException\n" + strings.Repeat("\tat a.B.c(B.java:1)\n", 450) + "Caused by: errno 5\n"
	if r := scanText(t, Options{Library: fixtures.Library(t, toyLibrary)}, trace); outline(r) != "any-errno" || r.Findings[0].Evidence[0].Line != 401 {
		t.Errorf("got %+v", r.Findings)
	}
}

func TestALiteralIsFoundAcrossTheColumnsOfALongLog(t *testing.T) {
	const prefix = "Mar 14 09:30:01 web-1 app[7]: "
	routine := strings.Repeat(prefix+"fine\n", 15000)
	for _, gap := range []string{"   ", "\t"} {
		report := scanText(t, Options{}, routine+prefix+"shop"+gap+"web"+gap+"OutOfSync"+gap+"Missing\n"+routine)
		if got := firstID(report); got != "argocd-app-out-of-sync" {
			t.Errorf("with the gap %q, the first is %q", gap, got)
		}
	}
}
