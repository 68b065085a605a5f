package state

import (
	"slices"
	"strings"
)

// spellingsKey is where the tab keeps a game's key, and then the words typed in that game, the latest first.
// The game itself has them without accents.
const spellingsKey = "play/spellings"

// WordsAsTyped returns the moves of the game on show as they were typed, the latest first.
func (p *Page) WordsAsTyped() []string {
	if p.Section != Playing {
		return nil
	}
	return p.Board.spellings()
}

func (b *Board) spellings() []string {
	lines := strings.Split(b.host.Kept(spellingsKey), "\n")
	if lines[0] != b.Table.Game.Key {
		return nil
	}
	return lines[1:]
}

func (b *Board) keepSpelling(text string) {
	if b.Table.Referee.List.IgnoreAccents {
		lines := slices.Concat([]string{b.Table.Game.Key, strings.TrimSpace(text)}, b.spellings())
		b.host.Keep(spellingsKey, strings.Join(lines, "\n"))
	}
}
