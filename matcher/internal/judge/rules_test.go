package judge

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"triage/ingest"
	"triage/internal/fixtures"
	"triage/matcher/internal/cluster"
	"triage/matcher/internal/detect"
	"triage/matcher/internal/tally"
)

// table is one field of rules. Its cases are in testdata/rules/FIELD.txtar, whose format the README there tells.
type table struct {
	field string
	names []string
	// without returns all rules but the one at that place.
	without func(at int) rules
	// catchAll is the aspect of a last rule that gives the zero value, and so shows only in its reason.
	catchAll Aspect
}

func tableOf[R rule[condition] | rule[[]tally.Word] | rule[bool] | rule[Impact] | basis | ongoingRule | noveltyRule | rankKey](
	field string, catchAll Aspect, in func(*rules) *[]R, name func(R) string,
) table {
	t := table{field: field, catchAll: catchAll, without: func(at int) rules {
		r := allRules()
		*in(&r) = slices.Delete(slices.Clone(*in(&r)), at, at+1)
		return r
	}}
	for _, r := range *in(new(allRules())) {
		t.names = append(t.names, name(r))
	}
	return t
}

func tables() []table {
	return []table{
		tableOf("conditions", OfCondition, func(r *rules) *[]rule[condition] { return &r.conditions }, func(r rule[condition]) string { return r.name }),
		tableOf("lastWords", "", func(r *rules) *[]rule[[]tally.Word] { return &r.lastWords }, func(r rule[[]tally.Word]) string { return r.name }),
		tableOf("bases", "", func(r *rules) *[]basis { return &r.bases }, func(b basis) string { return b.name }),
		tableOf("statuses", OfStatus, func(r *rules) *[]rule[bool] { return &r.statuses }, func(r rule[bool]) string { return r.name }),
		tableOf("impacts", "", func(r *rules) *[]rule[Impact] { return &r.impacts }, func(r rule[Impact]) string { return r.name }),
		tableOf("ongoing", "", func(r *rules) *[]ongoingRule { return &r.ongoing }, func(r ongoingRule) string { return r.name }),
		tableOf("novelties", "", func(r *rules) *[]noveltyRule { return &r.novelties }, func(r noveltyRule) string { return r.name }),
		tableOf("keys", "", func(r *rules) *[]rankKey { return &r.keys }, func(k rankKey) string { return k.name }),
	}
}

func TestEveryTableIsTested(t *testing.T) {
	t.Parallel()
	for field := range reflect.TypeFor[rules]().Fields() {
		if !slices.ContainsFunc(tables(), func(known table) bool { return known.field == field.Name }) {
			t.Errorf("tables() lacks rules.%s", field.Name)
		}
	}
}

func TestEveryRuleMakesADifference(t *testing.T) {
	t.Parallel()
	library := fixtures.Library(t, string(fixtures.Read(t, "matcher/internal/judge/testdata/rules/library.yaml")))
	index := detect.NewIndex(library, false)
	for _, table := range tables() {
		t.Run(table.field, func(t *testing.T) {
			cases := readCases(t, filepath.Join("testdata", "rules", table.field+".txtar"))
			for _, name := range table.names {
				if !slices.ContainsFunc(cases, func(c ruleCase) bool { return c.rule == name }) {
					t.Errorf("the rule %s has no case", name)
				}
			}
			for _, c := range cases {
				t.Run(c.rule, func(t *testing.T) {
					in := Input{Facts: c.facts(t, index), Library: library, Collected: c.collected, Open: c.open}
					if c.baseline != nil {
						in.Baseline = c.baseline
					}
					table.check(t, c, in)
				})
			}
		})
	}
}

func (tb table) check(t *testing.T, c ruleCase, in Input) {
	at := slices.Index(tb.names, c.rule)
	if at < 0 {
		t.Fatal("there is no such rule")
	}
	var reason Aspect
	if at == len(tb.names)-1 {
		reason = tb.catchAll
	}
	with, without := outline(Judge(in), reason), outline(judgeBy(tb.without(at), in), reason)
	if with != c.want {
		t.Errorf("%s\ngot:\n%s\nwant:\n%s", c.why, with, c.want)
	}
	if without == with {
		t.Error("the outline is the same without the rule")
	}
	t.Logf("without the rule:\n%s", without)
}

// outline writes what a user sees. It leaves out the reasons, but for those of one aspect, since a reason differs
// even when another rule steps in with the same answer.
func outline(j Judgement, reason Aspect) string {
	var lines []string
	for _, v := range j.Verdicts {
		status := "past"
		if v.Active {
			status = "active"
		}
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("%s: %s, %s, %s, %s", v.Group.Signature.ID, v.Severity, status, v.Impact, v.Novelty), ", "))
		for _, h := range v.LastWords {
			lines = append(lines, "  last words: "+h.Message)
		}
		for _, effect := range v.Effects {
			lines = append(lines, "  effect: "+effect.Group.Signature.ID)
		}
		for _, r := range v.Reasons {
			if reason != "" && r.Aspect == reason {
				lines = append(lines, "  reason: "+r.Rule)
			}
		}
	}
	return strings.Join(lines, "\n")
}

