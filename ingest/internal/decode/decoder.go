package decode

import (
	"slices"
	"sync"

	"triage/ingest/internal/ci"
	"triage/ingest/internal/journal"
	"triage/ingest/internal/kube"
	"triage/ingest/internal/logline"
	"triage/ingest/internal/paste"
	"triage/ingest/internal/record"
	"triage/ingest/internal/terraform"
	"triage/ingest/internal/text"
	"triage/internal/shape"
)

// decoder turns the lines of one block into records.
type decoder struct {
	block    *Block
	emit     record.Emit
	clocks   []record.Stamp
	notice   string
	logLines int
	latest   map[writer]*record.Record

	// What earlier lines say about later ones.
	kube     kube.Decoder
	steps    ci.Decoder
	progress terraform.Progress
	logOf    container
	bootID   string
	bootLine int
	tofu     bool

	// labels are those of the region that is being read, and recapOf the unit whose output it repeats.
	labels  logline.Labels
	recapOf *string
	pasted  bool
	entry   record.Record
	// unnoted keeps a record from counting as the latest.
	unnoted bool

	shapes *shape.Marks
	shape  shape.Buffer
}

// container is the writer of a log.
type container struct {
	pod  record.Subject
	name string
}

// spareLines has room for the lines of a text before and after their repair.
var spareLines = sync.Pool{New: func() any { return new([2][]logline.Line) }}

// decodeText reads all of data, after the lines that head it.
func (d *decoder) decodeText(heading []logline.Line, data []byte, firstLine int, repair bool) {
	room := spareLines.Get().(*[2][]logline.Line)
	defer func() {
		clear(room[0])
		clear(room[1])
		spareLines.Put(room)
	}()
	room[0], room[1] = split(append(slices.Grow(room[0][:0], len(heading)+text.CountLines(data)+1), heading...), data, firstLine, &d.notice), room[1][:0]
	lines := unpack(room[0], &d.notice)
	if repair {
		// A repair may lay bare an envelope, as one in a chat's fence.
		room[1] = paste.Repair(slices.Grow(room[1], len(lines)), lines)
		lines = unpack(room[1], &d.notice)
		paste.MarkEdges(lines)
		d.tofu = d.tofu || slices.ContainsFunc(lines, func(l logline.Line) bool {
			return text.ContainsAny(l.Text, "OpenTofu", "tofu ", "tofu.ui", "opentofu.org", "tofu: ")
		})
	}
	d.pasted = repair
	d.decodeLines(lines)
	d.pasted = false
}

// decodeLines reads each writer's lines region by region, in the order in which the regions start.
func (d *decoder) decodeLines(lines []logline.Line) {
	for i := range lines {
		markStart(&lines[i])
	}
	if len(lines) <= 1 {
		d.decodeLane(lines)
		return
	}
	all := lanesOf(lines)
	for _, lane := range all {
		rejoinPartials(lane)
	}
	for len(all) > 0 {
		all.advance(d.region(all[0]))
	}
}

func (d *decoder) decodeLane(lines []logline.Line) {
	for len(lines) > 0 {
		lines = lines[d.region(lines):]
	}
}

// region offers the first line to each format that may start there, and returns how many lines were read.
func (d *decoder) region(lines []logline.Line) int {
	first := &lines[0]
	d.labels = first.Labelled()
	for i := 0; i < len(formats) && first.Start != logline.NoStart; i++ {
		if f := &formats[i]; f.decode != nil && f.starts(first) != logline.NoStart {
			if taken := f.decode(d, lines); taken > 0 {
				return taken
			}
		}
	}
	return d.plain(lines)
}

// plain reads one log entry or plain statement.
func (d *decoder) plain(lines []logline.Line) int {
	d.entry = record.Record{}
	taken := logline.Entry(lines, &d.entry)
	if d.entry.Message != "" {
		kube.Enrich(&d.entry)
		for i := range d.entry.Pieces {
			kube.Enrich(&d.entry.Pieces[i])
		}
		d.finish(&d.entry)
	}
	return taken
}

func (d *decoder) boot(lines []logline.Line) int {
	d.bootID, d.bootLine = journal.BootStartedBy(&lines[0]), lines[0].Number
	return 0
}

// logMark follows whose log a cluster-info dump is in.
func (d *decoder) logMark(lines []logline.Line) int {
	d.logOf = container{}
	if pod, name, ok := kube.LogStart(lines[0].Body); ok {
		d.logOf = container{pod, name}
	}
	return 1
}

func (d *decoder) prompt(lines []logline.Line) int {
	if pod := d.kube.Prompt(lines[0].Trimmed()); d.block.Place.Pod == "" {
		d.logOf = container{pod: pod}
	}
	return d.plain(lines)
}

func (d *decoder) recap(lines []logline.Line) int {
	unit, end := terraform.RecapOf(lines)
	d.recapOf = &unit
	d.decodeLane(lines[1:end])
	d.recapOf = nil
	return end
}
