package present

import (
	"time"

	"triage/ingest"
	"triage/matcher/internal/judge"
	"triage/signatures"
)

// Schema is the version of the report's JSON form. Fields are added to it, and never removed or changed.
const Schema = 1

// Report is the result of a scan.
type Report struct {
	Schema       int              `json:"schema"`
	Verdict      Verdict          `json:"verdict"`
	Findings     []Finding        `json:"findings"`
	Unrecognized []Unrecognized   `json:"unrecognized"`
	Skipped      []ingest.Skipped `json:"skipped"`
	// Muted counts the findings that Options.Mute and Options.MinSeverity kept out.
	Muted []Muted `json:"muted"`
	// Notices say which limits the scan met.
	Notices []string `json:"notices"`
	// Bundles names the kinds of support bundle that were recognised.
	Bundles []string `json:"bundles"`
	// System is set for a bundle.
	System *System `json:"system,omitempty"`
	Stats  Stats   `json:"stats"`
	// Baseline is set when there was one to compare with.
	Baseline *Difference `json:"baseline,omitempty"`
	// Merged names the saved reports that this one was made of.
	Merged []string `json:"merged,omitempty"`
	// OfHosts says that each of those is what a collector's file holds of a host, and Host is set in such a one.
	OfHosts bool   `json:"of_hosts,omitempty"`
	Host    string `json:"-"`
}

// Difference is what has changed since a baseline.
type Difference struct {
	// Sources names the baseline's inputs.
	Sources []string `json:"sources"`
	// Summary says in one line how much is new or worse.
	Summary string `json:"summary"`
	// NewLines are the kinds of line without an error word that a log baseline does not have.
	NewLines []Unrecognized `json:"new_lines"`
	Gone     []Gone         `json:"gone"`
	// Unrelated says that the two have so little in common that they may be from different things.
	Unrelated bool `json:"unrelated,omitempty"`
}

// Gone is a finding or an unrecognized error that only the baseline has.
type Gone struct {
	// ID is empty for an unrecognized error, whose Title is its template.
	ID    string `json:"id,omitempty"`
	Title string `json:"title"`
	Count int    `json:"count"`
}

// Novelty says how a failure stands to a baseline. It is empty without one.
type Novelty = judge.Novelty

// Share is what one of several merged reports has of a finding or an unrecognized error.
type Share struct {
	Report string `json:"report"`
	Count  int    `json:"count"`
	// Status is empty for an unrecognized error.
	Status Status `json:"status,omitempty"`
}

// Verdict is the answer in one line.
type Verdict struct {
	Summary string `json:"summary"`
	// Failing names what is failing at the end of the input.
	Failing []string `json:"failing"`
	// Survived counts the findings that are over, or that broke nothing.
	Survived int `json:"survived"`
}

// System is what a bundle says about where it comes from.
type System struct {
	// Collected is the latest time in the bundle.
	Collected time.Time `json:"collected,omitzero"`
	Versions  []string  `json:"versions"`
	Nodes     []string  `json:"nodes"`
	// NotReady lists those of the nodes that are not ready.
	NotReady []string `json:"not_ready"`
}

// Impact says what an error has done.
type Impact = judge.Impact

// Reason is one step by which a finding was judged.
type Reason struct {
	// Aspect is "condition", "link", "status", "impact", "baseline" or "rank".
	Aspect string `json:"aspect"`
	// Rule names the rule that applied, and Text says why in words.
	Rule string `json:"rule"`
	Text string `json:"text"`
	// Effect is the id of the symptom that a link leads to.
	Effect string `json:"effect,omitempty"`
	// Source and Line are the place that the reason rests on.
	Source string `json:"source"`
	Line   int    `json:"line"`
}

// Status says whether a finding still holds.
type Status string

// The statuses. A finding is past only on evidence.
const (
	Active Status = "active"
	Past   Status = "past"
)

