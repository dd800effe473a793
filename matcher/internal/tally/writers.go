package tally

import (
	"cmp"
	"slices"
	"strings"

	"triage/ingest"
	"triage/matcher/internal/detect"
)

// WriterKey names a program or a container.
type WriterKey struct {
	Name, Container string
	// Previous keeps the log of a container that has ended apart from its successor's.
	Previous bool
}

// Writer is what one program or container has printed.
type Writer struct {
	// Words are its last errors, and Latest its last entry of any kind.
	Words  []Word
	Latest Sighting
}

// Word is an error that may turn out to be what something died of.
type Word struct {
	Sighting
	// Occurrence is nil when no signature knows it.
	Occurrence *Occurrence
}

const (
	wordsPerWriter = 5
	// wordsPerSource is enough for the report of a failed build, which ends in many lines of advice.
	wordsPerSource = 120
)

// KeyOf names the writer of a hit.
func KeyOf(h *detect.Hit) WriterKey {
	return WriterKey{h.Origin.Name, cmp.Or(h.OriginContainer, h.Container), h.Source.Previous}
}

// Writer returns what a writer has printed, which may be nothing.
func (f *Facts) Writer(key WriterKey) Writer {
	if w, ok := f.writers.get(key); ok {
		return *w
	}
	return Writer{}
}

// Complainant returns the container of a pod that last printed a fatal error, or "".
func (f *Facts) Complainant(pod string) string {
	container, _ := f.complainants.get(pod)
	return container
}

// Writers counts the programs and containers that have printed something, up to a bound.
func (f *Facts) Writers() int { return len(f.writers.young) + len(f.writers.older) }

func (t *Tally) writer(key WriterKey) *Writer {
	w, ok := t.writers.young[key]
	if !ok {
		if w, ok = t.writers.get(key); !ok {
			w = new(Writer)
		}
		t.writers.set(key, w)
	}
	return w
}

func (t *Tally) noteWord(w Word) {
	if !w.Hit.Written() {
		return
	}
	t.ErrorLines += 1 + strings.Count(w.Hit.Text, "\n")
	if h := w.Hit; h.Container != "" && h.Fatal() {
		t.complainants.set(h.Origin.Name, h.Container)
	}
	writer := t.writer(KeyOf(w.Hit))
	writer.Words = keepLatest(writer.Words, w, wordsPerWriter)
	if len(t.source.Words) == 0 && !w.Hit.Origin.Known() {
		t.logs.set(t.source.Stem(), t.source)
	}
	t.source.Words = keepLatest(t.source.Words, w, wordsPerSource)
}

// keepLatest adds a word in the order of time. It lets the list grow to twice its size, so that few need to move.
func keepLatest(words []Word, w Word, most int) []Word {
	if len(words) >= 2*most {
		words = words[:copy(words, words[len(words)-most:])]
	}
	if len(words) >= most && words[0].At.Source == w.At.Source && words[0].At.After(w.At) {
		return words
	}
	at := len(words)
	for at > 0 && words[at-1].At.Source == w.At.Source && words[at-1].At.After(w.At) {
		at--
	}
	return slices.Insert(words, at, w)
}

// wordsBefore copies the errors that came before an exit: many for a step or a tool, and few for a unit.
func (t *Tally) wordsBefore(buffer []Word, exit *detect.Hit) []Word {
	most := wordsPerSource
	if exit.Subject.Kind == "unit" || exit.Subject.Kind == "pod" {
		most = 2 * wordsPerWriter
	}
	buffer = append(buffer[:0], t.source.Words[max(len(t.source.Words)-most, 0):]...)
	if exit.Subject.Kind != "unit" {
		return buffer
	}
	own := t.Writer(WriterKey{Name: exit.Subject.Name}).Words
	for _, w := range slices.Backward(own) {
		if len(buffer) == 0 || w.At.Sequence < buffer[0].At.Sequence {
			buffer = slices.Insert(buffer, 0, w)
		}
	}
	return buffer
}

// noteEntry keeps a line if it is its writer's latest, or its source's.
func (t *Tally) noteEntry(s Sighting) {
	later := func(than Sighting) bool {
		if than.Hit == nil {
			return true
		}
		if gap, timed := s.At.Time.Since(than.At.Time); timed && gap != 0 && s.At.Time.Clock != ingest.Uptime {
			return gap > 0
		}
		return s.At.Source != than.At.Source || s.Hit.Line >= than.Hit.Line
	}
	if writer := t.writer(KeyOf(s.Hit)); later(writer.Latest) {
		writer.Latest = s
	}
	if s.Hit.Role == ingest.Halter && later(t.source.Halt) {
		t.source.Halt = s
	}
	if later(t.source.Last) {
		t.source.Last = s
	}
}
