package matcher

import "time"

// moment says that the hits up to a sequence had all come by a time.
type moment struct {
	opened, at time.Time
	sequence   int64
}

// moments tell the age of hits by the caller's clock, since a backlog's own times are old from the start.
type moments []moment

func (m *moments) note(now time.Time, sequence int64, expiry time.Duration) {
	const most = 32
	if last := len(*m) - 1; last >= 0 && now.Sub((*m)[last].opened) < expiry/most {
		(*m)[last].at, (*m)[last].sequence = now, sequence
	} else {
		*m = append(*m, moment{now, now, sequence})
	}
}

func (s *Session) expire(now time.Time) []Event {
	over := 0
	for over < len(s.moments) && now.Sub(s.moments[over].at) >= s.options.Expiry {
		over++
	}
	if over == 0 {
		return nil
	}
	sequence := s.moments[over-1].sequence
	s.moments = s.moments[over:]
	return s.forget(sequence, sequence)
}

func (s *Session) forget(findings, rest int64) []Event {
	events := s.announcer.forget(findings, rest)
	s.tally.Forget(findings, rest)
	s.announcer.counts.keep(s.tally.BySignature)
	return events
}

// Idle reports whether all that the session was given has expired, so that it may as well be dropped.
func (s *Session) Idle() bool { return len(s.moments) == 0 && s.feed.Held() == 0 }

// Size estimates the bytes that the session holds. Its own limits let that reach some hundred megabytes, so a program
// with many sessions shrinks the largest.
func (s *Session) Size() int { return s.feed.Held() + s.tally.Size() + s.announcer.size() }

// Shrink about halves the session by forgetting what is oldest: unrecognized errors and context first, and findings
// only if that is not enough. It returns what Flush would, and then the end of those findings.
func (s *Session) Shrink(now time.Time) (events []Event, err error) {
	defer s.survive(&err)
	events, err = s.Flush(now)
	goal, latest := s.Size()/2, s.tally.Sequence()
	s.tally.ForgetLatestLines()
	for kept := latest; kept > 0 && s.Size() > goal; {
		kept /= 2
		events = append(events, s.forget(0, latest-kept)...)
	}
	for kept := latest; kept > 0 && s.Size() > goal*3/2; {
		kept /= 2
		events = append(events, s.forget(latest-kept, latest)...)
	}
	return events, err
}
