package puzzle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"wordladder/internal/dictionary"
	"wordladder/internal/question"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// A Puzzle is two words and its par. The JSON is what the commands print.
type Puzzle struct {
	From  string `json:"from"`
	To    string `json:"to"`
	Moves int    `json:"moves"`
}

// MostPuzzles is the largest Count.
const MostPuzzles = 1000

// A Request gives the same puzzles for the same words, on every platform.
type Request struct {
	Letters int // 0 for a length that suits the list
	Moves   int // 0 for five, or as near as the list allows
	Count   int
	Seed    uint64
	Unique  bool // There must be exactly one shortest ladder.
	Rules   solver.Rules
}

// A Shortfall reports a request that could not be met, and what could be.
type Shortfall struct {
	Request
	Found   int
	Longest int // the most moves of any puzzle that was seen, unique or not
	Instead int // if Longest is 0, a length that does have ladders, or 0
}

// A Lack is a kind of [Shortfall].
type Lack uint8

const (
	TooFew       Lack = iota
	NoneUnique        // Puzzles of those moves have several answers.
	NoneSoLong        // Every puzzle has fewer moves.
	NoneOfLength      // Another length has ladders.
	NoneAtAll
)

// Lack says what stood in the way.
func (s *Shortfall) Lack() Lack {
	switch {
	case s.Found > 0:
		return TooFew
	case s.Longest >= s.Moves:
		return NoneUnique
	case s.Longest > 0:
		return NoneSoLong
	case s.Instead > 0:
		return NoneOfLength
	}
	return NoneAtAll
}

func (s *Shortfall) Error() string { return fmt.Sprintf("found %d of %d puzzles", s.Found, s.Count) }

// Generate returns puzzles whose ends are familiar, whose par can be reached with
// words that are not rare, and which no word of the list does better on. It draws
// on every level of a built-in list, so the par is the same at each, except that
// the young level is a whole list by itself.
func Generate(ctx context.Context, list *dictionary.List, r Request) ([]Puzzle, error) {
	exact := r
	usualLetters, usualMoves := list.PuzzleShape()
	exact.Letters = cmp.Or(r.Letters, usualLetters[0])
	exact.Moves = cmp.Or(r.Moves, usualMoves)
	puzzles, err := generate(ctx, list.ForPuzzles(), exact)
	short, fellShort := errors.AsType[*Shortfall](err)
	switch {
	case !fellShort:
	case r.Letters == 0 && short.Instead > 0:
		r.Letters = short.Instead
		return Generate(ctx, list, r)
	case r.Moves == 0:
		for moves := min(short.Longest, short.Moves-1); moves > 0 && err != nil; moves-- {
			exact.Moves = moves
			puzzles, err = generate(ctx, list.ForPuzzles(), exact)
		}
	}
	return puzzles, err
}

func generate(ctx context.Context, list *dictionary.List, r Request) ([]Puzzle, error) {
	whole, err := question.Graph(ctx, list, r.Letters, r.Rules)
	if err != nil {
		return nil, err
	}
	terms := question.Question{Rules: r.Rules}
	s := &sieve{
		Request:  r,
		ctx:      ctx,
		options:  terms.Options(ctx),
		list:     list,
		whole:    whole,
		familiar: list.Scale.Familiar,
		rng:      rand.New(rand.NewPCG(r.Seed, 0)),
		used:     map[[2]string]bool{},
		rungs:    map[string]bool{},
	}
	// Ladders wholly of familiar words come first.
	for _, rarest := range slices.Compact([]int{list.Scale.Familiar, list.Scale.Everyday}) {
		if err := s.sift(rarest); err != nil {
			return nil, err
		}
		if len(s.found) == r.Count {
			return s.found, nil
		}
	}
	short := &Shortfall{Request: r, Found: len(s.found), Longest: s.longest}
	if s.longest == 0 {
		from, _, err := Surprise(ctx, list, terms, s.rng)
		if err == nil && wordlist.Letters(from) != r.Letters {
			short.Instead = wordlist.Letters(from)
		}
	}
	return nil, cmp.Or(ctx.Err(), error(short))
}
