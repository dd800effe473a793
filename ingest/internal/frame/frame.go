// Package frame cuts a source into blocks that can be decoded in any order.
package frame

import (
	"bytes"
	"sync"

	"triage/ingest/internal/decode"
	"triage/ingest/internal/text"
)

// MaxLineLength bounds one line, and one item of a document. A longer line is read in overlapping pieces.
const MaxLineLength = 4 << 20

const (
	// blockSize is where blocks are cut. The first block, which is decoded in full, covers at least 256 KiB.
	blockSize = 320 << 10
	// boundaryReach is how far before that a record's start is looked for.
	boundaryReach = 64 << 10
	maxBlockSize  = MaxLineLength
	// maxBlockLines stops a block from growing, since a decoded line takes far more room than a short raw one.
	maxBlockLines = 40_000
	// previewLines of earlier context are decoded again in each preview.
	previewLines = 60
)

var buffers = sync.Pool{New: func() any { return new([blockSize]byte) }}

// Framer cuts one source. Cuts depend on the bytes alone, never on how or when they arrived.
type Framer struct {
	// Lines and LongLines count the lines that have been passed on, and those of them that were over the limit.
	Lines, LongLines int

	place decode.Place
	// pending has not been passed on yet.
	pending []byte
	started bool
	// inLong says that pending starts inside an over-long line.
	inLong      bool
	carry       decode.Carry
	previewFrom int
}

// New starts a source.
func New(place decode.Place) *Framer {
	return &Framer{place: place, pending: buffers.Get().(*[blockSize]byte)[:0]}
}

// Room is where the next bytes are to be read to.
func (f *Framer) Room() []byte { return f.pending[len(f.pending):cap(f.pending)] }

// Add takes in n bytes that were read into the room. It returns a block when they complete one.
func (f *Framer) Add(n int) *decode.Block {
	if f.pending = f.pending[:len(f.pending)+n]; len(f.pending) < cap(f.pending) {
		return nil
	}
	data := f.pending
	end, document := withinList(data, f.carry.Document()), ""
	sameList := end > 0
	if !sameList {
		end, document = boundary(data, f.carry)
	}
	if end == 0 && len(data) < maxBlockSize && text.CountLines(data) < maxBlockLines {
		f.pending = append(make([]byte, 0, min(4*len(data), maxBlockSize)), data...)
		Recycle(data)
		return nil
	}
	if end == 0 {
		end = 1 + max(bytes.LastIndexByte(data, '\n'), bytes.LastIndexByte(data, '\r'))
	}
	restFrom := end
	if end == 0 {
		end, restFrom = len(data), len(data)-decode.Overlap
		if !f.inLong {
			f.LongLines++
		}
	}
	if len(data)-restFrom < blockSize {
		f.pending = buffers.Get().(*[blockSize]byte)[:0]
	} else {
		f.pending = make([]byte, 0, maxBlockSize+1)
	}
	f.pending = append(f.pending, data[restFrom:]...)
	b := f.block(data[:end], f.Lines+1)
	b.WithinLine, f.inLong = f.inLong && restFrom < end, restFrom < end
	if f.inLong {
		f.carry = f.carry.After(nil, 0, "")
	} else if !sameList {
		f.carry = f.carry.After(b.Data, b.FirstLine, document)
	}
	f.Lines, f.started, f.previewFrom = b.EndLine-1, true, 0
	return b
}

// Finish returns the last block.
func (f *Framer) Finish() *decode.Block {
	b := f.block(f.pending, f.Lines+1)
	b.Last, f.Lines = true, b.EndLine-1
	if n := len(f.pending); n > 0 && f.pending[n-1] != '\n' && f.pending[n-1] != '\r' {
		f.Lines++
	}
	return b
}

func (f *Framer) block(data []byte, firstLine int) *decode.Block {
	return &decode.Block{Data: data, FirstLine: firstLine, EndLine: firstLine + text.CountLines(data), First: !f.started, Carry: f.carry, Place: f.place}
}

// Preview returns a copy of the latest whole lines that no block holds yet, or nil.
func (f *Framer) Preview() *decode.Block {
	whole := f.pending[:bytes.LastIndexByte(f.pending, '\n')+1]
	if len(whole) <= f.previewFrom {
		return nil
	}
	before := whole[:f.previewFrom]
	b := f.block(bytes.Clone(whole[f.previewFrom:]), f.Lines+1+text.CountLines(before))
	if b.First = true; len(before) > 0 {
		b.Carry = f.carry.After(before, f.Lines+1, "")
	}
	from := len(whole)
	for range previewLines {
		from = text.LineStart(whole, max(from-1, 0))
	}
	f.previewFrom = max(f.previewFrom, betweenPassages(whole[:text.LineEnd(whole, from)], f.previewFrom))
	return b
}

// IsLarge reports whether a block's bytes are more than the usual.
func IsLarge(data []byte) bool { return cap(data) > blockSize }

// Recycle frees the bytes of a block that is no preview.
func Recycle(data []byte) {
	if cap(data) == blockSize {
		buffers.Put((*[blockSize]byte)(data[:blockSize]))
	}
}
