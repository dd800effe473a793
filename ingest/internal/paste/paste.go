// Package paste undoes what people, terminals and chat tools do to output. Where it must guess that two lines are
// one, it only marks them, so that each is still read alone too.
package paste

import (
	"cmp"
	"strings"

	"triage/ingest/internal/logline"
	"triage/ingest/internal/text"
)

// Repair returns the lines as their programs wrote them, in the room of an empty list.
func Repair(repaired, lines []logline.Line) []logline.Line {
	for i := range lines {
		repaired = RepairLine(repaired, &lines[i])
	}
	repaired = singleSpaced(repaired)
	stripUniform(repaired, lineNumber())
	stripUniform(repaired, bullet())
	return repaired
}

// MarkEdges marks the lines that were wrapped or cut.
func MarkEdges(lines []logline.Line) {
	markMargin(lines)
	// Outputs from several windows may share a paste, each with its own margin.
	for start := 0; start < len(lines); {
		end := start
		for end < len(lines) && !lines[end].Blank() && !lines[end].Stamped {
			end++
		}
		if paragraph := lines[start:end]; len(paragraph) < len(lines) && hasOwnMargin(paragraph) {
			markMargin(paragraph)
			for i := range paragraph {
				paragraph[i].Doubtful = paragraph[i].Wrapped
			}
		}
		start = end + 1
	}
	for i := range lines {
		markCut(&lines[i])
	}
}

// RepairLine appends the lines that one stands for.
func RepairLine(lines []logline.Line, l *logline.Line) []logline.Line {
	const longestRepaired = 256 << 10
	if l.Unpacked || len(l.Text) > longestRepaired {
		return append(lines, *l)
	}
	whole := *l
	if plain := unmark(stripColourDebris(l.Text)); plain != l.Text {
		whole = logline.Parse(l.Number, plain)
	}
	all := whole.Text
	if embedsOutput(&whole) {
		all = unembed(all)
	}
	first := len(lines)
	for part := range strings.SplitSeq(all, "\n") {
		if part = text.Clean(part); part == "" && all != "" && !strings.Contains(all, "\n\n") {
			continue
		}
		for _, piece := range unglue(part) {
			lines = append(lines, reparse(l, piece))
		}
	}
	if len(lines) == first {
		lines = append(lines, logline.Line{Number: l.Number, Labels: l.Labels})
	}
	return lines
}

// reparse reads a part of a line, which keeps what the line's wrappers said.
func reparse(l *logline.Line, part string) logline.Line {
	parsed := *l
	if part != l.Text {
		parsed = logline.Parse(l.Number, part)
		parsed.Labels = cmp.Or(parsed.Labels, l.Labels)
		if !l.Stamped {
			parsed.Time, parsed.Directive = cmp.Or(parsed.Time, l.Time), l.Directive
		}
	}
	Unquote(&parsed)
	return parsed
}
