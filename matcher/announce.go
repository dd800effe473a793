package matcher

import (
	"cmp"
	"slices"
	"time"

	"triage/ingest"
	"triage/internal/order"
	"triage/matcher/internal/judge"
	"triage/matcher/internal/present"
	"triage/matcher/internal/tally"
)

// Change is what happened to a finding while a stream was followed.
type Change string

// The changes.
const (
	New      Change = "new"
	Spread   Change = "spread"
	Cleared  Change = "cleared"
	Returned Change = "returned"
)

// Event announces a change. All the events of one finding have its first key.
type Event struct {
	Change  Change  `json:"event"`
	Finding Finding `json:"finding"`
	// Subject is what the change is about: of several, the latest to fail. It may be unknown.
	Subject ingest.Subject `json:"-"`
	// Forgotten marks a clearing that only says that a Session no longer follows the finding, which is as it was last announced.
	Forgotten bool `json:"-"`
}

const (
	// judgeEvery bounds the work of following a busy stream.
	judgeEvery = 100 * time.Millisecond
	// reviewEvery is how soon routine lines are asked whether they end a failure.
	reviewEvery = 10 * time.Second
	// announceEvery is the least time between two announcements of one finding's spread or return.
	announceEvery = time.Minute
)

// announcer knows what has been told of a stream, and when it is next worth judging.
type announcer struct {
	announced map[*tally.Group]*announcement
	newcomers *newcomers
	counts    counter
	// due is zero when nothing waits, and never before earliest.
	due, earliest time.Time
}

// standing is how a group's findings are.
type standing struct {
	active         bool
	breadth, bouts int
}

// announcement is a group's standing as it was last told.
type announcement struct {
	standing
	// repeated is when the finding last spread or returned.
	repeated time.Time
	last     Event
}

func newAnnouncer() *announcer {
	return &announcer{announced: map[*tally.Group]*announcement{}, newcomers: newNewcomers(), counts: counter{series: map[seriesKey]*SignatureCount{}}}
}

// wake asks for a round at the given time, or sooner if one is already due sooner.
func (a *announcer) wake(at time.Time) {
	if at = slices.MaxFunc([]time.Time{at, a.earliest}, time.Time.Compare); a.due.IsZero() || at.Before(a.due) {
		a.due = at
	}
}

func (a *announcer) isDue(now time.Time) bool { return !a.due.IsZero() && !now.Before(a.due) }

func (a *announcer) noteBatch(now time.Time, hasHits bool) {
	if hasHits {
		a.wake(now)
	} else if len(a.announced) > 0 {
		a.wake(now.Add(reviewEvery))
	}
}

func (a *announcer) size() int {
	const event = 6 << 10
	return event * (len(a.announced) + len(a.newcomers.kinds))
}

// round is the outcome of judging an open stream once.
type round struct {
	events   []Event
	verdicts []*judge.Verdict
}

func isNews(v *judge.Verdict) bool { return v.Novelty != Known || v.Impact == Failing }

// standingOf adds up a group's findings, which are one story.
func standingOf(verdicts []*judge.Verdict) (s standing) {
	for _, v := range verdicts {
		for _, c := range v.Cases {
			if !c.Past && isNews(v) {
				s = standing{true, s.breadth + 1, max(s.bouts, c.Bouts)}
			}
		}
	}
	return s
}

