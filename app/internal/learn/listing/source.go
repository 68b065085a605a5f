package listing

import (
	"slices"
	"strings"
)

// A source is the code of one language, in sections. A comment that starts with @ is a mark:
//
//	@section NAME           starts a section, which lasts until the next
//	@section NAME for A B   starts one that serves only a text with algorithm A or B in it
//	@use NAME               stands for the first section of that name that serves, at this margin
//
// Any other mark names the beats during which its line is running.
type source struct {
	text    string
	comment string // what starts one
}

// A sourceLine is a line of a source, with its mark set apart.
type sourceLine struct{ text, mark string }

// compose returns a section, with every section that it uses filled in.
func (s source) compose(name string, algorithms ...Algorithm) (lines []sourceLine) {
	for _, line := range s.section(name, algorithms) {
		used, uses := strings.CutPrefix(line.mark, "use ")
		if !uses {
			line.text = strings.TrimRight(line.text, " ")
			lines = append(lines, line)
			continue
		}
		for _, inner := range s.compose(used, algorithms...) {
			if inner.text != "" {
				inner.text = margin(line.text) + inner.text
			}
			lines = append(lines, inner)
		}
	}
	return lines
}

// section returns the first section of a name that serves, without the blank lines that end it.
func (s source) section(name string, algorithms []Algorithm) (lines []sourceLine) {
	heading := s.comment + "@section "
	for section := range strings.SplitSeq(s.text, heading) {
		title, body, _ := strings.Cut(section, "\n")
		if !serves(title, name, algorithms) {
			continue
		}
		for line := range strings.SplitSeq(strings.TrimRight(body, "\n"), "\n") {
			text, mark, _ := strings.Cut(line, s.comment+"@")
			lines = append(lines, sourceLine{text, mark})
		}
		return lines
	}
	panic("listing: there is no section " + name)
}

func serves(title, name string, algorithms []Algorithm) bool {
	titleName, served, limited := strings.Cut(title, " for ")
	isServed := func(a Algorithm) bool { return slices.Contains(strings.Fields(served), a.String()) }
	return titleName == name && (!limited || slices.ContainsFunc(algorithms, isServed))
}

// margin returns the white space that starts a line.
func margin(line string) string { return strings.TrimSuffix(line, strings.TrimLeft(line, " \t")) }
