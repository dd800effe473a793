package kube

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triage/ingest/internal/logline"
	"triage/ingest/internal/text"
)

// node is a value of a JSON or YAML document, with the lines that it stands on. The items of a list have no key.
type node struct {
	key, value string
	children   []*node
	quote      quote
}

// maxDepth is deeper than any field that is read, and bounds the work on a hostile document.
const maxDepth = 16

// unread says what a document hides from this reader, or returns "". Real objects go a little below maxDepth with
// nothing of interest, so only a far deeper one is worth a word.
func unread(lines []logline.Line, isJSON bool) string {
	const remarkable = 100
	depth, anchored := 0, false
	for i := range lines {
		body := lines[i].Body
		if isJSON {
			depth += logline.Nesting(body[:min(len(body), 64<<10)])
		} else {
			depth = text.Indent(body) / 2
		}
		if depth > remarkable {
			return fmt.Sprintf("a document is nested too deep: what lies below the limit of %d levels was not read", maxDepth)
		}
		if !isJSON && anchored && text.ContainsAny(body, ": *", "[*", "- *") {
			return "a document uses YAML aliases, which are never expanded"
		}
		anchored = anchored || strings.IndexByte(body, '&') >= 0 && strings.Contains(body, ": &")
	}
	return ""
}

// ignoredKeys hold the bulk of a document and never its evidence.
func ignoredKey(key string) bool {
	switch key {
	case "managedFields", "data", "binaryData", "stringData", "jobTemplate", "versions", "validation", "images", "groups", "config", "relatedObjects",
		"volumeMounts", "securityContext", "projected", "lifecycle":
		return true
	}
	return false
}

// get follows a path of keys. It is safe on nil, and returns nil for what is absent.
func (n *node) get(path ...string) *node {
	for _, key := range path {
		if n == nil {
			return nil
		}
		children := n.children
		n = nil
		for _, child := range children {
			if child.key == key {
				n = child
				break
			}
		}
	}
	return n
}

// grove allocates the nodes of one document in bulk.
type grove struct {
	nodes []node
	lists []*node
	// pending has the children of all the nodes that are being read.
	pending []*node
}

const bulk = 256

func (g *grove) newNode(key, value string, q quote) *node {
	if len(g.nodes) == cap(g.nodes) {
		g.nodes = make([]node, 0, min(2*cap(g.nodes)+16, bulk))
	}
	g.nodes = append(g.nodes, node{key: key, value: value, quote: q})
	return &g.nodes[len(g.nodes)-1]
}

// childrenFrom takes the pending nodes from an index on.
func (g *grove) childrenFrom(first int) []*node {
	children := g.pending[first:]
	if len(children) == 0 {
		return nil
	}
	if len(g.lists)+len(children) > cap(g.lists) {
		g.lists = make([]*node, 0, max(len(children), bulk))
	}
	g.lists, g.pending = append(g.lists, children...), g.pending[:first]
	return slices.Clip(g.lists[len(g.lists)-len(children):])
}

// text is a copy, since a value that a record keeps would keep the whole document.
func (n *node) text(path ...string) string { return strings.Clone(n.raw(path...)) }

func (n *node) raw(path ...string) string {
	if found := n.get(path...); found != nil && found.value != "null" {
		return found.value
	}
	return ""
}

// plain is the value without the comment that a written manifest may have. It is no copy.
func (n *node) plain(path ...string) string {
	value, _, _ := strings.Cut(n.raw(path...), " #")
	return strings.TrimRight(value, ` "'`)
}

func (n *node) plains(path ...string) (values []string) {
	for _, item := range n.list(path...) {
		values = append(values, item.plain())
	}
	return values
}

// line is where a value starts, or zero.
func (n *node) line(path ...string) int {
	if found := n.get(path...); found != nil && len(found.quote) > 0 {
		return found.quote[0].Number
	}
	return 0
}

func (n *node) number(path ...string) int {
	number, _ := strconv.Atoi(n.plain(path...))
	return number
}

func (n *node) list(path ...string) []*node {
	if found := n.get(path...); found != nil {
		return found.children
	}
	return nil
}

// cite returns the lines of the named children, in the order of the document.
func (n *node) cite(keys ...string) (q quote) {
	for _, child := range n.list() {
		for _, key := range keys {
			if child.key == key {
				q = append(q, child.quote...)
			}
		}
	}
	return q
}
