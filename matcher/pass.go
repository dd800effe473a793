package matcher

import (
	"context"
	"sync"
	"time"

	"triage/ingest"
	"triage/matcher/internal/detect"
	"triage/matcher/internal/tally"
)

// pass says how to go through the inputs once.
type pass struct {
	Options
	// kinds lists the kinds of line in each batch, and events makes a hit of every Kubernetes event.
	kinds, events bool
	// onWord is given each hit that counts, and onBatch each batch after its hits. Either may be nil.
	onWord  func(*tally.Facts, tally.Word)
	onBatch func(*detect.Batch)
}

func (p *pass) detecting() detect.Options {
	options := detect.Options{Window: p.window(), Context: p.Detail, Kinds: p.kinds, Events: p.events}
	if p.Baseline != nil && p.Baseline.runs.Kinds() != nil {
		options.Kinds, options.Familiar = true, p.Baseline.runs.Kinds()
	}
	return options
}

func (o *Options) window() ingest.Window {
	return ingest.Window{Since: o.Since, Until: o.Until, Now: time.Now(), Zone: time.Local}
}

// job is one block on its way through a worker to the reducer.
type job struct {
	block *ingest.Block
	done  chan []*detect.Batch
}

// read returns the session of a whole pass.
func (s *Scanner) read(ctx context.Context, p pass, inputs []ingest.Input) *Session {
	inFlight := 2 * p.Workers
	work, ordered := make(chan job, inFlight), make(chan job, inFlight)
	detecting, shared := p.detecting(), detect.NewShared(!p.noCache)
	var workers sync.WaitGroup
	for range p.Workers {
		workers.Go(func() {
			detector := detect.New(s.index, detecting, shared)
			for j := range work {
				j.done <- detector.DetectSafely(j.block)
			}
		})
	}
	var session *Session
	counting := tally.Options{SeveralInputs: len(inputs) > 1}
	if p.onWord != nil {
		counting.Observe = func(w tally.Word) { p.onWord(&session.tally.Facts, w) }
	}
	session = s.newSession(&p.Options, counting)
	var summary ingest.Summary
	go func() {
		summary = ingest.Read(ctx, inputs, p.Read, func(b *ingest.Block) {
			j := job{b, make(chan []*detect.Batch, 1)}
			ordered <- j
			work <- j
		})
		close(work)
		close(ordered)
	}()
	objects := session.reduce(ordered, p.onBatch)
	workers.Wait()
	session.tally.AddComparisons(detect.New(s.index, detecting, shared).Compare(objects))
	summary.Skipped = append(summary.Skipped, session.summary.Skipped...)
	session.summary, session.notices = summary, shared.Notices()
	return session
}

// reduce takes the batches in input order, so that the result is the same with any number of workers.
func (s *Session) reduce(ordered <-chan job, onBatch func(*detect.Batch)) *ingest.Inventory {
	objects := new(ingest.Inventory)
	var follower *follower
	started := time.Now()
	for {
		select {
		case j, open := <-ordered:
			if !open {
				return objects
			}
			if follower == nil && j.block.Source.Stream && s.options.Read.Previews {
				follower = s.scanner.newFollower(s.options, started)
			}
			for _, b := range <-j.done {
				if follower.add(b); b.Preview {
					continue
				}
				s.take(b, nil)
				if objects.Add(b.Source, b.Objects); onBatch != nil {
					onBatch(b)
				}
			}
			j.block.Release()
		case now := <-follower.due():
			follower.tell(now)
		}
	}
}
