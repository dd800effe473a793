package detect

import (
	"slices"
	"strings"
	"sync"

	"triage/ingest"
	"triage/internal/shape"
	"triage/matcher/internal/prefilter"
)

// sieve finds the lines and messages that hold all the literals of a trigger. Each worker has its own.
type sieve struct {
	index *Index
	shape shape.Buffer

	// inShape and inText search the current shape and the text that has it.
	inShape, inText prefilter.Haystack
	found           []reference
	triggers        []*trigger
}

var markers = sync.OnceValue(ingest.Markers)

// Weigh finds literals in the line's shape, and looks at the line itself only for those that have digits.
func (s *sieve) Weigh(line, lineShape string) (interest ingest.Interest, forShape bool) {
	interest, forShape, s.found = ingest.Routine, true, s.found[:0]
	s.inShape.Reset(lineShape)
	s.inText.Reset(line)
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
	slices.Sort(s.found)
	s.found = slices.Compact(s.found)
	for i := 0; i < len(s.found) && !sure; i++ {
		t := s.index.trigger(s.found[i])
		if interest = ingest.Partial; !s.inShape.HasOneOfEach(t.rest) {
			continue
		}
		if sure = t.numbered == nil; !sure && !numbered {
			forShape, numbered = false, s.inText.HasOneOfEach(t.numbered)
		}
	}
	if sure || numbered {
		return ingest.Wanted, sure
	}
	return interest, forShape
}

// triggersIn returns the triggers that may match a message of a shape. They are valid until the next call.
func (s *sieve) triggersIn(messageShape string) []*trigger {
	s.inShape.Reset(messageShape)
	s.found, s.triggers = append(s.found[:0], s.index.always...), s.triggers[:0]
	s.index.each(messageShape, func(ref reference, _, _ int) bool {
		if ref < markerWithDigits {
			s.found = append(s.found, ref)
		}
		return true
	})
	slices.Sort(s.found)
	for _, ref := range slices.Compact(s.found) {
		if t := s.index.trigger(ref); s.inShape.HasOneOfEach(t.rest) {
			s.triggers = append(s.triggers, t)
		}
	}
	return s.triggers
}
