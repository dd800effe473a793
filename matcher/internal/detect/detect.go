// Package detect turns a block's records into hits. It holds the prefilter and its caches.
package detect

import (
	"cmp"
	"slices"

	"triage/ingest"
	"triage/matcher/internal/cluster"
	"triage/signatures"
)

// Options tune a Detector.
type Options struct {
	Window ingest.Window
	// Context keeps the lines around the first hits of each kind.
	Context bool
	// Kinds decodes every line, and lists the kinds of each batch.
	Kinds bool
	// Familiar, unless it is nil, has the kinds of a baseline. A line of any other kind is then a hit.
	Familiar *cluster.Kinds
	// Events makes a hit of every Kubernetes event.
	Events bool
}

// Detector decodes blocks and matches their records.
type Detector struct {
	sieve
	options Options
	*Shared

	batch *Batch
	// statements are those of the current entry.
	statements []*Statement
	// kept is the copy of the current record that its statements share.
	kept *ingest.Record
	// message and rejoined are the current record's, and attempts its candidates.
	message, rejoined signatures.Message
	attempts          []attempt
	// listed has the kinds of the batch.
	listed  map[string]bool
	scratch []byte
}

// New returns a detector for one goroutine. All that share anything must have the same index and options.
func New(index *Index, options Options, shared *Shared) *Detector {
	return &Detector{sieve: sieve{index: index}, options: options, Shared: shared, listed: map[string]bool{}}
}

// Detect finds the hits of a block. Whoever takes the batch last releases its block.
func (d *Detector) Detect(block *ingest.Block) *Batch {
	clear(d.listed)
	d.batch, d.statements = &Batch{Block: block}, nil
	var skimmer ingest.Skimmer
	// Every line may match a trigger that has no literal.
	if len(d.index.always) == 0 && !d.options.Kinds {
		skimmer = d
	}
	decoded := block.Skim(skimmer, d.shapes, d.record)
	d.batch.LogLines, d.batch.Notice, d.batch.Clocks = decoded.LogLines, decoded.Notice, slices.DeleteFunc(decoded.Clocks, d.options.Window.Excludes)
	d.batch.Objects = decoded.Objects
	for _, r := range decoded.Latest {
		if !d.options.Window.Excludes(r.Time) {
			d.batch.Latest = append(d.batch.Latest, d.quote(r))
		}
	}
	d.addPreceding(block)
	if d.options.Context {
		addContext(block, d.batch.Hits)
	}
	return d.batch
}

// Compare finds the hits among the disagreements of an inventory's objects, and the notices of the limits that it met.
func (d *Detector) Compare(inventory *ingest.Inventory) (hits []*Hit, notices []string) {
	d.batch = &Batch{Block: new(ingest.Block)}
	notices = inventory.Compare(func(source *ingest.Source, r *ingest.Record) {
		d.batch.Source, d.kept = source, nil
		if s := d.winner(r, d.attemptsOn(r)); s != nil {
			hits = append(hits, s.at(r))
		}
	})
	return hits, notices
}

func (d *Detector) newStatement(meaning Meaning, r *ingest.Record) *Statement {
	if d.kept == nil {
		d.kept = new(*r)
	}
	return &Statement{Record: d.kept, Message: r.Message, Subject: r.Subject, Related: r.Related, Meaning: meaning, Source: d.batch.Source}
}

func (d *Detector) record(r *ingest.Record) {
	if d.options.Kinds {
		d.listKinds(r)
	}
	if r.Pieces == nil {
		d.take(r)
		return
	}
	for _, reading := range d.choose(r) {
		d.take(reading)
	}
}

func (d *Detector) take(r *ingest.Record) {
	from := len(d.statements)
	d.kept = nil
	d.interpret(r)
	for _, s := range d.statements[from:] {
		d.add(s.at(r))
	}
}

func (d *Detector) add(h *Hit) {
	if !d.options.Window.Excludes(h.Time) {
		d.batch.Hits = append(d.batch.Hits, h)
	} else if h.Meaning == Raises || h.Meaning == Unknown {
		d.batch.Outside++
	}
}

// interpret adds what a record means to the detector's statements.
func (d *Detector) interpret(r *ingest.Record) {
	note := func(meaning Meaning) { d.statements = append(d.statements, d.newStatement(meaning, r)) }
	switch {
	case r.Final:
		note(Ends)
		return
	case r.Outcome != ingest.NoOutcome:
		note(Concludes)
	case r.Started:
		note(Starts)
	case r.Message == "" || r.Version != "":
		note(Lists)
	}
	if r.Message == "" {
		return
	}
	attempts := d.attemptsOn(r)
	for _, a := range attempts {
		if a.Purpose != signatures.Raises {
			if s := d.test(a, r); s != nil {
				d.statements = append(d.statements, s)
			}
		}
	}
	s, unfamiliar := d.winner(r, attempts), d.isUnfamiliar(r)
	if s == nil && (unfamiliar && !d.batch.Source.Collector || d.options.Events && r.Kind == ingest.Event) {
		s = d.newStatement(Says, r)
		s.Template = d.kindOf(r)
	}
	if s != nil {
		d.statements = append(d.statements, s)
	}
	for ; s != nil; s = s.RunnerUp {
		s.Unfamiliar = unfamiliar
	}
}

// winner returns the best of the attempts that matches, or else the record as an unknown error.
func (d *Detector) winner(r *ingest.Record, attempts []attempt) *Statement {
	var best *Statement
	for _, a := range attempts {
		if a.Purpose == signatures.Raises && (best == nil || slices.Contains(a.outline.Overrides, best.Signature.ID)) {
			best = cmp.Or(d.test(a, r), best)
		}
	}
	switch {
	case best != nil && best.Signature.Match.Near != nil:
		best.RunnerUp = d.winner(r, slices.DeleteFunc(slices.Clone(attempts), func(a attempt) bool { return a.outline.ID == best.Signature.ID }))
	case best == nil && r.Alarming && !d.batch.Source.Collector:
		d.scratch = cluster.AppendTemplate(d.scratch[:0], r.Message)
		best = d.newStatement(Unknown, r)
		best.Template = string(d.scratch)
	}
	return best
}

func (d *Detector) test(a attempt, r *ingest.Record) *Statement {
	a.resolved(d.index.library)
	known := a.known()
	if known != nil && !known.matched || d.exhausted(a.signature) {
		return nil
	}
	if a.Purpose == signatures.Raises {
		allowed, err := a.signature.Allows(r)
		if d.note(a.signature, err); !allowed {
			return nil
		}
	}
	if known == nil {
		known = d.run(a)
	}
	if !known.matched {
		return nil
	}
	s := d.newStatement([...]Meaning{Raises, Confirms, Clears}[a.Purpose], r)
	s.Signature, s.trigger, s.result, s.Message = a.signature, &a.Trigger, known.resultIn(a.text.Original), a.text.Original
	s.Cleared = a.clears
	s.identify()
	return s
}