// announce words no event unless they are wanted.
func (s *Session) announce(now time.Time, wanted bool) (r round) {
	const restPerCase, longestRest = 200 * time.Microsecond, time.Second
	a, presenter, judgement := s.announcer, s.presenter(), s.judge(true)
	r.verdicts = slices.DeleteFunc(judgement.Verdicts, func(v *judge.Verdict) bool { return !presenter.Shows(v) })
	a.counts.update(now, r.verdicts)
	a.due, a.earliest = time.Time{}, now.Add(min(judgeEvery+restPerCase*time.Duration(len(a.counts.counted)), longestRest))
	tell := func(change Change, v *judge.Verdict, rank int, last *Event) {
		if wanted {
			*last = word(presenter, change, v, rank, last)
			r.events = append(r.events, *last)
		}
	}
	causes, effects := map[*tally.Group][]*judge.Verdict{}, map[*tally.Group][]*judge.Verdict{}
	for _, v := range r.verdicts {
		causes[v.Group] = append(causes[v.Group], v)
		for _, effect := range v.Effects {
			effects[effect.Group] = append(effects[effect.Group], effect)
		}
	}
	for i, v := range r.verdicts {
		if story := causes[v.Group]; story[0] == v {
			if change := a.change(v.Group, standingOf(story), now); change != "" {
				tell(change, v, i+1, &a.announced[v.Group].last)
			}
		}
		// What was announced before its cause showed is still owed its end.
		for _, effect := range v.Effects {
			if told := a.announced[effect.Group]; told != nil && told.active && causes[effect.Group] == nil && !standingOf(effects[effect.Group]).active {
				told.active = false
				tell(Cleared, effect, i+1, &told.last)
			}
		}
	}
	a.newcomers.note(judgement, presenter.Shows)
	for _, v := range a.newcomers.admit(now) {
		tell(New, v, len(r.verdicts)+1, &a.newcomers.kinds[v.Cluster].told)
	}
	if len(a.newcomers.waiting) > 0 {
		a.wake(now.Add(newcomerEvery))
	}
	return r
}

func word(p *present.Presenter, change Change, v *judge.Verdict, rank int, last *Event) Event {
	e := Event{Change: change, Finding: p.Finding(v, rank), Subject: last.Subject}
	// A key may have a part that depends on the finding's impact.
	if e.Finding.Key = cmp.Or(last.Finding.Key, e.Finding.Key); change != Cleared {
		latest := slices.MaxFunc(v.Cases, func(a, b judge.Case) int {
			return cmp.Or(order.TrueFirst(a.Past, b.Past), cmp.Compare(a.Last.Sequence, b.Last.Sequence))
		})
		e.Subject = p.MaskedSubject(latest.Occurrence)
	}
	return e
}

func (a *announcer) change(g *tally.Group, now standing, at time.Time) Change {
	told := a.announced[g]
	var change Change
	switch {
	case told == nil && !now.active:
		return ""
	case told == nil:
		a.announced[g] = &announcement{standing: now}
		return New
	case told.active && !now.active:
		told.active = false
		return Cleared
	// A second outage is news, though nothing showed that the first had ended.
	case now.active && (!told.active || now.bouts > told.bouts):
		change = Returned
	case now.active && now.breadth > told.breadth:
		change = Spread
	default:
		told.breadth = min(told.breadth, now.breadth) // after some subjects recover, the next to fail is news again
		return ""
	}
	if next := told.repeated.Add(announceEvery); at.Before(next) {
		a.wake(next)
		return ""
	}
	told.standing, told.repeated = now, at
	return change
}

// forget ends what was announced of the groups and the kinds that have had no record after their moments.
func (a *announcer) forget(groups, kinds int64) (events []Event) {
	end := func(e Event) {
		e.Change, e.Forgotten, e.Finding.Status = Cleared, true, Past
		if e.Finding.Impact != Harmless {
			e.Finding.Impact = Survived
		}
		events = append(events, e)
	}
	for g, told := range a.announced {
		if g.Over(groups) {
			if delete(a.announced, g); told.active {
				end(told.last)
			}
		}
	}
	for _, told := range a.newcomers.expire(kinds) {
		end(told)
	}
	slices.SortFunc(events, func(a, b Event) int { return cmp.Compare(a.Finding.Key, b.Finding.Key) })
	// A subject that is forgotten may leave its finding to one that is past.
	a.wake(a.earliest)
	return events
}
