package dictionary

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"wordladder/internal/sorting"
	"wordladder/solver/wordlist"
)

// Definitions are short, and by word. That of an inflection starts with its
// base, as in "cord: a line of twisted fibres"; ": " has no other use. One may start with how the
// word is said, as in "hēiyè · night", which a clue leaves out.
type Definitions map[string]string

const afterSound = " · "

// Meaning returns a word's definition without how the word is said.
func (d Definitions) Meaning(word string) string {
	if _, meaning, pronounced := strings.Cut(d[word], afterSound); pronounced {
		return meaning
	}
	return d[word]
}

// A Glossary is the meanings of a list's words, for one kind of reader.
// Only a built-in list has any: in someone's own, "pain" may be French.
type Glossary struct {
	// Language is the code of the language that the meanings are in.
	Language string
	// Spell gives a word its accents, under which a clue is filed.
	Spell func(word string) string
	// Sounds says to add how each word is said, in a language that has that.
	Sounds bool

	builtIn *BuiltIn
	folders []string // The first to have a word counts.
}

// Glossary returns the meanings for a reader of some language. The definitions are in English, so a reader of the
// words' own language gets the clues for a child instead, as does anyone if there are no definitions.
func (l *List) Glossary(reader string) Glossary {
	b := l.BuiltIn
	g := Glossary{Language: DefaultLanguage, Spell: l.Speller(), builtIn: b}
	switch {
	case b == nil:
	case l.selection != nil:
		g.folders = []string{l.selection.Definitions, b.Definitions}
	case b.Code != DefaultLanguage && (reader == b.Code || b.Definitions == ""):
		g.Language, g.folders = b.Code, []string{b.Clues}
	default:
		g.folders = []string{b.Definitions}
	}
	return g
}

// ForAChild is [List.Glossary], with a child's clue in the place of any definition in the same language.
func (l *List) ForAChild(reader string) Glossary {
	g := l.Glossary(reader)
	if b := l.BuiltIn; b != nil && b.Code == g.Language && g.folders[0] != b.Clues {
		g.folders = append([]string{b.Clues}, g.folders...)
	}
	return g
}

// Define returns the definitions that the commands use, which are all in English. It may block.
func (l *List) Define(words []string) (Definitions, error) {
	g := l.Glossary(DefaultLanguage)
	if g.Language != DefaultLanguage {
		return Definitions{}, nil
	}
	return g.Define(words)
}

// Define returns the definitions of those words that have one. It may block.
func (g Glossary) Define(words []string) (Definitions, error) {
	var failure error
	found := g.collect(words, func(name string) (string, bool) {
		if failure != nil {
			return "", false
		}
		file, err := g.builtIn.Files.Read(name)
		failure = err
		return file, err == nil
	})
	if failure != nil {
		return nil, fmt.Errorf("loading the definitions: %w", failure)
	}
	return found, nil
}

// DefineAtOnce is [Glossary.Define] from only the files that are loaded. It reports
// whether those were all that it needed.
func (g Glossary) DefineAtOnce(words []string) (found Definitions, complete bool) {
	complete = true
	found = g.collect(words, func(name string) (string, bool) {
		file, loaded := g.builtIn.Files.atHand(name)
		complete = complete && loaded
		return file, loaded
	})
	return found, complete
}

func (g Glossary) collect(words []string, read func(name string) (file string, ok bool)) Definitions {
	find := func(word string, folders ...string) string {
		for _, folder := range folders {
			name := fileOfLength(folder, wordlist.Letters(word))
			if !g.builtIn.Files.Has(name) {
				continue
			}
			file, ok := read(name)
			if definition := sorting.LookUp(file, word, "\t"); definition != "" || !ok {
				return definition
			}
		}
		return ""
	}
	found := Definitions{}
	for _, word := range words {
		found[word] = find(g.Spell(word), g.folders...)
		if g.Sounds && g.Language != DefaultLanguage {
			if sound, _, pronounced := strings.Cut(find(word, g.builtIn.Definitions), afterSound); pronounced {
				found[word] = sound + afterSound + found[word]
			}
		}
	}
	return found
}

// Unclued is added to the rarity of a word that has no clue for a child, in [List.PreferringClues].
const Unclued = 1000

// PreferringClues returns the list with [Unclued] added to some rarities. Someone's own list is returned as it is.
// If the clues cannot be fetched, no word has one.
func (l *List) PreferringClues() *List {
	b := l.BuiltIn
	if b == nil {
		return l
	}
	read := func(ctx context.Context, letters int, yield func(string, int) bool) error {
		clues, spell := "", l.Speller()
		if name := fileOfLength(b.Clues, letters); b.Files.Has(name) {
			clues, _ = b.Files.Read(name)
		}
		return l.read(ctx, letters, func(word string, rarity int) bool {
			if clues == "" || sorting.LookUp(clues, spell(word), "\t") == "" {
				rarity += Unclued
			}
			return yield(word, rarity)
		})
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.preferringClues = cmp.Or(l.preferringClues, &List{
		Lengths: l.Lengths, Scale: l.Scale, Spelling: l.Spelling, BuiltIn: b, selection: l.selection, read: read,
	})
	return l.preferringClues
}
