// Package matcher turns inputs into ranked findings. It knows no format and no failure, and prints nothing.
package matcher

import (
	"context"
	"runtime"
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

// Scanner runs many scans with the same options, and prepares the library once. It is safe for concurrent use.
type Scanner struct {
	options Options
	index   *detect.Index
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
	return &Scanner{options, detect.NewIndex(options.Library, options.noPrefilter)}, nil
}

// Scan is the package's Scan with the scanner's options.
func (s *Scanner) Scan(ctx context.Context, inputs ...ingest.Input) *Report {
	return s.read(ctx, pass{Options: s.options}, inputs).report()
}
