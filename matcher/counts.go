package matcher

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"triage/matcher/internal/judge"
	"triage/matcher/internal/tally"
	"triage/signatures"
)

// Counts is a session in figures, as of its last events.
type Counts struct {
	// Records counts all that were added, and Unrecognized those of errors that no signature knows. Neither falls.
	Records      int64
	Unrecognized int
	// Signatures has an item until all of its signature's findings have been forgotten.
	Signatures []SignatureCount
}

// SignatureCount is one signature at one severity.
type SignatureCount struct {
	ID       string
	Severity signatures.Severity
	// Matches counts its records from Since to LastMatch, which are times of the caller's clock. It never falls.
	Matches          int
	Since, LastMatch time.Time
	// Active counts its findings that are active and that no other finding explains.
	Active int
}

// Counts costs far less than a report.
func (s *Session) Counts() Counts {
	counts := Counts{Records: s.summary.Lines, Unrecognized: s.announcer.newcomers.records}
	for _, c := range s.announcer.counts.series {
		counts.Signatures = append(counts.Signatures, *c)
	}
	slices.SortFunc(counts.Signatures, func(a, b SignatureCount) int { return cmp.Or(cmp.Compare(a.ID, b.ID), a.Severity.Compare(b.Severity)) })
	return counts
}

type seriesKey struct {
	id       string
	severity signatures.Severity
}

// counter adds up each record once, though its finding may change its severity or be forgotten.
type counter struct {
	series  map[seriesKey]*SignatureCount
	counted map[*tally.Occurrence]int
}

func (c *counter) update(now time.Time, verdicts []*judge.Verdict) {
	for _, count := range c.series {
		count.Active = 0
	}
	before := c.counted
	c.counted = map[*tally.Occurrence]int{}
	for _, cause := range verdicts {
		for _, v := range append([]*judge.Verdict{cause}, cause.Effects...) {
			key := seriesKey{v.Group.Signature.ID, v.Severity}
			if c.series[key] == nil {
				c.series[key] = &SignatureCount{ID: key.id, Severity: key.severity, Since: now, LastMatch: now}
			}
			count := c.series[key]
			if v == cause && v.Active && isNews(v) {
				count.Active++
			}
			for _, each := range v.Cases {
				if c.counted[each.Occurrence] = each.Count; each.Count > before[each.Occurrence] {
					count.Matches, count.LastMatch = count.Matches+each.Count-before[each.Occurrence], now
				}
			}
		}
	}
}

func (c *counter) keep(live map[string][]*tally.Group) {
	maps.DeleteFunc(c.series, func(key seriesKey, _ *SignatureCount) bool { return live[key.id] == nil })
}
