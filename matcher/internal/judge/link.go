package judge

import (
	"cmp"
	"slices"
	"strings"

	"triage/ingest"
	"triage/internal/order"
	"triage/matcher/internal/detect"
	"triage/matcher/internal/tally"
	"triage/signatures"
)

// links lead from effects to their causes.
type links struct {
	cause   map[*tally.Occurrence]ruling[*tally.Occurrence]
	effects map[*tally.Occurrence][]*tally.Occurrence
	// diedOf has the line of each cause that was something's last words.
	diedOf map[*tally.Occurrence]*detect.Hit
	// lastWords has the lines to quote for each exit whose cause no signature knows.
	lastWords map[*tally.Occurrence]ruling[[]tally.Word]
}

func (l *links) root(o *tally.Occurrence) *tally.Occurrence {
	for l.cause[o].value != nil {
		o = l.cause[o].value
	}
	return o
}

func (l *links) add(effect, cause *tally.Occurrence, why Reason) {
	why.Aspect = OfLink
	l.cause[effect], l.effects[cause] = ruling[*tally.Occurrence]{cause, why}, append(l.effects[cause], effect)
}

func findLinks(t *trial) links {
	l := links{
		cause: map[*tally.Occurrence]ruling[*tally.Occurrence]{}, effects: map[*tally.Occurrence][]*tally.Occurrence{},
		diedOf: map[*tally.Occurrence]*detect.Hit{}, lastWords: map[*tally.Occurrence]ruling[[]tally.Word]{},
	}
	for _, o := range t.occurrences {
		if o.Group.Signature.Exit {
			l.explainExit(t, o)
		}
	}
	// No link is known yet, so this is what each occurrence shows by itself.
	over := decideEach(t, OfStatus, t.rules.statuses)
	candidates := slices.Clone(t.occurrences)
	slices.SortStableFunc(candidates, func(a, b *tally.Occurrence) int {
		x, y := a.Group.Signature, b.Group.Signature
		return cmp.Or(
			order.TrueFirst(!over[a].value, !over[b].value), order.TrueFirst(l.isGrave(a), l.isGrave(b)),
			order.TrueFirst(l.namesCause(a), l.namesCause(b)), order.TrueFirst(l.isFatal(a), l.isFatal(b)),
			b.Severity.Compare(a.Severity), y.Tier.Compare(x.Tier), b.Count-a.Count,
		)
	})
	declared, explained := map[string][]*tally.Occurrence{}, map[*signatures.Signature][]string{}
	for _, o := range candidates {
		s := o.Group.Signature
		if _, known := explained[s]; !known {
			explained[s] = t.explained(s)
		}
		for _, id := range explained[s] {
			declared[id] = append(declared[id], o)
		}
	}
	compared := slices.DeleteFunc(slices.Clone(candidates), func(o *tally.Occurrence) bool { return t.compared[o] == nil })
	for place, effect := range candidates {
		for _, b := range t.rules.bases {
			if l.cause[effect].value != nil || !b.certain && l.lastWords[effect].value != nil {
				continue
			}
			causes := declared[effect.Group.Signature.ID]
			switch {
			case b.compared:
				causes = compared
			case b.graver:
				causes = candidates[:place]
			case b.undeclared && len(effect.Last.Source.Outcomes) > 0:
				causes = candidates
			case b.anyDeath && effect.Subject.Kind == "unit" && isWrapper(effect) && effect.Group.Signature.Exit:
				for _, id := range effect.Group.Signature.Explains {
					causes = slices.Concat(causes, declared[id])
				}
			}
			at := slices.IndexFunc(causes, func(cause *tally.Occurrence) bool {
				return b.holds(t, cause, effect) && l.root(cause) != effect && !t.prevails(effect, cause) && !keysDiffer(cause.Group, effect.Group) &&
					(!over[cause].value || over[effect].value || !b.undeclared && t.lingers(over[cause], cause, effect)) && t.isCollectors(cause) == t.isCollectors(effect)
			})
			if at >= 0 {
				l.add(effect, causes[at], Reason{Rule: b.name, Text: b.text, Hit: effect.Latest})
			}
		}
	}
	return l
}

func (l *links) isFatal(o *tally.Occurrence) bool { return o.Fatal || l.diedOf[o] != nil }

func (l *links) isGrave(o *tally.Occurrence) bool {
	return o.Severity != signatures.Info && (o.Severity != signatures.Warning || l.isFatal(o))
}

func (l *links) namesCause(o *tally.Occurrence) bool {
	return o.Group.Signature.Role == signatures.Cause || l.lastWords[o].value != nil
}

// explainExit puts an exit under what its subject died of, or keeps the lines that may tell.
func (l *links) explainExit(t *trial, exit *tally.Occurrence) {
	found := decide(t, OfLink, t.rules.lastWords, exit)
	if found.value == nil {
		return
	}
	closing := found.Rule == "step-output" && (exit.Latest.Outcome != ingest.NoOutcome || !t.policy.chosen)
	cause := knownCause(found.value, closing)
	telling := mostTelling(found.value, closing)
	if last := telling[len(telling)-1]; cause == nil && last.Occurrence != nil && (!closing || len(telling) == 1) {
		cause = &last
	}
	// A signature that knows the component says more than a bare quotation, though it tells only a symptom.
	for i, w := range found.value {
		if cause == nil && closing && w.Occurrence != nil && w.Hit.Signature.Tier == signatures.Specific && w.Hit.Severity() != signatures.Warning {
			cause = &found.value[i]
		}
	}
	if cause != nil && l.root(cause.Occurrence) != exit {
		found.Hit, l.diedOf[cause.Occurrence] = cause.Hit, cause.Hit
		l.add(exit, cause.Occurrence, found.Reason)
		return
	}
	found.value, found.Hit = telling, telling[0].Hit
	l.lastWords[exit] = found
}

// lingers reports whether a cause has only stopped repeating itself, while its object goes on failing or its
// effect is as old.
func (t *trial) lingers(over ruling[bool], cause, effect *tally.Occurrence) bool {
	gap, timed := effect.Last.Time.Since(cause.Last.Time)
	ofObject := cause.Subject.Kind != "unit" && (cause.Subject.Same(effect.Subject) || cause.Latest.Kind == ingest.Event && cause.Subject == effect.Subject)
	return strings.HasSuffix(over.Rule, "silent") && (ofObject || timed && gap <= t.policy.leastSilence && effect.Present.Hit == nil)
}

// explained lists what a signature explains, also by way of findings that are absent from the input.
func (t *trial) explained(s *signatures.Signature) []string {
	ids := slices.Clone(s.Explains)
	for i := 0; i < len(ids); i++ {
		if next, ok := t.library.Position(ids[i]); ok {
			for _, id := range t.library.OutlineAt(next).Explains {
				if id != s.ID && !slices.Contains(ids, id) {
					ids = append(ids, id)
				}
			}
		}
	}
	return ids
}

// keysDiffer reports whether two findings name different things of one kind, such as two disks. Only units
// depend on each other.
func keysDiffer(a, b *tally.Group) bool {
	names := a.Signature.Key
	return a.Key != "" && b.Key != "" && a.Key != b.Key && slices.Equal(names, b.Signature.Key) && !slices.Contains(names, "unit")
}
