package pattern

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/dlclark/regexp2/v2/syntax"
)

// MinLiteral is the length of the shortest literal that the prefilter can look for.
const MinLiteral = 5

const (
	maxAlternatives = 128
	maxClauses      = 4
	// gap stands for a character that raw text may escape or replace, so that no literal spans it.
	gap = "\x00"
)

// Analysis is what every match of a pattern must contain.
type Analysis struct {
	// Clauses each hold literals, without ASCII capitals, of which one occurs in any match. The most selective is first.
	Clauses [][]string
	// Weight is the least number of literal characters in a match.
	Weight int
}

// Analyze derives the literals of the pattern from its syntax tree.
func (p *Pattern) Analyze() (Analysis, error) {
	root, err := p.tree()
	if err != nil {
		return Analysis{}, err
	}
	return analyze(root), nil
}

// Branches analyzes each alternative of the pattern apart, which keeps more of what each one needs.
func (p *Pattern) Branches() (branches []Analysis, err error) {
	root, err := p.tree()
	if err != nil {
		return nil, err
	}
	for root.T == syntax.NtCapture || root.T == syntax.NtGroup || root.T == syntax.NtAtomic {
		root = root.Children[0]
	}
	if root.T != syntax.NtAlternate {
		return []Analysis{analyze(root)}, nil
	}
	for _, branch := range root.Children {
		branches = append(branches, analyze(branch))
	}
	return branches, nil
}

// MayMatch reports whether a text holds the literals of one of the pattern's alternatives.
func (p *Pattern) MayMatch(text Text) bool {
	p.analyzed.Do(func() { p.branches, _ = p.Branches() })
	return slices.ContainsFunc(p.branches, func(a Analysis) bool {
		return !slices.ContainsFunc(a.Clauses, func(clause []string) bool {
			return !slices.ContainsFunc(clause, func(literal string) bool { return strings.Contains(text.Lower, literal) })
		})
	})
}

func (p *Pattern) tree() (*syntax.RegexNode, error) {
	tree, err := syntax.Parse(p.Source, syntax.ParseOptions{RegexOptions: syntax.RE2})
	if err != nil {
		return nil, err
	}
	return tree.Root, nil
}

func analyze(node *syntax.RegexNode) Analysis {
	whole := describe(node)
	return Analysis{}.And(Analysis{whole.required(), whole.weight})
}

// And describes a text that holds a match of both patterns.
func (a Analysis) And(other Analysis) Analysis {
	clauses := slices.Concat(a.Clauses, other.Clauses)
	slices.SortStableFunc(clauses, func(a, b []string) int { return cmp.Compare(selectivity(b), selectivity(a)) })
	var kept [][]string
	for _, clause := range clauses {
		implied := slices.ContainsFunc(kept, func(stronger []string) bool { return implies(stronger, clause) })
		if len(kept) < maxClauses && !implied {
			kept = append(kept, clause)
		}
	}
	return Analysis{Clauses: kept, Weight: a.Weight + other.Weight}
}

// shape describes the strings that a node can match. When exact, starts and ends both list them all.
type shape struct {
	exact        bool
	starts, ends []string
	clauses      [][]string
	weight       int
}

func exactly(weight int, texts ...string) shape {
	return shape{exact: true, starts: texts, ends: texts, weight: weight}
}

func anything() shape { return shape{starts: []string{""}, ends: []string{""}} }

func (s shape) required() [][]string {
	return slices.Concat(s.clauses, clausesOf(s.starts), clausesOf(s.ends))
}

func describe(node *syntax.RegexNode) shape {
	switch node.T {
	case syntax.NtOne:
		return exactly(1, fold(node.Ch))
	case syntax.NtMulti:
		var text strings.Builder
		for _, r := range node.Str {
			text.WriteString(fold(r))
		}
		return exactly(len(node.Str), text.String())
	case syntax.NtSet:
		return describeSet(node.Set)
	case syntax.NtOneloop, syntax.NtOnelazy, syntax.NtOneloopatomic:
		return repeat(exactly(1, fold(node.Ch)), node.M, node.N)
	case syntax.NtSetloop, syntax.NtSetlazy, syntax.NtSetloopatomic:
		return repeat(describeSet(node.Set), node.M, node.N)
	case syntax.NtLoop, syntax.NtLazyloop:
		return repeat(describe(node.Children[0]), node.M, node.N)
	case syntax.NtCapture, syntax.NtGroup, syntax.NtAtomic:
		return describe(node.Children[0])
	case syntax.NtConcatenate:
		whole := exactly(0, "")
		for _, child := range node.Children {
			whole = concatenate(whole, describe(child))
		}
		return whole
	case syntax.NtAlternate:
		branches := make([]shape, len(node.Children))
		for i, child := range node.Children {
			branches[i] = describe(child)
		}
		return alternate(branches)
	case syntax.NtEmpty, syntax.NtBol, syntax.NtEol, syntax.NtBoundary, syntax.NtNonboundary, syntax.NtBeginning,
		syntax.NtEnd, syntax.NtEndZ, syntax.NtPosLook, syntax.NtNegLook, syntax.NtUpdateBumpalong:
		return exactly(0, "")
	default:
		return anything()
	}
}

