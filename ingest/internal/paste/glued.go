package paste

import (
	"regexp"
	"slices"
	"strings"

	"triage/ingest/internal/logline"
	"triage/ingest/internal/text"
	"triage/internal/shape"
)

const (
	agePattern  = `(?:(?:\d+[smhdy])+|<invalid>|<unknown>)`
	timePattern = `\d\d:\d\d:\d\d(?:[.,]\d+)?`
	// describeKeys are the keys of kubectl describe that are safe to split at.
	describeKeys = `Name|Namespace|Node|Labels|Annotations|Status|Reason|Message|Containers|Init Containers|Container ID|Image|Image ID|` +
		`State|Last State|Exit Code|Started|Finished|Ready|Restart Count|Limits|Requests|Environment|Mounts|Conditions|Volumes|Events|` +
		`StorageClass|Volume|Finalizers|Capacity|Access Modes|Used By|Selector|Endpoints|TargetPort|Session Affinity|Controlled By|` +
		`QoS Class|Tolerations|Replicas|Priority|Start Time|IP|Roles|Taints|Addresses|ClaimName|Type|Command|Args|Port|Unschedulable|Lease|Pod Template|StrategyType|OldReplicaSets`
)

// opener finds the starts of records inside a line, as the first group of its pattern.
type opener struct {
	hint    []string // one of these is in any line that the pattern matches
	pattern func() *regexp.Regexp
	least   int  // fewer matches are taken for a quotation
	timed   bool // the pattern has a time of day, and the hint stands near that
}

var logOpeners = []opener{
	{[]string{"]: ", "kernel: "}, text.Lazy(`(?:^|\s|\b)((?:(?:[A-Z][a-z]{2} )?\d{4}-\d\d-\d\d[T ]` + timePattern + `(?:Z|[-+]\d\d:?\d\d| [A-Z]{3,4})?|[A-Z][a-z]{2} +\d\d? ` + timePattern + `) (?:[\w.-]+ )?(?:[\w./@()-]+\[\d+\]|kernel): )`), 1, true},
	{[]string{".go:"}, text.Lazy(`(?:^|[^:\s]\s+)([IWEF][01]\d[0-3]\d ` + timePattern + ` +\d+ \S+:\d+\] )`), 1, true},
	{[]string{`time="`}, text.Lazy(`(?:^|[^:\s]\s+)(time="\d{4}-\S+ level=)`), 2, true},
	{[]string{" [ ", " [0", " [1", " [2", " [3", " [4", " [5", " [6", " [7", " [8", " [9"}, text.Lazy(`(?:^|[^:\s]\s+)(\[ *\d+\.\d{6}\] )`), 2, false},
	{[]string{`} {"`}, text.Lazy(`\} (\{"(?:level|ts|time|@level|log|_[A-Z_]+)":)`), 1, false},
}

var otherOpeners = []opener{
	{strings.Fields("INFO WARN ERROR DEBUG FATAL stdout stderr info warn error emerg notice"), text.Lazy(`(?:^|\s)(\d{4}[-/]\d\d[-/]\d\d[T ]` + timePattern + `Z?\s+(?:\S+\s+)?\[?(?:INFO|WARN|ERROR|DEBUG|FATAL|stdout|stderr|info|warn|error|emerg|notice))`), 2, true},
	{[]string{"]# ", "]$ ", "# ", "$ "}, text.Lazy(`\s(\[[\w.-]+@[^\]]+\][#$] |[\w.-]+@[\w.-]+:\S*[#$] |[#$] (?:kubectl|oc|journalctl|systemctl|terraform|helm) )`), 1, false},
	{[]string{"Warning ", "Normal "}, text.Lazy(`\s((?:` + agePattern + ` +` + agePattern + ` +\d+ +(?:\S+ +){1,4}?|(?:[a-z][\w-]* +)??` + agePattern + `(?: \(x\d+ over \w+\))? +)?(?:Normal|Warning) +[A-Z]\w+ +\S)`), 1, false},
	{[]string{" 0/", " 1/"}, text.Lazy(`\s([a-z][\w./-]* +\d+/\d+ +[A-Z][\w:/]+ +\d+ )`), 1, false},
	{[]string{"NAME "}, text.Lazy(`\s((?:NAMESPACE +)?NAME +(?:READY|STATUS|TYPE|ENDPOINTS|REFERENCE|DESIRED|CAPACITY) )`), 1, false},
	{[]string{"Ready ", "Conditions: "}, text.Lazy(`\s([A-Z][A-Za-z]+ +(?:True|False|Unknown) )`), 2, false},
	{[]string{"Namespace: ", "State: ", "Conditions: ", "Labels: "}, text.Lazy(`\s((?:` + describeKeys + `):)`), 4, false},
	{[]string{"Loaded: "}, text.Lazy(`(?:^|\s)((?:[●×○] \S+\.\w+ - |(?:Loaded|Active|Process|Main PID|Docs|CGroup): ))`), 2, false},
	{[]string{"│", "╷"}, text.Lazy(`([│╷╵])`), 3, false},
	{[]string{"Error: "}, text.Lazy(`[^:\s│]\s+(Error: [A-Z][^│]*? (?:on \S+ line \d+|with [\w.\[\]"-]+,) )`), 1, false},
	{[]string{" line "}, text.Lazy(`[^\s│]\s+((?:with \S+, +)?on \S+\.(?:tf|hcl|tfvars|tofu)(?:\.json)? line \d+[,:])`), 1, false},
	{[]string{"occurred: "}, text.Lazy(`\s(\* [\w.\[\]"-]+: )`), 1, false},
	{[]string{"[ERROR ", "[WARNING "}, text.Lazy(`\s(\[(?:ERROR|WARNING) [\w-]+\]: )`), 1, false},
	{[]string{"Error from server"}, text.Lazy(`[^:\s]\s+(Error from server(?: \(\w+\))?: )`), 1, false},
}

