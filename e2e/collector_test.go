//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

const (
	findingsFile = "gateway/findings.jsonl"
	podLog       = "/var/log/pods/shop_cart-0_0b5f7a52-3c1d-4e8a-9f10-2d6c8e4b7a31/app/0.log"
	// otherNode is the host of the pod. The journal's host is this machine.
	otherNode = "node-2"
)

func collectorCommand(config string) string {
	return "exec " + inRepository("bin/triage-collector") + " --config " + inRepository("deploy/collector/"+config)
}

func startCollector(t *testing.T, line string) *process {
	t.Helper()
	p := start(t, line)
	p.await("Everything is ready")
	return p
}

func startGateway(t *testing.T) *process {
	t.Helper()
	return startCollector(t, "TRIAGE_STATE=gateway "+collectorCommand("gateway.yaml"))
}

// startAgent runs the shipped configuration with one of its receivers, since both agents share this machine's files.
func startAgent(t *testing.T, receiver, node string) *process {
	t.Helper()
	return startCollector(t, fmt.Sprintf("NODE_NAME=%s TRIAGE_STATE=%s TRIAGE_GATEWAY=127.0.0.1:4317 TRIAGE_GATEWAY_INSECURE=true %s --set 'service.pipelines.logs.receivers=[%s]'",
		node, receiver, collectorCommand("agent.yaml"), receiver))
}

func podLogs(t *testing.T, lines ...string) {
	t.Helper()
	file, err := os.OpenFile(podLog, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	check(t, err)
	for _, line := range lines {
		_, err = fmt.Fprintf(file, "%s stderr F %s\n", time.Now().UTC().Format(time.RFC3339Nano), line)
		check(t, err)
	}
	check(t, file.Close())
}

// arrived lists the events in the gateway's file, each as "event signature host".
func arrived() (events []string) {
	data, _ := os.ReadFile(findingsFile)
	for line := range strings.Lines(string(data)) {
		for _, r := range gjson.Get(line, "resourceLogs.#.scopeLogs|@flatten|#.logRecords|@flatten").Array() {
			attribute := func(key string) string { return r.Get(`attributes.#(key=="triage.` + key + `").value.stringValue`).Str }
			events = append(events, attribute("event")+" "+attribute("signature")+" "+attribute("host"))
		}
	}
	return events
}

func TestTwoAgentsAndAGateway(t *testing.T) {
	const (
		noDatabase, databaseID = "FATAL: the database system is in recovery mode", "postgres-starting"
		recovered              = "LOG: database system is ready to accept connections"
	)
	need(t, "prometheus")
	startJournald(t)
	machine, err := os.Hostname()
	check(t, err)
	check(t, os.MkdirAll(filepath.Dir(podLog), 0o700))
	podLogs(t, "starting")
	gateway, onJournal, onPods := startGateway(t), startAgent(t, "journald", ""), startAgent(t, "file_log", otherNode)
	var want []string
	await := func(events ...string) {
		t.Helper()
		want = append(want, events...)
		eventually(t, strings.Join(events, ", "), func() bool {
			got := arrived()
			return !slices.ContainsFunc(want, func(event string) bool { return !slices.Contains(got, event) })
		}, gateway, onJournal, onPods)
	}
	both := func(event string) []string { return []string{event + " " + machine, event + " " + otherNode} }
	fail := func(program, line string) {
		t.Helper()
		podLogs(t, line)
		log(t, program, line)
	}
	write(t, "prometheus.yaml", `{global: {scrape_interval: 1s, evaluation_interval: 1s}, rule_files: [`+inRepository("deploy/alerts.yaml")+`],
  scrape_configs: [{job_name: triage, static_configs: [{targets: ["127.0.0.1:9797"]}]}]}`)
	onPods.await("Started watching file")
	until(t, "pgrep -x journalctl", onJournal)

	began := time.Now()
	fail("web", portLine)
	await(both("new " + portID)...)
	t.Logf("both failures were in the gateway's file after %v", time.Since(began))
	r := reportOf(t, "triage render -o json "+findingsFile)
	if finds(t, r, portID); !slices.Equal(slices.Sorted(slices.Values(r.Findings[0].Hosts)), slices.Sorted(slices.Values([]string{machine, otherNode}))) {
		t.Errorf("the hosts are %q", r.Findings[0].Hosts)
	}

	prometheus := start(t, "exec prometheus --config.file=prometheus.yaml --web.listen-address=127.0.0.1:9090")
	alerts := slices.Sorted(slices.Values(append(both("TriageFinding "+portID), "TriageFindingOnSeveralHosts "+portID)))
	eventually(t, "the alerts", func() bool { return slices.Equal(firingAlerts(), alerts) }, gateway, prometheus)

	// A whole story passes while the gateway is away, and one agent restarts before it is back.
	gateway.signal(syscall.SIGTERM)
	gateway.exits(0)
	fail("postgres", noDatabase)
	onJournal.await("Exporting failed. Will retry")
	onPods.await("Exporting failed. Will retry")
	fail("postgres", recovered)
	time.Sleep(3 * time.Second)
	onPods.signal(syscall.SIGTERM)
	onPods.exits(0)
	onPods, gateway = startAgent(t, "file_log", otherNode), startGateway(t)
	await(append(both("new "+databaseID), both("cleared "+databaseID)...)...)
	if got := arrived(); len(got) != len(want) {
		t.Errorf("got %q, want each of %q once", got, want)
	}
	contains(t, must(t, "triage render --all "+findingsFile), "(past)")
}

func TestABadSettingStopsTheCollector(t *testing.T) {
	need(t)
	p := start(t, "TRIAGE_STATE=state TRIAGE_GATEWAY=127.0.0.1:4317 "+collectorCommand("agent.yaml")+" --set connectors.triage.min_severity=grave").exits(1)
	contains(t, p.stderr.String(), "connectors::triage", "min_severity", `"grave"`)
}

func TestTheManifestNamesWhatIsBuilt(t *testing.T) {
	built, modules := must(t, "go version -m "+inRepository("bin/triage-collector")), must(t, "sed -n 's/.*- gomod: //p' "+inRepository("deploy/collector/builder.yaml"))
	contains(t, modules, "triageconnector")
	for module := range strings.Lines(modules) {
		contains(t, built, strings.Join(strings.Fields(module), "\t"))
	}
}

func TestTheAPIServerAcceptsTheDaemonSet(t *testing.T) {
	controllers, _ := startControlPlane(t)
	must(t, "kubectl create -f "+inRepository("e2e/testdata/cluster.yaml")+" && kubectl label node node-1 kubernetes.io/os=linux")
	must(t, "kubectl apply --validate=strict --warnings-as-errors -k "+inRepository("deploy/collector"))
	// Its pod passes admission too, and the names in it are those of the maps that were made.
	until(t, `set -e -o pipefail; maps=$(kubectl -n triage get pods -o jsonpath='{.items[0].spec.volumes[0].configMap.name} {.items[0].spec.containers[0].envFrom[0].configMapRef.name}')
		kubectl -n triage get configmap $maps -o yaml | grep -c 'triage: {}'`, controllers)
}
