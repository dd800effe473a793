package logline

import (
	"fmt"
	"strings"

	"triage/ingest/internal/record"
	"triage/ingest/internal/text"
)

// LevelNamed reads the name of a level, in any case.
func LevelNamed(word string) record.Level {
	const longest = len("emergency")
	if len(word) < 3 || len(word) > longest {
		return record.NoLevel
	}
	var lower [longest]byte
	for i := range len(word) {
		lower[i] = word[i] | 0x20
	}
	switch string(lower[:len(word)]) {
	case "trace", "debug", "debu", "dbg":
		return record.Debug
	case "info", "inf", "notice", "note", "hint", "statement":
		return record.Info
	case "warn", "warning", "wrn":
		return record.Warning
	case "error", "erro", "err", "severe", "crit", "critical", "alert":
		return record.Error
	case "fatal", "fata", "panic", "emerg", "emergency":
		return record.Fatal
	}
	return record.NoLevel
}

// levelOf finds the level that a logger wrote among the first words of an entry.
func levelOf(body string) record.Level {
	const mostWords, reach = 7, 120
	head := body[:min(len(body), reach)]
	if len(head) > 3 && head[1:4] == " | " { // etcd before 3.5
		return [...]record.Level{record.NoLevel, record.Debug, record.Info, record.Info, record.Warning, record.Error, record.Fatal}[strings.IndexByte("DINWEC", head[0])+1]
	}
	if len(head) > 3 && head[0] == '[' && head[2:4] == "] " && strings.ContainsAny(head[1:2], "DIWEF") { // "[E] "
		return record.Level(strings.IndexByte("DIWEF", head[1]) + 1)
	}
	if text.HasAnyPrefix(head, "W: ", "E: ") { // apt
		return [...]record.Level{record.Warning, record.Error}[strings.IndexByte("WE", head[0])]
	}
	for at, words := 0, 0; at < len(head) && words < mostWords; at++ {
		start := at
		for at < len(head) && (head[at]|0x20)-'a' < 26 {
			at++
		}
		if at-start < 3 {
			continue
		}
		words++
		if level := LevelNamed(head[start:at]); level != record.NoLevel && setApart(body[:start], head[start:at], body[at:]) {
			return level
		}
	}
	return record.NoLevel
}

// What may stand on either side of a level.
const beforeLevel, afterLevel = " \t[(<:|*", " \t:[]|)>!*"

// setApart tells a level from the same word in a sentence.
func setApart(before, word, after string) bool {
	before = strings.TrimSuffix(before, `"`)
	switch {
	case strings.HasSuffix(before, "level=") || strings.HasSuffix(before, "lvl=") || strings.HasSuffix(before, "severity="):
		return true
	case before != "" && !strings.ContainsAny(before[len(before)-1:], beforeLevel):
		return false
	case word == strings.ToUpper(word):
		return after == "" || strings.ContainsAny(after[:1], afterLevel) && !sentence(before)
	case text.HasAnyPrefix(text.Dedent(after), "]", ">"):
		return strings.ContainsAny(before, "[<")
	case strings.HasPrefix(after, "\t"):
		return true
	}
	return strings.HasPrefix(after, ":") && (strings.TrimSpace(before) == "" || strings.Count(before, " ") == 1 && strings.HasSuffix(before, ": "))
}

// sentence reports whether s has two plain lower-case words in a row.
func sentence(s string) bool {
	run := 0
	for word := range strings.FieldsSeq(s) {
		if strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") != "" {
			run = 0
		} else if run++; run == 2 {
			return true
		}
	}
	return false
}

// alarmWords make an entry that has no level look like an error.
var alarmWords = []string{"error", "failed", "failure", "fatal", "panic", "cannot ", "can't ", "couldn't", "could not", "unable to", "denied", "refused", "exception", "undefined reference", "undefined symbol"}

