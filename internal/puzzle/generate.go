package puzzle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"wordladder/internal/lexicon"
	"wordladder/internal/phrase"
	"wordladder/internal/progress"
	"wordladder/internal/query"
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
	Unique  bool // there must be exactly one shortest ladder
	Rules   solver.Rules
}

// A Shortfall reports a request that could not be met, and what could be.
type Shortfall struct {
	Request
	Found   int
	Longest int // the most moves of any puzzle that was seen, unique or not
	Instead int // if Longest is 0, a length that does have ladders, or 0
}

func (s *Shortfall) Error() string {
	kind := fmt.Sprintf("%s and %s", phrase.Count(s.Letters, "letter"), phrase.Count(s.Moves, "move"))
	if s.Unique {
		kind += " with one answer"
	}
	switch {
	case s.Found > 0:
		return fmt.Sprintf("found only %s of %s; ask for that many, or for other moves", phrase.Count(s.Found, "puzzle"), kind)
	case s.Longest >= s.Moves:
		return fmt.Sprintf("found no puzzle of %s, but some with several answers", kind)
	case s.Longest > 0:
		return fmt.Sprintf("found no puzzle of %s; the longest found has %s", kind, phrase.Count(s.Longest, "move"))
	case s.Instead > 0:
		return fmt.Sprintf("found no ladder between familiar words of %s; try %s", phrase.Count(s.Letters, "letter"), phrase.Count(s.Instead, "letter"))
	}
	return ErrNoPair.Error()
}

// Generate returns puzzles whose ends are familiar, whose par can be reached
// with words that are not rare, and which no word of the list does better on.
// For English, pass the large list; the par is then the same at every level.
func Generate(ctx context.Context, list *lexicon.List, r Request) ([]Puzzle, error) {
	puzzles, err := generate(ctx, list, Request{cmp.Or(r.Letters, 4), cmp.Or(r.Moves, 5), r.Count, r.Seed, r.Unique, r.Rules})
	short, failed := errors.AsType[*Shortfall](err)
	switch {
	case !failed:
	case r.Letters == 0 && short.Instead > 0:
		r.Letters = short.Instead
		return Generate(ctx, list, r)
	case r.Moves == 0:
		for moves := min(short.Longest, short.Moves-1); moves > 0 && err != nil; moves-- {
			puzzles, err = generate(ctx, list, Request{short.Letters, moves, r.Count, r.Seed, r.Unique, r.Rules})
		}
	}
	return puzzles, err
}

func generate(ctx context.Context, list *lexicon.List, r Request) ([]Puzzle, error) {
	terms := query.Query{From: strings.Repeat("a", r.Letters), Rules: r.Rules}
	whole, err := terms.Graph(ctx, list)
	if err != nil {
		return nil, err
	}
	s := &sieve{Request: r, ctx: ctx, options: terms.Options(ctx), whole: whole, rng: rand.New(rand.NewPCG(r.Seed, 0)), used: map[[2]string]bool{}}
	s.familiar, s.rungs = list.Scale.Familiar, map[string]bool{}
	// Ladders wholly of familiar words come first.
	for _, limit := range slices.Compact([]int{list.Scale.Familiar, list.Scale.Everyday}) {
		if err := s.sift(limit); err != nil {
			return nil, err
		}
		if len(s.found) == r.Count {
			return s.found, nil
		}
	}
	short := &Shortfall{Request: r, Found: len(s.found), Longest: s.longest}
	if s.longest == 0 {
		if from, _, err := Surprise(ctx, list, terms, s.rng); err == nil && wordlist.Letters(from) != r.Letters {
			short.Instead = wordlist.Letters(from)
		}
	}
	return nil, cmp.Or(ctx.Err(), error(short))
}

