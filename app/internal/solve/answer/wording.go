package answer

import (
	"slices"
	"strings"

	"wordladder/app/internal/ladderview/braid"
	"wordladder/internal/question"
	"wordladder/internal/say"
)

func plainly(words []string) say.Message {
	const most = 8
	return say.Some(say.Each(words, say.Verbatim), most)
}

// Headline gives the ladder's length in moves.
func (a Answer) Headline() say.Message { return say.Text("count.moves").Count("moves", a.Moves()) }

// Detail gives its length in words, and how it stands among the others.
func (a Answer) Detail() say.Message {
	words, fewestMoves := len(a.Ladder), len(a.Best)-1
	longer := a.Moves() > fewestMoves
	switch {
	case words == 1:
		return say.Text("solve.detail.already-there")
	case longer && len(a.Via) > 0:
		return say.Text("solve.detail.familiar-via").
			Count("words", words).Count("moves", fewestMoves).Part("via", plainly(a.Via))
	case longer:
		return say.Text("solve.detail.familiar").Count("words", words).Count("moves", fewestMoves)
	case len(a.Via) > 0:
		return say.Text("solve.detail.shortest-via").
			Count("words", words).BigCount("ladders", a.Count).Part("via", plainly(a.Via))
	}
	return say.Text("solve.detail.shortest").Count("words", words).BigCount("ladders", a.Count)
}

// Repeats says which words the ladder uses twice, if any.
func (a Answer) Repeats() say.Message {
	words := question.Repeats(a.Ladder)
	if words == nil {
		return say.Message{}
	}
	return say.Text("solve.repeats").Part("words", plainly(words))
}

// Tags are the remarks on a word of the ladder.
func (a Answer) Tags(word string) (tags []say.Message) {
	if a.IsRare(word) {
		tags = append(tags, say.Text("solve.tag.rare"))
	}
	if !a.Lists(word) {
		tags = append(tags, say.Text("solve.tag.unlisted"))
	}
	if slices.Contains(a.Via, word) && word != a.From && word != a.To {
		tags = append(tags, say.Text("solve.tag.waypoint"))
	}
	return tags
}

// Alternative returns the other of the familiar ladder and the shortest, with its title.
func (a Answer) Alternative() (ladder []string, title say.Message) {
	switch moves := len(a.Familiar) - 1; {
	case a.ShowsFamiliar():
		rare := plainly(a.Rare(a.Best))
		return a.Best, say.Text("solve.alternative.shortest").Part("rare", rare).Count("moves", len(a.Best)-1)
	case a.Rare(a.Familiar) != nil:
		return a.Familiar, say.Text("solve.alternative.fewer-rare").Count("moves", moves)
	default:
		return a.Familiar, say.Text("solve.alternative.none-rare").Count("moves", moves)
	}
}

// Text is the ladder as it is copied and shared.
func (a Answer) Text() say.Message {
	ladder := strings.Join(say.AllSpelt(a.Ladder), " → ")
	return say.Text("solve.as-text").With("ladder", ladder).Count("moves", a.Moves())
}

// Spoken is the answer as a screen reader announces it.
func (a Answer) Spoken() say.Message {
	return say.Text("solve.spoken").
		Count("moves", a.Moves()).Count("words", len(a.Ladder)).
		Part("ladder", say.Some(say.Each(a.Ladder, say.Verbatim), braid.MostRows))
}
