//go:build e2e

package e2e

import (
	"cmp"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

func TestWhatIsShippedIsValid(t *testing.T) {
	need(t, "promtool", "systemd-analyze")
	must(t, "promtool check rules "+inRepository("deploy/alerts.yaml"))
	// verify wants the program to exist, and only warns of an unknown setting.
	must(t, `sed "s|=/usr/bin/triage |=$(command -v triage) |" `+inRepository("deploy/triage.service")+" > triage.service")
	occurs(t, start(t, "systemd-analyze verify ./triage.service 2>&1").exits(0).stdout.String(), "triage.service", 0)
	must(t, "systemd-analyze security --offline=true --threshold=20 ./triage.service")
}

// unitCommand is the shipped unit's command line, with its state in the working folder.
func unitCommand(t *testing.T) string {
	setting := func(name string) string {
		return strings.Join(strings.Fields(must(t, "sed -n 's/^"+name+"=//p' "+inRepository("deploy/triage.service"))), " ")
	}
	command := strings.NewReplacer("/usr/bin/", "", "%S", ".").Replace(setting("ExecStart"))
	return "mkdir " + setting("StateDirectory") + "; export " + setting("Environment") + "; exec " + command
}

func firingAlerts() (alerts []string) {
	response, err := http.Get("http://127.0.0.1:9090/api/v1/alerts")
	if err != nil {
		return nil
	}
	defer func() { _ = response.Body.Close() }()
	body, _ := io.ReadAll(response.Body)
	for _, labels := range gjson.GetBytes(body, `data.alerts.#(state=="firing")#.labels`).Array() {
		alerts = append(alerts, strings.TrimSpace(labels.Get("alertname").Str+" "+labels.Get("signature").Str+" "+cmp.Or(labels.Get("host").Str, labels.Get("instance").Str)))
	}
	slices.Sort(alerts)
	return alerts
}

func TestPrometheusScrapesTwoFollowersAndAlerts(t *testing.T) {
	need(t, "prometheus")
	startJournald(t)
	unit := start(t, unitCommand(t))
	piped := start(t, "journalctl -f | triage -o json --metrics-addr 127.0.0.1:9798")
	write(t, "prometheus.yaml", `{global: {scrape_interval: 1s, evaluation_interval: 1s}, rule_files: [`+inRepository("deploy/alerts.yaml")+`],
  scrape_configs: [{job_name: triage, static_configs: [{targets: ["127.0.0.1:9797", "127.0.0.1:9798"]}]}]}`)
	prometheus := start(t, "exec prometheus --config.file=prometheus.yaml --web.listen-address=127.0.0.1:9090")
	log(t, "web", portLine)
	want := []string{"TriageFinding " + portID + " 127.0.0.1:9797", "TriageFinding " + portID + " 127.0.0.1:9798", "TriageFindingOnSeveralHosts " + portID}
	eventually(t, "the alerts", func() bool { return slices.Equal(firingAlerts(), want) }, unit, piped, prometheus)
}
