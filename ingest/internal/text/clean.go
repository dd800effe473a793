// Package text turns raw lines into clean ones, and those into messages.
package text

import (
	"math/bits"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Lazy compiles a pattern on first use, which keeps start-up short.
func Lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

var (
	// Frame characters as they read after UTF-8 was taken for Windows-1252, Latin-1, CP437 or CP850.
	mojibake = sync.OnceValue(func() *strings.Replacer {
		return strings.NewReplacer(
			"â”‚", "│", "â•·", "╷", "â•µ", "╵", "â”œ", "├", "â”€", "─", "â–‘", "░", "â€¦", "…", "â—\u008f", "●",
			"â\u0094\u0082", "│", "â\u0095·", "╷", "â\u0095µ", "╵", "â\u0094\u009c", "├", "â\u0094\u0080", "─",
			"Γöé", "│", "Γò╖", "╷", "Γò╡", "╵", "Γö£", "├", "ΓöÇ", "─",
			"Ôöé", "│", "ÔòÀ", "╷", "ÔòÁ", "╵", "Ôö£", "├", "ÔöÇ", "─",
			"â€œ", `"`, "â€\u009d", `"`, "â€™", "'", "â€˜", "'", "Â\u00a0", " ", "ï»¿", "",
		)
	})
)

// Clean returns a line without escape sequences, control characters, odd spaces and trailing padding.
func Clean(line string) string {
	if !plainASCII(line) {
		line = printable(mojibake().Replace(StripEscapes(line)))
	}
	return strings.TrimRight(line, " \t")
}

func load64(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

const everyByte, highBits = 0x0101010101010101, 0x8080808080808080

// unprintable has a high bit set if a byte of word is outside ' ' to '~'.
func unprintable(word uint64) uint64 {
	return ((word - everyByte*' ') | (word + everyByte) | word) & highBits
}

func plainASCII(s string) bool {
	for len(s) >= 8 && unprintable(load64(s)) == 0 {
		s = s[8:]
	}
	for i := range len(s) {
		if c := s[i]; c > '~' || c < ' ' && c != '\t' {
			return false
		}
	}
	return true
}

// StripEscapes removes terminal escape sequences, and keeps the text of OSC-8 links.
func StripEscapes(s string) string {
	before, rest, found := strings.Cut(s, "\x1b")
	if !found {
		return s
	}
	var out strings.Builder
	for found {
		out.WriteString(before)
		before, rest, found = strings.Cut(rest[sequenceLength(rest):], "\x1b")
	}
	out.WriteString(before)
	return out.String()
}

// sequenceLength measures what follows an escape byte.
func sequenceLength(s string) int {
	if s == "" {
		return 0
	}
	switch s[0] {
	case '[':
		if end := strings.IndexFunc(s[1:], func(r rune) bool { return r < ' ' || r > '?' }); end >= 0 && s[1+end] <= '~' {
			return end + 2
		}
	case ']', 'P', '_', '^':
		// A string ends at a bell, or at the escape byte of its terminator.
		if end := strings.IndexAny(s, "\a\x1b"); end >= 0 {
			return end
		}
	case '(', ')':
		return min(2, len(s))
	}
	if s[0] >= utf8.RuneSelf {
		return 0
	}
	return 1
}

func printable(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r >= ' ' && r <= '~':
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, s)
}

// Indent counts the spaces and tabs that start s.
func Indent(s string) int {
	n := 0
	for ; n+8 <= len(s) && s[n] == ' '; n += 8 {
		if others := load64(s[n:]) ^ everyByte*' '; others != 0 {
			n += bits.TrailingZeros64(others) / 8
			break
		}
	}
	for n < len(s) && (s[n] == ' ' || s[n] == '\t') {
		n++
	}
	return n
}

// Dedent drops the spaces and tabs that start s.
func Dedent(s string) string { return s[Indent(s):] }

// HasAnyPrefix reports whether s starts with one of the prefixes, none of which may be empty.
func HasAnyPrefix(s string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if len(s) >= len(prefix) && s[0] == prefix[0] && s[:len(prefix)] == prefix {
			return true
		}
	}
	return false
}

// ContainsAny reports whether s holds one of the parts.
func ContainsAny(s string, parts ...string) bool {
	for _, part := range parts {
		if strings.Contains(s, part) {
			return true
		}
	}
	return false
}
