package triageconnector

import (
	"cmp"
	"strings"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"

	"triage/ingest"
)

// origin is what attributes say of who wrote a record.
type origin struct {
	node, host, service       string
	namespace, pod, container string
	pid                       int
	// object is what the Kubernetes events receiver says that an event is about.
	object ingest.KubernetesEvent
}

func originOf(resource pcommon.Resource) (o origin) {
	for key, value := range resource.Attributes().All() {
		o.set(key, value)
	}
	return o
}

func (o *origin) set(key string, value pcommon.Value) {
	switch key {
	case nodeKey:
		o.node = value.AsString()
	case hostKey:
		o.host = value.AsString()
	case serviceKey:
		// An SDK makes up such a name when it is given none.
		if service := value.AsString(); !strings.HasPrefix(service, "unknown_service") {
			o.service = service
		}
	case namespaceKey:
		o.namespace = value.AsString()
	case podKey:
		o.pod = value.AsString()
	case podContainerKey:
		o.container = value.AsString()
	case containerKey:
		o.container = cmp.Or(o.container, value.AsString())
	case "process.pid":
		o.pid = numberOf(value)
	case "k8s.object.kind":
		o.object.Kind = value.AsString()
	case "k8s.object.name":
		o.object.Name = value.AsString()
	case "k8s.object.fieldpath":
		o.object.FieldPath = value.AsString()
	}
}

// read fills in a record, and reports whether it is to be judged. eventID is the UID of a Kubernetes event.
func (o origin) read(from plog.LogRecord, r *ingest.LogRecord) (eventID string, wanted bool) {
	var journal journalFields
	var thrown exception
	var event eventAttributes
	for key, value := range from.Attributes().All() {
		switch family, rest, _ := strings.Cut(key, "."); family {
		case "journald":
			journal.set(rest, value)
		case "syslog":
			journal.setConventional(rest, value)
		case "exception":
			thrown.set(rest, value)
		default:
			o.set(key, value)
			event.set(key, value)
		}
	}
	*r = ingest.LogRecord{
		Time: timeOf(cmp.Or(from.Timestamp(), from.ObservedTimestamp())), Level: levelOf(from.SeverityNumber()),
		Host: cmp.Or(o.node, o.host), PID: o.pid, Service: o.service, Namespace: o.namespace, Pod: o.pod, Container: o.container,
	}
	switch body := from.Body(); {
	case body.Type() == pcommon.ValueTypeMap && isJournalEntry(body.Map()):
		for key, value := range body.Map().All() {
			journal.set(key, value)
		}
	case body.Type() == pcommon.ValueTypeMap && isEventObject(body.Map()):
		return readEventObject(body.Map(), r)
	case event.reason != "" && o.object.Kind != "":
		r.Message = textOf(body)
		return event.fill(r, o, from.SeverityText()), true
	default:
		r.Message = thrown.after(textOf(body))
	}
	if journal.present {
		journal.fill(r, o.node)
	}
	// A follower's reports quote failures.
	return "", r.Program != name
}

func timeOf(stamp pcommon.Timestamp) time.Time {
	if stamp == 0 {
		return time.Time{}
	}
	return stamp.AsTime()
}

func levelOf(severity plog.SeverityNumber) ingest.Level {
	switch {
	case severity >= plog.SeverityNumberFatal:
		return ingest.Fatal
	case severity >= plog.SeverityNumberError:
		return ingest.Error
	case severity >= plog.SeverityNumberWarn:
		return ingest.Warning
	}
	return ingest.NoLevel
}

// exception is what an SDK keeps apart from the message.
type exception struct{ kind, message, trace string }

func (e *exception) set(key string, value pcommon.Value) {
	switch key {
	case "type":
		e.kind = value.AsString()
	case "message":
		e.message = value.AsString()
	case "stacktrace":
		e.trace = value.AsString()
	}
}

// after writes the exception below a message, as a log file would have it.
func (e *exception) after(message string) string {
	if e.message != "" && !strings.Contains(e.trace, e.message) {
		message += "\n" + strings.TrimPrefix(e.kind+": "+e.message, ": ")
	}
	if e.trace != "" {
		message += "\n" + e.trace
	}
	return strings.TrimPrefix(message, "\n")
}
