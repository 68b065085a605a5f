package state

import (
	"maps"
	"slices"
	"strings"

	"wordladder/app/internal/make/ladder"
	"wordladder/internal/pasted"
)

// pasteKey is where the tab keeps the last text that held more than words.
const pasteKey = "make/paste"

// A Paste is text that held more than the words to use, which are all that stays in the field once it has been read.
type Paste struct {
	text string
	list pasted.List
}

// keepPaste remembers text that has been read. A later edit of the bare words leaves its title on record.
func (e *Editor) keepPaste(text string, list pasted.List) {
	if pasted.LeftOut(text, e.spelling(e.Draft.List).Spell, list.Items...) != nil {
		e.Paste = Paste{text, list}
		e.host.Keep(pasteKey, text)
	}
}

func (e *Editor) recallPaste() {
	if text := e.host.Kept(pasteKey); text != e.Paste.text {
		e.Paste = Paste{text, ladder.ReadWords(text, e.spelling(e.Draft.List))}
	}
}

// An Account says what has become of every word of a paste that is not among the words to use.
type Account struct {
	Words, Clues int
	Title        string
	LeftOut      []string
}

// Account returns the account of the paste which gave the ladder on show, if one did.
func (e *Editor) Account() (a Account, found bool) {
	list := e.Paste.list
	if e.Paste.text == "" || !slices.Equal(list.Items, e.settled.Use) || e.Words.Edited() {
		return Account{}, false
	}
	a = Account{Words: len(list.Items), Title: list.Title}
	shown := append([]string{list.Title}, list.Items...)
	for item, clue := range list.Clues {
		if e.HasLadder() && slices.Contains(e.settled.Words, item) { // Only a rung shows its clue.
			shown = append(shown, clue)
			a.Clues++
		}
	}
	a.LeftOut = pasted.LeftOut(e.Paste.text, e.spelling(e.Draft.List).Spell, shown...)
	return a, true
}

// PutTextBack returns the paste to the field, to be mended.
func (e *Editor) PutTextBack() {
	e.Words.Retype(e.Paste.text)
	e.Type(e.Words.ID)
	e.host.Focus(e.Words.ID)
}

// UseEveryWord reads the paste again as nothing but words.
func (e *Editor) UseEveryWord() {
	list := e.Paste.list
	e.Words.Retype(strings.Join(pasted.Items(e.Paste.text), ", "))
	e.change(func(d *ladder.Draft) {
		if d.Title == list.Title {
			d.Title = ""
		}
		d.Clues = maps.Clone(d.Clues)
		maps.DeleteFunc(d.Clues, func(word, clue string) bool { return list.Clues[word] == clue })
	})
}
