package triageconnector

import (
	"encoding/json"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"

	"triage/matcher"
	"triage/matcher/render"
	"triage/signatures"
)

func logsOf(news []announcement) plog.Logs {
	logs := plog.NewLogs()
	for _, a := range news {
		resourceLogs := logs.ResourceLogs().AppendEmpty()
		a.resource.CopyTo(resourceLogs.Resource())
		scopeLogs := resourceLogs.ScopeLogs().AppendEmpty()
		scopeLogs.Scope().SetName(name)
		a.write(scopeLogs.LogRecords().AppendEmpty())
	}
	return logs
}

func (a *announcement) write(r plog.LogRecord) {
	const width = 120
	severity := severityOf(a.Event)
	r.SetTimestamp(pcommon.NewTimestampFromTime(a.at))
	r.SetObservedTimestamp(r.Timestamp())
	r.SetSeverityNumber(severity)
	r.SetSeverityText(severity.String())
	r.Body().SetStr(render.Announcement(a.Event, render.Style{Width: width, All: true}))
	finding, _ := json.Marshal(a.Finding) // it has no type that JSON lacks
	attributes := r.Attributes()
	attributes.PutStr("triage.event", string(a.Change))
	attributes.PutStr("triage.signature", a.Finding.ID)
	attributes.PutStr("triage.key", a.Finding.Key)
	attributes.PutStr("triage.severity", string(a.Finding.Severity))
	attributes.PutStr("triage.host", a.host.name)
	attributes.PutStr("triage.finding", string(finding))
	if a.Forgotten {
		attributes.PutBool("triage.forgotten", true)
	}
}

// severityOf makes a clearing mere information, so that a rule on severity alone pages nobody for it.
func severityOf(e matcher.Event) plog.SeverityNumber {
	switch severity := e.Finding.Severity; {
	case e.Change == matcher.Cleared || severity == signatures.Info:
		return plog.SeverityNumberInfo
	case severity == signatures.Warning:
		return plog.SeverityNumberWarn
	case severity == signatures.Critical:
		return plog.SeverityNumberFatal
	}
	return plog.SeverityNumberError
}
