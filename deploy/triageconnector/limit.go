package triageconnector

import (
	"errors"
	"maps"
	"slices"
	"time"

	"go.uber.org/zap"

	"triage/matcher"
)

// fit drops the hosts that have long been silent, and shrinks the largest until all are within the limit.
func (f *fleet) fit(now time.Time) (news []announcement) {
	hosts := f.all()
	sizes, total, largest := make([]int, len(hosts)), 0, 0
	for i, h := range hosts {
		h.mu.Lock()
		if h.age(now); h.session.Idle() {
			h.dropped.Store(true)
		} else {
			sizes[i] = h.size()
		}
		h.mu.Unlock()
		total, largest = total+sizes[i], max(largest, sizes[i])
	}
	if total > f.limit {
		at := slices.Index(sizes, largest)
		f.logger.Warn("max_memory_mib is reached, so the largest hosts forget what is oldest", zap.String("largest", hosts[at].name), zap.Int("hosts", len(hosts)))
	}
	for bar := largest; total > f.limit && bar > 0; bar = bar * 3 / 4 {
		for i, h := range hosts {
			if total > f.limit && sizes[i] >= bar {
				ended, size := f.shrink(now, h)
				news, total, sizes[i] = append(news, ended...), total-sizes[i]+size, size
			}
		}
	}
	f.sweep()
	return news
}

// shrink drops a host that has nothing left to forget.
func (f *fleet) shrink(now time.Time, h *host) (news []announcement, size int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	news, flushErr := h.ask(now, (*matcher.Session).Flush)
	before := h.session.Size()
	ended, err := h.ask(now, (*matcher.Session).Shrink)
	news = append(news, ended...)
	f.report(errors.Join(flushErr, err))
	h.writers.clear()
	h.eventCounts.clear()
	if h.session.Size() > before*3/4 {
		h.dropped.Store(true)
		return news, 0
	}
	return news, h.size()
}

func (f *fleet) sweep() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if isDropped := func(h *host) bool { return h.dropped.Load() }; slices.ContainsFunc(f.hosts, isDropped) {
		f.hosts = slices.DeleteFunc(slices.Clone(f.hosts), isDropped)
		maps.DeleteFunc(f.named, func(_ string, h *host) bool { return isDropped(h) })
	}
}
