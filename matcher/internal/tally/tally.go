package tally

import (
	"cmp"
	"hash/maphash"
	"slices"

	"triage/ingest"
	"triage/matcher/internal/detect"
)

// Options tune a Tally.
type Options struct {
	// Mutes says which hits are only counted. It may be nil.
	Mutes func(*detect.Hit) bool
	// Timelines counts each group's records by time.
	Timelines bool
	// SeveralInputs says that one record may come twice, though no source is a bundle's member.
	SeveralInputs bool
	// Observe, unless it is nil, is told of each hit that is neither muted nor a copy, and of its occurrence if it has one.
	Observe func(Word)
}

// Tally takes the batches of an input in order.
type Tally struct {
	Facts
	options Options
	nearby  nearby

	source *Source
	// withObjects has the sources that a comparison may cite.
	withObjects map[*ingest.Source]*Source
	sequence    int64
	occurrences int
	clearings   recent[clearingKey, []Sighting]
	// fingerprints find the records that another source has already delivered.
	fingerprints recent[uint64, delivery]
	seed         maphash.Seed
}

// New returns an empty tally.
func New(options Options) *Tally {
	return &Tally{
		Facts: Facts{
			BySignature: map[string][]*Group{}, Listed: map[ingest.Subject]bool{}, Nodes: map[string]bool{}, Versions: map[string]bool{},
			Merged: map[string]bool{}, Muted: map[string]int{},
			objects: newRecent[string, []listing](maxObjects), writers: newRecent[WriterKey, *Writer](maxWriters), starts: newRecent[string, Sighting](maxWriters),
			complainants: newRecent[string, string](maxWriters), logs: newRecent[string, *Source](maxLogs),
			excerpts: excerpts{byHit: map[*detect.Hit]*ingest.Excerpt{}},
		},
		options: options, source: &Source{}, withObjects: map[*ingest.Source]*Source{}, seed: maphash.MakeSeed(),
		clearings: newRecent[clearingKey, []Sighting](maxClearings), fingerprints: newRecent[uint64, delivery](maxFingerprint),
	}
}

// Add takes the next batch. fresh, unless it is nil, picks the hits that have not been added before.
func (t *Tally) Add(b *detect.Batch, fresh func([]*detect.Hit) []*detect.Hit) {
	t.excerpts.enter(b.Block, t.source.Source != b.Source)
	defer t.excerpts.leave()
	if t.source.Source != b.Source {
		t.source = &Source{Source: b.Source, number: t.source.number + 1}
		t.Sources++
	}
	if b.Notice != "" && !slices.Contains(t.Notices, b.Notice) {
		t.Notices = append(t.Notices, b.Notice)
	}
	if t.source.HasObjects = t.source.HasObjects || !b.Objects.Empty(); t.source.HasObjects && len(t.withObjects) < maxObjects {
		t.withObjects[b.Source] = t.source
	}
	t.Outside += b.Outside
	t.Lines += max(b.EndLine-1-t.source.EndLine, 0)
	if t.source.EndLine = max(t.source.EndLine, b.EndLine-1); !b.Preview {
		t.LogLines += b.LogLines
	}
	for _, at := range b.Clocks {
		t.advance(at)
	}
	hits := t.nearby.resolve(b)
	if fresh != nil {
		hits = fresh(hits)
	}
	for _, h := range hits {
		t.take(t.sight(h))
	}
	for _, h := range b.Latest {
		t.noteEntry(t.sight(h))
	}
}

// AddComparisons takes the hits that came of comparing the objects of all batches.
func (t *Tally) AddComparisons(hits []*detect.Hit, notices []string) {
	t.Notices = append(t.Notices, notices...)
	for _, h := range hits {
		t.source = cmp.Or(t.withObjects[h.Source], &Source{Source: h.Source})
		t.raise(t.sight(h))
	}
}

func (t *Tally) sight(h *detect.Hit) Sighting {
	t.sequence++
	t.advance(h.Time)
	return Sighting{h, Mark{Time: h.Time, Age: h.Age, Sequence: t.sequence, Source: t.source}}
}

func (t *Tally) observe(w Word) {
	if t.options.Observe != nil {
		t.options.Observe(w)
	}
}

