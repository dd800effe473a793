package kube

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"triage/ingest/internal/logline"
	"triage/ingest/internal/record"
	"triage/ingest/internal/text"
)

var (
	yamlOpener = text.Lazy(`^(?:- )?(?:apiVersion: \S+|addressType: (?:IPv\d|FQDN)|allowVolumeExpansion: \w+|automountServiceAccountToken: \w+|kind: [A-Z]\w+|(?:metadata|spec|status|items|conditions|(?:initC|c)ontainerStatuses|lastState|state|waiting|terminated|involvedObject):|(?:lastProbeTime|lastTransitionTime|lastHeartbeatTime|lastUpdateTime): \S+)$|^(?:- )?message: ['"|>]|^- (?:count: \d+|action: \w+|eventTime: \S+)$`)
	jsonOpener = text.Lazy(`^"(?:status|conditions|containerStatuses|state|lastState)": ?[\[{]$`)
	objectKeys = []string{`"apiVersion"`, `"metadata"`, `"involvedObject"`, `"containerStatuses"`, `"lastTransitionTime"`, `"lastState"`, `"waiting":`}
)

func opensYAML(body string) bool {
	key, _, isKey := strings.Cut(strings.TrimPrefix(body[:min(len(body), 32)], "- "), ":")
	return isKey && key != "" && key[0] >= 'a' && !strings.ContainsAny(key, ` ="/.`) && (len(body) <= 120 || key == "message") && yamlOpener().MatchString(body)
}

func opensJSON(body string) bool {
	return body == "{" || body == "[" || text.HasAnyPrefix(body, `{"kind":`, `{"apiVersion":`, `{"metadata":`, `{"items":`, `[{"`) || isJSONFragment(body)
}

func isJSONFragment(body string) bool { return body[0] == '"' && jsonOpener().MatchString(body) }

// topKeys may follow a blank line at the left edge of an object.
var topKeys = []string{"apiVersion", "kind", "metadata", "spec", "status", "items", "data", "conditions", "containerStatuses"}

// yamlDocument reads an object, a list or a fragment of one.
func (d *Decoder) yamlDocument(lines []logline.Line, emit record.Emit) int {
	if !opensYAML(lines[0].Trimmed()) {
		return 0
	}
	margin := text.Indent(lines[0].Body)
	end := 1
	versioned := strings.HasPrefix(lines[0].Trimmed(), "apiVersion: ")
	for inScalar, indented := false, false; end < len(lines); end++ {
		l := &lines[end]
		body := l.Trimmed()
		if body == "" || text.Indent(l.Text) > text.Indent(lines[0].Text) || text.Indent(l.Body) > margin {
			indented = indented || body != ""
			continue
		}
		// kubectl puts nothing between the outputs of two commands.
		if strings.HasPrefix(body, "apiVersion: ") {
			if versioned && indented {
				break
			}
			versioned = true
		}
		key, value, isKey := yamlKey(strings.TrimPrefix(body, "- "))
		// With indentation lost, the rest of a folded message looks like any other text.
		if isKey = isKey && key[0] >= 'a' && key != "error"; l.Stamped && !lines[0].Stamped || body == "---" || !isKey && !isItem(body) && body != "..." && (!inScalar || lines[end-1].Blank() || logline.IsPrompt(body)) {
			break
		}
		if isKey && !isItem(body) && !slices.Contains(topKeys, key) && (lines[end-1].Blank() && strings.Contains(value, " ") && key != "message" || logline.StartsStatement(body)) {
			break
		}
		inScalar = key == "message" && value != "" || inScalar && !isKey
	}
	hidden := unread(lines[:end], false)
	root, flat := parseYAML(lines[:end])
	d.Notice = cmp.Or(d.Notice, hidden)
	d.visitAll(root, hidden == "" && !flat && !hasElision(lines[:min(end+1, len(lines))]), emit)
	return end
}

// jsonDocument reads the same in JSON. It leaves JSON of other kinds alone.
func (d *Decoder) jsonDocument(lines []logline.Line, emit record.Emit) int {
	body := lines[0].Trimmed()
	if !opensJSON(body) || lines[0].Number < d.noObjectBefore {
		return 0
	}
	const reach = 4 << 10
	var head strings.Builder
	seen := 0
	for ; seen < len(lines) && head.Len() < reach && (seen == 0 || lines[seen-1].Body != "}"); seen++ {
		head.WriteString(lines[seen].Body[:min(len(lines[seen].Body), reach)])
	}
	if !text.ContainsAny(head.String(), objectKeys...) {
		d.noObjectBefore = lines[seen/2].Number
		return 0
	}
	if strings.Contains(head.String(), `"audit.k8s.io`) {
		return 0
	}
	document, taken := logline.JSONDocument(lines)
	if isJSONFragment(body) {
		document = "{" + document + "}"
	}
	d.Notice = cmp.Or(d.Notice, unread(lines[:taken], true))
	// A block ends between two items, and any other end leaves a document open only if it was cut.
	cut := (taken < len(lines) || !strings.HasSuffix(strings.TrimSpace(document), "},")) && logline.Nesting(document) > 0
	d.visitAll(parseJSON(document, lines[:taken]), !cut && !hasElision(lines[:min(taken+1, len(lines))]), emit)
	return taken
}

