package detect

import (
	"slices"

	"triage/ingest"
	"triage/internal/shape"
)

// Shared is what the detectors of one scan have in common. Its caches change the cost and never the result.
type Shared struct {
	limits
	// shapes is by a line's shape, readings by a message's, and entries by all of an entry but its time.
	shapes   *ingest.Shapes
	readings *shape.Cache[*reading]
	entries  *shape.Cache[entry]
}

// NewShared starts a scan.
func NewShared(cached bool) *Shared {
	if !cached {
		return new(Shared)
	}
	return &Shared{shapes: new(ingest.Shapes), readings: new(shape.Cache[*reading]), entries: new(shape.Cache[entry])}
}

// entry is what a line of a source was found to mean.
type entry struct {
	source     *ingest.Source
	statements []*Statement
}

// Recall makes the hits of an entry that is a repeat.
func (d *Detector) Recall(e *ingest.Entry) bool {
	known, ok := d.entries.Get(shape.Key(e.Wording))
	if !ok || known.source != d.batch.Source {
		d.statements = d.statements[:0]
		return false
	}
	text := ""
	for _, s := range known.statements {
		if text == "" {
			text = e.Text()
		}
		h := &Hit{Statement: s, Line: e.Line, EndLine: e.Line, Time: e.Time, Text: text}
		if !e.Time.Known() {
			h.Time = s.Time
		}
		d.add(h)
	}
	return true
}

// Remember keeps the statements of the entry that Recall did not know.
func (d *Detector) Remember(e *ingest.Entry) {
	const emptyEntry, emptyRecord, emptyStatement = 64, 768, 224
	bytes := emptyEntry + emptyStatement*len(d.statements)
	if len(d.statements) > 0 {
		bytes += emptyRecord + len(d.statements[0].Text)
	}
	d.entries.Offer(shape.Key(e.Wording), entry{d.batch.Source, slices.Concat(d.statements)}, bytes)
}
