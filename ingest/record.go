// Package ingest turns bytes into records. It knows formats, and no failure.
//
// Read cuts inputs into blocks that can be decoded in any order, and Block.Decode turns one into records.
package ingest

import "triage/ingest/internal/record"

type (
	// Record is one statement: a log entry, an event, a state, a condition or a diagnostic.
	// "go doc triage/ingest/internal/record Record" lists its fields. A program that has records of its own gives
	// them as a [LogRecord].
	Record = record.Record
	// Subject is the unit, Kubernetes object or Terraform resource that a record is about.
	Subject = record.Subject
	// Stamp is a point in time, as far as the input tells it.
	Stamp = record.Stamp
	// Clock says how much a Stamp tells.
	Clock = record.Clock
	// Level is how grave the producer says that a record is.
	Level = record.Level
	// Kind is the sort of statement that a record makes.
	Kind = record.Kind
	// Role is what a record's writer is to the programs around it.
	Role = record.Role
	// Step is one command of a CI job, one instruction of an image build or one task of a play.
	Step = record.Step
	// Outcome is how a step, or a whole run, ended.
	Outcome = record.Outcome
	// Comparison is what a record of the kind Compared rests on.
	Comparison = record.Comparison
	// Side is one field of one Kubernetes object, with its value.
	Side = record.Side
	// Window is a stretch of time that stamps are held against.
	Window = record.Window
)

// The levels, in rising order. NoLevel means that the producer did not say.
const (
	NoLevel = record.NoLevel
	Debug   = record.Debug
	Info    = record.Info
	Warning = record.Warning
	Error   = record.Error
	Fatal   = record.Fatal
)

// The kinds of record.
const (
	Log        = record.Log
	Text       = record.Text
	Diagnostic = record.Diagnostic
	Event      = record.Event
	Condition  = record.Condition
	State      = record.State
	Compared   = record.Compared
)

// The roles.
const (
	Program    = record.Program
	Kernel     = record.Kernel
	Supervisor = record.Supervisor
	Halter     = record.Halter
	Launcher   = record.Launcher
	Collector  = record.Collector
)

// The outcomes.
const (
	NoOutcome   = record.NoOutcome
	StepPassed  = record.StepPassed
	StepFailed  = record.StepFailed
	StepIgnored = record.StepIgnored
	RunPassed   = record.RunPassed
	RunFailed   = record.RunFailed
)

// The clocks.
const (
	NoClock  = record.NoClock
	Zoned    = record.Zoned
	Local    = record.Local
	Yearless = record.Yearless
	Uptime   = record.Uptime
)

// YearlessYear is the year in which a Yearless stamp is read.
const YearlessYear = record.YearlessYear
