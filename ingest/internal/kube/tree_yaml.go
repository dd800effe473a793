package kube

import (
	"strings"

	"gopkg.in/yaml.v3"

	"triage/ingest/internal/logline"
	"triage/ingest/internal/text"
)

// yamlReader reads YAML by indentation alone. Pastes are cut and edited, and a real parser refuses them whole.
type yamlReader struct {
	grove
	lines   []logline.Line
	indents []int
	bodies  []string
	at      int
}

// parseYAML also reports whether the indentation was lost, which leaves only a status to be trusted.
func parseYAML(lines []logline.Line) (root *node, flat bool) {
	r := yamlReader{lines: lines, indents: make([]int, len(lines)), bodies: make([]string, len(lines))}
	flat = true
	for i := range lines {
		r.indents[i], r.bodies[i] = text.Indent(lines[i].Body), lines[i].Trimmed()
		flat = flat && (r.indents[i] == r.indents[0] || r.bodies[i] == "") && !flowMapping().MatchString(r.bodies[i][:min(len(r.bodies[i]), 40)])
	}
	if flat {
		r.restoreIndents()
	} else if len(lines) > 1 {
		// Copying often starts at the first visible character, and so loses the first line's indentation.
		_, value, _ := yamlKey(r.bodies[0])
		if key, _, ok := yamlKey(r.bodies[1]); ok && key[0] >= 'a' && isItem(r.bodies[0]) {
			r.indents[0] = max(r.indents[0], r.indents[1]-2)
		} else if ok && key[0] >= 'a' && value != "" && !strings.ContainsAny(value[:1], `'"|>`) {
			r.indents[0] = r.indents[1]
		}
	}
	root = &node{}
	for r.at < len(lines) {
		root.children = append(root.children, r.block(r.indents[r.at], true, 0)...)
	}
	return root, flat
}

// flowMapping needs no indentation, so a document of such lines has lost none.
var flowMapping = text.Lazy(`^(?:-|\w+:) \{ ?\w`)

func yamlKey(body string) (key, value string, ok bool) {
	key, value, ok = strings.Cut(body, ": ")
	if !ok {
		key, ok = strings.CutSuffix(body, ":")
	}
	return key, strings.TrimSpace(value), ok && key != "" && strings.IndexByte(key, ' ') < 0 && strings.IndexByte(key, '\t') < 0
}

func isItem(body string) bool { return body == "-" || strings.HasPrefix(body, "- ") }

// block reads the keys or items at one indent. A list may stand at the indent of its key, hence withKeys.
func (r *yamlReader) block(indent int, withKeys bool, depth int) []*node {
	first := len(r.pending)
	for r.at < len(r.lines) {
		var child *node
		switch body := r.bodies[r.at]; {
		case body == "" || body[0] == '#' || r.indents[r.at] > indent:
			r.at++
			continue
		case r.indents[r.at] < indent || !withKeys && !isItem(body):
			return r.childrenFrom(first)
		case isItem(body):
			child = r.item(indent, depth)
		default:
			child = r.member(indent, depth)
		}
		r.pending = append(r.pending, child)
	}
	return r.childrenFrom(first)
}

func (r *yamlReader) item(indent, depth int) *node {
	body := text.Dedent(r.bodies[r.at][1:])
	if _, _, isKey := yamlKey(body); !isKey || depth >= maxDepth || body[0] == '{' {
		return r.scalar("", body, indent)
	}
	r.indents[r.at], r.bodies[r.at] = indent+2, body
	n := r.newNode("", "", nil)
	n.children = r.block(indent+2, true, depth+1)
	return n
}

func (r *yamlReader) member(indent, depth int) *node {
	key, value, _ := yamlKey(r.bodies[r.at])
	if value != "" && value[0] != '#' {
		return r.scalar(key, value, indent)
	}
	n := r.newNode(key, "", r.lines[r.at:r.at+1])
	r.at++
	for r.at < len(r.lines) && r.bodies[r.at] == "" {
		r.at++
	}
	if ignoredKey(key) || depth >= maxDepth {
		for r.at < len(r.lines) && (r.bodies[r.at] == "" || r.indents[r.at] > indent || r.indents[r.at] == indent && isItem(r.bodies[r.at])) {
			r.at++
		}
	} else if r.at < len(r.lines) && r.indents[r.at] >= indent {
		n.children = r.block(r.indents[r.at], r.indents[r.at] > indent, depth+1)
	}
	return n
}

func (r *yamlReader) scalar(key, value string, indent int) *node {
	start := r.at
	end := start + 1
	for i := end; i < len(r.lines) && (r.bodies[i] == "" || r.indents[i] > indent); i++ {
		if r.bodies[i] != "" {
			end = i + 1
		}
	}
	r.at = end
	isFlow := len(value) > len("{}") && (value[0] == '{' || value[0] == '[')
	if text.HasAnyPrefix(value, "|", ">") && len(value) <= 3 {
		value = ""
	}
	if end > start+1 {
		value = strings.TrimSpace(value + " " + strings.Join(r.bodies[start+1:end], " "))
	}
	switch {
	case strings.HasPrefix(value, "'"):
		value = strings.ReplaceAll(strings.TrimSuffix(value[1:], "'"), "''", "'")
	case strings.HasPrefix(value, `"`):
		value = strings.ReplaceAll(strings.ReplaceAll(strings.TrimSuffix(value[1:], `"`), `\ \ `, " "), `\ `, "")
	}
	n := r.newNode(key, value, r.lines[start:end])
	if !isFlow {
		return n
	}
	if parsed := new(yaml.Node); yaml.Unmarshal([]byte(value), parsed) == nil && len(parsed.Content) > 0 {
		n.adopt(parsed.Content[0], 0)
	}
	return n
}

// adopt takes the members of a value in brackets, which only people write.
func (n *node) adopt(flow *yaml.Node, depth int) {
	for i := 0; i < len(flow.Content) && depth < maxDepth; i++ {
		child := &node{quote: n.quote}
		if flow.Kind == yaml.MappingNode {
			child.key = flow.Content[i].Value
			i++
		}
		child.value = flow.Content[i].Value
		child.adopt(flow.Content[i], depth+1)
		n.children = append(n.children, child)
	}
}

// restoreIndents guesses the indentation that a paste lost, from the keys that kubectl prints.
func (r *yamlReader) restoreIndents() {
	const top, field, itemField, stateKind, stateField, continuation = 0, 2, 4, 6, 8, 10
	inner := top
	for i, body := range r.bodies {
		key, value, isKey := yamlKey(strings.TrimPrefix(body, "- "))
		switch r.indents[i] = inner; {
		case isItem(body):
			r.indents[i], inner = field, itemField
		case !isKey:
			r.indents[i] = continuation
		case value == "" && (key == "metadata" || key == "spec" || key == "status" || key == "involvedObject"):
			r.indents[i], inner = top, field
		case key == "conditions" || strings.HasSuffix(key, "ontainerStatuses") || key == "phase" || key == "hostIP" || key == "qosClass":
			r.indents[i], inner = field, field
		case key == "state" && value == "" || key == "lastState":
			r.indents[i], inner = itemField, itemField
		case key == "waiting" || key == "terminated" || key == "running":
			r.indents[i], inner = stateKind, stateField
		case inner == stateField && (key == "name" || key == "ready"):
			r.indents[i], inner = itemField, itemField
		}
	}
}
