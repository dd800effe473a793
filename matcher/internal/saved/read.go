// Package saved reads the reports that were written as JSON, and merges them.
package saved

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"triage/matcher/internal/present"
)

// Saved is a report, and what to call it.
type Saved struct {
	Name   string
	Report *present.Report
}

func asText(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}

// Starts reports whether head is the start of a report, and not that of a log in JSON. The keys may have been sorted.
func Starts(head []byte) bool {
	text, _ := io.ReadAll(asText(bytes.NewReader(head))) // it reads from memory
	return regexp.MustCompile(`\A\s*\{\s*(?:"schema":\s*\d+,\s*"(?:verdict|findings)"|"event":\s*"\w+",\s*"(?:finding|report)":\s*\{|"bundles":\s*\[|"baseline":\s*\{)`).Match(text)
}

// value is a report, or a line of the jsonl format or of a collector's file.
type value struct {
	present.Report
	Event   string           `json:"event"`
	Finding *present.Finding `json:"finding"`
	Summary *present.Report  `json:"report"`
	// The collector's file exporter may write its metrics into the same file.
	ResourceLogs    json.RawMessage `json:"resourceLogs"`
	ResourceMetrics json.RawMessage `json:"resourceMetrics"`
}

// Read returns the reports in r, which may hold several, in json or jsonl. Events that no summary follows, as those of
// a follower that is still running, make a report of their own, and a collector's events make one for each host.
func Read(name string, r io.Reader) (reports []Saved, err error) {
	var announced []present.Finding
	var hosts fleet
	r = asText(r)
	for decoder := json.NewDecoder(r); ; {
		var v value
		if err := decoder.Decode(&v); errors.Is(err, io.EOF) {
			break
		} else if err != nil && hosts.hosts != nil {
			if r, err = hosts.skipDamage(io.MultiReader(decoder.Buffered(), r)); err != nil {
				return nil, err
			}
			decoder = json.NewDecoder(r)
			continue
		} else if err != nil {
			return nil, explain(err)
		}
		switch {
		case v.ResourceLogs != nil || v.ResourceMetrics != nil:
			if err := hosts.read(v.ResourceLogs); err != nil {
				return nil, err
			}
		case v.Finding != nil:
			announced = append(slices.DeleteFunc(announced, func(f present.Finding) bool { return f.ID == v.Finding.ID && f.Key == v.Finding.Key }), *v.Finding)
		case v.Summary != nil:
			reports, announced = append(reports, Saved{name, v.Summary}), nil
		default:
			reports = append(reports, Saved{name, &v.Report})
		}
	}
	if announced != nil {
		reports = append(reports, Saved{name, &present.Report{Schema: present.Schema, Findings: announced, Notices: []string{"it ends without a summary, so each finding is as it was last announced"}}})
	}
	for i := 0; len(reports) > 1 && i < len(reports); i++ {
		reports[i].Name = fmt.Sprintf("%s (%d)", name, i+1)
	}
	switch reports = append(reports, hosts.reports()...); {
	case len(reports) == 0 && hosts.others > 0:
		return nil, errNoFindings
	case len(reports) == 0:
		return nil, errors.New("it is empty")
	}
	reports[0].Report.Notices = append(reports[0].Report.Notices, hosts.notices(name)...)
	for i := range reports {
		if err := check(reports[i].Report); err != nil {
			return nil, err
		}
		upgrade(reports[i].Report)
	}
	return reports, nil
}

var errNoReport = errors.New("it is no report of triage in JSON: save one with --save FILE.json")

func explain(err error) error {
	syntax, isSyntax := errors.AsType[*json.SyntaxError](err)
	mistyped, isMistyped := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the report is cut off")
	case isSyntax && syntax.Offset <= 2 || isMistyped && mistyped.Field == "":
		return errNoReport
	case isSyntax:
		return fmt.Errorf("the JSON is damaged at byte %d: %w", syntax.Offset, err)
	case isMistyped:
		return fmt.Errorf("the report's %s must not be a JSON %s", strings.TrimPrefix(mistyped.Field, "Report."), mistyped.Value)
	}
	return err
}
