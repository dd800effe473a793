package detect

import (
	"slices"

	"triage/ingest"
)

// kindOf is "" for a record that is no line of a log and no event.
func (d *Detector) kindOf(r *ingest.Record) string {
	if r.Message == "" || r.Kind == ingest.State || r.Kind == ingest.Condition || r.Kind == ingest.Compared {
		return ""
	}
	kind := d.read(r.Message).kind
	// The level is part of the last word, so that the same words as a warning are another kind.
	if r.Level >= ingest.Warning && kind != "" {
		return kind[:len(kind)-1] + ":" + r.Level.String()
	}
	return kind
}

// listKinds notes each reading of a record, since another run may have its lines joined in another way.
func (d *Detector) listKinds(r *ingest.Record) {
	if kind := d.kindOf(r); kind != "" && !d.listed[kind] {
		d.listed[kind], d.batch.Kinds = true, append(d.batch.Kinds, kind)
	}
	for i := range r.Pieces {
		d.listKinds(&r.Pieces[i])
	}
}

func (d *Detector) isUnfamiliar(r *ingest.Record) bool {
	if d.options.Familiar == nil {
		return false
	}
	kind := d.kindOf(r)
	if kind == "" || d.options.Familiar.Knows(kind) {
		return false
	}
	return r.Pieces == nil || slices.ContainsFunc(r.Pieces, func(piece ingest.Record) bool { return d.isUnfamiliar(&piece) })
}
