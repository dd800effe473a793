package decode

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"

	"triage/ingest/internal/journal"
	"triage/ingest/internal/logline"
	"triage/ingest/internal/record"
	"triage/ingest/internal/text"
)

// That a writer logged on is evidence too, though the sieve stops at none of those lines.

type writer struct {
	origin    record.Subject
	container string
}

// noteEntry keeps a record if it is its writer's latest so far.
func (d *decoder) noteEntry(r *record.Record) {
	const mostWriters = 2000
	key := writer{r.Origin, cmp.Or(r.OriginContainer, r.Container)}
	switch latest := d.latest[key]; {
	case !r.Origin.Known():
	case latest == nil && len(d.latest) < mostWriters:
		d.latest[key] = new(*r)
	case latest != nil && (r.Time.After(latest.Time) || r.Line > latest.Line && !latest.Time.After(r.Time)):
		*latest = *r
	}
}

func (d *decoder) latestEntries() []*record.Record {
	return slices.SortedFunc(maps.Values(d.latest), func(a, b *record.Record) int {
		return cmp.Or(a.Line-b.Line, strings.Compare(a.Origin.Name, b.Origin.Name))
	})
}

// readAt reads one line as an entry, and reports whether it is one.
func (d *decoder) readAt(data []byte, start, number int) bool {
	lines := unpack(split(nil, data[start:min(text.LineEnd(data, start), start+maxMessage)], number, new(string)), new(string))
	if d.entry = (record.Record{}); len(lines) == 0 || marksLog(&lines[0]) {
		return false
	}
	logline.Entry(lines, &d.entry)
	d.labels, d.entry.Pieces = lines[0].Labelled(), nil
	d.noteTime(d.entry.Time)
	return d.entry.Message != ""
}

// backward yields the start and the number of each line of the block, from the last.
func (b *Block) backward(yield func(start, number int) bool) {
	number := b.FirstLine + bytes.Count(bytes.TrimSuffix(b.Data, []byte{'\n'}), []byte{'\n'})
	for end := len(b.Data); end > 0; number-- {
		if end = text.LineStart(b.Data, end-1); !yield(end, number) {
			return
		}
	}
}

// readEdges takes the time from the block's first and last entries, and repeats the source's last entry.
func (d *decoder) readEdges() {
	const lastLines = 3
	d.readAt(d.block.Data, 0, d.block.FirstLine)
	tried := 0
	for start, number := range d.block.backward {
		if d.readAt(d.block.Data, start, number) {
			d.place(&d.entry)
			if d.entry.Final = true; d.block.Last {
				d.send(&d.entry)
			}
			return
		}
		if tried++; tried == lastLines {
			return
		}
	}
}

// readEachProgram reads the last line of each program in a host's log.
func (d *decoder) readEachProgram() {
	data := d.block.Data
	namesWriter := func(line []byte) bool {
		return journal.PeekWriter(borrow(line)) != "" || peekInside(line).Program != ""
	}
	if !namesWriter(data[text.LineStart(data, len(data)-1):]) && !namesWriter(data[:text.LineEnd(data, 0)]) {
		return
	}
	seen := map[string]bool{}
	var tag string
	tagAt := 0
	for start, number := range d.block.backward {
		line := borrow(data[start:text.LineEnd(data, start)])
		if tag != "" && strings.HasPrefix(line[min(tagAt, len(line)):], tag) {
			continue
		}
		if line[0] == '{' {
			tag = journal.PeekWriter(line)
		} else if l := logline.Parse(0, strings.TrimRight(line, "\r\n")); l.Program != "" {
			// The tag is the host and the program, which the lines of one program have at the same place.
			tagAt = max(strings.Index(line, cmp.Or(l.Host, l.Program)), 0)
			tag = line[tagAt:min(tagAt+len(l.Host)+len(l.Program)+2, len(line))]
		}
		if tag != "" && !seen[tag] {
			if seen[tag] = true; d.readAt(d.block.Data, start, number) {
				// The boot that the decoder is in may have started after this line.
				boot := d.bootID
				if number < d.bootLine {
					d.bootID = "before " + boot
				}
				d.place(&d.entry)
				d.bootID = boot
			}
		}
	}
}

// Preceding passes on the entries and statements of up to n lines before a line, as far as the block has them.
func (b *Block) Preceding(line, n int, emit record.Emit) {
	from, to, first := 0, 0, b.FirstLine
	for start, number := range b.backward {
		if number == line {
			to = start
		}
		if from, first = start, number; number == line-n {
			break
		}
	}
	if line >= b.EndLine {
		to = len(b.Data)
	}
	if from >= to {
		return
	}
	d := b.newDecoder(nil, func(r *record.Record) {
		if r.Message != "" && (r.Kind == record.Log || r.Kind == record.Text) {
			emit(r)
		}
	})
	d.decodeText(nil, b.Data[from:min(to, from+n*maxMessage)], first, false)
}
