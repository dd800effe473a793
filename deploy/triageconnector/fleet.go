package triageconnector

import (
	"runtime"
	"slices"
	"sync"
	"time"

	"go.opentelemetry.io/collector/pdata/plog"
	"go.uber.org/zap"

	"triage/ingest"
	"triage/matcher"
)

// weighEvery is how often the hosts are held to the memory limit.
const weighEvery = time.Second

// fleet judges each host apart, so that one host's noise neither explains nor displaces another's failures.
// add is safe for concurrent use, also with one caller of the other methods.
type fleet struct {
	scanner *matcher.Scanner
	limit   int
	logger  *zap.Logger
	weighed time.Time

	mu    sync.Mutex
	named map[string]*host
	// hosts is appended to or replaced, and never changed in place.
	hosts []*host
}

func newFleet(scanner *matcher.Scanner, limit int, logger *zap.Logger) *fleet {
	return &fleet{scanner: scanner, limit: limit, logger: logger, named: map[string]*host{}}
}

func (f *fleet) add(now time.Time, logs plog.Logs) {
	var h *host
	var record ingest.LogRecord
	for _, resourceLogs := range logs.ResourceLogs().All() {
		from := originOf(resourceLogs.Resource())
		for _, scopeLogs := range resourceLogs.ScopeLogs().All() {
			if scopeLogs.Scope().Name() == name {
				continue // a finding quotes its failure
			}
			for _, r := range scopeLogs.LogRecords().All() {
				event, wanted := from.read(r, &record)
				if !wanted {
					continue
				}
				if h == nil || h.name != record.Host {
					if h != nil {
						h.mu.Unlock()
					}
					h = f.lock(now, record.Host)
				}
				f.report(h.add(now, &record, event, resourceLogs.Resource()))
			}
		}
	}
	if h != nil {
		h.mu.Unlock()
	}
}

// lock returns the host with its lock held.
func (f *fleet) lock(now time.Time, name string) *host {
	for {
		f.mu.Lock()
		h := f.named[name]
		if h == nil || h.dropped.Load() {
			h = newHost(now, name, f.scanner)
			f.named[name], f.hosts = h, append(f.hosts, h)
		}
		f.mu.Unlock()
		if h.mu.Lock(); !h.dropped.Load() {
			return h
		}
		h.mu.Unlock()
	}
}

func (f *fleet) all() []*host {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.Clip(f.hosts)
}

func (f *fleet) report(err error) {
	if err != nil {
		f.logger.Error("A record was not read", zap.Error(err))
	}
}

// tick returns what has changed. The events of one host are together, and in order.
func (f *fleet) tick(now time.Time) []announcement {
	news := f.ask(now, (*matcher.Session).Events)
	if now.Sub(f.weighed) >= weighEvery {
		f.weighed, news = now, append(news, f.fit(now)...)
	}
	return news
}

func (f *fleet) flush(now time.Time) []announcement { return f.ask(now, (*matcher.Session).Flush) }

func (f *fleet) ask(now time.Time, q question) []announcement {
	const fewestForWorker = 64
	hosts := f.all()
	shares := slices.Collect(slices.Chunk(hosts, max(len(hosts)/runtime.GOMAXPROCS(0)+1, fewestForWorker)))
	answers := make([][]announcement, len(shares))
	var workers sync.WaitGroup
	for i, share := range shares {
		workers.Go(func() {
			for _, h := range share {
				h.mu.Lock()
				news, err := h.ask(now, q)
				h.mu.Unlock()
				answers[i] = append(answers[i], news...)
				f.report(err)
			}
		})
	}
	workers.Wait()
	return slices.Concat(answers...)
}
