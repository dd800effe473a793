package kube

import (
	"slices"
	"strconv"
	"strings"
	"unique"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"

	"triage/ingest/internal/inventory"
	"triage/ingest/internal/logline"
	"triage/ingest/internal/record"
	"triage/ingest/internal/text"
)

// entry builds the inventory's form of one object. Its strings are copies, so that no block stays in memory.
type entry struct {
	inventory.Meta
	// bytes estimates the memory that it takes, and specBytes the share of a pod's spec.
	bytes, specBytes int
	// unsure says that a selector could not be read, so that comparing it would mislead.
	unsure bool
}

func newEntry(subject record.Subject, form inventory.Form, line int) *entry {
	const emptyObject = 400
	e := &entry{bytes: emptyObject}
	if !inventory.Namespaced(subject.Kind) {
		subject.Scope = ""
	}
	e.Subject = record.Subject{Kind: e.keep(subject.Kind), Scope: e.keep(subject.Scope), Name: strings.Clone(subject.Name)}
	e.Form, e.Line = form, int32(line)
	return e
}

// keep copies a string that many objects are likely to have.
func (e *entry) keep(s string) string {
	const holder = 24
	e.bytes += len(s) + holder
	return unique.Make(s).Value()
}

func (e *entry) offset(line int) inventory.Offset {
	if line == 0 {
		return 0
	}
	return inventory.Offset(int32(line) - e.Line)
}

func (e *entry) own(kind, name string) {
	e.Owner = inventory.Owner{Kind: e.keep(kindNamed(kind)), Name: e.keep(name)}
}

// refer adds a reference to a list, unless it names nothing.
func (e *entry) refer(list *[]inventory.Reference, r inventory.Reference) {
	if r.Name == "" || strings.HasPrefix(r.Name, "<") {
		return
	}
	r.Kind, r.Namespace, r.Name, r.Port = e.keep(r.Kind), e.keep(r.Namespace), e.keep(r.Name), e.keep(r.Port)
	*list = append(*list, r)
}

func (e *entry) amount(list inventory.Resources, resource, quantity string) inventory.Resources {
	if q, ok := inventory.ParseQuantity(quantity); ok {
		return list.With(e.keep(resource), q)
	}
	return list
}

var operators = map[string]selection.Operator{
	"in": selection.In, "notin": selection.NotIn, "exists": selection.Exists, "doesnotexist": selection.DoesNotExist,
	"gt": selection.GreaterThan, "lt": selection.LessThan, "=": selection.Equals,
}

// require adds a condition to a selector.
func (e *entry) require(selector labels.Selector, key, operator string, values ...string) labels.Selector {
	for i := range values {
		values[i] = e.keep(values[i])
	}
	requirement, err := labels.NewRequirement(e.keep(key), operators[strings.ToLower(operator)], values)
	if err != nil {
		e.unsure = true
		return selector
	}
	return selector.Add(*requirement)
}

// note adds the finished object to what the block has shown. detail is nil when no more than its name is known.
func (d *Decoder) note(e *entry, detail inventory.Object) {
	if !e.Known() {
		return
	}
	if detail == nil || e.unsure {
		detail = new(inventory.Meta)
	}
	*detail.Metadata() = e.Meta
	d.Found.Objects = append(d.Found.Objects, inventory.Entry{Object: detail, Bytes: e.bytes, SpecBytes: e.specBytes})
}

// elision is what people put in place of the lines that they leave out.
var elision = text.Lazy(`^(?:[-#] *)?(?:[\[(<]?(?:\.{3,}|…|snip\w*|omitted|truncated)[\])>]? *)+$|^\.{3}|: +\.{3}$`)

func hasElision(lines []logline.Line) bool {
	const longest = 40
	for i := range lines {
		// A key may stand before one, but only before the dots that end a line.
		body := lines[i].Trimmed()
		if body != "" && len(body) <= longest && (body[len(body)-1] == '.' || body[0] == '.' || strings.IndexByte(body, ':') < 0 && len(body) > 2) && elision().MatchString(body) {
			return true
		}
	}
	return false
}

