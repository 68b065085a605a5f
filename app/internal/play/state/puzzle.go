package state

import (
	"wordladder/app/internal/link"
	"wordladder/app/internal/play/game"
	"wordladder/internal/puzzle"
	"wordladder/internal/say"
)

// A Puzzle is what the link to a game holds.
type Puzzle struct {
	Daily    bool
	Day      puzzle.Day
	Language string // of a daily puzzle
	Pair     link.Pair
	// Pasted is a ladder from elsewhere, to review.
	Pasted []string
}

func readPuzzle(r *link.Reader, today puzzle.Day, language string) Puzzle {
	pair, pasted := r.Pair(), r.Words("ladder")
	switch {
	case len(pasted) > game.MostReviewed+1:
		r.Complaints = append(r.Complaints, say.Text("practice.too-long").Count("most", game.MostReviewed))
	case pasted != nil:
		pair.From, pair.To = pasted[0], pasted[len(pasted)-1]
		return Puzzle{Pair: pair, Pasted: pasted}
	case r.NamesPair():
		return Puzzle{Pair: pair}
	}
	p := Puzzle{Daily: true, Day: today, Language: language}
	if r.Has("date") && p.Day.UnmarshalText([]byte(r.Get("date"))) != nil {
		r.Complain("date", say.Text("link.expected.date").With("example", today.String()))
	}
	return p
}

// Link returns the link to the puzzle, which has nothing of its answer.
func (p Puzzle) Link() link.Link {
	if p.Daily {
		return link.To("play").With("date", p.Day.String()).Unless("lang", p.Language, "")
	}
	return p.Pair.Link("play")
}
