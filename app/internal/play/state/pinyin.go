package state

import (
	"context"

	"wordladder/internal/dictionary"
	"wordladder/internal/say"
)

// pinyinKey is where the tab keeps the choice to show pinyin.
const pinyinKey = "play/pinyin"

// OffersPinyin reports whether the game's words have any.
func (b *Board) OffersPinyin() bool { return b.Ready() && b.Table.Referee.List.BuiltIn.HasSounds() }

// ShowsPinyin reports whether the tiles are to say how they are read.
func (b *Board) ShowsPinyin() bool { return b.OffersPinyin() && b.host.Kept(pinyinKey) != "" }

// TogglePinyin turns that on or off.
func (b *Board) TogglePinyin() {
	if b.ShowsPinyin() {
		b.host.Keep(pinyinKey, "")
		return
	}
	b.host.Keep(pinyinKey, "on")
	b.loadPinyin()
}

// loadPinyin fetches the file that has it, which is the same for every word of a length.
func (b *Board) loadPinyin() {
	if !b.ShowsPinyin() {
		return
	}
	list, goal := b.Table.Referee.List, b.Table.Game.Goal
	b.pronouncing.Start(b.host, func(context.Context) func() {
		_, err := list.Define([]string{goal})
		return func() {
			if err != nil {
				b.host.Keep(pinyinKey, "")
				b.host.Say(say.Text("solve.no-definitions"))
			}
		}
	})
}

// Sounds returns the pinyin to show on a word's tiles, or nil.
func (b *Board) Sounds(word string) []string {
	if !b.ShowsPinyin() {
		return nil
	}
	definitions, _ := b.Table.Referee.List.Glossary(dictionary.DefaultLanguage).DefineAtOnce([]string{word})
	return definitions.Sounds(word)
}
