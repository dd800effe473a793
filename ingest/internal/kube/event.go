package kube

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"triage/ingest/internal/logline"
	"triage/ingest/internal/record"
	"triage/ingest/internal/text"
)

const (
	agePattern     = `(?:(?:\d+(?:\.\d+)?[smhdy])+|<invalid>|<unknown>)`
	datePattern    = `(?:\w{3}, \d\d \w{3} \d{4} [\d:]{8} [-+]\d{4}|\d{4}-\d\d-\d\d[ T][\d:.]{8,}(?:Z| [-+]\d{4} \w+)?)`
	whenPattern    = `(?:` + agePattern + `|` + datePattern + `)`
	repeatPattern  = `(?:\s+\(x(\d+) over (\S+)\))?`
	sourcePattern  = `(?:\{[^}]*\}|[a-z][\w./-]*(?:,\s+[\w.-]+)?)`
	partPattern    = `(?:(?:spec\.\w+\{([^}]*)\}|implicitly required container \w+)\s+)?`
	typePattern    = `(Normal|Warning)\s+`
	reasonPattern  = `([A-Za-z][\w-]*)`
	scopePattern   = `^(?:([a-z][\w-]*)\s+)??`
	messagePattern = `(?:\s+|$)()`
)

type event struct {
	about                             record.Subject
	kind, reason, message, container  string
	age, firstAge, count, span, stamp string
}

// eventLayouts fill in an event from a row, for each way in which kubectl has printed events.
var eventLayouts = []func(row string) (event, bool){
	layout(`^`+typePattern+`(\S+(?: [a-zA-Z]+){0,3}?)\s+(`+whenPattern+`)`+repeatPattern+`(?:\s+(?:\{[^}]*\}|[\w./-]+(?:,\s+[\w.-]+)?))?`+messagePattern, func(m []string) event {
		return event{kind: m[1], reason: m[2], age: m[3], count: m[4], span: m[5], message: m[6]}
	}),
	layout(scopePattern+`(`+whenPattern+`)`+repeatPattern+`\s+`+typePattern+reasonPattern+`\s+(?:([\w.]+)/(\S*)|([A-Z]\w+))\s+`+partPattern+`(?:`+sourcePattern+`\s{2,})?()`, func(m []string) event {
		about := record.Subject{Kind: kindNamed(m[7] + m[9]), Scope: m[1], Name: m[8]}
		return event{about: about, age: m[2], count: m[3], span: m[4], kind: m[5], reason: m[6], container: m[10], message: m[11]}
	}),
	layout(scopePattern+`(`+whenPattern+`)\s+(`+whenPattern+`)\s+(\d+)\s+(\S+)\s+([A-Z]\w+)\s+`+partPattern+typePattern+reasonPattern+`\s+`+sourcePattern+messagePattern, func(m []string) event {
		about := record.Subject{Kind: kindNamed(m[6]), Scope: m[1], Name: eventSuffix().ReplaceAllString(m[5], "")}
		return event{about: about, age: m[2], firstAge: m[3], count: m[4], container: m[7], kind: m[8], reason: m[9], message: m[10]}
	}),
	layout(`^(`+whenPattern+`)\s+(`+whenPattern+`)\s+(\d+)\s+(?:`+sourcePattern+`\s+)??`+partPattern+typePattern+reasonPattern+messagePattern, func(m []string) event {
		return event{firstAge: m[1], age: m[2], count: m[3], container: m[4], kind: m[5], reason: m[6], message: m[7]}
	}),
	layout(`^(`+whenPattern+`)\s+(`+whenPattern+`)\s+(\d+)\s+\{[^}]*\}\s+`+partPattern+reasonPattern+messagePattern, func(m []string) event {
		return event{firstAge: m[1], age: m[2], count: m[3], container: m[4], reason: m[5], message: m[6]}
	}),
	// A row that lost its age, or whose columns someone chose.
	layout(`^(?:\S+\s+){0,3}?`+typePattern+`([A-Z][a-z]+(?:[A-Z]\w*)+|Failed|Unhealthy|Evicted|Killing|Pulling|Pulled|Scheduled)\s+(?:([a-zA-Z]+)/(\S+)\s+)?()`, func(m []string) event {
		return event{kind: m[1], reason: m[2], about: record.Subject{Kind: kindNamed(m[3]), Name: m[4]}, message: m[5]}
	}),
}

// layout takes a pattern that ends in an empty group, which stands for the rest of the row. Matching that is slow.
func layout(pattern string, fill func(groups []string) event) func(string) (event, bool) {
	compiled := text.Lazy(pattern)
	return func(row string) (event, bool) {
		if groups := compiled().FindStringSubmatch(row); groups != nil {
			groups[len(groups)-1] = row[len(groups[0]):]
			return fill(groups), true
		}
		return event{}, false
	}
}

var (
	eventSuffix = text.Lazy(`\.[0-9a-f]{16}$`)
	wideColumns = text.Lazy(`\s{2,}` + agePattern + `\s+(\d+)\s+\S+\.[0-9a-f]{16}$`)
)

