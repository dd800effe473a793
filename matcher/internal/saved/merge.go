package saved

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"triage/ingest"
	"triage/internal/order"
	"triage/matcher/internal/judge"
	"triage/matcher/internal/present"
	"triage/signatures"
)

// Merge makes one report of several, with each failure once. It takes the reports apart.
func Merge(reports []Saved) *present.Report {
	giveKeys(reports)
	for _, s := range reports {
		if isHost(s) {
			judgeHost(s.Report)
		}
	}
	if len(reports) == 1 {
		return withLists(reports[0].Report)
	}
	merged := &present.Report{Schema: present.Schema, Findings: mergeFindings(reports), OfHosts: true}
	muted, lead := map[string]int{}, present.LikelyFailing
	var victims []string
	var errors, lines []present.Unrecognized
	for _, s := range reports {
		r := s.Report
		merged.OfHosts = merged.OfHosts && isHost(s)
		merged.Merged, merged.Bundles = append(merged.Merged, s.Name), union(merged.Bundles, r.Bundles)
		merged.Stats = present.Stats{Files: merged.Stats.Files + r.Stats.Files, Lines: merged.Stats.Lines + r.Stats.Lines, Bytes: merged.Stats.Bytes + r.Stats.Bytes}
		for _, skipped := range r.Skipped {
			skipped.Source = s.Name + ": " + skipped.Source
			merged.Skipped = append(merged.Skipped, skipped)
		}
		for _, notice := range r.Notices {
			if !isHost(s) {
				notice = s.Name + ": " + notice
			}
			merged.Notices = union(merged.Notices, []string{notice})
		}
		for _, m := range r.Muted {
			muted[m.ID] += m.Count
		}
		errors, victims = append(errors, shared(r.Unrecognized, s.Name)...), append(victims, r.Verdict.Failing...)
		if r.Baseline != nil {
			merged.Baseline = cmp.Or(merged.Baseline, &present.Difference{Summary: "Each report is marked against its own baseline."})
			merged.Baseline.Sources, merged.Baseline.Gone = union(merged.Baseline.Sources, r.Baseline.Sources), union(merged.Baseline.Gone, r.Baseline.Gone)
			lines = append(lines, shared(r.Baseline.NewLines, s.Name)...)
		}
		for _, surer := range []string{present.NotRunning, present.FailingNow} {
			if strings.HasPrefix(r.Verdict.Summary, surer) && lead != present.FailingNow {
				lead = surer
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(muted)) {
		merged.Muted = append(merged.Muted, present.Muted{ID: id, Count: muted[id]})
	}
	merged.Unrecognized, merged.Verdict = mergeStrays(errors), present.VerdictOn(merged.Findings, lead, victims)
	if merged.Baseline != nil {
		merged.Baseline.NewLines = mergeStrays(lines)
		// What one host no longer has is not gone while another has it.
		merged.Baseline.Gone = slices.DeleteFunc(append([]present.Gone{}, merged.Baseline.Gone...), func(g present.Gone) bool {
			return slices.ContainsFunc(merged.Findings, func(f present.Finding) bool { return f.Title == g.Title }) ||
				slices.ContainsFunc(merged.Unrecognized, func(u present.Unrecognized) bool { return u.Template == g.Title })
		})
	}
	return withLists(merged)
}

// withLists keeps the promise that no list is null.
func withLists(r *present.Report) *present.Report {
	r.Findings, r.Unrecognized = append([]present.Finding{}, r.Findings...), append([]present.Unrecognized{}, r.Unrecognized...)
	r.Skipped, r.Muted = append([]ingest.Skipped{}, r.Skipped...), append([]present.Muted{}, r.Muted...)
	r.Notices, r.Bundles = append([]string{}, r.Notices...), append([]string{}, r.Bundles...)
	return r
}

// giveKeys gives a finding from before there were keys that of a later one with its title, or else one of its own.
func giveKeys(reports []Saved) {
	type naming struct{ id, title string }
	keys := map[naming]string{}
	for _, s := range reports {
		for _, f := range s.Report.Findings {
			keys[naming{f.ID, f.Title}] = cmp.Or(keys[naming{f.ID, f.Title}], f.Key)
		}
	}
	for _, s := range reports {
		for i, f := range s.Report.Findings {
			s.Report.Findings[i].Key = cmp.Or(f.Key, keys[naming{f.ID, f.Title}], present.WithVariant(f.ID, f.Title))
		}
	}
}

// graver goes by what each report's own judge said, since the facts are gone.
func graver(a, b present.Finding) int {
	failsAnew := func(f present.Finding) bool { return f.Impact == judge.Failing && f.Novelty != judge.Known }
	return cmp.Or(
		order.TrueFirst(a.Severity != signatures.Info, b.Severity != signatures.Info), order.TrueFirst(a.Novelty != "" && failsAnew(a), b.Novelty != "" && failsAnew(b)),
		a.Novelty.Compare(b.Novelty), order.TrueFirst(a.Status == present.Active, b.Status == present.Active),
		order.TrueFirst(a.Severity == signatures.Critical, b.Severity == signatures.Critical), a.Impact.Compare(b.Impact), b.Severity.Compare(a.Severity),
		len(b.FoundIn)-len(a.FoundIn), a.Rank-b.Rank,
	)
}

func mergeFindings(reports []Saved) (merged []present.Finding) {
	var all []present.Finding
	for _, s := range reports {
		for _, f := range s.Report.Findings {
			if f.FoundIn == nil {
				f.FoundIn = []present.Share{{Report: s.Name, Count: f.Count, Status: f.Status}}
			}
			all = append(all, f)
		}
	}
	slices.SortStableFunc(all, graver)
	places := map[string]int{}
	for _, f := range all {
		if at, seen := places[f.Key]; seen {
			absorb(&merged[at], f)
		} else {
			places[f.Key], merged = len(merged), append(merged, f)
		}
	}
	slices.SortStableFunc(merged, graver)
	for i := range merged {
		f := &merged[i]
		f.Rank, f.Reasons = i+1, slices.DeleteFunc(f.Reasons, func(r present.Reason) bool { return r.Aspect == string(judge.OfRank) })
		slices.SortStableFunc(f.Timeline, func(a, b present.Bucket) int { return a.Start.Compare(b.Start) })
	}
	return merged
}

// absorb keeps the words, the evidence and the advice of the graver one.
func absorb(into *present.Finding, f present.Finding) {
	into.Count, into.BaselineCount, into.FoundIn, into.Timeline = into.Count+f.Count, into.BaselineCount+f.BaselineCount, append(into.FoundIn, f.FoundIn...), append(into.Timeline, f.Timeline...)
	into.Subjects, into.Nodes, into.Hosts = union(into.Subjects, f.Subjects), union(into.Nodes, f.Nodes), union(into.Hosts, f.Hosts)
	if into.FirstSeen.IsZero() || !f.FirstSeen.IsZero() && f.FirstSeen.Before(into.FirstSeen) {
		into.FirstSeen = f.FirstSeen
	}
	into.LastSeen = slices.MaxFunc([]time.Time{into.LastSeen, f.LastSeen}, time.Time.Compare)
	for _, s := range f.Symptoms {
		at := slices.IndexFunc(into.Symptoms, func(other present.Symptom) bool { return other.ID == s.ID && other.Title == s.Title })
		if at < 0 {
			into.Symptoms = append(into.Symptoms, s)
		} else {
			into.Symptoms[at].Count, into.Symptoms[at].Subjects = into.Symptoms[at].Count+s.Count, union(into.Symptoms[at].Subjects, s.Subjects)
		}
	}
}

func shared(strays []present.Unrecognized, report string) []present.Unrecognized {
	for i, u := range strays {
		if u.FoundIn == nil {
			strays[i].FoundIn = []present.Share{{Report: report, Count: u.Count}}
		}
	}
	return strays
}

func mergeStrays(all []present.Unrecognized) []present.Unrecognized {
	merged, places := []present.Unrecognized{}, map[string]int{}
	slices.SortStableFunc(all, func(a, b present.Unrecognized) int { return a.Novelty.Compare(b.Novelty) })
	for _, u := range all {
		at, seen := places[u.Template]
		if !seen {
			places[u.Template], merged = len(merged), append(merged, u)
			continue
		}
		into := &merged[at]
		into.Count, into.BaselineCount, into.Fatal, into.FoundIn = into.Count+u.Count, into.BaselineCount+u.BaselineCount, into.Fatal || u.Fatal, append(into.FoundIn, u.FoundIn...)
	}
	slices.SortStableFunc(merged, func(a, b present.Unrecognized) int {
		return cmp.Or(a.Novelty.Compare(b.Novelty), order.TrueFirst(a.Fatal, b.Fatal), len(b.FoundIn)-len(a.FoundIn))
	})
	return merged
}

func union[T comparable](all, more []T) []T {
	for _, item := range more {
		if !slices.Contains(all, item) {
			all = append(all, item)
		}
	}
	return all
}

// Keep leaves out the findings for which hide holds, and counts them as muted, and then those that lie outside a window.
func Keep(r *present.Report, hide func(present.Finding) bool, since, until time.Time) {
	outside := 0
	r.Findings = slices.DeleteFunc(r.Findings, func(f present.Finding) bool {
		if hide(f) {
			at := slices.IndexFunc(r.Muted, func(m present.Muted) bool { return m.ID == f.ID })
			if at < 0 {
				at, r.Muted = len(r.Muted), append(r.Muted, present.Muted{ID: f.ID})
			}
			r.Muted[at].Count += f.Count
			return true
		}
		if !f.LastSeen.IsZero() && f.LastSeen.Before(since) || !until.IsZero() && f.FirstSeen.After(until) {
			outside++
			return true
		}
		return false
	})
	if outside > 0 {
		r.Notices = append(r.Notices, fmt.Sprintf("the time window left out %d finding(s); the verdict and the counts are those of the whole report", outside))
	}
}
