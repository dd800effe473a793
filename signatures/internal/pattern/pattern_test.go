package pattern

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/dlclark/regexp2/v2"
)

func randomPattern(random *rand.Rand, depth int) string {
	atoms := []string{"abA", "Bab", "aaB", "b a", `"`, `\s`, "[aB]", "[A-B]", "[^a]", ".", `\b`, `\S`, "a+", "[ -_]", "[^@-Z]", "Нет", "ф"}
	if depth == 0 {
		return atoms[random.IntN(len(atoms))]
	}
	a, b := randomPattern(random, depth-1), randomPattern(random, depth-1)
	return []string{a + b, a + b, a + b, "(?:" + a + "|" + b + ")", "(?:" + a + ")?" + b, "(?:" + a + "){1,3}" + b, "(?P<Name>" + a + "){2}"}[random.IntN(7)]
}

func holdsLiterals(text Text, branches []Analysis) bool {
	return slices.ContainsFunc(branches, func(a Analysis) bool {
		return !slices.ContainsFunc(a.Clauses, func(clause []string) bool {
			return !slices.ContainsFunc(clause, func(literal string) bool { return strings.Contains(text.Lower, literal) })
		})
	})
}

// Go's own engine is the oracle for matching, and every match must hold the literals of one branch.
func TestAgreesWithRegexpAndKeepsItsLiterals(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	withLiterals := 0
	for range 2500 {
		p := &Pattern{Source: randomPattern(random, 1+random.IntN(3))}
		oracle := regexp.MustCompile("(?i)" + p.Source)
		branches, err := p.Branches()
		if err != nil {
			t.Fatal(err)
		}
		for range 40 {
			var message strings.Builder
			for range 8 {
				message.WriteString([]string{"aba", "BAB", "aab", "b a", `"`, "a", "B", "нЕТ", "Ф"}[random.IntN(9)])
			}
			text := NewText(message.String())
			matches, err := p.Matches(text)
			// Go's engine takes no letter beyond ASCII for part of a word.
			sameDialect := !strings.Contains(p.Source, `\b`) || !strings.ContainsFunc(text.Original, beyondASCII)
			if err != nil || sameDialect && matches != oracle.MatchString(text.Original) {
				t.Fatalf("%s on %q: got %v, %v", p.Source, text.Original, matches, err)
			}
			if matches && !holdsLiterals(text, branches) {
				t.Fatalf("%s matches %q, which lacks %v", p.Source, text.Original, branches)
			}
			if matches && len(branches[0].Clauses) > 0 {
				withLiterals++
			}
		}
	}
	if withLiterals < 1000 {
		t.Fatalf("only %d matches had literals", withLiterals)
	}
}

func TestAClassIgnoresCase(t *testing.T) {
	for _, class := range []string{`[ -_]`, `[^ -_]`, `[@-\[]`, `[\t-_]`, `[\.-Z]`, `[Z-a]`, `[]-a]`, `[] -_]`, `[[:digit:] -_]`, `[_-~]`, `[^_-~]`, `[A-F0-9-]`, `[(?<A>]`} {
		p, oracle := &Pattern{Source: class}, regexp.MustCompile("(?i)"+class)
		for c := ' '; c <= '~'; c++ {
			if got, err := p.Matches(NewText(string(c))); err != nil || got != oracle.MatchString(string(c)) {
				t.Errorf("%s on %q: got %v, %v", class, c, got, err)
			}
		}
	}
}

