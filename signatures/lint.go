package signatures

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"triage/signatures/internal/pattern"
	"triage/signatures/internal/shell"
)

// Lint finds what would make a signature of this library slow, unsafe or untested, although it loads.
func (l *Library) Lint(s *Signature) []Problem {
	return slices.Concat(lintLiterals(s), lintValues(s), lintAdvice(s), l.lintLinks(s))
}

func lintLiterals(s *Signature) (problems []Problem) {
	triggers, _ := s.triggers() // the loader has analyzed them once
	for _, t := range triggers {
		source := s.patterns.triggers[t.Purpose][t.pattern].Source
		if len(t.Literals) == 0 {
			problems = append(problems, s.problem("'%s' has no usable literal: every match needs %d fixed characters in a row", source, pattern.MinLiteral))
		} else if word, weak := pattern.CommonWord(t.Literals); weak && s.Match.Where["record"] == "" {
			problems = append(problems, s.problem("'%s' rests on the common word %q", source, strings.TrimSpace(word)))
		}
	}
	return slices.Compact(problems)
}

func lintValues(s *Signature) (problems []Problem) {
	supplied, used := slices.AppendSeq(slices.Clone(fieldNames), maps.Keys(clues().Values)), slices.Clone(s.Key)
	capturing := slices.Concat(s.patterns.triggers[Raises], s.patterns.triggers[Confirms], s.patterns.all, s.patterns.extract, s.patterns.extractNearby)
	for _, c := range s.conditions() {
		capturing, used = append(capturing, c.line, c.nearby), append(used, c.valueNames()...)
	}
	for _, p := range capturing {
		if p != nil {
			supplied = append(supplied, p.Names()...)
		}
	}
	for _, source := range s.templates() {
		used = append(used, parsed(source).Names()...)
	}
	slices.Sort(used)
	for _, name := range slices.Compact(used) {
		if _, isPlatform := platformNamed(name); !isPlatform && !slices.Contains(supplied, name) {
			problems = append(problems, s.problem("nothing supplies the value %q: capture it, or use a field", name))
		}
	}
	return problems
}

func lintAdvice(s *Signature) (problems []Problem) {
	complain := func(wrong bool, format string, args ...any) {
		if wrong {
			problems = append(problems, s.problem(format, args...))
		}
	}
	complain(len(s.Examples.Match) == 0, "there is no example under examples.match")
	complain(s.Explanation == "", "explanation is missing")
	complain(len(s.Hints) == 0 && s.Severity != Info, "there is no hint")
	complain(len(s.Hints) > 0 && s.Hints[0].Risk == Destructive, "the first hint is destructive: give the safe way first")
	complain(slices.ContainsFunc(s.templates(), func(text string) bool { return strings.Contains(text, "TODO") }), "a TODO is left in the text")
	s.eachHint(func(label string, hint Hint, _ *Condition) {
		complain(hint.Text == "", "%s has no text", label)
		for _, command := range spellings(hint) {
			e, _ := shell.Judge(command)
			complain(hint.Risk == ReadOnly && e.Changes+e.Destroys != "", "%s is graded read-only, but its command changes something: %s", label, verbOf(cmp.Or(e.Destroys, e.Changes)))
		}
	})
	references := s.References
	for _, c := range s.Cases {
		references = slices.Concat(references, c.References)
		complain(c.Example == "", "case %s has no example", c.Name)
		complain(len(c.Hints) > 0 && c.Hints[0].Risk == Destructive, "the first hint of case %s is destructive: give the safe way first", c.Name)
	}
	for _, reference := range references {
		complain(!strings.HasPrefix(reference, "https://") && !strings.HasPrefix(reference, "http://"), "reference %q is not a web address", reference)
	}
	return slices.Compact(problems)
}

func (l *Library) lintLinks(s *Signature) (problems []Problem) {
	links := []struct {
		key string
		of  func(*Signature) []string
	}{
		{"explains", func(s *Signature) []string { return s.Explains }},
		{"overrides", func(s *Signature) []string { return s.Overrides }},
	}
	for _, link := range links {
		for _, id := range link.of(s) {
			if _, ok := l.byID()[id]; !ok {
				problems = append(problems, s.problem("%s names the unknown id %q", link.key, id))
			}
		}
		if path := l.pathTo(s.ID, s, link.of, map[string]bool{}); path != nil {
			problems = append(problems, s.problem("%s has a cycle: %s", link.key, strings.Join(path, " -> ")))
		}
	}
	return problems
}

func (l *Library) pathTo(goal string, from *Signature, links func(*Signature) []string, seen map[string]bool) []string {
	for _, id := range links(from) {
		if id == goal {
			return []string{from.ID, goal}
		}
		if next, ok := l.Lookup(id); ok && !seen[id] {
			seen[id] = true
			if rest := l.pathTo(goal, next, links, seen); rest != nil {
				return append([]string{from.ID}, rest...)
			}
		}
	}
	return nil
}
