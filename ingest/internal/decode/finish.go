package decode

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"triage/ingest/internal/kube"
	"triage/ingest/internal/record"
	"triage/ingest/internal/terraform"
)

const (
	// maxMessage bounds the text that one pattern is run on.
	maxMessage = 16 << 10
	// Overlap repeats the end of a part of an over-long text, so that no message is split.
	Overlap = 1 << 10
)

// finish adds what the source and the lines before say about a record, and passes it on.
func (d *decoder) finish(r *record.Record) {
	if !d.unnoted {
		d.noteTime(r.Time)
	}
	d.progress.Follow(r, d.labels.TerragruntUnit)
	d.place(r)
	if r.Kind == record.Log || r.Kind == record.Text {
		d.logLines += 1 + strings.Count(r.Text, "\n")
	}
	for i := range r.Pieces {
		d.place(&r.Pieces[i])
	}
	d.send(r)
}

func (d *decoder) place(r *record.Record) {
	labels, place := &d.labels, &d.block.Place
	written := r.Kind == record.Log || r.Kind == record.Text || r.Kind == record.Diagnostic || r == &d.entry
	if written {
		d.attribute(r)
	}
	r.Node, r.Boot, r.Pasted = cmp.Or(r.Node, labels.Node), cmp.Or(labels.Boot, d.bootID), d.pasted
	place.Attribute(r)
	if r.Outcome == record.NoOutcome && r.Step == (record.Step{}) {
		r.Step = d.steps.StepOf(labels.Step)
	}
	if place.Collector {
		r.Role = record.Collector
	}
	if d.tofu {
		r.Terraform = "tofu"
	}
	if written && !d.unnoted {
		d.noteEntry(r)
	}
}

// attribute names the writer of a record, and makes that its subject if it has no other.
func (d *decoder) attribute(r *record.Record) {
	unit := d.labels.TerragruntUnit
	if d.recapOf != nil {
		unit, r.Recap = *d.recapOf, true
	}
	switch writer := d.labels.Writer; {
	case d.logOf.pod.Known() && kube.StandsInForLog(r):
		if r.Role = record.Collector; !d.block.Place.Member {
			kube.InPod(r, d.logOf.pod, d.logOf.name)
			r.Origin = record.Subject{}
		}
	case d.logOf.pod.Known():
		kube.InPod(r, d.logOf.pod, d.logOf.name)
	case writer.Kind == "pod":
		kube.InPod(r, writer, d.labels.Container)
	case writer.Known() && !r.Origin.Known():
		r.Origin, r.Subject = writer, cmp.Or(r.Subject, writer)
	}
	if unit != "" {
		terraform.InUnit(r, unit)
	}
}

// send passes a record on in parts that patterns can take: one for each clause of the scheduler, and none too long.
func (d *decoder) send(r *record.Record) {
	if len(r.Message) > maxMessage {
		d.sendInParts(r)
		return
	}
	if len(r.Text) > 2*maxMessage {
		r.Text = strings.Clone(strings.ToValidUTF8(r.Text[:2*maxMessage], ""))
	}
	if r.Pieces == nil || !kube.HasVerdict(r) {
		kube.SplitScheduling(r, d.emit)
		return
	}
	// No clause is made of the other pieces, so each of them stands for itself.
	pieces, opens := r.Pieces, kube.HasVerdict(&r.Pieces[0])
	if r.Pieces = nil; r.Apart && !opens && slices.ContainsFunc(pieces, func(p record.Record) bool { return kube.HasVerdict(&p) }) {
		for i := range pieces {
			d.send(&pieces[i])
		}
		return
	}
	kube.SplitScheduling(r, d.emit)
	for i := 1; (r.Apart || opens) && i < len(pieces); i++ {
		pieces[i].Alarming = false
		d.send(&pieces[i])
	}
}

// sendInParts passes on a long message as overlapping parts.
func (d *decoder) sendInParts(r *record.Record) {
	message := r.Message
	r.Rejoined, r.Pieces = "", nil
	for start := 0; start+Overlap < len(message); start += maxMessage - Overlap {
		part := message[start:min(start+maxMessage, len(message))]
		for part != "" && !utf8.RuneStart(part[0]) {
			part = part[1:]
		}
		r.Message = strings.Clone(strings.ToValidUTF8(part, ""))
		r.Text = r.Message
		d.emit(r)
		r.Alarming = false
	}
}
