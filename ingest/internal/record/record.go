// Package record defines what every decoder produces.
package record

import (
	"time"

	"triage/ingest/internal/text"
)

// Kind is the sort of statement that a record makes.
type Kind string

// The kinds.
const (
	Log        Kind = "log"
	Text       Kind = "text"
	Diagnostic Kind = "diagnostic"
	Event      Kind = "event"
	Condition  Kind = "condition"
	State      Kind = "state"
	Compared   Kind = "comparison"
)

// Level is how grave the producer says that a record is.
type Level uint8

// The levels. NoLevel means that the producer did not say.
const (
	NoLevel Level = iota
	Debug
	Info
	Warning
	Error
	Fatal
)

func (l Level) String() string {
	return [...]string{"", "debug", "info", "warning", "error", "fatal"}[l]
}

// Record is one statement of the input.
type Record struct {
	Kind  Kind
	Level Level
	// Line and EndLine are its first and last line in the source.
	Line, EndLine int
	// Statement is zero, which says nothing about other records. A Skimmer is told of repeats.
	Statement int
	// Message is the clean text that patterns see.
	Message string
	// Rejoined is the message as it reads if its lines were wrapped the other way (inside a word or between
	// words). It is empty when there is no doubt.
	Rejoined string
	// Pieces is the other reading of lines that may not belong together: a record for each. Apart says that this
	// is the likelier one.
	Pieces []Record
	Apart  bool
	// Text is the original text, for evidence.
	Text string
	// Cut says that a pager or a terminal dropped part of the text.
	Cut bool
	// Alarming says that the record looks like an error, whether or not a signature knows it.
	Alarming bool
	// HasErrorWord says that it has such a word as "failed", which alone does not make a line alarming.
	HasErrorWord bool
	// Started says that a supervisor has started the subject.
	Started bool
	// Pasted says that the record comes from text that is decoded in full, as a paste is.
	Pasted bool
	// Final marks a repeat of the source's last entry.
	Final bool
	// Recap says that a tool repeats here, in its summary, what it printed before.
	Recap bool
	// Healthy says that the subject is well now. Such a record has no message.
	Healthy bool
	// Listed says that the subject was printed along with all others of its kind and namespace.
	Listed bool

	Time Stamp
	// Age is how long before the output the record was last seen. It is zero when unknown.
	Age time.Duration
	// Count is how often the record occurred, when it stands for several; Span is the time that they cover.
	Count int
	Span  time.Duration

	// Subject is what the record is about, and Origin what wrote it.
	Subject, Origin Subject
	// OriginContainer is the container of that pod which wrote it. It may be unknown.
	OriginContainer string
	// Related lists a pod's node, claims and owner.
	Related []Subject
	// Comparison is set on a record of the kind Compared.
	Comparison *Comparison

	// Role is what the writer is to the programs around it, and PID its process, or zero.
	Role Role
	PID  int
	// Boot tells the boots of a host apart. It is empty before the input names one.
	Boot string
	// Step is the step of a CI job, a build or a play that the record is part of.
	Step Step
	// Outcome is set on the record that ends a step or a whole run. ExitCode has its status, if that is known.
	Outcome Outcome

	Fields
}

// Fields are the named details of a record. docs/signatures.md describes them.
type Fields struct {
	Host, Unit, Program                     string
	ObjectKind, Namespace, Name             string
	Pod, Container, Node, Image             string
	Reason, ExitCode, State                 string
	Address, ResourceType, File, SourceLine string
	Code, Terraform, TerragruntUnit         string
	// Version names the software that the subject runs, such as "kubelet v1.31.2".
	Version string
	// Workload is kind/name of the controller of a compared pod.
	Workload string
	// Path is the part of its Kubernetes object that the record comes from, as kubectl's JSONPath names it.
	Path string
}

// Field returns a field by the name that signatures use, or "" when it is unknown.
func (r *Record) Field(name string) string {
	switch name {
	case "record":
		return string(r.Kind)
	case "level":
		return r.Level.String()
	case "host":
		return r.Host
	case "unit":
		return r.Unit
	case "program":
		return r.Program
	case "kind":
		return r.ObjectKind
	case "namespace":
		return r.Namespace
	case "name":
		return r.Name
	case "pod":
		return r.Pod
	case "container":
		return r.Container
	case "node":
		return r.Node
	case "workload":
		return r.Workload
	case "image":
		return r.Image
	case "reason":
		return r.Reason
	case "exit_code":
		return r.ExitCode
	case "state":
		return r.State
	case "address":
		return r.Address
	case "resource_type":
		return r.ResourceType
	case "file":
		return r.File
	case "line":
		return r.SourceLine
	case "code":
		return r.Code
	case "step":
		return r.Step.Name
	case "terragrunt_unit":
		return r.TerragruntUnit
	case "writer":
		return r.Origin.Kind
	case "detail":
		return text.Detail(r.Message)
	case "terraform":
		if r.Terraform == "" {
			return "terraform"
		}
		return r.Terraform
	}
	return ""
}

// About makes a Kubernetes object the record's subject.
func (r *Record) About(object Subject) {
	r.ObjectKind, r.Namespace, r.Name = object.Kind, object.Scope, object.Name
	if object.Name != "" {
		r.Subject = object
	}
	switch object.Kind {
	case "pod":
		r.Pod = object.Name
	case "node":
		r.Node = object.Name
	}
}

// Emit receives records. A record is valid only during the call; its strings stay valid.
type Emit func(*Record)
