package kube

import (
	"strconv"
	"time"

	"github.com/tidwall/gjson"

	"triage/ingest/internal/record"
)

// ShippedEvent is an event that came as fields.
type ShippedEvent struct {
	Time                             time.Time
	Type, Reason, Message, Host      string
	Kind, Namespace, Name, FieldPath string
	Count                            int
}

// SubjectOf names an object as its records do.
func SubjectOf(kind, namespace, name string) record.Subject {
	return record.Subject{Kind: kindNamed(kind), Scope: namespace, Name: name}
}

// AppendEvent writes an event as a line of JSON, so that it is read as kubectl's is.
func AppendEvent(out []byte, e ShippedEvent) []byte {
	member := func(before, value string) { out = gjson.AppendJSONString(append(out, before...), value) }
	member(`{"kind":"Event","apiVersion":"v1","involvedObject":{"kind":`, e.Kind)
	member(`,"namespace":`, e.Namespace)
	member(`,"name":`, e.Name)
	member(`,"fieldPath":`, e.FieldPath)
	member(`},"source":{"host":`, e.Host)
	member(`},"type":`, e.Type)
	member(`,"reason":`, e.Reason)
	member(`,"message":`, e.Message)
	member(`,"lastTimestamp":`, e.Time.UTC().Format(time.RFC3339Nano))
	return append(strconv.AppendInt(append(out, `,"count":`...), int64(e.Count), 10), "}\n"...)
}
