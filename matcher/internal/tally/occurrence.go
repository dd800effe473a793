package tally

import (
	"slices"
	"time"

	"triage/ingest"
	"triage/matcher/internal/cluster"
	"triage/matcher/internal/detect"
	"triage/signatures"
)

// Group is one signature with one key.
type Group struct {
	Signature   *signatures.Signature
	Key         string
	Occurrences []*Occurrence
	Timeline    Timeline

	byOwner map[owner]*Occurrence
}

// owner is a subject, or the source of records that name none.
type owner struct {
	subject ingest.Subject
	source  *Source
}

// Occurrence is a group on one subject.
type Occurrence struct {
	Group       *Group
	Subject     ingest.Subject
	Count       int
	First, Last Mark
	// Bout is the run of records that ends with the last one, and Bouts counts such runs.
	Bout  Bout
	Bouts int
	// Severity and Level are the gravest of its records'.
	Severity signatures.Severity
	Level    ingest.Level
	Fatal    bool
	// Logged says that a record has a time, a writer or a log's form, and is no collector's.
	Logged bool
	// Reached says that the signature's threshold, if it has one, has been met.
	Reached bool
	// Unfamiliar says that a record is of a kind that a baseline lacks. The first such is then among the samples.
	Unfamiliar bool
	// Present is the last record that states the failure as the subject's present state, and Cleared the last
	// that says that it is over.
	Present, Cleared Sighting

	// Samples differ in their wording, and Latest is the most recent record.
	Samples []*detect.Hit
	Latest  *detect.Hit
	// Compared is what a comparison of objects says of it, or nil.
	Compared *detect.Hit
	// Before holds the errors before the latest record, if that is an exit.
	Before []Word

	window []ingest.Stamp
	// touched is the sequence of the record that came last, whatever its time.
	touched int64
}

// Bout is a run of records without a long pause.
type Bout struct {
	Count int
	// Span is the time that they cover.
	Span time.Duration
}

// boutGap is the least pause between two bouts.
const boutGap = 10 * time.Minute

func (o *Occurrence) add(s Sighting) {
	h, at := s.Hit, s.At
	o.Count += h.Times()
	o.Fatal, o.Level = o.Fatal || h.Fatal(), max(o.Level, h.Level)
	o.Logged = o.Logged || h.Role != ingest.Collector && (h.Time.Known() || h.Origin.Known() || h.Step.Name != "" || h.Kind != ingest.Text && h.Kind != ingest.Diagnostic)
	if severity := h.Severity(); o.Severity == "" || severity != o.Severity && severity.Compare(o.Severity) > 0 {
		o.Severity = severity
	}
	if at.Time.Known() && (!o.First.Time.Known() || o.First.Time.After(at.Time)) {
		o.First.Time = at.Time
	}
	if h.Present() {
		o.Present = s
	}
	o.extendBout(s)
	if o.Latest == nil || at.After(o.Last) && (at.Time.Known() || !o.Last.Time.Known()) {
		o.Last, o.Latest = at, h
	}
	o.sample(h)
	o.Reached = o.Reached || o.meetsThreshold(h)
}

func (o *Occurrence) extendBout(s Sighting) {
	const intervals = 10
	gap, _ := s.At.Time.Since(o.Last.Time)
	switch {
	case o.Bouts == 0 || gap >= boutGap && gap >= intervals*o.Bout.Interval():
		o.Bouts, o.Bout = o.Bouts+1, Bout{}
	case gap > 0:
		o.Bout.Span += gap
	case o.Bouts == 1: // a log that runs newest first
		o.Bout.Span = max(o.Bout.Span, -gap)
	}
	o.Bout.Count, o.Bout.Span = o.Bout.Count+s.Hit.Times(), max(o.Bout.Span, s.Hit.Span)
}

// Interval is the usual time between the bout's records.
func (b Bout) Interval() time.Duration { return b.Span / time.Duration(max(b.Count-1, 1)) }

// sample keeps a few records that read differently. Only the early ones are compared, to keep repeats cheap.
func (o *Occurrence) sample(h *detect.Hit) {
	const most, compared = 3, 50
	if len(o.Samples) == 0 || h.Unfamiliar && !o.Unfamiliar {
		o.Samples, o.Unfamiliar = append(o.Samples, h), h.Unfamiliar
	} else if len(o.Samples) < most && o.Count-h.Times() < compared {
		template := cluster.Template(h.Message)
		if !slices.ContainsFunc(o.Samples, func(s *detect.Hit) bool { return s.Cut == h.Cut && cluster.Template(s.Message) == template }) {
			o.Samples = append(o.Samples, h)
		}
	}
}

func (o *Occurrence) meetsThreshold(h *detect.Hit) bool {
	const longestWindow = 1000
	threshold := h.Signature.Match.Threshold
	switch {
	case threshold == nil:
		return true
	case threshold.Within == 0 || h.Count > 1 || !h.Time.Known() || threshold.Count > longestWindow:
		return o.Count >= threshold.Count
	}
	if o.window = append(o.window, h.Time); len(o.window) < threshold.Count {
		return false
	}
	gap, _ := h.Time.Since(o.window[0])
	o.window = o.window[1:]
	return gap.Abs() <= threshold.Within
}
