package matcher

import (
	"context"
	"fmt"
	"slices"
	"time"

	"triage/ingest"
	"triage/matcher/internal/chronicle"
	"triage/matcher/internal/detect"
)

type (
	// Entry is a record, or on a timeline a run of like ones, of which it quotes the first.
	Entry = chronicle.Entry
	// Happening is what an entry of a timeline tells of: "error", "warning", "exit", "restart", "cleared", "boot" or "event".
	Happening = chronicle.Happening
)

// Listing holds records in a temporary file until it is closed.
type Listing struct {
	// Findings and Unrecognized are those whose records were asked for.
	Findings     []Finding
	Unrecognized []Unrecognized
	// Sources names all that was read.
	Sources []string
	Skipped []ingest.Skipped
	Notices []string
	Stats   Stats

	spool  *chronicle.Spool
	quoter chronicle.Quoter
	date   func(ingest.Stamp) time.Time
	// latest is the last of the times without a year.
	latest ingest.Stamp
	// edit, unless it is nil, stands between the sorted entries and their reader. It returns how to add and to end.
	edit        func(next func(*Entry)) (add func(*Entry), flush func())
	keepSecrets bool
	// windowed says that a time window applies, and undated counts what it cannot place.
	windowed bool
	undated  int
}

// checkAround bounds the lines that are held in memory.
func checkAround(lines int) error {
	const most = 1000
	if lines < 0 || lines > most {
		return fmt.Errorf("cannot show %d lines on either side: use a number from 0 to %d", lines, most)
	}
	return nil
}

func newListing(options *Options, around int) (*Listing, error) {
	if err := checkAround(around); err != nil {
		return nil, err
	}
	spool, err := chronicle.NewSpool()
	if err != nil {
		return nil, err
	}
	return &Listing{
		spool: spool, quoter: chronicle.Quoter{Around: around, KeepSecrets: options.KeepSecrets, Next: spool.Add},
		keepSecrets: options.KeepSecrets, windowed: !options.Since.IsZero() || !options.Until.IsZero(),
	}, nil
}

func (l *Listing) add(e *Entry) {
	if !l.windowed || e.Timed() {
		l.quoter.Add(e)
	} else if !e.Sequel() {
		l.undated++
	}
}

func (l *Listing) take(b *detect.Batch) {
	if l.quoter.Take(b.Block); b.Last {
		l.Sources = append(l.Sources, b.Source.Name)
	}
}

func (l *Listing) finish(r *Session) {
	l.quoter.Flush()
	l.date, l.Skipped, l.Notices = r.presenter().Date, r.summary.Skipped, slices.Concat(r.notices, r.tally.Notices)
	l.latest = r.tally.Clocks[ingest.Yearless]
	l.Stats = Stats{Files: r.summary.Files, Lines: r.summary.Lines, Bytes: r.summary.Bytes}
	if l.undated > 0 {
		l.Notices = append(l.Notices, fmt.Sprintf("%d record(s) have no date, and are left out of a time window", l.undated))
	}
}

// Each passes the entries to take in the order of time, until that fails. Those without a date come last.
func (l *Listing) Each(ctx context.Context, take func(*Entry) error) error {
	var failure error
	add, flush := func(e *Entry) {
		if failure == nil {
			e.Mask(l.keepSecrets)
			failure = take(e)
		}
	}, func() {}
	if l.edit != nil {
		add, flush = l.edit(add)
	}
	err := l.spool.Sorted(ctx, l.dated, func(e *Entry) error {
		add(e)
		return failure
	})
	if err != nil {
		return err
	}
	flush()
	return failure
}

func (l *Listing) dated(at ingest.Stamp) ingest.Stamp {
	if date := l.date(at); at.Clock == ingest.Yearless && !date.IsZero() {
		return ingest.Stamp{Clock: ingest.Local, Micros: date.UnixMicro()}
	}
	// December comes before the January that a log ends in.
	if at.Clock == ingest.Yearless && at.Micros > l.latest.Micros {
		at.Micros = at.Time().AddDate(-1, 0, 0).UnixMicro()
	}
	return at
}

// Close removes the temporary file.
func (l *Listing) Close() { l.spool.Close() }
