package pasted

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var arrows = strings.NewReplacer("-->", ",", "->", ",", "=>", ",", "--", ",")

// Items splits text that has only words in it, with any separators or numbers between them.
// An item that is no word, such as "don't" or "2nd", stays whole.
func Items(text string) (items []string) {
	for token := range strings.FieldsFuncSeq(arrows.Replace(text), isSeparator) {
		parts := strings.Split(token, "-")
		if len(parts) < 3 { // One hyphen makes a compound, and more make a chain.
			parts = []string{token}
		}
		for _, part := range parts {
			if !hasLetters(part) {
				continue
			}
			if unnumbered := strings.TrimLeft(part, digits); isWide(unnumbered) { // No space follows such a number.
				part = unnumbered
			}
			items = append(items, strings.TrimFunc(part, unicode.IsPunct))
		}
	}
	return items
}

const digits = "0123456789"

func isSeparator(r rune) bool {
	isCircledNumber := unicode.Is(unicode.No, r)
	return unicode.IsSpace(r) || unicode.IsSymbol(r) || isCircledNumber ||
		strings.ContainsRune(",;:./()[]{}•·–—…，、；：。．（）【】،", r)
}

// Words yields each run of letters in a text.
func Words(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
}

// LeftOut returns, once each and in order, the [Items] of a text that have a word which is in none of some other texts.
// Words are the same if spell gives the same for them.
func LeftOut(text string, spell func(string) string, accountedFor ...string) (leftOut []string) {
	seen := map[string]bool{}
	for _, other := range accountedFor {
		for word := range Words(other) {
			seen[spell(word)] = true
		}
	}
	for _, item := range Items(text) {
		hasANewWord := false
		for word := range Words(item) {
			spelt := spell(word)
			hasANewWord, seen[spelt] = hasANewWord || !seen[spelt], true
		}
		if hasANewWord {
			leftOut = append(leftOut, item)
		}
	}
	return leftOut
}

func hasLetters(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// isWide reports whether text starts in an East Asian script.
func isWide(text string) bool {
	const firstWide = 0x2e80
	r, _ := utf8.DecodeRuneInString(text)
	return r >= firstWide && unicode.IsLetter(r)
}

// isCapitalised is true of "Animals", but not of "ANIMALS": whole lists come in capitals.
func isCapitalised(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first) && strings.ContainsFunc(text, unicode.IsLower)
}

// isAmong looks for a word, in any case, among some that are separated by spaces.
func isAmong(word, words string) bool {
	return word != "" && strings.Contains(" "+words+" ", " "+strings.ToLower(word)+" ")
}

func haveOneLength(words []string) bool {
	differs := func(word string) bool { return utf8.RuneCountInString(word) != utf8.RuneCountInString(words[0]) }
	return !slices.ContainsFunc(words, differs)
}

// linkingWords are common in definitions, in English and in Spanish.
const linkingWords = "a an the to of or that with for from in on by is are who which when not very you it " +
	"something someone de del que un una el la los las para con se muy"

func isLinkingWord(word string) bool { return isAmong(word, linkingWords) }

// isProse reports whether text reads as a phrase, and not as words in a row.
func isProse(text string) bool {
	words := Items(text)
	couldBeRungs := len(words) > 2 && haveOneLength(words)
	return len(words) > 1 && !couldBeRungs && !isPunctuatedList(text) && slices.ContainsFunc(words, isLinkingWord)
}

// isPunctuatedList reports whether text has several items, with more than a space between each two.
func isPunctuatedList(text string) bool {
	partsCells := func(r rune) bool { return strings.ContainsRune(",;|>→，、；", r) }
	isEmpty := func(cell string) bool { return !hasLetters(cell) }
	cells := strings.FieldsFunc(arrows.Replace(text), partsCells)
	return len(cells) > 1 && len(slices.DeleteFunc(cells, isEmpty)) == len(Items(text))
}
