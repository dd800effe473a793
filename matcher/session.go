package matcher

import (
	"errors"
	"fmt"
	"time"

	"triage/ingest"
	"triage/matcher/internal/baseline"
	"triage/matcher/internal/detect"
	"triage/matcher/internal/judge"
	"triage/matcher/internal/present"
	"triage/matcher/internal/tally"
)

// Session judges one stream of records, such as those of a host, in bounded memory. It starts no goroutine and reads
// no clock: each call is told the time. It is not safe for concurrent use, but the sessions of a Scanner are with each
// other.
//
// No call panics. It returns an error for a record that could not be read, and goes on with the others.
type Session struct {
	scanner *Scanner
	options *Options
	name    string

	tally *tally.Tally
	// comparison is nil without a baseline.
	comparison *baseline.Comparison
	summary    ingest.Summary
	notices    []string

	// A scan's session is given batches, and has no feed.
	feed      *ingest.Feed
	announcer *announcer
	moments   moments
}

// NewSession starts a stream. name appears in evidence. Of the options, those for inputs and the callbacks do not apply.
func (s *Scanner) NewSession(name string) *Session {
	session := s.newSession(s.streaming().options, tally.Options{})
	session.name, session.feed, session.summary.Files = name, ingest.NewFeed(name), 1
	return session
}

func (s *Scanner) newSession(options *Options, counting tally.Options) *Session {
	counting.Mutes, counting.Timelines = options.mutes, options.Detail
	session := &Session{scanner: s, options: options, tally: tally.New(counting), announcer: newAnnouncer()}
	if options.Baseline != nil {
		session.comparison = options.Baseline.runs.Against(&session.tally.Facts)
	}
	return session
}

// Add takes the next record, which it does not keep. The record is read within a second and a half, once the rest of
// its stack trace has had time to come.
func (s *Session) Add(now time.Time, r *ingest.LogRecord) (err error) {
	defer s.survive(&err)
	s.feed.Add(now, r)
	s.summary.Lines, s.summary.Bytes = s.summary.Lines+1, s.summary.Bytes+int64(len(r.Message))
	return s.read(now, s.feed.Due(now))
}

// Events returns what has changed since the last call, and forgets what is older than Options.Expiry. Call it a few
// times a second, whether or not records come. It costs next to nothing when nothing has happened.
func (s *Session) Events(now time.Time) (events []Event, err error) {
	defer s.survive(&err)
	err = s.read(now, s.feed.Due(now))
	if s.announcer.isDue(now) {
		events = s.announce(now, true).events
	}
	return append(events, s.expire(now)...), err
}

// Flush is Events without any wait for more records, as before a shutdown.
func (s *Session) Flush(now time.Time) (events []Event, err error) {
	defer s.survive(&err)
	err = s.read(now, s.feed.Flush())
	return s.announce(now, true).events, err
}

// Report is what a scan would give if the stream ended here, less what has been forgotten.
func (s *Session) Report(now time.Time) (report *Report, err error) {
	defer s.survive(&err)
	err = s.read(now, s.feed.Flush())
	s.notices = s.scanner.streaming().shared.Notices()
	return s.report(), err
}

// survive starts afresh after a panic, since the state may be half changed and would cause the next.
func (s *Session) survive(err *error) {
	if cause := recover(); cause != nil {
		*s = *s.scanner.NewSession(s.name)
		*err = fmt.Errorf("%s: an internal error made the session forget its findings: %v", s.name, cause)
	}
}

// read takes a block of the feed, which may be nil.
func (s *Session) read(now time.Time, block *ingest.Block) error {
	if block == nil {
		return nil
	}
	detectors := &s.scanner.streaming().detectors
	detector := detectors.Get().(*detect.Detector)
	defer detectors.Put(detector)
	var errs []error
	for _, b := range detector.DetectSafely(block) {
		if b.Fault != nil {
			errs = append(errs, fmt.Errorf("%s: %w", s.name, b.Fault))
		}
		s.take(b, nil)
		s.announcer.noteBatch(now, len(b.Hits) > 0)
	}
	s.moments.note(now, s.tally.Sequence(), s.options.Expiry)
	return errors.Join(errs...)
}

// take counts a batch. fresh, unless it is nil, picks the hits that have not been counted before.
func (s *Session) take(b *detect.Batch, fresh func([]*detect.Hit) []*detect.Hit) {
	const mostFaults = 100
	if b.Fault != nil && !b.Preview && len(s.summary.Skipped) < mostFaults {
		s.summary.Skipped = append(s.summary.Skipped, ingest.Skipped{Source: b.Source.Name, Reason: b.Fault.Error(), Failed: true})
	}
	if s.tally.Add(b, fresh); s.comparison != nil && !b.Preview {
		s.comparison.Sample(b.Kinds)
	}
}

func (s *Session) judge(open bool) judge.Judgement {
	in := judge.Input{Facts: &s.tally.Facts, Library: s.options.Library, Collected: s.summary.Collected, Open: open, Mutes: s.options.mutes}
	if s.comparison != nil {
		in.Baseline = s.comparison
	}
	return judge.Judge(in)
}

func (s *Session) presenter() *present.Presenter {
	o := s.options
	return &present.Presenter{Facts: &s.tally.Facts, MinSeverity: o.MinSeverity, KeepSecrets: o.KeepSecrets, CiteObjects: o.CiteObjects, Workers: o.Workers}
}

func (s *Session) report() *Report {
	j := s.judge(false)
	report := s.presenter().Report(j, s.summary, s.notices)
	if s.comparison != nil {
		s.comparison.Describe(report, j, s.presenter())
	}
	return report
}
