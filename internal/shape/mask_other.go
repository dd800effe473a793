//go:build !amd64 || purego

package shape

func mask(out []byte, text string) { maskPortable(out, text) }
