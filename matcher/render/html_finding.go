package render

import (
	"fmt"
	"strings"

	"triage/internal/quantity"
	"triage/matcher"
)

// pageFinding is a finding with what the page says of it in view of the whole report.
type pageFinding struct {
	*matcher.Finding
	pageStanding
	Caveat string
	// Machines are its hosts, each under one name.
	Machines []string
	// Leads says that it is the first that is not folded away, and ShowsHosts that the report has several.
	Leads, ShowsHosts bool
}

// routine findings are folded away: the baseline has them too, and nothing fails of them.
func (f *pageFinding) routine() bool {
	return f.Novelty == matcher.Known && f.Impact != matcher.Failing
}

// Seen falls back on the buckets, which alone hold times without a year.
func (f *pageFinding) Seen() string {
	if seen := period(*f.Finding); seen != "" {
		return seen
	}
	t := newTimeline([]*pageFinding{f}, f.LastSeen)
	if len(t.Lanes) == 0 {
		return ""
	}
	first, last := t.Full(t.Lanes[0].First()), t.Full(t.Lanes[0].Last())
	if first == last {
		return first
	}
	return first + " to " + last
}

type pageReason struct{ Label, Text, Place string }

// Why names a file once for a run of reasons, since a path into a bundle is longer than the reason.
func (f *pageFinding) Why() (reasons []pageReason) {
	previous := ""
	for _, r := range f.Reasons {
		var worded pageReason
		worded.Label, worded.Text = reasonWording(*f.Finding, r)
		switch {
		case r.Line == 0:
			worded.Place = r.Source
		case r.Source == previous:
			worded.Place = fmt.Sprintf("same file, line %d", r.Line)
		default:
			worded.Place = fmt.Sprintf("%s:%d", r.Source, r.Line)
		}
		reasons, previous = append(reasons, worded), r.Source
	}
	return reasons
}

// pageError is an unrecognized error, or a new kind of line, which has no Number.
type pageError struct {
	*matcher.Unrecognized
	pageStanding
	Number string
}

func (e pageError) routine() bool { return e.Novelty == matcher.Known && !e.Fatal }

// pageStanding is how a finding or an error stands to a baseline and to the reports that were merged.
type pageStanding struct {
	novelty       matcher.Novelty
	baselineCount int
	shares        []matcher.Share
	report        *matcher.Report
}

// InBaseline is "x3 in the baseline", or "".
func (s pageStanding) InBaseline() string {
	if s.novelty == matcher.Fresh || s.baselineCount == 0 {
		return ""
	}
	return "x" + quantity.Thousands(s.baselineCount) + " in the baseline"
}

// Shares is "a.json (x3)" or "b.json (x1, past)" for each report that has it.
func (s pageStanding) Shares() (shares []string) {
	for _, share := range s.shares {
		notes := []string{"x" + quantity.Thousands(share.Count)}
		if share.Status == matcher.Past {
			notes = append(notes, string(share.Status))
		}
		shares = append(shares, fmt.Sprintf("%s (%s)", share.Report, strings.Join(notes, ", ")))
	}
	return shares
}

// Where is "in 2 of 3 reports: a.json (x3), b.json (x1)", or "".
func (s pageStanding) Where() string {
	switch n, merged := len(s.shares), len(s.report.Merged); {
	case n == 0:
		return ""
	case s.report.OfHosts:
		return "on " + quantity.Plural(n, "host") + ": " + someOf(s.Shares(), 3)
	case n >= merged:
		return "in every report: " + someOf(s.Shares(), 3)
	case n == 1:
		return "only in " + s.Shares()[0]
	default:
		return fmt.Sprintf("in %d of %d reports: %s", n, merged, someOf(s.Shares(), 3))
	}
}
