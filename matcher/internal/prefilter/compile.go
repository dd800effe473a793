package prefilter

import (
	"encoding/binary"
	"maps"
	"slices"
)

// Compile lays out a filter of lower-case literals, each at least MinLength long, for Open. It looks for those parts
// of them that are rarest in the literals themselves and in a sample of lower-case lines.
func Compile(owners map[string][]Owner, sample []string) []byte {
	var long, short []hashedEntry
	var literals []byte
	sorted := slices.Sorted(maps.Keys(owners))
	counts := countWindows(slices.Concat(sorted, sample))
	for _, literal := range sorted {
		if len(literal) >= longLength {
			for _, offset := range counts.rarest(literal, longWindow, longStride) {
				long = append(long, hashedEntry{newEntry(len(literals), literal, offset), hashLong(load(literal[offset:]))})
			}
		} else {
			for _, offset := range counts.rarest(literal, shortWindow, shortStride) {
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

// windowCounts says about how often each run of four or eight bytes occurs, by its hash.
type windowCounts []uint32

func countWindows(texts []string) windowCounts {
	bytes := 0
	for _, text := range texts {
		bytes += len(text)
	}
	counts := make(windowCounts, 4*bytes+1)
	for _, text := range texts {
		for _, width := range []int{shortWindow, longWindow} {
			for at := range len(text) - width + 1 {
				*counts.of(text[at : at+width])++
			}
		}
	}
	return counts
}

func (c windowCounts) of(window string) *uint32 {
	return &c[uint64(hashLong(load(window)))*uint64(len(c))>>32]
}

// rarest returns the offset of a window for each place in a stride at which the literal may start.
func (c windowCounts) rarest(literal string, width, stride int) []int {
	const longestSearched = 100
	// A window that no sample has is told from another such by its halves.
	commonness := func(at int) uint32 {
		window := literal[at : at+width]
		return 50**c.of(window) + min(*c.of(window[:shortWindow]), *c.of(window[width-shortWindow:]))
	}
	offsets := make([]int, stride)
	for first := range offsets {
		offsets[first] = first
		for at := first + stride; at+width <= min(len(literal), longestSearched); at += stride {
			if commonness(at) < commonness(offsets[first]) {
				offsets[first] = at
			}
		}
	}
	return offsets
}