// doubt keeps only the names of the objects from an index on, since the text that they came from is not whole.
func (d *Decoder) doubt(from int) {
	for i := from; i < len(d.Found.Objects); i++ {
		m := *d.Found.Objects[i].Metadata()
		m.Company, m.References = inventory.Alone, nil
		d.Found.Objects[i].Object = &m
	}
}

// noteComplaint keeps what the scheduler, or a failed probe, says of a pod.
func (d *Decoder) noteComplaint(r *record.Record) {
	const longest = 300
	if r.Subject.Kind != "pod" || !r.Alarming || r.Kind != record.Event && r.Kind != record.Condition {
		return
	}
	c := inventory.Complaint{Pod: record.Subject{Kind: "pod", Scope: strings.Clone(r.Subject.Scope), Name: strings.Clone(r.Subject.Name)}}
	said := strings.TrimPrefix(r.Message, r.Reason+": ")
	if kind, _, ok := strings.Cut(said, " probe "); ok && slices.Contains(probeKinds, strings.ToLower(kind)) {
		c.Topic = strings.Clone(strings.ToLower(kind))
	} else if c.Nodes, c.Unselected = countNodes(r.Message); c.Nodes > 0 {
		c.Topic = inventory.Scheduling
	} else {
		return
	}
	c.Text = unique.Make(strings.ToValidUTF8(said[:min(len(said), longest)], "")).Value()
	d.Found.Complaints = append(d.Found.Complaints, c)
}

var probeKinds = []string{"liveness", "readiness", "startup"}

func portNumber(text string) uint16 {
	number, err := strconv.ParseUint(text, 10, 16)
	if err != nil {
		return 0
	}
	return uint16(number)
}

var accessModeNames = strings.NewReplacer("RWOP", "ReadWriteOncePod", "RWO", "ReadWriteOnce", "ROX", "ReadOnlyMany", "RWX", "ReadWriteMany")

func (e *entry) accessModes(list string) []string {
	modes := strings.FieldsFunc(e.keep(accessModeNames.Replace(list)), func(r rune) bool { return r == ',' })
	slices.Sort(modes)
	return modes
}

func newClass(provisioner, bindingMode string) *inventory.Class {
	return &inventory.Class{Provisions: provisioner != "kubernetes.io/no-provisioner", Waits: bindingMode == "WaitForFirstConsumer"}
}

func isControlPlane(l inventory.Labels) bool {
	return l.Has("node-role.kubernetes.io/control-plane") || l.Has("node-role.kubernetes.io/master") || l.Get("kubernetes.io/role") == "master"
}

// statusesOf drops the statuses of a pod that has nothing to explain.
func statusesOf(statuses []inventory.ContainerStatus) []inventory.ContainerStatus {
	if slices.ContainsFunc(statuses, func(s inventory.ContainerStatus) bool { return !s.Ready || s.Restarts > 0 }) {
		return statuses
	}
	return nil
}

// The paths of references that a pod's spec has.
const (
	accountPath   = ".serviceAccountName"
	volumesPath   = ".volumes"
	variablesPath = ".containers[*].env"
	sourcesPath   = ".containers[*].envFrom"
)

// The paths of the references of Ingresses, routes and autoscalers.
const (
	backendPath      = ".spec.rules[*].http.paths[*].backend"
	fallbackPath     = ".spec.defaultBackend"
	ingressClassPath = ".spec.ingressClassName"
	certificatePath  = ".spec.tls[*].secretName"
	routeBackendPath = ".spec.rules[*].backendRefs"
	routeParentPath  = ".spec.parentRefs"
	gatewayClassPath = ".spec.gatewayClassName"
	scaleTargetPath  = ".spec.scaleTargetRef"
	serviceNamePath  = ".spec.serviceName"
)

const serviceNameLabel = "kubernetes.io/service-name"
