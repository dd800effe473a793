package signatures_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"triage/ingest"
	"triage/internal/examples"
	"triage/internal/fixtures"
	"triage/matcher"
	"triage/matcher/render"
	"triage/signatures"
)

func builtin(t *testing.T) *signatures.Library {
	t.Helper()
	library, err := signatures.Load()
	if err != nil {
		t.Fatal(err)
	}
	return library
}

func load(t *testing.T, text string) (*signatures.Library, error) {
	t.Helper()
	name := filepath.Join(t.TempDir(), "team.yaml")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return signatures.Load(name)
}

func TestEverySignaturePassesLintAndItsExamples(t *testing.T) {
	t.Parallel()
	library := builtin(t)
	scanner, err := matcher.NewScanner(matcher.Options{Workers: 1})
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range library.All() {
		for _, problem := range slices.Concat(library.Lint(s), examples.Check(t.Context(), scanner, s), examples.Untested(t.Context(), s)) {
			t.Error(problem)
		}
	}
	for _, problem := range library.LintStrictly(library.All()) {
		t.Error(problem)
	}
}

func TestGeneratedFilesAreFresh(t *testing.T) {
	t.Parallel()
	index, err := signatures.Index(os.DirFS("library"))
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(index, fixtures.Read(t, "signatures/library/index.tsv")) || render.Catalogue(builtin(t)) != string(fixtures.Read(t, "docs/catalogue.md")) {
		t.Error("index.tsv or catalogue.md is stale: run make generate")
	}
	if indexed := bytes.Count(index, []byte("\n>")); indexed != builtin(t).Len() {
		t.Errorf("%d of %d signatures are indexed: the rest would be parsed at every start", indexed, builtin(t).Len())
	}
}

