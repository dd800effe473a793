// Package decode turns a block of text into records, by one table of formats.
package decode

import (
	"slices"
	"strings"

	"triage/ingest/internal/ci"
	"triage/ingest/internal/export"
	"triage/ingest/internal/journal"
	"triage/ingest/internal/kube"
	"triage/ingest/internal/logline"
	"triage/ingest/internal/terraform"
	"triage/ingest/internal/text"
)

// format is all that the framer, the sieve and the decoder know of one kind of output.
type format struct {
	// markers are lower-case literals that stop the sieve at the format's lines.
	markers []string
	// unpack appends the lines that an envelope holds, and returns how many lines the envelope took. It may return
	// those lines themselves if they prove to be none.
	unpack func(out, lines []logline.Line, notice *string) ([]logline.Line, int)
	// starts says how surely a region starts on a line. decode is offered no other line. It must treat all digits alike.
	starts func(*logline.Line) logline.Start
	// decode reads the region that starts lines, and returns how many lines it took.
	decode func(d *decoder, lines []logline.Line) int
	// contexts are the lines that say something about those after them, in later blocks too.
	contexts []context
}

// context is a kind of line of which the last one is read again at the start of each block.
type context struct {
	// signs are parts of which each such line holds one. Without any, it starts unlike the lines below it.
	signs []string
	is    func(*logline.Line) bool
	// ends spots a later line after which it holds no more. It may be nil.
	ends func(*logline.Line) bool
	// heads says that the lines after it only make sense when all are read.
	heads bool
	// idle spots such a line that says nothing outside a CI job, and so only ends the one before it. It may be nil.
	idle func(*logline.Line) bool
	// amidLog says that it is looked for even in a block that starts and ends with entries.
	amidLog bool
	// rows says that a quoted cell of the lines after it may hold newlines.
	rows bool
}

// formats are offered a line in this order. What none takes is a log entry or a plain statement.
var formats []format

// The table refers to the decoder, which refers to the table.
func init() {
	formats = []format{
		{markers: journal.Markers, unpack: journal.UnpackJSON, starts: journal.StartsEntry},
		{markers: []string{"::error ", "::warning "}, unpack: skipOwnAnnotation, starts: when(isOwnAnnotation, logline.StartsRow)},
		{unpack: silent(export.UnpackDocker)},
		{unpack: silent(export.UnpackJSON)},
		{markers: export.YAMLMarkers, unpack: silent(export.UnpackYAML), starts: when(export.OpensYAML, logline.MayStart)},
		{
			markers: export.CSVMarkers, unpack: silent(export.UnpackCSV), starts: when(export.IsCSVHeader, logline.StartsRegion),
			contexts: []context{{is: export.IsCSVHeader, ends: isLogEntry, heads: true, amidLog: true, rows: true}},
		},
		{
			markers: journal.BootMarkers, starts: when(startsBoot, logline.MayStart), decode: (*decoder).boot,
			contexts: []context{{signs: journal.BootSigns, is: startsBoot, amidLog: true}},
		},
		{
			markers: []string{"==== start logs", "==== end logs"}, starts: when(marksLog, logline.StartsRegion), decode: (*decoder).logMark,
			contexts: []context{{signs: kube.LogSigns, is: marksLog}},
		},
		{
			markers: ci.Markers(), unpack: silent(ci.UnpackResult), starts: ci.Starts, decode: func(d *decoder, lines []logline.Line) int { return d.steps.Decode(lines, d.finish) },
			contexts: []context{ciContext(ci.Banner, true), ciContext(ci.JobStep, false), ciContext(ci.NestedStep, false)},
		},
		{
			markers: []string{"kubectl ", " oc logs "}, starts: when(isPrompt, logline.MayStart), decode: (*decoder).prompt,
			contexts: []context{{signs: []string{"$ ", "# ", "% ", "kubectl "}, is: isPrompt, idle: func(l *logline.Line) bool { return !kube.IsCommand(l.Body) }}},
		},
		{starts: when(terraform.StartsRecap, logline.StartsRow), decode: (*decoder).recap},
		{markers: terraform.Markers, starts: terraform.Starts, decode: func(d *decoder, lines []logline.Line) int { return terraform.Decode(lines, d.finish) }},
		{markers: journal.StatusMarkers, starts: journal.StartsStatus, decode: func(d *decoder, lines []logline.Line) int { return journal.Status(lines, d.finish) }},
		{
			markers: kube.Markers, starts: kube.Starts, decode: func(d *decoder, lines []logline.Line) int { return d.kube.Decode(lines, d.finish, d.plain) },
			contexts: []context{{signs: kube.TableSigns, is: kube.IsTableHeader, ends: kube.EndsTable, heads: true, amidLog: true}},
		},
		{markers: []string{"]: started ", `"message":"started `, "systemd: started "}},
		{markers: []string{"usage:", "usage of ", "flags:"}}, // a usage text quotes errors, and so must be seen to start
	}
}

// Markers returns the literals of all formats, and those of error lines.
func Markers() []string {
	markers := logline.AlarmMarkers()
	for _, f := range formats {
		markers = append(markers, f.markers...)
	}
	slices.Sort(markers)
	return slices.Compact(markers)
}

func silent(unpack func(out, lines []logline.Line) ([]logline.Line, int)) func(out, lines []logline.Line, _ *string) ([]logline.Line, int) {
	return func(out, lines []logline.Line, _ *string) ([]logline.Line, int) { return unpack(out, lines) }
}

func when(is func(*logline.Line) bool, grade logline.Start) func(*logline.Line) logline.Start {
	return func(l *logline.Line) logline.Start {
		if is(l) {
			return grade
		}
		return logline.NoStart
	}
}

func ciContext(layer ci.Layer, heads bool) context {
	return context{signs: ci.Signs(layer), is: func(l *logline.Line) bool { return ci.LayerOf(l) == layer }, idle: ci.IsCommon, heads: heads}
}

func startsBoot(l *logline.Line) bool { return journal.BootStartedBy(l) != "" }

func marksLog(l *logline.Line) bool { return text.HasAnyPrefix(l.Body, kube.LogSigns...) }

func isPrompt(l *logline.Line) bool {
	return l.Program == "" && !l.Opens && logline.IsPrompt(l.Trimmed())
}

// isLogEntry reports whether a program's own logger or syslog started an entry on a line.
func isLogEntry(l *logline.Line) bool {
	return (l.Opens || l.Program != "") && !strings.HasPrefix(l.Trimmed(), "│")
}

var ownAnnotation = text.Lazy(`^::(?:error|warning|notice) \S*title=.* \[[a-z0-9-]+\]::`)

// isOwnAnnotation spots a finding of "triage -o github", which only quotes the failure above it.
func isOwnAnnotation(l *logline.Line) bool {
	return strings.HasPrefix(l.Body, "::") && ownAnnotation().MatchString(l.Body)
}

func skipOwnAnnotation(out, lines []logline.Line, _ *string) ([]logline.Line, int) {
	if isOwnAnnotation(&lines[0]) {
		return out, 1
	}
	return out, 0
}

// headsRows reports whether a line is the header of a table.
func headsRows(l *logline.Line) bool {
	return slices.ContainsFunc(formats, func(f format) bool {
		return slices.ContainsFunc(f.contexts, func(c context) bool { return c.ends != nil && c.is(l) })
	})
}
