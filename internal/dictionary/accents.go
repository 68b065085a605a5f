package dictionary

import (
	"slices"
	"strings"

	"wordladder/internal/sorting"
	"wordladder/solver/wordlist"
)

// Accents are the spellings of those words of a list that are shown with an accent, by their plain form.
// Each is as a line of [Description.Accents] has it.
type Accents map[string]string

// AccentsOf returns the accents of some words as they were written. Of two spellings of a word, the first is shown.
func (s Spelling) AccentsOf(written []string) Accents {
	accents, isAlsoPlain := Accents{}, map[string]bool{}
	for _, word := range written {
		switch plain := s.Spell(word); {
		case plain == word:
			isAlsoPlain[plain] = true
		case accents[plain] == "":
			accents[plain] = word
		}
	}
	for plain := range accents {
		if isAlsoPlain[plain] {
			accents[plain] += " " + plain
		}
	}
	return accents
}

// LoadAccents fetches the accents of some words, for a [List.Speller] that is used without their graph. It may block.
func (l *List) LoadAccents(words []string) error {
	for _, word := range words {
		if err := l.loadAccents(wordlist.Letters(word)); err != nil {
			return err
		}
	}
	return nil
}

// loadAccents fetches the accents of a built-in list's words of one length.
func (l *List) loadAccents(letters int) error {
	if l.BuiltIn == nil || !l.BuiltIn.Files.Has(fileOfLength(l.BuiltIn.Accents, letters)) {
		return nil
	}
	_, err := l.BuiltIn.Files.Read(fileOfLength(l.BuiltIn.Accents, letters))
	return err
}

// spellings returns the ways in which a word is written, with the usual one first, or nil if it has no accent.
func (l *List) spellings(word string) []string {
	line := l.Accents[word]
	if l.BuiltIn != nil {
		file, _ := l.BuiltIn.Files.atHand(fileOfLength(l.BuiltIn.Accents, wordlist.Letters(word)))
		line = sorting.LookUp(file, word, "\t")
	}
	if line == "" {
		return nil
	}
	return strings.Fields(line)
}

// Speller returns a function that gives a word of the list its accents, once the words of its length are loaded.
// A word that has been typed keeps that spelling, unless it is one that the list never writes without an accent.
// Of two ways in which a word has been typed, the first counts.
func (l *List) Speller(typed ...string) func(word string) string {
	if !l.IgnoreAccents {
		return func(word string) string { return word }
	}
	asTyped := map[string]string{}
	for _, text := range slices.Backward(typed) {
		if written, err := wordlist.Normalize(Lower(l.Language, text)); err == nil {
			asTyped[l.Spell(written)] = written
		}
	}
	return func(word string) string {
		written, wasTyped := asTyped[word]
		spellings := l.spellings(word)
		switch {
		case wasTyped && (written != word || slices.Contains(spellings, word)):
			return written
		case spellings != nil:
			return spellings[0]
		}
		return word
	}
}
