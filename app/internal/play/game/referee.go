package game

import (
	"context"
	"slices"

	"wordladder/internal/dictionary"
	"wordladder/internal/move"
	"wordladder/internal/question"
	"wordladder/internal/say"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// A Referee judges play on one pair. Par comes from the question's list, but a
// move may use any word of its largest level, so nobody's real word is refused.
type Referee struct {
	question.Posed
	allowed  question.Posed
	keyboard []string
	blocked  dictionary.Blocklist // the words that have been taken out of the list, to say so
}

// NewReferee loads the words that a player may use.
func NewReferee(ctx context.Context, q question.Posed) (*Referee, error) {
	allowed, err := q.On(ctx, q.List.Largest())
	if err != nil {
		return nil, err
	}
	r := &Referee{Posed: q, allowed: allowed, blocked: q.List.Hidden}
	r.keyboard = keyboard(ctx, q.List, allowed.Graph, q.To)
	if q.List.BuiltIn != nil {
		r.blocked, _ = q.List.BuiltIn.Blocklist() // Without it, such a word is refused as any other unlisted one.
	}
	return r, nil
}

// A Foul is a reason to refuse a move.
type Foul uint8

const (
	NoFoul Foul = iota
	NotAWord
	SameWord
	UsedAlready
	WrongLength
	TooFar // It is more than one move.
	Unlisted
	Blocked // It may be a word, but is unfit for a classroom.
)

// A Refusal is a move that is not allowed. The zero value is none.
type Refusal struct {
	Foul       Foul
	Word, Last string // the word that was tried, and the one before it
	Rules      solver.Rules
	Err        error // for NotAWord
}

// farEnd returns the word that a ladder is heading for. One that begins at the goal is heading for the start.
func (r *Referee) farEnd(ladder []string) string {
	if ladder[0] == r.To {
		return r.From
	}
	return r.To
}

// Judge returns typed text as the next word of a ladder from either end, or else why it is refused.
func (r *Referee) Judge(ladder []string, text string) (string, Refusal) {
	word, err := r.List.Normalize(text)
	refusal := Refusal{Word: word, Last: ladder[len(ladder)-1], Rules: r.Rules, Err: err}
	switch {
	case err != nil:
		refusal.Foul = NotAWord
	case word == refusal.Last:
		refusal.Foul = SameWord
	case slices.Contains(ladder, word):
		refusal.Foul = UsedAlready
	case !move.ChangesLength(r.Rules) && wordlist.Letters(word) != wordlist.Letters(refusal.Last):
		refusal.Foul = WrongLength
	case !r.Rules.Adjacent(refusal.Last, word):
		refusal.Foul = TooFar
	case !r.allowed.Lists(word) && word != r.farEnd(ladder):
		refusal.Foul = Unlisted
		if r.blocked.Has(word) {
			refusal.Foul = Blocked
		}
	default:
		return word, Refusal{}
	}
	return "", refusal
}

// Replay judges each move of a pasted ladder. It returns as much as was allowed.
func (r *Referee) Replay(words []string) ([]string, Refusal) {
	ladder := []string{r.From}
	for _, text := range words[1:] {
		word, refusal := r.Judge(ladder, text)
		if refusal.Foul != NoFoul {
			return ladder, refusal
		}
		ladder = append(ladder, word)
	}
	return ladder, Refusal{}
}

// WayOn returns the best ladder from the last word of a player's to the far end, or nil. It uses no word
// again, so the game would accept it. It keeps to the list that par is from, unless only rarer words lead on.
// The player's own rarer words are all behind it, so this is a way on in the graph of a [Review] too.
func (r *Referee) WayOn(ladder []string) []string {
	if way := r.wayOnIn(r.Graph, ladder); way != nil {
		return way
	}
	return r.wayOnIn(r.allowed.Graph, ladder)
}

func (r *Referee) wayOnIn(g *solver.Graph, ladder []string) []string {
	last := len(ladder) - 1
	way, err := g.Ladder(ladder[last], r.farEnd(ladder), solver.EndsNone, r.Rules, solver.Avoid(ladder[:last]...))
	if err != nil {
		return nil
	}
	return way
}

// wayToMeet returns the best way from the end that is being worked to a word of the other, or nil.
// It makes use of the other end's words as far as that leaves the ladder no longer.
func (r *Referee) wayToMeet(g Game) []string {
	working, other := g.Ends()
	direct := r.WayOn(working)
	for at := len(other) - 1; at > 0; at-- {
		avoided := solver.Avoid(slices.Concat(working[:len(working)-1], other[:at])...)
		way, err := r.Graph.Ladder(g.Last(), other[at], solver.EndsNone, r.Rules, avoided)
		if err == nil && len(way)+at <= len(direct) {
			direct = way
			break
		}
	}
	meeting := slices.IndexFunc(direct, func(word string) bool { return slices.Contains(other, word) })
	return direct[:meeting+1]
}

// rarer returns the words after a ladder's first that are not in the list that par is from.
func (r *Referee) rarer(ladder []string) (words []string) {
	for _, word := range ladder[1:] {
		if !r.Lists(word) && word != r.To && word != r.From {
			words = append(words, word)
		}
	}
	return words
}

// A Hint is the way on from a game's last word, of which its stage says how much to tell.
type Hint struct {
	Stage int
	Way   []string    // It is nil at a dead end.
	Rare  bool        // The way needs a word that par's list lacks.
	Long  bool        // The way makes a ladder that is longer than par.
	Clue  say.Message // to the next word, if it has one
	Waits bool        // The clue has not been loaded, so the word must not be given in its place.
}

// Complete reports whether the hint has told all that it can.
func (h Hint) Complete() bool {
	atDeadEnd, givesWord := h.Stage > 0 && h.Way == nil, h.Stage == LastStage || h.Stage > 1 &&
		h.Clue.IsZero() && !h.Waits
	return atDeadEnd || givesWord
}

// Hint returns the hint that a game has taken, whose stage is 0 if it has taken none.
func (r *Referee) Hint(g Game) Hint {
	if g.Stage == 0 || g.Over() {
		return Hint{}
	}
	h := Hint{Stage: g.Stage, Way: r.wayToMeet(g)}
	if h.Way != nil {
		definitions, loaded := r.List.Glossary(say.Code()).DefineAtOnce(h.Way[1:2])
		h.Waits, h.Long = !loaded, g.movesBy(h.Way) > g.Par
		h.Rare, h.Clue = r.rarer(h.Way) != nil, definitions.Clue(h.Way[1], nil)
	}
	return h
}
