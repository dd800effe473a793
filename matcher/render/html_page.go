package render

import (
	"fmt"
	"html/template"
	"slices"
	"strings"

	"triage/matcher"
	"triage/signatures"
)

// htmlPage is what the templates read.
type htmlPage struct {
	*matcher.Report
	Style  template.CSS
	Script template.JS
	Policy string

	Ranked   folded[*pageFinding]
	Errors   folded[pageError]
	NewLines folded[pageError]
	Gone     folded[matcher.Gone]
	Subjects []string
	Timeline timeline
	Hosts    pageHosts
}

func newHTMLPage(r *matcher.Report) htmlPage {
	var system matcher.System
	if r.System != nil {
		system = *r.System
	}
	var findings []*pageFinding
	for i, f := range r.Findings {
		findings = append(findings, &pageFinding{
			Finding: &r.Findings[i], pageStanding: pageStanding{f.Novelty, f.BaselineCount, f.FoundIn, r}, Caveat: caveatOn(r, f),
		})
	}
	p := htmlPage{
		Report: r, Ranked: foldWhere(findings, (*pageFinding).routine), Subjects: subjectsOf(r.Findings...), Hosts: groupByHost(findings, system),
	}
	for _, f := range findings {
		f.ShowsHosts = len(p.Hosts.Troubled) > 0
	}
	if len(p.Ranked.Shown) > 0 {
		p.Ranked.Shown[0].Leads = true
	}
	// What is folded away gets lanes only where nothing else would.
	p.Timeline = newTimeline(p.Ranked.Shown, system.Collected)
	if p.Timeline.known = len(p.Ranked.Hidden); len(p.Timeline.Lanes) == 0 {
		p.Timeline = newTimeline(findings, system.Collected)
	}

	errors := pageErrors(r.Unrecognized, r)
	for i := range errors {
		errors[i].Number = fmt.Sprintf("u%d", i+1)
	}
	p.Errors = foldWhere(errors, pageError.routine)
	if r.Baseline != nil {
		const mostListed = 20
		p.NewLines, p.Gone = foldAfter(pageErrors(r.Baseline.NewLines, r), mostListed), foldAfter(r.Baseline.Gone, mostListed)
	}
	return p
}

func pageErrors(groups []matcher.Unrecognized, r *matcher.Report) (errors []pageError) {
	for i, u := range groups {
		errors = append(errors, pageError{Unrecognized: &groups[i], pageStanding: pageStanding{u.Novelty, u.BaselineCount, u.FoundIn, r}})
	}
	return errors
}

// pageVerdict sets the answer apart from the counts that follow it.
type pageVerdict struct {
	Answer, Rest string
	// Tone is never one that says that all is well.
	Tone signatures.Severity
}

// Headline also serves a report that was saved without a verdict.
func (p htmlPage) Headline() pageVerdict {
	summary := p.Verdict.Summary
	if len(p.Findings) == 0 {
		summary = noFindings(p.Report)
	} else if summary == "" {
		summary = tally(p.Findings) + "."
	}
	v := pageVerdict{Answer: summary, Tone: signatures.Info}
	if answer, rest, found := strings.Cut(summary, ". "); found {
		v.Answer, v.Rest = answer+".", rest
	}
	for _, f := range p.Findings {
		if minor(f) {
			continue
		}
		if f.Severity == signatures.Critical || f.Severity == signatures.Error && f.Impact != matcher.Degraded {
			v.Tone = signatures.Error
			break
		}
		v.Tone = signatures.Warning
	}
	return v
}

// UnnamedFailing reports whether something is failing that the verdict's line has no room for.
func (p htmlPage) UnnamedFailing() bool {
	return slices.ContainsFunc(p.Verdict.Failing, func(name string) bool { return !strings.Contains(p.Verdict.Summary, name) })
}
