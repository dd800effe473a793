package logline

import (
	"cmp"
	"regexp"
	"strings"

	"triage/ingest/internal/record"
	"triage/ingest/internal/text"
)

// Directive is a CI runner's own line.
type Directive uint8

// The directives.
const (
	NoDirective Directive = iota
	GroupStart
	GroupEnd
	Section
	// Command is the echo of what the runner starts.
	Command
	// Annotation is an error that a step or the runner raised.
	Annotation
)

// wrapper is what a tool puts before each line of another program.
type wrapper struct {
	// may is a cheap test that spares most lines the pattern.
	may     func(head) bool
	pattern func() *regexp.Regexp
	// take keeps what the prefix says. It may still refuse the line. It is nil when the prefix says nothing.
	take func(l *Line, groups []string, rest string) bool
}

// head is as much of a line as such a test needs. A line that a function of the table is given must be on the heap.
type head struct {
	prefixes, body string
	stamped        bool
}

const (
	// Kubernetes makes the ends of names without vowels.
	generated     = `[b-df-hj-np-tv-z0-9]`
	deploymentPod = `[a-z][a-z0-9-]*-` + generated + `{8,10}-` + generated + `{5}`
)

var wrappers = []wrapper{
	{starts("##[", "::", "[command]"), text.Lazy(`^(?:##\[(\w+)\]|::(error|warning|debug|group|endgroup)::|\[(command)\])`), takeDirective},
	{starts("Step #"), text.Lazy(`^Step #(\d+)(?: - "([^"]*)")?: ?`), func(l *Line, m []string, _ string) bool { // Cloud Build
		return l.label(func(to *Labels) { to.Step = cmp.Or(m[2], "step "+m[1]) })
	}},
	{func(h head) bool { return !h.stamped && strings.Contains(h.body[:min(len(h.body), 300)], "\t20") }, text.Lazy(`^([^\t]+)\t([^\t]+)\t`), func(l *Line, m []string, rest string) bool { // gh run view --log
		return strings.IndexByte(rest, 'Z') == len("2025-03-14T09:30:00.1234567") && StartsWithStamp(rest) &&
			l.label(func(to *Labels) { to.Step = strings.TrimSuffix(m[1]+" / "+m[2], " / UNKNOWN STEP") })
	}},
	{starts("#"), text.Lazy(`^(#\d+) \d+\.\d+(?: |$)`), func(l *Line, m []string, _ string) bool { // BuildKit
		return l.label(func(to *Labels) { to.Step = m[1] })
	}},
	{starts("[Container] "), text.Lazy(`^\[Container\] `), nil},                                     // CodeBuild
	{starts("0"), text.Lazy(`^\d\d[OE](?:[ +]|$)`), relayed},                                        // GitLab
	{starts("Test"), text.Lazy(`^Test\S+ \S+ \w+\.go:\d+: ?`), nil},                                 // Terratest
	{starts("DEBUG "), text.Lazy(`^DEBUG util\.py:\d+:(?: {1,2}|$)`), nil},                          // mock
	{starts("[terragrunt] "), text.Lazy(`^\[terragrunt\] (?:\[(/[^\]]*)\] )?`), takeTerragruntUnit}, // before 0.28
	{starts("STD", "ERROR ", "WARN ", "INFO "), text.Lazy(`^(?:STDOUT|STDERR|ERROR|WARN|INFO) +(?:\[([^\]]*)\] )?(?:terraform|tofu):(?: |$)`), takeTerragruntUnit},
	{holds(200, "-exec): "), text.Lazy(`^([a-z]\w*\.\S+) \((?:local|remote)-exec\): `), func(l *Line, m []string, _ string) bool {
		return l.label(func(to *Labels) { to.Writer = record.Subject{Kind: "resource", Name: m[1]} })
	}},
	{starts("[pod/"), text.Lazy(`^\[pod/([^/\]]+)/([^\]]+)\](?: |$)`), func(l *Line, m []string, _ string) bool { // kubectl logs --prefix
		return l.inPod("", m[1], m[2])
	}},
	{holds(64, " |"), text.Lazy(`^([a-z][\w.-]+) +\|(?: |$)`), takeComposeService},
	{mayNamePod, text.Lazy(`^(?:([a-z][a-z0-9-]*) )??([a-z][a-z0-9.-]*-[a-z0-9]+) ([a-z][a-z0-9-]*)(?: |$)`), takeSternPod},
	{starts("{"), text.Lazy(`^\{(\w+="[^"]*"(?:, ?\w+="[^"]*")*)?\} +`), takeLokiLabels},
	{followsAWSStamp, text.Lazy(`^([\w.-]+(?:/[\w.$\[\]-]+){2,3}|i-[0-9a-f]{8,17}|` + deploymentPod + `|\S+_\S+_\S+-[0-9a-f]{64}\.log) `), takeStream},
	{starts("EVENTS\t"), text.Lazy(`^EVENTS\t(?:\d+\t(\d{13})\t([^\t]*)|(\d{13}))\t`), takeCloudWatchEvent},
	{starts("1"), text.Lazy(`^\d{13}(?:\d{6})?\t`), func(_ *Line, _ []string, rest string) bool { return StartsWithStamp(rest) }}, // Grafana
	{starts("kern:", "user:", "daemon:"), text.Lazy(`^(\w+): +(\w+): \[(\d{4}-[^\]]+)\]: `), takeTalosHeader},
}

