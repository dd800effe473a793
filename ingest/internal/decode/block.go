package decode

import (
	"bytes"
	"cmp"
	"slices"

	"triage/ingest/internal/bundle"
	"triage/ingest/internal/ci"
	"triage/ingest/internal/inventory"
	"triage/ingest/internal/logline"
	"triage/ingest/internal/record"
	"triage/ingest/internal/text"
	"triage/internal/shape"
)

// Block is a run of whole records of one source.
type Block struct {
	Data []byte
	// FirstLine is the number of its first line, and EndLine that of the line after it.
	FirstLine, EndLine int
	First, Last        bool
	// WithinLine marks a piece of an over-long line that holds neither its start nor its end.
	WithinLine bool
	Carry      Carry
	Place      Place
	// Exit is set on the last block of a command's output.
	Exit *Exit
}

// Exit is how a command ended.
type Exit struct {
	Command string
	Status  int
}

// Place is what a source's path says about its records.
type Place struct {
	// Member says that the source was found in a folder or an archive.
	Member bool
	bundle.Place
}

// Decoded is what a block shows besides its records.
type Decoded struct {
	Clocks   []record.Stamp
	Notice   string
	Latest   []*record.Record
	LogLines int
	Objects  inventory.Found
}

// newDecoder starts with what the source's path and the earlier blocks say.
func (b *Block) newDecoder(shapes *shape.Marks, emit record.Emit) *decoder {
	d := &decoder{block: b, shapes: shapes, emit: func(*record.Record) {}, latest: map[writer]*record.Record{}}
	if b.Place.Pod != "" {
		d.logOf = container{record.Subject{Kind: "pod", Scope: b.Place.Namespace, Name: b.Place.Pod}, b.Place.Container}
	}
	earlier, _ := b.Carry.lines(b.FirstLine)
	d.decodeLines(earlier)
	clear(d.latest)
	d.emit, d.clocks, d.logLines = emit, nil, 0
	return d
}

// Decode passes the block's records to emit. Without a skimmer, all is decoded. shapes may be nil.
func (b *Block) Decode(skimmer Skimmer, shapes *shape.Marks, emit record.Emit) Decoded {
	if b.Place.Background {
		emit = func(*record.Record) {}
	}
	d := b.newDecoder(shapes, emit)
	_, heading := b.Carry.lines(b.FirstLine)
	opening := Peek(b.Data[:text.LineEnd(b.Data, 0)])
	// A bundle's documents and logs are as their programs wrote them.
	isDocument := b.Carry.document != "" || b.Carry.InRows() || opensDocument(b.Data)
	switch {
	case b.First && (!b.Place.Member || !isDocument && !opening.Stamped && b.Place.Pod == ""):
		d.decodeText(heading, b.Data, b.FirstLine, true)
	case b.WithinLine:
		d.decodeWindows(skimmer)
	case isDocument || bytes.IndexByte(b.Data, '\n') < 0:
		d.decodeText(heading, b.Data, b.FirstLine, false)
	case skimmer == nil || b.Carry.headed():
		d.decodeText(heading, b.Data, b.FirstLine, true)
	default:
		d.skim(skimmer)
		d.readEachProgram()
		d.logLines = b.EndLine - b.FirstLine
	}
	if b.Exit != nil && b.Exit.Status != 0 {
		d.labels = logline.Labels{}
		d.finish(ci.Exited(b.Exit.Command, b.Exit.Status, b.EndLine))
	}
	d.readEdges()
	return Decoded{d.clocks, cmp.Or(d.notice, d.kube.Notice), d.latestEntries(), d.logLines, d.kube.Found}
}

// opensDocument says whether data starts with a document whose every line must be read.
func opensDocument(data []byte) bool {
	data = bytes.TrimLeft(data[:min(len(data), 256)], "\ufeff \t\r\n")
	l := Peek(data[:text.LineEnd(data, 0)])
	return l.Text == "{" || l.Text == "[" || OpensItem(&l) || text.HasAnyPrefix(l.Text, `{"kind":`, `{"apiVersion":`, `{"metadata":`, "kind: ", "items:", "metadata:")
}

// OpensItem spots the first line of a YAML object, of a description and of a journal entry that has many lines.
func OpensItem(l *logline.Line) bool {
	return l.Body == "---" || text.HasAnyPrefix(l.Body, "apiVersion: ", "- apiVersion: ", "- metadata:", "- action: ", "- count: ", "- eventTime: ", "Name: ", "Name:\t", "__CURSOR=") ||
		l.Stamped && text.HasAnyPrefix(l.Body, "[s=")
}

// decodeWindows reads only the stretches of an over-long line in which something was found.
func (d *decoder) decodeWindows(skimmer Skimmer) {
	data := withoutEscapes(d.block.Data)
	for start := 0; start < len(data); start += maxMessage - Overlap {
		window := data[start:min(start+maxMessage, len(data))]
		if skimmer != nil {
			if interest, _ := skimmer.Weigh(borrow(window), d.shape.Of(borrow(window))); interest == Routine {
				continue
			}
		}
		d.decodeText(nil, window, d.block.FirstLine, false)
	}
}

func (d *decoder) noteTime(at record.Stamp) {
	if !at.Known() {
		return
	}
	i := slices.IndexFunc(d.clocks, func(s record.Stamp) bool { return s.Clock == at.Clock })
	if i < 0 {
		d.clocks = append(d.clocks, at)
	} else if at.After(d.clocks[i]) {
		d.clocks[i] = at
	}
}
