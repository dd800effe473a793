// Package prefilter finds thousands of literals at once, ignoring ASCII case.
//
// It hashes a window of the text at every few bytes into a bit table, and compares whole literals only where a
// bit is set. Each literal registers a window for each place in the stride, so none is stepped over.
package prefilter

import (
	"encoding/binary"
	"math/bits"
	"unsafe"
)

// MinLength is the length of the shortest literal that can be found.
const MinLength = shortWindow + shortStride - 1

const (
	longWindow, longStride   = 8, 4
	shortWindow, shortStride = 4, 2
	longLength               = longWindow + longStride - 1

	// A chunk is probed at once, and its last window reaches beyond it.
	chunkSize  = 128
	chunkReach = chunkSize + longWindow - longStride

	// The top bits of a hash choose a word of a table, and ten lower ones choose two bits in it.
	// Short literals are few, so their table is small enough for the first-level cache.
	longShift, shortShift = 17, 20
)

// Filter reads its tables where they lie, so that a compiled one can be embedded. It is safe for concurrent use.
type Filter struct {
	long, short table
	// Each literal is its length, the number of its owners, its text and its owners.
	literals []byte
}

// Owner is the caller's number for something that needs a literal.
type Owner uint64

type table struct {
	shift uint8
	// The entries of a word lie from its start to the next one's.
	words, starts, entries []byte
}

// entry is one window of one literal. Most hits are on a common word that the literal only shares, so it holds
// other bytes of the literal, which tell that without a look at the literal itself.
type entry struct {
	Check uint64
	// Literal is where the literal lies among the others.
	Literal uint32
	// Offset is where the window lies in the literal, and CheckAt where Check lies from the window.
	Offset  uint8
	CheckAt int8
	// Unused counts the bits that a literal shorter than Check leaves.
	Unused, _ uint8
}

const entrySize = 16

func entryAt(b []byte) entry {
	return entry{Check: binary.LittleEndian.Uint64(b), Literal: binary.LittleEndian.Uint32(b[8:]), Offset: b[12], CheckAt: int8(b[13]), Unused: b[14]}
}

func numberAt(numbers []byte, i uint32) uint32 { return binary.LittleEndian.Uint32(numbers[4*i:]) }

// Open returns the filter that Compile wrote.
func Open(compiled []byte) *Filter {
	cut := func(size uint32) (part []byte) {
		part, compiled = compiled[:size], compiled[size:]
		return part
	}
	open := func(shift uint8) table {
		words := uint32(1) << (32 - shift)
		t := table{shift: shift, words: cut(4 * words), starts: cut(4 * (words + 1))}
		t.entries = cut(entrySize * numberAt(t.starts, words))
		return t
	}
	long, short := open(longShift), open(shortShift)
	return &Filter{long, short, compiled}
}

// Setting this bit in every byte folds case, and a few other bytes that the comparison tells apart.
const caseBits = 0x2020202020202020

const lowFactor, highFactor = 0x9e3779b1, 0x85ebca6b

func hashShort(window uint32) uint32 { return window * lowFactor }

func hashLong(window uint64) uint32 {
	return uint32(window)*lowFactor + uint32(window>>32)*highFactor
}

func (t *table) has(hash uint32) uint32 {
	word := numberAt(t.words, hash>>(t.shift%32))
	return word >> (hash >> 12 % 32) & (word >> (hash >> 7 % 32)) & 1
}

// Visit is told of an owner and of where its literal occurs. It reports whether the search is to go on.
type Visit func(owner Owner, start, end int) bool

// Each visits the owners of every occurrence.
func (f *Filter) Each(text string, visit Visit) {
	data := unsafe.Slice(unsafe.StringData(text), len(text))
	for chunk := 0; chunk < len(data); chunk += chunkSize {
		rest := data[chunk:]
		if len(rest) < chunkReach {
			// Padding lets the last windows be read whole. No literal matches it, because confirm looks at data.
			var padded [chunkReach]byte
			copy(padded[:], rest)
			rest = padded[:]
		}
		hits := f.probe(rest)
		for steps := hits.long | hits.short | hits.laterShort; steps != 0; steps &= steps - 1 {
			step := bits.TrailingZeros32(steps)
			at, window := chunk+step*longStride, binary.LittleEndian.Uint64(rest[step*longStride:])|caseBits
			if at >= len(data) ||
				hits.long>>step&1 != 0 && !f.confirm(&f.long, hashLong(window), data, at, visit) ||
				hits.short>>step&1 != 0 && !f.confirm(&f.short, hashShort(uint32(window)), data, at, visit) ||
				hits.laterShort>>step&1 != 0 && !f.confirm(&f.short, hashShort(uint32(window>>16)), data, at+shortStride, visit) {
				return
			}
		}
	}
}

// chunkHits has a bit for each step of a chunk at which a table has a hit. A step has two short windows.
type chunkHits struct{ long, short, laterShort uint32 }

func (f *Filter) probePortable(data []byte) (hits chunkHits) {
	for step := range chunkSize / longStride {
		window := binary.LittleEndian.Uint64(data[step*longStride:]) | caseBits
		hits.long |= f.long.has(hashLong(window)) << step
		hits.short |= f.short.has(hashShort(uint32(window))) << step
		hits.laterShort |= f.short.has(hashShort(uint32(window>>16))) << step
	}
	return hits
}

func (f *Filter) confirm(t *table, hash uint32, data []byte, at int, visit Visit) bool {
	word := hash >> (t.shift % 32)
	for entries := t.entries[entrySize*numberAt(t.starts, word) : entrySize*numberAt(t.starts, word+1)]; len(entries) >= entrySize; entries = entries[entrySize:] {
		e := entryAt(entries)
		if from := at + int(e.CheckAt); from >= 0 && from+8 <= len(data) && (binary.LittleEndian.Uint64(data[from:])|caseBits)<<(e.Unused%64) != e.Check {
			continue
		}
		start, literal := at-int(e.Offset), f.literals[e.Literal:]
		length, count, literal := numberAt(literal, 0), numberAt(literal, 1), literal[8:]
		if start < 0 || start >= len(data) || !hasFoldedPrefix(data[start:], literal[:length]) {
			continue
		}
		for i := range count {
			if !visit(Owner(binary.LittleEndian.Uint64(literal[length+8*i:])), start, start+int(length)) {
				return false
			}
		}
	}
	return true
}

func hasFoldedPrefix(data, literal []byte) bool {
	if len(data) < len(literal) {
		return false
	}
	i := 0
	for ; i+8 <= len(literal); i += 8 {
		if lowerWord(binary.LittleEndian.Uint64(data[i:])) != binary.LittleEndian.Uint64(literal[i:]) {
			return false
		}
	}
	for ; i < len(literal); i++ {
		if lower(data[i]) != literal[i] {
			return false
		}
	}
	return true
}

// lowerWord folds eight bytes at once.
func lowerWord(word uint64) uint64 {
	const everyByte = 0x0101010101010101
	ascii := word & (everyByte * 0x7f)
	capitals := (ascii + everyByte*(0x80-'A')) &^ (ascii + everyByte*(0x7f-'Z')) &^ word & (everyByte * 0x80)
	return word | capitals>>2
}

func appendLower(out []byte, text string) []byte {
	for ; len(text) >= 8; text = text[8:] {
		out = binary.LittleEndian.AppendUint64(out, lowerWord(binary.LittleEndian.Uint64([]byte(text[:8]))))
	}
	for i := range len(text) {
		out = append(out, lower(text[i]))
	}
	return out
}

func lower(c byte) byte {
	if c-'A' < 26 {
		return c + 'a' - 'A'
	}
	return c
}
