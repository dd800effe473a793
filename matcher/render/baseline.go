package render

import (
	"fmt"
	"slices"
	"strings"

	"triage/internal/quantity"
	"triage/matcher"
	"triage/signatures"
)

// The wording of a report that has a baseline, or that was merged from several.

func changedFindings(r *matcher.Report, all bool) []matcher.Finding {
	return slices.DeleteFunc(slices.Clone(r.Findings), func(f matcher.Finding) bool { return f.AsBefore() && !all })
}

// stray is an unrecognized error with the number by which it can be shown, or a new line, which has none.
type stray struct {
	matcher.Unrecognized
	number string
}

// changedErrors leaves out what the baseline has too, and what a finding stands for.
func changedErrors(r *matcher.Report, all bool) (strays []stray) {
	for i, u := range r.Unrecognized {
		if all || u.Novelty != matcher.Known && !hasStandIn(r, u) {
			strays = append(strays, stray{u, fmt.Sprintf("u%d", i+1)})
		}
	}
	return strays
}

// newLines is empty where nearly all lines are.
func newLines(r *matcher.Report, all bool) (strays []stray) {
	if r.Baseline == nil || r.Baseline.Unrelated && !all {
		return nil
	}
	for _, u := range r.Baseline.NewLines {
		if !hasStandIn(r, u) {
			strays = append(strays, stray{Unrecognized: u})
		}
	}
	return strays
}

func hasStandIn(r *matcher.Report, u matcher.Unrecognized) bool {
	return slices.ContainsFunc(r.Findings, func(f matcher.Finding) bool { return f.Template == u.Template })
}

// comparedWith is the line under the verdict, or "".
func comparedWith(r *matcher.Report) string {
	var parts []string
	if r.OfHosts {
		parts = append(parts, "Findings came from "+quantity.Plural(len(r.Merged), "host")+".")
	} else if len(r.Merged) > 0 {
		parts = append(parts, "Merged from "+quantity.Plural(len(r.Merged), "report")+".")
	}
	if r.Baseline != nil {
		if parts = append(parts, r.Baseline.Summary); r.Baseline.Unrelated {
			parts = append(parts, "The two have almost nothing in common.")
		}
	}
	return strings.Join(parts, " ")
}

// unchanged counts what the baseline has too, or is "".
func unchanged(r *matcher.Report) string {
	var parts []string
	if n := len(r.Findings) - len(changedFindings(r, false)); n > 0 {
		parts = append(parts, quantity.Plural(n, "finding"))
	}
	if n := len(slices.DeleteFunc(slices.Clone(r.Unrecognized), func(u matcher.Unrecognized) bool { return u.Novelty != matcher.Known })); n > 0 {
		parts = append(parts, quantity.Plural(n, "unrecognized error"))
	}
	if len(parts) == 0 {
		return ""
	}
	return strings.Join(parts, " and ") + " that the baseline has too"
}

// goneTitles names what only the baseline has, and counts those beyond the most.
func goneTitles(r *matcher.Report, all bool) (titles []string) {
	const most = 4
	if r.Baseline == nil {
		return nil
	}
	for i, g := range r.Baseline.Gone {
		if rest := len(r.Baseline.Gone) - most; i == most && rest > 1 && !all {
			return append(titles, fmt.Sprintf("and %d more", rest))
		}
		titles = append(titles, oneLine(g.Title)+times(g.Count))
	}
	return titles
}

// change says how a finding is worse than in the baseline, or is "".
func change(f matcher.Finding) string {
	at := slices.IndexFunc(f.Reasons, func(r matcher.Reason) bool { return r.Aspect == "baseline" })
	if f.Novelty != matcher.Worse || at < 0 {
		return ""
	}
	_, text := reasonWording(f, f.Reasons[at])
	return text
}

// foundIn is "2 of 5 reports: web-1.json (x3), web-2.json (past)", or "" in a report that was not merged.
func foundIn(r *matcher.Report, shares []matcher.Share, all bool) string {
	most := 6
	if len(shares) == 0 {
		return ""
	} else if all {
		most = len(shares)
	}
	var names []string
	for _, s := range shares {
		if names = append(names, s.Report+times(s.Count)); s.Status == matcher.Past {
			names[len(names)-1] += " (past)"
		}
	}
	if r.OfHosts {
		return quantity.Plural(len(shares), "host") + ": " + someOf(names, most)
	}
	return fmt.Sprintf("%d of %d reports: %s", len(shares), max(len(r.Merged), len(shares)), someOf(names, most))
}

func isNews(f matcher.Finding) bool {
	return (f.Novelty == matcher.Fresh || f.Novelty == matcher.Worse) && f.Severity != signatures.Info
}
