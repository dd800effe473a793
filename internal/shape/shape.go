// Package shape lets a scan reuse its work on text that it has seen before, whatever the digits in it.
package shape

import (
	"encoding/binary"
	"hash/maphash"
	"slices"
	"unsafe"
)

// Digit stands for every digit in a shape.
const Digit = '1'

// Buffer is the room for one shape at a time.
type Buffer []byte

// Of returns text with all its digits alike. The result is valid until the next call.
func (b *Buffer) Of(text string) string {
	*b = slices.Grow((*b)[:0], len(text))[:len(text)]
	mask(*b, text)
	return unsafe.String(unsafe.SliceData(*b), len(*b))
}

// Of returns text with all its digits alike.
func Of(text string) string { return new(Buffer).Of(text) }

// HasDigit reports whether other texts have the same shape.
func HasDigit(text string) bool {
	for i := range len(text) {
		if text[i]-'0' <= 9 {
			return true
		}
	}
	return false
}

func maskPortable(out []byte, text string) {
	const everyByte = 0x0101010101010101
	i := 0
	for ; i+8 <= len(text); i += 8 {
		word := binary.LittleEndian.Uint64([]byte(text[i : i+8]))
		ascii := word & (everyByte * 0x7f)
		digits := (ascii + everyByte*(0x80-'0')) &^ (ascii + everyByte*(0x7f-'9')) &^ word & (everyByte * 0x80) >> 7
		binary.LittleEndian.PutUint64(out[i:], word&^(digits*0x0f)|digits*(Digit-'0'))
	}
	for ; i < len(text); i++ {
		if out[i] = text[i]; text[i]-'0' <= 9 {
			out[i] = Digit
		}
	}
}

// Key stands for a text. The seed is the process's own, so no input can be made to collide.
type Key uint64

var seed = maphash.MakeSeed()

// KeyOf hashes a text.
func KeyOf(text string) Key { return Key(maphash.String(seed, text)) }

func keyOfBytes(text []byte) Key { return Key(maphash.Bytes(seed, text)) }

// KeyOfValue hashes what sets a text's meaning.
func KeyOfValue[T comparable](value T) Key { return Key(maphash.Comparable(seed, value)) }

// And is the key of two things in this order.
func (k Key) And(other Key) Key { return k*0x9e3779b97f4a7c15 + other }
