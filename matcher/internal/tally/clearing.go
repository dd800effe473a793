package tally

import (
	"slices"

	"triage/ingest"
)

// clearingKey is a subject's name, and the key of the findings that are cleared, or "" for all.
type clearingKey struct{ name, key string }

// clear notes a clearing on the occurrences that it is about, and remembers it for those that a reversed log brings later.
func (t *Tally) clear(s Sighting) {
	const mostOfASubject = 8
	h, key := s.Hit, ""
	if h.CapturesKey() {
		key = h.Key
	}
	earlier, _ := t.clearings.get(clearingKey{h.Subject.Name, key})
	if at := slices.IndexFunc(earlier, func(e Sighting) bool { return slices.Equal(e.Hit.Cleared, h.Cleared) }); at < 0 {
		t.clearings.set(clearingKey{h.Subject.Name, key}, append(earlier[max(len(earlier)+1-mostOfASubject, 0):], s))
	} else if s.At.After(earlier[at].At) {
		earlier[at] = s
		t.clearings.set(clearingKey{h.Subject.Name, key}, earlier)
	}
	for _, id := range h.Cleared {
		for _, g := range t.BySignature[id] {
			if key != "" && g.Key != "" && g.Key != key {
				continue
			}
			for _, o := range g.Occurrences {
				sameWriter := h.Subject.Known() && h.Subject == h.Origin && o.Latest.Origin == h.Origin && o.Subject.Kind != "pod"
				if o.Subject.Same(h.Subject) || o.Subject == (ingest.Subject{}) || sameWriter {
					o.noteClearing(s)
				}
			}
		}
	}
}

func (t *Tally) recallClearing(o *Occurrence) {
	for _, key := range []string{"", o.Group.Key} {
		earlier, _ := t.clearings.get(clearingKey{o.Subject.Name, key})
		for _, s := range earlier {
			if slices.Contains(s.Hit.Cleared, o.Group.Signature.ID) {
				o.noteClearing(s)
			}
		}
	}
}

func (o *Occurrence) noteClearing(s Sighting) {
	if o.Cleared.Hit == nil || s.At.After(o.Cleared.At) {
		o.Cleared = s
	}
}
