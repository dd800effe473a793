package present

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"triage/internal/inert"
	"triage/matcher/internal/detect"
	"triage/matcher/internal/redact"
)

// shownAround is the lines that a report shows on either side of evidence.
const shownAround = 3

// linesOf returns a hit's text among the lines around it, and where it stands.
func linesOf(h *detect.Hit) (lines []string, own int) {
	around := cmp.Or(h.Around, &detect.Surroundings{})
	lines = slices.Concat(around.Before, []string{h.Text}, around.After)
	for i, line := range lines {
		// Decoding an escape such as \u001b can bring back what cleaning removed.
		lines[i] = inert.Text(line)
	}
	return lines, len(around.Before)
}

// maskAround masks a hit's text and the lines around it as one, and returns what a report shows of them.
func (p *Presenter) maskAround(h *detect.Hit) (before []string, text string, after []string) {
	lines, own := linesOf(h)
	if !p.KeepSecrets {
		lines = redact.Lines(lines)
	}
	before = append(before, lines[max(own-shownAround, 0):own]...)
	after = append(after, lines[own+1:min(own+1+shownAround, len(lines))]...)
	return before, lines[own], after
}

// maskFrom returns a function that masks a value taken from a hit. The message has lost its line breaks and its
// prefix, so the original is read with it.
func (p *Presenter) maskFrom(h *detect.Hit) func(value string) string {
	if p.KeepSecrets {
		return inert.Text
	}
	mask := sync.OnceValue(func() func(string) string {
		lines, _ := linesOf(h)
		return redact.Within(inert.Text(h.Message), strings.Join(lines, "\n"))
	})
	return func(value string) string {
		if value == "" {
			return ""
		}
		return mask()(inert.Text(value))
	}
}

// mask masks a text that stands alone.
func (p *Presenter) mask(text string) string {
	if p.KeepSecrets {
		return inert.Text(text)
	}
	return redact.Text(inert.Text(text))
}
