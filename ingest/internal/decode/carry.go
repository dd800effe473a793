package decode

import (
	"bytes"
	"cmp"
	"slices"

	"triage/ingest/internal/logline"
	"triage/ingest/internal/text"
)

// Carry is what the blocks so far say about the next one: the last line of each context, and the JSON that is still open.
type Carry struct {
	carried  []carriedLine
	document string
}

type carriedLine struct {
	context *context
	number  int
	raw     []byte
}

// After returns the carry for the block after data. document is the start of the JSON that data leaves open.
func (c Carry) After(data []byte, firstLine int, document string) Carry {
	next := Carry{document: document}
	if len(data) == 0 {
		next.carried = c.carried
		return next
	}
	first, last := Peek(data[:text.LineEnd(data, 0)]), Peek(data[text.LineStart(data, len(data)-1):])
	amidLog := isPlainEntry(&first) && isPlainEntry(&last)
	for i := range formats {
		for j := range formats[i].contexts {
			ctx := &formats[i].contexts[j]
			var line carriedLine
			if at := slices.IndexFunc(c.carried, func(l carriedLine) bool { return l.context == ctx }); at >= 0 {
				line = c.carried[at]
			} else if amidLog && !ctx.amidLog || ctx.ends != nil && isLogEntry(&last) {
				continue
			}
			if line = ctx.follow(line, data, firstLine); line.context != nil {
				next.carried = append(next.carried, line)
			}
		}
	}
	if !next.headed() {
		next.carried = slices.DeleteFunc(next.carried, func(line carriedLine) bool {
			l := Peek(line.raw)
			return line.context.idle != nil && line.context.idle(&l)
		})
	}
	slices.SortStableFunc(next.carried, func(a, b carriedLine) int { return cmp.Compare(a.number, b.number) })
	return next
}

// follow returns the line that holds at the end of data, given the one that held at its start.
func (c *context) follow(line carriedLine, data []byte, firstLine int) carriedLine {
	const longestLine = 16 << 10
	start, end := -1, 0
	if c.signs == nil {
		start, end = c.lastStranger(data)
	}
	for _, sign := range c.signs {
		for from := end; ; {
			at := bytes.Index(data[from:], []byte(sign))
			if at < 0 {
				break
			}
			lineStart := from + text.LineStart(data[from:], at)
			from = text.LineEnd(data, from+at)
			if from-lineStart <= longestLine && c.holds(data[lineStart:from]) {
				start, end = lineStart, from
			}
		}
	}
	if start >= 0 {
		line = carriedLine{c, firstLine + bytes.Count(data[:start], []byte{'\n'}), bytes.Clone(data[start:end])}
	}
	if line.context == nil || c.ends == nil {
		return line
	}
	// Rows of many lines may hold anything, so only what the block ends in counts.
	if c.rows {
		end = max(end, text.LineStart(data, len(data)-1))
	}
	for raw := range bytes.Lines(data[end:]) {
		if l := Peek(raw); c.ends(&l) {
			return carriedLine{}
		}
	}
	return line
}

// isPlainEntry rules out what a CI runner has stamped, since any line of it looks like an entry.
func isPlainEntry(l *logline.Line) bool { return l.Stamped || IsEntry(l) && !l.Time.Known() }

// lastStranger finds the last such line among those that start unlike the line after them.
func (c *context) lastStranger(data []byte) (start, end int) {
	start = -1
	for at, next := 0, text.LineEnd(data, 0); at < len(data); at, next = next, text.LineEnd(data, next) {
		if (at == 0 || openingOf(data[at:next]) != openingOf(data[next:])) && data[at] > ' ' && !bytes.Contains(data[at:next], []byte(": ")) && c.holds(data[at:next]) {
			start, end = at, next
		}
	}
	return start, end
}

func (c *context) holds(raw []byte) bool {
	for part := range bytes.SplitSeq(bytes.TrimRight(raw, "\r\n"), []byte{'\r'}) {
		if l := logline.Parse(0, text.Clean(borrow(part))); !l.Opens && c.is(&l) {
			return true
		}
	}
	return false
}

// lines returns the carried lines: those to read before the block, and those that head its first region.
func (c Carry) lines(firstLine int) (earlier, heading []logline.Line) {
	for i, line := range c.carried {
		switch {
		case line.context.ends != nil:
			heading = split(heading, line.raw, line.number, new(string))
		case i == 0 || line.number != c.carried[i-1].number: // a prompt is a step too
			earlier = split(earlier, line.raw, line.number, new(string))
		}
	}
	if c.document != "" {
		heading = append(heading[:0], logline.Line{Number: firstLine, Text: c.document, Body: c.document})
	}
	return earlier, heading
}

// headed reports whether all of the next block must be read.
func (c Carry) headed() bool {
	return slices.ContainsFunc(c.carried, func(l carriedLine) bool { return l.context.heads })
}

// InRows reports whether the text so far ends in a table whose quoted cells may hold newlines.
func (c Carry) InRows() bool {
	return slices.ContainsFunc(c.carried, func(l carriedLine) bool { return l.context.rows })
}

// Document returns the start of the JSON that is still open, without the items of its lists.
func (c Carry) Document() string { return c.document }
