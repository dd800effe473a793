package journal

import (
	"strconv"
	"time"

	"github.com/tidwall/gjson"

	"triage/ingest/internal/record"
)

// Shipped is a record that came as fields.
type Shipped struct {
	Time                               time.Time
	Message                            string
	Level                              record.Level
	Host, Boot, Program                string
	PID                                int
	Unit                               string
	Service, Namespace, Pod, Container string
}

// The fields for what the journal has none. PeekWriter relies on the prefix of those that name a writer.
const (
	levelField     = "SHIPPED_LEVEL"
	serviceField   = "TRIAGE_SERVICE"
	namespaceField = "TRIAGE_NAMESPACE"
	podField       = "TRIAGE_POD"
	containerField = "TRIAGE_CONTAINER"
)

// AppendEntry writes a record as a line of journalctl's json mode, so that it is read as any entry is.
func AppendEntry(out []byte, s *Shipped) []byte {
	field := func(name, value string) {
		if value != "" {
			out = gjson.AppendJSONString(append(append(append(out, `,"`...), name...), `":`...), value)
		}
	}
	number := func(name string, value int64) {
		out = append(strconv.AppendInt(append(append(append(out, `,"`...), name...), `":"`...), value, 10), '"')
	}
	out = gjson.AppendJSONString(append(out, `{"MESSAGE":`...), s.Message)
	if !s.Time.IsZero() {
		number("__REALTIME_TIMESTAMP", s.Time.UnixMicro())
	}
	if s.PID > 0 {
		number("_PID", int64(s.PID))
	}
	if s.Level >= record.Error {
		field("PRIORITY", "3")
	}
	// Shippers call all of standard output "info", so only a grave level says anything.
	if s.Level >= record.Warning {
		field(levelField, s.Level.String())
	}
	field("_HOSTNAME", s.Host)
	field("_BOOT_ID", s.Boot)
	field("SYSLOG_IDENTIFIER", s.Program)
	field("UNIT", s.Unit)
	field(serviceField, s.Service)
	field(namespaceField, s.Namespace)
	field(podField, s.Pod)
	field(containerField, s.Container)
	return append(out, "}\n"...)
}
