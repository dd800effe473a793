package logline

import (
	"cmp"
	"strconv"
	"strings"

	"triage/ingest/internal/record"
	"triage/ingest/internal/text"
)

// Entry reads the log entry or plain statement that starts lines into r, and returns how many lines it took.
// It leaves r without a message when the lines state nothing, or only quote a failure.
func Entry(lines []Line, r *record.Record) int { return entry(lines, r, true) }

func entry(lines []Line, r *record.Record, divide bool) int {
	first := &lines[0]
	if first.Blank() {
		return 1
	}
	group := NewGroup(first)
	opening := group.trace
	taken := 1
	for taken < len(lines) && group.Accept(&lines[taken]) {
		taken++
	}
	for lines = lines[:taken]; lines[len(lines)-1].Blank(); {
		lines = lines[:len(lines)-1]
	}
	body := first.Trimmed()
	// A follower that runs as a unit writes its reports, with their quotations, to the journal.
	if opening == usageText || first.Program == "triage" {
		return taken
	}
	if onlyQuotes(body) {
		if first.Doubtful {
			return 1
		}
		return taken
	}
	r.Kind, r.Time, r.Level = record.Text, first.Time, first.Level
	if strings.HasPrefix(body, "message repeated ") {
		body, r.Count = unrepeat(body)
	}
	if strings.Contains(body, "#01") {
		body = strings.NewReplacer("#011", " ", "#012", " ", "#015", "").Replace(body)
	}
	structured := false
	if strings.HasPrefix(body, `{"`) {
		body, structured = readJSON(body, r)
	}
	if first.Stamped || structured || strings.HasPrefix(body, "level=") {
		r.Kind = record.Log
	}
	if !structured || r.Level == record.NoLevel {
		r.Level = entryLevel(first, body, opening)
	}
	Quote(r, lines)
	Say(r, "", body, lines)
	if strings.Contains(r.Message, "''t ") && strings.Contains(r.Message, ": '") {
		r.Message = strings.ReplaceAll(r.Message, "''t ", "'t ") // a quoted YAML value, pasted without its object
	}
	attribute(r, first)
	r.Started = r.Role == record.Supervisor && r.Subject.Known() && strings.HasPrefix(r.Message, "Started ")
	if version, ok := strings.CutPrefix(r.Message, "Linux version "); ok && r.Role == record.Kernel {
		version, _, _ = strings.Cut(version, " ")
		r.Version = "Linux " + version
	}
	r.HasErrorWord = r.Level == record.NoLevel && soundsAlarming(r.Message)
	r.Alarming = isAlarming(r) && (r.Kind == record.Log || r.Level != record.NoLevel || !IsPrompt(body))
	if divide && len(lines) > 1 {
		if Divide(r, "", body, lines); r.Pieces != nil {
			opening := &r.Pieces[0]
			opening.HasErrorWord = r.HasErrorWord && soundsAlarming(opening.Message)
			opening.Alarming = r.Alarming && isAlarming(opening)
		}
	}
	return taken
}

func isAlarming(r *record.Record) bool {
	return r.Level >= record.Error || r.HasErrorWord && (r.Kind == record.Log || r.Time.Known() || readsLikeOutput(r.Message))
}

func entryLevel(first *Line, body string, trace traceKind) record.Level {
	switch {
	case first.Opens && first.Level == record.Error && text.HasAnyPrefix(body, `"command failed"`, `"Failed to run kubelet"`, `"Failed to start ContainerManager"`):
		return record.Fatal
	case first.Opens && first.Level != record.NoLevel && !strings.HasPrefix(body, "level="):
		return first.Level
	case trace == goTrace || trace == pythonTrace || strings.HasPrefix(body, `Exception in thread "main"`):
		return record.Fatal
	case first.Program == "systemd" && strings.Contains(body, ", ignoring"):
		return record.Warning
	case trace == kernelTrace:
		return record.Error
	case !first.Stamped && text.HasAnyPrefix(body, "error: ", "Error: ", "Error from server", "[ERROR ", "Unable to connect to the server", "The connection to the server"):
		return record.Fatal // the last words of a command
	}
	return cmp.Or(levelOf(body), first.Level)
}

