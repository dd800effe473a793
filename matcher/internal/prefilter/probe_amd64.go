//go:build !purego

package prefilter

import "golang.org/x/sys/cpu"

//go:noescape
func probeAVX2(longWords, shortWords, data *byte) (long, short, laterShort uint32)

func (f *Filter) probe(data []byte) (hits chunkHits) {
	if !cpu.X86.HasAVX2 {
		return f.probePortable(data)
	}
	_ = data[chunkReach-1]
	hits.long, hits.short, hits.laterShort = probeAVX2(&f.long.words[0], &f.short.words[0], &data[0])
	return hits
}