// Finding is one recognised failure, with its repeats and its symptoms.
type Finding struct {
	Rank int    `json:"rank"`
	ID   string `json:"id"`
	// Key is the same for the same failure in every run and on every host.
	Key         string              `json:"key"`
	Title       string              `json:"title"`
	Severity    signatures.Severity `json:"severity"`
	Role        signatures.Role     `json:"role"`
	Status      Status              `json:"status"`
	Impact      Impact              `json:"impact"`
	Explanation string              `json:"explanation"`
	// Case names the case of its signature that the input shows. General says that the advice is for any program.
	Case    string `json:"case,omitempty"`
	General bool   `json:"general,omitempty"`
	// Suggestion is what the program itself advises.
	Suggestion string `json:"suggestion,omitempty"`
	// Owner and Runbook are those that a team gave the signature.
	Owner     string    `json:"owner,omitempty"`
	Runbook   string    `json:"runbook,omitempty"`
	Count     int       `json:"count"`
	FirstSeen time.Time `json:"first_seen,omitzero"`
	LastSeen  time.Time `json:"last_seen,omitzero"`
	Subjects  []string  `json:"subjects"`
	// Nodes are where its pods run. Hosts are all the machines that it and its symptoms are on, those nodes among them.
	Nodes      []string          `json:"nodes,omitempty"`
	Hosts      []string          `json:"hosts,omitempty"`
	Evidence   []Evidence        `json:"evidence"`
	Hints      []signatures.Hint `json:"hints"`
	Symptoms   []Symptom         `json:"symptoms"`
	Reasons    []Reason          `json:"reasons"`
	References []string          `json:"references"`
	// Fatal says that a process or a command died of it.
	Fatal bool `json:"fatal"`
	// Timeline is filled in only under Options.Detail.
	Timeline []Bucket `json:"timeline,omitempty"`
	// Template is set when the finding stands for records that no signature knows.
	Template string `json:"template,omitempty"`
	// Novelty and BaselineCount are set under Options.Baseline.
	Novelty       Novelty `json:"novelty,omitempty"`
	BaselineCount int     `json:"baseline_count,omitempty"`
	// FoundIn is set in a merged report. The advice is that of the first.
	FoundIn []Share `json:"found_in,omitempty"`
	// Announced is set when it was read from a collector's file.
	Announced time.Time `json:"-"`
}

// AsBefore reports whether a baseline has the finding too, and nothing is failing of it.
func (f Finding) AsBefore() bool { return f.Novelty == judge.Known && f.Impact != judge.Failing }

// Evidence is the original text of one record.
type Evidence struct {
	Source string `json:"source"`
	Line   int    `json:"line"`
	Text   string `json:"text"`
	// File and FileLine are the place in the configuration that a Terraform diagnostic points at.
	File     string `json:"file,omitempty"`
	FileLine int    `json:"file_line,omitempty"`
	// Cut says that a pager or a terminal dropped part of the text before it was read.
	Cut bool `json:"cut,omitempty"`
	// LastWords marks what a process said before it died, when no signature knows it.
	LastWords bool `json:"last_words,omitempty"`
	// Clue marks a neighbouring line that tells the finding's case.
	Clue bool `json:"clue,omitempty"`
	// Compared marks one side of a comparison of Kubernetes objects. Its text is the value, behind the object and the field unless those are cited.
	Compared bool `json:"compared,omitempty"`
	// Object is kind/name, and Field a JSONPath, "events" or "logs" with its flags. They are filled in only under
	// Options.CiteObjects.
	Object    string `json:"object,omitempty"`
	Namespace string `json:"namespace,omitempty"`
	Field     string `json:"field,omitempty"`
	// Before and After are the lines around it, filled in only under Options.Detail.
	Before []string `json:"before,omitempty"`
	After  []string `json:"after,omitempty"`
	// Focus is where in Text the match starts, and FocusEnd where it ends, in bytes, for showing part of a long text.
	Focus    int `json:"focus,omitempty"`
	FocusEnd int `json:"focus_end,omitempty"`
}

// Symptom is a finding that another explains.
type Symptom struct {
	ID       string              `json:"id"`
	Key      string              `json:"key,omitempty"`
	Title    string              `json:"title"`
	Severity signatures.Severity `json:"severity"`
	Count    int                 `json:"count"`
	Subjects []string            `json:"subjects"`
	Evidence []Evidence          `json:"evidence"`
	// RuledOut marks a reason that one message gave beside the finding's own, and that the objects show not to count.
	RuledOut bool `json:"ruled_out,omitempty"`
}

// UnknownYear is the year of a Bucket when the input never tells the year.
const UnknownYear = ingest.YearlessYear

// Bucket counts the records of a stretch of time.
type Bucket struct {
	Start time.Time `json:"start"`
	Count int       `json:"count"`
}

// Unrecognized is a group of like errors that no signature knows.
type Unrecognized struct {
	Template string     `json:"template"`
	Count    int        `json:"count"`
	Evidence []Evidence `json:"evidence"`
	// Fatal says that a process or a command died of it.
	Fatal bool `json:"fatal"`
	// Novelty, BaselineCount and FoundIn are as in a Finding.
	Novelty       Novelty `json:"novelty,omitempty"`
	BaselineCount int     `json:"baseline_count,omitempty"`
	FoundIn       []Share `json:"found_in,omitempty"`
}

// Muted counts the records of one signature that were kept out of the findings.
type Muted struct {
	ID    string `json:"id"`
	Count int    `json:"count"`
}

// Stats says how much was read.
type Stats struct {
	Files int   `json:"files"`
	Lines int64 `json:"lines"`
	Bytes int64 `json:"bytes"`
}
