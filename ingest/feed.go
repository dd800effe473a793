package ingest

import (
	"time"

	"triage/ingest/internal/decode"
	"triage/ingest/internal/frame"
	"triage/ingest/internal/journal"
	"triage/ingest/internal/kube"
	"triage/ingest/internal/text"
)

// LogRecord is one record of a log, as a shipper or a logging library holds it. Only Message is needed.
type LogRecord struct {
	// Time is when it was written. The time at which it is added stands in for none, and for one over five minutes later.
	Time time.Time
	// Message is the text. It may have several lines, or be one line of a stack trace, and may start with the
	// program's own time stamp and level.
	Message string
	// Level is how grave the writer or the shipper says that it is.
	Level Level

	// Host is the machine or the Kubernetes node, and Boot tells its boots apart.
	Host, Boot string
	// Program is the writer's name, as syslog has it: "kernel", "systemd", "nginx". PID is its process.
	Program string
	PID     int
	// Unit is the systemd unit that the writer runs in. For a message of systemd, it is the unit that it is about.
	Unit string
	// Service names an application that is no unit and runs in no pod.
	Service string
	// Namespace, Pod and Container name the container that wrote it. Outside Kubernetes, only Container is set.
	Namespace, Pod, Container string

	// Event is set when the record is a Kubernetes event, whose message is then Message.
	Event *KubernetesEvent
}

// KubernetesEvent is what an event has besides its time and its message.
type KubernetesEvent struct {
	// Type is "Normal" or "Warning", and Reason a word such as "BackOff".
	Type, Reason string
	// Kind, Namespace and Name are those of the object that it is about, and FieldPath names a container of a pod.
	Kind, Namespace, Name, FieldPath string
	// Count is how many occurrences the record stands for.
	Count int
}

// Subject is the object that the event is about, as findings name it.
func (e *KubernetesEvent) Subject() Subject { return kube.SubjectOf(e.Kind, e.Namespace, e.Name) }

// Feed turns records into the blocks of one stream. It is not safe for concurrent use.
type Feed struct {
	source *Source
	lanes  frame.Lanes
	// line is the number of the next block's first record, and left the size of what the last cut held back.
	line, left int
	// waiting is when the records since the last cut began to come, and latest when the last one came.
	waiting, latest time.Time
}

const (
	// A writer's record is whole after a pause, and no record waits for the next block longer than longestWait.
	pause, longestWait = 250 * time.Millisecond, 750 * time.Millisecond
	fullFeed           = 256 << 10
)

// NewFeed starts a stream. name appears in evidence, with the number of each record in the order of its reading.
func NewFeed(name string) *Feed { return &Feed{source: &Source{Name: name, Stream: true}, line: 1} }

// Add holds a record until it is due. The records of one container stay together, whatever comes between them.
func (f *Feed) Add(now time.Time, r *LogRecord) {
	if f.latest = now; f.Held() == 0 {
		f.waiting = now
	}
	// One record from the future would make every failure seem long over.
	const mostAhead = 5 * time.Minute
	at := r.Time
	if at.IsZero() || at.Sub(now) > mostAhead {
		at = now
	}
	message := r.Message[:min(len(r.Message), MaxLineLength)]
	lane := f.lanes.Of(frame.Writer{Namespace: r.Namespace, Pod: r.Pod, Container: r.Container, Service: r.Service})
	if lane.Added = now; r.Event != nil {
		e := r.Event
		lane.Text = kube.AppendEvent(lane.Text, kube.ShippedEvent{
			Time: at, Type: e.Type, Reason: e.Reason, Message: message, Host: r.Host, Count: e.Count,
			Kind: e.Kind, Namespace: e.Namespace, Name: e.Name, FieldPath: e.FieldPath,
		})
	} else {
		lane.Text = journal.AppendEntry(lane.Text, &journal.Shipped{
			Time: at, Message: message, Level: r.Level, Host: r.Host, Boot: r.Boot, Program: r.Program, PID: r.PID, Unit: r.Unit,
			Service: r.Service, Namespace: r.Namespace, Pod: r.Pod, Container: r.Container,
		})
	}
}

// Held is the size of the records that no block has yet.
func (f *Feed) Held() int { return f.lanes.Size() }

// Due returns the records that have waited long enough as a block, or nil. Those that a later one may go on with, as
// the lines of a stack trace do, wait for a pause of their writer.
func (f *Feed) Due(now time.Time) *Block {
	if now.Sub(f.latest) < pause && now.Sub(f.waiting) < longestWait && f.Held() < f.left+fullFeed {
		return nil
	}
	f.waiting = now
	return f.cut(now.Add(-pause))
}

// Flush returns all records that are held as a block, or nil.
func (f *Feed) Flush() *Block { return f.cut(time.Time{}) }

func (f *Feed) cut(unlessAfter time.Time) *Block {
	data := f.lanes.Cut(unlessAfter)
	if f.left = f.Held(); len(data) == 0 {
		return nil
	}
	content := &decode.Block{Data: data, FirstLine: f.line, EndLine: f.line + text.CountLines(data)}
	f.line = content.EndLine
	return &Block{Source: f.source, Paused: f.left == 0, EndLine: content.EndLine, content: content}
}