func TestSchemaAgreesWithTheLoader(t *testing.T) {
	t.Parallel()
	schema, err := jsonschema.NewCompiler().Compile("schema.json")
	if err != nil {
		t.Fatal(err)
	}
	validate := func(text []byte) error {
		var document []map[string]any
		if err := yaml.Unmarshal(text, &document); err != nil {
			return err
		}
		encoded, _ := json.Marshal(document)
		value, _ := jsonschema.UnmarshalJSON(bytes.NewReader(encoded))
		return schema.Validate(value)
	}
	files, _ := fs.Glob(os.DirFS("."), "library/*/*.yaml")
	for _, name := range append(files, "library/fragments.yaml") {
		if err := validate(fixtures.Read(t, "signatures/"+name)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	if validate([]byte(sound+"  colour: red\n")) == nil {
		t.Error("the schema accepts an unknown key")
	}
}

const sound = `- id: widget-askew
  title: The widget {{.widget}} is askew
  severity: error
  role: cause
  match:
    any: ['widget (?<widget>\w+) is askew']
  explanation: It was knocked.
  hints:
    - {risk: read-only, text: Look., command: 'widgetctl show {{.widget}}'}
  examples: {match: [widget left is askew]}
`

func TestLoaderNamesTheFileAndLine(t *testing.T) {
	t.Parallel()
	edit := func(from, to string) string { return strings.Replace(sound, from, to, 1) }
	for want, text := range map[string]string{
		`team.yaml:4: unknown key "rolle"`:             edit("role", "rolle"),
		`team.yaml:6: widget-askew: in 'widget ((?<`:   edit("(?<", "((?<"),
		`unknown fragment "nope"`:                      edit("askew'", "%{nope}'"),
		`unknown severity "bad"`:                       edit("error", "bad"),
		"hint 1 needs a risk":                          edit("risk: read-only, ", ""),
		`unknown field "colour"`:                       edit("  explanation", "    where: {colour: red}\n  explanation"),
		"team.yaml:2: widget-askew: in 'The widget":    edit("{{.widget}}", "{{printf .widget}}"),
		"team.yaml:11: widget-askew: the id is alread": sound + sound,
		"team.yaml:1: a signature file is a list":      "id: x\n",
		"team.yaml:2: YAML aliases are not allowed":    "- &a {id: x}\n- [*a, *a]\n",
		"team.yaml:6: empty list item":                 edit("['widget", "[null, 'widget"),
		"in 'mainframe': unknown platform":             edit("risk:", "when: {platform: [mainframe]}, risk:"),
		"cases_from must name a signature":             sound + "  cases_from: widget-askew\n",
		"when is empty":                                edit("risk:", "when: {}, risk:"),
		"case bent needs a condition":                  sound + "  cases: [{name: bent}]\n",
		"fragments refer to each other":                "- fragments: {a: '%{a}'}\n" + edit("askew'", "%{a}'"),
	} {
		if _, err := load(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLint(t *testing.T) {
	t.Parallel()
	edit := func(from, to string) string { return strings.Replace(sound, from, to, 1) }
	for want, text := range map[string]string{
		"[]":                              sound,
		"has no usable literal":           edit(`widget (?<widget>\w+) is askew`, `(?<widget>\w+)ed`),
		`the common word "failed"`:        edit(`widget (?<widget>\w+) is askew`, `(?<widget>\w+) failed`),
		"there is no example":             edit("  examples: {match: [widget left is askew]}\n", ""),
		`unknown id "nothing-known"`:      sound + "  explains: [nothing-known]\n",
		"cycle: widget-askew -> other ->": sound + "  explains: [other]\n" + edit("widget-askew", "other") + "  explains: [widget-askew]\n",
		`supplies the value "gadget"`:     edit("show {{.widget}}", "show {{.gadget}}"),
		"its command changes something":   edit("widgetctl show", "kubectl -n a delete pod"),
		"first hint is destructive":       edit("read-only", "destructive"),
	} {
		library, err := load(t, text)
		if err != nil {
			t.Fatal(err)
		}
		s, _ := library.Lookup("widget-askew")
		if got := fmt.Sprint(library.Lint(s)); !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestStrictLint(t *testing.T) {
	t.Parallel()
	edit := func(from, to string) string { return strings.Replace(sound, from, to, 1) }
	hint := func(hint string) string { return edit("  examples", "    - {text: Do., "+hint+"}\n  examples") }
	named := func(id, more string) string { return edit("widget-askew", id) + more }
	const recovery = "  cleared_by: [widget is straight]\n"
	for want, text := range map[string]string{
		"[]":                                sound,
		"is no valid shell":                 edit("show {{.widget}}", "show ({{.widget}}"),
		"but kubectl is destructive":        hint("risk: changes, command: kubectl drain <node>"),
		"grades the same command read-only": hint("risk: changes, command: widgetctl show <name>"),
		"prints secrets with helm":          hint("risk: read-only, command: helm get values <release>"),
		"finds its precondition":            hint("risk: destructive, when: {platform: [pod]}"),
		"a platform under when, for apt":    hint("risk: changes, command: sudo apt install widget"),
		"a platform under when, for docker": hint("risk: read-only, command: docker ps") + "  tier: family\n",
		"is all inside an if":               edit("Look.", "'{{if .pod}}Look.{{end}}'"),
		"explains c already by way of b":    sound + "  explains: [b, c]\n" + named("b", "  explains: [c]\n") + named("c", ""),
		"name it once, as a fragment":       sound + recovery + named("b", recovery) + named("c", recovery),
	} {
		library := fixtures.Library(t, text)
		if got := fmt.Sprint(library.LintStrictly([]*signatures.Signature{library.At(0)})); !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAPatternInAnyScriptIsFoundInAnyCase(t *testing.T) {
	t.Parallel()
	routine := strings.Repeat("Mar 14 09:00:00 web-1 app[7]: all is well\n", 30_000)
	for source, messages := range map[string][]string{
		"Нет такого файла или каталога": {"Нет такого файла или каталога", "НЕТ ТАКОГО ФАЙЛА или каталога"},
		"отказано":                   {"Отказано", `{"msg":"\u041E\u0442\u043A\u0430\u0437\u0430\u043D\u043E"}`},
		"没有那个文件或目录":                  {"没有那个文件或目录"},
		"größe":                      {"GRÖßE"},
		"widget code [ -_]+ refused": {"widget code AB_1 refused"},
	} {
		library, err := load(t, fmt.Sprintf("- {id: team-a, title: T, severity: error, role: cause, explanation: E, match: {any: ['%s']}, hints: [{risk: changes, text: H}], examples: {match: ['%s']}}", source, messages[0]))
		if err != nil {
			t.Fatal(err)
		}
		if s, _ := library.Lookup("team-a"); len(library.Lint(s)) > 0 {
			t.Errorf("%s: %v", source, library.Lint(s))
		}
		for _, message := range messages {
			line := "Mar 14 09:00:01 web-1 app[7]: " + message + "\n"
			// Deep in a log, only the prefilter leads to a line.
			for _, input := range []string{line, routine + line + routine} {
				r, err := matcher.Scan(t.Context(), matcher.Options{Library: library}, ingest.Reader("log", strings.NewReader(input)))
				if err != nil || len(r.Findings) != 1 || r.Findings[0].ID != "team-a" {
					t.Errorf("%s in %d bytes: got %+v, %v", message, len(input), r, err)
				}
			}
		}
	}
}

func TestATeamsSignatureReplacesABuiltInOne(t *testing.T) {
	t.Parallel()
	library, err := load(t, "\ufeff"+strings.ReplaceAll(strings.Replace(sound, "widget-askew", "errno-no-space", 1), "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	if s, _ := library.Lookup("ERRNO-NO-SPACE"); library.Len() != builtin(t).Len() || s.Explanation != "It was knocked." {
		t.Errorf("got %d signatures, and %+v", library.Len(), s)
	}
}

func ExampleLoad() {
	library, err := signatures.Load()
	if err != nil {
		panic(err)
	}
	s, _ := library.Lookup("k8s-pvc-storage-class-missing")
	fmt.Println(s.Severity, s.Role)
	// Output: error cause
}

func TestAnOversizedFileIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "team.yaml")
	if err := os.WriteFile(path, make([]byte, 16<<20+1), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := signatures.Load(path); err == nil || !strings.Contains(err.Error(), "larger than 16 MiB") {
		t.Errorf("got %v", err)
	}
}
