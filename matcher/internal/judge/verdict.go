package judge

import (
	"cmp"
	"slices"
	"strings"

	"triage/ingest"
	"triage/internal/order"
	"triage/matcher/internal/cluster"
	"triage/matcher/internal/detect"
	"triage/matcher/internal/tally"
	"triage/signatures"
)

// Verdict is a finding before its text is filled in.
type Verdict struct {
	Group *tally.Group
	// Variant tells apart the findings of one group on subjects that have nothing to do with each other.
	Variant string
	// Cases come with the gravest first, and the verdict is that one's.
	Cases   []Case
	Effects []*Verdict

	Impact        Impact
	Severity      signatures.Severity
	Active, Fatal bool
	// Count is the records of all cases, and Breadth the cases that are not over.
	Count, Breadth int
	First, Last    tally.Mark
	// LastWords are the lines before an exit whose cause no signature knows.
	LastWords []*detect.Hit
	// Compared is what a comparison of objects says of its gravest case, or nil.
	Compared *detect.Hit
	Reasons  []Reason
	// Shown says that the input shows a failure, which is not only taken to be one.
	Shown bool
	// RuledOut marks an effect that is none: a reason that one message gave beside the one that counts.
	RuledOut bool
	// Novelty and BaselineCount are set when there is a baseline.
	Novelty       Novelty
	BaselineCount int
	// Cluster is set when the verdict stands in for records that no signature knows.
	Cluster *tally.Cluster
}

// Case is an occurrence as judged.
type Case struct {
	*tally.Occurrence
	Past   bool
	Impact Impact
	// DiedOf is the record that was something's last words, and Unit the unit that died of it.
	DiedOf *detect.Hit
	Unit   string
	// Node is where its pod runs.
	Node string
}

// gather makes a verdict of the occurrences that nothing explains, with their effects under them.
func gather(t *trial) (verdicts []*Verdict) {
	type identity struct {
		group   *tally.Group
		variant string
	}
	byIdentity, byCause := map[identity]*Verdict{}, map[*tally.Occurrence]*Verdict{}
	for _, o := range t.occurrences {
		if t.links.cause[o].value != nil {
			continue
		}
		id := identity{t.homes[o.Group], t.variantOf(o)}
		if byIdentity[id] == nil {
			byIdentity[id] = &Verdict{Group: id.group, Variant: id.variant}
			verdicts = append(verdicts, byIdentity[id])
		}
		byCause[o] = byIdentity[id]
		byCause[o].Cases = append(byCause[o].Cases, t.caseOf(o))
	}
	for _, o := range t.occurrences {
		if t.links.cause[o].value == nil {
			continue
		}
		cause := byCause[t.links.root(o)]
		at := slices.IndexFunc(cause.Effects, func(v *Verdict) bool { return v.Group == t.homes[o.Group] })
		if at < 0 {
			at, cause.Effects = len(cause.Effects), append(cause.Effects, &Verdict{Group: t.homes[o.Group]})
		}
		cause.Effects[at].Cases = append(cause.Effects[at].Cases, t.caseOf(o))
	}
	for _, v := range verdicts {
		for _, effect := range v.Effects {
			t.summarize(effect)
		}
		t.summarize(v)
	}
	return verdicts
}

// homeOf returns the group whose key holds all of this one's, which is then that one, seen in a cut line.
func (t *trial) homeOf(g *tally.Group) *tally.Group {
	fuller := slices.DeleteFunc(slices.Clone(t.BySignature[g.Signature.ID]), func(other *tally.Group) bool { return other == g || !keyWithin(g.Key, other.Key) })
	if len(fuller) == 1 && !t.Merged[g.Signature.ID] {
		return fuller[0]
	}
	return g
}

func keyWithin(part, whole string) bool {
	values := strings.Split(whole, detect.KeySeparator)
	for i, value := range strings.Split(part, detect.KeySeparator) {
		if value != "" && (i >= len(values) || values[i] != value) {
			return false
		}
	}
	return true
}

