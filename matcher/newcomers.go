package matcher

import (
	"maps"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"triage/matcher/internal/judge"
	"triage/matcher/internal/tally"
)

// After a burst of so many new kinds of unrecognized error, one is announced in each newcomerEvery.
const newcomerBurst, newcomerEvery = 5, 10 * time.Second

// newcomers are the kinds of record that a stream has brought and that no signature knows.
type newcomers struct {
	kinds map[*tally.Cluster]*newcomer
	// waiting have not been announced yet. They keep their verdicts, since the judge words only what is recent.
	waiting []*newcomer
	turns   *rate.Limiter
	// errorKinds and records leave out the lines that are only new to a baseline.
	errorKinds, records int
}

type newcomer struct {
	// verdict is nil once it has been announced.
	verdict *judge.Verdict
	// counted is how many of its records are in the total.
	counted int
	// told is its announcement.
	told Event
}

func newNewcomers() *newcomers {
	return &newcomers{kinds: map[*tally.Cluster]*newcomer{}, turns: rate.NewLimiter(rate.Every(newcomerEvery), newcomerBurst)}
}

func (n *newcomers) note(j judge.Judgement, shows func(*judge.Verdict) bool) {
	for _, v := range j.Newcomers {
		switch kind := n.kinds[v.Cluster]; {
		case kind == nil && shows(v):
			kind = &newcomer{verdict: v}
			n.kinds[v.Cluster], n.waiting = kind, append(n.waiting, kind)
		case kind != nil && kind.verdict != nil && shows(v):
			kind.verdict = v
		}
	}
	n.errorKinds = 0
	for _, s := range j.Unrecognized {
		if kind := n.kinds[s.Cluster]; kind != nil {
			n.errorKinds, n.records, kind.counted = n.errorKinds+1, n.records+s.Count-kind.counted, s.Count
		}
	}
	n.forget(j)
}

// forget drops the kinds that have become part of a finding, or that the tally had no room for.
func (n *newcomers) forget(j judge.Judgement) {
	stray := map[*tally.Cluster]bool{}
	for _, s := range slices.Concat(j.Unrecognized, j.NewLines) {
		stray[s.Cluster] = true
	}
	n.waiting = slices.DeleteFunc(n.waiting, func(kind *newcomer) bool { return !stray[kind.verdict.Cluster] })
	// A program's last words are stray again when it repeats them, so what was announced is kept while there is room.
	crowded := len(n.kinds) > 3*tally.MaxClusters
	maps.DeleteFunc(n.kinds, func(c *tally.Cluster, kind *newcomer) bool { return !stray[c] && (crowded || kind.verdict != nil) })
}

// expire drops the kinds that have had no record after a moment, and returns the announcements that they had.
func (n *newcomers) expire(moment int64) (told []Event) {
	n.waiting = slices.DeleteFunc(n.waiting, func(kind *newcomer) bool { return kind.verdict.Cluster.Over(moment) })
	for c, kind := range n.kinds {
		if c.Over(moment) {
			if delete(n.kinds, c); kind.verdict == nil {
				told = append(told, kind.told)
			}
		}
	}
	return told
}

// admit returns those whose turn has come: the gravest, and of those the ones that have waited longest.
func (n *newcomers) admit(now time.Time) (verdicts []*judge.Verdict) {
	slices.SortStableFunc(n.waiting, func(a, b *newcomer) int { return b.verdict.Severity.Compare(a.verdict.Severity) })
	for len(n.waiting) > 0 && n.turns.AllowN(now, 1) {
		kind := n.waiting[0]
		verdicts, kind.verdict, n.waiting = append(verdicts, kind.verdict), nil, n.waiting[1:]
	}
	return verdicts
}
