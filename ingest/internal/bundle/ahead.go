package bundle

import (
	"context"
	"io"
	"os"
	"runtime"

	"github.com/klauspost/readahead"
)

// Step is the walk of one input or member, whose unpacking may have begun before its turn.
type Step struct {
	Walk func() error
	// Unpacked is closed after the walk, or in its place. It may be nil.
	Unpacked io.Closer
}

// Queue walks its steps in order, a few behind those that are added, so that these are unpacked side by side.
type Queue struct {
	steps []Step
	err   error
}

// Add returns the error that has ended the walk, if one has.
func (q *Queue) Add(s Step) error {
	const mostAhead = 4 // each may hold the window of a compressed stream
	if q.steps = append(q.steps, s); len(q.steps) > min(runtime.GOMAXPROCS(0), mostAhead) {
		q.next()
	}
	return q.err
}

// Finish walks the steps that are left.
func (q *Queue) Finish() error {
	for len(q.steps) > 0 {
		q.next()
	}
	return q.err
}

func (q *Queue) next() {
	s := q.steps[0]
	if q.steps = q.steps[1:]; q.err == nil {
		q.err = s.Walk()
	}
	if s.Unpacked != nil {
		_ = s.Unpacked.Close()
	}
}

// worthAhead is the least unpacked size for which a goroutine pays.
const worthAhead = 64 << 10

// readAhead unpacks the next megabytes of about size bytes in a goroutine of its own.
func readAhead(r io.ReadCloser, size uint64) io.ReadCloser {
	const buffers, largest = 8, 256 << 10
	ahead, _ := readahead.NewReadCloserSize(r, buffers, int(min(size/buffers+1, largest))) // it only refuses sizes of zero
	return ahead
}

// fileStep starts on a compressed file at once. Any other is left for its turn, and so is one that gives an error.
func (w *Walker) fileStep(ctx context.Context, at location, name string, info os.FileInfo) Step {
	const usualRatio = 10
	later := Step{Walk: func() error { return w.file(ctx, at, name) }}
	if !info.Mode().IsRegular() || info.Size()*usualRatio < worthAhead || at.member && omitByPath(at) != nil {
		return later
	}
	f, err := os.Open(name)
	if err != nil {
		return later
	}
	head := make([]byte, sniffSize)
	n, _ := f.ReadAt(head, 0)
	if kind := sniff(name, head[:n]); kind.format == compressed {
		if plain, err := decompressed(w.metered(f), kind.open); err == nil {
			content := readAhead(closingBoth{plain, f}, uint64(info.Size())*usualRatio)
			return Step{func() error { return w.open(ctx, at.decompressed(), w.expanding(content), nil) }, content}
		}
	}
	_ = f.Close()
	return later
}

type closingBoth struct {
	io.ReadCloser
	file *os.File
}

func (c closingBoth) Close() error {
	defer c.file.Close()
	return c.ReadCloser.Close()
}
