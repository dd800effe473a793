package signatures

import (
	"slices"
	"strings"
	"sync"
)

// Library is a fixed set of signatures, safe for concurrent use. A built-in one is parsed on first use.
type Library struct {
	entries  []*entry
	byID     func() map[string]int
	triggers func() []Trigger
}

// entry is small, since each start makes one for every signature.
type entry struct {
	id string
	// rows are those of the index, from after the id.
	rows string
	file *file

	once   sync.Once
	parsed *Signature
}

// file is what the entries of one signature file share.
type file struct {
	entries []*entry
	parse   func(*entry) *Signature
	builtin bool
}

func (e *entry) signature() *Signature {
	e.once.Do(func() {
		e.parsed = e.file.parse(e)
		if at := slices.IndexFunc(e.file.entries, func(other *entry) bool { return other.id == e.parsed.CasesFrom }); at >= 0 {
			e.parsed.sharedCases = e.file.entries[at].signature().Cases
		}
	})
	return e.parsed
}

func positionsOf(entries []*entry) map[string]int {
	positions := make(map[string]int, len(entries))
	for i, e := range entries {
		positions[e.id] = i
	}
	return positions
}

// newLibrary lets each of own replace an earlier entry that has its id.
func newLibrary(base, own []*entry) *Library {
	l := &Library{entries: slices.Clone(base)}
	l.byID = sync.OnceValue(func() map[string]int { return positionsOf(l.entries) })
	for _, e := range own {
		if i, replaces := l.byID()[e.id]; replaces {
			l.entries[i] = e
		} else {
			l.byID()[e.id], l.entries = len(l.entries), append(l.entries, e)
		}
	}
	l.triggers = sync.OnceValue(func() (all []Trigger) {
		for i := range l.entries {
			all = append(all, l.TriggersAt(i)...)
		}
		return all
	})
	return l
}

// Len is the number of signatures.
func (l *Library) Len() int { return len(l.entries) }

// At returns the signature at a position from 0 to Len()-1.
func (l *Library) At(i int) *Signature { return l.entries[i].signature() }

// IDs lists the ids, in library order, without parsing a signature.
func (l *Library) IDs() []string {
	ids := make([]string, len(l.entries))
	for i, e := range l.entries {
		ids[i] = e.id
	}
	return ids
}

// All returns every signature, in library order.
func (l *Library) All() []*Signature {
	all := make([]*Signature, len(l.entries))
	for i := range all {
		all[i] = l.At(i)
	}
	return all
}

// Lookup finds a signature by id, ignoring case.
func (l *Library) Lookup(id string) (*Signature, bool) {
	i, ok := l.Position(id)
	if !ok {
		return nil, false
	}
	return l.At(i), true
}

// Position finds where a signature is by its id, ignoring case.
func (l *Library) Position(id string) (int, bool) {
	i, ok := l.byID()[strings.ToLower(id)]
	return i, ok
}

// Outline is as much of a signature as places it among the others.
type Outline struct {
	ID                  string
	Tier                Tier
	Severity            Severity
	Role                Role
	Explains, Overrides []string
}

// OutlineAt returns that of the signature at a position, without parsing it.
func (l *Library) OutlineAt(i int) Outline { return l.entries[i].outline() }

// Triggers lists the patterns to look for. The caller must not change them.
func (l *Library) Triggers() []Trigger { return l.triggers() }

// TriggersAt lists those of the signature at a position, without parsing it.
func (l *Library) TriggersAt(i int) []Trigger { return triggersIn(l.entries[i].rows, i) }

// IsBuiltin reports whether the signature at a position has the place and the patterns that it has in Load's own library.
func (l *Library) IsBuiltin(i int) bool { return l.entries[i].file.builtin }
