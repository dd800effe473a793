// Package logline takes the prefixes off lines, and turns lines of logs and plain text into records.
package logline

import (
	"cmp"
	"strings"

	"triage/ingest/internal/record"
	"triage/ingest/internal/text"
)

// Line is one clean line of input, split into its prefixes and the rest.
type Line struct {
	Number int
	// Text is the whole line, and Body what follows its prefixes, with indentation kept.
	Text, Body string

	Time                record.Stamp
	Host, Program, Unit string
	PID                 int
	// Labels is what a log multiplexer or an export says about the line's writer. It is nil when none does.
	Labels *Labels
	Level  record.Level
	// Start says how surely a format starts here.
	Start Start
	// Directive is the word of a CI runner's "##[word]".
	Directive Directive
	// Stamped says that the line has a log's prefix.
	Stamped bool
	// Opens says that the program's own logger started an entry here.
	Opens bool
	// Unpacked says that the line came out of a field, and so was never reflowed.
	Unpacked bool
	// Part says that the line belongs to the same entry as the one before it.
	Part bool
	// Partial says that the container runtime split the line, and the next one of its stream goes on with it.
	Partial, Stderr bool
	// Full says that the line reaches the right margin of a paste, and Hard that the paste is wrapped inside words.
	Full, Hard bool
	// Wrapped says that the first word of the next line would not have fitted on this one. Doubtful says that
	// little else shows a margin there.
	Wrapped, Doubtful bool
	Cut               bool
}

// Labels tell the lines of several writers apart.
type Labels struct {
	// Writer is a pod, a container, an app, a host, a log stream or a Terraform resource.
	Writer          record.Subject
	Container, Node string
	TerragruntUnit  string
	// Step is the name of a CI step, or the number of a build's.
	Step string
	Boot string
}

// Start says how surely a line starts a record of some format.
type Start uint8

// The grades, in rising order.
const (
	NoStart Start = iota
	// MayStart lines are worth a format's look.
	MayStart
	// StartsRow lines are never the rest of the line before, but may be part of a larger region.
	StartsRow
	// StartsRegion lines end whatever came before.
	StartsRegion
)

// Labelled returns the line's labels, which are all empty when it has none.
func (l *Line) Labelled() Labels {
	if l.Labels == nil {
		return Labels{}
	}
	return *l.Labels
}

// Blank reports whether the line has no body.
func (l *Line) Blank() bool { return l.Body == "" }

// Trimmed returns the body without its indentation.
func (l *Line) Trimmed() string { return text.Dedent(l.Body) }

// Parse splits a clean line.
func Parse(number int, clean string) Line {
	l := Line{Number: number, Text: clean, Body: clean}
	l.TakePrefixes()
	return l
}

// Lines appends the lines of a message whose prefixes came as fields, which head holds.
func Lines(lines []Line, head Line, message string) []Line {
	head.Unpacked = true
	for part := range strings.SplitSeq(strings.TrimRight(message, "\r\n"), "\n") {
		l := head
		l.Text = text.Clean(part)
		l.Body = l.Text
		l.TakePrefixes()
		lines = append(lines, l)
		head.Part = true
	}
	return lines
}

// TakePrefixes moves what starts the body into fields: the program's own prefixes, and those of the tools around it.
func (l *Line) TakePrefixes() {
	const mostLayers = 4
	for range mostLayers {
		if !l.takeRunnerStamp() {
			if l.takeStamps(); l.Opens || l.Program != "" || l.Blank() || text.Indent(l.Body) > 0 || !l.unwrap() {
				return
			}
		}
	}
}

// takeStamps reads time stamps, a syslog header and a klog header.
func (l *Line) takeStamps() {
	const mostPrefixes = 4
	for range mostPrefixes {
		body := l.Body
		if !l.Stamped || l.Program == "" && isIndentedSyslog(body) {
			body = text.Dedent(body)
		}
		if !mayBeStamped(body) {
			return
		}
		if strings.HasPrefix(body, "<") && l.takePriority(body) {
			continue
		}
		if l.takeKlog(body) || l.takeLogfmtTime(body) {
			return
		}
		stamp, form, rest := leadingStamp(body)
		if form == noStamp {
			if l.Program != "" || !l.takeTag(body, noStamp) {
				return
			}
			continue
		}
		l.Opens = l.Stamped && form != kernelForm && (form != syslogForm || l.Program != "")
		l.Stamped, l.Body = true, rest
		if !l.Time.Known() {
			l.Time = stamp
		}
		if !l.takeCRI(rest) && l.Program == "" && !l.takeTag(rest, form) && form == kernelForm {
			l.Program = "kernel"
		}
	}
}

// mayBeStamped spares most lines that have no prefix the tests for each.
func mayBeStamped(s string) bool {
	if s != "" && (isDigit(s[0]) || s[0] == '[' || s[0] == '<') || len(s) > 4 && isDigit(s[4]) {
		return true
	}
	// A time of day has a digit before a colon, and a tag that stands alone a process or the kernel's name.
	for s = s[:min(len(s), longestTag+1)]; ; {
		before, after, found := strings.Cut(s, ":")
		if !found {
			return false
		}
		if n := len(before); n > 0 && (isDigit(before[n-1]) || before[n-1] == ']' || before[n-1] == 'l' && strings.HasSuffix(before, "kernel")) {
			return true
		}
		s = after
	}
}

