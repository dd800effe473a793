package decode

import (
	"strings"

	"triage/ingest/internal/kube"
	"triage/ingest/internal/logline"
	"triage/ingest/internal/paste"
	"triage/ingest/internal/record"
	"triage/ingest/internal/text"
	"triage/internal/shape"
)

// Entry is a log's entry of one line.
type Entry struct {
	// Wording is a hash of all of it but its time stamps, and of what the lines before it say about it.
	Wording uint64
	Line    int
	// Time is unknown unless a prefix gives it.
	Time record.Stamp

	text string
}

// Text is what its records have as theirs.
func (e *Entry) Text() string { return strings.Clone(strings.TrimSpace(text.Clean(e.text))) }

// repeats is what lets a skimmer take an entry for one that it has seen.
type repeats struct {
	context       shape.Key
	current       Entry
	lines, mended []logline.Line
	// writers has the latest such entry of each writer, of which no record may have been made.
	writers []latestEntry
}

type latestEntry struct {
	writer        shape.Key
	start, number int
	time          record.Stamp
}

// enterContext is called whenever the writer, the boot or the step may have become another.
func (s *skimming) enterContext() {
	type context struct {
		logOf container
		boot  string
		step  record.Step
		tofu  bool
	}
	s.context = shape.KeyOfValue(context{s.logOf, s.bootID, s.steps.StepOf(""), s.tofu})
}

func (s *skimming) writerOf(l *logline.Line) (writer shape.Key) {
	if l.Program != "" {
		writer = shape.KeyOf(l.Host).And(shape.KeyOf(l.Program))
	}
	if l.Labels != nil {
		writer = writer.And(shape.KeyOfValue(*l.Labels)).And(shape.KeyOfValue(s.steps.StepOf(l.Labels.Step)))
	}
	return writer
}

// readEntry passes on an entry that stands alone. It declines a line that stands for several.
func (s *skimming) readEntry(g *glance, number int) bool {
	const longestRepeat, longestUnrepaired = 4 << 10, 1000
	l := s.peek(g)
	repeatable, writer := !l.Unpacked && g.end-g.start <= longestRepeat, s.writerOf(l)
	offered := repeatable && g.shapes != nil
	if offered {
		details := shape.Key(l.PID)<<16 | shape.Key(l.Level)<<8 | shape.Key(l.Time.Clock)
		s.current = Entry{uint64(s.context.And(g.key).And(writer).And(details).And(shape.KeyOf(l.Body))), number, l.Time, l.Text}
		if s.skimmer.Recall(&s.current) {
			s.noteWriter(latestEntry{writer, g.start, number, l.Time})
			return true
		}
	}
	s.lines = split(s.lines[:0], s.data[g.start:g.end], number, &s.notice)
	lines := unpack(s.lines, &s.notice)
	if len(lines) == 0 || lines[0].Unpacked {
		s.decodeLines(lines)
		return true
	}
	// An entry is seldom several, and repairs cost more than the rest of its reading.
	if s.mended = append(s.mended[:0], lines[0]); !isLogEntry(&lines[0]) || g.end-g.start > longestUnrepaired || strings.Contains(lines[0].Body, `\n`) {
		s.mended = paste.RepairLine(s.mended[:0], &lines[0])
	}
	switch mended := &s.mended[0]; {
	case len(lines) > 1 || len(s.mended) > 1:
		return false
	case !repeatable || mended.Text != lines[0].Text || mended.Time != l.Time:
		s.decodeLines(s.mended)
	default:
		s.labels, s.unnoted = mended.Labelled(), true
		s.plain(s.mended)
		s.unnoted = false
		if offered {
			s.skimmer.Remember(&s.current)
		}
		s.noteWriter(latestEntry{writer, g.start, number, l.Time})
	}
	return true
}

// noteWriter does the same whether or not the entry was decoded, so that no cache shows in the result.
func (s *skimming) noteWriter(e latestEntry) {
	const mostWaiting = 32
	for i := range s.writers {
		if latest := &s.writers[i]; latest.writer == e.writer {
			if !latest.time.After(e.time) {
				*latest = e
			}
			return
		}
	}
	if len(s.writers) == mostWaiting {
		s.noteWriters()
	}
	s.writers = append(s.writers, e)
}

func (s *skimming) noteWriters() {
	for _, e := range s.writers {
		if s.readAt(s.data, e.start, e.number) {
			kube.Enrich(&s.entry)
			s.place(&s.entry)
		}
	}
	s.writers = s.writers[:0]
}
