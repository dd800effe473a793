package matcher

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"triage/ingest"
)

// BenchmarkCorpus scans the file that TRIAGE_CORPUS names, for profiling. make bench times the whole process.
func BenchmarkCorpus(b *testing.B) {
	corpus := os.Getenv("TRIAGE_CORPUS")
	if corpus == "" {
		b.Skip("TRIAGE_CORPUS is not set")
	}
	for b.Loop() {
		r, err := Scan(b.Context(), Options{}, ingest.Path(corpus))
		if err != nil {
			b.Fatal(err)
		}
		b.SetBytes(r.Stats.Bytes)
	}
}

// BenchmarkEveryLineADifferentShape shows what the caches cost where they never help.
func BenchmarkEveryLineADifferentShape(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	var log []byte
	for len(log) < 100e6 {
		name := make([]byte, 10)
		for i := range name {
			name[i] = 'a' + byte(random.IntN(26))
		}
		said := "I0314 09:30:00.120034 912 kubelet.go:2437] \"SyncLoop (PLEG): event for pod\""
		if random.IntN(8) == 0 {
			said = "E0314 09:30:00.900774 912 widget.go:12] \"Failed to align the widget\""
		}
		log = fmt.Appendf(log, "Mar 14 09:30:00 node-1 kubelet[912]: %s pod=\"shop/web-%s\" attempt=%d\n", said, name, random.IntN(250))
	}
	for _, noCache := range []bool{false, true} {
		b.Run(fmt.Sprintf("cached=%t", !noCache), func(b *testing.B) {
			b.SetBytes(int64(len(log)))
			for b.Loop() {
				if _, err := Scan(b.Context(), Options{noCache: noCache}, ingest.Reader("log", bytes.NewReader(log))); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