func (t *Tally) take(s Sighting) {
	h := s.Hit
	if h.Meaning != detect.Raises && h.Meaning != detect.Unknown && h.Meaning != detect.Says {
		t.observe(Word{Sighting: s})
	}
	switch h.Meaning {
	case detect.Raises:
		t.raise(s)
	case detect.Unknown:
		if !t.duplicate(h) {
			t.Unknowns.add(s)
			t.observe(Word{Sighting: s})
		}
		t.noteWord(Word{Sighting: s})
	case detect.Clears:
		t.clear(s)
	case detect.Lists:
		t.list(s)
	case detect.Starts:
		if earlier, ok := t.starts.get(h.Subject.Name); !ok || s.At.After(earlier.At) {
			t.starts.set(h.Subject.Name, s)
		}
	case detect.Concludes:
		if outcomes := &t.source.Outcomes; len(*outcomes) == maxOutcomes {
			*outcomes = slices.Delete(*outcomes, 0, maxOutcomes/2)
		}
		t.source.Outcomes = append(t.source.Outcomes, h)
	case detect.Ends:
		t.noteEntry(s)
	case detect.Says:
		if t.duplicate(h) {
			return
		}
		if t.observe(Word{Sighting: s}); h.Unfamiliar {
			t.NewLines.add(s)
		}
	case detect.Confirms:
	}
}

func (t *Tally) advance(at ingest.Stamp) {
	if !at.Known() {
		return
	}
	if clock := &t.Clocks[at.Clock]; !clock.Known() || at.After(*clock) {
		*clock = at
	}
	if !t.source.End.Known() || at.After(t.source.End) {
		t.source.End = at
	}
}

func (t *Tally) raise(s Sighting) {
	h := s.Hit
	duplicate := h.Kind != ingest.Compared && t.duplicate(h)
	if t.options.Mutes != nil && t.options.Mutes(h) {
		if !duplicate {
			t.Muted[h.Signature.ID] += h.Times()
		}
		return
	}
	o := t.occurrenceOf(t.groupOf(s), s)
	o.touched = s.At.Sequence
	// A comparison sharpens what other records have said, and is not one more of them.
	if h.Kind == ingest.Compared && o.Compared == nil {
		o.Compared = h
	}
	if !duplicate && h.Kind != ingest.Compared || o.Count == 0 {
		t.observe(Word{s, o})
		if o.add(s); t.options.Timelines {
			o.Group.Timeline.add(h.Time, h.Times())
		}
		if o.Samples[len(o.Samples)-1] == h && slices.Contains(o.Group.Occurrences[:min(len(o.Group.Occurrences), maxExcerpted)], o) {
			t.excerpts.keep(h)
		}
	}
	if h.Signature.Exit && o.Latest == h {
		o.Before = t.wordsBefore(o.Before, h)
	}
	t.noteWord(Word{s, o})
}

func (t *Tally) groupOf(s Sighting) *Group {
	signature, key := s.Hit.Signature, s.Hit.Key
	groups := t.BySignature[signature.ID]
	find := func() int { return slices.IndexFunc(groups, func(g *Group) bool { return g.Key == key }) }
	i := find()
	if i < 0 && len(groups) >= MaxKeys {
		t.Merged[signature.ID], key = true, ""
		i = find()
	}
	if i >= 0 {
		return groups[i]
	}
	g := &Group{Signature: signature, Key: key, byOwner: map[owner]*Occurrence{}}
	t.Groups, t.BySignature[signature.ID] = append(t.Groups, g), append(groups, g)
	return g
}

func (t *Tally) occurrenceOf(g *Group, s Sighting) *Occurrence {
	key := owner{subject: s.Hit.Subject}
	if !key.subject.Known() {
		key.source = t.source // the files of a bundle are strangers
	}
	o := g.byOwner[key]
	if o == nil && len(g.Occurrences) > 0 && (len(g.Occurrences) >= MaxSubjects || t.occurrences >= maxOccurrences) {
		t.Merged[g.Signature.ID], key = true, owner{subject: ingest.Subject{Kind: "others"}}
		o = g.byOwner[key]
	}
	if o != nil {
		return o
	}
	o = &Occurrence{Group: g, Subject: key.subject, First: s.At, Last: s.At}
	g.byOwner[key], g.Occurrences = o, append(g.Occurrences, o)
	t.occurrences++
	t.recallClearing(o)
	return o
}
