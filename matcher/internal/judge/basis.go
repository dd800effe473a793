package judge

import (
	"slices"
	"strings"
	"time"

	"triage/ingest"
	"triage/matcher/internal/detect"
	"triage/matcher/internal/tally"
	"triage/signatures"
)

// basis is a ground for linking two occurrences. Sharing a host, a log or a minute is none.
type basis struct {
	name, text string
	// certain bases hold even against an exit's own last words.
	certain bool
	// undeclared ones need no signature to say that the one explains the other, and graver ones a cause that ranks higher.
	undeclared, graver bool
	// anyDeath ones take a cause of a unit's failure to explain the way in which it died too.
	anyDeath bool
	// compared ones need no signature's word either, and a cause that a comparison of objects has shown.
	compared bool
	holds    func(t *trial, cause, effect *tally.Occurrence) bool
}

var bases = []basis{
	{name: pickedReasonRule, text: "one message gives both as reasons, and the objects show which one counts", certain: true, compared: true, holds: (*trial).prevails},
	{name: "named-address", text: "it names an address that the cause makes unreachable", certain: true, compared: true, holds: (*trial).namesAddress},
	{name: "same-subject", text: "it has the same subject", certain: true, holds: func(_ *trial, cause, effect *tally.Occurrence) bool {
		return sameSubject(cause, effect) && (cause.Latest.Role != ingest.Kernel || !isAboutAProcess(effect))
	}},
	{name: "related-object", text: "one is the other's owner, claim or node", certain: true, holds: relatedObjects},
	{name: "named-process", text: "the cause names its process", certain: true, holds: namedProcess},
	{name: "same-step", text: "it ends the same step", certain: true, undeclared: true, holds: sameStep},
	{name: "closing-line", text: "it only sums up a graver error of the same subject", undeclared: true, graver: true, holds: closingLine},
	{name: "same-writer", text: "one program logged both", holds: func(_ *trial, cause, effect *tally.Occurrence) bool {
		a, b := cause.Latest, effect.Latest
		return a.Origin.Known() && a.Origin == b.Origin && a.Role == ingest.Program && (cause.Subject == a.Origin || effect.Subject == b.Origin) && inOrder(cause, effect)
	}},
	{name: "on-its-node", text: "the cause is on its node", holds: onItsNode},
	{name: "dependency", text: "it is known to depend on what failed, on the same host", holds: func(t *trial, cause, effect *tally.Occurrence) bool {
		// A chain whose middle is absent is believed only of a cause that is shown to be down.
		believed := t.policy.chosen || t.conditions[cause].value == failing || slices.Contains(cause.Group.Signature.Explains, effect.Group.Signature.ID)
		return believed && !isGeneric(effect) && t.onOneHost(cause, effect) && t.timesAgree(cause, effect)
	}},
	{name: "host-wide", text: "the cause can break any program on the host, and the times agree", anyDeath: true, holds: func(t *trial, cause, effect *tally.Occurrence) bool {
		return cause.Group.Signature.HostWide && t.onOneHost(cause, effect) && t.timesAgree(cause, effect)
	}},
	{name: "same-output", text: "they are in one output, and nothing sets them apart", holds: sameOutput},
}

func sameSubject(cause, effect *tally.Occurrence) bool {
	a, b := cause.Subject, effect.Subject
	return a.Same(b) || a.Kind == "unit" && b.Kind == "unit" && a == cause.Latest.Origin && cause.Latest.Role == ingest.Program && namesakes(b.Name, a.Name) && (a.Scope == b.Scope || b.Scope == "")
}

// isAboutAProcess reports whether a line of the kernel tells of some program's death.
func isAboutAProcess(o *tally.Occurrence) bool { return o.Group.Signature.Exit }

// isGeneric reports whether a signature can be raised on any unit or program, so that explaining it declares no dependency.
func isGeneric(o *tally.Occurrence) bool {
	s := o.Group.Signature
	return s.Tier != signatures.Specific || slices.Contains(s.Key, "unit") || o.Latest.Role == ingest.Supervisor
}

// owns reports whether b is named after a, as a Deployment's pods are.
func owns(a, b ingest.Subject) bool {
	workload := !slices.Contains([]string{"pod", "unit", "node", "pvc", "step", "command", "host"}, a.Kind) && a.Kind != b.Kind
	rest, named := strings.CutPrefix(b.Name, a.Name)
	return workload && a.Known() && named && (rest == "" || rest[0] == '-' && strings.Count(rest, "-") <= 2) && (a.Scope == b.Scope || a.Scope == "" || b.Scope == "")
}

