package source

import "strings"

// javaImports are those that a judge supplies, apart from javafx.util, whose Pair the driver brings.
const javaImports = "import java.util.*; import java.util.concurrent.*; import java.util.function.*; " +
	"import java.util.stream.*; import java.io.*; import java.math.*; "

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
		return s.java(javaImports+"import javafx.util.*; ", "")
	case Go:
		return s.blanked(s.inPackageClause)
	}
	return s.Text
}

// java returns the program with some imports before it, and a class after its own imports.
func (s Solution) java(imports, firstClass string) string {
	text := s.blanked(func(at int) bool {
		isJavaFX := firstClass != "" && strings.HasPrefix(s.Program.Line(s.tokens[at].line), "import javafx.")
		return s.inPackageClause(at) || s.isPublicType(at) || isJavaFX
	})
	at := s.endOfImports()
	if s.Bare {
		return imports + text[:at] + firstClass + " class Solution { " + text[at:] + "\n}"
	}
	return imports + text[:at] + firstClass + text[at:]
}

// InOneJavaFile is [Solution.Completed] for a file that has the driver too, and so its imports and its class Main.
func (s Solution) InOneJavaFile(imports, main string) string {
	return s.java(javaImports+imports, main)
}

// WithoutMain is [Solution.Completed] for a Go file that has a main function of its own.
func (s Solution) WithoutMain() string {
	return s.Renamed("main", "mai_").Completed() + "\n"
}

// Renamed returns the solution with a name replaced by another of the same length.
func (s Solution) Renamed(name, other string) Solution {
	text := []byte(s.Text)
	for _, t := range s.tokens {
		if t.text == name {
			copy(text[t.offset:], other)
		}
	}
	s.Text = string(text)
	if s.Class == name {
		s.Class = other
	}
	return s
}

// Declares reports whether the program has a keyword and then a name.
func (p Program) Declares(keyword, name string) bool {
	for at, t := range p.tokens {
		if t.text == keyword && p.textAt(at+1) == name {
			return true
		}
	}
	return false
}

// Selects reports whether a Go program takes something exported from a name, as it does from a package.
func (p Program) Selects(name string) bool {
	for at, t := range p.tokens {
		isExported := p.textAt(at+2) >= "A" && p.textAt(at+2) < "["
		if t.text == name {
			// A variable of that name is declared before anything is taken from it.
			return p.textAt(at+1) == "." && isExported
		}
	}
	return false
}

// Imports reports whether a Go program imports a path, which is given with its quotation marks.
func (p Program) Imports(path string) bool {
	for _, t := range p.tokens {
		if t.text == "func" {
			break
		}
		if t.text == path {
			return true
		}
	}
	return false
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