func starts(prefixes ...string) func(head) bool {
	return func(h head) bool { return text.HasAnyPrefix(h.body, prefixes...) }
}

func holds(reach int, part string) func(head) bool {
	// A search that starts with a space stops at every word.
	rare := strings.TrimLeft(part, " -e")[0]
	return func(h head) bool {
		start := h.body[:min(len(h.body), reach)]
		return strings.IndexByte(start, rare) >= 0 && strings.Contains(start, part)
	}
}

// mayNamePod looks for a dash in the first two words, each with one space after it.
func mayNamePod(h head) bool {
	if h.stamped || h.body[0] < 'a' {
		return false
	}
	first, rest, _ := strings.Cut(h.body, " ")
	second, _, _ := strings.Cut(rest, " ")
	return second != "" && !strings.HasSuffix(first, ":") && (strings.Contains(first, "-") || strings.Contains(second, "-"))
}

// followsAWSStamp spots the form of stamp after which "aws logs tail" prints the stream's name.
func followsAWSStamp(h head) bool { return strings.HasSuffix(h.prefixes, "+00:00 ") }

// takeRunnerStamp reads the stamp of GitHub Actions, Azure or Jenkins. A runner stamps every line, so that says
// when a line was printed, and not that an entry starts there.
func (l *Line) takeRunnerStamp() bool {
	s := l.Body
	var width int
	switch {
	case l.Stamped || len(s) < len("[2025-03-14T09:30:00.123Z]"):
		return false
	case s[0] == '[' && s[24:26] == "Z]":
		s, width = s[1:], len("[2025-03-14T09:30:00.123Z] ")
	case len(s) > 27 && s[27] == 'Z' && s[19] == '.':
		width = len("2025-03-14T09:30:00.1234567Z ")
	default:
		return false
	}
	stamp, _, ok := isoStamp(s)
	if ok {
		l.Time = cmp.Or(l.Time, stamp)
		l.Strip(width)
	}
	return ok
}

// relayed marks the stamp before a wrapper as such a runner's.
func relayed(l *Line, _ []string, _ string) bool {
	l.Stamped = false
	return true
}

// unwrap takes off one prefix that a tool put around a program's own line.
func (l *Line) unwrap() bool {
	h := head{l.Text[:max(len(l.Text)-len(l.Body), 0)], l.Body, l.Stamped}
	for i := range wrappers {
		w := &wrappers[i]
		if !w.may(h) {
			continue
		}
		groups := w.pattern().FindStringSubmatch(l.Body)
		if groups == nil {
			continue
		}
		if inner := new(*l); w.take == nil || w.take(inner, groups, l.Body[len(groups[0]):]) {
			*l = *inner
			l.Strip(len(groups[0]))
			return true
		}
	}
	return false
}

