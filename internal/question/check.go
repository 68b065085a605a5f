package question

import (
	"context"
	"slices"

	"wordladder/internal/dictionary"
	"wordladder/internal/move"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// A Field is a part of a question.
type Field uint8

const (
	From Field = iota
	To
	Via
	Avoid
)

// ExcusedBy returns the strictest rule under which an end need not be listed.
func (f Field) ExcusedBy() solver.Ends {
	if f == From {
		return solver.EndsGoal
	}
	return solver.EndsNone
}

// A Cause is a kind of [Obstacle].
type Cause uint8

const (
	NotAWord    Cause = iota
	OtherLength       // The rules cannot reach the word's length from that of the start.
	Unlisted
	Avoided // The ladder has to have the word, and may not.
	NoLadder
)

// An Obstacle is why a question has no answer.
type Obstacle struct {
	Cause  Cause
	Field  Field  // the one to mend
	Word   string // at fault
	Island Island // for NoLadder
	Err    error  // what the solver says of it
}

// Check normalizes the words of a question as they were typed, and loads the part
// of a list that they need. What is not a word stays as it was. The obstacles are in
// the order in which the solver would meet them; err is from loading the words.
func Check(ctx context.Context, list *dictionary.List, typed Question) (p Posed, obstacles []Obstacle, err error) {
	p = Posed{Question: typed, List: list}
	obstacles = p.normalize()
	if obstacles != nil {
		return p, obstacles, nil
	}
	if p.outOfReach(p.To) {
		return p, []Obstacle{p.otherLength(To, p.To)}, nil
	}
	p, err = p.On(ctx, list)
	if err != nil {
		return p, nil, err
	}
	if obstacle, found := p.checkConstraints(); found {
		obstacles = append(obstacles, obstacle)
	}
	if p.Ends < From.ExcusedBy() && !p.Lists(p.From) {
		obstacles = append(obstacles, unlisted(From, p.From))
	}
	if p.Ends < To.ExcusedBy() && !p.Lists(p.To) {
		obstacles = append(obstacles, unlisted(To, p.To))
	}
	return p, obstacles, nil
}

func (p *Posed) normalize() (obstacles []Obstacle) {
	respell := func(field Field, text *string) {
		word, err := p.List.Normalize(*text)
		if err != nil {
			obstacles = append(obstacles, Obstacle{Cause: NotAWord, Field: field, Word: *text, Err: err})
			return
		}
		*text = word
	}
	respell(From, &p.From)
	respell(To, &p.To)
	p.Avoid, p.Via = slices.Clone(p.Avoid), slices.Clone(p.Via)
	for i := range p.Avoid {
		respell(Avoid, &p.Avoid[i])
	}
	for i := range p.Via {
		respell(Via, &p.Via[i])
	}
	return obstacles
}

func (q Question) outOfReach(word string) bool {
	return !move.ChangesLength(q.Rules) && wordlist.Letters(word) != wordlist.Letters(q.From)
}

func (q Question) otherLength(field Field, word string) Obstacle {
	return Obstacle{Cause: OtherLength, Field: field, Word: word, Err: &solver.LengthError{From: q.From, To: word}}
}

func unlisted(field Field, word string) Obstacle {
	return Obstacle{Cause: Unlisted, Field: field, Word: word, Err: &solver.UnknownWordError{Word: word}}
}

// checkConstraints finds the first way in which the waypoints or the avoided words rule a ladder out.
func (p Posed) checkConstraints() (obstacle Obstacle, found bool) {
	for _, word := range p.Via {
		if p.outOfReach(word) {
			return p.otherLength(Via, word), true
		}
		if !p.Lists(word) {
			return unlisted(Via, word), true
		}
	}
	for _, word := range p.Avoid {
		if p.Names(word) {
			conflict := &solver.ConflictError{Word: word}
			return Obstacle{Cause: Avoided, Field: p.fieldOf(word), Word: word, Err: conflict}, true
		}
	}
	return Obstacle{}, false
}

// fieldOf returns the field that names a word of the ladder.
func (q Question) fieldOf(word string) Field {
	switch word {
	case q.From:
		return From
	case q.To:
		return To
	}
	return Via
}
