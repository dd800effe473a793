package prefilter

import (
	"bytes"
	"encoding/binary"
	"slices"
	"unsafe"
)

// Haystack answers many questions about the literals in one short text. Most are absent, and a table of the
// text's groups of three bytes shows that without a search.
type Haystack struct {
	// pending is the text until the first question about it, which most never get.
	pending string
	lower   []byte
	groups  [1 << groupBits]uint8
	// round marks the groups of the current text, which spares clearing the table.
	round uint8
}

const groupBits = 13

func group(three uint32) uint32 { return three << 8 * lowFactor >> (32 - groupBits) }

func groupAt(s string, at int) uint32 {
	return group(uint32(s[at]) | uint32(s[at+1])<<8 | uint32(s[at+2])<<16)
}

// Reset starts on another text.
func (h *Haystack) Reset(text string) { h.pending, h.lower = text, h.lower[:0] }

func (h *Haystack) prepare(text string) {
	if h.round++; h.round == 0 {
		h.groups, h.round = [1 << groupBits]uint8{}, 1
	}
	padded := append(appendLower(h.lower[:0], text), 0)
	h.lower = padded[:len(text)]
	for round := h.round; len(padded) >= 4; padded = padded[1:] {
		h.groups[group(binary.LittleEndian.Uint32(padded))] = round
	}
}

// HasOneOfEach reports whether the text holds a literal of each clause, ignoring ASCII case. The literals are in lower
// case, and have three bytes or more.
func (h *Haystack) HasOneOfEach(clauses [][]string) bool {
	for _, clause := range clauses {
		if h.pending != "" {
			h.prepare(h.pending)
			h.pending = ""
		}
		if !slices.ContainsFunc(clause, h.has) {
			return false
		}
	}
	return true
}

func (h *Haystack) has(literal string) bool {
	last := len(literal) - 3
	return h.groups[groupAt(literal, last)] == h.round && h.groups[groupAt(literal, last/2)] == h.round && h.groups[groupAt(literal, 0)] == h.round &&
		bytes.Contains(h.lower, unsafe.Slice(unsafe.StringData(literal), len(literal)))
}
