package ingest

import (
	"bytes"
	"cmp"
	"iter"
	"strings"

	"triage/ingest/internal/decode"
	"triage/ingest/internal/logline"
	"triage/ingest/internal/text"
	"triage/internal/shape"
)

// Block is a run of whole records of one source.
type Block struct {
	Source *Source
	// Preview marks a provisional block. Its lines come again, in other previews and in a block that is not one.
	Preview bool
	// Last marks the end of the source.
	Last bool
	// Paused marks the end of all that a Feed has been given so far.
	Paused bool
	// EndLine is the number of the line after the block.
	EndLine int

	content *decode.Block
	release func()
}

// Release frees the block's bytes. Records that came from it stay valid.
func (b *Block) Release() {
	if b.release != nil {
		b.release()
	}
	b.content, b.release = new(decode.Block), nil
}

// FirstLine is the number of the block's first line.
func (b *Block) FirstLine() int { return b.content.FirstLine }

// Halves cuts a block at a line near its middle. They share its bytes, and are nil for a block of one line.
func (b *Block) Halves() (first, second *Block) {
	data := b.content.Data
	middle := cmp.Or(text.LineStart(data, len(data)/2), text.LineEnd(data, 0))
	if middle == len(data) {
		return nil, nil
	}
	head, tail := *b.content, *b.content
	head.Data, head.EndLine, head.Last, head.Exit = data[:middle], head.FirstLine+text.CountLines(data[:middle]), false, nil
	tail.Data, tail.FirstLine = data[middle:], head.EndLine
	first, second = &Block{Source: b.Source, Preview: b.Preview, EndLine: head.EndLine, content: &head}, new(*b)
	second.content, second.release = &tail, nil
	return first, second
}

// Decoded is what a block shows besides its records.
type Decoded struct {
	// Clocks holds the latest time of each clock.
	Clocks []Stamp
	// Notice names a limit that left part of the block unread.
	Notice string
	// Latest holds the last entry of each writer, whether or not the sieve kept it.
	Latest []*Record
	// LogLines counts the lines of log entries and plain text, and not those of documents and envelopes.
	LogLines int
	// Objects are for an Inventory.
	Objects Objects
}

// Decode passes the block's records to emit.
// A record must not be changed, and is valid only during the call, though its strings stay valid.
//
// Pastes and documents are decoded in full. In a long log, only the entries that the sieve keeps are,
// unless it is nil.
func (b *Block) Decode(sieve Sieve, emit func(*Record)) Decoded {
	if sieve == nil {
		return b.Skim(nil, nil, emit)
	}
	return b.Skim(sieving{sieve}, nil, emit)
}

// Skim is Decode for a scan of many blocks, which shapes and the skimmer's memory spare most of the work on lines like
// earlier ones. Either may be nil.
func (b *Block) Skim(skimmer Skimmer, shapes *Shapes, emit func(*Record)) Decoded {
	d := b.content.Decode(skimmer, (*shape.Marks)(shapes), emit)
	return Decoded{Clocks: d.Clocks, Notice: d.Notice, Latest: d.Latest, LogLines: d.LogLines, Objects: Objects{d.Objects}}
}

// Preceding passes to emit the entries and statements of up to n lines before a line, as far as the block has them.
func (b *Block) Preceding(line, n int, emit func(*Record)) { b.content.Preceding(line, n, emit) }

// Lines yields the block's clean lines with their numbers. An entry of the journal's JSON reads as it does in evidence.
func (b *Block) Lines() iter.Seq2[int, string] { return b.content.Lines }

// StampOf returns the time that a line from Lines starts with.
func StampOf(line string) Stamp { return logline.Parse(0, line).Time }

// Around returns up to n clean lines on either side of the lines from first to last, as far as the block has them.
func (b *Block) Around(first, last, n int) (before, after []string) {
	const longest = 2000
	number := b.content.FirstLine
	for line := range bytes.Lines(text.WithNewlines(b.content.Data)) {
		switch {
		case number > last+n:
			return before, after
		case number >= first-n && number < first:
			before = append(before, text.Clean(strings.ToValidUTF8(string(line[:min(len(line), longest)]), "")))
		case number > last:
			after = append(after, text.Clean(strings.ToValidUTF8(string(line[:min(len(line), longest)]), "")))
		}
		number++
	}
	return before, after
}
