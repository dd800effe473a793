package prefilter

import (
	"encoding/binary"
	"maps"
	"slices"

	"triage/internal/shape"
)

// Compile lays out a filter of lower-case literals, each at least MinLength long, for Open.
func Compile(owners map[string][]Owner) []byte {
	var long, short []hashedEntry
	var literals []byte
	commonness := countQuads(owners)
	for _, literal := range slices.Sorted(maps.Keys(owners)) {
		if len(literal) >= longLength {
			start := commonness.rarestRun(literal, longLength)
			for offset := start; offset < start+longStride; offset++ {
				long = append(long, hashedEntry{newEntry(len(literals), literal, offset), hashLong(load(literal[offset:]))})
			}
		} else {
			start := commonness.rarestRun(literal, MinLength)
			for offset := start; offset < start+shortStride; offset++ {
				short = append(short, hashedEntry{newEntry(len(literals), literal, offset), hashShort(uint32(load(literal[offset:])))})
			}
		}
		literals = appendFixed(literals, []uint32{uint32(len(literal)), uint32(len(owners[literal]))})
		literals = appendFixed(append(literals, literal...), owners[literal])
	}
	return append(appendTable(appendTable(nil, longShift, long), shortShift, short), literals...)
}

// appendFixed cannot fail, because all that it is given has a fixed size.
func appendFixed[T uint32 | Owner | entry](out []byte, values []T) []byte {
	out, _ = binary.Append(out, binary.LittleEndian, values)
	return out
}

// load reads up to eight bytes of a literal.
func load(s string) uint64 {
	var word [8]byte
	copy(word[:], s)
	return binary.LittleEndian.Uint64(word[:]) | caseBits
}

type hashedEntry struct {
	entry
	hash uint32
}

func newEntry(at int, literal string, offset int) entry {
	const size, farthest = 8, 100
	from := 0
	if after := len(literal) - size - offset; after > offset {
		from = offset + min(after, farthest)
	}
	unused := uint8(8 * max(size-len(literal), 0))
	return entry{Check: load(literal[from:]) << unused, Literal: uint32(at), Offset: uint8(offset), CheckAt: int8(from - offset), Unused: unused}
}

func appendTable(out []byte, shift uint8, hashed []hashedEntry) []byte {
	size := 1 << (32 - shift)
	words, starts, entries := make([]uint32, size), make([]uint32, size+1), make([]entry, len(hashed))
	for _, e := range hashed {
		words[e.hash>>shift] |= 1<<(e.hash>>12%32) | 1<<(e.hash>>7%32)
		starts[e.hash>>shift]++
	}
	for word := 1; word <= size; word++ {
		starts[word] += starts[word-1]
	}
	for _, e := range hashed {
		starts[e.hash>>shift]--
		entries[starts[e.hash>>shift]] = e.entry
	}
	return appendFixed(appendFixed(appendFixed(out, words), starts), entries)
}

// quads counts each run of four bytes. The literals are pieces of logs, so what is common in them is common there.
type quads map[string]int

func countQuads(owners map[string][]Owner) quads {
	counts := quads{}
	for literal := range owners {
		for i := range len(literal) - 3 {
			counts[literal[i:i+4]]++
		}
	}
	return counts
}

// rarestRun returns where the least common run of that length starts. Quads in the middle of a run are part of all
// its windows, so they count the most.
func (q quads) rarestRun(literal string, length int) (best int) {
	// Literals leave out the numbers that logs are full of.
	const longestSearched, withDigit = 64, 200
	counts := make([]int, min(len(literal)-3, longestSearched))
	for i := range counts {
		if counts[i] = q[literal[i:i+4]]; shape.HasDigit(literal[i : i+4]) {
			counts[i] += withDigit
		}
	}
	least, width := -1, length-3
	for start := 0; start+width <= len(counts); start++ {
		score := 0
		for i, count := range counts[start : start+width] {
			score += count * min(i+1, width-i)
		}
		if least < 0 || score < least {
			least, best = score, start
		}
	}
	return best
}
