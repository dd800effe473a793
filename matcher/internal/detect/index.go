package detect

import (
	_ "embed"
	"io/fs"
	"maps"
	"math"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"triage/ingest"
	"triage/internal/shape"
	"triage/matcher/internal/prefilter"
	"triage/signatures"
)

//go:embed builtin.filter
var builtinFilter []byte

// Index leads from the literals in a shape to the triggers that may match it.
type Index struct {
	library *signatures.Library
	// Each filter finds the first clauses of some triggers, and the first finds the markers too.
	builtin, own *prefilter.Filter
	// triggers is by signature, and filled in on first use.
	triggers []atomic.Pointer[[]trigger]
	// always lists the triggers that have no literal.
	always []reference
	// oracle puts every trigger there.
	oracle bool
}

// reference names a trigger by the position of its signature and its own among that one's.
type reference = prefilter.Owner

func refer(signature, ordinal int) reference { return reference(signature)<<32 | reference(ordinal) }

// The markers' references.
const (
	marker reference = math.MaxUint64 - iota
	markerWithDigits
)

type trigger struct {
	signatures.Trigger
	// rest has the shapes of the clauses but the first, and numbered the clauses that a shape cannot settle.
	rest, numbered [][]string
	outline        *signatures.Outline

	// The signature is parsed only once the trigger is tried.
	once          sync.Once
	signature     *signatures.Signature
	ignoresDigits bool
}

// NewIndex prepares a library. An oracle tries every pattern on every record.
func NewIndex(library *signatures.Library, oracle bool) *Index {
	ix := &Index{library: library, triggers: make([]atomic.Pointer[[]trigger], library.Len()), oracle: oracle}
	var own []int
	for i := range library.Len() {
		if oracle || !library.IsBuiltin(i) {
			own = append(own, i)
		}
	}
	owners := map[string][]reference{}
	if len(own) < library.Len() {
		ix.builtin = prefilter.Open(builtinFilter)
	} else {
		addMarkers(owners)
	}
	for _, i := range own {
		for ordinal, t := range library.TriggersAt(i) {
			if oracle || !addTrigger(owners, t, ordinal) {
				ix.always = append(ix.always, refer(i, ordinal))
			}
		}
	}
	if len(owners) > 0 {
		ix.own = prefilter.Open(prefilter.Compile(owners, nil))
	}
	return ix
}

// BuiltinFilter returns the content of builtin.filter for the built-in library, all of whose triggers have literals.
// samples is a tree of real output, which shows what is common.
func BuiltinFilter(library *signatures.Library, samples fs.FS) ([]byte, error) {
	lines := map[string]bool{}
	err := fs.WalkDir(samples, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(samples, name)
		for line := range strings.Lines(strings.ToLower(shape.Of(string(data)))) {
			lines[line] = true
		}
		return err
	})
	owners := map[string][]reference{}
	addMarkers(owners)
	for i := range library.Len() {
		for ordinal, t := range library.TriggersAt(i) {
			addTrigger(owners, t, ordinal)
		}
	}
	return prefilter.Compile(owners, slices.Collect(maps.Keys(lines))), err
}

func addMarkers(owners map[string][]reference) {
	for _, literal := range ingest.Markers() {
		if owners[shape.Of(literal)] = []reference{marker}; shape.HasDigit(literal) {
			owners[shape.Of(literal)][0] = markerWithDigits
		}
	}
}

func addTrigger(owners map[string][]reference, t signatures.Trigger, ordinal int) (searchable bool) {
	if len(t.Literals) == 0 {
		return false
	}
	for _, literal := range shapesOf(t.Literals[0]) {
		owners[literal] = append(owners[literal], refer(t.Signature, ordinal))
	}
	return true
}

func shapesOf(clause []string) []string {
	if !slices.ContainsFunc(clause, shape.HasDigit) {
		return clause
	}
	shapes := make([]string, len(clause))
	for i, literal := range clause {
		shapes[i] = shape.Of(literal)
	}
	slices.Sort(shapes)
	return slices.Compact(shapes)
}

// each visits the references whose first clause is in a shape.
func (ix *Index) each(textShape string, visit prefilter.Visit) {
	if ix.builtin != nil {
		ix.builtin.Each(textShape, func(ref reference, start, end int) bool {
			replaced := ref < markerWithDigits && !ix.library.IsBuiltin(int(ref>>32))
			return replaced || visit(ref, start, end)
		})
	}
	if ix.own != nil {
		ix.own.Each(textShape, visit)
	}
}

func (ix *Index) trigger(ref reference) *trigger {
	slot := &ix.triggers[ref>>32]
	if slot.Load() == nil {
		described, outline := ix.library.TriggersAt(int(ref>>32)), ix.library.OutlineAt(int(ref>>32))
		triggers := make([]trigger, len(described))
		for i := range triggers {
			t := &triggers[i]
			t.Trigger, t.outline = described[i], &outline
			for at, clause := range t.Literals {
				if at > 0 {
					t.rest = append(t.rest, shapesOf(clause))
				}
				if slices.ContainsFunc(clause, shape.HasDigit) {
					t.numbered = append(t.numbered, clause)
				}
			}
		}
		slot.CompareAndSwap(nil, &triggers)
	}
	return &(*slot.Load())[uint32(ref)]
}

func (t *trigger) resolved(library *signatures.Library) *trigger {
	t.once.Do(func() {
		t.signature = library.At(t.Signature)
		t.ignoresDigits = t.signature.IgnoresDigits(&t.Trigger)
	})
	return t
}
