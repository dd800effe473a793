package bundle

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
)

// walkOne puts a file in a folder, which is the path's first part, and returns the file if a walk visits it.
func walkOne(t *testing.T, name, content string) (visited *File) {
	t.Helper()
	dir := t.TempDir()
	if err := os.MkdirAll(filepath.Join(dir, filepath.Dir(name)), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	skipped := false
	w := Walker{
		Limits: DefaultLimits, Consumed: new(atomic.Int64), Wanted: func(string) bool { return true }, Recognised: func(string, bool) {},
		Visit: func(f File) error { visited = &f; return nil },
		Skip:  func(s Skip) { skipped = !s.Failed },
	}
	top, _, _ := strings.Cut(name, "/")
	if err := w.Path(t.Context(), filepath.Join(dir, top)).Walk(); err != nil || skipped == (visited != nil) {
		t.Fatalf("%s must be either read or listed as left out", name)
	}
	return visited
}

const (
	logLine = "a line\n"
	objects = `{"apiVersion": "v1", "items": []}`
)

func TestAnyWordMayNameANamespacePodOrContainer(t *testing.T) {
	for _, word := range strings.Fields("secrets configmaps clusterroles machineconfigs sysctl sysctls configs etc proc boot modinfo monitoring app-errors cluster-resources") {
		for name, content := range map[string]string{
			"log/pods/W_W_0a1b/W/0.log":                                              logLine,
			"cluster/pods/logs/W/W/W.log":                                            logLine,
			"b/cluster-resources/pods/W.json":                                        objects,
			"m/namespaces/W/pods/W/W/W/logs/current.log":                             logLine,
			"m/namespaces/W/pods/W/W.yaml":                                           "apiVersion: v1\n",
			"m/namespaces/W/core/events.yaml":                                        "apiVersion: v1\n",
			"s/sos_commands/kubernetes/cluster-info/W/podlogs/W/kubectl_logs_W_-c_W": logLine,
			"d/W/W/logs.txt":                                                         logLine,
			"d/W/pods.json":                                                          objects,
			"h/logs/W/W/W.log":                                                       logLine,
			"h/yamls/namespaced/W/v1/pods.yaml":                                      "apiVersion: v1\n",
		} {
			if name = strings.ReplaceAll(name, "W", word); walkOne(t, name, content) == nil {
				t.Errorf("%s is skipped", name)
			}
		}
	}
}

func TestARuleHoldsOnlyInItsOwnLayout(t *testing.T) {
	for inside, outside := range map[string]string{
		"support-bundle-2025-03-14T09_30_00/sysctl/node-1":                    "logs/sysctl/node-1",
		"b/cluster-resources/configmaps/shop.json":                            "logs/configmaps/shop.json",
		"m/cluster-scoped-resources/machineconfiguration.io/machineconfigs/a": "logs/machineconfigs/a",
		"m/audit_logs/kube-apiserver/audit.log":                               "logs/audit_logs/audit.log",
		"m/namespaces/shop/core/secrets.yaml":                                 "logs/secrets.log",
		"l/bootstrap/containers/etcd-0a1b.inspect":                            "logs/com.example.inspector.log",
		"s/sos_commands/kernel/modinfo_ALL":                                   "logs/modinfo_ALL",
		"k/kind-worker2/images.log":                                           "logs/images.log",
		"e/system/ps-threads.txt":                                             "logs/ps-threads.txt",
		"r/rke/podinspect/k8s_app":                                            "logs/podinspect/k8s_app",
		"h/nodes/a.zip/a/configs/hosts":                                       "logs/configs/output",
		"t/cp-1/resources/addresses.net.talos.dev.yaml":                       "logs/resources/output.yaml",
		"host/etc/motd":        "etc/motd",
		"host/boot/config-6.1": "host/boot/app.log.1",
	} {
		if walkOne(t, inside, logLine+"metadata:\n") != nil {
			t.Errorf("%s is read", inside)
		}
		if walkOne(t, outside, logLine+"metadata:\n") == nil {
			t.Errorf("%s is skipped", outside)
		}
	}
	for name, want := range map[string]bool{
		"b/cluster-resources/pods-errors.json": true, "log-bundle-1/gather.log": true, "n-2025-03-14_09_30_00/collector-output.log": true,
		"logs/nginx-errors.log": false, "logs/app-errors/today": false, "logs/gather.log": false,
	} {
		if got := walkOne(t, name, logLine).Place.Collector; got != want {
			t.Errorf("%s: Collector is %v", name, got)
		}
	}
}

func TestAnOptionalFileIsReadWhenItHasAnAnswer(t *testing.T) {
	for name, content := range map[string]string{
		"r/k3s/podlogs/kube-system-a-previous": "panic: its only line\n",
		"r/k3s/kubectl/helmcharts":             "NAME\ntraefik\n",
		"r/k3s/kubectl/nodes":                  "error: You must be logged in to the server\n",
	} {
		if walkOne(t, name, content) == nil {
			t.Errorf("%s is skipped", name)
		}
	}
}

func TestAnExportedLogIsToldFromSettingsByItsContent(t *testing.T) {
	const indented = "{\n  \"events\": [\n    {\n      \"timestamp\": 1741944600250,\n"
	for _, c := range []struct {
		name, content string
		read          bool
	}{
		{"cloudwatch.json", indented, true},
		{"secrets.json", indented, true},
		{"powershell.json", "\xff\xfe" + strings.Join(strings.Split(indented, ""), "\x00") + "\x00", true},
		{"insights.json", `{"results": [[{"field": "@timestamp", "value": "2025-03-14 09:30:00.250"}]]}`, true},
		{"loki.json", `{"values":[["1741944600250000000","up"]]}`, true},
		{"undated.json", `[{"textPayload": "up"}]`, true},
		{"lines.json", "{\"what\":\"up\"}\n{\"what\":\"down\"}\n", true},
		{"plain.json", logLine, true},
		{"gcp.yaml", "---\ntextPayload: up\ntimestamp: '2025-03-14T09:30:00.250Z'\n", true},
		{"etc/export.csv", "time,message\n", true},
		{"etc/export.ndjson", `{"what":"up"}`, true},
		{"package.json", `{"name": "shop", "timeout": 1000, "log": {"file": "a"}}`, false},
		{"rules.yaml", "groups:\n- rules:\n  - message: the disk is full\n", false},
		{"secrets.yaml", "apiVersion: v1\nmetadata:\n  creationTimestamp: \"2025-03-14T09:30:00Z\"\n", false},
	} {
		if got := walkOne(t, "saved/"+c.name, c.content) != nil; got != c.read {
			t.Errorf("%s: read is %v", c.name, got)
		}
	}
}

func TestAnArchivesOwnNameTellsItsMachine(t *testing.T) {
	at := location{archive: "/eks_i-0abc_2025-03-14_0930-UTC_0.7.9.tar.gz"}.child("!", "./kubelet/kubelet.log")
	if got := placeOf(at, []byte(logLine)); got != (Place{Host: "i-0abc"}) {
		t.Errorf("got %+v", got)
	}
}

func FuzzLayouts(f *testing.F) {
	f.Add("log/pods/a_b_0/c/0.log", []byte(logLine))
	f.Add("n-2025-03-14/k3s/podlogs/kube-system-a-previous", []byte("Error from server (BadRequest)"))
	f.Add("n/dmesg.log", []byte("kern: err: [2025-"))
	f.Add("log-bundle-1/control-plane/a/containers/b-0123456789ab.log", []byte(logLine))
	f.Add("b/cluster-resources/secrets.json", []byte(objects))
	f.Fuzz(func(t *testing.T, name string, head []byte) {
		at := location{}.child("!", name)
		place, omitted := placeOf(at, head), omitByPath(at)
		_ = omitByContent(at.path, head)
		if place.Pod != "" && omitted != nil && plainName(at.path) == at.path && !strings.Contains(at.path, "/._") && !strings.Contains(at.path, "/__MACOSX/") {
			t.Errorf("the log of %+v is skipped", place)
		}
		if names := place.Node + place.Host + place.Namespace + place.Pod + place.Container + place.Unit; strings.ContainsAny(names, "/\n\x1b") {
			t.Errorf("unsound place: %+v", place)
		}
		for i := range layouts {
			l := &layouts[i]
			for _, r := range slices.Concat(l.places, l.machines, l.ignored, l.optional, l.collector) {
				if !strings.Contains(at.path, r.hint) && r.path().MatchString(at.path) {
					t.Errorf("%s matches a path without its hint %q", r.path(), r.hint)
				}
			}
		}
	})
}
