package form

import (
	"cmp"
	"context"
	"strings"

	"wordladder/app/internal/link"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/savedlists/reading"
	"wordladder/internal/dictionary"
	"wordladder/internal/pasted"
	"wordladder/internal/say"
	"wordladder/solver/wordlist"
)

// readList reads a small list as someone typed or pasted it over another, whose
// switches it keeps. With no words at all, it is the built-in list.
func readList(lists *savedlists.Library, text string, before link.List) (list link.List, notes []say.Message, ok bool) {
	if !before.Inline {
		before.Language = ""
	}
	spelling := lists.Language(before).Spelling(before.IgnoreAccents)
	options := spelling.Reading(wordlist.Options{IgnoreAccents: before.IgnoreAccents})
	read, err := wordlist.Read(context.Background(), strings.NewReader(text), options)
	if err != nil {
		return before, []say.Message{reading.Refusal(err)}, false
	}
	var words []string
	for _, letters := range read.Lengths() {
		for word := range read.Words(letters) {
			words = append(words, word)
		}
	}
	if words != nil {
		list = link.Inline(withTheirAccents(words, text, spelling))
		list.Language = before.Language
		list.IgnoreAccents, list.ShowOffensive = before.IgnoreAccents, before.ShowOffensive
	}
	if leftOut := pasted.LeftOut(text, spelling.Spell, words...); leftOut != nil {
		const mostNamed = 200
		notes = append(notes, say.Text("left-out").Part("words", say.Some(say.Each(leftOut, say.Quote), mostNamed)))
	}
	return list, notes, true
}

// withTheirAccents returns the words of a list as some text has them. The link then keeps their spelling.
func withTheirAccents(words []string, text string, spelling dictionary.Spelling) (written []string) {
	asTyped := dictionary.Spelling{Language: spelling.Language}
	for word := range pasted.Words(text) {
		written = append(written, asTyped.Spell(word))
	}
	accents := spelling.AccentsOf(written)
	written = nil
	for _, word := range words {
		usual, _, _ := strings.Cut(accents[word], " ")
		written = append(written, cmp.Or(usual, word))
	}
	return written
}
