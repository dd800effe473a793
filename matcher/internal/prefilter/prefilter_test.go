package prefilter

import (
	"bytes"
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

type occurrence struct{ literal, start int }

func sorted(found []occurrence) []occurrence {
	slices.SortFunc(found, func(a, b occurrence) int { return cmp.Or(a.start-b.start, a.literal-b.literal) })
	return found
}

func filterOf(literals []string) *Filter {
	owners := map[string][]Owner{}
	for i, literal := range literals {
		owners[literal] = append(owners[literal], Owner(i))
	}
	return Open(Compile(owners, nil))
}

func each(f *Filter, data []byte) (found []occurrence) {
	f.Each(string(data), func(literal Owner, start, _ int) bool {
		found = append(found, occurrence{int(literal), start})
		return true
	})
	return sorted(found)
}

func naive(literals []string, data []byte) (found []occurrence) {
	for start := range data {
		for i, literal := range literals {
			if hasFoldedPrefix(data[start:], []byte(literal)) {
				found = append(found, occurrence{i, start})
			}
		}
	}
	return found
}

func randomText(random *rand.Rand, alphabet string, length int) string {
	text := make([]byte, length)
	for i := range text {
		text[i] = alphabet[random.IntN(len(alphabet))]
	}
	return string(text)
}

func TestAgreesWithNaiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var literals []string
	for range 200 {
		literals = append(literals, randomText(random, "ab [", MinLength+random.IntN(12)))
	}
	f, total := filterOf(literals), 0
	for range 300 {
		// The zero byte and the brace fold to a space and a bracket in the hash, but must not match them.
		data := []byte(randomText(random, "aAbB [ab [\x00{", random.IntN(400)) + literals[random.IntN(len(literals))])
		want := naive(literals, data)
		if got := each(f, data); !slices.Equal(got, want) {
			t.Fatalf("in %q found %v, want %v", data, got, want)
		}
		total += len(want)
	}
	if total < 500 {
		t.Fatalf("only %d occurrences were compared", total)
	}
}

func TestFindsALiteralAtEveryOffset(t *testing.T) {
	literals := []string{"fatal", "oomkilled", "no space left on device"}
	f := filterOf(literals)
	for _, literal := range literals {
		for offset := range 3 * chunkSize {
			data := []byte(strings.Repeat(".", offset) + strings.ToUpper(literal))
			if got := first(f, data); got != offset {
				t.Fatalf("%q at %d was found at %d", literal, offset, got)
			}
			if got := first(f, data[:len(data)-1]); got != -1 {
				t.Fatalf("%q without its last byte was found at %d", literal, got)
			}
		}
	}
}

func BenchmarkScan(b *testing.B) {
	random := rand.New(rand.NewPCG(3, 4))
	var literals []string
	for range 7000 {
		literals = append(literals, randomText(random, "abcdefghijklmnopqrstuvwxyz ", 9+random.IntN(20)))
	}
	f := filterOf(literals)
	inputs := map[string][]byte{
		"quiet":     []byte(randomText(random, "abcdefghijklmnopqrstuvwxyz 0123456789", 1<<20)),
		"one byte":  bytes.Repeat([]byte("a"), 1<<20),
		"near miss": bytes.Repeat([]byte(literals[0][:len(literals[0])-1]+"#"), 1<<16),
	}
	for name, data := range inputs {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(data)))
			for b.Loop() {
				first(f, data)
			}
		})
	}
}

func first(f *Filter, data []byte) int {
	found := -1
	f.Each(string(data), func(_ Owner, start, _ int) bool {
		found = start
		return false
	})
	return found
}

func TestAHaystackAgreesWithASearch(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	draw := func(letters string, length int) []byte {
		text := make([]byte, length)
		for i := range text {
			text[i] = letters[random.IntN(len(letters))]
		}
		return text
	}
	var h Haystack
	for range 3000 {
		text, literal := draw("abAB@`", random.IntN(80)), draw("ab@", 3+random.IntN(3))
		if h.Reset(string(text)); h.HasOneOfEach([][]string{{string(literal)}}) != bytes.Contains(bytes.ToLower(text), literal) {
			t.Fatalf("Has(%q) is %v in %q", literal, h.HasOneOfEach([][]string{{string(literal)}}), text)
		}
	}
}
