package share

import (
	"slices"
	"strings"

	"wordladder/app/internal/ladderview/braid"
	"wordladder/internal/picture"
	"wordladder/internal/say"
)

// AddLadder gives a subject a ladder's text, picture and animation, as far as its length allows.
func (s *Subject) AddLadder(l picture.Ladder) {
	words := l.Words
	s.Name = words[0] + "-" + words[len(words)-1]
	if !l.Blank {
		s.Text = say.Text("solve.as-text").With("ladder", strings.Join(say.AllSpelt(words), " → ")).
			Count("moves", len(words)-1).String()
	}
	if len(words) > picture.MostRungs {
		return
	}
	draw := func(o Options) picture.Picture {
		shown := l
		shown.Blank = o.Blank
		if !o.Clues {
			shown.Clues = nil
		}
		return shown.Picture()
	}
	hasClues := slices.ContainsFunc(l.Clues, func(clue say.Message) bool { return !clue.IsZero() })
	s.Pictures = append(s.Pictures, Drawing{say.Text("ladder.label"), draw, hasClues, l.Blank})
	if !l.Blank && len(words) <= picture.MostAnimated {
		plain := l
		plain.Clues = nil
		s.Animation = plain.Animation
	}
}

// AddDiagram gives it the picture of all the shortest ladders, if there is one.
func (s *Subject) AddDiagram(b *braid.Braid, ladder []string) {
	if b != nil {
		draw := func(o Options) picture.Picture { return b.Picture(ladder, o.Blank) }
		s.Pictures = append(s.Pictures, Drawing{Label: say.Text("share.diagram"), Draw: draw})
	}
}
