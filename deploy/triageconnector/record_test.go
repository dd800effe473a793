package triageconnector

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"go.opentelemetry.io/collector/pdata/plog"
)

func TestSubjectsAndTheirResources(t *testing.T) {
	var coloured []any
	for _, b := range []byte("\x1b[31m" + portLine + "\x1b[0m") {
		coloured = append(coloured, float64(b))
	}
	for _, c := range []struct {
		name                 string
		resource, attributes attributes
		body                 any
		subject              string
		want                 attributes
	}{
		{
			name: "a pod", body: portLine, subject: "pod shop/cart-0",
			resource: attributes{nodeKey: "web-1", namespaceKey: "shop", podKey: "cart-0", podContainerKey: "app", "team": "till"},
			want:     attributes{nodeKey: "web-1", hostKey: "web-1", namespaceKey: "shop", podKey: "cart-0", "team": "till"},
		},
		{
			name: "a service", body: portLine, subject: "cart on web-1",
			resource: attributes{hostKey: "web-1", serviceKey: "cart", "process.command_line": "cart --password=swordfish", "cloud.region": "north"},
			want:     attributes{hostKey: "web-1", serviceKey: "cart", "cloud.region": "north"},
		},
		{
			name: "a journal entry", subject: "nginx on web-1", resource: attributes{nodeKey: "", "cloud.region": "north"},
			body: attributes{"MESSAGE": coloured, "_HOSTNAME": "web-1", "_COMM": "nginx", "_SYSTEMD_UNIT": "nginx.service"},
			want: attributes{hostKey: "web-1", serviceKey: "nginx", "cloud.region": "north"},
		},
		{
			name: "a converted journal entry", body: portLine, subject: "nginx on web-1",
			resource: attributes{hostKey: "web-1", "process.pid": 812}, attributes: attributes{"syslog.identifier": "nginx", "journald._TRANSPORT": "stdout"},
			want: attributes{hostKey: "web-1", serviceKey: "nginx"},
		},
		{
			name: "an exception", body: "cannot serve", subject: "cart on web-1",
			resource: attributes{hostKey: "web-1", serviceKey: "cart"}, attributes: attributes{"exception.type": "OSError", "exception.message": portLine},
			want: attributes{hostKey: "web-1", serviceKey: "cart"},
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			r, logs := newRig(t, Config{}), plog.NewLogs()
			check(t, appendRecords(t, logs, c.resource, c.body).At(0).Attributes().FromRaw(c.attributes))
			r.add(logs)
			s := expect(t, r.after(time.Second), "new "+portID+" web-1")[0]
			if !slices.Equal(s.finding.Subjects, []string{c.subject}) || !reflect.DeepEqual(s.resource, c.want) {
				t.Errorf("the subjects are %q, and the resource is %v", s.finding.Subjects, s.resource)
			}
		})
	}
}

func TestAKubernetesEventCountsOnlyWhatIsNew(t *testing.T) {
	r := newRig(t, Config{})
	for _, count := range []int{3, 5, 5} {
		logs := plog.NewLogs()
		record := appendRecords(t, logs, attributes{"k8s.object.kind": "PersistentVolumeClaim", "k8s.object.name": "data"}, `storageclass.storage.k8s.io "fast" not found`).At(0)
		record.SetSeverityText("Warning")
		check(t, record.Attributes().FromRaw(attributes{namespaceKey: "shop", "k8s.event.reason": "ProvisioningFailed", "k8s.event.uid": "e1", "k8s.event.count": count}))
		r.add(logs)
	}
	s := expect(t, r.after(time.Second), "new k8s-pvc-storage-class-missing ")[0]
	if s.finding.Count != 5 || s.resource["k8s.object.name"] != "data" || s.resource[namespaceKey] != "shop" {
		t.Errorf("the count is %d, and the resource %v", s.finding.Count, s.resource)
	}
}

func TestSecretsStayOnTheHost(t *testing.T) {
	r := newRig(t, Config{})
	r.add(logsFrom(t, attributes{hostKey: "web-1", serviceKey: "cart"}, "password=swordfish99 \x1b]0;title\x07"+portLine))
	s := expect(t, r.after(time.Second), "new "+portID+" web-1")[0]
	body := s.Body().Str()
	if all := body + s.attribute("triage.finding"); strings.Contains(all, "swordfish99") || strings.Contains(body, "\x1b") {
		t.Error(all)
	}
	if !strings.Contains(body, portLine) || !strings.Contains(body, "ss -tulpn") {
		t.Errorf("the body lacks the evidence or the advice:\n%s", body)
	}
}

func TestFindingsAreNotJudgedAgain(t *testing.T) {
	agent, gateway := newRig(t, Config{}), newRig(t, Config{})
	agent.add(logsFrom(t, attributes{hostKey: "web-1"}, portLine))
	news := agent.fleet.flush(agent.now)
	if len(news) != 1 {
		t.Fatalf("got %d events", len(news))
	}
	gateway.add(logsOf(news))
	gateway.add(logsFrom(t, nil, attributes{"MESSAGE": portLine, "SYSLOG_IDENTIFIER": "triage"}))
	expect(t, gateway.after(time.Second))
}
