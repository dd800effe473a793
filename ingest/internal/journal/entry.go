// Package journal reads the structured output modes of journalctl, and the output of systemctl.
package journal

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"strconv"
	"strings"

	"triage/ingest/internal/logline"
	"triage/ingest/internal/record"
	"triage/ingest/internal/text"
)

// Entry holds the fields of a journal entry that matter here.
type Entry struct {
	Message string
	// Line is where the message stands, counted from the entry's first line.
	Line int

	hasMessage bool
	// withheld says that journalctl printed null for a message that it found too long.
	withheld                       bool
	time                           record.Stamp
	host, identifier, command      string
	ownUnit, userUnit, subjectUnit string
	priority, from                 string
	pid, claimedPID                string
	boot, container                string
	level, service, namespace, pod string
}

func (e *Entry) set(name, value string) {
	switch name {
	case "MESSAGE":
		e.Message, e.hasMessage = value, true
	case "__REALTIME_TIMESTAMP":
		if micros, err := strconv.ParseInt(value, 10, 64); err == nil {
			e.time = record.Stamp{Clock: record.Zoned, Micros: micros}
		}
	case "_HOSTNAME":
		e.host = value
	case "SYSLOG_IDENTIFIER":
		e.identifier = value
	case "_COMM":
		e.command = value
	case "_SYSTEMD_UNIT":
		e.ownUnit = value
	case "UNIT", "USER_UNIT":
		e.subjectUnit = value
	case "PRIORITY":
		e.priority = value
	case "_TRANSPORT":
		e.from = value
	case "_SYSTEMD_USER_UNIT":
		e.userUnit = value
	case "_PID":
		e.pid = value
	case "SYSLOG_PID":
		e.claimedPID = value
	case "_BOOT_ID":
		e.boot = value
	case "CONTAINER_NAME", containerField:
		e.container = value
	case levelField:
		e.level = value
	case serviceField:
		e.service = value
	case namespaceField:
		e.namespace = value
	case podField:
		e.pod = value
	}
}

// appendTo adds the lines of the entry's message. The entry starts on the given line.
func (e *Entry) appendTo(lines []logline.Line, number int) []logline.Line {
	head := logline.Line{Number: number + e.Line, Stamped: true, Time: e.time, Host: text.Clean(e.host), Level: logline.LevelNamed(e.level)}
	if e.boot != "" {
		head.Labels = &logline.Labels{Boot: text.Clean(e.boot)}
	}
	if e.container != "" || e.pod != "" || e.service != "" {
		// The other fields are those of the runtime, and its priority only tells the streams apart.
		var names logline.Names
		names.Set("namespace", e.namespace)
		names.Set("pod", e.pod)
		names.Set("container", e.container)
		names.Set("service", e.service)
		names.Set("host", e.host)
		names.Label(&head)
		return logline.Lines(lines, head, e.Message)
	}
	head.Program = text.Clean(cmp.Or(e.identifier, e.command))
	head.PID, _ = strconv.Atoi(cmp.Or(e.pid, e.claimedPID))
	// All of a user's units run inside user@UID.service.
	if own := cmp.Or(e.userUnit, e.ownUnit); e.subjectUnit != "" || strings.HasSuffix(own, ".service") {
		head.Unit = text.Clean(cmp.Or(e.subjectUnit, own))
	}
	if e.from == "kernel" {
		head.Program = "kernel"
	}
	if priority, err := strconv.ParseUint(e.priority, 10, 3); err == nil {
		head.Level = max(head.Level, logline.LevelOfPriority(int(priority)))
	}
	return logline.Lines(lines, head, e.Message)
}

// Withheld is the notice for an entry whose message journalctl left out.
const Withheld = "journalctl left out a message of over 4,096 bytes, which was not read: add -a to its flags"

// Markers are lower-case literals of the entries that have many lines, or no message.
var Markers = []string{"__cursor=", "_boot_id=", `"message" : `, `"message":null`, `"message":[`}

