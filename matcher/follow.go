package matcher

import (
	"slices"
	"time"

	"triage/matcher/internal/detect"
	"triage/matcher/internal/tally"
	"triage/signatures"
)

// Snapshot is how an open stream stands.
type Snapshot struct {
	Findings []Finding
	Lines    int
	// Kinds counts the kinds of unrecognized error that have been announced or are waiting to be, and Unrecognized
	// their records. The second never falls.
	Unrecognized, Kinds int
}

// quietStart keeps a pipe that soon ends from printing its findings twice.
const quietStart = time.Second

// follower runs a session on the machine's clock while a scan's stream is open. That is not the scan's own, because
// previews depend on timing and the final report must not. A nil follower does nothing.
type follower struct {
	*Session
	// previewed holds the hits that have been counted, and will come again.
	previewed map[hitPlace]bool
	timer     *time.Timer
}

type hitPlace struct {
	line      int
	meaning   detect.Meaning
	signature *signatures.Signature
	subject   string
	key       string
}

func (s *Scanner) newFollower(options *Options, started time.Time) *follower {
	f := &follower{Session: s.newSession(options, tally.Options{}), previewed: map[hitPlace]bool{}, timer: time.NewTimer(0)}
	f.announcer.earliest = started.Add(quietStart)
	return f
}

func (f *follower) add(b *detect.Batch) {
	if f != nil && b.Source.Stream {
		f.take(b, func(hits []*detect.Hit) []*detect.Hit { return f.fresh(b, hits) })
		f.announcer.wake(time.Now())
	}
}

// fresh leaves out the hits that a preview has brought.
func (f *follower) fresh(b *detect.Batch, hits []*detect.Hit) []*detect.Hit {
	if !b.Preview && len(f.previewed) == 0 {
		return hits
	}
	placeOf := func(h *detect.Hit) hitPlace { return hitPlace{h.Line, h.Meaning, h.Signature, h.Subject.Name, h.Key} }
	hits = slices.DeleteFunc(slices.Clone(hits), func(h *detect.Hit) bool { return f.previewed[placeOf(h)] })
	for _, h := range hits {
		f.previewed[placeOf(h)] = true
	}
	for place := range f.previewed {
		if !b.Preview && (place.line < b.EndLine || b.Last) {
			delete(f.previewed, place)
		}
	}
	return hits
}

func (f *follower) due() <-chan time.Time {
	if f == nil || f.announcer.due.IsZero() {
		return nil
	}
	f.timer.Reset(time.Until(f.announcer.due))
	return f.timer.C
}

func (f *follower) tell(now time.Time) {
	const dutyCycle = 10
	o, started := f.options, time.Now()
	r := f.announce(now, o.OnEvent != nil)
	for _, event := range r.events {
		o.OnEvent(event)
	}
	var findings []Finding
	if o.OnFindings != nil || o.OnSnapshot != nil {
		presenter := f.presenter()
		for i, v := range r.verdicts {
			findings = append(findings, presenter.Finding(v, i+1))
		}
	}
	if o.OnFindings != nil && len(f.tally.Groups) > 0 {
		o.OnFindings(findings)
	}
	if n := f.announcer.newcomers; o.OnSnapshot != nil {
		o.OnSnapshot(Snapshot{Findings: findings, Lines: f.tally.Lines, Unrecognized: n.records, Kinds: n.errorKinds})
	}
	f.announcer.earliest = time.Now().Add(min(max(judgeEvery, dutyCycle*time.Since(started)), quietStart/2))
}