func isIndentedSyslog(s string) bool {
	if text.Indent(s) == 0 {
		return false
	}
	_, _, ok := syslogStamp(text.Dedent(s))
	return ok
}

func (l *Line) takeCRI(s string) bool {
	if len(s) < 8 || s[6] != ' ' || s[7] != 'F' && s[7] != 'P' || !text.HasAnyPrefix(s, "stdout", "stderr") {
		return false
	}
	l.Partial, l.Stderr, l.Body = s[7] == 'P', s[3] == 'e', strings.TrimPrefix(s[8:], " ")
	return true
}

// takeKlog reads "E0314 09:30:01.250000    1234 run.go:74] ".
func (l *Line) takeKlog(s string) bool {
	month, day := digits(s, 1, 2), digits(s, 3, 2)
	if month < 1 || month > 12 || day < 1 || day > 31 || len(s) < 14 || s[5] != ' ' {
		return false
	}
	level := strings.IndexByte("IWEF", s[0])
	micros, rest, ok := timeOfDay(s[6:])
	if level < 0 || !ok {
		return false
	}
	const longestHeader = 120
	if end := strings.IndexByte(rest[:min(len(rest), longestHeader)], ']'); end >= 0 {
		rest = rest[end+1:]
	}
	l.Stamped, l.Opens, l.Level, l.Body = true, true, record.Info+record.Level(level), text.Dedent(rest)
	if !l.Time.Known() {
		l.Time = record.Stamp{Clock: record.Yearless, Micros: midnight(record.YearlessYear, month, day) + micros}
	}
	return true
}

func (l *Line) takeLogfmtTime(s string) bool {
	if !text.HasAnyPrefix(s, "time=", "ts=", "t=") {
		return false
	}
	stamp, rest, ok := isoStamp(strings.TrimPrefix(s[strings.IndexByte(s, '=')+1:], `"`))
	if !ok {
		return false
	}
	l.Stamped, l.Opens, l.Body = true, true, text.Dedent(strings.TrimPrefix(rest, `"`))
	if !l.Time.Known() {
		l.Time = stamp
	}
	return true
}

const longestTag = 200

// Sets of bytes, since strings.ContainsAny makes its own for each line.
var (
	notInHost    = [256]bool{'[': true, '"': true, '=': true, '/': true, ',': true}
	notInProgram = [256]bool{'"': true, '=': true}
	notInMonth   = [256]bool{'"': true, '{': true, ',': true}
)

func holdsOneOf(s string, set *[256]bool) bool {
	for i := range len(s) {
		if set[s[i]] {
			return true
		}
	}
	return false
}

// takeTag reads "host program[pid]: ". The less the stamp before it promises, the more of the tag must be there.
func (l *Line) takeTag(s string, form stampForm) bool {
	host := ""
	if len(s) > 5 && s[5] == ' ' && isDigit(s[4]) && isDigit(s[1]) && s[0] < 'a' || strings.HasPrefix(s, `time="`) {
		return false // a klog header or logfmt, which are by far the most common case
	}
	tag, rest, _ := strings.Cut(s, " ")
	if !strings.HasSuffix(tag, ":") {
		host = tag
		tag, rest, _ = strings.Cut(rest, " ")
	}
	if !strings.HasSuffix(tag, ":") || len(s)-len(rest) > longestTag || holdsOneOf(host, &notInHost) {
		return false
	}
	program, pid, hasPID := strings.Cut(tag[:len(tag)-1], "[")
	hasPID = hasPID && len(pid) > 1 && pid[len(pid)-1] == ']' && (isDigit(pid[0]) || pid[0] == 'x' || pid[0] == 'X')
	certain := hasPID || program == "kernel"
	switch {
	case program == "" || holdsOneOf(program, &notInProgram) || LevelNamed(host) != record.NoLevel:
		return false
	case form == kernelForm && host == "":
		// dmesg names the process that a kernel message is about in the same way.
		certain = certain && text.HasAnyPrefix(program, "kernel", "systemd", "cloud-init", "ignition", "dracut")
	case form == syslogForm:
		certain = certain || LevelNamed(program) == record.NoLevel
	case form == noStamp:
		resource := strings.Contains(program, "_") && strings.Contains(program, ".")          // aws_subnet.main[2]
		numbered := host == "" && strings.HasSuffix(program, "make") || program == "SQLSTATE" // a depth and a code
		certain = certain && !resource && !numbered && !strings.HasPrefix(rest, "segfault") && LevelNamed(program) == record.NoLevel
	}
	if !certain {
		return false
	}
	l.Stamped, l.Host, l.Body = true, cmp.Or(host, l.Host), rest
	if hasPID {
		l.PID = max(digits(pid, 0, min(len(pid)-1, 9)), 0)
	}
	l.Program = strings.Trim(program[strings.LastIndexByte(program, '/')+1:], "()")
	if strings.HasSuffix(l.Program, ".service") {
		l.Unit, l.Program = l.Program, strings.TrimSuffix(l.Program, ".service")
	} else if l.Program == "init.scope" {
		l.Program = "systemd"
	}
	return true
}
