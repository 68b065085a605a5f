package dictionary

import (
	"fmt"
	"strings"

	"wordladder/solver/wordlist"
)

// Definitions are short, and by word. That of an inflection starts with its
// base, as in "cord: a line of twisted fibres"; ": " has no other use. One may start with how the
// word is said, as in "hēiyè · night", which a clue leaves out.
type Definitions map[string]string

// Define returns the definitions of those words that have one. It may block.
// Only a built-in list has any: in someone's own, "pain" may be French.
func (l *List) Define(words []string) (Definitions, error) {
	found := Definitions{}
	for _, word := range words {
		for _, name := range l.definitionFiles(word) {
			file, err := l.BuiltIn.Files.Read(name)
			if err != nil {
				return nil, fmt.Errorf("loading the definitions: %w", err)
			}
			found[word] = lookUp(file, word)
			if found[word] != "" {
				break
			}
		}
	}
	return found, nil
}

// DefineAtOnce is [List.Define] from only the files that are loaded. It reports
// whether those were all that it needed.
func (l *List) DefineAtOnce(words []string) (found Definitions, complete bool) {
	found, complete = Definitions{}, true
	for _, word := range words {
		for _, name := range l.definitionFiles(word) {
			file, loaded := l.BuiltIn.Files.atHand(name)
			complete = complete && loaded
			found[word] = lookUp(file, word)
			if found[word] != "" || !loaded {
				break
			}
		}
	}
	return found, complete
}

// definitionFiles names the files that may define a word, with the level's own first.
func (l *List) definitionFiles(word string) (names []string) {
	if l.BuiltIn == nil {
		return nil
	}
	folders := []string{l.BuiltIn.Definitions}
	if l.selection != nil {
		folders = []string{l.selection.Definitions, l.BuiltIn.Definitions}
	}
	for _, folder := range folders {
		name := fileOfLength(folder, wordlist.Letters(word))
		if l.BuiltIn.Files.Has(name) {
			names = append(names, name)
		}
	}
	return names
}

// lookUp is a binary search of sorted lines, which spares parsing the file.
func lookUp(file, word string) (definition string) {
	for file != "" {
		start := strings.LastIndexByte(file[:len(file)/2], '\n') + 1
		line, after, _ := strings.Cut(file[start:], "\n")
		key, definition, _ := strings.Cut(line, "\t")
		switch {
		case key < word:
			file = after
		case key > word:
			file = file[:start]
		default:
			return strings.TrimSuffix(definition, "\r")
		}
	}
	return ""
}
