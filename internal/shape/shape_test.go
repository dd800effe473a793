package shape

import (
	"math/rand/v2"
	"testing"
)

func TestOnlyDigitsAreMasked(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		text := make([]byte, random.IntN(100))
		want := make([]byte, len(text))
		for i := range text {
			text[i] = byte(random.IntN(256))
			if want[i] = text[i]; text[i] >= '0' && text[i] <= '9' {
				want[i] = Digit
			}
		}
		portable := make([]byte, len(text))
		if maskPortable(portable, string(text)); Of(string(text)) != string(want) || string(portable) != string(want) {
			t.Fatalf("%q has the shapes %q and %q, want %q", text, Of(string(text)), portable, want)
		}
	}
}

func TestMarksGiveAKeyItsLatestMarkOrNone(t *testing.T) {
	random, marks, want := rand.New(rand.NewPCG(3, 4)), new(Marks), map[int]uint8{}
	found := 0
	for range 1_000_000 {
		n := random.IntN(200_000)
		if got := marks.Get(KeyOfValue(n)); got != 0 {
			if found++; got != want[n] {
				t.Fatalf("%d has the mark %d, want %d", n, got, want[n])
			}
		}
		want[n] = 1 + uint8(random.IntN(255))
		marks.Set(KeyOfValue(n), want[n])
	}
	if found < 300_000 {
		t.Errorf("only %d marks were found again", found)
	}
}

func TestACacheKeepsWhatRecursWithinItsBound(t *testing.T) {
	cache := new(Cache[int])
	has := func(n int) bool {
		value, ok := cache.Get(KeyOfValue(n))
		return ok && value == n
	}
	if cache.Offer(KeyOfValue(1), 1, mostBytes); has(1) {
		t.Error("a value is kept at first sight")
	}
	if cache.Offer(KeyOfValue(1), 1, mostBytes); !has(1) {
		t.Error("a value that came twice is not kept")
	}
	cache.Offer(KeyOfValue(2), 2, 1)
	if cache.Offer(KeyOfValue(2), 2, 1); has(1) || !has(2) {
		t.Error("a full cache does not start anew")
	}
}