var (
	assignment  = text.Lazy(`^(?:(?:[-+~]|-/\+|\+/-|<=) +)?"?[\w./:-]+"? += (?:["\[{(<]|[a-z]\w*[.(]|\d|true|false|null)`)
	block       = text.Lazy(`^(?:(?:[-+~]|-/\+|\+/-|<=) +)?[a-z_]+(?: "[^"]*")* \{$`)
	quotingTool = text.Lazy(`\b(?:e?grep|rg|echo|printf|awk|sed)\s`)
)

// onlyQuotes spots catalogue text, flag dumps, metrics, configuration, plan values and searches.
func onlyQuotes(body string) bool {
	switch {
	case text.HasAnyPrefix(body, "░░", "FLAG: --", "# HELP ", "# TYPE ", "Kernel command line: ", "Command line: ") || strings.HasSuffix(body, "B blob data]"):
		return true
	case strings.HasPrefix(body, "-- "):
		return !strings.Contains(body, "]: ")
	case strings.HasSuffix(body, " {"):
		return block().MatchString(body) || assignment().MatchString(body)
	case strings.Contains(body[:min(len(body), 80)], "= "):
		return assignment().MatchString(body)
	}
	return body != "" && !isDigit(body[0]) && text.ContainsAny(body[:min(len(body), 60)], "$", "#") && IsPrompt(body) && quotingTool().MatchString(body)
}

// unrepeat reads rsyslog's "message repeated 3 times: [ text]".
func unrepeat(body string) (string, int) {
	number, inner, found := strings.Cut(strings.TrimPrefix(body, "message repeated "), " times: [")
	count, err := strconv.Atoi(number)
	if !found || err != nil {
		return body, 0
	}
	return text.Dedent(Parse(0, strings.TrimSuffix(inner, "]")).Body), count
}

// attribute says who wrote the entry and, for systemd's own messages, which unit it is about.
func attribute(r *record.Record, first *Line) {
	r.Host, r.Program, r.Unit = first.Host, first.Program, cmp.Or(first.Unit, first.Program)
	r.PID, r.Role = first.PID, record.RoleOf(first.Program)
	if r.Unit != "" {
		r.Origin = record.Unit(r.Host, r.Unit)
	}
	if first.Program == "systemd" || first.Program == "" || strings.Contains(r.Message[:min(len(r.Message), 80)], ".service: ") {
		if unit := unitNamedIn(r.Message); unit != "" {
			r.Unit = unit
		} else if r.Unit == "systemd" {
			r.Unit = ""
		}
	}
	if r.Unit != "" {
		r.Subject = record.Unit(r.Host, r.Unit)
	}
}

func unitNamedIn(message string) string {
	message = strings.TrimPrefix(strings.TrimPrefix(message, "[FAILED] "), "[DEPEND] ")
	for _, lead := range []string{"Job for ", "Unit ", "Failed to start ", "Started ", "Starting ", "Stopped ", "Stopping ", "Finished ", "Dependency failed for ", "Failed to mount ", "Mounted ", "start request repeated too quickly for "} {
		if rest, ok := strings.CutPrefix(message, lead); ok {
			message = rest
			break
		}
	}
	word, _, _ := strings.Cut(message, " ")
	word, _, _ = strings.Cut(strings.TrimRight(word, ":."), ".service:")
	if strings.HasPrefix(message[len(word):], ".service:") {
		word += ".service"
	}
	word = word[strings.LastIndexByte(word, '/')+1:]
	switch word[strings.LastIndexByte(word, '.')+1:] {
	case "service", "socket", "mount", "automount", "timer", "target", "device", "swap", "scope", "slice":
		if strings.Contains(word, ".") && !strings.Contains(word, "=") { // as in logger=authn.service
			return word
		}
	}
	return ""
}
