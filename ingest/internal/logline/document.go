package logline

import (
	"strings"

	"triage/ingest/internal/text"
)

// OpensJSON reports whether a body starts as a JSON object or array does, and not as "[INFO]" or "{1}".
func OpensJSON(body string) bool {
	if body == "" || body[0] != '{' && body[0] != '[' {
		return false
	}
	rest := text.Dedent(body[1:])
	return rest == "" || rest[0] == '"' || body[0] == '[' && (rest[0] == '{' || rest[0] == '[')
}

var jsonLiteral = text.Lazy(`^(?:-?[\d.eE+-]+|true|false|null|\.{3}.*),?$`)

// ContinuesJSON reports whether a body can follow one that ends with the given byte inside a JSON document.
func ContinuesJSON(last byte, body string) bool {
	switch body[0] {
	case '"', '}', ']', ',':
		return true
	case '{', '[':
		return strings.IndexByte("[,:.", last) >= 0
	}
	return jsonLiteral().MatchString(body)
}

// JSONDocument joins the lines of the JSON object or array that starts lines, and returns how many it took.
// A document that was cut off ends before the first line that cannot be its own.
func JSONDocument(lines []Line) (document string, taken int) {
	taken = JSONLength(lines)
	return JoinJSON(lines[:taken]), taken
}

// JSONLength counts the lines of that document.
func JSONLength(lines []Line) (taken int) {
	depth, last := 0, byte('[')
	for ; taken < len(lines) && (taken == 0 || depth > 0); taken++ {
		if body := lines[taken].Trimmed(); body != "" {
			if !ContinuesJSON(last, body) {
				break
			}
			depth, last = depth+Nesting(body), body[len(body)-1]
		}
	}
	return taken
}

// JoinJSON joins lines without their indentation.
func JoinJSON(lines []Line) string {
	size := 0
	for i := range lines {
		size += len(lines[i].Trimmed()) + 1
	}
	var joined strings.Builder
	joined.Grow(size)
	for i := range lines {
		joined.WriteString(lines[i].Trimmed())
		joined.WriteByte('\n')
	}
	return joined.String()
}

// Nesting counts the brackets that a line of JSON leaves open.
func Nesting(line string) (depth int) {
	quoted := false
	for i := 0; i < len(line); i++ {
		if !structural[line[i]] {
			continue
		}
		switch c := line[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{' || c == '[':
			depth++
		default:
			depth--
		}
	}
	return depth
}

var structural = [256]bool{'\\': true, '"': true, '{': true, '[': true, '}': true, ']': true}
