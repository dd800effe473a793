package kube

import (
	"cmp"
	"slices"
	"strconv"

	"triage/ingest/internal/inventory"
	"triage/ingest/internal/logline"
)

func (e *entry) podIn(spec, status *node) inventory.Object {
	if len(spec.list("containers")) == 0 {
		return nil
	}
	phase := status.text("phase")
	p := &inventory.Pod{Spec: e.specIn(spec), Node: e.keep(spec.plain("nodeName")), Finished: phase == "Succeeded" || phase == "Failed"}
	p.Unschedulable = p.Node == "" && slices.ContainsFunc(status.list("conditions"), func(c *node) bool { return c.text("reason") == "Unschedulable" })
	for _, c := range slices.Concat(status.list("initContainerStatuses"), status.list("containerStatuses")) {
		last := c.get("lastState", "terminated")
		s := inventory.ContainerStatus{
			Name: e.keep(c.text("name")), Running: c.get("state", "running") != nil, Ready: c.text("ready") == "true",
			Restarts: c.number("restartCount"), LastReason: e.keep(last.text("reason")), LastRunAt: e.offset(last.line()),
		}
		if last != nil {
			s.LastRun, _ = logline.ParseTime(last.text("finishedAt")).Since(logline.ParseTime(last.text("startedAt")))
		}
		p.Statuses = append(p.Statuses, s)
	}
	e.Well, p.Statuses = isTrue(status, "Ready"), statusesOf(p.Statuses)
	return p
}

func (e *entry) workloadIn(spec, status *node) inventory.Object {
	template := spec.get("template")
	// No template may lack labels, so one that does is a patch.
	if len(template.list("spec", "containers")) == 0 || len(template.list("metadata", "labels")) == 0 {
		return nil
	}
	w := &inventory.Workload{
		Wanted: 1, Created: status.number("replicas"), Ready: status.number("readyReplicas"), ReplicasAt: e.offset(spec.line("replicas")),
		PodLabels: e.labelsIn(template.get("metadata", "labels")), PodLabelsAt: e.offset(template.line("metadata", "labels")), Spec: e.specIn(template.get("spec")),
	}
	if wanted, err := strconv.Atoi(spec.plain("replicas")); err == nil {
		w.Wanted = wanted
	}
	if e.Kind == "daemonset" && status != nil {
		w.Wanted, w.Created, w.Ready = status.number("desiredNumberScheduled"), status.number("currentNumberScheduled"), status.number("numberReady")
		w.ReplicasAt = e.offset(status.line("currentNumberScheduled"))
	}
	e.Well = w.Ready >= w.Wanted
	e.refer(&e.References, inventory.Reference{Kind: "service", Name: spec.plain("serviceName"), Path: serviceNamePath, At: e.offset(spec.line("serviceName"))})
	return w
}