func fold(r rune) string {
	if isForeignLetter(r) {
		return string(r)
	}
	if r < ' ' || r > '~' || strings.ContainsRune("\"'`<>&\\", r) {
		return gap
	}
	return string(unicode.ToLower(r))
}

// describeSet spells out a small class. A message has no white space but the single space.
func describeSet(set *syntax.CharSet) shape {
	const maxMembers = 3
	var members []string
	for r := ' '; r <= '~'; r++ {
		if set.CharIn(r) && !slices.Contains(members, fold(r)) {
			members = append(members, fold(r))
		}
	}
	ranges := set.GetSetChars(16)
	foreign := slices.ContainsFunc(ranges, func(r rune) bool { return r > '~' && r != '\u212a' && r != '\u017f' })
	if len(members) == 0 || len(members) > maxMembers || set.IsNegated() || len(ranges) == 0 || foreign {
		return anything()
	}
	return exactly(1, members...)
}

func repeat(child shape, least, most int) shape {
	const maxUnrolled = 8
	if child.exact && slices.Equal(child.starts, []string{" "}) && least <= 1 {
		most = min(most, 1)
	}
	switch {
	case least == most && least <= maxUnrolled:
		whole := exactly(0, "")
		for range least {
			whole = concatenate(whole, child)
		}
		return whole
	case least == 0 && most == 1:
		return alternate([]shape{child, exactly(0, "")})
	case least == 0:
		return anything()
	}
	child.exact = false
	return child
}

func concatenate(left, right shape) shape {
	whole := shape{starts: left.starts, ends: right.ends, weight: left.weight + right.weight}
	whole.clauses = slices.Concat(left.clauses, right.clauses)
	if len(left.ends)*len(right.starts) > maxAlternatives {
		whole.clauses = slices.Concat(whole.clauses, clausesOf(left.ends), clausesOf(right.starts))
		return whole
	}
	var joined []string
	for _, end := range left.ends {
		for _, start := range right.starts {
			joined = append(joined, end+start)
		}
	}
	whole.exact = left.exact && right.exact
	if left.exact {
		whole.starts = joined
	}
	if right.exact {
		whole.ends = joined
	}
	if !left.exact && !right.exact {
		whole.clauses = append(whole.clauses, clausesOf(joined)...)
	}
	return whole
}

func alternate(branches []shape) shape {
	whole := shape{exact: true, weight: branches[0].weight}
	var oneOf []string
	everyBranchHasOne := true
	for _, branch := range branches {
		whole.exact = whole.exact && branch.exact
		whole.starts = append(whole.starts, branch.starts...)
		whole.ends = append(whole.ends, branch.ends...)
		whole.weight = min(whole.weight, branch.weight)
		if required := branch.required(); len(required) > 0 {
			oneOf = append(oneOf, slices.MaxFunc(required, func(a, b []string) int {
				return cmp.Compare(selectivity(a), selectivity(b))
			})...)
		} else {
			everyBranchHasOne = false
		}
	}
	if everyBranchHasOne {
		whole.clauses = [][]string{minimal(oneOf)}
	}
	return whole
}

// clausesOf turns a list of texts, one of which must occur, into clauses: their best pieces, and their second best.
func clausesOf(texts []string) [][]string {
	clauses := make([][]string, 2)
	for _, text := range texts {
		pieces := piecesOf(text)
		slices.SortStableFunc(pieces, func(a, b []string) int { return cmp.Compare(selectivity(b), selectivity(a)) })
		clauses = clauses[:min(len(clauses), len(pieces))]
		for i := range clauses {
			clauses[i] = append(clauses[i], pieces[i]...)
		}
	}
	for i := range clauses {
		clauses[i] = minimal(clauses[i])
	}
	return clauses
}

// minimal drops each literal that contains another.
func minimal(literals []string) []string {
	literals = slices.Compact(slices.Sorted(slices.Values(literals)))
	var kept []string
	for _, literal := range literals {
		if !slices.ContainsFunc(literals, func(other string) bool { return other != literal && strings.Contains(literal, other) }) {
			kept = append(kept, literal)
		}
	}
	return kept
}

func implies(stronger, weaker []string) bool {
	for _, literal := range stronger {
		if !slices.ContainsFunc(weaker, func(part string) bool { return strings.Contains(literal, part) }) {
			return false
		}
	}
	return true
}
