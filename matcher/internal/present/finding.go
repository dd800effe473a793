package present

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"triage/ingest"
	"triage/internal/order"
	"triage/matcher/internal/detect"
	"triage/matcher/internal/judge"
	"triage/matcher/internal/tally"
	"triage/signatures"
)

const maxEvidence = 5

// Finding words one verdict.
func (p *Presenter) Finding(v *judge.Verdict, rank int) Finding {
	s := v.Group.Signature
	hits := telling(v)
	advice, clue := p.advise(v, cmp.Or(v.Compared, fullest(hits)))
	f := Finding{
		Rank: rank, ID: s.ID, Key: p.Key(v), Title: advice.Title, Severity: v.Severity, Role: advice.Role, Status: statusOf(v), Impact: v.Impact, Explanation: advice.Explanation,
		Count: v.Count, FirstSeen: p.Date(v.First.Time), LastSeen: p.Date(v.Last.Time), Subjects: p.subjects(v), Nodes: p.nodes(v), Hosts: p.hosts(v), Evidence: p.prove(v, withConfirmation(hits), maxEvidence),
		Hints: safeFor(v, advice.Hints), Symptoms: []Symptom{}, References: append([]string{}, advice.References...), Fatal: v.Fatal, Timeline: p.buckets(v.Group),
		Case: advice.Case, General: s.Tier == signatures.Family && advice.Role == signatures.Cause && advice.Case == "" && s.Severity != signatures.Info,
		Suggestion: advice.Suggestion, Owner: s.Owner, Runbook: s.Runbook, Novelty: v.Novelty, BaselineCount: v.BaselineCount,
	}
	if v.Cluster != nil {
		f.Template = p.Template(v.Cluster.Last.Hit)
	}
	if clue != nil && !slices.ContainsFunc(v.LastWords, func(h *detect.Hit) bool { return h.Line <= clue.Line && clue.Line <= h.EndLine }) {
		f.Evidence = slices.Insert(slices.DeleteFunc(f.Evidence, func(e Evidence) bool { return e.Source == clue.Source && e.Line == clue.Line }), min(1, len(f.Evidence)), *clue)
	}
	if v.LastWords != nil {
		words := p.quote(v.LastWords, maxEvidence)
		for i := range words {
			words[i].LastWords = true
		}
		if f.Evidence = append(words, f.Evidence...); advice.Case == "" || advice.Role != signatures.Cause {
			f.Explanation = "Its last words, quoted first, are the likely cause; no signature knows them. " + f.Explanation
		}
	}
	if cut := hits[0]; cut.Cut || slices.ContainsFunc(v.LastWords, func(h *detect.Hit) bool { return h.Cut }) {
		at := len(f.Hints)
		if s.Role == signatures.Symptom || s.Tier == signatures.Fallback {
			at = 0
		}
		f.Hints = slices.Insert(f.Hints, at, p.uncutHint(v, cut))
	}
	f.Reasons = reasons(v.Reasons, "")
	for _, effect := range v.Effects {
		hits := telling(effect)
		advice, _ := p.advise(effect, cmp.Or(effect.Compared, hits[0]))
		f.Symptoms = append(f.Symptoms, Symptom{
			ID: effect.Group.Signature.ID, Key: p.Key(effect), Title: advice.Title, Severity: effect.Severity,
			Count: effect.Count, Subjects: p.subjects(effect), Evidence: p.prove(effect, hits, maxEvidence-2), RuledOut: effect.RuledOut,
		})
		at := slices.IndexFunc(effect.Reasons, func(r judge.Reason) bool { return r.Aspect == judge.OfLink })
		status := slices.IndexFunc(f.Reasons, func(r Reason) bool { return r.Aspect == string(judge.OfStatus) })
		f.Reasons = slices.Insert(f.Reasons, status, reasons(effect.Reasons[at:at+1], effect.Group.Signature.ID)...)
	}
	return f
}

func reasons(given []judge.Reason, effect string) (worded []Reason) {
	for _, r := range given {
		worded = append(worded, Reason{Aspect: string(r.Aspect), Rule: r.Rule, Text: r.Text, Effect: effect, Source: r.Hit.Source.Name, Line: r.Hit.Line})
	}
	return worded
}

// Key is the signature's id, the values of its key, and a checksum of the wording where that alone tells two findings apart.
func (p *Presenter) Key(v *judge.Verdict) string {
	key := v.Group.Signature.ID
	if values := v.Group.Key; values != "" {
		key += ":" + strings.ToLower(p.maskKey(v, strings.Split(values, detect.KeySeparator)))
	}
	if v.Variant != "" {
		key = WithVariant(key, p.mask(v.Variant))
	}
	return key
}

