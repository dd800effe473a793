package render

import (
	"slices"
	"strings"

	"triage/matcher"
	"triage/signatures"
)

func eventText(event matcher.Event, style Style) string {
	p, f := page{Style: style}, event.Finding
	switch {
	case f.Severity == signatures.Info:
	case event.Change != matcher.New:
		p.wrap(run{bold, string(event.Change) + " "}, run{plain, f.Title}, run{dim, "[" + f.ID + "]"}, run{plain, on(f.Subjects)})
	case (style.Height > 0 || f.Template != "") && !style.All && !style.Why:
		p.headline(f)
	default:
		p.finding("new ", block{Finding: f}, "")
		p.blank()
	}
	return p.String()
}

// Announcement is an event with its evidence and advice in full, for a reader who has not seen the earlier ones.
func Announcement(event matcher.Event, style Style) string {
	p := page{Style: style}
	p.finding(string(event.Change)+" ", block{Finding: event.Finding}, "")
	if event.Forgotten {
		p.wrap(run{plain, "It is no longer followed, for its age or for lack of memory. Nothing showed that it is over."})
	}
	return strings.TrimRight(p.String(), "\n")
}

// headline announces a finding with its proof and one check. The report at the end has the rest.
func (p *page) headline(f matcher.Finding) {
	f.Novelty = ""
	p.wrap(run{bold, "new "}, run{severityInk(f), label(f) + ":"}, run{bold, f.Title}, run{dim, "[" + f.ID + "]"}, run{plain, whereabouts(f)})
	const lines = 2
	p.quote(margin, nil, f.Evidence[0], lines)
	if at := slices.IndexFunc(f.Hints, func(h signatures.Hint) bool {
		return h.Risk == signatures.ReadOnly && h.Command != "" && !h.PrintsSecrets
	}); at >= 0 {
		p.command(field("check"), f.Hints[at].Command)
	}
	p.team(f.Owner, f.Runbook)
	if f.Template == "" {
		p.command(field("more"), "triage explain "+f.ID)
	}
}

// whereabouts names the subjects, but not a program that the title has named.
func whereabouts(f matcher.Finding) string {
	if len(f.Subjects) == 1 {
		if program, host, both := strings.Cut(f.Subjects[0], " on "); both && f.Template != "" && names(f.Title, program) {
			return "on " + host
		}
	}
	return elsewhere(f, matcher.Finding{})
}
