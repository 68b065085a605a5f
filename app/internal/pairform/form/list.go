package form

import (
	"context"
	"strings"

	"wordladder/app/internal/link"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/savedlists/reading"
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
		list = link.Inline(words)
		list.Language = before.Language
		list.IgnoreAccents, list.ShowOffensive = before.IgnoreAccents, before.ShowOffensive
	}
	if leftOut := pasted.LeftOut(text, spelling.Spell, words...); leftOut != nil {
		const mostNamed = 200
		notes = append(notes, say.Text("left-out").Part("words", say.Some(say.Each(leftOut, say.Quote), mostNamed)))
	}
	return list, notes, true
}
