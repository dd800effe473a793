package logline

import (
	"slices"
	"strings"

	"triage/ingest/internal/record"
	"triage/ingest/internal/text"
)

// Join puts lines back together. When the paste's margin leaves doubt whether a break fell inside a word,
// other is the second reading.
func Join(lines []Line, part func(*Line) string) (joined, other string) {
	if len(lines) == 1 {
		return part(&lines[0]), ""
	}
	size, doubt := 0, false
	for i := range lines {
		size += len(part(&lines[i])) + 1
		doubt = doubt || i > 0 && breaksWord(&lines[i-1], part(&lines[i]))
	}
	switch {
	case !doubt:
		return join(lines, part, size, " "), ""
	case lines[0].Hard:
		return join(lines, part, size, ""), join(lines, part, size, " ")
	}
	return join(lines, part, size, " "), join(lines, part, size, "")
}

func breaksWord(previous *Line, piece string) bool {
	return !previous.Partial && previous.Full && text.Indent(piece) == 0
}

// join puts inWord where a break may have fallen inside a word.
func join(lines []Line, part func(*Line) string, size int, inWord string) string {
	var joined strings.Builder
	joined.Grow(size)
	for i := range lines {
		piece := part(&lines[i])
		if i > 0 {
			switch previous := &lines[i-1]; {
			case previous.Partial:
			case breaksWord(previous, piece):
				joined.WriteString(inWord)
			case previous.Wrapped && !isFrame(lines[i].Trimmed()) && !strings.HasPrefix(previous.Trimmed(), `File "`): // a trace's lines can be as long as each other
				joined.WriteByte(' ')
			default:
				joined.WriteByte('\n')
			}
		}
		joined.WriteString(piece)
	}
	return joined.String()
}

// Quote fills in a record's place and evidence from its lines.
func Quote(r *record.Record, lines []Line) {
	r.Line, r.EndLine = lines[0].Number, lines[len(lines)-1].Number
	r.Text, _ = Join(lines, func(l *Line) string { return l.Text })
	r.Text = strings.TrimSpace(r.Text)
	for i := range lines {
		r.Cut = r.Cut || lines[i].Cut
	}
}

// Say sets a record's message to prefix plus the joined bodies of lines, of which the first is replaced by first.
func Say(r *record.Record, prefix, first string, lines []Line) {
	joined, other := Join(lines, func(l *Line) string {
		if l == &lines[0] {
			return first
		}
		return l.Body
	})
	r.Message = text.Message(prefix + joined)
	if other != "" {
		r.Rejoined = text.Message(prefix + other)
	}
}

// Divide gives a finished record its other reading, in which no doubtful line break is joined.
func Divide(r *record.Record, prefix, first string, lines []Line) {
	doubtful, apart := opensJSON(&lines[0]), !opensJSON(&lines[0])
	for i := 1; i < len(lines); i++ {
		if previous := &lines[i-1]; previous.Wrapped || lines[i].Part || !MayContinue(&lines[i]) && (!lines[i].Stamped || i == 1 && !previous.Partial) {
			doubtful, apart = true, apart && previous.Doubtful
		}
	}
	if !doubtful {
		return
	}
	loose := loosened(lines)
	group, end := NewGroup(&loose[0]), 1
	for group.strict = true; end < len(loose) && group.Accept(&loose[end]); {
		end++
	}
	if end < len(lines) {
		DivideAt(r, prefix, first, lines, end)
		r.Apart = apart
	}
}

// loosened returns a copy of lines that only their own form can join.
func loosened(lines []Line) []Line {
	loose := slices.Clone(lines)
	for i := range loose {
		l := &loose[i]
		if l.Wrapped, l.Full, l.Part = false, false, false; opensJSON(&lines[0]) {
			l.Body = l.Trimmed()
		}
	}
	return loose
}

func opensJSON(l *Line) bool { return l.Trimmed() == "{" || l.Trimmed() == "[" }

// DivideAt gives a finished record the reading in which only the lines before end are its own.
func DivideAt(r *record.Record, prefix, first string, lines []Line, end int) {
	opening := *r
	opening.Rejoined = ""
	Quote(&opening, lines[:end])
	Say(&opening, prefix, first, lines[:end])
	r.Pieces = []record.Record{opening}
	for rest := loosened(lines)[end:]; len(rest) > 0; {
		var piece record.Record
		if rest = rest[entry(rest, &piece, false):]; piece.Message != "" {
			r.Pieces = append(r.Pieces, piece)
		}
	}
}
