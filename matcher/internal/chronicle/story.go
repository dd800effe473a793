package chronicle

import (
	"triage/ingest"
	"triage/matcher/internal/cluster"
	"triage/matcher/internal/detect"
	"triage/signatures"
)

// mostRemembered bounds the editor's maps, which are emptied when they are full.
const mostRemembered = 100_000

// Teller picks what belongs on a timeline, from hits in the order of the input. The zero value is ready.
type Teller struct {
	// Harmless takes in what signatures know to be harmless.
	Harmless bool

	boots bootFinder
}

// Entries returns those that a hit gives: none, its own, or also the boot that it is a sign of. backward says that its
// source runs newest first.
func (t *Teller) Entries(h *detect.Hit, host string, backward bool) (entries []*Entry) {
	if boot := t.boots.find(h, host, backward); boot != nil {
		entries = append(entries, boot)
	}
	if happening, likeness := t.happeningOf(h); happening != "" {
		entry := EntryOf(h, happening, host, likeness)
		entries = append(entries, entry)
		for i := 1; i < len(h.Cleared); i++ {
			entries = append(entries, new(*entry))
			entries[len(entries)-1].ID = h.Cleared[i]
		}
	}
	return entries
}

func (t *Teller) happeningOf(h *detect.Hit) (_ Happening, likeness string) {
	switch h.Meaning {
	case detect.Starts:
		return Restart, ""
	case detect.Clears:
		return Cleared, ""
	case detect.Unknown:
		return Error, h.Template
	case detect.Says:
		return Event, h.Template
	case detect.Raises:
	default:
		return "", ""
	}
	if likeness = h.Key; h.Signature.Tier != signatures.Specific {
		likeness += cluster.Kind(h.Message)
	}
	switch severity := h.Severity(); {
	case severity == signatures.Info && !t.Harmless:
		return "", ""
	case severity == signatures.Info:
		return Event, likeness
	case h.Signature.Exit:
		return Exit, likeness
	case severity == signatures.Warning:
		return Warning, likeness
	}
	return Error, likeness
}

// Sequel reports whether an entry matters only after an error, which the order of time alone can tell.
func (e *Entry) Sequel() bool { return e.Happening == Restart || e.Happening == Cleared }

// Editor leaves out, from entries in the order of time, the starts and recoveries of what had no error, and a
// boot that another file has told of. The zero value is ready.
type Editor struct {
	// troubles has the end of the last run of errors, on a subject and on a subject with a signature.
	troubles map[trouble]ingest.Stamp
	boots    map[string]*Entry
	last     *Entry
}

type trouble struct{ host, name, id string }

// Keeps is given each entry in turn. A record that ends several errors is told once.
func (ed *Editor) Keeps(e *Entry) bool {
	told := ed.last != nil && ed.last.Sequel() && ed.last.Source == e.Source && ed.last.Line == e.Line && (e.Sequel() || e.Happening == Event)
	if !ed.matters(e) || told {
		return false
	}
	ed.last = e
	return true
}

func (ed *Editor) matters(e *Entry) bool {
	if ed.troubles == nil || len(ed.troubles)+len(ed.boots) > mostRemembered {
		ed.troubles, ed.boots = map[trouble]ingest.Stamp{}, map[string]*Entry{}
	}
	key := trouble{e.Host, e.Subject.Name, e.ID}
	switch e.Happening {
	case Boot:
		earlier := ed.boots[e.Host]
		if earlier != nil && e.retells(earlier) {
			return false
		}
		ed.boots[e.Host] = e
	case Restart, Cleared:
		until, troubled := ed.troubles[key]
		if !until.After(e.First) {
			delete(ed.troubles, key)
		}
		return troubled
	case Error, Warning, Exit:
		for _, key := range []trouble{key, {e.Host, e.Subject.Name, ""}} {
			if !ed.troubles[key].After(e.Last) {
				ed.troubles[key] = e.Last
			}
		}
	case Event:
	}
	return true
}
