package export

import (
	"sort"
	"strings"

	"github.com/tidwall/gjson"

	"triage/ingest/internal/logline"
	"triage/ingest/internal/text"
)

// otherFormats are the first keys of documents that have readers of their own.
var otherFormats = []string{`"apiVersion"`, `"kind"`, `"metadata"`, `"items"`, `"@level"`, `"format_version"`, `"diagnostics"`, `"valid"`}

// UnpackJSON appends the entries of the JSON document that starts lines, and returns how many lines it took.
// A document that holds no entries is appended as it is.
func UnpackJSON(out, lines []logline.Line) ([]logline.Line, int) {
	if !logline.OpensJSON(lines[0].Trimmed()) {
		return out, 0
	}
	taken := logline.JSONLength(lines)
	for i := range lines[:taken] {
		if first := strings.TrimLeft(lines[i].Body, "{[ \t"); text.HasAnyPrefix(first, otherFormats...) {
			return lines[:taken], taken
		} else if first != "" {
			break
		}
	}
	document := logline.JoinJSON(lines[:taken])
	w := walker{out: out, lines: lines[:taken], oneLine: taken == 1 && document[0] == '{'}
	start := 0
	for line := range strings.Lines(document) {
		w.starts, start = append(w.starts, start), start+len(line)
	}
	root := gjson.Parse(document)
	if w.oneLine && text.ContainsAny(document, `} {"`, `}{"`) && gjson.Get(document, "..#").Int() > 1 {
		return append(out, lines[0]), 1 // several values, which a repair will put on lines of their own
	}
	if w.walk(root, logline.Names{}, 0); len(w.out) == len(out) {
		return lines[:taken], taken
	}
	return w.out, taken
}

// walker finds the entries of a document, wherever they are nested.
type walker struct {
	out, lines []logline.Line
	// starts has the offset of each line in the document.
	starts []int
	// oneLine says that the document may be a line of a program's own JSON log.
	oneLine bool
}

// maxDepth is deeper than any export nests its entries, and bounds the work on a hostile document.
const maxDepth = 12

// walk adds the entries in a value, and reports whether it is or holds any.
func (w *walker) walk(value gjson.Result, outer logline.Names, depth int) bool {
	var e entry
	var lists []gjson.Result
	switch {
	case depth > maxDepth:
		return false
	case value.IsObject() || isPairs(value):
		e.gather(value, "", &lists, depth)
	case value.IsArray() && e.readTuple(value):
	case value.IsArray():
		lists = append(lists, value)
	}
	e.names = e.names.Within(outer)
	had := len(w.out)
	if !e.complete() || e.time.rank == 0 {
		for _, list := range lists {
			w.walkList(list, e.names, depth+1)
		}
	}
	if len(w.out) > had || !e.complete() {
		return len(w.out) > had
	}
	if own := e.text() == e.message; own && depth == 0 && w.oneLine && !e.shipped {
		return false // all its fields are the program's own words, and the reader of lines keeps them
	}
	w.add(&e)
	return true
}

// walkList keeps the items without a message too, as their text, once others have shown that this is a log.
func (w *walker) walkList(list gjson.Result, outer logline.Names, depth int) {
	had, found := len(w.out), false
	list.ForEach(func(_, item gjson.Result) bool {
		if w.walk(item, outer, depth) {
			found = true
		} else if item.IsObject() {
			e := entry{names: outer}
			e.gather(item, "", new([]gjson.Result), depth)
			e.line, e.message = choice{value: compact(item), rank: 1, at: item.Index}, choice{}
			w.add(&e)
		}
		return true
	})
	if !found {
		w.out = w.out[:had]
	}
}

func (w *walker) add(e *entry) {
	at := max(sort.SearchInts(w.starts, e.text().at+1)-1, 0)
	w.out = e.appendTo(w.out, &w.lines[at])
}

func compact(value gjson.Result) string { return value.Get("@ugly").Raw }

// gather takes the fields of an object under their dotted names, and sets its lists aside.
func (e *entry) gather(object gjson.Result, prefix string, lists *[]gjson.Result, depth int) {
	object.ForEach(func(key, value gjson.Result) bool {
		name := key.Str
		if object.IsArray() {
			name, value = pair(value)
		}
		switch name = prefix + name; {
		case name == "jsonPayload" || name == "body" && value.IsObject() && !value.Get("stringValue").Exists():
			e.set(name, compact(value), value.Index)
		case depth < maxDepth && (value.IsObject() || isPairs(value)):
			e.gather(value, name+".", lists, depth+1)
		case value.IsArray() && strings.HasPrefix(prefix, "fields."): // Elasticsearch wraps each such value in a list
			e.set(name, value.Get("0").String(), value.Index)
		case value.IsArray():
			*lists = append(*lists, value)
		case strings.HasSuffix(name, "labels") && strings.HasPrefix(value.Str, `{"`):
			e.gather(gjson.Parse(value.Str), name+".", lists, depth+1)
		case value.Type == gjson.String || !strings.EqualFold(name, "line"):
			e.set(name, value.String(), value.Index)
		}
		return true
	})
}

// isPairs spots an object that is written as a list of its fields, as OTLP and CloudWatch Insights do.
func isPairs(value gjson.Result) bool {
	if !value.IsArray() {
		return false
	}
	first := strings.TrimLeft(value.Raw[1:], " \t\n")
	return strings.HasPrefix(first, "{") && text.HasAnyPrefix(strings.TrimLeft(first[1:], " \t\n"), `"key"`, `"field"`)
}

func pair(item gjson.Result) (name string, value gjson.Result) {
	item.ForEach(func(key, member gjson.Result) bool {
		if key.Str == "value" {
			value = member
		} else {
			name = member.Str
		}
		return true
	})
	if value.IsObject() { // OTLP names the type of each value
		value.ForEach(func(_, typed gjson.Result) bool { value = typed; return false })
	}
	return name, value
}

// readTuple reads Loki's ["TIME", "LINE"].
func (e *entry) readTuple(list gjson.Result) bool {
	if !strings.HasPrefix(strings.TrimLeft(list.Raw[1:], " \t\n"), `"1`) {
		return false
	}
	list.ForEach(func(index, value gjson.Result) bool {
		e.set([...]string{"timestamp", "line"}[index.Int()], value.Str, value.Index)
		return index.Int() == 0
	})
	return e.time.rank > 0
}
