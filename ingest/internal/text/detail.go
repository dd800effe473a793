package text

import "strings"

var (
	apiMessage = Lazy(`(?:\bMessage_?[=:] ?|"[Mm]essage": ?)"(.{12,}?)"(?:[ ,}*]|$)`)
	// What follows the reason: request ids, dumps, and the fields of a structured log entry.
	afterReason = Lazy(`(?i)(?:status code: \d+, request id|\(Service: \w+;|Request ?ID ?[:=] ?[\w-]+\)?$|\bDetails?: ?[\[{]|" \w+=| [a-z][\w.]*=["{[]| \{"|if you choose to ignore |, (?:invalid|badRequest|forbidden|failedPrecondition)$)`)
)

// Detail returns the innermost reason in a message: what an API answered, or the end of a chain of wrapped errors.
// It is "" when the message is no such chain.
func Detail(message string) string {
	const fewestWords = 3
	if strings.Contains(message, "essage") {
		if answers := apiMessage().FindAllStringSubmatch(message, -1); answers != nil {
			return firstSentences(answers[len(answers)-1][1])
		}
	}
	if _, value, found := strings.Cut(message, ` err="`); found {
		message = ": " + value
	} else if _, value, found := strings.Cut(message, ` msg="`); found {
		message = value
	} else {
		message = strings.Replace(message, ` error="`, ": ", 1)
	}
	if !strings.Contains(message, ": ") && !strings.Contains(message, " desc = ") {
		return ""
	}
	if rest := afterReason().FindStringIndex(message); rest != nil {
		message = strings.TrimRight(message[:rest[0]], " .,;")
	}
	clauses := strings.Split(strings.ReplaceAll(message, " desc = ", ": "), ": ")
	for i := len(clauses) - 1; i > 0; i-- {
		if strings.Count(clauses[i], " ") >= fewestWords-1 || strings.HasPrefix(clauses[i-1], "code = ") {
			return firstSentences(strings.TrimSuffix(strings.Join(clauses[i:], ": "), ": <nil>"))
		}
	}
	return ""
}

func firstSentences(s string) string {
	const longest = 240
	if len(s) > longest {
		if end := strings.LastIndex(s[:longest], ". "); end > 0 {
			s = s[:end]
		} else {
			s = s[:max(strings.LastIndexByte(s[:longest], ' '), 0)] + "…"
		}
	}
	if strings.Count(s, `"`)%2 == 1 {
		s = strings.TrimSuffix(s, `"`)
	}
	return strings.TrimRight(s, ". ")
}
