package link

import (
	"slices"
	"strings"

	"wordladder/internal/english"
	"wordladder/internal/phrase"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// A List says which words to use. The zero value is standard English.
type List struct {
	Level  english.Level
	Inline bool   // use Words, even if there are none
	Words  string // normalized, with commas between
}

// Inline returns the list of the given normalized words.
func Inline(words []string) List { return List{Inline: true, Words: strings.Join(words, ",")} }

// English reports whether this is the built-in list.
func (l List) English() bool { return !l.Inline }

// Split returns the words of an inline list.
func (l List) Split() []string { return split(l.Words) }

func split(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' || r == '，' })
}

// List reads the parameters that name a list.
func (r *Reader) List() List {
	if r.Has("words") {
		return Inline(r.Words("words"))
	}
	return List{Level: Choice(r, "level", english.Standard, english.Common, english.Large)}
}

// Words reads a parameter that has words with commas between, and normalizes them.
func (r *Reader) Words(name string) []string {
	var words, rejects []string
	for _, text := range split(r.Get(name)) {
		if word, err := wordlist.Normalize(text); err == nil {
			words = append(words, word)
		} else {
			rejects = append(rejects, phrase.Quote(text))
		}
	}
	if n := len(rejects); n > 0 {
		if n > 3 {
			rejects = append(slices.Clip(rejects[:3]), phrase.Number(n-3)+" more")
		}
		r.Complaints = append(r.Complaints, "Left out of the link’s "+name+", for not being "+
			phrase.Plural(n, "a word", "words")+": "+phrase.List(rejects)+".")
	}
	return words
}

// WithList adds the parameters that name a list.
func (l Link) WithList(list List) Link {
	if list.Inline {
		return l.With("words", list.Words)
	}
	return l.Unless("level", list.Level.String(), english.Standard.String())
}

// A Pair is the question that the pages share: two words, as they were typed,
// and the terms on which to join them.
type Pair struct {
	From, To string
	List     List
	Ends     solver.Ends
}

// Pair reads the parameters of a pair.
func (r *Reader) Pair() Pair {
	return Pair{
		From: r.Get("from"),
		To:   r.Get("to"),
		List: r.List(),
		Ends: Choice(r, "ends", solver.EndsBoth, solver.EndsGoal, solver.EndsNone),
	}
}

// Link returns the link that asks a page about the pair.
func (p Pair) Link(page string) Link {
	return To(page).With("from", tidy(p.From)).With("to", tidy(p.To)).WithList(p.List).
		Unless("ends", p.Ends.String(), solver.EndsBoth.String())
}

// tidy normalizes a word, and leaves anything else for its author to mend.
func tidy(text string) string {
	if word, err := wordlist.Normalize(text); err == nil {
		return word
	}
	return text
}