// Strip drops the first n bytes of the body. They stay in the evidence only behind a time stamp.
func (l *Line) Strip(n int) {
	if l.Body = l.Body[min(n, len(l.Body)):]; !l.Stamped {
		l.Text = l.Body
	}
}

// label changes the line's own copy of its labels.
func (l *Line) label(change func(*Labels)) bool {
	labels := l.Labelled()
	change(&labels)
	l.Labels = &labels
	return true
}

func (l *Line) inPod(namespace, pod, container string) bool {
	return l.label(func(to *Labels) {
		to.Writer, to.Container = record.Subject{Kind: "pod", Scope: namespace, Name: pod}, container
	})
}

func takeDirective(l *Line, m []string, _ string) bool {
	switch m[1] + m[2] + m[3] {
	case "group":
		l.Directive = GroupStart
	case "endgroup":
		l.Directive = GroupEnd
	case "section":
		l.Directive = Section
	case "command":
		l.Directive = Command
	case "error":
		l.Directive = Annotation
	}
	return true
}

func takeTerragruntUnit(l *Line, m []string, _ string) bool {
	l.Stamped = false
	return m[1] == "" || l.label(func(to *Labels) { to.TerragruntUnit = m[1] })
}

func takeComposeService(l *Line, m []string, rest string) bool {
	writer := record.Subject{Kind: "container", Name: m[1]}
	if text.HasAnyPrefix(rest, "SUCCESS ", "CHANGED ", "FAILED! ", "FAILED |", "UNREACHABLE! ") {
		writer.Kind = "host" // an ad hoc command of Ansible
	}
	return l.label(func(to *Labels) { to.Writer = writer })
}

var isDeploymentPod = text.Lazy(`^` + deploymentPod + `$`)

// takeSternPod needs more than the form of "NAMESPACE POD CONTAINER", which any three words may have.
func takeSternPod(l *Line, m []string, rest string) bool {
	namespace, pod, container := m[1], m[2], m[3]
	named := strings.HasPrefix(pod, container+"-") || strings.Contains(pod, "-"+container+"-")
	logged := func() bool {
		inner := Line{Body: rest}
		inner.takeStamps()
		return inner.Stamped || strings.HasPrefix(rest, `{"`)
	}
	return (named || isDeploymentPod().MatchString(pod) || logged()) && l.inPod(namespace, pod, container)
}

var lokiLabel = text.Lazy(`(\w+)="([^"]*)"`)

func takeLokiLabels(l *Line, m []string, _ string) bool {
	var names Names
	for _, pair := range lokiLabel().FindAllStringSubmatch(m[1], -1) {
		names.Set(pair[1], pair[2])
	}
	if l.Stamped {
		names.Label(l)
	}
	return l.Stamped
}

func takeStream(l *Line, m []string, _ string) bool {
	Names{stream: m[1]}.Label(l)
	return true
}

// takeCloudWatchEvent reads "aws logs … --output text". The event's own time ends its last line.
func takeCloudWatchEvent(l *Line, m []string, _ string) bool {
	Names{stream: m[2]}.Label(l)
	l.Stamped, l.Time = true, ParseTime(m[1]+m[3])
	if tab := strings.LastIndexByte(l.Body, '\t'); tab >= len(m[0]) {
		if at := ParseTime(l.Body[tab+1:]); at.Known() {
			l.Time, l.Body = at, l.Body[:tab]
		}
	}
	return true
}

func takeTalosHeader(l *Line, m []string, _ string) bool {
	l.Stamped, l.Time = true, ParseTime(m[3])
	if m[1] == "kern" {
		l.Program = "kernel"
	}
	// Talos logs all its own messages as warnings.
	if level := LevelNamed(m[2]); level >= record.Error {
		l.Level = record.Error
	}
	return true
}