func (d *Decoder) visitAll(root *node, whole bool, emit record.Emit) {
	known, asked := len(d.Found.Objects), d.asked
	if !whole {
		d.asked = some
	}
	if d.visit(root, "", false, emit); !whole {
		d.doubt(known)
	}
	d.asked = asked
}

// visit emits the records of whatever n is: a list, an event, an object, or a part of an object's status.
func (d *Decoder) visit(n *node, kind string, inList bool, emit record.Emit) {
	if named := n.text("kind"); named != "" && named != "List" {
		kind = kindNamed(strings.TrimSuffix(named, "List"))
	}
	isCondition := func(n *node) bool { return n.text("type") != "" && n.text("status") != "" && n.get("metadata") == nil }
	for _, items := range [...][]*node{n.list("items"), n.children} {
		for _, item := range items {
			if item.key == "" && len(item.children) > 0 {
				d.visit(item, kind, true, emit)
			}
		}
	}
	switch {
	case n.get("involvedObject") != nil || n.get("regarding") != nil:
		emit(eventOf(n))
	case n.text("kind") == "Status" && n.text("status") == "Failure":
		emit(new(object).record(record.Text, n.text("message"), n.cite("message")))
	case isCondition(n):
		o := object{Subject: d.described, conditions: []condition{conditionOf(n)}}
		o.emit(emit)
	case n.get("items") != nil:
		d.noteList(n, kind)
	case kind != "customresourcedefinition":
		d.noteDocument(n, kind, inList)
		o := d.objectIn(n, kind)
		o.listed = inList && d.asked != some
		o.emit(emit)
	}
}

func eventOf(n *node) *record.Record {
	target := cmp.Or(n.get("involvedObject"), n.get("regarding"))
	o := object{Subject: SubjectOf(target.text("kind"), target.text("namespace"), target.text("name"))}
	if o.Kind == "pod" {
		o.node = n.text("source", "host")
	}
	e := event{
		kind: n.text("type"), reason: n.text("reason"), message: cmp.Or(n.text("message"), n.text("note")),
		count: cmp.Or(n.text("series", "count"), n.text("count"), n.text("deprecatedCount")),
		stamp: cmp.Or(n.text("series", "lastObservedTime"), n.text("lastTimestamp"), n.text("deprecatedLastTimestamp"), n.text("eventTime")),
	}
	if _, name, ok := strings.Cut(target.text("fieldPath"), "{"); ok {
		e.container = strings.TrimSuffix(name, "}")
	}
	r := e.record(&o, n.cite("message", "note", "reason"))
	first := logline.ParseTime(cmp.Or(n.text("firstTimestamp"), n.text("deprecatedFirstTimestamp"), n.text("eventTime")))
	r.Span, _ = r.Time.Since(first)
	return r
}

func conditionOf(n *node) condition {
	return condition{n.text("type"), n.text("status"), n.text("reason"), n.text("message"), n.cite("message", "reason", "status", "type")}
}

// kindByShape names the kind of a list's item that has none.
func kindByShape(spec, status *node) string {
	switch {
	case status.get("containerStatuses") != nil || status.get("qosClass") != nil || spec.get("dnsPolicy") != nil:
		return "pod"
	case status.get("nodeInfo") != nil || status.get("allocatable") != nil:
		return "node"
	case spec.get("persistentVolumeReclaimPolicy") != nil:
		return "pv"
	case spec.get("accessModes") != nil:
		return "pvc"
	case status.get("disruptionsAllowed") != nil:
		return "pdb"
	case status.get("hard") != nil:
		return "resourcequota"
	case spec.get("clusterIP") != nil:
		return "service"
	case status.get("desiredNumberScheduled") != nil:
		return "daemonset"
	case spec.get("strategy") != nil:
		return "deployment"
	case spec.get("podManagementPolicy") != nil:
		return "statefulset"
	case spec.get("backoffLimit") != nil:
		return "job"
	case spec.get("replicas") != nil && spec.get("selector") != nil:
		return "replicaset"
	}
	return ""
}

