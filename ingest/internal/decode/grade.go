package decode

import (
	"triage/ingest/internal/logline"
	"triage/internal/shape"
)

// The formats are shown a line's shape, and these of its circumstances.
const (
	stamped = 1 << iota
	unpacked
	prefixed
	tagged
	ofKernel
	directiveShift = iota
)

func circumstancesOf(l *logline.Line) uint16 {
	bit := func(holds bool, bit uint16) uint16 {
		if holds {
			return bit
		}
		return 0
	}
	return bit(l.Stamped, stamped) | bit(l.Unpacked, unpacked) | bit(len(l.Text) != len(l.Body), prefixed) | bit(l.Program != "", tagged) |
		bit(l.Program == "kernel", ofKernel) | uint16(l.Directive)<<directiveShift
}

var grading = shape.NewQuestion("start", func(body string, circumstances uint16) uint8 {
	l := logline.Line{Body: body, Stamped: circumstances&stamped != 0, Unpacked: circumstances&unpacked != 0, Directive: logline.Directive(circumstances >> directiveShift)}
	if circumstances&prefixed == 0 {
		l.Text = body
	}
	if circumstances&ofKernel != 0 {
		l.Program = "kernel"
	} else if circumstances&tagged != 0 {
		l.Program = "any"
	}
	return uint8(surestStart(&l))
})

func surestStart(l *logline.Line) (start logline.Start) {
	for i := range formats {
		if starts := formats[i].starts; starts != nil {
			start = max(start, starts(l))
		}
	}
	return start
}

// markStart grades a line by the surest format.
func markStart(l *logline.Line) {
	if l.Start = logline.NoStart; !l.Opens && !l.Blank() {
		l.Start = logline.Start(grading.Ask(l.Body, circumstancesOf(l)))
	}
}
