package decode

import (
	"bytes"
	"strings"
	"unsafe"

	"triage/ingest/internal/journal"
	"triage/ingest/internal/logline"
	"triage/ingest/internal/paste"
	"triage/ingest/internal/text"
	"triage/internal/shape"
)

// Interest is how much a line holds of what a Skimmer looks for.
type Interest uint8

// The degrees of interest.
const (
	// Routine lines hold nothing of it.
	Routine Interest = iota + 1
	// Partial lines matter only if they prove to be part of a longer record.
	Partial
	Wanted
)

// Skimmer picks the entries of a long log that are worth decoding. It must not keep the text that it is given.
type Skimmer interface {
	// Weigh is given a line, and its shape: the line with all digits alike. forShape says that every line of that
	// shape is of the same interest.
	Weigh(line, shape string) (interest Interest, forShape bool)
	// Recall is offered a wanted entry before it is decoded, and spares that by returning true.
	Recall(*Entry) bool
	// Remember says that every entry of that wording gives the records that were passed on since Recall, but for their
	// line, time and text.
	Remember(*Entry)
}

// form is what is known of all the lines of one shape. Its low bits are their Interest, if they share one.
type form uint8

const (
	interestBits form = 3
	// parsed says that the three after it are known.
	parsed form = 1 << (iota + 1)
	isEntry
	mayContinue
	// standsAlone says that it is an entry on which no format has a claim, and that needs no later line.
	standsAlone
)

// glance is a line that has been looked up by its shape.
type glance struct {
	start, end int
	key        shape.Key
	form       form
	interest   Interest
	// shapes is nil for a line that is not looked up.
	shapes *shape.Marks
	// message is set for an entry of the journal's JSON, where most of a line is something else.
	message string
}

// skimming decodes only the entries and passages of a block in which something was found.
type skimming struct {
	*decoder
	skimmer Skimmer
	data    []byte
	// All before done is decoded.
	done int
	// opening is how the last routine entry that was looked at starts.
	opening [6]byte
	// novel counts the lines since the last one of a known shape.
	novel int
	repeats
	// peeked is the line at peekedAt. Its strings point into data.
	peeked   logline.Line
	peekedAt int
}

func (d *decoder) skim(skimmer Skimmer) {
	s := skimming{decoder: d, skimmer: skimmer, data: withoutEscapes(d.block.Data), peekedAt: -1}
	s.enterContext()
	var line, next glance
	s.glanceAt(&line, 0)
	for number := d.block.FirstLine; line.start < len(s.data); line, number = next, number+1 {
		s.glanceAt(&next, line.end)
		switch {
		case line.interest == Routine && !s.isStranger(&line):
		case s.isAlone(&line, &next) && (line.interest != Wanted || s.readEntry(&line, number)):
			s.done = line.end
		default:
			number += s.readPassage(line.start, number) - 1
			s.glanceAt(&next, s.done)
		}
	}
	s.noteWriters()
}

func (s *skimming) glanceAt(g *glance, start int) {
	if *g = (glance{start: start, end: text.LineEnd(s.data, start)}); start == g.end {
		return
	}
	line, grave := borrow(s.data[start:g.end]), false
	if line[0] == '{' {
		if g.message, grave, _ = journal.PeekJSON(line); g.message != "" {
			line, g.key = g.message, 1
		}
	}
	lineShape := s.shape.Of(line)
	g.key = g.key.And(shape.KeyOf(lineShape))
	// Where no shape recurs, looking each one up costs a fifth of the time, so only a few are until one does.
	const longRun, sampled = 64, 16
	if s.novel++; s.novel < longRun || s.novel%sampled == 0 {
		g.shapes = s.shapes
	}
	if g.form = form(g.shapes.Get(g.key)); g.form != 0 {
		s.novel = 0
	}
	if g.interest = Interest(g.form & interestBits); g.interest == 0 {
		if g.message != "" {
			line = journal.Unescape(line)
			lineShape = s.shape.Of(line)
		}
		var forShape bool
		if g.interest, forShape = s.weigh(line, lineShape); forShape {
			g.form |= form(g.interest)
			g.shapes.Set(g.key, uint8(g.form))
		}
	}
	if grave {
		g.interest = Wanted
	}
}

// weigh also tries a line with single spaces, as patterns see it, since a literal may span the gap between two columns.
func (s *skimming) weigh(line, lineShape string) (interest Interest, forShape bool) {
	interest, forShape = s.skimmer.Weigh(line, lineShape)
	if interest == Wanted && forShape || !hasGap(lineShape) {
		return interest, forShape
	}
	line = singleSpaced(line)
	closed, alsoForShape := s.skimmer.Weigh(line, s.shape.Of(line))
	return max(interest, closed), forShape && alsoForShape
}

