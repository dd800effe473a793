package logline

import (
	"slices"
	"strings"

	"triage/ingest/internal/text"
	"triage/internal/shape"
)

// MaxEntryLines bounds the lines of one entry.
const MaxEntryLines = 200

type traceKind uint8

const (
	noTrace traceKind = iota
	pythonTrace
	goTrace
	kernelTrace
	usageText
	ended
)

// Group decides which lines belong to the entry that a line starts.
type Group struct {
	first, last *Line
	size        int
	trace       traceKind
	// quoteOpen says that the entry so far ends inside a quoted value.
	quoteOpen bool
	// strict says that only indentation, a frame or a prefix joins lines.
	strict bool
}

// NewGroup starts an entry.
func NewGroup(first *Line) Group {
	g := Group{first: first, last: first, size: 1, trace: traceOpenedBy(first.Trimmed())}
	if !first.Opens && first.Program == "" && !first.Wrapped && IsPrompt(first.Trimmed()) {
		g.trace = ended // what follows a command is its output
	}
	return g
}

func traceOpenedBy(body string) traceKind {
	if body == "" {
		return noTrace
	}
	if body[len(body)-1] == ':' && strings.HasSuffix(body, "Traceback (most recent call last):") {
		return pythonTrace
	}
	for _, opener := range openersByFirstByte[body[0]] {
		if strings.HasPrefix(body, opener.prefix) && (opener.prefix != "Usage of " || strings.HasSuffix(body, ":")) {
			return opener.kind
		}
	}
	return noTrace
}

type traceOpener struct {
	prefix string
	kind   traceKind
}

var openersByFirstByte = func() (table [256][]traceOpener) {
	for _, opener := range traceOpeners {
		table[opener.prefix[0]] = append(table[opener.prefix[0]], opener)
	}
	return table
}()

var traceOpeners = []traceOpener{
	{"panic: ", goTrace}, {"fatal error: ", goTrace}, {"SIGSEGV: ", goTrace}, {"SIGABRT: ", goTrace}, {"SIGILL: ", goTrace}, {"unexpected fault address", goTrace},
	{"------------[ cut here", kernelTrace}, {"BUG: ", kernelTrace}, {"Oops: ", kernelTrace}, {"WARNING: CPU: ", kernelTrace},
	{"general protection fault", kernelTrace}, {"kernel BUG at", kernelTrace},
	{"Usage:", usageText}, {"usage: ", usageText}, {"Usage of ", usageText}, {"Flags:", usageText}, {"Global Flags:", usageText}, {"Available Commands:", usageText},
}

// Accept adds next to the entry if it goes on with it.
func (g *Group) Accept(next *Line) bool {
	if g.size == 1 && !next.Stamped {
		g.quoteOpen = flipsQuote(g.first.Body)
	}
	if g.size >= MaxEntryLines || !g.continuedBy(next) {
		return false
	}
	g.quoteOpen = g.quoteOpen != flipsQuote(next.Body)
	g.last = next
	g.size++
	if g.trace == noTrace && strings.HasPrefix(next.Trimmed(), "Traceback (most") {
		g.trace = pythonTrace
	}
	return true
}

