package triageconnector

import (
	"strings"

	"go.opentelemetry.io/collector/pdata/pcommon"

	"triage/ingest"
)

// The resource attributes of the semantic conventions.
const (
	hostKey         = "host.name"
	serviceKey      = "service.name"
	containerKey    = "container.name"
	nodeKey         = "k8s.node.name"
	namespaceKey    = "k8s.namespace.name"
	podKey          = "k8s.pod.name"
	podContainerKey = "k8s.container.name"
)

// machine is the writer of a host's own records. Those about one unit come from several processes.
var machine ingest.Subject

// writerOf is the subject whose resource a record has.
func writerOf(r *ingest.LogRecord) ingest.Subject {
	switch {
	case r.Event != nil:
		return r.Event.Subject()
	case r.Pod != "":
		return ingest.Subject{Kind: "pod", Scope: r.Namespace, Name: r.Pod}
	case r.Container != "":
		return ingest.Subject{Kind: "container", Scope: r.Host, Name: r.Container}
	case r.Service != "":
		return ingest.Subject{Kind: "app", Scope: r.Host, Name: r.Service}
	}
	return machine
}

// copyFor leaves out what may hold for only some of a writer's records: a command line, too, may hold a secret.
func copyFor(writer ingest.Subject, from pcommon.Resource) pcommon.Resource {
	resource := pcommon.NewResource()
	from.Attributes().CopyTo(resource.Attributes())
	resource.Attributes().RemoveIf(func(key string, value pcommon.Value) bool {
		return value.Type() == pcommon.ValueTypeStr && value.Str() == "" || strings.HasPrefix(key, "process.") ||
			writer.Kind == "pod" && (strings.HasPrefix(key, "k8s.container.") || strings.HasPrefix(key, "container."))
	})
	return resource
}

// resourceOf is that of a subject's own records. One that wrote none has that of its host, with its name added.
func (h *host) resourceOf(subject ingest.Subject) pcommon.Resource {
	resource := pcommon.NewResource()
	own, wrote := h.writers.get(subject)
	if !wrote {
		own, wrote = h.writers.get(machine)
	}
	if wrote {
		own.CopyTo(resource)
	}
	add := func(key, value string) {
		if _, has := resource.Attributes().Get(key); !has && value != "" {
			resource.Attributes().PutStr(key, value)
		}
	}
	add(hostKey, h.name)
	switch kind := subject.Kind; kind {
	case "unit", "app":
		add(serviceKey, subject.Name)
	case "container":
		add(containerKey, subject.Name)
	case "pvc":
		kind = "persistentvolumeclaim"
		fallthrough
	case "pod", "node", "deployment", "replicaset", "statefulset", "daemonset", "job", "cronjob", "hpa", "service":
		add("k8s."+kind+".name", subject.Name)
		add(namespaceKey, subject.Scope)
	}
	return resource
}
