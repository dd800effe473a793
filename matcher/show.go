package matcher

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"triage/ingest"
	"triage/internal/quantity"
	"triage/matcher/internal/chronicle"
	"triage/matcher/internal/detect"
	"triage/matcher/internal/judge"
	"triage/matcher/internal/tally"
	"triage/signatures"
)

// Show lists every record of a finding. which is a rank, a key, an id or a glob of ids, or "u" and the number of an
// unrecognized error. It goes by the report on the whole of the inputs, and the time window then narrows the records.
// The inputs are read twice, and open is called for each reading.
func (s *Scanner) Show(ctx context.Context, which string, around int, open func() []ingest.Input) (*Listing, error) {
	l, err := newListing(&s.options, around)
	if err != nil {
		return nil, err
	}
	whole := pass{Options: s.options}
	whole.Since, whole.Until, whole.Read.Previews = time.Time{}, time.Time{}, false
	chosen, err := choose(s.read(ctx, whole, open()), which)
	if err = errors.Join(ctx.Err(), err); err != nil {
		l.Close()
		return nil, err
	}
	l.quoter.Once = true
	window := s.options.window()
	p := pass{Options: s.options, onWord: func(_ *tally.Facts, w tally.Word) {
		if l.spool.Directions.See(w.Hit.Source.Name, w.Hit.Time); chosen.holds(w) {
			l.add(chronicle.EntryOf(w.Hit, "", "", ""))
		}
	}, onBatch: func(b *detect.Batch) {
		chosen.lastWords = slices.DeleteFunc(chosen.lastWords, func(h *detect.Hit) bool {
			due := h.Source.Name == b.Source.Name && (h.Line < b.EndLine || b.Last)
			if due && !window.Excludes(h.Time) {
				l.add(chronicle.EntryOf(h, "", "", ""))
			}
			return due
		})
		l.take(b)
	}}
	p.Read.Previews = false
	r := s.read(ctx, p, open())
	l.finish(r)
	l.Findings, l.Unrecognized = chosen.findings, chosen.unrecognized
	if !l.windowed || numberIn(which) == 0 {
		return l, nil
	}
	if narrow, err := choose(r, which); err == nil && narrow.name() != chosen.name() {
		l.Notices = append(l.Notices, fmt.Sprintf("%s is counted without the time window; within it, it would be %s", which, narrow.name()))
	}
	return l, nil
}

// choice tells a finding's records in another reading of the same inputs.
type choice struct {
	findings     []Finding
	unrecognized []Unrecognized
	occurrences  map[occurrence]bool
	templates    map[string]bool
	lastWords    []*detect.Hit
}

type occurrence struct {
	signature   *signatures.Signature
	key, source string
	subject     ingest.Subject
}

func occurrenceOf(o *tally.Occurrence) occurrence {
	id := occurrence{signature: o.Group.Signature, key: o.Group.Key, subject: o.Subject}
	if o.Subject == (ingest.Subject{}) {
		id.source = o.First.Source.Name
	}
	return id
}

func (c *choice) holds(w tally.Word) bool {
	if w.Occurrence != nil {
		return c.occurrences[occurrenceOf(w.Occurrence)]
	}
	return (w.Hit.Meaning == detect.Unknown || w.Hit.Meaning == detect.Says) && c.templates[w.Hit.Template]
}

func (c *choice) name() string {
	if len(c.findings) > 0 {
		return c.findings[0].Key
	}
	return strconv.Quote(c.unrecognized[0].Template)
}

func (c *choice) add(v *judge.Verdict, f Finding) {
	c.findings, c.lastWords = append(c.findings, f), append(c.lastWords, v.LastWords...)
	for _, each := range v.Cases {
		if judge.IsStandIn(v.Group.Signature.ID) {
			c.templates[each.Latest.Template] = true
		} else {
			c.occurrences[occurrenceOf(each.Occurrence)] = true
		}
	}
}

// numberIn reads "3" or "u3", and returns 0 for anything else.
func numberIn(which string) int {
	n, _ := strconv.Atoi(strings.TrimPrefix(strings.ToLower(which), "u"))
	return n
}

func choose(r *Session, which string) (*choice, error) {
	j, presenter := r.judge(false), r.presenter()
	c, wanted := &choice{occurrences: map[occurrence]bool{}, templates: map[string]bool{}}, strings.ToLower(which)
	if r.summary.Bytes == 0 {
		for _, skipped := range r.summary.Skipped {
			return nil, fmt.Errorf("%s: %s", skipped.Source, skipped.Reason)
		}
		return nil, errors.New("the input is empty")
	}
	if n := numberIn(which); n > 0 && wanted[0] == 'u' {
		if n > len(j.Unrecognized) {
			return nil, fmt.Errorf("there is no %s: the report has %s", which, quantity.Plural(len(j.Unrecognized), "unrecognized error"))
		}
		c.unrecognized, _ = presenter.Strays(j.Unrecognized[n-1 : n])
		c.templates[j.Unrecognized[n-1].Last.Hit.Template] = true
		return c, nil
	}
	rank := 0
	for _, v := range j.Verdicts {
		if !presenter.Shows(v) {
			continue
		}
		rank++
		for _, each := range slices.Concat([]*judge.Verdict{v}, v.Effects) {
			if each == v && numberIn(which) == rank || matchesAny(wanted, each.Group.Signature.ID) || presenter.Key(each) == wanted {
				c.add(each, presenter.Finding(each, rank))
			}
		}
	}
	if len(c.findings) == 0 {
		return nil, fmt.Errorf("there is no finding %s: the report has %s and %s", which, quantity.Plural(rank, "finding"), quantity.Plural(len(j.Unrecognized), "unrecognized error"))
	}
	return c, nil
}
