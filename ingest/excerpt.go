package ingest

import "triage/ingest/internal/decode"

// Excerpt keeps a run of a source's lines after their blocks are released. The zero value is empty.
type Excerpt struct{ lines decode.Excerpt }

// Neighbour is a clean line near a record, with its prefixes.
type Neighbour = decode.Neighbour

// Extend adds those of a block's lines from first to last that follow what the excerpt has.
func (e *Excerpt) Extend(b *Block, first, last int) { e.lines.Extend(b.content, first, last) }

// From returns a copy of the lines from first on.
func (e *Excerpt) From(first int) *Excerpt {
	rest := new(Excerpt)
	rest.lines.Extend(e.lines.Block(), first, e.lines.End())
	return rest
}

// Drop forgets the lines before first.
func (e *Excerpt) Drop(first int) { e.lines.Drop(first) }

// Size is the memory that the lines take.
func (e *Excerpt) Size() int { return e.lines.Size() }

// Neighbours returns the lines that may tell more of the record on the lines from first to last: its own, and then
// the nearest. Those of other programs and other Kubernetes objects are left out.
func (e *Excerpt) Neighbours(r *Record, first, last int) []Neighbour {
	return e.lines.Neighbours(r, first, last)
}
