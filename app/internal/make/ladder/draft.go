// Package ladder is a teacher's own ladder: as it is edited, as it is handed out, and as links.
package ladder

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"wordladder/app/internal/link"
	"wordladder/app/internal/make/fill"
	"wordladder/internal/dictionary"
	"wordladder/internal/pasted"
	"wordladder/internal/say"
	"wordladder/solver"
)

// MostWords is the length of the longest ladder.
const MostWords = 500

// A Draft is all that the teacher has decided. Its slices and its map are replaced and never changed, so
// a copy of it is independent.
type Draft struct {
	Use   []string // what was typed, which may include items that are not words
	Words []string // the ladder; nil until it has been worked out from Use
	// Legs are those of the last ladder, which the next keeps where it can, so that a word that was swapped in stays.
	// No link has them.
	Legs fill.Legs
	// Promised is the ladder behind an offer that has just been taken. The next ladder is that one, if the easiest
	// words would join fewer. No link has it either.
	Promised []string
	Join     bool // Use is to be filled in, even if it looks like a whole ladder.
	List     link.List
	Rules    solver.Rules

	// Typed has the words to use that were typed with accents which the list ignores, by their plain form.
	Typed map[string]string
	// SheetLanguage has been chosen for the instructions, or is "" for the language of the words.
	SheetLanguage string

	Title, Instructions string            // empty for the usual ones
	Clues               map[string]string // by word, in place of its definition; an empty one means no clue
	Layout
}

// A Layout is how a ladder looks on paper and in play.
type Layout struct{ Capitals, Large, NoCues, Pinyin bool }

// Example returns the draft with which the editor opens in a language that has words.
func Example(language *dictionary.BuiltIn) Draft {
	d := Draft{Use: language.Spellings, List: link.InLanguage(language.Code), Rules: solver.Change}
	d.List.Level = dictionary.Common
	if language.Offers(dictionary.Young) {
		d.List.Level = dictionary.Young
	}
	return d
}

// Given returns the words to use, and the items among them that are not words.
func (d Draft) Given() (words, rejects []string) { return link.SplitWords(strings.Join(d.Use, ",")) }

// LeftOut returns the words to use that are not in the ladder.
func (d Draft) LeftOut() []string {
	given, _ := d.Given()
	if len(d.Words) < 2 {
		return fill.Distinct(given)
	}
	return fill.Missing(given, d.Words)
}

// Take replaces the words to use. The clues of those that may come back are kept.
func (d *Draft) Take(list pasted.List) {
	clues := map[string]string{}
	for _, word := range slices.Concat(d.Words, list.Items) {
		if clue, written := d.Clues[word]; written {
			clues[word] = clue
		}
	}
	maps.Copy(clues, list.Clues)
	d.Clues = clues
	d.Title = cmp.Or(list.Title, d.Title)
	if slices.Equal(list.Items, d.Use) {
		return
	}
	if d.Words != nil {
		d.Legs = fill.LegsOf(d.Words, d.Use)
	}
	d.Use, d.Words, d.Join, d.Promised = list.Items, nil, false, nil
}

// mostItems is more than any ladder holds, and keeps a pasted book from stalling the page.
const mostItems = 2 * MostWords

// ReadWords reads the words to use, with any title and clues, and spells them as a list does.
func ReadWords(text string, spelling dictionary.Spelling) pasted.List {
	read := pasted.Read(text)
	items := read.Items[:min(len(read.Items), mostItems)]
	return pasted.List{Title: read.Title, Items: respelt(items, spelling), Clues: respeltKeys(read.Clues, spelling)}
}

func respelt(items []string, spelling dictionary.Spelling) (words []string) {
	for _, item := range items {
		words = append(words, spelling.Spell(item))
	}
	return words
}

func respeltKeys(clues map[string]string, spelling dictionary.Spelling) map[string]string {
	byWord := map[string]string{}
	for _, item := range slices.Sorted(maps.Keys(clues)) {
		byWord[spelling.Spell(item)] = clues[item]
	}
	return byWord
}

// Respell writes the words as a list does, so that they meet its own. It keeps how they were typed.
func (d *Draft) Respell(spelling dictionary.Spelling) {
	use, words, clues := d.AsTyped(d.Use), d.AsTyped(d.Words), map[string]string{}
	for word, clue := range d.Clues {
		clues[cmp.Or(d.Typed[word], word)] = clue
	}
	d.NoteSpellings(slices.Concat(use, words), spelling)
	d.Use, d.Words, d.Clues = respelt(use, spelling), respelt(words, spelling), respeltKeys(clues, spelling)
}

