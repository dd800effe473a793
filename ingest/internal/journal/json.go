package journal

import (
	"bytes"
	"strings"

	"github.com/tidwall/gjson"

	"triage/ingest/internal/logline"
	"triage/ingest/internal/text"
)

// UnpackJSON appends the entry of the json, json-seq or json-sse mode on the first line, and returns 1 if there is one.
func UnpackJSON(out, lines []logline.Line, notice *string) ([]logline.Line, int) {
	body := strings.TrimPrefix(lines[0].Trimmed(), "data: ")
	if !strings.HasPrefix(body, `{"`) || !strings.HasSuffix(body, "}") || text.ContainsAny(body, `"} {"_`, `"}{"_`) {
		return out, 0
	}
	e, ok := parseJSON(body)
	if !ok {
		return out, 0
	}
	if e.withheld {
		*notice = Withheld
	}
	return e.appendTo(out, lines[0].Number), 1
}

func parseJSON(line string) (e Entry, ok bool) {
	if !strings.HasPrefix(line, "{") || !strings.Contains(line, `MESSAGE"`) {
		return e, false
	}
	if e.readStrings(line) {
		return e, e.hasMessage
	}
	gjson.Parse(line).ForEach(func(key, value gjson.Result) bool {
		e.set(key.Str, jsonValue(value))
		e.withheld = e.withheld || key.Str == "MESSAGE" && value.Type == gjson.Null
		return true
	})
	return e, e.hasMessage
}

// readStrings reads the usual entry, a compact object of strings, several times as fast as a JSON parser.
// It reports false for any other.
func (e *Entry) readStrings(line string) bool {
	for rest := line[1:]; strings.HasPrefix(rest, `"`); rest = rest[1:] {
		key, after, _ := strings.Cut(rest[1:], `"`)
		if !strings.HasPrefix(after, `:"`) {
			return false
		}
		end := closingQuote(after[2:])
		if end < 0 {
			return false
		}
		value := after[2 : 2+end]
		if strings.IndexByte(value, '\\') >= 0 {
			value = gjson.Parse(after[1 : 3+end]).Str
		}
		e.set(key, value)
		if rest = after[3+end:]; !strings.HasPrefix(rest, ",") {
			return strings.HasPrefix(rest, "}")
		}
	}
	return false
}

// closingQuote finds the end of a JSON string whose opening quote has been taken, or returns -1.
func closingQuote(s string) int {
	for from := 0; ; from++ {
		next := strings.IndexByte(s[from:], '"')
		if next < 0 {
			return -1
		}
		from += next
		slashes := 0
		for slashes < from && s[from-1-slashes] == '\\' {
			slashes++
		}
		if slashes%2 == 0 {
			return from
		}
	}
}

// PeekJSON finds the message of a json entry without decoding anything, and says whether its priority is grave.
// The message keeps its escapes. It declines an entry in any other form than journalctl's own.
func PeekJSON(line string) (message string, grave, ok bool) {
	rest, found := stringValue(line, `"MESSA`, `GE":"`)
	end := closingQuote(rest)
	if !found || end <= 0 || line[0] != '{' {
		return "", false, false
	}
	priority, _ := stringValue(line, `"PRIORIT`, `Y":"`)
	return rest[:end], priority != "" && priority[0] <= '3', true
}

// stringValue returns what follows a key. A search stops wherever its first byte stands, so the key comes in two
// parts, of which the second starts with a rare letter.
func stringValue(line, head, tail string) (string, bool) {
	for {
		before, rest, found := strings.Cut(line, tail)
		if !found || strings.HasSuffix(before, head) {
			return rest, found
		}
		line = rest
	}
}

// jsonValue reads a string, an array of bytes, or the array of either that a repeated field is.
func jsonValue(value gjson.Result) string {
	if !value.IsArray() {
		return value.String()
	}
	var out []byte
	value.ForEach(func(_, element gjson.Result) bool {
		switch {
		case element.Type == gjson.Number:
			out = append(out, byte(element.Int()))
		case element.IsArray():
			element.ForEach(func(_, b gjson.Result) bool { out = append(out, byte(b.Int())); return true })
			out = append(out, '\n')
		default:
			out = append(append(out, element.Str...), '\n')
		}
		return true
	})
	return string(bytes.TrimSuffix(out, []byte{'\n'}))
}

// PeekWriter finds the name of the program that wrote a json entry, without decoding anything.
func PeekWriter(line string) string {
	// AppendEntry ends a line with the fields of a container or a service.
	if _, writer, found := strings.Cut(line, `"TRIAGE_`); found {
		return writer
	}
	for _, name := range [...][2]string{{`"SYSLOG_IDENTIFIE`, `R":"`}, {`"_COM`, `M":"`}} {
		if rest, found := stringValue(line, name[0], name[1]); found {
			return rest[:max(closingQuote(rest), 0)]
		}
	}
	return ""
}

// Unescape returns what a message from PeekJSON says.
func Unescape(message string) string {
	if strings.IndexByte(message, '\\') < 0 {
		return message
	}
	return text.StripEscapes(gjson.Parse(`"` + message + `"`).Str)
}
