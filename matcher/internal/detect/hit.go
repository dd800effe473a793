package detect

import (
	"cmp"
	"slices"
	"strings"

	"triage/ingest"
	"triage/signatures"
)

// Meaning is why a record matters.
type Meaning uint8

// The meanings.
const (
	Raises    Meaning = iota // a signature matched
	Confirms                 // a signature's near pattern matched
	Clears                   // a signature's cleared_by pattern matched
	Unknown                  // an error that no signature knows
	Says                     // any other line, which may prove to be last words
	Lists                    // an object is listed, healthy or not, or a version is given
	Starts                   // a unit has started
	Concludes                // a step or a run has ended
	Ends                     // the last entry of a source
)

// Hit is a record that matters. It does not change once a detector has handed it over.
// Its own place, time and text hide those of its statement, which repeats share.
type Hit struct {
	*Statement
	Line, EndLine int
	Time          ingest.Stamp
	Text          string
	Around        *Surroundings
	// Preceding holds the lines before an exit.
	Preceding []*Hit
}

// Statement is what a record says, and what that means. One record can make several, so the fields that a
// match may change stand here too.
type Statement struct {
	*ingest.Record
	Message string
	Subject ingest.Subject
	Related []ingest.Subject

	Meaning   Meaning
	Source    *ingest.Source
	Signature *signatures.Signature
	// Key holds the values that tell the signature's findings apart.
	Key string
	// Cleared has the ids of the signatures that a clearing is about. Signature is the first of them.
	Cleared []string
	// RunnerUp stands in when the signature's near condition fails, and Confirmation is the record that met it.
	RunnerUp     *Statement
	Confirmation *Hit
	// Template groups unknown errors, and lines that are none.
	Template string
	// Unfamiliar says that the baseline is a log, and has no line of this kind.
	Unfamiliar bool

	trigger *signatures.Trigger
	result  signatures.Result
}

// Surroundings are the lines on either side of a hit.
type Surroundings struct{ Before, After []string }

// Batch is what one block holds.
type Batch struct {
	*ingest.Block
	Hits []*Hit
	// Latest has the last entry of each writer.
	Latest  []*Hit
	Objects ingest.Objects
	Clocks  []ingest.Stamp
	Notice  string
	// Fault says why the block was not read, or is nil.
	Fault error
	// Kinds is filled in only under Options.Kinds.
	Kinds []string
	// LogLines counts the lines of log entries and plain text.
	LogLines int
	// Outside counts the errors that the time window left out.
	Outside int
}

func (s *Statement) at(r *ingest.Record) *Hit {
	return &Hit{Statement: s, Line: r.Line, EndLine: r.EndLine, Time: r.Time, Text: r.Text}
}

// Saying returns a hit in the same place with another statement.
func (h *Hit) Saying(s *Statement) *Hit {
	other := *h
	other.Statement = s
	return &other
}

// ConfirmedBy returns a copy of the hit with the values of the record that meets its near condition.
func (h *Hit) ConfirmedBy(near *Hit) *Hit {
	confirmed := *h.Statement
	confirmed.RunnerUp, confirmed.Confirmation = nil, near
	confirmed.result.Captures = slices.Concat(h.result.Captures, near.result.Captures)
	confirmed.identify()
	return h.Saying(&confirmed)
}

// Times is how often the record occurred.
func (s *Statement) Times() int { return max(s.Count, 1) }

// CapturesKey reports whether the match itself holds a value of its signature's key.
func (s *Statement) CapturesKey() bool {
	return slices.ContainsFunc(s.Signature.Key, func(name string) bool { return s.result.Value(name) != "" })
}

// KeySeparator stands between the values of a key.
const KeySeparator = "\x00"

// identify works out the key, and takes the subject from the captures when the record names no better one.
func (s *Statement) identify() {
	value := func(name string) string { return strings.ToLower(cmp.Or(s.result.Value(name), s.Field(name))) }
	if key := s.Signature.Key; len(key) == 1 {
		s.Key = value(key[0])
	} else if len(key) > 1 {
		values := make([]string, len(key))
		for i, name := range key {
			values[i] = value(name)
		}
		s.Key = strings.TrimRight(strings.Join(values, KeySeparator), KeySeparator)
	}
	if len(s.result.Captures) == 0 {
		return
	}
	unit, pod, node := s.result.Value("unit"), s.result.Value("pod"), s.result.Value("node")
	aboutWriter := !s.Subject.Known() || s.Subject == s.Origin
	// A label says less than the line does.
	unnamed := !s.Subject.Known() || aboutWriter && s.Unit == "" && s.Subject.Kind != "pod"
	switch {
	case pod != "" && aboutWriter && (s.Subject.Kind != "pod" || s.Subject.Name != pod):
		s.Subject = ingest.Subject{Kind: "pod", Scope: s.result.Value("namespace"), Name: pod}
	case unit != "" && (unnamed || s.Role == ingest.Supervisor && s.Unit == ""):
		s.Subject = ingest.Subject{Kind: "unit", Scope: s.Host, Name: strings.TrimSuffix(unit, ".service")}
	case node != "" && unnamed:
		s.Subject = ingest.Subject{Kind: "node", Name: node}
	case node != "":
		s.Related = append(slices.Clip(s.Related), ingest.Subject{Kind: "node", Name: node})
	}
}

// Severity is the signature's, or less for a broad one on a line that its own program did not think grave.
func (s *Statement) Severity() signatures.Severity {
	const insistent = 10 // a Normal event that repeats this often is a failure
	mild := s.Level != ingest.NoLevel && s.Level <= ingest.Warning && s.Count < insistent
	plainExit := s.Signature.Exit && s.Level == ingest.Info && s.Kind == ingest.Text
	if mild && s.Signature.Tier != signatures.Specific && !plainExit && s.Signature.Severity != signatures.Info {
		return signatures.Warning
	}
	return s.Signature.Severity
}

// Fatal reports whether the record, or its signature, says that something died.
func (s *Statement) Fatal() bool {
	if s.Meaning != Raises {
		return s.Level == ingest.Fatal
	}
	return (s.Signature.Fatal || s.Signature.Exit) && s.Severity() == s.Signature.Severity || s.Level == ingest.Fatal && s.Signature.Severity != signatures.Info
}

// Present reports whether the record describes how things are, and not something that happened.
func (s *Statement) Present() bool {
	return (s.Kind == ingest.State || s.Kind == ingest.Condition) && s.State != "last" && s.Outcome == ingest.NoOutcome
}

// Written reports whether a program printed the record as its own line.
func (s *Statement) Written() bool {
	return s.Kind == ingest.Log || s.Kind == ingest.Text || s.Kind == ingest.Diagnostic
}

// Complete returns the match with its place and all its captures.
func (s *Statement) Complete() signatures.Result {
	if s.trigger == nil {
		return s.result
	}
	// A pattern that overruns here only leaves its values unknown.
	result, _, _ := s.Signature.Test(s.trigger, signatures.NewMessage(s.Message), nil)
	for _, near := range s.result.Captures {
		if result.Value(near.Name) == "" {
			result.Captures = append(result.Captures, near)
		}
	}
	return result
}
