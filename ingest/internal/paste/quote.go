package paste

import (
	"strings"

	"triage/ingest/internal/logline"
	"triage/ingest/internal/text"
	"triage/internal/shape"
)

var (
	quoteMarks = text.Lazy(`^ {0,3}(?:> ?)+`)

	// beforeEntry is what else may stand before a line that proves to be a log entry.
	beforeEntry = text.Lazy(`^\s*(?:[-*•+|] +|[\w-]*[./][\w./-]*:(?:\d+[:-])?|(?:messages|syslog):(?:\d+[:-])?|\d+[-:\t] *|\[[\w ./:-]+\] +|[<(]\d[>)]|\w+ +:\w+ *: )`)

	// lostStamp is the tail of a time stamp whose first characters were not copied.
	lostStamp = text.Lazy(`^(?:[a-z]{1,2} )? ?(?:\d{1,4} )?(?:\d{0,2}:){1,2}\d\d(?:\.\d+)? +(?:\d+ \S+\.go:\d+\] )?`)
)

// Unquote takes off what a mail, a search or a careless copy left before a program's own line.
func Unquote(l *logline.Line) {
	const mostLayers = 4
	for i := 0; i < mostLayers && !l.Opens && unquoteOnce(l); i++ {
		l.TakePrefixes()
	}
}

func unquoteOnce(l *logline.Line) bool {
	const longestPrefix = 160
	if l.Blank() || l.Program != "" && !strings.Contains(l.Body, "│") {
		return false
	}
	// klog ends a value of many lines with " >".
	if body := l.Trimmed(); strings.HasPrefix(body, ">") && (!strings.HasPrefix(l.Body, " >") || body != ">" && !strings.Contains(body, `="`)) {
		if marks := quoteMarks().FindString(l.Body); marks != "" {
			l.Strip(len(marks))
			return true
		}
	}
	// Whatever stands before the edge of a box is a prefix.
	if head := l.Body[:min(len(l.Body), longestPrefix)]; strings.IndexByte(head, "│"[0]) >= 0 {
		if at := strings.IndexAny(head, "│╷╵"); at > text.Indent(l.Body) {
			l.Body = l.Body[at:]
			return false
		}
	}
	if l.Stamped || !strings.ContainsAny(l.Body[:min(len(l.Body), longestPrefix)], ":[") || !mayHideEntry(l.Body) {
		return false
	}
	if prefix := beforeEntry().FindString(l.Body); prefix != "" && startsEntry(l.Body[len(prefix):]) && !logline.HasLevel(prefix) {
		l.Body = l.Body[len(prefix):]
		return true
	}
	if prefix := lostStamp().FindString(l.Body); prefix != "" {
		l.Body, l.Stamped = l.Body[len(prefix):], true
		return true
	}
	return false
}

var mayHideEntry = shape.Test("hidden entry", func(body string) bool {
	prefix := beforeEntry().FindString(body)
	return prefix != "" && startsEntry(body[len(prefix):]) || lostStamp().MatchString(body)
})

// startsEntry tells a log entry from a date that is the value of a key or opens the item of a list.
func startsEntry(s string) bool {
	l := logline.Parse(0, s)
	return l.Stamped && !l.Blank() && (l.Opens || l.Program != "" || !strings.HasPrefix(l.Body, "("))
}