type ruleCase struct {
	rule, why, want         string
	collected, open, folder bool
	files                   []txtar.File
	baseline                precedents
	familiar                *cluster.Kinds
}

// precedents is a baseline that has those of each signature on every subject.
type precedents map[string]Precedent

func (p precedents) Occurrence(home *tally.Group, _ *tally.Occurrence) Precedent {
	return cmp.Or(p[home.Signature.ID], Precedent{Subject: true, Wording: true})
}
func (precedents) Cluster(*tally.Cluster) Precedent { return Precedent{Wording: true} }
func (precedents) Unrelated() bool                  { return false }

func readPrecedents(t *testing.T, text string) precedents {
	t.Helper()
	all := precedents{}
	for line := range strings.Lines(text) {
		var id string
		p := Precedent{Subject: !strings.Contains(line, "elsewhere"), Wording: !strings.Contains(line, "reworded")}
		if _, err := fmt.Sscan(line, &id, &p.Count, &p.Impact); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		p.Usual = float64(p.Count)
		all[id] = p
	}
	return all
}

func readCases(t *testing.T, path string) (cases []ruleCase) {
	t.Helper()
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, section := range archive.Files {
		words, text := strings.Fields(section.Name), strings.TrimSpace(string(section.Data))
		switch last := len(cases) - 1; {
		case words[0] == "rule" && len(words) > 1:
			cases = append(cases, newCase(t, words[1], words[2:], text))
		case last < 0 || len(words) > 1:
			t.Fatalf("%s: %q is neither a rule nor a part of its case", path, section.Name)
		case section.Name == "want":
			cases[last].want = text
		case section.Name == "baseline":
			cases[last].baseline = readPrecedents(t, text)
		case section.Name == "familiar":
			cases[last].familiar = cluster.NewKinds()
			for message := range strings.Lines(text) {
				cases[last].familiar.Learn(cluster.Kind(strings.TrimSpace(message)))
			}
		default:
			cases[last].files = append(cases[last].files, section)
		}
	}
	return cases
}

func newCase(t *testing.T, rule string, options []string, why string) ruleCase {
	t.Helper()
	c := ruleCase{rule: rule, why: why}
	known := map[string]*bool{"collected": &c.collected, "open": &c.open, "folder": &c.folder}
	for _, option := range options {
		if known[option] == nil {
			t.Fatalf("%s: there is no option %q", rule, option)
		}
		*known[option] = true
	}
	return c
}

// facts reads the case's files as a scan does, with one worker.
func (c ruleCase) facts(t *testing.T, index *detect.Index) *tally.Facts {
	t.Helper()
	inputs := c.inputs(t)
	detector := detect.New(index, detect.Options{Kinds: c.familiar != nil, Familiar: c.familiar}, detect.NewShared(false))
	counts := tally.New(tally.Options{SeveralInputs: len(inputs) > 1})
	var objects ingest.Inventory
	summary := ingest.Read(t.Context(), inputs, ingest.Options{}, func(b *ingest.Block) {
		defer b.Release()
		batch := detector.Detect(b)
		counts.Add(batch, nil)
		objects.Add(batch.Source, batch.Objects)
	})
	counts.AddComparisons(detector.Compare(&objects))
	if summary.Files != len(c.files) {
		t.Fatalf("read %d of %d files: %+v", summary.Files, len(c.files), summary.Skipped)
	}
	return &counts.Facts
}

func (c ruleCase) inputs(t *testing.T) (inputs []ingest.Input) {
	t.Helper()
	if !c.folder {
		for _, f := range c.files {
			inputs = append(inputs, ingest.Reader(f.Name, strings.NewReader(expand(t, f.Data))))
		}
		return inputs
	}
	dir := t.TempDir()
	for _, f := range c.files {
		if err := os.WriteFile(filepath.Join(dir, f.Name), []byte(expand(t, f.Data)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return []ingest.Input{ingest.Path(dir)}
}

var repeated = regexp.MustCompile(`^(\d+) times: `)

// expand spells out "N times: LINE", since it takes many routine lines to make a whole log.
func expand(t *testing.T, data []byte) string {
	t.Helper()
	var out strings.Builder
	for line := range strings.Lines(string(data)) {
		if match := repeated.FindStringSubmatch(line); match != nil {
			times, err := strconv.Atoi(match[1])
			if err != nil {
				t.Fatal(err)
			}
			line = strings.Repeat(line[len(match[0]):], times)
		}
		out.WriteString(line)
	}
	return out.String()
}
