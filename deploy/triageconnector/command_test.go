package triageconnector

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"go.opentelemetry.io/collector/pdata/plog"

	"triage/ingest"
	"triage/internal/fixtures"
	"triage/matcher"
	"triage/signatures"
)

func describe(f matcher.Finding) string {
	commands := make([]string, len(f.Hints))
	for i, hint := range f.Hints {
		commands[i] = hint.Command
	}
	return fmt.Sprintf("%s %s %q x%d %s %q %q, %d symptoms", f.Key, f.Severity, f.Title, f.Count, f.Impact, f.Subjects, commands, len(f.Symptoms))
}

// sameAsTheCommand compares the logs of one host with a scan of the same as a file. The reports are equal. An event
// judges a stream that is still open, so its impact may differ, but each active finding has one.
func sameAsTheCommand(r *rig, path string, file []byte, logs plog.Logs) (found int) {
	r.t.Helper()
	r.fleet = newFleet(r.fleet.scanner, r.fleet.limit, r.logger)
	r.add(logs)
	announced := r.after(time.Second)
	report, err := r.fleet.all()[0].session.Report(r.now)
	check(r.t, err)
	folder := r.t.TempDir()
	path = filepath.Join(folder, path)
	check(r.t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, file, 0o600)))
	var got, want []string
	for _, f := range report.Findings {
		got = append(got, describe(f))
	}
	for _, f := range r.fleet.scanner.Scan(context.Background(), ingest.Path(folder)).Findings {
		want = append(want, describe(f))
		if f.Status == matcher.Active && f.Template == "" && !slices.ContainsFunc(announced, func(s sent) bool { return s.finding.ID == f.ID && s.finding.Title == f.Title }) {
			r.t.Errorf("of %.300s\n%s is not announced", file, f.Key)
		}
	}
	if !slices.Equal(got, want) {
		r.t.Errorf("of %.300s\nthe connector finds\n%s\nand the command\n%s", file, strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
	return len(want)
}

// journalLogs is what the journald receiver makes of journalctl's JSON.
func journalLogs(t testing.TB, file []byte) plog.Logs {
	t.Helper()
	logs := plog.NewLogs()
	for line := range bytes.Lines(file) {
		var entry attributes
		check(t, json.Unmarshal(line, &entry))
		micros, err := strconv.ParseInt(fmt.Sprint(entry["__REALTIME_TIMESTAMP"]), 10, 64)
		check(t, err)
		stamp(appendRecords(t, logs, nil, entry).At(0), time.UnixMicro(micros))
	}
	return logs
}

func TestAJournalGivesTheCommandsFindings(t *testing.T) {
	file := fixtures.Read(t, "testdata/captures/journal/json-all.txt")
	if sameAsTheCommand(newRig(t, Config{}), "file", file, journalLogs(t, file)) == 0 {
		t.Error("the capture has no finding")
	}
}

func TestEventObjectsGiveTheCommandsFindings(t *testing.T) {
	for _, name := range []string{"get-events.json", "get-events-v1.json"} {
		file := fixtures.Read(t, "testdata/captures/kubernetes/"+name)
		var list struct{ Items []any }
		check(t, json.Unmarshal(file, &list))
		if sameAsTheCommand(newRig(t, Config{}), "file", file, logsFrom(t, nil, list.Items...)) == 0 {
			t.Errorf("%s has no finding", name)
		}
	}
}

// The library's examples come a line to a record, as a unit's output and as a pod's.
func TestExamplesGiveTheCommandsFindings(t *testing.T) {
	const stride = 11
	library, err := signatures.Load()
	check(t, err)
	r, found := newRig(t, Config{}), 0
	at := r.now.Add(-time.Minute).Truncate(time.Second)
	// What kubectl or a pager shows is pasted, and no program's log.
	pasted := regexp.MustCompile(`(?m)^(?:apiVersion|kind|Name): |^NAME|^(?:Warning|Normal) |>$`)
	for i, id := range library.IDs() {
		if crc32.ChecksumIEEE([]byte(id))%stride != 0 || pasted.MatchString(library.At(i).Examples.Match[0]) {
			continue
		}
		var journal, podLog []byte
		pod := plog.NewLogs()
		for line := range strings.SplitSeq(strings.TrimSpace(library.At(i).Examples.Match[0]), "\n") {
			entry, err := json.Marshal(map[string]string{
				"__REALTIME_TIMESTAMP": fmt.Sprint(at.UnixMicro()), "_HOSTNAME": "web-1", "SYSLOG_IDENTIFIER": "app", "_SYSTEMD_UNIT": "shop.service", "_PID": "7", "PRIORITY": "6", "MESSAGE": line,
			})
			check(t, err)
			journal = append(append(journal, entry...), '\n')
			podLog = fmt.Appendf(podLog, "%s stdout F %s\n", at.UTC().Format("2006-01-02T15:04:05.000000000Z"), line)
			stamp(appendRecords(t, pod, attributes{namespaceKey: "shop", podKey: "cart-0", podContainerKey: "app"}, line).At(0), at)
		}
		found += sameAsTheCommand(r, "journal", journal, journalLogs(t, journal)) + sameAsTheCommand(r, "/var/log/pods/shop_cart-0_0b5f7a52-3c1d-4e8a-9f10-2d6c8e4b7a31/app/0.log", podLog, pod)
	}
	if least := library.Len() / stride; found < least {
		t.Errorf("only %d findings were compared, want %d", found, least)
	}
}
