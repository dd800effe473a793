package triageconnector

import (
	"cmp"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"

	"triage/ingest"
)

// eventAttributes are those that the Kubernetes events receiver gives a record.
type eventAttributes struct {
	reason, uid string
	count       int
}

func (e *eventAttributes) set(key string, value pcommon.Value) {
	switch key {
	case "k8s.event.reason":
		e.reason = value.AsString()
	case "k8s.event.uid":
		e.uid = value.AsString()
	case "k8s.event.count":
		e.count = numberOf(value)
	}
}

func (e *eventAttributes) fill(r *ingest.LogRecord, o origin, severity string) (uid string) {
	event := o.object
	event.Namespace, event.Reason, event.Count, event.Type = o.namespace, e.reason, max(e.count, 1), "Normal"
	if severity == "Warning" || r.Level >= ingest.Warning {
		event.Type = "Warning"
	}
	*r = ingest.LogRecord{Time: r.Time, Message: r.Message, Host: o.node, Event: &event}
	return e.uid
}

// objectIn takes an object out of the notice of a watch, as the Kubernetes objects receiver sends it.
func objectIn(body pcommon.Map) pcommon.Map {
	if object, found := body.Get("object"); found && object.Type() == pcommon.ValueTypeMap {
		return object.Map()
	}
	return body
}

func isEventObject(body pcommon.Map) bool { return valueAt(objectIn(body), "kind").Str() == "Event" }

// readEventObject reads an event of either API group. Its deletion is no occurrence.
func readEventObject(body pcommon.Map, r *ingest.LogRecord) (uid string, wanted bool) {
	object := objectIn(body)
	text := func(path ...string) string { return valueAt(object, path...).Str() }
	about := func(field string) string { return cmp.Or(text("involvedObject", field), text("regarding", field)) }
	count := func(path ...string) int { return numberOf(valueAt(object, path...)) }
	last := cmp.Or(text("series", "lastObservedTime"), text("lastTimestamp"), text("deprecatedLastTimestamp"), text("eventTime"))
	at, err := time.Parse(time.RFC3339Nano, last)
	if err != nil {
		at = r.Time
	}
	*r = ingest.LogRecord{
		Time: at, Message: cmp.Or(text("message"), text("note")), Host: cmp.Or(text("source", "host"), text("deprecatedSource", "host")),
		Event: &ingest.KubernetesEvent{
			Type: text("type"), Reason: text("reason"), Count: max(count("series", "count"), count("count"), count("deprecatedCount"), 1),
			Kind: about("kind"), Namespace: about("namespace"), Name: about("name"), FieldPath: about("fieldPath"),
		},
	}
	return text("metadata", "uid"), valueAt(body, "type").Str() != "DELETED"
}
