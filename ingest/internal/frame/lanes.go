package frame

import (
	"slices"
	"time"

	"triage/ingest/internal/decode"
	"triage/ingest/internal/text"
)

// Writer tells apart the logs that a shipper mixes. The zero value is a host's own.
type Writer struct{ Namespace, Pod, Container, Service string }

// Lane is the whole lines of one writer that no block has yet.
type Lane struct {
	Text []byte
	// Added is when the last of them came.
	Added  time.Time
	writer Writer
}

// Lanes gathers lines by their writers. The zero value is empty, and takes no room.
type Lanes struct {
	all      []*Lane
	byWriter map[Writer]*Lane
	// current is the lane that was last handed out, and others the size of the rest.
	current *Lane
	others  int
}

// Of returns the lane that a writer's next line is to be appended to.
func (l *Lanes) Of(w Writer) *Lane {
	if l.current != nil && l.current.writer == w {
		return l.current
	}
	size, lane := l.Size(), l.byWriter[w]
	if lane == nil {
		if l.byWriter == nil {
			l.byWriter = map[Writer]*Lane{}
		}
		lane = &Lane{Text: make([]byte, 0, 2<<10), writer: w}
		l.all, l.byWriter[w] = append(l.all, lane), lane
	}
	l.current, l.others = lane, size-len(lane.Text)
	return lane
}

// Size counts the bytes of all lanes.
func (l *Lanes) Size() int {
	if l.current == nil {
		return 0
	}
	return l.others + len(l.current.Text)
}

// Cut takes out the lanes' lines, one lane after another. It leaves the last passage of each that has been added to after
// a time, unless that is zero.
func (l *Lanes) Cut(after time.Time) []byte {
	data, lanes := make([]byte, 0, l.Size()), l.all
	*l = Lanes{}
	for _, lane := range lanes {
		end := len(lane.Text)
		if !after.IsZero() && lane.Added.After(after) {
			end = decode.LastPassage(lane.Text, text.LineStart(lane.Text, max(end-boundaryReach, 0)))
		}
		if data = append(data, lane.Text[:end]...); end < len(lane.Text) {
			rest := l.Of(lane.writer)
			rest.Text, rest.Added = slices.Clone(lane.Text[end:]), lane.Added
		}
	}
	return data
}
