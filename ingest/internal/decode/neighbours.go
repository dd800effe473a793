package decode

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"triage/ingest/internal/logline"
	"triage/ingest/internal/record"
	"triage/ingest/internal/text"
)

// Excerpt is a run of raw lines that outlives their blocks.
type Excerpt struct {
	// first is the number of the first line, and end that of the line after the last.
	first, end int
	data       []byte
}

// Neighbour is a clean line near a record, with its prefixes.
type Neighbour struct {
	Line int
	Text string
}

// Size is the memory that the lines take.
func (e *Excerpt) Size() int { return cap(e.data) }

// End is the number of the line after the last.
func (e *Excerpt) End() int { return e.end }

// Block returns the lines in the form that Extend takes.
func (e *Excerpt) Block() *Block { return &Block{Data: e.data, FirstLine: e.first, EndLine: e.end} }

// Extend adds those of a block's lines from first to last that follow what the excerpt has.
func (e *Excerpt) Extend(b *Block, first, last int) {
	const longest = 4 << 10
	first = max(first, e.end, b.FirstLine)
	if len(e.data) > 0 && first != e.end || first > last {
		return
	}
	rest := b.Data[b.startOf(first):]
	end := 0
	for range last - first + 1 {
		end = text.LineEnd(rest, end)
	}
	if end > 0 && len(e.data) == 0 {
		e.first, e.end = first, first
	}
	e.data = slices.Grow(e.data, min(end+1, (last-first+1)*longest/4))
	for line := range bytes.Lines(rest[:end]) {
		line = bytes.TrimSuffix(line, []byte{'\n'})
		e.data, e.end = append(append(e.data, line[:min(len(line), longest)]...), '\n'), e.end+1
	}
}

// Drop forgets the lines before first, and keeps their room.
func (e *Excerpt) Drop(first int) {
	if first = min(first, e.end); first > e.first {
		e.data, e.first = e.data[:copy(e.data, e.data[e.Block().startOf(first):])], first
	}
}

// startOf finds a line from the nearer end of the block.
func (b *Block) startOf(line int) (start int) {
	if line-b.FirstLine > b.EndLine-line {
		for start, number := range b.backward {
			if number < line {
				return len(b.Data)
			} else if number == line {
				return start
			}
		}
	}
	for range line - b.FirstLine {
		start = text.LineEnd(b.Data, start)
	}
	return start
}

// Neighbours returns the lines that may tell more of a record, the nearest first, and its own before all. Those of
// other programs and other Kubernetes objects are left out.
func (e *Excerpt) Neighbours(r *record.Record, first, last int) (neighbours []Neighbour) {
	lines := unpack(split(nil, bytes.ToValidUTF8(e.data, nil), e.first, new(string)), new(string))
	own := slices.IndexFunc(lines, func(l logline.Line) bool { return l.Number >= first })
	if own < 0 {
		return nil
	}
	sameWriter, sameObject := writerTest(lines, &lines[own], r), objectTest(lines, own, r)
	for i := range lines {
		l := &lines[i]
		if !l.Blank() && (l.Number >= first && l.Number <= last || logline.IsPrompt(l.Trimmed()) && l.Number < first || sameWriter(l) && sameObject(i)) {
			neighbours = append(neighbours, Neighbour{l.Number, singleSpaced(l.Text)})
		}
	}
	distance := func(n Neighbour) int { return max(first-n.Line, n.Line-last, 0) }
	slices.SortStableFunc(neighbours, func(a, b Neighbour) int { return distance(a) - distance(b) })
	return neighbours
}

func singleSpaced(line string) string {
	if text.Indent(line) == 0 && !text.ContainsAny(line, "  ", "\t") {
		return line
	}
	return strings.Join(strings.Fields(line), " ")
}

func writerOf(l *logline.Line) string { return cmp.Or(l.Labelled().Writer.Name, l.Program) }

func speaksOfOthers(l *logline.Line) bool {
	role := record.RoleOf(l.Program)
	return role == record.Supervisor || role == record.Kernel || l.Program == "audit"
}

// writerTest passes the lines of the record's program, and what its supervisor and the kernel say of it.
func writerTest(lines []logline.Line, own *logline.Line, r *record.Record) func(*logline.Line) bool {
	programs := map[string]bool{}
	for i := range lines {
		if l := &lines[i]; writerOf(l) != "" && !speaksOfOthers(l) {
			programs[writerOf(l)] = true
		}
	}
	name, _, _ := strings.Cut(strings.TrimSuffix(cmp.Or(r.Unit, writerOf(own)), ".service"), "@")
	name = strings.ToLower(name)
	return func(l *logline.Line) bool {
		switch writer := strings.ToLower(writerOf(l)); {
		case writer == "" || len(programs) <= 1 && r.Role != record.Kernel:
			return true
		case l.Host != own.Host:
			return false
		case writerOf(l) == writerOf(own) && r.Role != record.Supervisor || l.Unit != "" && l.Unit == r.Unit:
			return true
		case speaksOfOthers(l):
			return name != "" && strings.Contains(strings.ToLower(l.Body), name)
		default:
			return name != "" && (strings.HasPrefix(name, writer) || strings.HasPrefix(writer, name))
		}
	}
}

// objectTest passes the rows that name the record's object, or the lines of its description or document.
func objectTest(lines []logline.Line, own int, r *record.Record) func(at int) bool {
	switch {
	case r.Name == "" || r.Kind == record.Log || r.Kind == record.Text:
		return func(int) bool { return true }
	case strings.Contains(lines[own].Body, r.Name) && text.Indent(lines[own].Body) == 0:
		return func(at int) bool { return strings.Contains(lines[at].Body, r.Name) }
	}
	opens := func(l logline.Line) bool {
		return strings.HasPrefix(l.Body, "Name:") || text.HasAnyPrefix(l.Body, "apiVersion:", "- apiVersion:") || strings.HasPrefix(l.Trimmed(), `"apiVersion":`) && text.Indent(l.Body) <= len("            ")
	}
	from, to := own, own+1
	for from > 0 && !opens(lines[from]) {
		from--
	}
	for to < len(lines) && !opens(lines[to]) {
		to++
	}
	return func(at int) bool { return at >= from && at < to }
}
