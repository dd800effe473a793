package signatures

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"triage/signatures/internal/pattern"
)

// Situation is what the input shows of one failure.
type Situation struct {
	// Message is that of the record.
	Message string
	// Value gives a capture or a field, or "" when it is unknown.
	Value func(name string) string
	// Neighbours gives the record's own lines and then those around it, the nearest first. It may be nil.
	Neighbours func() []Neighbour
	// Show turns a value into what a reader may see. It may be nil.
	Show func(value string) string
}

// Neighbour is a line near a record.
type Neighbour struct {
	// Line is its number, and Offset how far it is before (negative) or after the record.
	Line, Offset int
	// Text has single spaces, as a message does.
	Text string
}

// inquiry settles conditions on one situation, and remembers what it has learned.
type inquiry struct {
	in      Situation
	message Message
	lines   func() []line
	joined  func() Message
	// extracts are the signature's patterns for values on neighbouring lines.
	extracts  []*pattern.Pattern
	platforms map[string]bool
	values    map[string]string
}

type line struct {
	Neighbour
	text Message
}

// proof is how a condition was met.
type proof struct {
	Result
	// clue is the other line that it rests on, if any.
	clue *Neighbour
}

func newInquiry(in Situation, extracts []*pattern.Pattern) *inquiry {
	q := &inquiry{
		in: in, message: NewMessage(in.Message), extracts: extracts, platforms: map[string]bool{}, values: map[string]string{},
		lines: sync.OnceValue(func() (lines []line) {
			if in.Neighbours != nil {
				for _, n := range in.Neighbours() {
					lines = append(lines, line{n, NewMessage(n.Text)})
				}
			}
			return lines
		}),
	}
	q.joined = sync.OnceValue(func() Message {
		var all strings.Builder
		for _, l := range q.lines() {
			all.WriteString(l.text.Lower)
		}
		return Message{Lower: all.String()}
	})
	return q
}

// find takes a pattern that overruns for one that does not match, which only leaves advice more general.
func (p *proof) find(in *pattern.Pattern, text Message) bool {
	_, ok, _ := p.Result.find(in, text, nil)
	return ok
}

// fewLines take a pattern less time than finding out its literals does.
const fewLines = 10

func (q *inquiry) findNearby(p *pattern.Pattern, found *proof) bool {
	if found.find(p, q.message) {
		return true
	}
	// Most conditions do not hold, and all the lines together tell that sooner than each.
	if len(q.lines()) > fewLines && !p.MayMatch(q.joined()) {
		return false
	}
	for _, l := range q.lines() {
		if (len(q.lines()) <= fewLines || p.MayMatch(l.text)) && found.find(p, l.text) {
			if l.Offset != 0 {
				found.clue = &l.Neighbour
			}
			return true
		}
	}
	return false
}

// meets reports whether a condition holds, as no condition does. It adds to the values that are already found.
func (q *inquiry) meets(c *Condition, found proof) (proof, bool) {
	if c == nil {
		return found, true
	}
	found.Captures = slices.Clone(found.Captures)
	unknown := func(name string) bool { return q.valueIn(found, name) == "" }
	differs := func(p fieldPattern) bool {
		return unknown(p.field) || !new(proof).find(p.Pattern, NewMessage(q.valueIn(found, p.field)))
	}
	ok := (c.line == nil || found.find(c.line, q.message)) && (c.nearby == nil || q.findNearby(c.nearby, &found)) &&
		!slices.ContainsFunc(c.Has, unknown) && !slices.ContainsFunc(c.where, differs) && (c.unless == nil || !q.findNearby(c.unless, new(proof))) &&
		(len(c.Platform) == 0 || slices.ContainsFunc(c.Platform, q.isOn)) && !slices.ContainsFunc(c.NotPlatform, q.isOn)
	return found, ok
}

func (q *inquiry) first(conditions []*Condition) (proof, bool) {
	for _, c := range conditions {
		if found, ok := q.meets(c, proof{}); ok {
			return found, true
		}
	}
	return proof{}, false
}

func (q *inquiry) isOn(platform string) bool {
	if _, asked := q.platforms[platform]; !asked {
		q.platforms[platform] = false // ends a circle of definitions
		_, q.platforms[platform] = q.first(clues().Platforms[platform])
	}
	return q.platforms[platform]
}

func (q *inquiry) valueIn(found proof, name string) string {
	if value := found.Value(name); value != "" {
		return value
	}
	if _, asked := q.values[name]; !asked {
		q.values[name] = "" // ends a circle of definitions
		q.values[name] = q.lookUp(name)
	}
	return q.values[name]
}

// lookUp prefers what the record says to what its neighbours do.
func (q *inquiry) lookUp(name string) string {
	if value := q.in.Value(name); value != "" {
		return value
	}
	if platform, ok := platformNamed(name); ok && q.isOn(platform) {
		return platform
	}
	for _, p := range q.extracts {
		if found := new(proof); slices.Contains(p.Names(), name) && q.findNearby(p, found) && found.Value(name) != "" {
			return found.Value(name)
		}
	}
	if q.in.Message == "" {
		return defaults[name]
	}
	found, _ := q.first(clues().Values[name])
	return cmp.Or(found.Value(name), defaults[name])
}

// platformNamed reads a value such as on_user_unit, by which a template tests a platform.
func platformNamed(value string) (string, bool) {
	name, ok := strings.CutPrefix(value, "on_")
	platform := strings.ReplaceAll(name, "_", "-")
	return platform, ok && clues().Platforms[platform] != nil
}

// defaults are the values of the fields that are never unknown.
var defaults = map[string]string{"terraform": "terraform"}

// suggestion returns what the program itself advises, in the record or right after it.
func (q *inquiry) suggestion() string {
	const reach = 3
	texts := []Message{q.message}
	for _, l := range q.lines() {
		if l.Offset > 0 && l.Offset <= reach {
			texts = append(texts, l.text)
		}
	}
	for _, text := range texts {
		for _, c := range clues().Suggestions {
			if found := new(proof); found.find(c.line, text) {
				return found.Value("suggestion")
			}
		}
	}
	return ""
}
