package state

import (
	"slices"

	"wordladder/app/internal/link"
	"wordladder/app/internal/share"
	"wordladder/internal/move"
	"wordladder/internal/picture"
	"wordladder/internal/say"
)

// Subject offers the puzzle as a challenge. Until the game is over, it has nothing of the answer.
func (b *Board) Subject() share.Subject {
	s := share.Subject{Link: b.Puzzle.Link(), Embed: b.Puzzle.Link()}
	if !b.Ready() {
		return s
	}
	g := b.Table.Game
	shown := move.InCapitals(say.Spelt(g.Start()), say.Spelt(g.Goal))
	s.Title = say.Text("play.challenge").With("from", shown[0]).With("to", shown[1]).Count("moves", g.Par)
	if b.undated() { // A frame that names no date has each day's puzzle.
		s.Embed = link.To("play").With("lang", b.host.Lists.Files.Language(b.Puzzle.Language).Code)
	}
	switch {
	case b.Ending == nil:
		rungs := append(slices.Repeat([]string{g.Start()}, g.Par), g.Goal)
		s.AddLadder(picture.Ladder{Words: rungs, Blank: true})
	case g.Won():
		s.AddLadder(picture.Ladder{Words: g.Ladder})
		s.AddDiagram(b.Ending.Braid, g.Ladder)
	default:
		s.AddLadder(picture.Ladder{Words: b.Ending.Better})
		s.AddDiagram(b.Ending.Braid, b.Ending.Better)
	}
	return s
}

// Once acts at once, since a word that has been typed and not played is no part of the puzzle.
func (*Board) Once(act func()) { act() }

// ShareResult offers the result, without its words.
func (b *Board) ShareResult() {
	if b.Ending != nil {
		b.host.ShareText(b.Ending.Brag(b.Replaying), b.Puzzle.Link())
	}
}