// unglue splits a line that lost its newlines into records again.
// The entries of a log may quote anything, so within one only the start of another entry counts.
func unglue(line string) []string {
	const shortestGlued = 80
	if len(line) < shortestGlued || !isGlued(line) {
		return []string{line}
	}
	return partsOf(line)
}

var isGlued = shape.Test("glued", func(line string) bool { return len(partsOf(line)) > 1 })

func partsOf(line string) (parts []string) {
	for _, part := range splitAt(line, logOpeners) {
		if isLogEntry(part) {
			parts = append(parts, splitAt(part, otherOpeners[:2])...)
		} else {
			parts = append(parts, splitAt(part, otherOpeners)...)
		}
	}
	if len(parts) > 1 && onlyPrefix(parts[0]) {
		parts[1] = line[:strings.Index(line[len(parts[0]):], parts[1])+len(parts[0])+len(parts[1])]
		parts = parts[1:]
	}
	return parts
}

func isLogEntry(line string) bool {
	l := logline.Parse(0, line)
	return l.Opens || l.Program != "" || text.HasAnyPrefix(l.Trimmed(), `{"`, "time=", "level=", `"message"`, "message: ")
}

// onlyPrefix reports whether what stands before the first record of a line is no record itself.
func onlyPrefix(start string) bool {
	l := logline.Parse(0, start+" ")
	Unquote(&l)
	if strings.HasSuffix(start, "╷") {
		return false
	}
	return l.Trimmed() == "" || strings.HasSuffix(start, "NAMESPACE") || !strings.ContainsAny(l.Trimmed()[:len(l.Trimmed())-1], " :")
}

// mayMatch spares most lines the pattern, which is slow on a long one.
func (o opener) mayMatch(line string, stamps []string) bool {
	if !o.timed {
		return text.ContainsAny(line, o.hint...)
	}
	return slices.ContainsFunc(stamps, func(stamp string) bool {
		return text.ContainsAny(stamp, o.hint...) && o.pattern().MatchString(" "+stamp)
	})
}

func splitAt(line string, openers []opener) []string {
	var starts []int
	stamps := laterStamps(line)
	for _, o := range openers {
		if !o.mayMatch(line, stamps) {
			continue
		}
		// A leading space lets one pattern serve the start of the line too, so that it is not split in two.
		if matches := o.pattern().FindAllStringSubmatchIndex(" "+line, -1); len(matches) >= o.least {
			for _, match := range matches {
				starts = append(starts, match[2]-1)
			}
		}
	}
	slices.Sort(starts)
	var parts []string
	from := 0
	for _, start := range slices.Compact(starts) {
		if start > from && strings.TrimSpace(line[from:start]) != "" {
			parts = append(parts, strings.TrimRight(line[from:start], " \t"))
			from = start
		}
	}
	return append(parts, line[from:])
}

// laterStamps returns the text around each time of day beyond the line's own prefixes. Most lines of a log have
// none, and so need no pattern.
func laterStamps(line string) (stamps []string) {
	const stampWidth, prefixesWidth, before, after = 18, 110, 24, 120
	first := -1
	for at := 2; at+3 < len(line); at++ {
		next := strings.IndexByte(line[at:len(line)-3], ':')
		if next < 0 {
			break
		}
		if at += next; line[at+3] != ':' || line[at-1]-'0' > 9 || line[at+1]-'0' > 9 {
			continue
		}
		if first < 0 {
			first = at
		}
		if first > stampWidth || at > prefixesWidth {
			stamps = append(stamps, line[max(at-before, 0):min(at+after, len(line))])
		}
	}
	return stamps
}
