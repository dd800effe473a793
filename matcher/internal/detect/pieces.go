package detect

import (
	"slices"
	"strings"

	"triage/ingest"
	"triage/signatures"
)

// choose picks the readings of lines that may be one record or several. A line's own failure is always among them,
// unless the joined text tells the same failure better.
func (d *Detector) choose(r *ingest.Record) (readings []*ingest.Record) {
	whole := d.raised(r)
	pieces, alone := make([]*ingest.Record, len(r.Pieces)), make([]*Statement, len(r.Pieces))
	alike, others, apart := 0, 0, r.Apart
	for i := range r.Pieces {
		pieces[i] = &r.Pieces[i]
		switch alone[i] = d.raised(pieces[i]); {
		case alone[i] == nil:
		case i > 0 && whole != nil && alone[i].Signature != whole.Signature && isFragment(alone[i], r):
			alone[i], apart = nil, false
		case whole != nil && alone[i].Signature == whole.Signature:
			alike++
		default:
			others++
		}
	}
	// A diagnostic's summary and its detail tell one failure twice.
	repeats := alike > 1 && (r.Apart || r.Kind != ingest.Diagnostic)
	if whole == nil && (others > 0 || apart) || repeats || apart && !revealsMore(whole, alone) {
		return pieces
	}
	readings = append(readings, r)
	for i, s := range alone {
		// A pattern may span two strangers by chance, so lines that each tell a failure keep it.
		if s != nil && s.Signature != whole.Signature && s.Signature.Tier != signatures.Fallback && (apart && others > 1 || !restsOn(whole, s)) {
			readings = append(readings, pieces[i])
		}
	}
	return readings
}

// raised returns the signature that a record raises, or nil.
func (d *Detector) raised(r *ingest.Record) *Statement {
	d.kept = nil
	if s := d.winner(r, d.attemptsOn(r)); s != nil && s.Meaning == Raises {
		// Whether a near condition holds is not known yet.
		for s.RunnerUp != nil && s.RunnerUp.Meaning == Raises {
			s = s.RunnerUp
		}
		return s
	}
	return nil
}

// revealsMore reports whether the joined text has a failure, a value or a subject that no line has alone.
func revealsMore(whole *Statement, alone []*Statement) bool {
	at := slices.IndexFunc(alone, func(s *Statement) bool { return s != nil && s.Signature == whole.Signature })
	if at < 0 {
		return alone[0] == nil || !slices.ContainsFunc(alone[1:], func(s *Statement) bool { return s != nil && s.Signature.Tier == signatures.Specific })
	}
	// Where the first line is a failure of its own, its subject is not the second's.
	if opening := alone[0]; at > 0 && opening != nil && opening.Signature.Tier != signatures.Fallback {
		return false
	}
	return len(whole.Complete().Captures) > len(alone[at].Complete().Captures) || whole.Subject.Known() && !alone[at].Subject.Known()
}

// isFragment reports whether a line starts in mid-sentence, and the line before has the values of its failure.
func isFragment(piece *Statement, joined *ingest.Record) bool {
	first, _, _ := strings.Cut(piece.Message, " ")
	if strings.Trim(first, "abcdefghijklmnopqrstuvwxyz:") != "" || joined.Rejoined == "" {
		return false
	}
	return slices.ContainsFunc([]string{joined.Message, joined.Rejoined}, func(text string) bool {
		result, _, _ := piece.Signature.Test(piece.trigger, signatures.NewMessage(text), nil)
		return len(piece.Complete().Captures) == 0 && len(result.Captures) > 0
	})
}

// restsOn reports whether the failure of the joined text needs a piece's text.
func restsOn(whole, piece *Statement) bool {
	rest := strings.Replace(whole.Record.Message, piece.Record.Message, "", 1)
	_, holds, _ := whole.Signature.Test(whole.trigger, signatures.NewMessage(rest), func(string) bool { return false })
	return !holds
}
