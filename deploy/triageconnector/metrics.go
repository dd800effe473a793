package triageconnector

import (
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/pmetric"
)

// metricsOf names its metrics so that Prometheus spells them as it does a follower's. No label holds text of a log.
func metricsOf(now time.Time, hosts []*host) pmetric.Metrics {
	metrics := pmetric.NewMetrics()
	scope := metrics.ResourceMetrics().AppendEmpty().ScopeMetrics().AppendEmpty()
	scope.Scope().SetName(name)
	describe := func(name, unit, description string) pmetric.Metric {
		metric := scope.Metrics().AppendEmpty()
		metric.SetName(name)
		metric.SetUnit(unit)
		metric.SetDescription(description)
		return metric
	}
	counter := func(name, description string) pmetric.NumberDataPointSlice {
		sum := describe(name, "{record}", description).SetEmptySum()
		sum.SetIsMonotonic(true)
		sum.SetAggregationTemporality(pmetric.AggregationTemporalityCumulative)
		return sum.DataPoints()
	}
	records := counter("triage.records", "Records that were read.")
	unrecognized := counter("triage.unrecognized", "Records of errors that no signature knows.")
	matches := counter("triage.matches", "Records that matched a signature.")
	active := describe("triage.findings.active", "{finding}", "Active findings that no other finding explains.").SetEmptyGauge().DataPoints()
	last := describe("triage.last_match.timestamp", "s", "When a matching record was last read.").SetEmptyGauge().DataPoints()
	for _, h := range hosts {
		h.mu.Lock()
		counts := h.session.Counts()
		h.mu.Unlock()
		add := func(points pmetric.NumberDataPointSlice, since time.Time, value int64) pcommon.Map {
			point := points.AppendEmpty()
			point.SetStartTimestamp(pcommon.NewTimestampFromTime(since))
			point.SetTimestamp(pcommon.NewTimestampFromTime(now))
			point.SetIntValue(value)
			point.Attributes().PutStr("host", h.name)
			return point.Attributes()
		}
		add(records, h.since, counts.Records)
		add(unrecognized, h.since, int64(counts.Unrecognized))
		for _, c := range counts.Signatures {
			for _, labels := range []pcommon.Map{add(matches, c.Since, int64(c.Matches)), add(active, c.Since, int64(c.Active)), add(last, c.Since, c.LastMatch.Unix())} {
				labels.PutStr("signature", c.ID)
				labels.PutStr("severity", string(c.Severity))
			}
		}
	}
	if matches.Len() == 0 {
		scope.Metrics().RemoveIf(func(m pmetric.Metric) bool {
			return m.Type() == pmetric.MetricTypeGauge || m.Sum().DataPoints().Len() == 0
		})
	}
	return metrics
}