// relations lists what an occurrence's subject depends on.
func (t *trial) relations(o *tally.Occurrence) []ingest.Subject {
	object, _ := t.Object(o.Subject)
	if comparison := t.compared[o]; comparison != nil {
		return slices.Concat(o.Latest.Related, object.Related, comparison.Related)
	}
	return slices.Concat(o.Latest.Related, object.Related)
}

func relatedObjects(t *trial, cause, effect *tally.Occurrence) bool {
	// One mismatch that may be harmless is no reason for another.
	if isLatent(cause) && isLatent(effect) && t.conditions[effect].value != failing {
		return false
	}
	// A pod that works breaks neither its owner nor its node.
	upward := t.conditions[cause].value != healthy
	return owns(cause.Subject, effect.Subject) || slices.ContainsFunc(t.relations(effect), cause.Subject.Same) ||
		upward && (owns(effect.Subject, cause.Subject) || slices.ContainsFunc(t.relations(cause), effect.Subject.Same))
}

// namedProcess holds where the kernel or its auditor names the process, by its id or its name.
func namedProcess(t *trial, cause, effect *tally.Occurrence) bool {
	if !t.onOneHost(cause, effect) || !t.timesAgree(cause, effect) || effect.Subject.Kind != "unit" {
		return false
	}
	name, _, _ := strings.Cut(effect.Subject.Name, "@")
	for _, h := range append([]*detect.Hit{cause.Latest}, cause.Samples...) {
		named := effect.Subject != effect.Latest.Origin || effect.Latest.Role == ingest.Program
		if namesProcess(h.Message, effect.Latest) || named && (mentions(h.Message, name) || mentions(h.Message, name+"d")) ||
			slices.ContainsFunc(effect.Latest.Preceding, func(line *detect.Hit) bool { return namesakes(name, line.Origin.Name) && namesProcess(h.Message, line) }) {
			return true
		}
	}
	return false
}

// sameStep makes one incident of a failed step, the run that it failed, and the summaries of the tools in between.
func sameStep(t *trial, cause, effect *tally.Occurrence) bool {
	a, b := cause.Latest, effect.Latest
	switch {
	case a.Outcome == ingest.NoOutcome && b.Outcome == ingest.NoOutcome || cause == effect || cause.Last.Source != effect.Last.Source:
		return false
	case a.Outcome == ingest.NoOutcome:
		// A step may print the state that it waited for in vain.
		return t.conditions[cause].value == failing && (cause.Group.Signature.Exit || !a.Written()) && a.Line <= b.Line && a.Line >= b.Step.Line
	case t.conditions[cause].value != failing:
		return false
	case b.Outcome != ingest.NoOutcome:
		return a.Outcome == ingest.StepFailed && a.Line <= b.Line && (b.Outcome == ingest.RunFailed || a.Line >= b.Step.Line && a.Step != b.Step && b.Subject.Kind != "host")
	}
	return isWrapper(effect) && b.Written() && b.Line >= a.Step.Line && b.Line <= a.Line+t.policy.recentLines && a.Line-b.EndLine <= t.policy.exitLines
}

func isWrapper(o *tally.Occurrence) bool {
	return o.Group.Signature.Role == signatures.Symptom && o.Group.Signature.Tier == signatures.Fallback
}

func closingLine(t *trial, cause, effect *tally.Occurrence) bool {
	const adjacent = 3
	if !isWrapper(effect) || cause.Group.Signature == effect.Group.Signature || cause.Latest.Role == ingest.Kernel || isLatent(cause) ||
		cause.Severity.Compare(signatures.Error) < 0 && cause.Severity != effect.Severity {
		return false
	}
	a, b := cause.Latest, effect.Latest
	if !cause.Subject.Known() && !effect.Subject.Known() {
		return cause.Last.Source == effect.Last.Source && a.Fatal() && b.Line > a.Line && b.Line-a.EndLine <= adjacent
	}
	// What a program logged long before says nothing of its failure now.
	made := slices.Contains([]string{"pod", "replicaset", "job", "pvc"}, cause.Subject.Kind) && owns(effect.Subject, cause.Subject)
	return (cause.Subject.Same(effect.Subject) || made) && (t.policy.chosen || t.conditions[cause].value == failing || t.timesAgree(cause, effect) && t.conditions[cause].value == unknown)
}

func isMachine(s ingest.Subject) bool {
	return s.Kind == "unit" || s.Kind == "node" || s.Kind == "host"
}