func (d *Decoder) objectIn(n *node, kind string) *object {
	meta, spec, status := n.get("metadata"), n.get("spec"), n.get("status")
	if meta == nil && spec == nil && len(status.list()) == 0 {
		status = n
	}
	o := &object{Subject: record.Subject{Kind: cmp.Or(kind, kindByShape(spec, status)), Scope: meta.text("namespace"), Name: meta.text("name")}}
	if meta == nil {
		o.Subject = record.Subject{Kind: cmp.Or(o.Kind, d.described.Kind), Scope: d.described.Scope, Name: d.described.Name}
	}
	o.nameQuote, o.node, o.version = meta.cite("name"), spec.text("nodeName"), status.text("nodeInfo", "kubeletVersion")
	for _, owner := range meta.list("ownerReferences") {
		o.relate(owner.text("kind"), owner.text("name"))
	}
	for _, volume := range spec.list("volumes") {
		o.relate("pvc", volume.text("persistentVolumeClaim", "claimName"))
	}
	o.deleting, o.deletionQuote = meta.text("deletionTimestamp") != "", meta.cite("deletionTimestamp")
	for _, finalizer := range meta.list("finalizers") {
		o.finalizers, o.deletionQuote = append(o.finalizers, finalizer.text()), append(o.deletionQuote, finalizer.quote...)
	}
	o.phase = cmp.Or(status.text("phase"), status.text("state"))
	o.reason, o.message = status.text("reason"), cmp.Or(status.text("message"), status.text("error", "message"))
	o.phaseQuote = status.cite("phase", "state", "reason", "message")
	for _, c := range status.list("conditions") {
		o.conditions = append(o.conditions, conditionOf(c))
	}
	for _, c := range status.list("initContainerStatuses") {
		init := containerOf(c, true)
		init.sidecar = slices.ContainsFunc(spec.list("initContainers"), func(c *node) bool { return c.text("name") == init.name && c.text("restartPolicy") == "Always" })
		o.containers = append(o.containers, init)
	}
	for _, c := range status.list("containerStatuses") {
		o.containers = append(o.containers, containerOf(c, false))
	}
	if c := containerOf(status, false); c.current.kind+c.last.kind != "" {
		o.containers = append(o.containers, c)
	} else if state := stateOf(status); state.kind != "" {
		o.containers = append(o.containers, container{current: state})
	}
	o.readStructure(n, spec, status)
	return o
}

// leaderAnnotation marks the empty Endpoints by which old components elect their leaders.
const leaderAnnotation = "control-plane.alpha.kubernetes.io/leader"

func (o *object) readStructure(n, spec, status *node) {
	switch o.Kind {
	case "deployment", "statefulset", "replicaset":
		// A manifest has no status, and says nothing about how it runs.
		if wanted, err := strconv.Atoi(spec.text("replicas")); err == nil && len(status.list()) > 0 {
			o.countReplicas(status.number("readyReplicas"), wanted, status.cite("readyReplicas", "replicas", "unavailableReplicas"))
		}
	case "daemonset":
		o.countReplicas(status.number("numberReady"), status.number("desiredNumberScheduled"), status.cite("desiredNumberScheduled", "numberReady"))
	case "endpoints":
		o.Kind, o.complete = "service", slices.ContainsFunc(n.list("subsets"), func(subset *node) bool { return len(subset.list("addresses")) > 0 })
		if !o.complete && n.get("metadata", "annotations", leaderAnnotation) == nil && n.get("metadata", "uid") != nil {
			o.facts = append(o.facts, fact{noEndpoints, o.nameQuote})
		}
	case "service":
		if spec.text("type") == "LoadBalancer" && status != nil && status.get("loadBalancer", "ingress") == nil {
			o.facts = append(o.facts, fact{addressPending, spec.cite("type")})
		}
	}
}

func containerOf(n *node, init bool) container {
	return container{
		name: n.text("name"), image: n.text("image"), init: init, unready: n.text("ready") == "false",
		current: stateOf(n.get("state")), last: stateOf(n.get("lastState")),
	}
}

func stateOf(n *node) containerState {
	for _, kind := range []string{"waiting", "running", "terminated"} {
		if s := n.get(kind); s != nil {
			return containerState{
				kind: kind, reason: s.text("reason"), message: s.text("message"), exitCode: s.text("exitCode"),
				finished: logline.ParseTime(s.text("finishedAt")), quote: s.cite("exitCode", "message", "reason"),
			}
		}
	}
	return containerState{}
}
