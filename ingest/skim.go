package ingest

import (
	"unsafe"

	"triage/ingest/internal/decode"
	"triage/internal/shape"
)

// Sieve picks the entries of a long log that are worth decoding.
type Sieve interface {
	// Next returns a position inside the first thing of interest at or after from, or -1.
	Next(data []byte, from int) int
	// Keeps may still reject the line that Next stopped at. Its answer counts only when that line is a whole entry.
	// It must not keep the text.
	Keeps(line string) bool
}

// Markers returns the lower-case literals that a Sieve or a Skimmer must keep besides its own, ignoring case.
// They mark error lines, and the starts of records that read differently from their raw text.
func Markers() []string { return decode.Markers() }

type (
	// Skimmer is a Sieve that works by the shapes of lines, and may recall entries.
	Skimmer = decode.Skimmer
	// Interest is how much a line holds of what a Skimmer looks for.
	Interest = decode.Interest
	// Entry is a log's entry of one line.
	Entry = decode.Entry
)

// The degrees of interest. A Partial line matters only if it proves to be part of a longer record.
const (
	Routine = decode.Routine
	Partial = decode.Partial
	Wanted  = decode.Wanted
)

// Shapes keeps what was learnt of each shape of line, for skimmers that weigh lines alike. It is bounded, and safe for
// concurrent use. The zero value is empty.
type Shapes shape.Marks

// sieving is a Sieve as a Skimmer that remembers nothing.
type sieving struct{ Sieve }

func (s sieving) Weigh(line, _ string) (Interest, bool) {
	switch {
	case s.Next(unsafe.Slice(unsafe.StringData(line), len(line)), 0) < 0:
		return Routine, false
	case s.Keeps(line):
		return Wanted, false
	}
	return Partial, false
}

func (sieving) Recall(*Entry) bool { return false }

func (sieving) Remember(*Entry) {}