func (g *Group) continuedBy(next *Line) bool {
	if next.Part || g.last.Partial {
		return true
	}
	if g.trace == ended || next.Opens || next.Start == StartsRegion || next.Directive != NoDirective || next.Stamped && (next.Program != g.first.Program || !g.first.Stamped) {
		return false
	}
	body := next.Trimmed()
	indented := text.Indent(next.Body) > 0 && (g.first.Stamped || text.Indent(next.Body) > text.Indent(g.first.Body))
	if g.strict && !indented && !next.Stamped && !MayContinue(next) && (g.first.Stamped || g.trace == noTrace) {
		return false
	}
	switch g.trace {
	case pythonTrace:
		if pythonException().MatchString(body) {
			g.trace = ended
		}
		// A traceback that was cut off has no exception to end it.
		return !IsPrompt(body) && (!g.last.Blank() || g.trace == ended || indented || text.HasAnyPrefix(body, "File ", "Traceback "))
	case goTrace:
		return body == "" || indented || isFrame(body) || g.wrapsOnto(next)
	case kernelTrace:
		if text.HasAnyPrefix(body, "---[ end ") {
			g.trace = ended
		}
		return indented || kernelDump().MatchString(body)
	case usageText:
		return body == "" || indented && !StartsStatement(body) || strings.HasPrefix(body, "-") || strings.HasSuffix(strings.ToLower(body), "flags:")
	case noTrace, ended:
	}
	switch {
	case body == "":
		return false
	case g.first.Opens && strings.HasPrefix(next.Body, " >"):
		return true // the end of klog's multi-line value, and the keys after it
	case g.first.Opens && strings.HasPrefix(next.Body, "\t") && strings.HasSuffix(g.first.Body, "=<"):
		return true
	case indented || isFrame(body):
		return !StartsStatement(body) && next.Start < StartsRow
	case next.Stamped:
		return !g.strict && g.size == 1 && g.first.Program != "" && IntroducesNext(g.first.Body) && !StartsStatement(body)
	case g.first.Opens && g.size < mostBrokenLines && !StartsStatement(body) && (g.quoteOpen || strings.HasPrefix(body, `err="`)):
		return true
	case !g.last.Wrapped && !strings.HasSuffix(g.last.Body, ":") && !strings.HasPrefix(body, "* ") || StartsStatement(body) || next.Start == StartsRow:
		return false
	case strings.HasSuffix(g.last.Body, ":") || strings.HasPrefix(g.last.Trimmed(), "* ") && g.size > 1:
		return strings.HasPrefix(body, "* ") || !g.first.Stamped && invalidObject().MatchString(g.first.Body) || g.wrapsOnto(next)
	}
	return g.wrapsOnto(next)
}

// mostBrokenLines bounds an entry that a person broke into lines by hand.
const mostBrokenLines = 6

func flipsQuote(body string) bool { return (strings.Count(body, `"`)-strings.Count(body, `\"`))%2 == 1 }

// IntroducesNext reports whether a line ends like "Syntax error on line 21:", whose point is in the next entry.
func IntroducesNext[T string | []byte](line T) bool { return len(line) > 0 && line[len(line)-1] == ':' }

func (g *Group) wrapsOnto(next *Line) bool {
	return !next.Stamped && !next.Blank() && (next.Start == NoStart || next.Start == MayStart && g.last.Hard) && (g.last.Wrapped || g.last.Full) && !g.last.Cut
}

// MayContinue reports whether a line could belong to an entry that started before it.
func MayContinue(l *Line) bool {
	return !l.Opens && (l.Blank() || text.Indent(l.Body) > 0 || isFrame(l.Body) || strings.HasPrefix(l.Body, "* "))
}

var (
	pythonException = text.Lazy(`^(?:[\w.]*(?:Error|Exception|Exit|Interrupt|Warning)\b(?::|$)|[a-z_][\w.]*\.[A-Z]\w*(?:: |$)|[A-Z]\w+: )`)
	goFrame         = text.Lazy(`^(?:[\w./*()\[\]%-]+\((?:(?:\dx|\{|\.\.\.|_).*)?\)|\S+\.(?:go|s):\d+(?: \+\dx.*)?)$`)
	kernelDump      = text.Lazy(`^(?:#PF|PGD|Oops|BUG|WARNING|CPU|Hardware name|Modules linked|Workqueue|Tainted|R[A-Z0-9]{1,2} ?:|[CDEFG]S ?:|[CD]R\d|Code:|Call [Tt]race|PKRU|</?[A-Z]+>|---\[|kernel BUG|invalid opcode|\?|\[<|[\w.]+\+0x)`)
	invalidObject   = text.Lazy(`(?:is invalid|[Ee]rror|failed|occurred|panicked at \S+):$`)
	prompt          = text.Lazy(`^(?:\([\w.-]+\) )?(?:\[[\w.-]+@[^\]]*\] ?[#$]|[\w.-]+@[\w.-]+(?:[: ]\S*)?(?: \S+)? ?[#$%>]|[~/]\S* ?[#$%]|[$❯➜λ%]|(?:PS )?[A-Z]:\\[^>]*>|(?:# |> )?(?:sudo )?(?:kubectl|oc|journalctl|systemctl|terraform|tofu|helm) (?:-\S+|get|describe|logs|status|plan|apply|init|events)\b)(?:\s|$)`)
	bracketedWord   = text.Lazy(`^\[(?:[A-Za-z][\w -]*| +OK +)\]`)
)

