package state

import (
	"wordladder/app/internal/share"
	"wordladder/internal/picture"
)

// Subject returns what there is to share of the answer.
func (p *Page) Subject() share.Subject {
	a := p.Answer
	s := share.Subject{Title: a.Text(), Link: p.View.Link(), Embed: p.View.Link()}
	if a.Ladder != nil {
		s.AddLadder(picture.Ladder{Words: a.Ladder, Clues: p.Definitions.Between(a.Ladder)})
		s.AddDiagram(a.Braid, a.Ladder)
	}
	return s
}
