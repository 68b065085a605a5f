package pasted

import (
	"slices"
	"strings"
	"unicode"
)

// This file rewrites entries that do not start with their word: those with the clue first, or with an article.

// cutNumber splits a line before its first word, or before a blank that stands for one.
func cutNumber(line string) (marker, text string) {
	start := max(0, strings.IndexFunc(line, func(r rune) bool { return unicode.IsLetter(r) || r == '_' }))
	return line[:start], line[start:]
}

// withWordsFirst turns round a list such as "a pet that purrs⇥cat".
func withWordsFirst(lines []string) []string {
	for _, separator := range []string{"\t", " | ", " - ", "–", "—", " = ", ": "} {
		if !hasCluesFirst(lines, separator) {
			continue
		}
		return rewritten(lines, func(line string) string {
			marker, text := cutNumber(line)
			if clue, word, found := cutLastWord(text, separator); found && !hasTitleWord(word) {
				return marker + word + "\t" + clue
			}
			return line
		})
	}
	return lines
}

// cutLastWord splits text that has one word after its last separator.
func cutLastWord(text, separator string) (before, word string, found bool) {
	at := strings.LastIndex(text, separator)
	if at < 0 {
		return "", "", false
	}
	before, word = strings.TrimSpace(text[:at]), strings.TrimSpace(text[at+len(separator):])
	return before, word, hasLetters(before) && len(strings.Fields(word)) == 1 && len(Items(word)) == 1
}

func hasCluesFirst(lines []string, separator string) bool {
	phrases, prose := 0, 0
	for _, line := range lines {
		_, text := cutNumber(line)
		clue, word, found := cutLastWord(text, separator)
		head, _, _ := cutAtMark(clue)
		if !found || len(Items(head)) < 2 || isPunctuatedList(head) || isWide(word) != isWide(clue) {
			continue
		}
		phrases++
		if _, hasArticle := cutArticle(clue); isProse(clue) && !hasArticle && !NamesAList(clue) {
			prose++
		}
	}
	return prose*3 >= phrases && phrases*2 >= len(lines) && (phrases > 1 || phrases == 1 && separator == "\t")
}

const (
	// foreignArticles stand before the nouns of a vocabulary in Spanish, French, German or Italian.
	foreignArticles = "el la los las un una le les une der die das il lo gli"
	// englishArticles leave out "a" and "an", with which a clue is likelier to start than a word to learn.
	englishArticles = "the to"
)

func isArticle(word string) bool { return isAmong(word, foreignArticles+" "+englishArticles) }

// cutArticle returns the word of a phrase such as "el gato" or "to run".
func cutArticle(phrase string) (word string, found bool) {
	parts := strings.Fields(phrase)
	if len(parts) != 2 || !isArticle(parts[0]) || len(Items(phrase)) != 2 || namesASound(phrase) {
		return "", false
	}
	return parts[1], true
}

// HasForeignArticle reports whether a phrase is a noun as a vocabulary has it, such as "el gato".
func HasForeignArticle(phrase string) bool {
	_, found := cutArticle(phrase)
	return found && isAmong(strings.Fields(phrase)[0], foreignArticles)
}

// withoutArticles drops the articles of a vocabulary. A line such as "to run" may also be the definition of the word
// above it, so that loses its first word only if most lines are like it.
func withoutArticles(lines []string) []string {
	count := 0
	for _, line := range lines {
		_, text := cutNumber(line)
		head, _, _ := cutAtMark(text)
		if _, found := cutArticle(head); found {
			count++
		}
	}
	areMost := count > 1 && count*2 > len(lines)
	return rewritten(lines, func(line string) string {
		marker, text := cutNumber(line)
		if nouns := nounsOf(text); len(nouns) > 1 {
			return marker + strings.Join(nouns, ", ")
		}
		head, clue, mark := cutAtMark(text)
		word, found := cutArticle(head)
		switch {
		case !found || hasTitleWord(word) || !areMost && (mark == noMark || !HasForeignArticle(head)):
			return line
		case mark.mayPartWords(): // What follows a noun and its article is a translation, and not another word.
			return marker + word + ": " + clue
		}
		return marker + word + text[len(strings.TrimRight(head, " ")):]
	})
}

// nounsOf returns the words of a row such as "el gato, la casa", or nil.
func nounsOf(text string) (nouns []string) {
	phrases := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ';' })
	if slices.ContainsFunc(phrases, func(phrase string) bool { return !HasForeignArticle(phrase) }) {
		return nil
	}
	for _, phrase := range phrases {
		noun, _ := cutArticle(phrase)
		nouns = append(nouns, noun)
	}
	return nouns
}
