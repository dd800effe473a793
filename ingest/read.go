package ingest

import (
	"context"
	"io"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"triage/ingest/internal/bundle"
	"triage/ingest/internal/journal"
	"triage/ingest/internal/text"
)

// Options tune Read. The zero value reads everything.
type Options struct {
	// Include and Exclude are globs for the members of folders and archives. A glob may match any run of a
	// path's parts, so "*.log" and "kube-system" both work.
	Include, Exclude []string
	// Previews asks for provisional blocks while a stream is open, so that a follower need not wait for a full one.
	Previews bool
	// Consumed, when set, counts the bytes taken from the inputs so far.
	Consumed *atomic.Int64
}

// Source is one file or stream.
type Source struct {
	// Name has "!" between an archive and its member.
	Name string
	// Member says that the source was found in a folder or an archive.
	Member bool
	// Previous says that it is the log of a container that has ended.
	Previous bool
	// Collector says that it holds a bundle collector's own results.
	Collector bool
	// Stream says that it is followed: previews of it may come.
	Stream bool
	// Command is the command line whose output it is, or "".
	Command string

	place bundle.Place
}

// Skipped is something that was not read, or not to its end.
type Skipped struct {
	Source string `json:"source"`
	Reason string `json:"reason"`
	// More counts further files that were skipped for this reason, and are not listed.
	More int `json:"more,omitempty"`
	// Failed says that an input, or a member of it, could not be read to its end.
	Failed bool `json:"failed,omitempty"`
}

// Summary says what Read covered.
type Summary struct {
	Files        int
	Lines, Bytes int64
	Skipped      []Skipped
	// Layouts names the kinds of support bundle that were recognised.
	Layouts []string
	// Collected says that one of them is the work of a collecting tool, whose own output lies among the logs.
	Collected bool
	// LongLines counts the lines that were over the length limit, and were read in pieces.
	LongLines int
}

// Read cuts the inputs into blocks and passes them to take, in order and one at a time.
// take must see to it that each block is released. When ctx ends, Read returns at once with what has arrived.
func Read(ctx context.Context, inputs []Input, options Options, take func(*Block)) Summary {
	if options.Consumed == nil {
		options.Consumed = new(atomic.Int64)
	}
	r := &reader{take: take, listed: map[string]int{}}
	done := make(chan struct{})
	go func() {
		defer close(done)
		var queue bundle.Queue
		for _, input := range inputs {
			walker := &bundle.Walker{Limits: bundle.DefaultLimits, Consumed: options.Consumed, Wanted: options.wanted, Skip: r.skip, Recognised: r.recognised}
			walker.Visit = func(file bundle.File) error {
				return r.file(ctx, file, options.Previews && input.stream && !file.Member, input)
			}
			_ = queue.Add(input.step(ctx, walker)) // no input ends the walk of the others
		}
		_ = queue.Finish()
	}()
	select {
	case <-done:
	case <-ctx.Done():
	}
	return r.stop()
}

func (o Options) wanted(name string) bool {
	parts := strings.Split(strings.TrimPrefix(name, "/"), "/")
	matches := func(glob string) bool {
		wanted := strings.Split(strings.Trim(strings.ReplaceAll(glob, "**", "*"), "/"), "/")
		for start := 0; start+len(wanted) <= len(parts); start++ {
			if ok, _ := path.Match(strings.Join(wanted, "/"), strings.Join(parts[start:start+len(wanted)], "/")); ok {
				return true
			}
		}
		return false
	}
	return (len(o.Include) == 0 || slices.ContainsFunc(o.Include, matches)) && !slices.ContainsFunc(o.Exclude, matches)
}

// reader is shared by the goroutine that reads, which may be stuck in a read, and the one that stops it.
type reader struct {
	mu      sync.Mutex
	take    func(*Block)
	summary Summary
	listed  map[string]int // skipped entries by reason
	current *sourceReader
	stopped bool
}

func (r *reader) stop() Summary {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stopped = true
	if r.current != nil {
		r.current.finish()
	}
	return r.summary
}

func (r *reader) skip(s bundle.Skip) {
	const listedPerReason, mostReasons = 100, 100
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stopped {
		return
	}
	s.Reason = text.Clean(s.Reason)
	if len(r.listed) >= mostReasons && r.listed[s.Reason] == 0 && !s.Failed {
		s.Reason = "unreadable"
	}
	if r.listed[s.Reason] < listedPerReason || s.Failed {
		r.listed[s.Reason]++
		r.summary.Skipped = append(r.summary.Skipped, Skipped{Source: text.Clean(s.Source), Reason: s.Reason, Failed: s.Failed})
		return
	}
	first := slices.IndexFunc(r.summary.Skipped, func(listed Skipped) bool { return listed.Reason == s.Reason })
	r.summary.Skipped[first].More++
}

func (r *reader) recognised(layout string, collected bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.stopped && !slices.Contains(r.summary.Layouts, layout) {
		r.summary.Layouts = append(r.summary.Layouts, layout)
		r.summary.Collected = r.summary.Collected || collected
	}
}

func (r *reader) file(ctx context.Context, file bundle.File, previews bool, input Input) error {
	var content io.Reader
	if file.Journal {
		spooled, remove, err := bundle.Spool(file.Reader)
		if err != nil {
			return err
		}
		defer remove()
		entries := journal.Open(ctx, journal.Query{Files: []string{spooled.Name()}})
		defer entries.Close()
		content = entries
	} else {
		content, _ = text.Transcode(file.Reader, file.Head)
	}
	if file.Binary {
		r.skip(bundle.Skip{Source: file.Name, Reason: "binary data: only the text in it was read"})
	}
	source := &Source{Name: text.Clean(file.Name), Member: file.Member, Previous: file.Place.Previous, Collector: file.Place.Collector, Stream: previews, place: file.Place}
	f := newSourceReader(r, source)
	if !file.Member {
		f.exit, source.Command = input.exit, input.command
	}
	r.mu.Lock()
	if !r.stopped {
		r.current = f
		r.summary.Files++
	}
	r.mu.Unlock()
	return f.readFrom(content)
}
