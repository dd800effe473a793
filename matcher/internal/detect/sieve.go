package detect

import (
	"slices"
	"strings"
	"sync"

	"triage/ingest"
	"triage/internal/shape"
	"triage/matcher/internal/prefilter"
	"triage/signatures"
)

// sieve finds the lines and messages that hold all the literals of a trigger. Each worker has its own.
type sieve struct {
	index *Index
	shape shape.Buffer

	haystack prefilter.Haystack
	// searched says that haystack has been given the current text.
	searched bool
	found    []reference
	triggers []*trigger
}

var markers = sync.OnceValue(ingest.Markers)

// Weigh finds literals in the line's shape, and looks at the line itself only for those that have digits.
func (s *sieve) Weigh(line, lineShape string) (interest ingest.Interest, forShape bool) {
	interest, forShape, s.searched, s.found = ingest.Routine, true, false, s.found[:0]
	sure, numbered := false, false
	s.index.each(lineShape, func(ref reference, start, end int) bool {
		switch ref {
		case marker:
			sure = true
		case markerWithDigits:
			if forShape = false; !numbered {
				_, numbered = slices.BinarySearch(markers(), strings.ToLower(line[start:end]))
			}
		default:
			s.found = append(s.found, ref)
		}
		return !sure
	})
	lower := ""
	for i := 0; i < len(s.found) && !sure; i++ {
		t := s.index.trigger(s.found[i])
		if interest = ingest.Partial; !s.satisfies(t, lineShape) {
			continue
		}
		if sure = !t.hasDigits; !sure && !numbered {
			if forShape = false; lower == "" {
				lower = signatures.NewMessage(line).Lower
			}
			numbered = t.isIn(lower)
		}
	}
	if sure || numbered {
		return ingest.Wanted, sure
	}
	return interest, forShape
}

// triggersIn returns the triggers that may match a message of a shape. They are valid until the next call.
func (s *sieve) triggersIn(messageShape string) []*trigger {
	s.searched, s.found, s.triggers = false, append(s.found[:0], s.index.always...), s.triggers[:0]
	s.index.each(messageShape, func(ref reference, _, _ int) bool {
		if ref < markerWithDigits {
			s.found = append(s.found, ref)
		}
		return true
	})
	slices.Sort(s.found)
	for _, ref := range slices.Compact(s.found) {
		if t := s.index.trigger(ref); s.satisfies(t, messageShape) {
			s.triggers = append(s.triggers, t)
		}
	}
	return s.triggers
}

// satisfies tests a trigger's clauses but the first, which a filter has found.
func (s *sieve) satisfies(t *trigger, textShape string) bool {
	for _, clause := range t.rest {
		if !s.searched {
			s.haystack.Reset(textShape)
			s.searched = true
		}
		if !slices.ContainsFunc(clause, s.haystack.Has) {
			return false
		}
	}
	return true
}
