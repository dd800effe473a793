package detect

import (
	"cmp"
	"slices"
	"sync/atomic"
	"unsafe"

	"triage/ingest"
	"triage/internal/order"
	"triage/internal/shape"
	"triage/matcher/internal/cluster"
	"triage/signatures"
)

// reading is what is known of all the messages of one shape.
type reading struct {
	// candidates have the best first.
	candidates []*candidate
	// kind is filled in only under Options.Kinds.
	kind string
}

// candidate is a trigger whose literals are all in a shape.
type candidate struct {
	*trigger
	weight int
	// clears has the ids of all the signatures that it stands for, if it is a clearing. Dozens may share one.
	clears []string
	latest atomic.Pointer[outcome]
}

// outcome is what a trigger made of one message.
type outcome struct {
	message string
	matched bool
	result  signatures.Result
}

// attempt is a candidate with the text that it is to be tried on.
type attempt struct {
	*candidate
	text *signatures.Message
}

func (d *Detector) read(message string) *reading {
	messageShape := d.shape.Of(message)
	key := shape.KeyOf(messageShape)
	if d.index.oracle {
		key = shape.KeyOf(message)
	}
	known, ok := d.readings.Get(key)
	if ok {
		return known
	}
	known = new(reading)
	if d.index.oracle {
		known.candidates = d.tryEveryTrigger(message)
	} else {
		for _, t := range d.triggersIn(messageShape) {
			known.candidates = append(known.candidates, &candidate{trigger: t, weight: t.Weight})
		}
	}
	known.candidates = joinClearings(known.candidates)
	slices.SortStableFunc(known.candidates, preferred)
	if d.options.Kinds {
		known.kind = cluster.Kind(message)
	}
	const emptyReading, emptyCandidate = 100, 200
	d.readings.Offer(key, known, emptyReading+len(known.kind)+len(known.candidates)*emptyCandidate+min(len(known.candidates), 2)*len(message))
	return known
}

func joinClearings(candidates []*candidate) []*candidate {
	joined := candidates[:0]
	for _, c := range candidates {
		// The digits of a message may yet rule out one alternative of a pattern, and not another.
		at := slices.IndexFunc(joined, func(first *candidate) bool {
			return c.Recovery != 0 && first.Recovery == c.Recovery && first.numbered == nil && c.numbered == nil
		})
		if at < 0 {
			at, joined = len(joined), append(joined, c)
		}
		if ids := joined[at].clears; c.Purpose == signatures.Clears && (ids == nil || ids[len(ids)-1] != c.outline.ID) {
			joined[at].clears = append(joined[at].clears, c.outline.ID)
		}
	}
	return joined
}

// tryEveryTrigger is the oracle's filter.
func (d *Detector) tryEveryTrigger(message string) (matching []*candidate) {
	text := signatures.NewMessage(message)
	d.inText.Reset(message)
	for _, ref := range d.index.always {
		t := d.index.trigger(ref).resolved(d.index.library)
		if _, ok, _ := t.signature.Test(&t.Trigger, text, func(string) bool { return false }); !ok {
			continue
		}
		// A match is not credited to a heavier alternative of its pattern that the message cannot hold.
		c := &candidate{trigger: t}
		if d.inText.HasOneOfEach(t.Literals) {
			c.weight = t.Weight
		}
		matching = append(matching, c)
	}
	return matching
}

// attemptsOn lists what may match a record, the best first. The list is valid until the next call.
func (d *Detector) attemptsOn(r *ingest.Record) []attempt {
	d.attempts, d.message, d.rejoined = d.attempts[:0], signatures.Message{Original: r.Message}, signatures.Message{Original: r.Rejoined}
	if d.addAttempts(&d.message); r.Rejoined != "" {
		d.addAttempts(&d.rejoined)
		slices.SortStableFunc(d.attempts, func(a, b attempt) int { return preferred(a.candidate, b.candidate) })
	}
	return d.attempts
}

func (d *Detector) addAttempts(text *signatures.Message) {
	d.inText.Reset(text.Original)
	for _, c := range d.read(text.Original).candidates {
		if d.index.oracle || d.inText.HasOneOfEach(c.numbered) {
			d.attempts = append(d.attempts, attempt{c, text})
		}
	}
}

// folded puts off the lower case, which most messages of a known shape never need.
func folded(text *signatures.Message) signatures.Message {
	if text.Lower == "" {
		*text = signatures.NewMessage(text.Original)
	}
	return *text
}

// known returns the outcome if an earlier one holds for this text, or else nil.
func (a attempt) known() *outcome {
	if latest := a.latest.Load(); latest != nil && (latest.message == a.text.Original || a.ignoresDigits) {
		return latest
	}
	return nil
}

// run takes only the values that tell findings apart. The others are needed for the few hits that a report shows.
func (d *Detector) run(a attempt) *outcome {
	result, matched, err := a.signature.Test(&a.Trigger, folded(a.text), func(name string) bool {
		return name == "unit" || name == "pod" || name == "node" || a.Purpose == signatures.Confirms || slices.Contains(a.signature.Key, name)
	})
	d.note(a.signature, err)
	o := &outcome{a.text.Original, matched, result}
	a.latest.Store(o)
	return o
}

// resultIn takes the captures from the same places in another message of the shape.
func (o *outcome) resultIn(message string) signatures.Result {
	result := o.result
	if len(result.Captures) == 0 || unsafe.StringData(message) == unsafe.StringData(o.message) {
		return result
	}
	result.Captures = slices.Clone(result.Captures)
	for i, c := range result.Captures {
		at := int(uintptr(unsafe.Pointer(unsafe.StringData(c.Value))) - uintptr(unsafe.Pointer(unsafe.StringData(o.message))))
		result.Captures[i].Value = message[at : at+len(c.Value)]
	}
	return result
}

// preferred orders the signatures that compete for one record.
func preferred(a, b *candidate) int {
	if a.Purpose != signatures.Raises || b.Purpose != signatures.Raises {
		return int(a.Purpose) - int(b.Purpose)
	}
	x, y := a.outline, b.outline
	return cmp.Or(
		knowledge(y)-knowledge(x),
		order.TrueFirst(x.Severity == signatures.Info, y.Severity == signatures.Info),
		order.TrueFirst(x.Role == signatures.Cause, y.Role == signatures.Cause),
		b.weight-a.weight,
		// A team's signatures come last in the library, and win a tie.
		b.Signature-a.Signature,
	)
}

// knowledge follows the tiers, except that a wrapper which knows its component says more than a family that
// knows neither the reason nor that it matters.
func knowledge(s *signatures.Outline) int {
	switch {
	case s.Tier == signatures.Specific:
		return 4
	case s.Tier == signatures.Family && (s.Role == signatures.Cause && s.Severity != signatures.Warning || s.Severity == signatures.Info):
		return 3
	case s.Tier == signatures.Fallback && s.Severity.Compare(signatures.Error) >= 0:
		return 2
	case s.Tier == signatures.Family:
		return 1
	}
	return 0
}
