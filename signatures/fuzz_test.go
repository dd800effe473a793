package signatures

import "testing"

func FuzzSignatureFile(f *testing.F) {
	f.Add([]byte("- fragments: {n: '\\d+'}\n- {id: a, title: '{{if .n}}{{.n}}{{end}}', severity: error, role: cause, match: {any: ['port %{n:n} (up|down)'], near: {any: [reset]}}, hints: [{risk: changes, text: t, command: 'c {{or .n \"x\"}}'}]}\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		entries, problems := parseFile("f.yaml", data, nil).entries()
		for _, problem := range problems {
			if problem.Line < 1 || problem.Message == "" {
				t.Errorf("a problem has no place or no words: %+v", problem)
			}
		}
		library := newLibrary(nil, entries)
		for _, s := range library.All() {
			library.Lint(s)
			s.Fit(Situation{Message: "port 1 up", Value: func(string) string { return "" }})
		}
		library.LintStrictly(library.All())
	})
}