// WithVariant adds the checksum of a wording to a key.
func WithVariant(key, wording string) string {
	sum := fnv.New32a()
	_, _ = sum.Write([]byte(wording))
	return fmt.Sprintf("%s#%08x", key, sum.Sum32())
}

// maskKey masks the values as their record spells them, since a key has lost their capitals.
func (p *Presenter) maskKey(v *judge.Verdict, values []string) string {
	h := v.Group.Occurrences[0].Latest
	for i, value := range values {
		if at := strings.Index(strings.ToLower(h.Message), value); at >= 0 && at+len(value) <= len(h.Message) {
			value = strings.ToValidUTF8(h.Message[at:at+len(value)], "")
		}
		values[i] = p.maskFrom(h)(value)
	}
	return strings.Join(values, ",")
}

// telling orders a finding's records: new before known, active before past, whole before cut, last words before their
// earlier repeats, then those that name the most.
func telling(v *judge.Verdict) []*detect.Hit {
	type record struct {
		*detect.Hit
		past, last, repeat bool
	}
	var records []record
	for _, c := range v.Cases {
		samples := c.Samples
		if c.DiedOf != nil {
			records = append(records, record{Hit: c.DiedOf, past: c.Past, last: true})
			samples = slices.DeleteFunc(slices.Clone(samples), func(h *detect.Hit) bool { return h.Message == c.DiedOf.Message })
		}
		for i, h := range samples {
			records = append(records, record{Hit: h, past: c.Past, repeat: i > 0})
		}
	}
	slices.SortStableFunc(records, func(a, b record) int {
		return cmp.Or(
			order.TrueFirst(a.Unfamiliar, b.Unfamiliar), order.TrueFirst(!a.past, !b.past), order.TrueFirst(!a.Cut, !b.Cut), order.TrueFirst(a.Key != "", b.Key != ""), order.TrueFirst(a.last, b.last),
			order.TrueFirst(a.Subject.Known(), b.Subject.Known()), order.TrueFirst(a.Namespace != "", b.Namespace != ""),
			order.TrueFirst(a.Fatal(), b.Fatal()), order.TrueFirst(!a.repeat, !b.repeat),
		)
	})
	hits := make([]*detect.Hit, len(records))
	for i, r := range records {
		hits[i] = r.Hit
	}
	return hits
}

// withConfirmation adds the second line that the first record's signature needed.
func withConfirmation(hits []*detect.Hit) []*detect.Hit {
	if near := hits[0].Confirmation; near != nil {
		return slices.Insert(slices.Clone(hits), 1, near)
	}
	return hits
}

func (p *Presenter) subjects(v *judge.Verdict) []string {
	subjects := []string{}
	for _, subject := range v.Subjects() {
		if name := p.name(v, subject); !slices.Contains(subjects, name) {
			subjects = append(subjects, name)
		}
	}
	return subjects
}

func (p *Presenter) name(v *judge.Verdict, subject ingest.Subject) string {
	at := slices.IndexFunc(v.Cases, func(c judge.Case) bool { return c.Subject == subject })
	return p.Subject(v.Cases[at].Occurrence)
}

// Subject is MaskedSubject as a report prints it.
func (p *Presenter) Subject(o *tally.Occurrence) string { return p.MaskedSubject(o).String() }

// MaskedSubject masks what an occurrence is about, as the record does that named it.
func (p *Presenter) MaskedSubject(o *tally.Occurrence) ingest.Subject {
	mask, subject := p.maskFrom(o.Latest), o.Subject
	subject.Scope, subject.Name = mask(subject.Scope), mask(subject.Name)
	return subject
}

func (p *Presenter) nodes(v *judge.Verdict) (nodes []string) {
	for _, c := range v.Cases {
		if node := p.mask(c.Node); node != "" && !slices.Contains(nodes, node) {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

func (p *Presenter) hosts(v *judge.Verdict) (hosts []string) {
	for _, from := range append([]*judge.Verdict{v}, v.Effects...) {
		for _, c := range from.Cases {
			if host := p.mask(cmp.Or(c.Node, p.Facts.Host(c.Latest))); host != "" && !slices.Contains(hosts, host) {
				hosts = append(hosts, host)
			}
		}
	}
	return hosts
}

func (p *Presenter) buckets(g *tally.Group) (buckets []Bucket) {
	for start, count := range g.Timeline.Buckets {
		buckets = append(buckets, Bucket{Start: cmp.Or(p.Date(start), start.Time()), Count: count})
	}
	slices.SortFunc(buckets, func(a, b Bucket) int { return cmp.Or(a.Start.Compare(b.Start), a.Count-b.Count) })
	return buckets
}