// NoteSpellings keeps the accents of some items that a list would take away, in the place of any kept before.
func (d *Draft) NoteSpellings(items []string, spelling dictionary.Spelling) {
	d.Typed = map[string]string{}
	asTyped := dictionary.Spelling{Language: spelling.Language}
	for plain, spellings := range spelling.AccentsOf(respelt(items, asTyped)) {
		d.Typed[plain], _, _ = strings.Cut(spellings, " ")
	}
}

// AsTyped returns some words with the accents that they were typed with.
func (d Draft) AsTyped(words []string) (typed []string) {
	for _, word := range words {
		typed = append(typed, cmp.Or(d.Typed[word], word))
	}
	return typed
}

// SetClue gives a word a clue. One that is the same as its usual clue needs no keeping.
func (d *Draft) SetClue(word, clue, usual string) {
	clues := map[string]string{}
	maps.Copy(clues, d.Clues)
	clues[word] = clue
	if clue == usual {
		delete(clues, word)
	}
	d.Clues = clues
}

// Swap puts another word on a rung, and among the words to use if the old one was.
func (d *Draft) Swap(at int, word string) {
	place := slices.Index(d.Use, d.Words[at])
	if slices.Equal(d.Use, d.Words) { // A whole ladder may have a word twice.
		place = at
	}
	if place >= 0 {
		d.Use = slices.Clone(d.Use)
		d.Use[place] = word
	}
	d.Words = slices.Clone(d.Words)
	d.Words[at] = word
}

// Reorder takes another ladder through the words to use, and lists them in its order.
func (d *Draft) Reorder(words []string) {
	filled := fill.Missing(words, d.Use)
	d.Use = append(fill.Missing(words, filled), fill.Missing(d.Use, words)...)
	d.Words, d.Join = words, true
}

// Link returns the link that opens the draft in the editor. It always names its list, as the default may change.
func (d Draft) Link() link.Link {
	var clues []string
	for _, word := range slices.Sorted(maps.Keys(d.Clues)) {
		clues = append(clues, word+":"+d.Clues[word])
	}
	l := link.To("make").With("use", strings.Join(d.AsTyped(d.Use), ",")).
		Unless("ladder", strings.Join(d.Words, ","), "").
		Switch("join", d.Join).
		Unless("rules", d.Rules.String(), solver.Change.String()).
		Unless("title", d.Title, "").
		Unless("instructions", d.Instructions, "").
		Unless("clues", strings.Join(clues, "\n"), "")
	l = WithSheetLanguage(d.addTo(l), d.SheetLanguage)
	if d.List.BuiltIn() {
		return l.Unless("lang", d.List.Language, "").With("level", d.List.Level.String())
	}
	return l.WithList(d.List)
}

// ReadDraft reads what [Draft.Link] writes. What the link does not say is as in an example.
func ReadDraft(r *link.Reader, example Draft) Draft {
	d := example
	if r.Has("ladder") {
		d.Words = r.Words("ladder")
		d.Use = d.Words
	}
	if len(d.Words) > MostWords {
		r.Complaints = append(r.Complaints, TooLong())
		d.Words = nil
	}
	if r.Has("use") {
		items := pasted.Items(r.Get("use"))
		d.Use = respelt(items[:min(len(items), mostItems)], dictionary.Spelling{Language: r.Language()})
	}
	if r.Without("lang").NamesList() {
		d.List = r.List()
	}
	d.Join = r.Switch("join")
	d.Rules = cmp.Or(r.Rules(), solver.Change)
	d.Title = pasted.Tidy(r.Get("title"))
	d.Instructions = pasted.Tidy(r.Get("instructions"))
	d.Layout, d.SheetLanguage = readLayout(r), ReadSheetLanguage(r.Link)
	d.Clues = map[string]string{}
	for line := range strings.Lines(r.Get("clues")) {
		word, clue, _ := strings.Cut(line, ":")
		d.Clues[pasted.Tidy(word)] = pasted.Tidy(clue)
	}
	return d
}

// TooLong states the limit on a ladder's length.
func TooLong() say.Message { return say.Text("make.too-long").Count("most", MostWords) }

func (y Layout) addTo(l link.Link) link.Link {
	return l.Switch("capitals", y.Capitals).Switch("large", y.Large).
		Switch("no-cues", y.NoCues).Switch("pinyin", y.Pinyin)
}

func readLayout(r *link.Reader) Layout {
	return Layout{
		Capitals: r.Switch("capitals"), Large: r.Switch("large"),
		NoCues: r.Switch("no-cues"), Pinyin: r.Switch("pinyin"),
	}
}
