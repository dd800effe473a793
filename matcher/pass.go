package matcher

import (
	"context"
	"sync"
	"time"

	"triage/ingest"
	"triage/matcher/internal/baseline"
	"triage/matcher/internal/detect"
	"triage/matcher/internal/judge"
	"triage/matcher/internal/present"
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

// reading is what a pass has found so far.
type reading struct {
	options *Options
	tally   *tally.Tally
	// comparison is nil without a baseline.
	comparison *baseline.Comparison
	summary    ingest.Summary
	notices    []string
}

func newReading(options *Options, counting tally.Options) *reading {
	counting.Mutes, counting.Timelines = options.mutes, options.Detail
	r := &reading{options: options, tally: tally.New(counting)}
	if options.Baseline != nil {
		r.comparison = options.Baseline.runs.Against(&r.tally.Facts)
	}
	return r
}

func (r *reading) judge(open bool) judge.Judgement {
	in := judge.Input{Facts: &r.tally.Facts, Library: r.options.Library, Collected: r.summary.Collected, Open: open, Mutes: r.options.mutes}
	if r.comparison != nil {
		in.Baseline = r.comparison
	}
	return judge.Judge(in)
}

func (r *reading) presenter() *present.Presenter {
	return &present.Presenter{Facts: &r.tally.Facts, MinSeverity: r.options.MinSeverity, KeepSecrets: r.options.KeepSecrets, CiteObjects: r.options.CiteObjects, Workers: r.options.Workers}
}

func (r *reading) report() *Report { return r.reportOn(r.judge(false)) }

func (r *reading) reportOn(j judge.Judgement) *Report {
	report := r.presenter().Report(j, r.summary, r.notices)
	if r.comparison != nil {
		r.comparison.Describe(report, j, r.presenter())
	}
	return report
}

func (o *Options) window() ingest.Window {
	return ingest.Window{Since: o.Since, Until: o.Until, Now: time.Now(), Zone: time.Local}
}

// job is one block on its way through a worker to the reducer.
type job struct {
	block *ingest.Block
	done  chan *detect.Batch
}

func (s *Scanner) read(ctx context.Context, p pass, inputs []ingest.Input) *reading {
	detecting := detect.Options{Window: p.window(), Context: p.Detail, Kinds: p.kinds, Events: p.events}
	if p.Baseline != nil && p.Baseline.runs.Kinds() != nil {
		detecting.Kinds, detecting.Familiar = true, p.Baseline.runs.Kinds()
	}
	inFlight := 2 * p.Workers
	work, ordered := make(chan job, inFlight), make(chan job, inFlight)
	shared := detect.NewShared(!p.noCache)
	var workers sync.WaitGroup
	for range p.Workers {
		workers.Go(func() {
			detector := detect.New(s.index, detecting, shared)
			for j := range work {
				j.done <- detector.Detect(j.block)
			}
		})
	}
	var r *reading
	counting := tally.Options{SeveralInputs: len(inputs) > 1}
	if p.onWord != nil {
		counting.Observe = func(w tally.Word) { p.onWord(&r.tally.Facts, w) }
	}
	r = newReading(&p.Options, counting)
	go func() {
		r.summary = ingest.Read(ctx, inputs, p.Read, func(b *ingest.Block) {
			j := job{b, make(chan *detect.Batch, 1)}
			ordered <- j
			work <- j
		})
		close(work)
		close(ordered)
	}()
	objects := r.reduce(ordered, p.onBatch)
	workers.Wait()
	r.tally.AddComparisons(detect.New(s.index, detecting, shared).Compare(objects))
	r.notices = shared.Notices()
	return r
}

// reduce takes the batches in input order, so that the result is the same with any number of workers.
func (r *reading) reduce(ordered <-chan job, onBatch func(*detect.Batch)) *ingest.Inventory {
	objects := new(ingest.Inventory)
	var follower *follower
	started := time.Now()
	for {
		select {
		case j, open := <-ordered:
			if !open {
				follower.stop()
				return objects
			}
			b := <-j.done
			if follower == nil && b.Source.Stream && r.options.Read.Previews {
				follower = newFollower(r.options, started)
			}
			follower.add(b)
			if !b.Preview {
				r.tally.Add(b, nil)
				objects.Add(b.Source, b.Objects)
				if r.comparison != nil {
					r.comparison.Sample(b.Kinds)
				}
				if onBatch != nil {
					onBatch(b)
				}
			}
			b.Release()
		case now := <-follower.due():
			follower.announce(now)
		}
	}
}
