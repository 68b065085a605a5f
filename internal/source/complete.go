package source

import "strings"

// javaImports are those that a judge supplies. javafx.util has only its Pair, which the driver brings.
const javaImports = "import java.util.*; import java.util.concurrent.*; import java.util.function.*; " +
	"import java.util.stream.*; import java.io.*; import java.math.*; import javafx.util.*; "

// Completed returns the program as a driver can load it, with every line where it was.
// A bare method gets the class Solution, except in Python, whose driver supplies that.
func (s Solution) Completed() string {
	switch s.Language {
	case JavaScript:
		text := s.blanked(func(at int) bool { return s.isExport(at) || s.inImport(at) })
		if s.Bare {
			return "class Solution { " + text + "\n}"
		}
		return text
	case Java:
		text := s.blanked(func(at int) bool { return s.inPackageClause(at) || s.isPublicType(at) })
		if s.Bare {
			imports := s.endOfImports()
			text = text[:imports] + " class Solution { " + text[imports:] + "\n}"
		}
		return javaImports + text
	case Go:
		return s.blanked(s.inPackageClause)
	}
	return s.Text
}

// ClassName returns the class that has the function once the program is completed, or "".
func (s Solution) ClassName() string {
	if s.Bare {
		return "Solution"
	}
	return s.Class
}

// blanked returns the text with spaces in place of some tokens.
func (p Program) blanked(isUnwanted func(at int) bool) string {
	text := []byte(p.Text)
	for at, t := range p.tokens {
		if isUnwanted(at) {
			copy(text[t.offset:], strings.Repeat(" ", len(t.text)))
		}
	}
	return string(text)
}

// isExport finds the keywords that make a declaration an export. What is left of "export { f }" is a harmless block.
func (p Program) isExport(at int) bool {
	isKeyword := func(at int) bool { return p.textAt(at) == "export" && p.tokens[at].column == 0 }
	return isKeyword(at) || p.textAt(at) == "default" && isKeyword(at-1)
}

// inImport finds a statement that imports a module. The driver supplies what a judge's modules have.
func (p Program) inImport(at int) bool {
	line := p.Line(p.tokens[at].line)
	return strings.HasPrefix(line, "import ") && strings.Contains(line, " from ")
}

func (p Program) inPackageClause(at int) bool {
	return p.textAt(0) == "package" && p.tokens[at].line == p.tokens[0].line
}

// isPublicType finds the modifier that would tie a Java class to the name of its file.
func (p Program) isPublicType(at int) bool {
	next := p.textAt(at + 1)
	return p.textAt(at) == "public" && (next == "class" || next == "final" && p.textAt(at+2) == "class")
}

func (p Program) endOfImports() (offset int) {
	for at, t := range p.tokens {
		if end := p.next(at, ";"); t.text == "import" && end < len(p.tokens) {
			offset = p.tokens[end].end()
		}
	}
	return offset
}
