// Package tally gathers hits into bounded facts. It decides nothing.
package tally

import (
	"path"
	"strings"
	"time"

	"triage/ingest"
	"triage/matcher/internal/detect"
)

// The caps that keep the facts bounded, however long the input.
const (
	// MaxKeys bounds the groups of one signature, and MaxSubjects the occurrences of one group.
	MaxKeys     = 50
	MaxSubjects = 200
	// MaxClusters bounds the templates of unknown errors.
	MaxClusters = 2_000

	maxOccurrences = 10_000
	maxObjects     = 200_000
	maxClearings   = 4_000
	maxWriters     = 4_000
	maxOutcomes    = 4_000
	maxFingerprint = 1_000_000
	maxLogs        = 500
	maxNames       = 5_000
)

// Facts are what the input has shown so far. Their readers must not change them.
type Facts struct {
	Groups      []*Group
	BySignature map[string][]*Group // by its id
	// Unknowns are the errors that no signature knows, and NewLines the other lines whose kind a baseline lacks.
	Unknowns, NewLines Unknowns

	// Clocks holds the latest time of each clock.
	Clocks [ingest.Uptime + 1]ingest.Stamp
	// LogLines counts those of the Lines that are log entries and plain text, and ErrorLines those of them that matter.
	Sources, Lines, LogLines, ErrorLines int
	// Listed has the kind and namespace of each list of objects in a bundle or a document.
	Listed map[ingest.Subject]bool
	// Nodes says of each node whether it is ready.
	Nodes    map[string]bool
	Versions map[string]bool

	// Merged names the signatures that met a cap, and Notices the limits that reading met.
	Merged  map[string]bool
	Notices []string
	Muted   map[string]int
	// Outside counts the errors that the time window left out.
	Outside int

	objects      recent[string, []listing] // by name
	writers      recent[WriterKey, *Writer]
	starts       recent[string, Sighting] // by unit
	complainants recent[string, string]
	logs         recent[string, *Source] // by stem
	excerpts     excerpts
}

// Source is one file or stream.
type Source struct {
	*ingest.Source
	// End is the latest time that it shows, and EndLine its last line so far.
	End     ingest.Stamp
	EndLine int
	// Last is its latest entry, and Halt the latest that ends a shutdown.
	Last, Halt Sighting
	// Outcomes are the ends of its steps and runs, in order.
	Outcomes []*detect.Hit
	// Words are its last errors, of any writer.
	Words []Word
	// HasObjects says that it shows Kubernetes objects.
	HasObjects bool

	number int32
}

// Stem is the name of its file, without the folder and the extension.
func (s *Source) Stem() string {
	name := s.Name[strings.LastIndexAny(s.Name, `/\!`)+1:]
	return strings.TrimSuffix(name, path.Ext(name))
}

// Log returns the source with that stem that last had an error, or nil.
func (f *Facts) Log(stem string) *Source {
	source, _ := f.logs.get(stem)
	return source
}

// Mark is a record's place in time and in the input.
type Mark struct {
	Time ingest.Stamp
	// Age is how long before the output the record was last seen.
	Age      time.Duration
	Sequence int64
	Source   *Source
}

// After compares by time where it can, since logs may run newest first. The time since boot starts anew with each boot.
func (m Mark) After(other Mark) bool {
	if gap, ok := m.Time.Since(other.Time); ok && gap != 0 && m.Time.Clock != ingest.Uptime {
		return gap > 0
	}
	if m.Age > 0 && other.Age > 0 && m.Age != other.Age {
		return m.Age < other.Age
	}
	return m.Sequence > other.Sequence
}

// Sighting is a hit with its place.
type Sighting struct {
	Hit *detect.Hit
	At  Mark
}

// Start returns the latest start of a unit.
func (f *Facts) Start(unit ingest.Subject) (Sighting, bool) {
	start, ok := f.starts.get(unit.Name)
	return start, ok && start.Hit.Subject.Same(unit)
}