// hasGap passes over indentation, and the padding of a number, which most lines of some logs have.
func hasGap(lineShape string) bool {
	for rest := text.Dedent(lineShape); ; {
		at := strings.Index(rest, "  ")
		if at < 0 {
			return strings.IndexByte(text.Dedent(lineShape), '\t') >= 0
		}
		if rest = strings.TrimLeft(rest[at:], " "); rest != "" && rest[0] != shape.Digit {
			return true
		}
	}
}

// formOf parses the first line of a shape that needs it.
func (s *skimming) formOf(g *glance) form {
	if g.form&parsed != 0 {
		return g.form
	}
	l := s.peek(g)
	// An escape at either end of a JSON string may be a tab or a newline.
	if g.form |= parsed; logline.MayContinue(l) || strings.HasPrefix(g.message, `\`) {
		g.form |= mayContinue
	} else if IsEntry(l) {
		g.form |= isEntry
		if markStart(l); l.Start == logline.NoStart && logline.StandsAlone(l) && !strings.HasSuffix(g.message, `\n`) {
			g.form |= standsAlone
		}
	}
	g.shapes.Set(g.key, uint8(g.form))
	return g.form
}

// peek parses a line in place, without cleaning or copying it.
func (s *skimming) peek(g *glance) *logline.Line {
	l := &s.peeked
	if s.peekedAt == g.start {
		return l
	}
	s.peekedAt = g.start
	if g.message != "" {
		*l = logline.Line{Stamped: true, Unpacked: true, Program: "any", Body: g.message}
		l.TakePrefixes()
		return l
	}
	raw := bytes.TrimRight(s.data[g.start:g.end], "\r\n")
	*l = logline.Line{Text: borrow(raw), Body: borrow(raw)}
	if l.TakePrefixes(); !l.Stamped && strings.HasPrefix(l.Body, `{"`) {
		*l = peekInside(raw)
	} else {
		paste.Unquote(l)
	}
	return l
}

// isStranger spots a line that is no part of the log around it. A paste may be wrapped inside the very phrase that
// is looked for. Only a line that starts unlike the one before it is looked at.
func (s *skimming) isStranger(g *glance) bool {
	opening := openingOf(s.data[g.start:g.end])
	if opening == s.opening || s.data[g.start] <= ' ' {
		return false
	}
	if s.formOf(g)&(isEntry|mayContinue) == 0 {
		return true
	}
	s.opening = opening
	return false
}

// isAlone spots the usual entry: one line, between others.
func (s *skimming) isAlone(g, next *glance) bool {
	return (next.start == len(s.data) || s.formOf(next)&isEntry != 0) && s.formOf(g)&standsAlone != 0 && (g.start == s.done || !followsUnfinished(s.data, g.start))
}

// readPassage decodes all of the passage that the line at stop is part of, and returns its lines from that one on.
func (s *skimming) readPassage(stop, number int) int {
	s.noteWriters()
	start := passageStart(s.data, s.done, stop)
	end, irregular := passageEnd(s.data, start, stop)
	// A trace is as its program wrote it, but one line may hold a whole output.
	repair := irregular || end == text.LineEnd(s.data, start) || bytes.Contains(s.data[start:end], []byte(`\n`))
	s.decodeText(nil, s.data[start:end], number-bytes.Count(s.data[start:stop], []byte{'\n'}), repair)
	s.done, s.opening = end, openingOf(s.data[text.LineStart(s.data, end-1):end])
	s.enterContext()
	return bytes.Count(s.data[stop:end], []byte{'\n'})
}

// openingOf gives the first bytes of a line, with all digits alike and all capitals alike.
func openingOf(line []byte) (opening [6]byte) {
	for i, c := range line[:min(len(line), len(opening))] {
		opening[i] = alike[c]
	}
	return opening
}

var alike = func() (table [256]byte) {
	for c := range table {
		switch table[c] = byte(c); {
		case c >= '0' && c <= '9':
			table[c] = '0'
		case c >= 'A' && c <= 'Z':
			table[c] = 'A'
		}
	}
	return table
}()

// withoutEscapes takes colour out of the lines, since it can stand inside a literal.
func withoutEscapes(data []byte) []byte {
	if bytes.IndexByte(data, '\x1b') < 0 {
		return data
	}
	plain := make([]byte, 0, len(data))
	for line := range bytes.Lines(data) {
		content := bytes.TrimSuffix(line, []byte{'\n'})
		plain = append(append(plain, text.StripEscapes(borrow(content))...), line[len(content):]...)
	}
	return plain
}

// borrow gives bytes as a string that must not outlive the block.
func borrow(data []byte) string { return unsafe.String(unsafe.SliceData(data), len(data)) }
