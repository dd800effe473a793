package detect

import (
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"triage/signatures"
)

// limits counts the patterns that ran into their time or stack limit.
type limits struct {
	any    atomic.Bool
	mu     sync.Mutex
	counts map[string]int
}

// mostOverruns is how often a signature may overrun before it is left out of the scan.
const mostOverruns = 3

func (l *limits) note(s *signatures.Signature, err error) {
	if err == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.counts == nil {
		l.counts = map[string]int{}
	}
	l.counts[s.ID]++
	l.any.Store(true)
}

func (l *limits) exhausted(s *signatures.Signature) bool {
	if !l.any.Load() {
		return false
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.counts[s.ID] >= mostOverruns
}

// Notices names the signatures that overran.
func (l *limits) Notices() (notices []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, id := range slices.Sorted(maps.Keys(l.counts)) {
		notice := fmt.Sprintf("a pattern of %s hit its time limit (%v) or its backtracking limit, and did not match there", id, signatures.TimeLimit)
		if l.counts[id] >= mostOverruns {
			notice += fmt.Sprintf("; after %d times the signature was left out", mostOverruns)
		}
		notices = append(notices, notice)
	}
	return notices
}