func (e *entry) specIn(spec *node) *inventory.PodSpec {
	const required = "requiredDuringSchedulingIgnoredDuringExecution"
	before := e.bytes
	s := &inventory.PodSpec{OwnNames: spec.get("hostAliases") != nil || spec.get("dnsConfig", "searches") != nil || spec.get("dnsConfig", "nameservers") != nil}
	s.OwnRequests = spec.get("resources", "requests") != nil
	refer := func(kind string, holder *node, key, path string) {
		if holder.plain("optional") != "true" {
			e.refer(&s.References, inventory.Reference{Kind: kind, Name: holder.plain(key), Path: path, At: e.offset(holder.line(key))})
		}
	}
	refer("serviceaccount", spec, "serviceAccountName", accountPath)
	for i, c := range slices.Concat(spec.list("initContainers"), spec.list("containers")) {
		s.Containers = append(s.Containers, e.containerIn(c, i < len(spec.list("initContainers")) && c.plain("restartPolicy") != "Always"))
		for _, source := range c.list("envFrom") {
			refer("configmap", source.get("configMapRef"), "name", sourcesPath)
			refer("secret", source.get("secretRef"), "name", sourcesPath)
		}
		for _, v := range c.list("env") {
			refer("configmap", v.get("valueFrom", "configMapKeyRef"), "name", variablesPath)
			refer("secret", v.get("valueFrom", "secretKeyRef"), "name", variablesPath)
		}
	}
	for _, volume := range spec.list("volumes") {
		refer("pvc", volume.get("persistentVolumeClaim"), "claimName", volumesPath)
		refer("configmap", volume.get("configMap"), "name", volumesPath)
		refer("secret", volume.get("secret"), "secretName", volumesPath)
	}
	repelled := spec.get("affinity", "podAntiAffinity", required)
	for _, term := range repelled.list() {
		if term.get("labelSelector") != nil && term.get("namespaces") == nil {
			s.AntiAffinity = append(s.AntiAffinity, inventory.PodTerm{Selector: e.selectorIn(term.get("labelSelector")), TopologyKey: e.keep(term.plain("topologyKey"))})
		}
	}
	s.AntiAffinityAt = e.offset(repelled.line())
	if affinity := spec.get("affinity", "nodeAffinity", required); spec.text("nodeName") == "" {
		s.Placement = &inventory.Placement{
			NodeSelector: e.labelsIn(spec.get("nodeSelector")), Affinity: e.termsIn(affinity),
			NodeSelectorAt: e.offset(spec.line("nodeSelector")), AffinityAt: e.offset(affinity.line()), TolerationsAt: e.offset(spec.line("tolerations")),
		}
		for _, t := range spec.list("tolerations") {
			s.Placement.Tolerations = append(s.Placement.Tolerations, inventory.Toleration{Taint: e.taintIn(t), AnyValue: cmp.Or(t.plain("operator"), "Equal") != "Equal"})
		}
	}
	e.specBytes = e.bytes - before
	return s
}

func (e *entry) containerIn(n *node, init bool) inventory.Container {
	const emptyContainer = 200
	e.bytes += emptyContainer
	c := inventory.Container{
		Name: e.keep(n.plain("name")), Init: init, PortsAt: e.offset(n.line("ports")), RequestsAt: e.offset(n.line("resources")),
		Requests: e.resourcesIn(n.get("resources", "requests")), Limits: e.resourcesIn(n.get("resources", "limits")),
	}
	defaultRequests(&c)
	for _, port := range n.list("ports") {
		c.Ports = append(c.Ports, inventory.Port{
			Name: e.keep(port.plain("name")), Protocol: e.keep(cmp.Or(port.plain("protocol"), "TCP")),
			Number: portNumber(port.plain("containerPort")), HostPort: portNumber(port.plain("hostPort")),
		})
		e.unsure = e.unsure || c.Ports[len(c.Ports)-1].Number == 0
	}
	for _, kind := range probeKinds {
		if probe := n.get(kind + "Probe"); probe != nil {
			c.Probes = append(c.Probes, e.probeIn(probe, kind))
		}
	}
	for _, word := range slices.Concat(n.plains("command"), n.plains("args")) {
		readNumbers(&c, word)
	}
	var variables []variable
	for _, v := range n.list("env") {
		variables = append(variables, variable{v.plain("name"), v.plain("value"), v.line("name")})
	}
	e.readEnvironment(&c, variables)
	return c
}

// defaultRequests does to a template what the API server does to a pod.
func defaultRequests(c *inventory.Container) {
	for _, limit := range c.Limits {
		if !c.Requests.Has(limit.Resource) {
			c.Requests = c.Requests.With(limit.Resource, limit.Quantity)
		}
	}
}

func (e *entry) probeIn(n *node, kind string) inventory.Probe {
	const defaultPeriod, defaultFailures = 10, 3
	p := inventory.Probe{
		Kind: kind, At: e.offset(n.line()),
		Delay: n.number("initialDelaySeconds"), Period: cmp.Or(n.number("periodSeconds"), defaultPeriod), Failures: cmp.Or(n.number("failureThreshold"), defaultFailures),
	}
	for _, by := range [...]struct{ key, protocol string }{{"httpGet", "http"}, {"tcpSocket", "tcp"}, {"grpc", "grpc"}} {
		if check := n.get(by.key); check != nil && check.raw("host") == "" {
			p.Protocol, p.Port = by.protocol, e.keep(check.plain("port"))
		}
	}
	return p
}
