package tally

import (
	"slices"

	"triage/matcher/internal/detect"
	"triage/signatures"
)

// nearby settles the signatures that need a second record. It carries the end of one block over to the next.
type nearby struct {
	confirmations []*detect.Hit
	waiting       []*detect.Hit
}

// resolve returns the batch's hits without confirmations, and with each near condition applied.
func (n *nearby) resolve(b *detect.Batch) []*detect.Hit {
	needsWork := func(h *detect.Hit) bool {
		return h.Meaning == detect.Confirms || h.Meaning == detect.Raises && h.Signature.Match.Near != nil
	}
	if len(n.waiting)+len(n.confirmations) == 0 && !slices.ContainsFunc(b.Hits, needsWork) {
		return b.Hits
	}
	bySignature := map[*signatures.Signature][]*detect.Hit{}
	all := slices.Concat(n.confirmations, n.waiting, b.Hits)
	n.confirmations, n.waiting = nil, nil
	more := !b.Last && !b.Preview
	// A failure must not wait for a line that may never come.
	open := more && !b.Paused
	for _, h := range all {
		if h.Meaning == detect.Confirms {
			bySignature[h.Signature] = append(bySignature[h.Signature], h)
			if more && h.EndLine+h.Signature.Match.Near.Lines >= b.EndLine {
				n.confirmations = append(n.confirmations, h)
			}
		}
	}
	var resolved []*detect.Hit
	for _, h := range all {
		for h != nil && h.Meaning == detect.Raises && h.Signature.Match.Near != nil {
			if confirmed := confirm(h, bySignature[h.Signature]); confirmed != nil {
				h = confirmed
				break
			}
			switch {
			case open && h.EndLine+h.Signature.Match.Near.Lines >= b.EndLine:
				n.waiting, h = append(n.waiting, h), nil
			case h.RunnerUp != nil:
				h = h.Saying(h.RunnerUp)
			default:
				h = nil
			}
		}
		if h != nil && h.Meaning != detect.Confirms {
			resolved = append(resolved, h)
		}
	}
	return resolved
}

// confirm returns a copy of h with the values of a confirming record, or nil when there is none.
func confirm(h *detect.Hit, confirmations []*detect.Hit) *detect.Hit {
	reach := h.Signature.Match.Near.Lines
	from, _ := slices.BinarySearchFunc(confirmations, h.Line-reach, func(c *detect.Hit, line int) int { return c.EndLine - line })
	var nearest *detect.Hit
	apart := func(c *detect.Hit) int { return max(c.Line-h.EndLine, h.Line-c.EndLine) }
	for _, c := range confirmations[from:] {
		if c.Line > h.EndLine+reach {
			break
		}
		related := !c.Subject.Known() || !h.Subject.Known() || c.Subject.Same(h.Subject) || c.Origin.Known() && c.Origin == h.Origin
		if related && (nearest == nil || apart(c) < apart(nearest)) {
			nearest = c
		}
	}
	if nearest == nil {
		return nil
	}
	return h.ConfirmedBy(nearest)
}
