package matcher

import (
	"io"
	"slices"
	"strings"

	"triage/matcher/internal/saved"
)

// Saved is a report that was read back, and what to call it.
type Saved = saved.Saved

// StartsReport reports whether head, the first few hundred bytes of a file, is that of a report in json or jsonl.
func StartsReport(head []byte) bool { return saved.Starts(head) }

// ReadReports reads the reports that this or any earlier release wrote as json or jsonl. A file may hold several.
// A file of findings that the OpenTelemetry Collector wrote gives one for each host.
func ReadReports(name string, r io.Reader) ([]Saved, error) { return saved.Read(name, r) }

// Merge makes one report of several, with each failure once, and takes them apart in doing so. Of the options, those
// for secrets, times, mutes and the least severity apply.
func Merge(options Options, reports ...Saved) *Report {
	reports = saved.JoinHosts(reports)
	for _, s := range reports {
		if !options.KeepSecrets {
			saved.Mask(s.Report)
		}
		saved.Keep(s.Report, options.hides, options.Since, options.Until)
	}
	return saved.Merge(reports)
}

// hides mutes a finding only if all its subjects are, since its records can no longer be told apart.
func (o *Options) hides(f Finding) bool {
	return o.MinSeverity != "" && f.Severity.Compare(o.MinSeverity) < 0 || slices.ContainsFunc(o.Mute, func(m Mute) bool {
		return m.Covers(f.ID) && (m.Subject == "" || len(f.Subjects) > 0 && !slices.ContainsFunc(f.Subjects, func(subject string) bool {
			name, _, _ := strings.Cut(subject, " on ")
			name = name[strings.LastIndexByte(name, ' ')+1:]
			return !matchesAny(m.Subject, subject, name, name+".service", name[strings.LastIndexByte(name, '/')+1:])
		}))
	})
}