// Neither the rewriting for lower case nor the literals may change what a pattern matches.
func FuzzPattern(f *testing.F) {
	f.Add(`code [ -_]+ [^a-z\d-]`, "Code AB !")
	f.Add(`(?:нет|kein) тако[гм]о (?<name>größe)`, "НЕТ ТАКОГО GRÖẞE")
	f.Add(`[[:alpha:]A-F]{2}(?=文件)`, "aB文件")
	f.Fuzz(func(t *testing.T, source, message string) {
		// Literals rely on what reading a message does: it leaves single spaces, and no letter that folds to ASCII.
		if len(source) > 200 || !utf8.ValidString(message) || message != strings.Join(strings.Fields(message), " ") || strings.ContainsFunc(message, unicode.IsControl) ||
			strings.ContainsAny(message, "\u212a\u017f\u0130\u0131") {
			return
		}
		p, text := &Pattern{Source: source}, NewText(message)
		oracle, err := regexp2.Compile(source, regexp2.RE2|regexp2.IgnoreCase|regexp2.ExplicitCapture)
		branches, unparsed := p.Branches()
		if err != nil || unparsed != nil {
			return
		}
		oracle.MatchTimeout = TimeLimit
		want, slowOracle := oracle.MatchString(message)
		got, slow := p.Matches(text)
		if slow == nil && slowOracle == nil && p.lower && got != want {
			t.Errorf("%q on %q: got %v", source, message, got)
		}
		if got && !holdsLiterals(text, branches) {
			t.Errorf("%q matches %q, which lacks %v", source, message, branches)
		}
	})
}

func TestCapturesKeepTheirCase(t *testing.T) {
	const message = "État: Class FastSSD missing"
	for source, want := range map[string]string{`class (?<Name>\w+) MISSING`: "FastSSD", `(?-i)Class (?<Name>[A-Z][a-z]+)`: "Fast", `(?-i)class (?<Name>\w+)`: ""} {
		got := ""
		if _, _, err := (&Pattern{Source: source}).Find(NewText(message), func(_ string, at Span) { got = message[at.Start:at.End] }); err != nil || got != want {
			t.Errorf("%s captures %q, want %q: %v", source, got, want, err)
		}
	}
}

func TestAPatternThatIgnoresDigitsMatchesEveryTextOfAShapeAlike(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	atoms := []string{`\d`, `\d{2}`, `[0-9]`, `[0-9a-f]{1,2}`, `[1-9]`, `[^0]`, `[]0-9]`, `[+-:]`, `\x31`, `0-9`, `1`, `\w`, `a`, `a{1`, `(\d)\1`, `(?<n>\d)\k<n>`, `[{1}]`, `[\0-9]`}
	ignoring := 0
	for range 2000 {
		p := &Pattern{Source: atoms[random.IntN(len(atoms))] + atoms[random.IntN(len(atoms))]}
		if p.Compile() != nil || p.TellsDigitsApart() {
			continue
		}
		ignoring++
		for range 50 {
			var texts [2][]byte
			for range 4 {
				c := "00a-{"[random.IntN(5)]
				for i := range texts {
					if texts[i] = append(texts[i], c); c == '0' {
						texts[i][len(texts[i])-1] = "019"[random.IntN(3)]
					}
				}
			}
			a, foundA, _ := p.Find(NewText(string(texts[0])), func(string, Span) {})
			if b, foundB, _ := p.Find(NewText(string(texts[1])), func(string, Span) {}); a != b || foundA != foundB {
				t.Fatalf("%s tells %s from %s", p.Source, texts[0], texts[1])
			}
		}
	}
	if ignoring < 200 {
		t.Fatalf("only %d patterns ignore digits", ignoring)
	}
}

func TestAPatternThatWasKeptWaitingIsNotOverItsLimit(t *testing.T) {
	p, timeouts := &Pattern{Source: "a+b"}, 4
	if err := p.Compile(); err != nil {
		t.Fatal(err)
	}
	// These timeouts take no processor time, as those of a busy machine do.
	matched, err := limited(p, func(re *regexp2.Regexp, text string) (bool, error) {
		if timeouts--; timeouts >= 0 {
			return false, regexp2.ErrMatchTimeout
		}
		return re.MatchString(text)
	}, "aab")
	if !matched || err != nil {
		t.Errorf("got %v, %v", matched, err)
	}
}
