package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// softMemoryLimit makes the collector work harder before a large heap doubles, as that of a whole cluster would.
	softMemoryLimit = 220 << 20
	// leastHeadroom spaces out the collections of a small heap without letting a large one grow as many times over,
	// as a higher GOGC would. A paste is never collected.
	leastHeadroom = 36 << 20
)

func paceCollector() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
	if os.Getenv("GOGC") == "" {
		keepHeadroom(0)
	}
}

// keepHeadroom runs again after each collection.
func keepHeadroom(live uint64) {
	const smallestHeap = 4 << 20 // the runtime's own
	debug.SetGCPercent(int(max(100, 100*leastHeadroom/max(live, smallestHeap))))
	runtime.AddCleanup(new(*byte), func(sample []metrics.Sample) {
		metrics.Read(sample)
		keepHeadroom(sample[0].Value.Uint64())
	}, []metrics.Sample{{Name: "/gc/heap/live:bytes"}})
}