// StartsEntry spots the first line of an entry of the export or the verbose mode.
func StartsEntry(l *logline.Line) logline.Start {
	if strings.HasPrefix(l.Text, "__CURSOR=") || l.Stamped && strings.HasPrefix(l.Body, "[s=") {
		return logline.StartsRegion
	}
	return logline.NoStart
}

// UnpackMultiline appends the entry of the export, verbose or json-pretty mode that starts data on the given line,
// and returns its size. The size is zero when data starts with something else.
func UnpackMultiline(out []logline.Line, data []byte, number int, notice *string) (_ []logline.Line, size int) {
	var e Entry
	first := data[:lineEnd(data)]
	switch {
	case bytes.HasPrefix(first, []byte("__CURSOR=")) || bytes.HasPrefix(first, []byte("__REALTIME_TIMESTAMP=")):
		size = e.readExport(data)
	case len(first) > 0 && first[0] == '{' && len(bytes.TrimSpace(first)) == 1:
		size = e.readPretty(data)
	case len(first) > 30 && first[3] == ' ' && bytes.Contains(first[:min(len(first), 48)], []byte(" [s=")):
		size = e.readVerbose(data)
	}
	if size == 0 {
		return out, 0
	}
	if e.withheld {
		*notice = Withheld
	}
	return e.appendTo(out, number), size
}

func lineEnd(data []byte) int {
	if at := bytes.IndexByte(data, '\n'); at >= 0 {
		return at + 1
	}
	return len(data)
}

func (e *Entry) readExport(data []byte) int {
	const lengthSize = 8
	at := 0
	for number := 0; at < len(data); number++ {
		end := at + lineEnd(data[at:])
		line := bytes.TrimRight(data[at:end], "\r\n")
		if at = end; len(line) == 0 {
			break
		}
		name, value, isText := bytes.Cut(line, []byte("="))
		if string(name) == "MESSAGE" {
			e.Line = number
		}
		if !isText && len(data)-at >= lengthSize {
			if length := binary.LittleEndian.Uint64(data[at:]); length <= uint64(len(data)-at-lengthSize) {
				end = at + lengthSize + int(length)
				value = data[at+lengthSize : end]
				number += bytes.Count(data[at:end], []byte("\n")) + 1
				at = min(end+1, len(data))
			}
		}
		e.set(string(name), string(value))
	}
	return at
}

func (e *Entry) readPretty(data []byte) int {
	rest := data[lineEnd(data):]
	second := bytes.TrimSpace(rest[:min(len(rest), 64)])
	if len(second) < 3 || second[0] != '"' || !isFieldName(string(second[1:3])) {
		return 0
	}
	const longestEntry = 1 << 20
	end := bytes.Index(data[:min(len(data), longestEntry)], []byte("\n}"))
	if end < 0 {
		return 0
	}
	end += 1 + lineEnd(data[end+1:])
	parsed, ok := parseJSON(string(data[:end]))
	if !ok {
		return 0
	}
	*e = parsed
	before, _, _ := bytes.Cut(data, []byte(`"MESSAGE"`))
	e.Line = bytes.Count(before, []byte("\n"))
	return end
}

func (e *Entry) readVerbose(data []byte) int {
	at := lineEnd(data)
	e.time = logline.Parse(0, text.Clean(string(data[:at]))).Time
	inMessage := false
	for number := 1; at < len(data); number++ {
		end := at + lineEnd(data[at:])
		line := strings.TrimRight(text.StripEscapes(string(data[at:end])), "\r\n")
		name, value, found := strings.Cut(text.Dedent(line), "=")
		switch {
		case found && isFieldName(name) && text.Indent(line) <= len("    "):
			e.set(name, value)
			if inMessage = name == "MESSAGE"; inMessage {
				e.Line = number
			}
		case text.Indent(line) == 0:
			return at
		case inMessage:
			e.Message += "\n" + line[min(text.Indent(line), len("    MESSAGE=")):]
		}
		at = end
	}
	return at
}

func isFieldName(s string) bool {
	return s != "" && strings.Trim(s, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") == ""
}
