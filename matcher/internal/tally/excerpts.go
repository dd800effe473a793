package tally

import (
	"slices"

	"triage/ingest"
	"triage/matcher/internal/detect"
)

const (
	linesBefore, linesAfter = 60, 30
	// maxExcerptBytes bounds all excerpts together, and maxExcerpted the occurrences of a group that have any.
	maxExcerptBytes = 16 << 20
	maxExcerpted    = 20
)

// excerpts keeps the lines around samples, across the edges of blocks. The oldest give way.
type excerpts struct {
	byHit map[*detect.Hit]*ingest.Excerpt
	order []*detect.Hit
	bytes int

	block *ingest.Block
	// tail is the end of the blocks before, and open lists the hits whose lines go on in later ones.
	tail *ingest.Excerpt
	open []*detect.Hit
}

// Neighbours returns the lines that may tell more of a sample, the nearest first, or nil when none were kept.
func (f *Facts) Neighbours(sample *detect.Hit) []ingest.Neighbour {
	if excerpt := f.excerpts.byHit[sample]; excerpt != nil {
		return excerpt.Neighbours(sample.Record, sample.Line, sample.EndLine)
	}
	return nil
}

func (e *excerpts) enter(b *ingest.Block, newSource bool) {
	if e.block = b; newSource {
		e.tail, e.open = new(ingest.Excerpt), nil
	}
	e.open = slices.DeleteFunc(e.open, func(h *detect.Hit) bool { return e.byHit[h] == nil || e.extend(h) })
}

// extend adds the block's part of a hit's lines, and reports whether that was the last.
func (e *excerpts) extend(h *detect.Hit) bool {
	excerpt, last := e.byHit[h], min(h.EndLine, h.Line+linesBefore)+linesAfter
	e.bytes -= excerpt.Size()
	excerpt.Extend(e.block, h.Line-linesBefore, last)
	e.bytes += excerpt.Size()
	return last < e.block.EndLine
}

func (e *excerpts) keep(h *detect.Hit) {
	if e.block == nil {
		return
	}
	e.byHit[h], e.order = e.tail.From(h.Line-linesBefore), append(e.order, h)
	if e.bytes += e.byHit[h].Size(); !e.extend(h) {
		e.open = append(e.open, h)
	}
	for ; e.bytes > maxExcerptBytes; e.order = e.order[1:] {
		e.bytes -= e.byHit[e.order[0]].Size()
		delete(e.byHit, e.order[0])
	}
}

func (e *excerpts) size() int {
	if e.tail == nil {
		return 0
	}
	return e.bytes + e.tail.Size()
}

func (e *excerpts) keepOf(wanted map[*detect.Hit]bool) {
	e.order = slices.DeleteFunc(e.order, func(h *detect.Hit) bool {
		if !wanted[h] && e.byHit[h] != nil {
			e.bytes -= e.byHit[h].Size()
			delete(e.byHit, h)
		}
		return !wanted[h]
	})
}

func (e *excerpts) leave() {
	if first := e.block.EndLine - linesBefore - linesAfter; !e.block.Preview && !e.block.Last {
		e.tail.Drop(first)
		e.tail.Extend(e.block, first, e.block.EndLine)
	}
	e.block = nil
}
