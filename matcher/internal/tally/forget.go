package tally

import (
	"maps"
	"slices"

	"triage/ingest"
	"triage/matcher/internal/detect"
)

// Sequence counts the hits so far, and so names this moment of the input.
func (t *Tally) Sequence() int64 { return t.sequence }

// Over reports whether none of the group's records came after a moment.
func (g *Group) Over(moment int64) bool {
	return !slices.ContainsFunc(g.Occurrences, func(o *Occurrence) bool { return o.touched > moment })
}

// Over reports whether none of the cluster's records came after a moment.
func (c *Cluster) Over(moment int64) bool { return c.touched <= moment }

// Forget drops the occurrences that have had no record after one moment, and all else that is no later than another.
// The first must not be the later.
func (t *Tally) Forget(occurrences, rest int64) {
	old := func(w Word) bool { return w.At.Sequence <= rest }
	samples := map[*detect.Hit]bool{}
	t.occurrences = 0
	t.Groups = slices.DeleteFunc(t.Groups, func(g *Group) bool {
		maps.DeleteFunc(g.byOwner, func(_ owner, o *Occurrence) bool { return o.touched <= occurrences })
		g.Occurrences = slices.DeleteFunc(g.Occurrences, func(o *Occurrence) bool { return o.touched <= occurrences })
		for _, o := range g.Occurrences {
			// A word must not outlive its occurrence, but an exit keeps the words that it died of.
			o.Before = slices.DeleteFunc(o.Before, func(w Word) bool { return w.Occurrence != nil && w.Occurrence.touched <= occurrences })
			for _, h := range o.Samples {
				samples[h] = o.touched > rest
			}
		}
		t.occurrences += len(g.Occurrences)
		return len(g.Occurrences) == 0
	})
	clear(t.BySignature)
	for _, g := range t.Groups {
		t.BySignature[g.Signature.ID] = append(t.BySignature[g.Signature.ID], g)
	}
	maps.DeleteFunc(t.Merged, func(id string, _ bool) bool { return t.BySignature[id] == nil })
	for _, u := range []*Unknowns{&t.Unknowns, &t.NewLines} {
		maps.DeleteFunc(u.byTemplate, func(_ string, c *Cluster) bool { return c.Over(rest) })
	}
	t.writers.keep(func(w *Writer) bool {
		w.Words = slices.DeleteFunc(w.Words, old)
		return len(w.Words) > 0 || w.Latest.At.Sequence > rest
	})
	t.starts.keep(func(s Sighting) bool { return s.At.Sequence > occurrences })
	t.clearings.keep(func(all []Sighting) bool {
		return slices.ContainsFunc(all, func(s Sighting) bool { return s.At.Sequence > rest })
	})
	t.objects.keep(func(all []listing) bool {
		return slices.ContainsFunc(all, func(l listing) bool { return l.sequence > rest })
	})
	t.source.Words = slices.DeleteFunc(t.source.Words, old)
	if len(t.Groups) == 0 {
		t.source.Outcomes = nil
	}
	t.excerpts.keepOf(samples)
}

// ForgetLatestLines drops those that were kept to stand before a failure still to come.
func (t *Tally) ForgetLatestLines() { t.excerpts.tail = new(ingest.Excerpt) }

// Size estimates the memory that the facts take.
func (t *Tally) Size() int {
	const emptyTally, emptyHit, emptyObject, sighting = 4 << 10, 1200, 200, 72
	bytes := emptyTally + t.excerpts.size()
	count := func(hits ...*detect.Hit) {
		for _, h := range hits {
			if h != nil {
				bytes += emptyHit + len(h.Text) + len(h.Message)
			}
		}
	}
	countWords := func(words []Word) {
		for i := range words {
			count(words[i].Hit)
		}
	}
	for _, g := range t.Groups {
		for _, o := range g.Occurrences {
			count(o.Samples...)
			count(o.Latest, o.Cleared.Hit)
			count(o.Latest.Preceding...)
			countWords(o.Before)
		}
	}
	for _, u := range []*Unknowns{&t.Unknowns, &t.NewLines} {
		for _, c := range u.byTemplate {
			count(c.Last.Hit)
		}
	}
	for w := range t.writers.values {
		count(w.Latest.Hit)
		countWords(w.Words)
	}
	for s := range t.starts.values {
		count(s.Hit)
	}
	for all := range t.clearings.values {
		for _, s := range all {
			count(s.Hit)
		}
	}
	countWords(t.source.Words)
	count(t.source.Outcomes...)
	return bytes + sighting*cap(t.source.Words) + emptyObject*(len(t.objects.young)+len(t.objects.older))
}
