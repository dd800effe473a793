// Package present turns verdicts into a report: advice, evidence and masking.
package present

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"triage/ingest"
	"triage/matcher/internal/cluster"
	"triage/matcher/internal/detect"
	"triage/matcher/internal/judge"
	"triage/matcher/internal/tally"
	"triage/signatures"
)

// MaxUnrecognized bounds the templates that a report lists.
const MaxUnrecognized = 100

// Presenter words the verdicts on one input.
type Presenter struct {
	Facts       *tally.Facts
	MinSeverity signatures.Severity
	KeepSecrets bool
	CiteObjects bool
	// Workers is how many findings may be worded at once.
	Workers int
}

// eachOf words items side by side.
func eachOf[T, R any](p *Presenter, items []T, word func(item T, at int) R) []R {
	worded := make([]R, len(items))
	var taken atomic.Int64
	work := func() {
		for at := int(taken.Add(1)) - 1; at < len(items); at = int(taken.Add(1)) - 1 {
			worded[at] = word(items[at], at)
		}
	}
	var others sync.WaitGroup
	for range min(p.Workers, len(items)) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
	return worded
}

// Shows reports whether a verdict is grave enough for the report.
func (p *Presenter) Shows(v *judge.Verdict) bool {
	return p.MinSeverity == "" || v.Severity.Compare(p.MinSeverity) >= 0
}

// Report words a judgement. notices name the limits that matching met.
func (p *Presenter) Report(j judge.Judgement, summary ingest.Summary, notices []string) *Report {
	r := &Report{
		Schema: Schema, Muted: []Muted{},
		Skipped: append([]ingest.Skipped{}, summary.Skipped...), Bundles: append([]string{}, summary.Layouts...), Notices: append(append([]string{}, notices...), p.Facts.Notices...),
		Stats: Stats{Files: summary.Files, Lines: summary.Lines, Bytes: summary.Bytes},
	}
	muted := maps.Clone(p.Facts.Muted)
	var shown []*judge.Verdict
	for _, v := range j.Verdicts {
		if p.Shows(v) {
			shown = append(shown, v)
		} else {
			muted[v.Group.Signature.ID] += v.Count
		}
	}
	r.Findings = eachOf(p, shown, func(v *judge.Verdict, at int) Finding { return p.Finding(v, at+1) })
	for _, id := range slices.Sorted(maps.Keys(muted)) {
		r.Muted = append(r.Muted, Muted{ID: id, Count: muted[id]})
	}
	var unlisted int
	r.Unrecognized, unlisted = p.Strays(j.Unrecognized)
	unlisted += p.Facts.Unknowns.Dropped
	// In a whole log, a fatal error may be long over.
	dies := j.Paste && slices.ContainsFunc(r.Unrecognized, func(u Unrecognized) bool { return u.Fatal && u.Novelty != judge.Known })
	if r.Verdict = p.verdictOn(j.Verdicts, dies); len(summary.Layouts) > 0 {
		r.System = p.system()
	}
	notice := func(wanted bool, format string, args ...any) {
		if wanted {
			r.Notices = append(r.Notices, fmt.Sprintf(format, args...))
		}
	}
	notice(unlisted > 0, "%d further unrecognized errors are counted but not listed: the limit is %d templates", unlisted, MaxUnrecognized)
	notice(len(p.Facts.Merged) > 0, "subjects or findings were merged at the limit of %d subjects a finding and %d findings a signature: %s",
		tally.MaxSubjects, tally.MaxKeys, strings.Join(slices.Sorted(maps.Keys(p.Facts.Merged)), ", "))
	notice(p.Facts.Outside > 0, "the time window left out %d record(s) of errors", p.Facts.Outside)
	notice(summary.LongLines > 0, "%d line(s) over the limit of %d MiB were read in pieces", summary.LongLines, ingest.MaxLineLength>>20)
	return r
}

// Strays lists as many as a report has room for, and counts the records of the rest that a baseline lacks.
func (p *Presenter) Strays(strays []judge.Stray) (listed []Unrecognized, unlisted int) {
	room := min(len(strays), MaxUnrecognized)
	for _, s := range strays[room:] {
		if s.Novelty != judge.Known {
			unlisted += s.Count
		}
	}
	return eachOf(p, strays[:room], func(s judge.Stray, _ int) Unrecognized {
		h := s.Last.Hit
		return Unrecognized{Template: p.Template(h), Count: s.Count, Fatal: s.Fatal, Evidence: []Evidence{p.Evidence(h)}, Novelty: s.Novelty, BaselineCount: s.BaselineCount}
	}), unlisted
}

// Template is that of a record's masked message.
func (p *Presenter) Template(h *detect.Hit) string { return cluster.Template(p.maskFrom(h)(h.Message)) }

func (p *Presenter) system() *System {
	s := &System{Versions: []string{}, Nodes: []string{}, NotReady: []string{}}
	for _, version := range slices.Sorted(maps.Keys(p.Facts.Versions)) {
		s.Versions = append(s.Versions, p.mask(version))
	}
	for _, node := range slices.Sorted(maps.Keys(p.Facts.Nodes)) {
		if s.Nodes = append(s.Nodes, p.mask(node)); !p.Facts.Nodes[node] {
			s.NotReady = append(s.NotReady, p.mask(node))
		}
	}
	for _, clock := range p.Facts.Clocks[ingest.Zoned : ingest.Local+1] {
		if s.Collected.IsZero() && clock.Known() {
			s.Collected = clock.Time().Truncate(time.Second)
		}
	}
	return s
}

// Date gives a stamp without a year the year of the input's clock. Without one, it is unknown.
func (p *Presenter) Date(at ingest.Stamp) time.Time {
	if at.Dated() {
		return at.Time()
	}
	for _, clock := range p.Facts.Clocks[ingest.Zoned : ingest.Local+1] {
		if clock.Known() && at.Clock == ingest.Yearless {
			return at.Resolve(clock.Time(), time.UTC).Time()
		}
	}
	return time.Time{}
}
