// Package source reads a learner's program as it was written for a judge: which language it is in, which of its
// functions is the solution, and which problem that solves. It runs nothing.
package source

import (
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Language is one that a program can be checked in. Its value is its name for people.
type Language string

const (
	Python     Language = "Python"
	JavaScript Language = "JavaScript"
	Java       Language = "Java"
	CPlusPlus  Language = "C++"
	Go         Language = "Go"
)

var languagesByExtension = map[string]Language{
	".py": Python, ".py3": Python, ".js": JavaScript, ".mjs": JavaScript, ".cjs": JavaScript, ".java": Java,
	".cpp": CPlusPlus, ".cc": CPlusPlus, ".cxx": CPlusPlus, ".go": Go,
}

// LanguageOf returns the language of a file by its name, or "" if it is none of them.
func LanguageOf(fileName string) Language {
	return languagesByExtension[strings.ToLower(path.Ext(fileName))]
}

// A Program is the text of one file. Its lines keep their numbers through every change that this package makes.
type Program struct {
	Language Language
	Text     string

	tokens []token
}

// Read decodes a file, and undoes what copying from a web page or a chat does to code.
func Read(language Language, content []byte) (Program, error) {
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(content))
	if err != nil {
		return Program{}, err
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u200b", "").Replace(text)
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if strings.HasPrefix(line, "```") {
			lines[i] = ""
		}
	}
	if language == Python {
		dedent(lines)
	}
	text = strings.Join(lines, "\n")
	return Program{Language: language, Text: text, tokens: tokenize(language, text)}, nil
}

// dedent moves methods that were copied out of their class to the margin.
// The first may be there already, since a selection often starts at its def.
func dedent(lines []string) {
	margin, defs := "", 0
	for _, line := range lines {
		code := strings.TrimLeft(line, " \t")
		indent := line[:len(line)-len(code)]
		isClass, isDef := strings.HasPrefix(code, "class "), strings.HasPrefix(code, "def ")
		if isClass && defs == 0 || isDef && indent != "" && (defs == 0 || strings.Contains(code, "(self")) {
			margin = indent
			break
		}
		if isClass {
			break
		}
		if isDef {
			defs++
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimPrefix(line, margin)
	}
}

// Line returns a line without its indentation, counting from 1, or "" if there is no such line.
func (p Program) Line(number int) string {
	lines := strings.Split(p.Text, "\n")
	if number < 1 || number > len(lines) {
		return ""
	}
	return strings.TrimSpace(lines[number-1])
}

// Lines returns how many the program has.
func (p Program) Lines() int { return strings.Count(p.Text, "\n") + 1 }

// Names returns the names and keywords on each line, by its number. Comments and strings have none.
func (p Program) Names() map[int][]string {
	names := map[int][]string{}
	for _, t := range p.tokens {
		if t.isName() {
			names[t.line] = append(names[t.line], t.text)
		}
	}
	return names
}

// Indent returns the columns before the first token of a line, or 0 if it has none.
func (p Program) Indent(line int) int {
	at, found := slices.BinarySearchFunc(p.tokens, line, func(t token, line int) int { return t.line - line })
	if !found {
		return 0
	}
	return p.tokens[at].column
}
