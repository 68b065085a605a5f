package listing

import (
	_ "embed"

	"wordladder/internal/say"
)

// A Language is a way to write an algorithm down.
type Language uint8

const (
	Pseudocode Language = iota
	Python
	Java
	CPP
	JavaScript
	Go
)

var (
	//go:embed programs/pseudocode.txt
	pseudocodeText string
	//go:embed programs/python.txt
	pythonText string
	//go:embed programs/java.txt
	javaText string
	//go:embed programs/cpp.txt
	cppText string
	//go:embed programs/javascript.txt
	javaScriptText string
	//go:embed programs/go.txt
	goText string
)

var languages = [...]struct {
	inLinks, name string
	source        source
}{
	Pseudocode: {"pseudocode", "", source{pseudocodeText, "#"}},
	Python:     {"python", "Python", source{pythonText, "#"}},
	Java:       {"java", "Java", source{javaText, "//"}},
	CPP:        {"cpp", "C++", source{cppText, "//"}},
	JavaScript: {"javascript", "JavaScript", source{javaScriptText, "//"}},
	Go:         {"go", "Go", source{goText, "//"}},
}

// Languages returns the languages that an algorithm is written in.
func Languages(algorithm Algorithm) []Language {
	if algorithm == DepthFirst || algorithm == AStar {
		return []Language{Pseudocode}
	}
	return []Language{Pseudocode, Python, Java, CPP, JavaScript, Go}
}

// String returns the language's name in links.
func (l Language) String() string { return languages[l].inLinks }

// Name names the language for people.
func (l Language) Name() say.Message {
	if l == Pseudocode {
		return say.Text("learn.pseudocode")
	}
	return say.Verbatim(languages[l].name)
}

func (l Language) source() source { return languages[l].source }
