// Package pasted reads words as people type and paste them: under a title, numbered, in columns, or with definitions.
//
// No reading of such text is always right. What makes it safe is [LeftOut], which works from the text itself and not
// from the reading, so that a page can name every word that it has not used or shown.
//
// The package imports only the standard library, because the public reader of word lists uses it.
package pasted

import (
	"strings"
	"unicode"
)

// A List is what some text holds.
type List struct {
	Title string
	Items []string          // in order, as they were written; some may not be words
	Clues map[string]string // by item
}

// Read accepts any text.
func Read(text string) List {
	title, lines := cutTitle(straightened(linesOf(text)))
	list := readEntries(lines)
	list.Title = title
	return list
}

// ReadEntries is [Read] for text that has no title.
func ReadEntries(text string) List { return readEntries(straightened(linesOf(text))) }

func readEntries(lines []string) List {
	// A row such as "a) cat b) dog" starts its line only now, if it came after a title.
	entries := splitEntries(withoutGroupHeadings(withPlainMarkers(lines)))
	r := reader{List: List{Clues: map[string]string{}}, layout: layoutOf(entries)}
	for at, e := range entries {
		r.read(at, e)
	}
	return r.List
}

// linesOf returns the lines of a text that have letters, without the space round them.
func linesOf(text string) (lines []string) {
	endsALine := func(r rune) bool { return strings.ContainsRune("\n\r\v\u2028", r) }
	for line := range strings.FieldsFuncSeq(withCellsUnbroken(text), endsALine) {
		if hasLetters(line) {
			lines = append(lines, strings.TrimSpace(strings.ReplaceAll(line, "\u00a0", " ")))
		}
	}
	return lines
}

// straightened rewrites lines, one for one, so that each entry starts with its word, after any number or bullet.
func straightened(lines []string) []string {
	return withoutArticles(withWordsFirst(withoutGroupLabels(withPlainMarkers(lines))))
}

func rewritten(lines []string, rewrite func(line string) string) []string {
	changed := make([]string, len(lines))
	for at, line := range lines {
		changed[at] = rewrite(line)
	}
	return changed
}

// Tidy puts text on one line, with single spaces.
func Tidy(text string) string { return strings.Join(strings.Fields(text), " ") }

// A reader builds a list from entries, one after another.
type reader struct {
	List
	layout
}

func (r *reader) read(at int, e entry) {
	if len(r.Items) > 0 && r.continuesAClue(at, e) {
		r.addToClue(e.text)
		return
	}
	if word, sentence, isExample := cutExample(e.text); isExample {
		r.add(word, sentence)
		return
	}
	for text := e.text; hasLetters(text); {
		var head, clue string
		head, clue, text = r.cutEntry(text)
		r.add(head, clue)
	}
}

// add takes the items of a head, and gives a clue to the last.
func (r *reader) add(head, clue string) {
	items := Items(head)
	r.Items = append(r.Items, items...)
	if items != nil {
		r.addToClue(clue)
	}
}

func (r *reader) addToClue(text string) {
	item, text := r.Items[len(r.Items)-1], Tidy(text)
	if text != "" && r.Clues[item] != text {
		r.Clues[item] = Tidy(r.Clues[item] + " " + text)
	}
}

// cutExample reads a word and a sentence that uses it, as in "cat The cat sat.", and leaves a gap in the sentence.
func cutExample(text string) (word, sentence string, isExample bool) {
	word, sentence, _ = strings.Cut(Tidy(text), " ")
	parts := strings.Fields(sentence)
	for i, part := range parts {
		if bare := strings.TrimFunc(part, unicode.IsPunct); strings.EqualFold(bare, word) {
			parts[i], isExample = strings.Replace(part, bare, "___", 1), true
		}
	}
	isSentence := len(parts) > 2 && strings.TrimRight(sentence, ".!?") != sentence
	return word, strings.TrimLeft(strings.Join(parts, " "), "-–—=: "), isExample && isSentence
}
