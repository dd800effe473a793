package signatures

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"reflect"
	"slices"

	"triage/signatures/internal/pattern"
)

// extension is what a team adds to the signatures whose ids match a glob. It is held as a signature that has nothing else.
type extension struct {
	glob string
	*Signature
}

func (e extension) validate(fragments pattern.Fragments) error {
	rest := *e.Signature
	rest.Owner, rest.Runbook, rest.Hints, rest.File, rest.Line = "", "", nil, "", 0
	if _, err := path.Match(e.glob, ""); err != nil {
		return fmt.Errorf("extend %q: %w", e.glob, err)
	}
	switch {
	case !reflect.ValueOf(rest).IsZero():
		return errors.New("extend takes only owner, runbook and hints: to change more, write a signature with the same id")
	case e.Owner == "" && e.Runbook == "" && len(e.Hints) == 0:
		return errors.New("extend needs an owner, a runbook or hints")
	}
	return cmp.Or(e.prepare(fragments), e.validateAdvice(), e.compilePatterns(fragments))
}

// extend applies an extension to copies, since other libraries share the built-in signatures. A later one's owner and runbook win.
func (l *Library) extend(e extension) (problems []Problem) {
	matched := false
	for i, original := range l.entries {
		if ok, _ := path.Match(e.glob, original.id); ok {
			matched = true
			l.entries[i] = &entry{id: original.id, rows: original.rows, file: &file{builtin: original.file.builtin, parse: func(*entry) *Signature {
				s := *original.signature()
				s.Owner, s.Runbook, s.teamHints = cmp.Or(e.Owner, s.Owner), cmp.Or(e.Runbook, s.Runbook), slices.Concat(s.teamHints, e.Hints)
				s.extendedBy = append(slices.Clip(s.extendedBy), e.File)
				return &s
			}}}
		}
	}
	if !matched {
		problems = append(problems, e.problem("extend: no signature has the id %q", e.glob))
	}
	return problems
}

// Files lists the file that defines the signature, and those that extend it.
func (s *Signature) Files() []string { return append([]string{s.File}, s.extendedBy...) }
