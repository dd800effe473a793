// Package matcher turns inputs into ranked findings. It knows no format and no failure, and prints nothing.
package matcher

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"time"

	"triage/ingest"
	"triage/matcher/internal/detect"
	"triage/signatures"
)

// Options tune a scan. The zero value uses the built-in library and masks secrets.
type Options struct {
	// Library is the built-in one when nil.
	Library *signatures.Library
	Read    ingest.Options
	// Since and Until drop the records that are known to lie outside them. A stamp without a zone may be in
	// time.Local or in UTC.
	Since, Until time.Time
	Mute         []Mute
	MinSeverity  signatures.Severity
	// KeepSecrets turns off the masking of passwords, tokens and keys.
	KeepSecrets bool
	// Detail adds timelines, and the lines around evidence.
	Detail bool
	// CiteObjects gives each piece of evidence from a Kubernetes object that object and its field, for an input that
	// the reader cannot open.
	CiteObjects bool
	// Baseline, unless it is nil, marks what is new. With a log in it, every line of the input is decoded, which is slower.
	Baseline *Baseline
	// Workers is the number of processors when zero. The report does not depend on it.
	Workers int

	// Expiry is how long a Session keeps what has had no further record. It is a day when zero. A scan forgets nothing.
	Expiry time.Duration

	// OnEvent is told of changes while a stream stays open. The scan waits for it.
	OnEvent func(Event)
	// OnFindings is given all findings whenever they may have changed while a stream stays open.
	OnFindings func([]Finding)
	// OnSnapshot is called as often, and is also told what no signature knows.
	OnSnapshot func(Snapshot)

	// noPrefilter tries every pattern on every record, and noCache reuses nothing. Both make the oracle of the tests.
	noPrefilter, noCache bool
}

// Scan reads the inputs to their end, or until ctx ends, and reports on what it read.
// An input that cannot be read is listed in Report.Skipped.
func Scan(ctx context.Context, options Options, inputs ...ingest.Input) (*Report, error) {
	scanner, err := NewScanner(options)
	if err != nil {
		return nil, err
	}
	return scanner.Scan(ctx, inputs...), nil
}

// Scanner runs many scans and sessions with the same options, and prepares the library once. It is safe for concurrent use.
type Scanner struct {
	options Options
	index   *detect.Index
	// streaming is made for the first Session.
	streaming func() *streaming
}

// streaming is what the sessions of a scanner share.
type streaming struct {
	options   *Options
	shared    *detect.Shared
	detectors sync.Pool
}

func (s *Scanner) newStreaming() *streaming {
	p := pass{Options: s.options}
	p.Workers, p.Expiry = 1, cmp.Or(p.Expiry, 24*time.Hour)
	all := &streaming{options: &p.Options, shared: detect.NewShared(!p.noCache)}
	all.detectors.New = func() any { return detect.New(s.index, p.detecting(), all.shared) }
	return all
}

// NewScanner prepares the scans.
func NewScanner(options Options) (*Scanner, error) {
	if options.Library == nil {
		library, err := signatures.Load()
		if err != nil {
			return nil, err
		}
		options.Library = library
	}
	if options.Workers <= 0 {
		const mostWorkers = 16 // more would only hold more blocks in memory
		options.Workers = min(runtime.GOMAXPROCS(0), mostWorkers)
	}
	options.Read.Previews = options.OnEvent != nil || options.OnFindings != nil || options.OnSnapshot != nil
	s := &Scanner{options: options, index: detect.NewIndex(options.Library, options.noPrefilter)}
	s.streaming = sync.OnceValue(s.newStreaming)
	return s, nil
}

// Scan is the package's Scan with the scanner's options.
func (s *Scanner) Scan(ctx context.Context, inputs ...ingest.Input) *Report {
	return s.read(ctx, pass{Options: s.options}, inputs).report()
}
