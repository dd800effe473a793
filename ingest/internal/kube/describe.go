package kube

import (
	"cmp"
	"slices"
	"strings"

	"triage/ingest/internal/logline"
	"triage/ingest/internal/record"
	"triage/ingest/internal/text"
)

// description reads kubectl describe by its keys alone, since pastes often lose their indentation.
type description struct {
	object
	// section is the last key that opened a block.
	section string
	// group is the last key that opened a list of containers.
	group string
	state *containerState
	// pending is a condition of a custom resource, whose keys come one to a line.
	pending condition
	// kindHint is the kind that the keys so far suggest.
	kindHint     string
	hasSelector  bool
	loadBalancer quote
	subsets      quote
	electsLeader bool
	events       []record.Record
	sawContainer bool
}

var (
	conditionRow = text.Lazy(`^([A-Z][\w./-]*)\s+(True|False|Unknown)(?:\s+` + datePattern + `){0,2}(?:\s+([A-Z]\w*)(?:\s|$))?\s*(.*)$`)
	quotaRow     = text.Lazy(`^(?:[\w./-]+\s+\d\S*\s+\d\S*|-+\s+-+\s+-+)$`)
	replicaCount = text.Lazy(`(\d+) desired.* (\d+) available`)
)

// kindKeys are keys that only one kind of object has.
var kindKeys = map[string]string{
	"Node": "pod", "Start Time": "pod", "QoS Class": "pod", "State": "pod", "Last State": "pod", "Restart Count": "pod",
	"Used By": "pvc", "Mounted By": "pvc", "Volume": "pvc", "Claim": "pv", "Reclaim Policy": "pv",
	"Roles": "node", "Unschedulable": "node", "Allocatable": "node", "System Info": "node",
	"StrategyType": "deployment", "Desired Number of Nodes Scheduled": "daemonset", "Volume Claims": "statefulset", "Update Strategy": "statefulset",
	"Parallelism": "job", "Schedule": "cronjob", "Session Affinity": "service", "TargetPort": "service", "Subsets": "endpoints",
	"Min replicas": "hpa", "Reference": "hpa", "Ingress Class": "ingress", "Default backend": "ingress", "Allowed disruptions": "pdb",
	"IsDefaultClass": "storageclass", "Image pull secrets": "serviceaccount", "AddressType": "endpointslice", "Created on": "networkpolicy", "Controller": "ingressclass",
}

// quotingSections hold text that may mention failures without being one.
var quotingSections = []string{"Labels", "Annotations", "Command", "Args", "Environment", "Mounts", "Data", "Pod Template", "Spec", "Metadata", "Volumes", "Tolerations", "Non-terminated Pods"}

func splitKey(body string) (key, value string) {
	const longest = 41
	key, rest, found := strings.Cut(body, ":")
	if value = text.Dedent(rest); !found || key == "" || len(key) > longest || key[0] < 'A' || key[0] > 'Z' || rest != "" && value == rest {
		return "", ""
	}
	for i := range len(key) {
		if c := key[i]; (c|0x20)-'a' >= 26 && c-'0' > 9 && strings.IndexByte("_ ./()-", c) < 0 {
			return "", ""
		}
	}
	return key, value
}

// startsObject tells an object's Name from the Name of a volume source or a reference.
func startsObject(lines []logline.Line) bool {
	if !text.HasAnyPrefix(lines[0].Trimmed(), "Name: ", "Name:\t") {
		return false
	}
	for _, l := range lines[1:min(len(lines), 4)] {
		if text.HasAnyPrefix(l.Trimmed(), "Labels:", "Roles:", "Role:", "Priority:", "Node:", "StorageClass:", "Status:", "Selector:", "Annotations:", "CreationTimestamp:", "Events:", "Containers:", "Address:", "Default backend:", "Scopes:") || isQuotaHeader(l.Trimmed()) {
			return true
		}
	}
	return false
}

func isQuotaHeader(body string) bool {
	return strings.HasPrefix(body, "Resource") && slices.Equal(strings.Fields(body), []string{"Resource", "Used", "Hard"})
}