// AlarmMarkers returns lower-case literals of which every alarming line holds one.
func AlarmMarkers() []string {
	markers := append([]string{
		"err! ", "=err ", `="err"`, "=crit", `="crit`, "=alert", `="alert`, "critical", "emerg", "severe",
		"[e] ", "[f] ", " e | ", " c | ", ": e: ", "traceback (most", "call trace", "[ cut here ]", "oops:", " bug: ", "'warning'", `type="warning"`, `"type":"warning"`,
		`"s":"e"`, `"s":"f"`, `"level":50`, `"level":60`,
	}, alarmWords...)
	// These names of levels are too short or too common to go without what sets them apart.
	for _, after := range afterLevel {
		markers = append(markers, "erro"+string(after), "fata"+string(after), "crit"+string(after), "alert"+string(after))
		for _, before := range beforeLevel {
			markers = append(markers, string(before)+"err"+string(after))
		}
	}
	markers = append(markers, priorityMarkers()...)
	for priority := range 4 {
		markers = append(markers, fmt.Sprintf(`"priority":"%d"`, priority))
	}
	for month := 1; month <= 12; month++ {
		for day := 1; day <= 31; day++ {
			date := string([]byte{byte('0' + month/10), byte('0' + month%10), byte('0' + day/10), byte('0' + day%10), ' '})
			// The first digit of the hour lets a filter look for something else than four digits in a row.
			for _, hour := range []string{"0", "1", "2"} {
				markers = append(markers, "e"+date+hour, "f"+date+hour)
			}
		}
	}
	return markers
}

// soundsAlarming looks for an alarm word that stands alone and does not count or deny errors.
func soundsAlarming(message string) bool {
	const reach = 300
	lower := strings.ToLower(message[:min(len(message), reach)])
	for _, word := range alarmWords {
		before, after, found := strings.Cut(lower, word)
		if !found {
			continue
		}
		typeName := word == "error" || word == "exception"
		startsWord := before == "" || strings.ContainsAny(before[len(before)-1:], ` "'([:`) || typeName && strings.HasPrefix(after, ":")
		endsWord := after == "" || word[len(word)-1] == ' ' || strings.ContainsAny(after[:1], " :,;!)]") || after == "." || strings.HasPrefix(after, ". ") ||
			strings.HasSuffix(before, " ") && (after == `"` || strings.HasPrefix(after, `" `)) // it ends a quoted message
		denied := strings.HasSuffix(before, "no ") || strings.HasSuffix(before, " 0 ") || strings.HasSuffix(before, "without ") ||
			text.HasAnyPrefix(after, ": 0", ": <nil>", ": nil", ": null", ": none", ": false")
		if startsWord && endsWord && !denied {
			return true
		}
	}
	return false
}

var personalWords = text.Lazy(`(?i)(?:^|\s)(?:i|i'm|i've|we|my|our|me|you|anyone|thanks|this is|following|below|seems|tried)[\s,.:]|\?$`)

// readsLikeOutput tells a program's line from a person's words about it.
func readsLikeOutput(message string) bool {
	lead, _, _ := strings.Cut(message, ": ")
	thrown := !strings.Contains(lead, " ") && lead != message && (strings.HasSuffix(lead, "Error") || strings.HasSuffix(lead, "Exception"))
	return thrown || text.ContainsAny(message, ": ", `msg="`) && !strings.HasPrefix(message, "| ") && !personalWords().MatchString(message)
}

var firstPerson = text.Lazy(`(?:^|\s)(?:I|I'm|I’m|I've|[Mm]y|[Aa]nyone|[Tt]hanks)[\s,]`)

// MayBeProse reports whether a line has the words with which a person introduces an output.
func MayBeProse(line string) bool { return personalWords().MatchString(line) }

// IsProse reports whether a line is plainly a person's own words.
func IsProse(body string) bool { return firstPerson().MatchString(body) }

// HasLevel reports whether a logger wrote a level among the first words of s.
func HasLevel(s string) bool { return levelOf(s) != record.NoLevel }
