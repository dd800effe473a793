package present

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"triage/ingest"
	"triage/matcher/internal/cluster"
	"triage/matcher/internal/detect"
	"triage/matcher/internal/judge"
	"triage/matcher/internal/redact"
	"triage/signatures"
)

// fullest returns the most telling record, or one about the same subject that names more.
func fullest(hits []*detect.Hit) *detect.Hit {
	best, most := hits[0], len(hits[0].Complete().Captures)
	for _, h := range hits[1:min(len(hits), maxEvidence)] {
		if h.Subject != best.Subject || h.Cut {
			continue
		}
		if named := len(h.Complete().Captures); named > most {
			best, most = h, named
		}
	}
	return best
}

// advise fits a signature's text to one record, and quotes the neighbouring line that its case rests on.
func (p *Presenter) advise(v *judge.Verdict, h *detect.Hit) (signatures.Advice, *Evidence) {
	result, mask := h.Complete(), p.maskFrom(h)
	neighbours := sync.OnceValue(func() []signatures.Neighbour { return p.neighbours(v, h) })
	maskNeighbour := sync.OnceValue(func() func(string) string {
		inOrder := slices.SortedStableFunc(slices.Values(neighbours()), func(a, b signatures.Neighbour) int { return a.Line - b.Line })
		var lines []string
		for _, n := range inOrder {
			lines = append(lines, n.Text)
		}
		return redact.Within("", strings.Join(lines, "\n"))
	})
	show := func(value string) string {
		if isCutShort(value, h) {
			value += "…"
		} else if !p.KeepSecrets && !strings.Contains(h.Message, value) {
			value = maskNeighbour()(value)
		}
		return mask(value)
	}
	advice := h.Signature.Fit(signatures.Situation{
		Message: h.Message, Neighbours: neighbours, Show: show,
		Value: func(name string) string { return cmp.Or(result.Value(name), p.field(v, h, name)) },
	})
	if advice.Clue == nil || advice.Clue.Line == 0 {
		return advice, nil
	}
	return advice, &Evidence{Source: h.Source.Name, Line: advice.Clue.Line, Text: shortened(show(advice.Clue.Text)), Clue: true}
}

// isCutShort reports whether a value ends where its line was cut, or where someone put a placeholder for the rest of it.
func isCutShort(value string, h *detect.Hit) bool {
	elided := func(mark string) bool { return strings.Contains(h.Message, value+mark) }
	return h.Cut && strings.HasSuffix(h.Message, value) || strings.TrimRight(value, "-_") != value && slices.ContainsFunc([]string{"<", "...", "…", "***"}, elided)
}

// field gives only what is known: a program's tag is no unit, and output is not Terraform's for want of a sign of OpenTofu.
func (p *Presenter) field(v *judge.Verdict, h *detect.Hit, name string) string {
	switch {
	case name == "terraform":
		return h.Terraform
	case name != "unit" || h.Unit != h.Program || h.Unit == "":
		return h.Field(name)
	}
	if at := slices.IndexFunc(v.Cases, func(c judge.Case) bool { return c.Subject == h.Subject && c.Unit != "" }); at >= 0 {
		return v.Cases[at].Unit
	}
	if start, started := p.Facts.Start(h.Subject); started {
		return start.Hit.Unit
	}
	return ""
}

// neighbours are those of the record, or of the sample that stands for it. The command that printed it comes last.
func (p *Presenter) neighbours(v *judge.Verdict, h *detect.Hit) (neighbours []signatures.Neighbour) {
	sample, template := h, cluster.Template(h.Message)
	for _, c := range v.Cases {
		at := slices.IndexFunc(c.Samples, func(s *detect.Hit) bool { return s.Source == h.Source && cluster.Template(s.Message) == template })
		if c.Subject == h.Subject && at >= 0 {
			sample = c.Samples[at]
			break
		}
	}
	for _, n := range p.Facts.Neighbours(sample) {
		neighbours = append(neighbours, signatures.Neighbour{Line: n.Line, Offset: min(n.Line-sample.Line, 0) + max(n.Line-sample.EndLine, 0), Text: n.Text})
	}
	if h.Source.Command != "" {
		neighbours = append(neighbours, signatures.Neighbour{Offset: -sample.Line, Text: "$ " + strings.Join(strings.Fields(h.Source.Command), " ")})
	}
	return neighbours
}

// safeFor leaves out the commands that would change what has recovered, and the steps that would destroy what came to no harm.
func safeFor(v *judge.Verdict, hints []signatures.Hint) []signatures.Hint {
	if v.Active && v.Impact != judge.Survived && v.Impact != judge.Harmless {
		return hints
	}
	hints = slices.DeleteFunc(hints, func(hint signatures.Hint) bool { return hint.Risk == signatures.Destructive })
	for i := range hints {
		if hints[i].Risk == signatures.Changes && !v.Active {
			hints[i].Command, hints[i].PrintsSecrets = "", false
		}
	}
	return hints
}

// uncutHint gives the command that prints the whole of a line that a pager or a terminal cut.
func (p *Presenter) uncutHint(v *judge.Verdict, h *detect.Hit) signatures.Hint {
	hint := signatures.Signature{Hints: []signatures.Hint{{
		Risk:    signatures.ReadOnly,
		Text:    "The line is cut off, and its end may hold the reason. Read it whole.",
		Command: `journalctl {{if .kernel}}-k{{else if .unit}}-u {{.unit}}{{else if .program}}-t {{.program}}{{else}}-b{{end}} --no-pager | triage`,
	}}}
	return hint.Advise(func(name string) string {
		if name == "kernel" && h.Role == ingest.Kernel {
			return name
		}
		return p.field(v, h, name)
	}).Hints[0]
}