// startsFragment spots the middle of a description, pasted without its head.
func startsFragment(body string) bool {
	if !text.HasAnyPrefix(body, "State:", "Last State:", "Conditions:", "Containers:", "Init Containers:", "Events:", "Status:", "Namespace:", "Controlled By:", "Container ID:", "Node:", "Endpoints:", "Selector:") {
		return false
	}
	key, value := splitKey(body)
	switch key {
	case "State", "Last State":
		return value == "Waiting" || value == "Terminated" || value == "Running"
	case "Status":
		return value == "" || value == "Pending" || value == "Failed" || value == "Running" || strings.HasPrefix(value, "Terminating")
	}
	return key != "" && !strings.Contains(value, " ")
}

// describe reads the object that starts lines. It passes lines that are not part of it to foreign.
func (d *Decoder) describe(lines []logline.Line, emit record.Emit, foreign func([]logline.Line) int) int {
	if !startsObject(lines) && !startsFragment(lines[0].Trimmed()) {
		return 0
	}
	const mostForeignLines = 4
	var desc description
	desc.Subject = record.Subject{Scope: d.namespace}
	if !startsObject(lines) {
		desc.Subject = d.described
	}
	margin := text.Indent(lines[0].Body)
	at, strangers := 0, 0
	for at < len(lines) && strangers < mostForeignLines {
		l := &lines[at]
		body := l.Trimmed()
		if at > 0 && (text.Indent(l.Body) <= margin && startsObject(lines[at:]) && desc.section != "Spec" || endsDescription(l, &lines[0]) && (text.Indent(l.Body) <= margin || !desc.quoting())) {
			break
		}
		taken := 0
		if at == 0 || text.Indent(l.Body) > margin || !desc.isStranger(lines, at) {
			taken = desc.read(lines[at:], text.Indent(l.Body) > margin)
		}
		if taken == 0 && at > 0 && (desc.section == "Events" || lines[at-1].Blank()) {
			break
		}
		if taken > 0 && body != "" {
			strangers = 0
		} else if taken == 0 {
			taken = foreign(lines[at : at+1])
			strangers++
		}
		at += taken
	}
	desc.finish(d.described.Kind, emit)
	if desc.nameQuote != nil && desc.subsets == nil {
		d.noteDescription(desc.Subject, lines[:at])
	}
	d.described = desc.Subject
	return at
}

// isStranger reports whether a line at the left edge is another program's. kubectl pads the value of each key.
func (d *description) isStranger(lines []logline.Line, at int) bool {
	body := lines[at].Trimmed()
	key, value := splitKey(body)
	switch {
	case body == "" || body == "No events." || d.isQuotaRow(body) || d.section == "Data" || lines[at].Start == logline.StartsRow || lines[at-1].Wrapped && !lines[at-1].Doubtful:
		return false
	case key != "" && (!strings.HasPrefix(body[len(key):], ": "+value) || len(strings.Fields(value)) < 3 || isKnownKey(key)):
		return false
	}
	padded := strings.Contains(lines[0].Trimmed(), "  ") || strings.Contains(lines[0].Trimmed(), "\t")
	return logline.StartsStatement(body) || (padded || lines[at-1].Blank()) && d.section != "Conditions" && len(strings.Fields(body)) > 2
}

func (d *description) isQuotaRow(body string) bool {
	return isQuotaHeader(body) || d.section == "Quota" && quotaRow().MatchString(body)
}

func isKnownKey(key string) bool {
	return kindKeys[key] != "" || slices.Contains(quotingSections, key) || slices.Contains([]string{"Message", "Reason", "Status", "Replicas", "Error", "Finalizers", "Endpoints"}, key)
}

func endsDescription(l, first *logline.Line) bool {
	body := l.Trimmed()
	return l.Stamped && !first.Stamped && text.Indent(l.Text) <= text.Indent(first.Text) || logline.IsPrompt(body) || isTableHeader(body) ||
		text.HasAnyPrefix(body, "╷", "│", "apiVersion:") || l.Start == logline.StartsRegion && !strings.HasPrefix(body, "Name:")
}

func (d *description) quoting() bool { return slices.Contains(quotingSections, d.section) }

