package decode

import (
	"bytes"
	"strings"

	"triage/ingest/internal/logline"
	"triage/ingest/internal/text"
)

// A passage is a stretch of a log that is more than one line an entry: a stack trace, or any other output in its
// midst. Whenever the sieve stops in one, all of it is decoded, as a paste is.

// IsEntry reports whether a line has the form of a log's entry, and no format has a claim on it.
func IsEntry(l *logline.Line) bool {
	return l.Start == logline.NoStart && !logline.MayContinue(l) &&
		(l.Stamped || l.Time.Known() || strings.HasPrefix(l.Body, `{"`) || logline.HasLevel(l.Body) || logline.HasTimeOfDay(l.Body))
}

// IsSurelyEntry reports whether such a line is no part of another output behind a tool's prefix.
func IsSurelyEntry(l *logline.Line) bool {
	return IsEntry(l) && (isLogEntry(l) || (l.Stamped || l.Time.Known()) && logline.HasLevel(l.Body) || strings.HasPrefix(l.Body, `{"`) && !l.Unpacked)
}

// quietLines end a passage in text that has no entries to end it.
const quietLines = 24

// isQuiet reports whether a line stands alone, and is no row of a table.
func isQuiet(l *logline.Line) bool {
	return l.Start == logline.NoStart && !logline.MayContinue(l) && !strings.Contains(l.Body, "   ") && !strings.HasPrefix(l.Body, `"`)
}

// peekInside is Peek for the first line that an envelope holds.
func peekInside(raw []byte) logline.Line {
	l := Peek(raw)
	if !text.HasAnyPrefix(l.Body, `{"`, "data: {") || len(raw) > maxMessage {
		return l
	}
	inner := unpack(split(nil, raw, 0, new(string)), new(string))
	markStart(&inner[0])
	return inner[0]
}

// passageStart walks back from the line at start to the entry before its passage, but not past done.
func passageStart(data []byte, done, start int) int {
	irregular, quiet := false, 0
	for at := start; at > done; {
		l := peekInside(data[at:text.LineEnd(data, at)])
		if quiet++; !isQuiet(&l) {
			quiet = 0
		}
		if (IsSurelyEntry(&l) || IsEntry(&l) && !irregular || quiet > quietLines) && !followsUnfinished(data, at) {
			return at
		}
		irregular = irregular || !IsEntry(&l) && !logline.MayContinue(&l)
		at = text.LineStart(data, at-1)
	}
	return done
}

// followsUnfinished reports whether the line before start is the first part of an entry, or introduces the next.
func followsUnfinished(data []byte, start int) bool {
	const reach = 48
	if start == 0 {
		return false
	}
	if logline.IntroducesNext(bytes.TrimRight(data[:start], "\r\n")) {
		return true
	}
	return bytes.Contains(data[start:min(len(data), start+reach)], []byte(" F ")) && Peek(data[text.LineStart(data, start-1):start]).Partial
}

// passageEnd finds where entries resume after stop. irregular says that there is more before that than entries and their traces.
func passageEnd(data []byte, start, stop int) (end int, irregular bool) {
	// Behind a syslog tag, the lines of a region look like entries.
	const afterRegion, afterTaggedRegion = 3, 12
	var group logline.Group
	needed, entries, quiet, inTable := 1, 0, 0, false
	var partial [2]bool // by stream
	for end = start; end < len(data); end = text.LineEnd(data, end) {
		l := new(peekInside(data[end:text.LineEnd(data, end)]))
		stream := 0
		if l.Stderr {
			stream = 1
		}
		unfinished := partial[0] || partial[1]
		partial[stream] = l.Partial
		if end > start && l.Start == logline.NoStart && group.Accept(l) {
			continue
		}
		group = logline.NewGroup(l)
		inTable = inTable || l.Start == logline.StartsRegion && headsRows(l)
		if quiet++; !isQuiet(l) || inTable {
			quiet = 0
		} else if quiet > quietLines && end > stop && !unfinished {
			return end, irregular
		}
		switch {
		case !IsEntry(l) && !logline.MayContinue(l) || l.Start != logline.NoStart:
			irregular, entries, needed = true, 0, max(needed, afterRegion)
			if l.Program != "" {
				needed = afterTaggedRegion
			}
		case irregular && !IsSurelyEntry(l):
			entries = 0
		case end > stop && !unfinished:
			if entries++; entries >= needed {
				return end, irregular
			}
		}
	}
	return end, irregular
}

// LastPassage returns where the lines start that a later one may go on with, but not before from.
func LastPassage(data []byte, from int) int {
	start := len(data)
	for start > from {
		// A traceback ends in a line that looks like an entry.
		if start = passageStart(data, from, text.LineStart(data, start-1)); start > from {
			if l := peekInside(data[text.LineStart(data, start-1):start]); !logline.MayContinue(&l) && !logline.OpensTrace(l.Trimmed()) {
				break
			}
		}
	}
	return start
}
