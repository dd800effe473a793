package paste

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"triage/ingest/internal/logline"
	"triage/ingest/internal/text"
	"triage/internal/shape"
)

// markMargin finds the width at which the text was wrapped or cut, if there is one.
func markMargin(lines []logline.Line) {
	const narrowest, widest, raggedEdge = 38, 320, 14
	widths := make([]int, len(lines))
	margin := 0
	for i := range lines {
		widths[i] = utf8.RuneCountInString(lines[i].Text)
		// A person's own words around the output are not wrapped with it.
		if widths[i] > margin && (lines[i].Stamped || !logline.MayBeProse(lines[i].Text)) {
			margin = widths[i]
		}
	}
	exact, ragged, brokenAtWord := 0, 0, 0
	// Lines that all end in one word reach the margin by chance, and show no cut inside words.
	lastWords := map[string]bool{}
	for i, width := range widths {
		goesOn := i+1 < len(lines) && !lines[i+1].Blank() && text.Indent(lines[i+1].Text) == 0 && !lines[i+1].Stamped
		if width == margin && !repeatsShape(lines, i) {
			if exact++; goesOn {
				lastWords[lines[i].Text[strings.LastIndexByte(lines[i].Text, ' ')+1:]] = true
			}
		} else if width < margin-1 && width >= margin-raggedEdge {
			if ragged++; goesOn {
				brokenAtWord++
			}
		}
	}
	uniform := margin >= narrowest && margin <= widest
	cutAt := silentCut(lines, widths, margin)
	for i := range lines {
		l := &lines[i]
		l.Hard = uniform && exact > brokenAtWord && len(lastWords) >= 2
		var next *logline.Line
		if i+1 < len(lines) && !lines[i+1].Stamped && !lines[i+1].Blank() && lines[i+1].Number != l.Number && (lines[i+1].Labels == nil || lines[i+1].Labelled() == l.Labelled()) {
			next = &lines[i+1]
		}
		atMargin := uniform && widths[i] == margin
		if next == nil {
			l.Cut = l.Cut || uniform && l.Stamped && widths[i] >= cutAt
			continue
		}
		word, _, _ := strings.Cut(next.Trimmed(), " ")
		reachesMargin := uniform && widths[i] <= margin && widths[i]+1+len(word) > margin && !repeatsShape(lines, i+1)
		midSentence := !strings.ContainsAny(l.Text[max(0, len(l.Text)-1):], ".!?") && (!startsSentence(next.Trimmed()) || reachesMargin && openEnd().MatchString(l.Text))
		// The longest line always reaches the margin, so that alone does not join it to a line such as "mount: ...".
		midSentence = midSentence && (!l.Stamped || !namedSpeaker().MatchString(next.Trimmed()) || openEnd().MatchString(l.Text))
		shown := exact+ragged >= 3 || l.Hard && atMargin
		l.Wrapped = reachesMargin && (shown || midSentence || i > 0 && lines[i-1].Wrapped && !strings.HasSuffix(l.Text, ".")) ||
			l.Program != "" && widths[i] >= narrowest && midSentence && !logline.MayBeProse(next.Text)
		l.Doubtful = l.Wrapped && (!reachesMargin || len(lastWords)+brokenAtWord < 2 || !shown) && (!openEnd().MatchString(l.Text) || strings.HasSuffix(l.Text, ":"))
		l.Full = l.Wrapped && (atMargin || !reachesMargin)
	}
}

// hasOwnMargin reports whether the first two lines of a paragraph that is not yet marked are its widest, and alike.
func hasOwnMargin(lines []logline.Line) bool {
	const narrowest = 60
	if len(lines) < 3 || repeatsShape(lines, 1) {
		return false
	}
	width := utf8.RuneCountInString(lines[0].Text)
	return width >= narrowest && width == utf8.RuneCountInString(lines[1].Text) &&
		!slices.ContainsFunc(lines, func(l logline.Line) bool { return l.Full || utf8.RuneCountInString(l.Text) > width })
}

// silentCut returns the width from which an entry has lost its end, judging by several different entries that all
// stop at the margin. Editing and trailing spaces move that by a character or so.
func silentCut(lines []logline.Line, widths []int, margin int) int {
	const fewest, slack = 3, 1
	for width := margin - slack; width <= margin; width++ {
		endings := map[string]bool{}
		for i := range lines {
			if body := lines[i].Body; widths[i] == width && lines[i].Stamped {
				endings[shape.Of(body[max(0, len(body)-12):])] = true
			}
		}
		if len(endings) >= fewest {
			return width - slack
		}
	}
	return margin + 1
}

var namedSpeaker = text.Lazy(`^[a-z][\w./-]*: \S`)

var openEnd = text.Lazy(`(?:[,:;=]|\s(?:a|an|the|to|of|for|in|on|with|from|and|or|is|not|by|error|operation|api|response))$`)

func startsSentence(s string) bool {
	first, size := utf8.DecodeRuneInString(s)
	second, _ := utf8.DecodeRuneInString(s[size:])
	return unicode.IsUpper(first) && (unicode.IsLower(second) || second == ' ')
}

// repeatsShape reports whether a line starts like the one before it, as repeated errors and the rows of a table do.
func repeatsShape(lines []logline.Line, i int) bool {
	const compared = 12
	if i == 0 || lines[i].Stamped {
		return false
	}
	a, b := lines[i-1].Body, lines[i].Body
	if len(a) < compared || len(b) < compared {
		return false
	}
	gap := strings.LastIndex(a, "   ")
	return shape.Of(a[:compared]) == shape.Of(b[:compared]) || gap > compared && gap+3 < len(b) && b[gap+1:gap+3] == "  " && b[gap+3] != ' '
}

// markCut spots a pager's final ">" and the ellipsis of journalctl and systemctl.
func markCut(l *logline.Line) {
	const narrowest, ellipsisTail = 60, 24
	if !l.Stamped || len(l.Text) < narrowest {
		return
	}
	if body, ok := strings.CutSuffix(l.Body, ">"); ok && strings.Count(body, "<") <= strings.Count(body, ">") && !strings.HasSuffix(body, "-") {
		l.Cut, l.Body = true, body
	}
	tail := l.Body[max(0, len(l.Body)-ellipsisTail):]
	dots := strings.Index(tail, "...")
	l.Cut = l.Cut || strings.Contains(tail, "…") || l.Program != "" && dots >= 0 && dots+3 < len(tail) && tail[dots+3] != '"' && !strings.HasPrefix(l.Body, "Starting ")
}