// read takes the lines of one key, row or event. It returns 0 for a line that does not belong.
func (d *description) read(lines []logline.Line, indented bool) int {
	body := lines[0].Trimmed()
	if body == "" || text.HasAnyPrefix(body, "---", "───", "...", "Type ", "Type\t", "FirstSeen", "FirstSeen\t") {
		return 1
	}
	if taken := eventRow(lines, &d.object, func(r *record.Record) { d.events = append(d.events, *r) }); taken > 0 {
		d.section = "Events"
		return taken
	}
	if d.section == "Conditions" {
		if match := conditionRow().FindStringSubmatch(body); match != nil {
			q := wrapped(lines)
			// A row is indented, so words at the left edge below it are its own.
			for indented && match[4] != "" && len(q) < len(lines) && isLooseText(&lines[len(q)]) {
				q = lines[:len(q)+1]
			}
			d.conditions = append(d.conditions, condition{match[1], match[2], match[3], joinedValue(match[4], q), q})
			return len(q)
		}
	}
	d.electsLeader = d.electsLeader || strings.Contains(body, leaderAnnotation)
	key, value := splitKey(body)
	switch {
	case body == "Data" || body == "No events.":
		d.section, d.sawNoEvents = body, body != "Data"
	case d.section == "Events":
		return 0
	case !indented && d.isQuotaRow(body):
		d.section, d.kindHint = "Quota", cmp.Or(d.kindHint, "resourcequota")
	case strings.Contains(body, " (<error: ") && key != "Default backend" && !strings.Contains(body, ":use-annotation "):
		_, backend, _ := strings.Cut(body, " (<")
		d.facts = append(d.facts, fact{"<" + strings.TrimSuffix(backend, ")"), lines[:1]})
	case key != "":
		return d.readKey(key, value, lines, indented)
	case strings.HasSuffix(body, ":") && !strings.Contains(body, " ") && d.namesContainer(lines):
		d.containers = append(d.containers, container{name: strings.TrimSuffix(body, ":"), init: d.group == "Init Containers", ephemeral: d.group == "Ephemeral Containers"})
	case !indented && !d.quoting() && (len(strings.Fields(body)) > 2 || strings.HasPrefix(body, "{")):
		return 0
	}
	return 1
}

func (d *description) namesContainer(lines []logline.Line) bool {
	return len(lines) > 1 && d.section != "Pod Template" && text.HasAnyPrefix(lines[1].Trimmed(), "Container ID:", "Image:", "State:")
}

// wrapped returns a line with those that the margin pushed below it.
func wrapped(lines []logline.Line) quote {
	end := 1
	for end < len(lines) && lines[end-1].Wrapped {
		if key, _ := splitKey(lines[end].Trimmed()); key != "" && !lines[end-1].Full || conditionRow().MatchString(lines[end].Trimmed()) {
			break
		}
		end++
	}
	return lines[:end]
}

func isLooseText(l *logline.Line) bool {
	key, _ := splitKey(l.Body)
	return !l.Blank() && !l.Stamped && text.Indent(l.Body) == 0 && key == "" && !logline.IsPrompt(l.Body) && !logline.IsProse(l.Body) && !conditionRow().MatchString(l.Body)
}

// freeText returns a Message line with the lines of its value, which go on until the next key that may follow it.
func freeText(lines []logline.Line) quote {
	for end := 1; end < min(len(lines), logline.MaxEntryLines); end++ {
		switch key, _ := splitKey(lines[end].Trimmed()); key {
		case "Exit Code":
			return lines[:end]
		case "Reason", "Status", "Type", "IP", "IPs", "Observed Generation", "Ready", "Last State", "Events", "Source", "Containers":
			if end <= 8 {
				return lines[:end]
			}
			return wrapped(lines)
		}
	}
	return wrapped(lines)
}

func joinedValue(first string, q quote) string {
	var r record.Record
	logline.Say(&r, "", first, q)
	return r.Message
}

func (d *description) finish(askedKind string, emit record.Emit) {
	d.Kind = cmp.Or(d.Kind, d.kindHint, askedKind)
	if d.Kind == "" && d.reason == "Evicted" {
		d.Kind = "pod"
	}
	if d.Kind == "node" || d.Kind == "pv" {
		d.Scope = ""
	}
	if d.loadBalancer != nil && d.Kind == "service" {
		d.facts = append(d.facts, fact{addressPending, d.loadBalancer})
	}
	if d.subsets != nil {
		if d.Kind = "service"; !d.complete && !d.electsLeader {
			d.facts = append(d.facts, fact{noEndpoints, d.subsets})
		}
	}
	for i := range d.events {
		if e := &d.events[i]; e.Name == d.Name {
			e.About(d.Subject)
		}
		emit(&d.events[i])
	}
	d.emit(emit)
}
