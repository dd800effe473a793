// Package kube reads what kubectl prints. Every format fills in the same object, so all give the same records.
package kube

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"triage/ingest/internal/logline"
	"triage/ingest/internal/record"
	"triage/ingest/internal/text"
)

// quote is the lines that prove a fact.
type quote []logline.Line

// object is what the input says about the present state of one Kubernetes object.
type object struct {
	record.Subject
	node string
	// version is a node's kubelet's.
	version string
	related []record.Subject

	phase, reason, message string
	phaseQuote             quote

	deleting      bool
	finalizers    []string
	deletionQuote quote

	containers []container
	conditions []condition
	// facts are the messages that follow from the object's structure.
	facts []fact
	// complete says that the object has all that it should: replicas, endpoints or an address.
	complete bool
	// sawNoEvents says that the input lists the object's events, and there are none.
	sawNoEvents bool
	// listed says that it is an item of a document's list.
	listed    bool
	nameQuote quote
}

type fact struct {
	message string
	quote   quote
}

type container struct {
	name, image   string
	init, unready bool
	// sidecar marks an init container that runs beside the others, and ephemeral one that someone added to debug.
	sidecar, ephemeral bool
	current, last      containerState
}

type containerState struct {
	kind                      string // waiting, running or terminated
	reason, message, exitCode string
	finished                  record.Stamp
	quote                     quote
}

func (o *object) relate(kind, name string) {
	if name != "" {
		o.related = append(o.related, record.Subject{Kind: kindNamed(kind), Scope: o.Scope, Name: name})
	}
}

func (o *object) countReplicas(ready, wanted int, q quote) {
	if o.complete = ready >= wanted; !o.complete {
		o.facts = append(o.facts, fact{fmt.Sprintf("replicas are unavailable: %d of %d ready", ready, wanted), q})
	}
}

// record starts a record about the object.
func (o *object) record(kind record.Kind, message string, q quote) *record.Record {
	r := &record.Record{Kind: kind, Level: record.Error, Alarming: true, Message: text.Message(message), Related: o.related}
	if len(q) == 0 {
		q = o.nameQuote
	}
	if len(q) > 0 {
		logline.Quote(r, q)
	}
	r.About(o.Subject)
	r.Path = ".status"
	if o.node != "" {
		r.Node = o.node
		r.Related = append(r.Related[:len(r.Related):len(r.Related)], record.Subject{Kind: "node", Name: o.node})
	}
	if len(o.containers) == 1 {
		r.Container, r.Image = o.containers[0].name, o.containers[0].image
	}
	return r
}

// emit reports what is wrong with the object, or else that it is well.
func (o *object) emit(emit record.Emit) {
	faults := 0
	report := func(r *record.Record) {
		if r.State != "last" {
			faults++
		}
		emit(r)
	}
	o.containers = slices.DeleteFunc(o.containers, func(c container) bool { return c.ephemeral })
	for _, c := range o.containers {
		if !c.init || !o.hasEnded(c) {
			o.emitContainer(c, report)
		}
	}
	if message := o.statusMessage(faults > 0); message != "" {
		r := o.record(record.State, message, o.phaseQuote)
		r.Reason = cmp.Or(o.reason, o.phase)
		report(r)
	}
	if remark := joinParts("object status", o.phase, o.reason, o.message); faults == 0 && strings.Contains(o.reason+o.message, " ") && !o.looksWell() {
		// The status names no fault, but its words may be one that a signature knows.
		r := o.record(record.Text, strings.TrimPrefix(remark, "object status: "), o.phaseQuote)
		r.Level, r.Alarming = record.NoLevel, false
		emit(r)
	}
	for _, c := range o.conditions {
		if o.isFault(c) {
			r := o.record(record.Condition, c.String(), c.quote)
			r.Reason, r.Path = c.reason, ".status.conditions"
			report(r)
		}
	}
	if o.deleting && len(o.finalizers) > 0 {
		o.facts = append(o.facts, fact{awaitsFinalizers + strings.Join(o.finalizers, ", "), o.deletionQuote})
	}
	if o.Kind == "pod" && o.phase == "Pending" && o.node == "" && o.sawNoEvents && len(o.conditions) == 0 {
		o.facts = append(o.facts, fact{"pod has no node and no events", o.phaseQuote})
	}
	for _, f := range o.facts {
		r := o.record(record.State, f.message, f.quote)
		switch {
		case f.message == noEndpoints:
			r.Path = "endpoints"
		case strings.HasPrefix(f.message, awaitsFinalizers):
			r.Path = ".metadata.finalizers"
		}
		report(r)
	}
	if o.Known() {
		// Even without a fault, the record says that the object exists and what it depends on.
		r := o.record(record.State, "", o.phaseQuote)
		r.Level, r.Alarming, r.Healthy = record.Info, false, faults == 0 && o.looksWell()
		r.Listed = o.listed
		if o.Kind == "node" && o.version != "" {
			r.Version = "kubelet " + o.version
		}
		emit(r)
	}
}

