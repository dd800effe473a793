package export

import (
	"bufio"
	"encoding/csv"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"triage/ingest/internal/logline"
	"triage/ingest/internal/text"
	"triage/internal/shape"
)

const (
	delimiters  = ",;\t|"
	longestName = 80
)

// CSVMarkers find the usual headers where a table's rows pass for a log, as they do when each starts with its time.
var CSVMarkers = []string{",message", "message,", "\tmessage", "message\t", "@message", `,"content"`, "_raw,", ",line,"}

// header is the first row of a table of entries.
type header struct {
	names     []string
	delimiter rune
}

// IsCSVHeader reports whether a line names the columns of a log: a message, and a time or a writer.
func IsCSVHeader(l *logline.Line) bool {
	return !l.Stamped && !l.Unpacked && !strings.HasPrefix(l.Body, "  ") && namesColumns(l.Body)
}

var namesColumns = shape.Test("CSV header", func(body string) bool {
	_, ok := readHeader(body)
	return ok
})

func readHeader(body string) (header, bool) {
	if !strings.ContainsAny(body, delimiters) || text.ContainsAny(body, ": ", `":`, "=", "  ") {
		return header{}, false
	}
	if first := strings.TrimLeft(body, `" `); first == "" || first[0] >= '0' && first[0] <= '9' {
		return header{}, false // a row, most likely
	}
	for _, delimiter := range delimiters {
		if first, _, found := strings.Cut(body, string(delimiter)); !found || len(first) > longestName || strings.Count(first, " ") > 2 {
			continue
		}
		h := header{delimiter: delimiter}
		h.names = h.cells(bufio.NewReaderSize(nil, 16), body)
		var e entry
		for _, name := range h.names {
			e.set(strings.TrimSpace(name), "2025-03-14T09:30:00Z", 0)
		}
		// kubectl's table of events has such columns too.
		if e.complete() && !slices.Contains(h.names, "REASON") && !slices.Contains(h.names, "Reason") {
			return h, true
		}
	}
	return header{}, false
}

func (h header) cells(buffer *bufio.Reader, row string) []string {
	buffer.Reset(strings.NewReader(row))
	reader := csv.NewReader(buffer)
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = h.delimiter, true, h.delimiter != '\t'
	cells, _ := reader.Read() // with lazy quotes, only an empty row fails
	return cells
}

// UnpackCSV appends the entries of the table that starts lines, and returns how many lines it took.
// A line in it that is no row is appended as it is.
func UnpackCSV(out, lines []logline.Line) ([]logline.Line, int) {
	const mostStrangers = 3
	if !IsCSVHeader(&lines[0]) {
		return out, 0
	}
	h, _ := readHeader(lines[0].Body)
	buffer := bufio.NewReader(nil)
	at := 1
	for strangers := 0; at < len(lines) && strangers < mostStrangers && !IsCSVHeader(&lines[at]); {
		row, taken := h.row(lines[at:])
		if e, ok := h.entry(h.cells(buffer, row)); ok {
			if e.text().rank > 0 {
				out = e.appendTo(out, &logline.Line{Number: lines[at].Number, Labels: lines[0].Labels})
			}
			at, strangers = at+taken, 0
			continue
		}
		if strings.Trim(lines[at].Text, delimiters+` "`) != "" {
			strangers++
		}
		out, at = append(out, lines[at]), at+1
	}
	return out, at
}

// row joins the lines of one row, whose quoted cells may hold newlines.
func (h header) row(lines []logline.Line) (row string, taken int) {
	const mostLines = 2000
	var joined strings.Builder
	quotes := 0
	for taken < min(len(lines), mostLines) {
		part := lines[taken].Text
		joined.WriteString(part + "\n")
		if taken, quotes = taken+1, quotes+strings.Count(part, `"`); quotes%2 == 0 {
			return joined.String(), taken
		}
		if taken == 1 && part[0] != '"' && !strings.Contains(part, string(h.delimiter)+`"`) {
			break // a quote inside a cell that is not quoted
		}
	}
	first, _, _ := strings.Cut(joined.String(), "\n")
	return first, 1
}

func (h header) entry(cells []string) (e entry, ok bool) {
	// Spreadsheets and editors drop empty cells at the end, and add some.
	for len(cells) > len(h.names) && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) > len(h.names) || len(cells) < 2 {
		return e, false
	}
	for i, cell := range cells {
		if name := strings.TrimSpace(h.names[i]); strings.EqualFold(name, "labels") && strings.HasPrefix(cell, `{"`) {
			e.gather(gjson.Parse(cell), "labels.", new([]gjson.Result), 0)
		} else {
			e.set(name, cell, 0)
		}
	}
	return e, len(cells) == len(h.names) && (e.text().rank > 0 || e.time.rank > 0) || e.complete()
}
