package main

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"triage/matcher"
)

func newRenderCommand() *cobra.Command {
	var flags scanFlags
	c := &cobra.Command{
		Use:   "render REPORT.json...",
		Short: "Print saved reports in any format, merged into one",
		Long: `render reads reports that were saved as json or jsonl, by this release or an earlier one. Several are merged by the
key of each finding, into one that says where each is. It also reads the file of findings that an OpenTelemetry
Collector writes, and prints the fleet's report.`,
		Example: `  triage render report.json -o html > report.html
  triage render hosts/*.json --fail-on error
  triage render /var/lib/triage-gateway/findings.jsonl --since 1d`,
		RunE: func(_ *cobra.Command, named []string) error {
			s, err := flags.newScan()
			if err != nil {
				return err
			}
			paths, err := s.lookAt(named)
			if err = errors.Join(err, s.protect(paths...)); err != nil {
				return err
			}
			s.style.Around = flags.around
			return renderSaved(s, paths)
		},
	}
	flags.register(c)
	flags.registerTimes(c)
	flags.registerContext(c)
	_ = c.Flags().MarkHidden("workers")
	return c
}

// renderSaved goes on without a report that it cannot read, since one host's bad file must not hide the others' failures.
func renderSaved(s *scan, paths []string) error {
	var reports []matcher.Saved
	var status error
	for _, path := range paths {
		read, err := readReports(path)
		if reports = append(reports, read...); err != nil {
			notice("%s: %v", inputName(path), withoutPath(err))
			status = statusTrouble
		}
	}
	if len(reports) == 0 {
		return status
	}
	r := matcher.Merge(s.options, reports...)
	if s.style.Around > 0 && !slices.ContainsFunc(r.Findings, func(f matcher.Finding) bool { return len(f.Evidence[0].Before)+len(f.Evidence[0].After) > 0 }) {
		notice("-C: a report holds the lines around evidence only if it was saved along with HTML; triage show PLACE reads them again")
	}
	if err := errors.Join(s.saveCopies(r, status != nil), s.write(r)); err != nil {
		return err
	}
	if _ = tell(r.Notices, nil); status == nil {
		status = s.verdict(r)
	}
	return status
}

func readReports(path string) ([]matcher.Saved, error) {
	if path == "-" {
		return matcher.ReadReports(inputName(path), os.Stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, fmt.Errorf("it is a folder: name the reports in it, as in %s/*.json", path)
	}
	return matcher.ReadReports(path, file)
}
