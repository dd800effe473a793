package kube

import (
	"cmp"
	"strings"

	"triage/ingest/internal/record"
	"triage/ingest/internal/text"
)

// Enrich finds the object that a component's log entry is about, and turns a logged event into an event.
func Enrich(r *record.Record) {
	message := r.Message
	switch {
	case strings.HasPrefix(message, "Event(v1.ObjectReference{"):
		_, rest, _ := strings.Cut(message, "): type: '")
		kind, rest, _ := strings.Cut(rest, "' reason: '")
		reason, rest, ok := strings.Cut(rest, "' ")
		if ok {
			about := record.Subject{Kind: kindNamed(quotedAfter(message, `{Kind:"`)), Scope: quotedAfter(message, ` Namespace:"`), Name: quotedAfter(message, ` Name:"`)}
			asEvent(r, about, kind, reason, rest)
		}
	case text.HasAnyPrefix(message, `"Event occurred" `, "Event occurred "):
		if _, rest, ok := strings.Cut(message, ` message="`); ok {
			about := objectNamed(kindNamed(quotedAfter(message, ` kind="`)), quotedAfter(message, ` object="`))
			asEvent(r, about, quotedAfter(message, ` type="`), quotedAfter(message, ` reason="`), strings.TrimSuffix(rest, `"`))
		}
	case strings.IndexByte(message, '"') >= 0 || strings.IndexByte(message, '(') >= 0:
		if name := quotedAfter(message, ` pod="`); strings.Contains(name, "/") {
			r.About(objectNamed("pod", name))
		} else if pod, ok := podWithUID(message); ok {
			r.About(pod)
		} else if name := quotedAfter(message, ` PVC="`); name != "" {
			r.About(objectNamed("pvc", name))
		}
	}
}

func quotedAfter(message, lead string) string {
	// A search that starts with a space stops at every word.
	before, rest, _ := strings.Cut(message, strings.TrimPrefix(lead, " "))
	if lead[0] == ' ' && rest != "" && !strings.HasSuffix(before, " ") {
		return quotedAfter(rest, lead)
	}
	if value, _, closed := strings.Cut(rest, `"`); closed {
		return value
	}
	return ""
}

func objectNamed(kind, path string) record.Subject {
	if namespace, name, ok := strings.Cut(path, "/"); ok {
		return record.Subject{Kind: kind, Scope: namespace, Name: name}
	}
	return record.Subject{Kind: kind, Name: path}
}

// podWithUID finds the older kubelet's name_namespace(uid).
func podWithUID(message string) (record.Subject, bool) {
	const uidStart = len("(01234567")
	for from := 0; ; {
		open := strings.IndexByte(message[from:], '(')
		if open < 0 || from+open+uidStart > len(message) {
			return record.Subject{}, false
		}
		open += from
		if strings.Trim(message[open+1:open+uidStart], "0123456789abcdef") == "" {
			word := message[strings.LastIndexAny(message[:open], ` "=(`)+1 : open]
			if name, namespace, ok := strings.Cut(word, "_"); ok && name != "" && namespace != "" {
				return record.Subject{Kind: "pod", Scope: namespace, Name: name}, true
			}
		}
		from = open + 1
	}
}

func asEvent(r *record.Record, about record.Subject, kind, reason, message string) {
	r.Kind, r.Reason, r.Message = record.Event, reason, reason+": "+strings.TrimPrefix(message, combined)
	r.Rejoined = ""
	r.About(about)
	if r.Level, r.Alarming = record.Info, kind == "Warning"; r.Alarming {
		r.Level = record.Error
	}
}

// LogStart reads the line that opens a container's log in kubectl cluster-info dump.
func LogStart(body string) (pod record.Subject, container string, ok bool) {
	rest, ok := strings.CutPrefix(body, "==== START logs for container ")
	container, rest, _ = strings.Cut(rest, " of pod ")
	return objectNamed("pod", strings.TrimSuffix(rest, " ====")), container, ok
}

// LogSigns start the lines that open and close such a log.
var LogSigns = []string{"==== START logs for container ", "==== END logs for container "}

// StandsInForLog reports whether a record is what kubectl printed when it could not get a container's log.
func StandsInForLog(r *record.Record) bool {
	return !r.Time.Known() && (text.HasAnyPrefix(r.Message, "Request log error: ", "unable to retrieve container logs for ", "error: a container name must be specified", "error: container ", "Error from server (BadRequest): ") ||
		strings.HasPrefix(r.Message, "Error from server") && strings.Contains(r.Message, "/containerLogs/"))
}

// InPod marks a record as written by a container.
func InPod(r *record.Record, pod record.Subject, container string) {
	aboutWriter := !r.Subject.Known() || r.Subject == r.Origin
	r.Origin, r.OriginContainer = pod, container
	if r.Name == "" && aboutWriter {
		r.About(pod)
		r.Container = cmp.Or(r.Container, container)
	}
}
