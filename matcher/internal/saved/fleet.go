package saved

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"triage/internal/quantity"
	"triage/matcher/internal/judge"
	"triage/matcher/internal/present"
)

// fleet gathers the latest event of each finding on each host. Events may come twice, late, and in several files.
type fleet struct {
	hosts map[string]map[string]present.Finding
	// others counts the records that are no findings, and damaged the lines that are no JSON.
	others, damaged int
}

func (f *fleet) note(host string, finding present.Finding) {
	if f.hosts == nil {
		f.hosts = map[string]map[string]present.Finding{}
	}
	if f.hosts[host] == nil {
		f.hosts[host] = map[string]present.Finding{}
	}
	if !finding.Announced.Before(f.hosts[host][finding.Key].Announced) {
		f.hosts[host][finding.Key] = finding
	}
}

// read takes the resourceLogs of one line that the OpenTelemetry Collector's file exporter wrote.
func (f *fleet) read(resourceLogs []byte) error {
	for _, record := range gjson.GetBytes(resourceLogs, "#.scopeLogs|@flatten|#.logRecords|@flatten").Array() {
		attribute := func(key string) string { return record.Get(`attributes.#(key=="` + key + `").value.stringValue`).Str }
		text := attribute("triage.finding")
		if text == "" {
			f.others++
			continue
		}
		finding := present.Finding{Announced: time.Unix(0, record.Get("timeUnixNano").Int())}
		if err := json.Unmarshal([]byte(text), &finding); err != nil {
			return fmt.Errorf("the attribute triage.finding of a record: %w", explain(err))
		}
		f.note(cmp.Or(attribute("triage.host"), "(no host)"), finding)
	}
	return nil
}

// skipDamage passes over a line that a collector did not finish. After a restart, it wrote on from there.
func (f *fleet) skipDamage(r io.Reader) (rest io.Reader, err error) {
	f.damaged++
	lines, line := bufio.NewReader(r), ""
	for err == nil && line == "" {
		line, err = lines.ReadString('\n')
		line = strings.TrimSpace(line)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if at := strings.LastIndex(line, `{"resourceLogs"`); at > 0 {
		return io.MultiReader(strings.NewReader(line[at:]+"\n"), lines), nil
	}
	return lines, nil
}

func (f *fleet) notices(name string) (notices []string) {
	if f.damaged > 0 {
		notices = append(notices, fmt.Sprintf("%s: left out %s, cut off or damaged", name, quantity.Plural(f.damaged, "line")))
	}
	if f.others > 0 {
		notices = append(notices, fmt.Sprintf("%s: left out %s that triage did not write", name, quantity.Plural(f.others, "record")))
	}
	return notices
}

var errNoFindings = errors.New("it has logs of the OpenTelemetry Collector, but none is a finding of triage")

func (f *fleet) reports() (reports []Saved) {
	for _, host := range slices.Sorted(maps.Keys(f.hosts)) {
		findings := slices.SortedFunc(maps.Values(f.hosts[host]), func(a, b present.Finding) int { return cmp.Or(graver(a, b), cmp.Compare(a.Key, b.Key)) })
		for i := range findings {
			findings[i].Rank = i + 1
		}
		reports = append(reports, Saved{host, &present.Report{Schema: present.Schema, Findings: findings, Host: host}})
	}
	return reports
}

func isHost(s Saved) bool { return s.Report.Host != "" }

// JoinHosts makes one report of those that several files hold of one host.
func JoinHosts(reports []Saved) (joined []Saved) {
	var f fleet
	var notices []string
	for _, s := range reports {
		if !isHost(s) {
			joined = append(joined, s)
			continue
		}
		notices = append(notices, s.Report.Notices...)
		for _, finding := range s.Report.Findings {
			f.note(s.Report.Host, finding)
		}
	}
	if hosts := f.reports(); hosts != nil {
		hosts[0].Report.Notices, joined = notices, append(joined, hosts...)
	}
	return joined
}

// judgeHost gives a verdict from the findings alone, so it claims no more than that a failure is likely.
func judgeHost(r *present.Report) {
	var victims []string
	for _, f := range r.Findings {
		if f.Impact == judge.Failing {
			victims = append(victims, f.Subjects...)
		}
	}
	r.Verdict = present.VerdictOn(r.Findings, present.LikelyFailing, victims)
}
