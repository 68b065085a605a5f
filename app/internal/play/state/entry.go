package state

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"wordladder/app/internal/host"
	"wordladder/app/internal/play/game"
	"wordladder/internal/dictionary"
	"wordladder/internal/move"
	"wordladder/internal/puzzle"
	"wordladder/internal/say"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// A move is entered in either of two ways: as a place and its new letter, or as a whole word.

// NoPlace is for when no letter is selected.
const NoPlace = -1

// ChangesLetters reports whether a move can be made at a place.
func (b *Board) ChangesLetters() bool { return b.Table.Referee.Rules&solver.Change != 0 }

// Select chooses the letter to change. Choosing it again changes nothing, as a hint or a refusal may have done so.
func (b *Board) Select(place int) {
	if !b.Ready() || !b.ChangesLetters() || place >= wordlist.Letters(b.Table.Game.Last()) {
		return
	}
	b.Selected, b.Refusal = place, game.Refusal{}
	b.Input.Set("")
	if b.Table.Referee.NeedsIME() {
		b.focusUnlessTouch()
	}
}

// Press takes a letter from the page's keyboard. With no place selected, it spells a word.
func (b *Board) Press(letter string) {
	if !b.Ready() {
		return
	}
	last := b.Table.Game.Last()
	if b.Selected != NoPlace {
		b.try(game.Replace(last, b.Selected, letter))
		return
	}
	onlyOneLength := !move.ChangesLength(b.Table.Referee.Rules)
	typed := b.Input.Text()
	if onlyOneLength && wordlist.Letters(typed) >= wordlist.Letters(last) { // It was refused, so this starts another.
		typed = ""
	}
	typed += letter
	b.Input.Set(typed)
	b.Refusal = game.Refusal{}
	if onlyOneLength && wordlist.Letters(typed) == wordlist.Letters(last) {
		b.try(typed)
	}
}

// PressAgain takes the second tap of a double tap. It doubles a letter, but begins no word after the first made a move.
func (b *Board) PressAgain(letter string) {
	if b.Input.Text() != "" {
		b.Press(letter)
	}
}

// Erase takes back the last letter of the word being spelt or, with none, lets go of the place selected.
func (b *Board) Erase() {
	letters := []rune(b.Input.Text())
	if len(letters) == 0 {
		b.Selected = NoPlace
	}
	b.Input.Set(string(letters[:max(len(letters)-1, 0)]))
	b.Refusal = game.Refusal{}
}

// Submit plays what has been typed: a word or, as an IME gives it, one letter for the place selected.
func (b *Board) Submit() {
	if !b.Ready() {
		return
	}
	text := b.Input.Text()
	if letter, err := b.Table.Referee.List.Normalize(text); isOneLetter(letter, err) && b.Selected != NoPlace {
		text = game.Replace(b.Table.Game.Last(), b.Selected, letter)
	} else {
		b.keepSpelling(text)
	}
	b.host.Focus(b.Input.ID)
	b.try(text)
}

func isOneLetter(word string, err error) bool { return err == nil && wordlist.Letters(word) == 1 }

func (b *Board) try(text string) {
	working, _ := b.Table.Game.Ends()
	word, refusal := b.Table.Referee.Judge(working, text)
	b.Refusal = refusal
	if refusal.Foul == game.NoFoul {
		b.Input.Set("")
		b.act(func(g game.Game, today puzzle.Day) game.Game { return g.Move(word, today) })
	}
}

// Retype withdraws a refusal, as the word is being changed.
func (b *Board) Retype() { b.Refusal = game.Refusal{} }

// Keys returns the rows of the page's keyboard.
func (b *Board) Keys() []string { return b.Table.Referee.Keys(b.Table.Game, b.Selected) }

// TakeHint tells a little more of the way on, and selects the letter to change.
func (b *Board) TakeHint() {
	if !b.CanHint() {
		return
	}
	b.act(game.Game.Hint)
	if way := b.Hint.Way; way != nil && solver.Change.Adjacent(way[0], way[1]) && b.Input.Text() == "" {
		b.Selected = move.Between(way[0], way[1]).At
	}
}

// LoadClue fetches the meaning of the word that a hint is about.
func (b *Board) LoadClue() {
	way, glossary := slices.Clone(b.Hint.Way), b.Table.Referee.List.Glossary(say.Code())
	b.defining.Start(b.host, func(context.Context) func() {
		_, err := glossary.Define(way[1:2])
		return func() {
			b.ClueMissing = err != nil
			if b.Ready() {
				b.Hint = b.Table.Referee.Hint(b.Table.Game)
			}
		}
	})
}

// CanHint reports whether a hint would tell anything new.
func (b *Board) CanHint() bool { return b.Ready() && !b.Hint.Complete() }

// Typed returns as much of the field as the row being played can show.
func (b *Board) Typed() string {
	letters := []rune(strings.ToLower(dictionary.Lower(b.Table.Pair.List.Language, strings.TrimSpace(b.Input.Text()))))
	if b.Table.Referee.NeedsIME() { // It spells the sound in Latin letters first.
		letters = slices.DeleteFunc(letters, func(letter rune) bool { return letter <= unicode.MaxASCII })
	}
	return string(letters[:min(len(letters), wordlist.Letters(b.Table.Game.Last())+1)])
}

// key lets a real keyboard stand in for the page's, unless the field has the focus.
func (b *Board) key(key host.Key) (action func()) {
	if !b.Ready() || b.Ending != nil || key.Claimed {
		return nil
	}
	if key.Name == "Backspace" {
		return b.Erase
	}
	letter, err := b.Table.Referee.List.Normalize(key.Name)
	if !isOneLetter(letter, err) {
		return nil
	}
	return func() { b.Press(letter) }
}