// IsPrompt reports whether a body is a shell prompt with its command.
func IsPrompt(body string) bool {
	const longest = 200
	head := body[:min(len(body), longest)]
	// Every sign of a prompt but "#" ends it, and so stands before a space or alone.
	hasSign := text.ContainsAny(head, "#", "$ ", "% ", "> ", "❯", "➜", "λ") || head != "" && strings.IndexByte("$%>", head[len(head)-1]) >= 0
	return (hasSign || text.HasAnyPrefix(body, "kubectl ", "oc ", "journalctl ", "systemctl ", "sudo ")) && hasPromptForm(head)
}

var hasPromptForm = shape.Test("prompt", func(head string) bool { return prompt().MatchString(head) })

// StartsStatement reports whether a body starts as a program's own line does.
func StartsStatement(body string) bool {
	word := func(w string) bool {
		return strings.HasPrefix(body, w) && (len(body) == len(w) || body[len(w)] < 'A' || body[len(w)] == '[')
	}
	return isToolsComplaint(body) || word("Error") || word("Warning") || strings.HasPrefix(body, "[") && bracketedWord().MatchString(body) ||
		text.HasAnyPrefix(body, statementStarts...) || IsPrompt(body) || traceOpenedBy(body) != noTrace && !strings.HasPrefix(body, "Traceback")
}

var commonTools = strings.Fields("sh bash grep sed awk cat cp mv rm ln ls mkdir chmod chown touch find tar curl wget sudo modprobe")

// isToolsComplaint spots "chmod: ...", "start.sh: ..." and "web.timer: ...".
func isToolsComplaint(body string) bool {
	const longest = 60
	name, _, found := strings.Cut(body[:min(len(body), longest)], ": ")
	return found && !strings.Contains(name, " ") && (slices.Contains(commonTools, name) || strings.HasSuffix(name, ".sh") || unitNamedIn(name) != "")
}

var statementStarts = []string{
	"error:", "error execution phase ", "ERRO", "E: ", "W: ", "WARN", "INFO", "FATA", "DEBU", "Fatal:", "fatal:", "panic:", "time=", "level=", "ts=", `{"`,
	"NAME ", "NAME\t", "NAMESPACE ", "NAMESPACE\t", "LoadBalancer ", "Job for ", "Failed to ", "Unable to ", "-- ", "░░", "● ", "× ",
}

// isFrame recognises the lines of a Go or Java stack trace, even without their indentation.
func isFrame(body string) bool {
	if body == "" {
		return false
	}
	last := body[len(body)-1]
	switch body[0] {
	case 'a':
		if strings.HasPrefix(body, "at ") {
			return last == ')' || last == ']'
		}
	case 'g':
		if strings.HasPrefix(body, "goroutine ") {
			return last == ':'
		}
	case '.':
		return strings.HasSuffix(body, " more") || strings.HasSuffix(body, " omitted")
	case 'C', 'S', 'c', '[', 'r', 'P':
		if text.HasAnyPrefix(body, "Caused by: ", "Suppressed: ", "created by ", "[signal SIG", "runtime stack:", "PC=0x") {
			return true
		}
	}
	if last != ')' && body[0] != '/' {
		return false
	}
	return isGoFrame(body)
}

var isGoFrame = shape.Test("Go frame", func(body string) bool {
	word, _, _ := strings.Cut(body, " ")
	return (strings.HasSuffix(body, ")") && text.ContainsAny(word, "()", "(1x", "({", "(...", "(_") || text.ContainsAny(word, ".go:", ".s:") && word[0] == '/') && goFrame().MatchString(body)
})

// OpensTrace reports whether a body is the first line of a stack trace, a kernel oops or a usage text.
func OpensTrace(body string) bool { return traceOpenedBy(body) != noTrace }

// StandsAlone reports whether a line neither goes on with an earlier entry nor needs a later line.
func StandsAlone(l *Line) bool {
	return !l.Partial && !IntroducesNext(l.Body) && !MayContinue(l) && !OpensTrace(l.Trimmed())
}
