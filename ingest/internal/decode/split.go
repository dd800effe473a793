package decode

import (
	"bytes"
	"slices"
	"strings"

	"triage/ingest/internal/journal"
	"triage/ingest/internal/logline"
	"triage/ingest/internal/paste"
	"triage/ingest/internal/text"
)

// split appends the clean lines of data, whose first line has the given number.
func split(lines []logline.Line, data []byte, number int, notice *string) []logline.Line {
	// Short lines share a copy, which is small since a record keeps all of it alive.
	const shared = 512
	copied := ""
	for data = text.WithNewlines(data); len(data) > 0; {
		// These entries may hold binary fields, which are no lines.
		var size int
		if lines, size = journal.UnpackMultiline(lines, data, number, notice); size > 0 {
			number, data, copied = number+bytes.Count(data[:size], []byte{'\n'}), data[size:], ""
			continue
		}
		if size = text.LineEnd(data, 0); size > len(copied) {
			copied = string(data[:max(size, text.LineStart(data, min(shared, len(data))))])
		}
		rest := copied[:size]
		for rest != "" && (rest[len(rest)-1] == '\n' || rest[len(rest)-1] == '\r') {
			rest = rest[:len(rest)-1]
		}
		// A carriage return lets a progress line overwrite itself.
		for more := true; more; {
			var part string
			part, rest, more = strings.Cut(rest, "\r")
			lines = append(lines, logline.Line{Number: number})
			l := &lines[len(lines)-1]
			l.Text = text.Clean(part)
			l.Body = l.Text
			l.TakePrefixes()
		}
		number, data, copied = number+1, data[size:], copied[size:]
	}
	return lines
}

// Lines yields the block's clean lines with their numbers.
func (b *Block) Lines(yield func(number int, line string) bool) {
	number := b.FirstLine
	for raw := range bytes.Lines(text.WithNewlines(b.Data)) {
		line := text.Clean(strings.ToValidUTF8(string(raw[:len(bytes.TrimRight(raw, "\r\n"))]), ""))
		if entry, taken := journal.UnpackJSON(nil, []logline.Line{{Text: line, Body: line}}, new(string)); taken > 0 && len(entry) > 0 {
			line = entry[0].Text
			for _, rest := range entry[1:] {
				line += "\n" + rest.Text
			}
		}
		if !yield(number, line) {
			return
		}
		number++
	}
}

// unpack replaces each envelope by the lines that it holds. A shipper's entry may be inside a platform's.
func unpack(lines []logline.Line, notice *string) []logline.Line {
	const mostLayers = 3
	for range mostLayers {
		inner, changed := unpackOnce(lines, notice)
		if !changed {
			break
		}
		lines = inner
	}
	return lines
}

func unpackOnce(lines []logline.Line, notice *string) (out []logline.Line, changed bool) {
	copied := 0
	var room []logline.Line
	for at := 0; at < len(lines); {
		var inner []logline.Line
		taken := 0
		for i := 0; i < len(formats) && taken == 0 && !lines[at].Opens && !lines[at].Blank(); i++ {
			if formats[i].unpack != nil {
				inner, taken = formats[i].unpack(room[:0], lines[at:], notice)
			}
		}
		if taken > 0 && (len(inner) != taken || &inner[0] != &lines[at] && !slices.Equal(inner, lines[at:at+taken])) {
			room = inner
			if !changed {
				out, changed = make([]logline.Line, 0, len(inner)+len(lines)-taken), true
			}
			out, copied = append(append(out, lines[copied:at]...), inner...), at+taken
		}
		at += max(taken, 1)
	}
	if !changed {
		return lines, false
	}
	return append(out, lines[copied:]...), true
}

// Peek parses as much of a line as tells what it starts.
func Peek(raw []byte) logline.Line {
	const enough = 400
	l := logline.Parse(0, text.Clean(string(bytes.TrimRight(raw[:min(len(raw), enough)], "\r\n"))))
	paste.Unquote(&l)
	markStart(&l)
	return l
}
