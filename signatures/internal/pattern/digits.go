package pattern

import "strings"

// TellsDigitsApart reports whether a match may depend on which digit stands in a place. It goes by the source, where
// any digit counts that is not in a repetition or in the range of all ten, and so does a reference to a group.
func (p *Pattern) TellsDigitsApart() bool {
	inClass := false
	for s := p.Source; s != ""; s = s[1:] {
		switch c := s[0]; {
		case c == '\\' && len(s) > 1:
			if s = s[1:]; strings.IndexByte("0123456789kxuQ<'", s[0]) >= 0 {
				return true
			}
		case strings.HasPrefix(s, "(?P=") || strings.HasPrefix(s, "[:"):
			return true
		case inClass && strings.HasPrefix(s, "0-9"):
			s = s[2:]
		case c == '[' && !inClass:
			// A bracket that comes first is a member.
			if inClass = true; strings.HasPrefix(s, "[]") || strings.HasPrefix(s, "[^]") {
				s = s[strings.IndexByte(s, ']'):]
			}
		case c == ']':
			inClass = false
		case c == '{' && !inClass && isCount(s):
			s = s[strings.IndexByte(s, '}'):]
		case c-'0' <= 9:
			return true
		}
	}
	return false
}

// isCount spots {2}, {2,} and {2,5}.
func isCount(s string) bool {
	count, _, closed := strings.Cut(s[1:], "}")
	least, most, _ := strings.Cut(count, ",")
	return closed && least != "" && strings.Trim(least+most, "0123456789") == ""
}
