// Package pattern compiles signature patterns and derives the literals that a match must contain.
package pattern

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/dlclark/regexp2/v2"
)

// Fragments are named pieces of pattern.
type Fragments map[string]string

var fragmentUse = regexp.MustCompile(`%\{(\w+)(?::(\w+))?\}`)

// Expand replaces each %{name} and %{name:capture} in source.
func (f Fragments) Expand(source string) (string, error) {
	const maxNesting, maxLength = 8, 64 << 10
	for range maxNesting {
		if !strings.Contains(source, "%{") || !fragmentUse.MatchString(source) {
			return source, nil
		}
		var unknown string
		source = fragmentUse.ReplaceAllStringFunc(source, func(use string) string {
			parts := fragmentUse.FindStringSubmatch(use)
			body, ok := f[parts[1]]
			if !ok {
				unknown = parts[1]
			}
			if parts[2] != "" {
				return "(?<" + parts[2] + ">" + body + ")"
			}
			return "(?:" + body + ")"
		})
		if unknown != "" {
			return "", fmt.Errorf("unknown fragment %q", unknown)
		}
		if len(source) > maxLength {
			return "", fmt.Errorf("fragments expand to more than %d bytes", maxLength)
		}
	}
	return "", fmt.Errorf("fragments refer to each other more than %d deep", maxNesting)
}

// Pattern is a regular expression that is compiled on first use.
type Pattern struct {
	Source string // with fragments expanded

	once    sync.Once
	re      *regexp2.Regexp
	options regexp2.RegexOptions
	// lower says that re is for lower-case text, and plain that it is nothing but text.
	lower, plain bool
	names        []string
	err          error

	analyzed sync.Once
	branches []Analysis
}

// Compile reports whether the pattern is valid.
func (p *Pattern) Compile() error {
	p.once.Do(func() {
		if source, ok := lowerCase(p.Source); ok {
			p.options = regexp2.RE2 | regexp2.ExplicitCapture
			p.re, p.err = regexp2.Compile(source, p.options)
			p.lower = p.err == nil
			p.plain = p.lower && regexp.QuoteMeta(source) == source
		}
		if !p.lower {
			p.options = regexp2.RE2 | regexp2.IgnoreCase
			p.re, p.err = regexp2.Compile(p.Source, p.options)
		}
		if p.err != nil {
			return
		}
		p.re.MatchTimeout = firstTry
		for _, name := range p.re.GetGroupNames() {
			if name[0] < '0' || name[0] > '9' {
				p.names = append(p.names, name)
			}
		}
	})
	return p.err
}

// Names lists the values that the pattern captures.
func (p *Pattern) Names() []string {
	if p.Compile() != nil {
		return nil
	}
	return p.names
}

// Matches reports whether text holds a match.
func (p *Pattern) Matches(text Text) (bool, error) {
	if err := p.Compile(); err != nil {
		return false, err
	}
	if p.plain {
		return strings.Contains(text.Lower, p.re.String()), nil
	}
	return limited(p, (*regexp2.Regexp).MatchString, p.reading(text))
}

func (p *Pattern) reading(text Text) string {
	if p.lower {
		return text.Lower
	}
	return text.Original
}

// Span is a range of bytes.
type Span struct{ Start, End int }

// Find locates the first match in text and passes each non-empty capture to keep.
func (p *Pattern) Find(text Text, keep func(name string, at Span)) (Span, bool, error) {
	if err := p.Compile(); err != nil {
		return Span{}, false, err
	}
	match, err := limited(p, (*regexp2.Regexp).FindStringMatch, p.reading(text))
	if match == nil {
		return Span{}, false, err
	}
	for _, name := range p.names {
		if group := match.GroupByName(name); group.RuneLength > 0 {
			start, length := group.ByteRange()
			keep(name, Span{start, start + length})
		}
	}
	start, length := match.ByteRange()
	return Span{start, start + length}, true, nil
}