// hasEnded reports whether the pod's work is over, after which the kubelet stops a sidecar by a signal.
func (o *object) hasEnded(init container) bool {
	return o.phase == "Succeeded" || init.current.kind == "terminated" &&
		slices.ContainsFunc(o.containers, func(c container) bool {
			return !c.init && c.current.kind == "terminated" && c.current.reason != "ContainerStatusUnknown"
		}) && o.phase == "Failed"
}

func (o *object) looksWell() bool {
	switch o.phase {
	case "Running", "Succeeded", "Completed", "Bound", "Active", "Ready":
		return true
	}
	for _, c := range o.conditions {
		if c.status == "True" && (c.name == "Ready" || c.name == "Available" || c.name == "Complete" || c.name == "AbleToScale") {
			return true
		}
	}
	return o.complete
}

func (o *object) emitContainer(c container, emit record.Emit) {
	for i, state := range []containerState{c.last, c.current} {
		if state.kind != "terminated" && state.kind != "waiting" {
			continue
		}
		r := o.record(record.State, state.String(), state.quote)
		r.Container, r.Image, r.Reason, r.ExitCode = c.name, c.image, state.reason, state.exitCode
		r.State, r.Path = [...]string{"last", "current"}[i], ".status.containerStatuses"
		if c.init {
			r.Path = ".status.initContainerStatuses"
		}
		succeeded := state.exitCode == "0" && state.reason != "OOMKilled" || state.exitCode == "" && state.reason == "Completed"
		switch {
		case state.kind == "terminated" && (!succeeded || i == 0 && c.current.reason == "CrashLoopBackOff" && !c.init):
			r.Level, r.Time = record.Fatal, state.finished
			emit(r)
		case state.kind == "waiting" && i == 1 && state.reason != "PodInitializing":
			emit(r)
		}
	}
}

func (s containerState) String() string {
	message := "container " + s.kind + ": " + cmp.Or(s.reason, "Unknown")
	if s.exitCode != "" {
		message += ", exit code " + s.exitCode
	}
	return joinParts(message, s.message)
}

func joinParts(parts ...string) string {
	joined := parts[0]
	for _, part := range parts[1:] {
		if part != "" {
			joined += ": " + part
		}
	}
	return joined
}

var badPhase = text.Lazy(`(?i)fail|error|invalid|degraded|unhealthy|faulted|errored|denied|rejected|^outofsync$|^missing$|^lost$|^expired$`)

// statusMessage words the object's own status, unless that is fine or its containers say more.
func (o *object) statusMessage(containersFaulty bool) string {
	switch o.Kind {
	case "pod":
		return o.podStatus(containersFaulty)
	case "pvc", "pv", "namespace", "node":
		switch o.phase {
		case "Pending", "Lost", "Failed", "Released", "Terminating", "NotReady", "Unknown":
			return joinParts(o.Kind+" status: "+o.phase, o.reason, o.message)
		}
		return ""
	}
	if badPhase().MatchString(o.phase) || o.phase == "" && o.reason != "" && o.message != "" && badPhase().MatchString(o.reason) {
		return joinParts("object status", o.phase, o.reason, o.message)
	}
	return ""
}

func (o *object) podStatus(containersFaulty bool) string {
	switch {
	case o.deleting || o.phase == "Terminating":
		return "pod status: Terminating"
	case o.reason != "":
		return joinParts("pod status: "+o.reason, o.message)
	case containersFaulty || o.phase == "" || o.phase == "Succeeded" || o.phase == "Completed":
		return ""
	case o.phase != "Running":
		return joinParts("pod status: "+o.phase, o.message)
	}
	for _, c := range o.containers {
		// No other init container is still running once the pod is.
		if c.unready && (!c.init || c.sidecar || c.current.kind == "running") {
			return "pod status: Running, not ready"
		}
	}
	return ""
}

var kindAliases = map[string]string{
	"persistentvolumeclaim": "pvc", "persistentvolume": "pv", "horizontalpodautoscaler": "hpa", "poddisruptionbudget": "pdb",
	"po": "pod", "no": "node", "ns": "namespace", "svc": "service", "deploy": "deployment", "rs": "replicaset", "ds": "daemonset",
	"sts": "statefulset", "ing": "ingress", "ep": "endpoints", "endpoints": "endpoints", "co": "clusteroperator", "cj": "cronjob",
	"rc": "replicationcontroller", "sc": "storageclass", "sa": "serviceaccount", "cm": "configmap", "quota": "resourcequota", "netpol": "networkpolicy",
	"networkpolicies": "networkpolicy", "ingresses": "ingress", "storageclasses": "storageclass", "ingressclasses": "ingressclass", "gatewayclasses": "gatewayclass",
}

// kindNamed turns "Pod", "pods" or "deployment.apps" into the short name that records use.
func kindNamed(name string) string {
	isKind := name != "" && name[0] < 'a'
	name, _, _ = strings.Cut(strings.ToLower(name), ".")
	if alias, ok := kindAliases[name]; ok {
		return alias
	}
	if !isKind && !strings.HasSuffix(name, "ss") && !strings.HasSuffix(name, "us") && !strings.HasSuffix(name, "is") {
		name = strings.TrimSuffix(name, "s")
	}
	return cmp.Or(kindAliases[name], name)
}
