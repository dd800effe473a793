package matcher

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"triage/ingest"
	"triage/internal/fixtures"
)

// digitLibrary has a digit that matters in a literal, a class, a veto, a key, a subject and a clearing.
const digitLibrary = `
- {id: killed, title: Killed, severity: error, role: cause, match: {any: ['worker ended with code 137\b']}}
- {id: exited, title: Exited, severity: error, role: symptom, key: [code], match: {any: ['worker ended with code (?<code>\d+)'], unless: ['code 0']}}
- {id: gateway, title: Gateway, severity: error, role: cause, match: {any: ['upstream answered 5\d\d']}, cleared_by: ['upstream answered 200']}
- {id: database, title: Database, severity: error, role: cause, match: {any: ['dial \S+:5432: no answer']}}
- {id: peer, title: Peer, severity: warning, role: cause, key: [port], match: {any: ['dial \S+:(?<port>\d+): no answer']}}
- {id: stalled, title: Stalled, severity: error, role: cause, match: {any: ['the pod (?<pod>\S+) has stalled']}, cleared_by: ['the pod (?<pod>\S+) moves again']}
`

// digitLog is several blocks of entries that differ only in their digits.
func digitLog(seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 1))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	var log strings.Builder
	for at := time.Date(2025, 3, 14, 9, 0, 0, 0, time.UTC); log.Len() < 3*blockSize; at = at.Add(100 * time.Millisecond) {
		fmt.Fprintf(&log, "%s%s host-%s app%s[%s]: %s\n", pick("<11>", "<14>", "", "", ""), at.Format(time.Stamp), pick("1", "2"), pick("1", "2"), pick("71", "72"), pick(
			"worker ended with code "+pick("137", "139", "143", "000"),
			"upstream answered "+pick("200", "404", "502", "503"),
			"dial 192.0.2."+pick("1", "2")+":"+pick("5432", "6379", "8080")+": no answer",
			"the pod web-"+pick("1", "2", "3")+pick(" has stalled", " moves again"),
			"the sweep saw "+pick("0", "7")+" error and went on",
			"served a request with the status x"+pick("509", "510")+": failed",
			`{"level":`+pick("30", "50")+`,"msg":"the widget is askew"}`,
			"served a request", "served a request", "served a request",
		))
	}
	return log.String()
}

func TestADigitThatMattersSurvivesTheCaches(t *testing.T) {
	t.Parallel()
	library := fixtures.Library(t, digitLibrary)
	for seed := range uint64(3) {
		log := digitLog(seed)
		want := scanText(t, Options{Library: library, noPrefilter: true, noCache: true}, log)
		if len(want.Findings) < 8 || len(want.Unrecognized) < 4 {
			t.Fatalf("only %s and %d unknown errors are compared", outline(want), len(want.Unrecognized))
		}
		for _, workers := range []int{1, 8} {
			if diff := difference(asJSON(t, scanText(t, Options{Library: library, Workers: workers}, log)), asJSON(t, want)); diff != "" {
				t.Errorf("seed %d, %d workers:\n%s", seed, workers, diff)
			}
		}
	}
}

func TestTheCachesChangeNothingInRealLinesWithOtherDigits(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(7, 8))
	log := []byte(routine(blockSize))
	for i, f := range fixtures.Under(t, "reports", "field") {
		for line := range bytes.Lines(f.Data[:min(len(f.Data), 600)]) {
			for range 4 * (1 - min(i%3, 1)) {
				entry := bytes.Clone(bytes.TrimSpace(line))
				for at, c := range entry {
					if c-'0' <= 9 && random.IntN(4) == 0 {
						entry[at] = '0' + byte(random.IntN(10))
					}
				}
				log = fmt.Appendf(log, "2025-03-14T09:00:00+0000 host-1 app%d[7]: %s\n", i%5, entry)
			}
		}
	}
	want := scanText(t, Options{noCache: true}, string(log))
	if len(want.Findings) < 50 {
		t.Fatalf("only %d findings are compared", len(want.Findings))
	}
	for _, workers := range []int{1, 8} {
		if diff := difference(asJSON(t, scanText(t, Options{Workers: workers}, string(log))), asJSON(t, want)); diff != "" {
			t.Errorf("with %d workers:\n%s", workers, diff)
		}
	}
}

var oracleInputs = flag.String("oracle-inputs", "", "large logs and bundles to compare with the oracle, with spaces between")

func TestLargeInputsEqualTheOracle(t *testing.T) {
	if *oracleInputs == "" {
		t.Skip("-oracle-inputs is not set")
	}
	for path := range strings.FieldsSeq(*oracleInputs) {
		scan := func(options Options) string {
			r, err := Scan(t.Context(), options, ingest.Path(path))
			if err != nil {
				t.Fatal(err)
			}
			return asJSON(t, r)
		}
		want := scan(Options{noPrefilter: true, noCache: true})
		for _, workers := range []int{1, 8} {
			if diff := difference(scan(Options{Workers: workers}), want); diff != "" {
				t.Errorf("%s with %d workers:\n%s", path, workers, diff)
			}
		}
	}
}
