package signatures

import (
	"hash/crc64"
	"maps"
	"slices"

	"triage/signatures/internal/pattern"
)

// Purpose says what it means when a trigger's pattern matches.
type Purpose uint8

// The purposes.
const (
	Raises   Purpose = iota // a pattern of match.any
	Confirms                // a pattern of match.near
	Clears                  // a pattern of cleared_by
)

// Trigger is one alternative of a pattern that is looked for in the input, described without compiling it.
type Trigger struct {
	// Signature is a position in the library.
	Signature int
	Purpose   Purpose
	// Weight grows with the literal text and the conditions that a match satisfies.
	Weight int
	// Literals are clauses, the most selective first: a match holds one literal of each, if ASCII is in lower case.
	// A pattern without a usable literal has none.
	Literals [][]string
	// Recovery, unless it is zero, is the same for all triggers that clear by one pattern which captures nothing.
	Recovery uint64

	pattern int
}

// Fields gives a record's field by name, or "" when it is unknown.
type Fields interface {
	Field(name string) string
}

// Capture is a named part of a message.
type Capture struct{ Name, Value string }

// Result is a trigger's match in a message.
type Result struct {
	Start, End int
	Captures   []Capture
}

// Value returns the capture with that name, or "".
func (r *Result) Value(name string) string {
	for _, c := range r.Captures {
		if c.Name == name {
			return c.Value
		}
	}
	return ""
}

// find only tests for a match when the pattern captures nothing that is wanted, which is much cheaper.
func (r *Result) find(p *pattern.Pattern, message Message, wanted Wanted) (pattern.Span, bool, error) {
	if wanted != nil && !slices.ContainsFunc(p.Names(), wanted) {
		ok, err := p.Matches(message)
		return pattern.Span{}, ok, err
	}
	return p.Find(message, func(name string, at pattern.Span) {
		if r.Value(name) == "" {
			r.Captures = append(r.Captures, Capture{name, message.Original[at.Start:at.End]})
		}
	})
}

type fieldPattern struct {
	field string
	*pattern.Pattern
}

type patterns struct {
	triggers             [3][]*pattern.Pattern // by Purpose
	all, unless, extract []*pattern.Pattern
	extractNearby        []*pattern.Pattern
	where, whereNot      []fieldPattern
}

// prepare expands fragments and applies defaults. Nothing is compiled yet.
func (s *Signature) prepare(fragments pattern.Fragments) (err error) {
	const defaultNearLines = 20
	expand := func(sources ...string) (list []*pattern.Pattern) {
		for _, source := range sources {
			expanded, failure := fragments.Expand(source)
			if failure != nil {
				err = patternError{source, failure}
			}
			list = append(list, &pattern.Pattern{Source: expanded})
		}
		return list
	}
	expandFields := func(sources map[string]string) (list []fieldPattern) {
		for _, field := range slices.Sorted(maps.Keys(sources)) {
			list = append(list, fieldPattern{field, expand(sources[field])[0]})
		}
		return list
	}
	if s.Tier == "" {
		s.Tier = Specific
	}
	p := &s.patterns
	p.triggers[Raises], p.triggers[Clears] = expand(s.Match.Any...), expand(s.ClearedBy...)
	if near := s.Match.Near; near != nil {
		p.triggers[Confirms] = expand(near.Any...)
		if near.Lines == 0 {
			near.Lines = defaultNearLines
		}
	}
	p.all, p.unless, p.extract = expand(s.Match.All...), expand(s.Match.Unless...), expand(s.Match.Extract...)
	p.where, p.whereNot = expandFields(s.Match.Where), expandFields(s.Match.WhereNot)
	p.extractNearby = expand(s.Match.ExtractNearby...)
	for _, c := range s.conditions() {
		c.prepare(func(source string) *pattern.Pattern { return expand(source)[0] })
	}
	return err
}

// triggers analyzes the patterns that are looked for in the input.
func (s *Signature) triggers() ([]Trigger, error) {
	const conditionWeight = 8
	conditions := pattern.Analysis{Weight: conditionWeight * (len(s.patterns.where) + min(1, len(s.patterns.triggers[Confirms])))}
	for _, p := range s.patterns.all {
		analysis, err := p.Analyze()
		if err != nil {
			return nil, err
		}
		conditions = conditions.And(analysis)
	}
	var triggers []Trigger
	for purpose, list := range s.patterns.triggers {
		for i, p := range list {
			branches, err := p.Branches()
			if err != nil {
				return nil, err
			}
			for _, analysis := range branches {
				if Purpose(purpose) == Raises {
					analysis = analysis.And(conditions)
				}
				trigger := Trigger{Purpose: Purpose(purpose), Weight: analysis.Weight, pattern: i}
				if Purpose(purpose) == Clears && len(p.Names()) == 0 {
					trigger.Recovery = crc64.Checksum([]byte(p.Source), crc64.MakeTable(crc64.ISO))
				}
				if analysis.Searchable() {
					trigger.Literals = analysis.Clauses
				}
				triggers = append(triggers, trigger)
			}
		}
	}
	return triggers, nil
}

// Message is a record's message, prepared once for all the patterns that will see it.
type Message = pattern.Text

// NewMessage prepares a message.
func NewMessage(text string) Message { return pattern.NewText(text) }

// Wanted says which captures a result must have. Nil asks for all of them, and for the place of the match.
type Wanted func(name string) bool

// Test evaluates one of the signature's triggers on a message. The conditions on fields are for Allows; near and
// threshold span records, so they are the caller's to apply. An error means that a pattern ran into a limit.
func (s *Signature) Test(t *Trigger, message Message, wanted Wanted) (Result, bool, error) {
	var result Result
	span, ok, err := result.find(s.patterns.triggers[t.Purpose][t.pattern], message, wanted)
	result.Start, result.End = span.Start, span.End
	if !ok || t.Purpose != Raises {
		return result, ok, err
	}
	for _, p := range s.patterns.all {
		if _, ok, err := result.find(p, message, wanted); !ok {
			return result, false, err
		}
	}
	for _, p := range s.patterns.unless {
		if excluded, err := p.Matches(message); excluded || err != nil {
			return result, false, err
		}
	}
	for _, p := range s.patterns.extract {
		if slices.ContainsFunc(p.Names(), func(name string) bool { return (wanted == nil || wanted(name)) && result.Value(name) == "" }) {
			if _, _, err := result.find(p, message, nil); err != nil {
				return result, true, err
			}
		}
	}
	return result, true, nil
}

// IgnoresDigits reports whether Test treats all digits alike, so that its result holds for every message that
// differs only in them.
func (s *Signature) IgnoresDigits(t *Trigger) bool {
	p := &s.patterns
	return !slices.ContainsFunc(slices.Concat(p.triggers[t.Purpose][t.pattern:][:1], p.all, p.unless, p.extract), (*pattern.Pattern).TellsDigitsApart)
}

// Allows reports whether a record's fields meet where and where_not.
func (s *Signature) Allows(fields Fields) (bool, error) {
	for _, p := range s.patterns.where {
		value := fields.Field(p.field)
		if value == "" {
			return false, nil
		}
		if ok, err := p.Matches(NewMessage(value)); !ok {
			return false, err
		}
	}
	for _, p := range s.patterns.whereNot {
		if value := fields.Field(p.field); value != "" {
			if excluded, err := p.Matches(NewMessage(value)); excluded || err != nil {
				return false, err
			}
		}
	}
	return true, nil
}

// TimeLimit bounds the processor time of one pattern on one message.
const TimeLimit = pattern.TimeLimit
