package pattern

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// piecesOf lists the parts of a text that can be searched for, each as all the ways in which a log may spell it.
func piecesOf(text string) (pieces [][]string) {
	const shortest = 3
	for run := range strings.SplitSeq(text, gap) {
		for _, ascii := range strings.FieldsFunc(run, beyondASCII) {
			pieces = append(pieces, []string{ascii})
		}
		if strings.ContainsFunc(run, beyondASCII) {
			pieces = append(pieces, spellings(longestWindow([]rune(run))))
		}
	}
	return slices.DeleteFunc(pieces, func(piece []string) bool {
		return slices.ContainsFunc(piece, func(spelling string) bool { return len(spelling) < shortest })
	})
}

func beyondASCII(r rune) bool { return r >= utf8.RuneSelf }

// isForeignLetter leaves out the few letters that have an ASCII letter as their other case.
func isForeignLetter(r rune) bool {
	return beyondASCII(r) && (unicode.IsLetter(r) || unicode.IsMark(r)) && beyondASCII(unicode.ToLower(r)) && beyondASCII(unicode.ToUpper(r))
}

// cases lists the forms of a letter that the prefilter tells apart. It folds only ASCII.
func cases(r rune) []rune {
	all := []rune{r}
	for other := unicode.SimpleFold(r); beyondASCII(r) && other != r; other = unicode.SimpleFold(other) {
		all = append(all, other)
	}
	return all
}

// longestWindow picks a part with few enough spellings, as each letter that has cases multiplies them.
func longestWindow(run []rune) (longest []rune) {
	const mostSpellings, mostLetters = 64, 16
	for start := range run {
		end := start
		for count := 1; end < min(len(run), start+mostLetters); end++ {
			if count *= len(cases(run[end])); count > mostSpellings {
				break
			}
		}
		if window := run[start:end]; slices.ContainsFunc(window, beyondASCII) && len(string(window)) > len(string(longest)) {
			longest = window
		}
	}
	return longest
}

// spellings gives the window in every mix of cases. JSON may escape its letters, and then an escape stands for it.
func spellings(window []rune) []string {
	mixes, escapes := []string{""}, []string(nil)
	for _, r := range window {
		var longer []string
		for _, form := range cases(r) {
			for _, mix := range mixes {
				longer = append(longer, mix+string(form))
			}
			if beyondASCII(form) {
				escapes = append(escapes, fmt.Sprintf(`\u%04x`, form))
			}
		}
		mixes = longer
	}
	return append(mixes, escapes...)
}
