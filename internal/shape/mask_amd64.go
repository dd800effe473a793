//go:build !purego

package shape

import "unsafe"

const vector = 16

//go:noescape
func maskSSE2(out, text *byte, length int)

func mask(out []byte, text string) {
	if len(text) < vector {
		maskPortable(out, text)
		return
	}
	maskSSE2(&out[:len(text)][0], unsafe.StringData(text), len(text))
}