func onItsNode(t *trial, cause, effect *tally.Occurrence) bool {
	onNode := effect.Subject.Known() && effect.Subject.Kind != "unit" && effect.Subject.Kind != "resource"
	return isMachine(cause.Subject) && onNode && t.onOneHost(cause, effect) && inOrder(cause, effect) && (t.policy.chosen || t.timesAgree(cause, effect))
}

// hostOf returns the short name of the machine that an occurrence is on, or "".
func (t *trial) hostOf(o *tally.Occurrence) string {
	name := o.Latest.Host
	if o.Subject.Kind == "node" {
		name = o.Subject.Name
	}
	if name == "" {
		name = t.nodeOf(o)
	}
	return shortHost(name)
}

func shortHost(name string) string {
	name, _, _ = strings.Cut(strings.ToLower(name), ".")
	return name
}

// nodeOf returns the node that an occurrence's pod runs on, or "".
func (t *trial) nodeOf(o *tally.Occurrence) string {
	related := t.relations(o)
	if at := slices.IndexFunc(related, func(s ingest.Subject) bool { return s.Kind == "node" }); at >= 0 {
		return related[at].Name
	}
	return o.Latest.Node
}

// onOneHost lets a record that names no host pass where there is only one to be on, or where the cause is a unit's present state.
func (t *trial) onOneHost(cause, effect *tally.Occurrence) bool {
	if !isMachine(cause.Subject) && !isMachine(effect.Subject) {
		return false
	}
	here, there := t.hostOf(cause), t.hostOf(effect)
	if here != "" && there != "" {
		return here == there
	}
	bothNodes := cause.Subject.Kind == "node" && effect.Subject.Kind == "node"
	return !bothNodes && (t.policy.chosen || cause.Last.Source == effect.Last.Source || cause.Present.Hit != nil && cause.Subject.Kind == "unit")
}

// inOrder reports whether the times allow a link: a cause does not start after its fatal effect has ended.
func inOrder(cause, effect *tally.Occurrence) bool {
	const skew = 5 * time.Second
	if cause.First.Time.Clock != effect.Last.Time.Clock || effect.Present.Hit != nil || cause.Latest.Kind == ingest.Event {
		return true
	}
	late, _ := cause.First.Time.Since(effect.Last.Time)
	return late <= skew || !effect.Fatal
}

// timesAgree reports whether a cause went on until shortly before its effect began, as far as both are timed.
func (t *trial) timesAgree(cause, effect *tally.Occurrence) bool {
	lasts := cause.Severity == signatures.Critical || cause.Present.Hit != nil || cause.First.Time.Clock != effect.First.Time.Clock
	gap, _ := effect.First.Time.Since(cause.Last.Time)
	early, _ := cause.First.Time.Since(effect.Last.Time)
	return inOrder(cause, effect) && (lasts || gap <= t.policy.leastSilence && early <= t.policy.leastSilence)
}

// sameOutput links what names no subject, and objects whose relation a table does not show.
func sameOutput(t *trial, cause, effect *tally.Occurrence) bool {
	x, y := cause.Subject, effect.Subject
	switch {
	case !inOrder(cause, effect) || effect.Latest.Outcome != ingest.NoOutcome:
		return false
	case x.Known() && !y.Known() && effect.Latest.Role == ingest.Supervisor:
		// A supervisor names a unit by its description right after it has named it by its name.
		const adjacent = 3
		apart := effect.Latest.Line - cause.Latest.EndLine
		return cause.Last.Source == effect.Last.Source && cause.Latest.Role != ingest.Kernel && max(apart, -apart) <= adjacent
	case !x.Known() || !y.Known():
		near := max(effect.Latest.Line-cause.Latest.EndLine, cause.Latest.Line-effect.Latest.EndLine) <= t.policy.exitLines
		return t.policy.chosen && !cause.Last.Source.Member || cause.Last.Source == effect.Last.Source && (t.policy.chosen || near)
	case isMachine(x) || isMachine(y):
		return false
	case x.Kind == y.Kind || !t.policy.chosen:
		return x.Kind == "resource"
	}
	declares := func(o *tally.Occurrence, kind string) bool {
		return slices.ContainsFunc(t.relations(o), func(s ingest.Subject) bool { return s.Kind == kind })
	}
	alone := len(cause.Group.Occurrences) == 1 && len(t.BySignature[cause.Group.Signature.ID]) == 1
	return alone && (x.Scope == y.Scope || x.Scope == "" || y.Scope == "") && !declares(cause, y.Kind) && !declares(effect, x.Kind)
}
