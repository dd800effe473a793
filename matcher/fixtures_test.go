package matcher

import (
	"bytes"
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/sebdah/goldie/v2"

	"triage/ingest"
	"triage/internal/fixtures"
	"triage/signatures"
)

func TestCapturesAndReports(t *testing.T) {
	t.Parallel()
	var out bytes.Buffer
	for _, f := range fixtures.Under(t, "captures", "reports") {
		fmt.Fprintf(&out, "%s:%s\n", f.Name, strings.TrimRight(" "+outline(scanBytes(t, f.Data)), " "))
	}
	goldie.New(t).Assert(t, "findings", out.Bytes())
}

// The oracle tries every pattern on every line, which takes minutes on all the fixtures.
var oracleStride = flag.Int("oracle-stride", 8, "compare every nth fixture with the oracle")

func TestReadSizeAndPrefilterChangeNothing(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("the oracle is slow")
	}
	oracle, err := NewScanner(Options{noPrefilter: true, noCache: true})
	if err != nil {
		t.Fatal(err)
	}
	for i, f := range fixtures.Under(t, "captures", "reports", "field") {
		t.Run(f.Name, func(t *testing.T) {
			t.Parallel()
			want := asJSON(t, scanBytes(t, f.Data))
			if diff := difference(asJSON(t, builtinScanner().Scan(t.Context(), ingest.Reader("stdin", iotest.OneByteReader(bytes.NewReader(f.Data))))), want); diff != "" {
				t.Errorf("with one byte a read:\n%s", diff)
			}
			if i%*oracleStride != 0 {
				return
			}
			if diff := difference(asJSON(t, withoutOverruns(oracle.Scan(t.Context(), ingest.Reader("stdin", bytes.NewReader(f.Data))))), want); diff != "" {
				t.Errorf("without the prefilter:\n%s", diff)
			}
		})
	}
}

func TestHealthyCapturesRaiseNoAlarm(t *testing.T) {
	t.Parallel()
	healthy := regexp.MustCompile("(?m)^- `([^`]+)`: .*: (?:healthy|warning only)").FindAllStringSubmatch(string(fixtures.Read(t, "testdata/captures/INDEX.md")), -1)
	if len(healthy) < 15 {
		t.Fatalf("the index names only %d healthy captures", len(healthy))
	}
	for _, entry := range healthy {
		if ids := alarms(scanBytes(t, fixtures.Read(t, "testdata/captures/"+entry[1]))); ids != nil {
			t.Errorf("%s raises %v", entry[1], ids)
		}
	}
}

func TestEveryJournalModeAgrees(t *testing.T) {
	t.Parallel()
	wanted := []string{"k8s-kubelet-swap-on", "kernel-cgroup-oom-kill"}
	for _, f := range fixtures.Under(t, "captures/journal") {
		ids := slices.DeleteFunc(alarms(scanBytes(t, f.Data)), func(id string) bool { return !slices.Contains(wanted, id) })
		if strings.Contains(f.Name, "/mode-") && !slices.Equal(ids, wanted) {
			t.Errorf("%s gives %v, want %v", f.Name, ids, wanted)
		}
	}
}

func TestEveryFormOfATerraformRunAgrees(t *testing.T) {
	t.Parallel()
	byRun, compared := map[string][]string{}, 0
	for _, f := range fixtures.Under(t, "captures/terraform") {
		run, _, _ := strings.Cut(f.Name, ".")
		ids := slices.Sorted(slices.Values(alarms(scanBytes(t, f.Data))))
		if earlier, ok := byRun[run]; ok {
			if compared++; !slices.Equal(ids, earlier) {
				t.Errorf("%s gives %v, and another form of it %v", f.Name, ids, earlier)
			}
		}
		byRun[run] = ids
	}
	if compared < 15 {
		t.Fatalf("only %d pairs were compared", compared)
	}
}

func TestACutLineIsSaidToBeCut(t *testing.T) {
	t.Parallel()
	for name, command := range map[string]string{"reports/node-renamed-cut.txt": "journalctl -t origin-node --no-pager", "captures/journal/pager-x-100col.txt": "journalctl -u kubelet.service --no-pager"} {
		first := scanBytes(t, fixtures.Read(t, "testdata/"+name)).Findings[0]
		if !first.Evidence[0].Cut || !strings.HasPrefix(first.Hints[0].Command, command) {
			t.Errorf("%s: cut is %v, and the first command is %q", name, first.Evidence[0].Cut, first.Hints[0].Command)
		}
	}
}

func headerValues(f fixtures.Fixture, key string) (values []string) {
	for line := range strings.Lines(f.Header) {
		if value, ok := strings.CutPrefix(line, key+": "); ok {
			values = append(values, strings.TrimSpace(value))
		}
	}
	return values
}

var (
	escapes    = regexp.MustCompile(`\x1b\[[0-9;]*[A-Za-z]|\\u00[0-9a-fA-F]{2}|\\+[nt]`)
	notLetters = regexp.MustCompile(`[^a-z0-9]`)
)

// spellings keeps letters and digits, so that unwrapping and unescaping do not matter.
func spellings(text string) []string {
	return []string{notLetters.ReplaceAllString(strings.ToLower(text), ""), notLetters.ReplaceAllString(strings.ToLower(escapes.ReplaceAllString(text, "")), "")}
}

func solves(r *Report, f fixtures.Fixture) bool {
	const evidenceRead = 3
	if headerValues(f, "benign") != nil {
		return alarms(r) == nil
	}
	if len(r.Findings) == 0 || r.Findings[0].Severity == signatures.Info {
		return false
	}
	first := r.Findings[0]
	quoted := slices.Clone(first.Evidence[:min(len(first.Evidence), evidenceRead)])
	for _, symptom := range first.Symptoms {
		quoted = append(quoted, symptom.Evidence...)
	}
	cites := slices.ContainsFunc(quoted, func(e Evidence) bool {
		return slices.ContainsFunc(headerValues(f, "evidence"), func(wanted string) bool {
			return slices.ContainsFunc(spellings(wanted), func(w string) bool { return strings.Contains(strings.Join(spellings(e.Text), " "), w) })
		})
	})
	return cites && regexp.MustCompile("(?i)"+headerValues(f, "advice")[0]).MatchString(advice(first))
}

func TestFieldCases(t *testing.T) {
	t.Parallel()
	unsolved := strings.Fields(string(fixtures.Read(t, "testdata/unsolved.txt")))
	for _, f := range fixtures.Under(t, "field", "threads") {
		r := scanBytes(t, f.Data)
		switch solved, listed := solves(r, f), slices.Contains(unsolved, f.Name); {
		case !solved && !listed:
			t.Errorf("%s is no longer solved: %s", f.Name, outline(r))
		case solved && listed:
			t.Errorf("%s is solved now: take it off unsolved.txt", f.Name)
		}
	}
}
