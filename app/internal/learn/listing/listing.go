// Package listing has the code of each search, with the line that each beat runs.
package listing

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"

	"wordladder/app/internal/learn/timeline"
	"wordladder/internal/say"
	"wordladder/solver"
)

// A Language is a way to write a search down.
type Language uint8

const (
	Pseudocode Language = iota
	Python
	Java
	Go
)

// Each program is whole. Comments that start with @ mark the part to show (top,
// bottom), the line of pseudocode that a line stands for, and the line that runs
// when the goal test succeeds (then).
var (
	//go:embed programs/bfs.py
	python string
	//go:embed programs/Ladder.java
	java string
	//go:embed programs/bfs.go.txt
	golang string
)

var languages = [...]struct{ name, program, comment string }{
	Pseudocode: {"Pseudocode", "", ""},
	Python:     {"Python", python, "# "},
	Java:       {"Java", java, "// "},
	Go:         {"Go", golang, "// "},
}

// String returns the language's name in links.
func (l Language) String() string { return strings.ToLower(languages[l].name) }

// Name names the language for people.
func (l Language) Name() say.Message {
	if l == Pseudocode {
		return say.Text("learn.pseudocode")
	}
	return say.Verbatim(languages[l].name)
}

// Languages returns those that a method is written in.
func Languages(method solver.Method) []Language {
	if method != solver.BreadthFirst {
		return []Language{Pseudocode}
	}
	return []Language{Pseudocode, Python, Java, Go}
}

type kinds = []timeline.Kind

// A Line is a line of code, and the beats during which it is running.
type Line struct {
	Text  string
	kinds kinds
}

// Runs reports whether the line is the one to highlight.
func (l Line) Runs(kind timeline.Kind) bool { return slices.Contains(l.kinds, kind) }

// A Listing is the code of a search.
type Listing struct {
	Language Language
	Lines    []Line // to show

	whole string
}

// Of returns a method's listing, in pseudocode if it is not written in the language.
func Of(method solver.Method, language Language) Listing {
	if language != Pseudocode && slices.Contains(Languages(method), language) {
		return readProgram(language, pseudocode[method])
	}
	l := Listing{Lines: pseudocode[method]}
	for _, line := range l.Lines {
		l.whole += line.Text + "\n"
	}
	return l
}

func readProgram(language Language, outline []Line) Listing {
	l := Listing{Language: language}
	showing, margin := false, ""
	for source := range strings.Lines(languages[language].program) {
		text, mark, marked := strings.Cut(strings.TrimRight(source, "\r\n"), "@")
		if marked {
			text = strings.TrimRight(text, "#/ ")
		}
		l.whole += text + "\n"
		var line Line
		switch mark {
		case "top":
			showing = true
			margin = strings.TrimSuffix(text, strings.TrimLeft(text, " "))
		case "bottom":
			showing = false
		case "then": // The test above keeps the beat at which it fails, and this line takes the rest.
			test := &l.Lines[len(l.Lines)-1]
			line.kinds = test.kinds[1:]
			test.kinds = test.kinds[:1]
		default:
			if number, err := strconv.Atoi(mark); err == nil {
				line.kinds = outline[number].kinds
			}
		}
		if showing {
			line.Text = strings.ReplaceAll(strings.TrimPrefix(text, margin), "\t", "  ")
			l.Lines = append(l.Lines, line)
		}
	}
	return l
}
