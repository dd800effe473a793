package pattern

import (
	"slices"
	"strings"
)

// commonWords fill routine logs, so a literal made of them alone selects little.
var commonWords = wordSet(`a an and are as at be been but by can cannot could did do does for from has have in into is it no
not of on or the this to was when while will with error errors err failed failure fail fails failing warning warn info
debug fatal unable invalid found status code reason message msg level time name namespace type kind state request response
container containers pod pods node nodes service services server client kubernetes k8s io volume image resource
resources controller cluster file path host port http https tcp get list watch create update delete sync start started
starting stop stopped running ready true false value object event user unit process connection config version api
kubelet systemd default system successfully condition openshift operator address addresses certificate certificates priority provider release
operation secret configmap loadbalancer writing reading unexpected available network deployment manager revision apiversion expected
sending creating updating deleting component endpoints setting settings timeout interface device token plugin line
credentials configuration specified required`)

// falseStops most often stopped the filter for nothing, in the logs that docs/performance.md names. A pattern may rest
// on one, but another of its literals is preferred.
var falseStops = wordSet(`mountvolume worker verify finished bundle source snapshot migration seconds changed initialized filesystem
namespaces serviceaccount log action zone java dependency module pullimage exiting`)

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

func words(literal string) []string {
	return strings.FieldsFunc(literal, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') && !beyondASCII(r) })
}

// rarity guesses how seldom routine logs hold the literal.
func rarity(literal string) int {
	const fastLength, enough = 11, 60
	if len(literal) < MinLiteral {
		return len(literal) - MinLiteral
	}
	score := 0
	for _, word := range words(literal) {
		switch {
		case strings.Trim(word, "0123456789") == "": // the filter takes any number for it
			score++
		case commonWords[word] || falseStops[word]:
			score += 3
		default:
			score += 3 + len(word)
		}
	}
	if len(literal) >= fastLength {
		score += 4
	}
	return min(score, enough)
}

// selectivity of a clause is that of its weakest literal; fewer literals win a tie.
func selectivity(clause []string) int {
	weakest := rarity(clause[0])
	for _, literal := range clause[1:] {
		weakest = min(weakest, rarity(literal))
	}
	return weakest*64 - min(len(clause), 63)
}

// Searchable reports whether the prefilter can find every match.
func (a Analysis) Searchable() bool {
	if len(a.Clauses) == 0 {
		return false
	}
	for _, literal := range a.Clauses[0] {
		if len(literal) < MinLiteral {
			return false
		}
	}
	return true
}

// CommonWord returns a literal that a match may rest on alone although it is just one common word.
func CommonWord(clauses [][]string) (string, bool) {
	common := func(literal string) bool {
		parts := words(literal)
		return len(parts) == 1 && commonWords[parts[0]]
	}
	at := slices.IndexFunc(clauses[0], common)
	if at < 0 || slices.ContainsFunc(clauses[1:], func(clause []string) bool { return !slices.ContainsFunc(clause, common) }) {
		return "", false
	}
	return clauses[0][at], true
}