// variantOf keeps strangers apart: what a broad signature finds in two failures is one finding only if they read alike.
func (t *trial) variantOf(o *tally.Occurrence) string {
	words, s := t.links.lastWords[o].value, o.Group.Signature
	switch {
	case t.isCollectors(o):
		return "collector"
	case t.compared[o] != nil && o.Group.Key == "":
		return cluster.Template(t.compared[o].Message)
	case t.impacts[o].value != Failing || t.policy.chosen:
		return ""
	case words != nil && o.Group.Key == "":
		return cluster.Template(words[0].Hit.Message)
	case s.Tier == signatures.Family && s.Role == signatures.Cause && o.Group.Key == "":
		return cluster.Template(cmp.Or(t.links.diedOf[o], o.Latest).Message)
	}
	return ""
}

func (t *trial) caseOf(o *tally.Occurrence) Case {
	c := Case{Occurrence: o, Past: t.past[o].value, Impact: t.impacts[o].value, DiedOf: t.links.diedOf[o]}
	if o.Subject.Kind == "pod" {
		c.Node = t.nodeOf(o)
	}
	for _, effect := range t.links.effects[o] {
		if c.DiedOf != nil && effect.Group.Signature.Exit {
			c.Unit = cmp.Or(c.Unit, effect.Latest.Unit)
		}
	}
	return c
}

func (t *trial) summarize(v *Verdict) {
	slices.SortStableFunc(v.Cases, func(a, b Case) int {
		return cmp.Or(
			order.TrueFirst(!a.Past, !b.Past), a.Impact.place()-b.Impact.place(),
			t.severity(b.Occurrence).Compare(t.severity(a.Occurrence)), order.TrueFirst(t.links.namesCause(a.Occurrence), t.links.namesCause(b.Occurrence)),
			order.TrueFirst(a.Compared != nil, b.Compared != nil),
		)
	})
	lead := v.Cases[0].Occurrence
	v.Compared = t.compared[lead]
	v.RuledOut = v.Group.Signature.Role == signatures.Cause && !slices.ContainsFunc(v.Cases, func(c Case) bool { return t.links.cause[c.Occurrence].Rule != pickedReasonRule })
	v.Active, v.Impact, v.Severity, v.First, v.Last = !v.Cases[0].Past, t.impacts[lead].value, t.severity(lead), lead.First, lead.Last
	for _, c := range v.Cases {
		v.Count += c.Count
		if c.First.Time.Known() && (!v.First.Time.Known() || v.First.Time.After(c.First.Time)) {
			v.First.Time = c.First.Time
		}
		v.First.Sequence = min(v.First.Sequence, c.First.Sequence)
		if c.Last.Time.Known() && (!v.Last.Time.Known() || c.Last.Time.After(v.Last.Time)) {
			v.Last = c.Last
		}
		if !c.Past || !v.Active {
			v.Breadth++
			v.Fatal = v.Fatal || t.links.isFatal(c.Occurrence) && (v.Impact == Failing || !v.Active)
		}
	}
	// What explains a death is what the subject died of.
	v.Fatal = v.Fatal || v.Impact == Failing && slices.ContainsFunc(v.Effects, func(effect *Verdict) bool { return effect.Active && effect.Fatal })
	v.Shown = v.Active && t.conditions[lead].value == failing || slices.ContainsFunc(v.Effects, func(effect *Verdict) bool { return effect.Shown })
	t.explain(v, lead)
}

func (t *trial) explain(v *Verdict, lead *tally.Occurrence) {
	v.Reasons = []Reason{t.conditions[lead].Reason}
	if link := t.links.cause[lead]; link.value != nil {
		v.Reasons = append(v.Reasons, link.Reason)
	}
	if words := t.links.lastWords[lead]; words.value != nil {
		v.Reasons = append(v.Reasons, words.Reason)
		for _, w := range words.value {
			v.LastWords = append(v.LastWords, w.Hit)
		}
	}
	impact := t.impacts[lead].Reason
	if v.Impact == Failing && t.isSpared(lead) {
		impact.Text += "; but the host has gone on without it for long, so it is only a warning"
	}
	v.Reasons = append(v.Reasons, t.past[lead].Reason, impact)
}

// Subjects lists what the verdict's cases are about, without the vaguer spellings of one subject.
func (v *Verdict) Subjects() (subjects []ingest.Subject) {
	for _, c := range v.Cases {
		fuller := func(other Case) bool {
			return c.Subject.Same(other.Subject) && len(other.Subject.String()) > len(c.Subject.String())
		}
		if c.Subject.Known() && !slices.Contains(subjects, c.Subject) && !slices.ContainsFunc(v.Cases, fuller) {
			subjects = append(subjects, c.Subject)
		}
	}
	return subjects
}