// A sieve searches from one start after another, in the whole list and in its
// plain words alone. A goal at the same distance in both makes a puzzle.
type sieve struct {
	Request
	ctx      context.Context
	options  []solver.Option
	whole    *solver.Graph
	familiar int
	rng      *rand.Rand

	found   []Puzzle
	used    map[[2]string]bool
	rungs   map[string]bool // of their answers
	clashes int             // starts passed over because of those
	longest int
}

// Up to so many puzzles share no word, as far as the list allows, so that one
// on a worksheet does not give another away.
const mostKeptApart = 60

// patience is how many words a sift may visit in vain, which bounds the wait for a refusal.
const patience = 400_000

func (s *sieve) sift(limit int) error {
	plain, whole := s.whole, s.whole
	if limit > 0 {
		var err error
		if plain, err = solver.NewRanked(lexicon.Polling(s.ctx, func(yield func(string, int) bool) {
			for letters := range wordlist.MaxLetters + 1 {
				for word, rarity := range whole.Words(letters) {
					if rarity <= limit && !yield(word, rarity) {
						return
					}
				}
			}
		})); err != nil {
			return err
		}
	}
	starts := wordsUpTo(s.ctx, whole, s.Letters, s.familiar)
	s.rng.Shuffle(len(starts), func(i, j int) { starts[i], starts[j] = starts[j], starts[i] })

	tried := map[string]bool{}
	for wasted := 0; len(starts) > 0 && len(s.found) < s.Count && wasted < patience; {
		progress.Report(s.ctx, len(s.found), s.Count)
		from := starts[0]
		starts, tried[from] = starts[1:], true
		goals, farthest, visited, err := s.goals(from, plain)
		if err != nil {
			return err
		}
		apart, crowded := s.Count <= mostKeptApart && s.clashes < 200, false
		var ladder []string
		at := slices.IndexFunc(goals, func(to string) bool {
			if !s.Unique && !apart {
				return true
			}
			visited += 20
			all, err := whole.Shortest(from, to, s.options...)
			if err != nil || s.Unique && all.Count().BitLen() > 1 {
				return false
			}
			ladder = all.Best()
			clash := apart && slices.ContainsFunc(ladder, func(word string) bool { return s.rungs[word] })
			crowded = crowded || clash
			return !clash
		})
		if at < 0 && crowded {
			s.clashes++
			starts = append(starts, from)
		} else if at >= 0 {
			for _, word := range ladder {
				s.rungs[word] = true
			}
			s.used[[2]string{min(from, goals[at]), max(from, goals[at])}] = true
			s.found, wasted = append(s.found, Puzzle{from, goals[at], s.Moves}), 0
			starts = append(starts, from) // it may have another, once the rest have had a turn
		} else if wasted += visited; !tried[farthest] {
			// The longest ladders run between words on the rim.
			starts = slices.Insert(starts, 0, farthest)
		}
	}
	return s.ctx.Err()
}

// goals returns, shuffled, the words that make a new puzzle with from.
func (s *sieve) goals(from string, plain *solver.Graph) (goals []string, farthest string, visited int, err error) {
	layers, err := plain.Layers(from, s.options...)
	wholeLayers := layers
	if err == nil && plain != s.whole && len(layers) > 1 {
		wholeLayers, err = s.whole.Layers(from, s.options...)
	}
	farthest = from
	for moves := range min(len(layers), len(wholeLayers)) {
		visited += len(layers[moves]) + len(wholeLayers[moves])
		for _, to := range layers[moves] {
			if _, same := slices.BinarySearch(wholeLayers[moves], to); !same || wordlist.Letters(to) != s.Letters {
				continue
			}
			if rarity, _ := plain.Rarity(to); rarity > s.familiar {
				continue
			}
			s.longest, farthest = max(s.longest, moves), to
			if moves != s.Moves {
				break
			}
			if !s.used[[2]string{min(from, to), max(from, to)}] {
				goals = append(goals, to)
			}
		}
	}
	s.rng.Shuffle(len(goals), func(i, j int) { goals[i], goals[j] = goals[j], goals[i] })
	return goals, farthest, visited, err
}
