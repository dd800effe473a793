package frame

import (
	"bytes"
	"strings"

	"triage/ingest/internal/decode"
	"triage/ingest/internal/logline"
	"triage/ingest/internal/text"
)

// betweenItems cuts a JSON document that is still open at the end of data, between two items of its outermost long
// list. opening is the start of the document that is open before data, and document that of the one open at the cut:
// its brackets and the short members before them, which name the stream or the kind of the items.
func betweenItems(data []byte, opening string) (end int, document string) {
	s := jsonScanner{last: '[', from: len(opening)}
	s.scan([]byte(opening), 0)
	// A cut in the first part would leave the next block too little room.
	s.from = len(data) / 4
	for at := 0; at < len(data); {
		lineEnd := text.LineEnd(data, at)
		if len(s.open) == 0 && bytes.IndexByte(data[at:lineEnd], '{') < 0 && !bytes.HasSuffix(bytes.TrimSpace(data[at:lineEnd]), []byte{'['}) {
			at = lineEnd
			continue
		}
		body := at + prefixWidth(data[at:lineEnd], at == 0 && opening != "")
		line := bytes.TrimSpace(data[body:lineEnd])
		if head := string(line[:min(len(line), 32)]); head != "" {
			if len(s.open) > 0 && lineEnd < len(data) && !logline.ContinuesJSON(s.last, head) {
				s.close()
			}
			if len(s.open) > 0 || logline.OpensJSON(head) {
				s.scan(data[:lineEnd], body)
			}
		}
		at = lineEnd
	}
	if len(s.open) == 0 {
		return 0, ""
	}
	return s.cut, s.cutDocument
}

// withinList cuts after the last item of an indented list that goes on through all of data, which needs no look at
// the items. It returns 0 for anything else.
func withinList(data []byte, opening string) (end int) {
	at := text.LineEnd(data, 0)
	margin, opens := bytes.CutSuffix(bytes.TrimRight(data[at:text.LineEnd(data, at)], "\r\n"), []byte{'{'})
	if opening == "" || !opens || len(margin) == 0 || len(bytes.TrimSpace(data[:at+len(margin)])) > 0 {
		return 0
	}
	for next := text.LineEnd(data, at); next < len(data); at, next = next, text.LineEnd(data, next) {
		if !bytes.HasPrefix(data[at:], margin) {
			return 0
		}
		if rest := data[at+len(margin) : next]; rest[0] == '}' && string(bytes.TrimRight(rest, "\r\n")) == "}," {
			end = at + len(margin) + len("},")
		}
	}
	if end < len(data)/4 {
		return 0
	}
	return end
}

// prefixWidth measures what a tool put before a line of JSON.
func prefixWidth(raw []byte, midLine bool) int {
	line := bytes.TrimLeft(raw, " \t")
	if midLine || len(line) == 0 || bytes.IndexByte([]byte(`"{}]`), line[0]) >= 0 {
		return 0
	}
	if bytes.HasPrefix(raw, []byte("\ufeff")) {
		return len("\ufeff") + prefixWidth(raw[len("\ufeff"):], false)
	}
	l := decode.Peek(raw)
	if l.Blank() {
		return len(raw)
	}
	return max(bytes.Index(raw, []byte(l.Body)), 0)
}

// jsonScanner follows the brackets of a document.
type jsonScanner struct {
	open []container
	// last is the last byte that is no white space.
	last byte
	// from is the earliest cut, and cut the best one so far.
	from, cut, cutDepth int
	cutDocument         string
}

// container is an object or an array that is open.
type container struct {
	// kept is its bracket and its short members. member is the one that is being read, up to a bound.
	kept, member []byte
}

const longestKept = 4 << 10

func (s *jsonScanner) close() { s.open, s.cut, s.cutDocument, s.last = s.open[:0], 0, "", '[' }

// scan reads one line, from a position to the end of data.
func (s *jsonScanner) scan(data []byte, from int) {
	for at := from; at < len(data); at++ {
		switch c := data[at]; c {
		case ' ', '\t', '\r', '\n':
			continue
		case '{', '[':
			s.open = append(s.open, container{kept: []byte{c}})
			if len(s.open) > deepest {
				s.close()
				return
			}
		case '}', ']':
			if s.leave(c); len(s.open) == 0 {
				return
			}
		case ',':
			s.separate(data, at)
		case '"':
			end := stringEnd(data, at)
			s.add(data[at:end])
			at = end - 1
		default:
			s.add(data[at : at+1])
		}
		s.last = data[at]
	}
}

// deepest is far deeper than any list of entries or objects lies.
const deepest = 200

func (s *jsonScanner) add(part []byte) {
	if len(s.open) == 0 {
		return
	}
	if top := &s.open[len(s.open)-1]; len(top.member) <= longestKept {
		top.member = append(top.member, part[:min(len(part), longestKept+1)]...)
	}
}

func (s *jsonScanner) leave(bracket byte) {
	if len(s.open) <= 1 {
		s.close()
		return
	}
	inner := s.open[len(s.open)-1]
	s.open = s.open[:len(s.open)-1]
	if len(inner.member) > longestKept {
		inner.kept, inner.member = bytes.TrimSuffix(inner.kept, []byte{','}), nil
	}
	s.add(inner.kept)
	s.add(inner.member)
	s.add([]byte{bracket})
}

// separate ends a member. After an item of a list, it notes a place to cut.
func (s *jsonScanner) separate(data []byte, at int) {
	if len(s.open) == 0 {
		return
	}
	top := &s.open[len(s.open)-1]
	if len(top.kept)+len(top.member) <= longestKept {
		top.kept = append(append(top.kept, top.member...), ',')
	}
	top.member = top.member[:0]
	if top.kept[0] != '[' || s.last != '}' && s.last != ']' || at < s.from || s.cut > 0 && len(s.open) > s.cutDepth {
		return
	}
	s.cut, s.cutDepth = at+1, len(s.open)
	if rest := string(data[s.cut:min(len(data), s.cut+3)]); rest == "\n" || rest == "\r\n" {
		s.cut = len(data)
	}
	var document strings.Builder
	for _, c := range s.open {
		if c.kept[0] == '[' {
			document.WriteByte('[')
		} else {
			document.Write(c.kept)
			document.Write(c.member)
		}
	}
	s.cutDocument = document.String()
}

// stringEnd returns the position after the string that starts at a quote, or the end of data.
func stringEnd(data []byte, quote int) int {
	for at := quote + 1; at < len(data); at++ {
		switch data[at] {
		case '\\':
			at++
		case '"':
			return at + 1
		}
	}
	return len(data)
}
