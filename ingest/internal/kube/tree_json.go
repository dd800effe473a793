package kube

import (
	"strings"

	"github.com/tidwall/gjson"

	"triage/ingest/internal/logline"
)

type jsonReader struct {
	grove
	lines      []logline.Line
	lineStarts []int
	at         int
}

func parseJSON(document string, lines []logline.Line) *node {
	reader := jsonReader{lines: lines, lineStarts: make([]int, 0, len(lines)+1)}
	start := 0
	for line := range strings.Lines(document) {
		reader.lineStarts = append(reader.lineStarts, start)
		start += len(line)
	}
	return reader.read("", gjson.Parse(document), 0)
}

func (r *jsonReader) read(key string, value gjson.Result, depth int) *node {
	// Values are read in order, so the search goes on from the last one's line.
	for r.at+1 < len(r.lineStarts) && r.lineStarts[r.at+1] <= value.Index {
		r.at++
	}
	at := r.at
	n := r.newNode(key, "", r.lines[at:at+1])
	if value.Type != gjson.JSON {
		if n.value = value.String(); len(r.lines[at].Text) > len(key)+len(value.Raw)+100 {
			// The document is on one line, so quote this member alone.
			n.quote = quote{{Number: r.lines[at].Number, Text: `"` + key + `":` + value.Raw}}
		}
		return n
	}
	if depth < maxDepth {
		first := len(r.pending)
		value.ForEach(func(name, member gjson.Result) bool {
			if !ignoredKey(name.Str) || member.Type != gjson.JSON {
				child := r.read(name.Str, member, depth+1)
				r.pending = append(r.pending, child)
			}
			return true
		})
		n.children = r.childrenFrom(first)
	}
	return n
}