func parseEventRow(row string) (event, bool) {
	const reach = 300
	if !text.ContainsAny(row[:min(len(row), reach)], "Normal", "Warning", " {", "\t{") {
		return event{}, false
	}
	for _, parse := range eventLayouts {
		if e, ok := parse(row); ok {
			if !text.ContainsAny(e.message, "  ", "\t") {
				return e, true
			}
			if wide := wideColumns().FindStringSubmatch(e.message); wide != nil {
				e.message, e.count = strings.TrimSuffix(e.message, wide[0]), wide[1]
			}
			return e, true
		}
	}
	return event{}, false
}

func isEventRow(row string) bool {
	_, ok := parseEventRow(row)
	return ok
}

func parseAge(s string) (age time.Duration) {
	if strings.Contains(s, ":") {
		return 0
	}
	units := [...]time.Duration{time.Second, time.Minute, time.Hour, 24 * time.Hour, 365 * 24 * time.Hour}
	for {
		at := strings.IndexAny(s, "smhdy")
		if at < 0 {
			return age
		}
		if number, err := strconv.ParseFloat(s[:at], 64); err == nil && s[0]-'0' <= 9 {
			// An age of zero would read as unknown.
			age += max(time.Duration(min(number, 100_000)*float64(units[strings.IndexByte("smhdy", s[at])]/1000))*1000, time.Millisecond)
		}
		s = s[at+1:]
	}
}

// eventRow reads the event that starts lines, about o unless the row names its own object.
func eventRow(lines []logline.Line, o *object, emit record.Emit) int {
	e, ok := parseEventRow(lines[0].Trimmed())
	if !ok {
		return 0
	}
	end := 1
	for end < len(lines) && end < logline.MaxEntryLines && continuesEvent(lines, end) {
		end++
	}
	if e.about.Kind != "" {
		e.about.Scope = cmp.Or(e.about.Scope, o.Scope)
		o = &object{Subject: e.about}
	}
	e.stamp = e.age
	r := e.record(o, lines[:end])
	logline.Say(r, e.reason+": ", strings.TrimPrefix(e.message, combined), lines[:end])
	if end > 1 {
		logline.DivideAt(r, e.reason+": ", strings.TrimPrefix(e.message, combined), lines[:end], 1)
		r.Apart = lines[0].Doubtful
	}
	emit(r)
	return end
}

// continuesEvent reports whether lines[at] goes on with a message, as the output of a failed mount or probe does.
func continuesEvent(lines []logline.Line, at int) bool {
	const lookAhead = 12
	ends := func(l *logline.Line) bool {
		body := l.Trimmed()
		return l.Stamped && !lines[0].Stamped && text.Indent(l.Text) > 0 || logline.IsPrompt(body) || logline.IsProse(body) || l.Start == logline.StartsRegion ||
			text.HasAnyPrefix(body, "Name: ", "Name:\t", "Events:", "...")
	}
	isRow := func(l *logline.Line) bool { return l.Start == logline.StartsRow && isEventRow(l.Trimmed()) }
	if lines[at].Start == logline.StartsRow || ends(&lines[at]) {
		return false
	}
	inOutput := at > 1 && strings.HasPrefix(lines[1].Trimmed(), "Mounting command:") && !lines[at-1].Blank()
	if !lines[at].Blank() && (inOutput || lines[at-1].Wrapped || mountOutput().MatchString(lines[at].Trimmed()) || strings.HasSuffix(lines[at-1].Body, ":")) {
		return true
	}
	// Whatever stands between two rows belongs to the first.
	for i, blanks := at, 0; i < min(len(lines), at+lookAhead) && blanks < 2 && !ends(&lines[i]); i++ {
		if lines[i].Blank() {
			blanks++
		} else if isRow(&lines[i]) {
			return i > at+blanks
		}
	}
	return false
}

var mountOutput = text.Lazy(`^(?:Mounting (?:command|arguments)|Output|mount(?:\.\w+)?|stderr|stdout|Details|ERROR CODE|RESPONSE \d+|status code):|^[,:)\]}]`)

const combined = "(combined from similar events): "

func (e event) record(o *object, q quote) *record.Record {
	r := o.record(record.Event, e.reason+": "+strings.TrimPrefix(e.message, combined), q)
	r.Reason, r.Path = e.reason, "events"
	r.Count, _ = strconv.Atoi(e.count)
	r.Time, r.Age, r.Span = logline.ParseTime(e.stamp), parseAge(e.age), parseAge(e.span)
	if first := parseAge(e.firstAge); first > 0 {
		r.Age, r.Span = min(first, r.Age), (first - r.Age).Abs()
	}
	if e.container != "" && e.container != r.Container {
		r.Container, r.Image = e.container, ""
	}
	// Events had no type before Kubernetes 1.2.
	if r.Alarming = e.kind == "Warning" || e.kind == "" && text.ContainsAny(strings.ToLower(e.reason), "fail", "error", "backoff", "unhealthy"); !r.Alarming {
		r.Level = record.Info
	}
	return r
}
