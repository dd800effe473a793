package triageconnector

import (
	"cmp"
	"strings"

	"go.opentelemetry.io/collector/pdata/pcommon"

	"triage/ingest"
)

// journalFields are those of the journald receiver. It puts them in the body, or, when it is told to convert them to
// the semantic conventions, in attributes.
type journalFields struct {
	present                        bool
	message, priority, transport   string
	host, boot, container          string
	identifier, command            string
	ownUnit, userUnit, subjectUnit string
	pid, claimedPID                int
}

func isJournalEntry(body pcommon.Map) bool {
	_, found := body.Get("MESSAGE")
	return found
}

func (j *journalFields) set(name string, value pcommon.Value) {
	switch j.present = true; name {
	case "MESSAGE":
		j.message = textOf(value)
	case "PRIORITY":
		j.priority = value.AsString()
	case "_TRANSPORT":
		j.transport = value.Str()
	case "_HOSTNAME":
		j.host = value.Str()
	case "_BOOT_ID":
		j.boot = value.Str()
	case "CONTAINER_NAME":
		j.container = value.Str()
	case "SYSLOG_IDENTIFIER":
		j.identifier = value.Str()
	case "_COMM":
		j.command = value.Str()
	case "_SYSTEMD_UNIT":
		j.ownUnit = value.Str()
	case "_SYSTEMD_USER_UNIT":
		j.userUnit = value.Str()
	case "UNIT", "USER_UNIT":
		j.subjectUnit = value.Str()
	case "_PID":
		j.pid = numberOf(value)
	case "SYSLOG_PID":
		j.claimedPID = numberOf(value)
	}
}

// setConventional takes an attribute whose name starts with "syslog.".
func (j *journalFields) setConventional(name string, value pcommon.Value) {
	switch name {
	case "identifier":
		j.set("SYSLOG_IDENTIFIER", value)
	case "pid":
		j.set("SYSLOG_PID", value)
	}
}

// fill takes the entry's word over the resource's, which is the agent's. A node's name stays, to keep its pods with it.
func (j *journalFields) fill(r *ingest.LogRecord, node string) {
	r.Message, r.Host, r.Boot = cmp.Or(j.message, r.Message), cmp.Or(node, j.host, r.Host), j.boot
	r.Program, r.PID = cmp.Or(j.identifier, j.command), cmp.Or(j.pid, r.PID, j.claimedPID)
	r.Service, r.Container = "", cmp.Or(j.container, r.Container)
	if j.transport == "kernel" {
		r.Program = "kernel"
	}
	// All of a user's units run inside user@UID.service.
	if own := cmp.Or(j.userUnit, j.ownUnit); j.subjectUnit != "" || strings.HasSuffix(own, ".service") {
		r.Unit = cmp.Or(j.subjectUnit, own)
	}
	// A container's priority only tells its streams apart.
	grave := r.Container == "" && (r.Level >= ingest.Error || len(j.priority) == 1 && j.priority <= "3")
	if r.Level = ingest.NoLevel; grave {
		r.Level = ingest.Error
	}
}
