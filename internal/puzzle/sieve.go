package puzzle

import (
	"context"
	"math/rand/v2"
	"slices"

	"wordladder/internal/dictionary"
	"wordladder/internal/progress"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// A sieve searches from one start after another, in the whole list and in its
// plain words alone. A goal at the same distance in both makes a puzzle.
type sieve struct {
	Request
	ctx      context.Context
	options  []solver.Option
	list     *dictionary.List
	whole    *solver.Graph
	familiar int
	rng      *rand.Rand

	found   []Puzzle
	used    map[[2]string]bool
	rungs   map[string]bool // the words of their answers
	clashes int             // starts passed over because of those
	longest int
	wasted  int // words visited since the last find
}

const (
	// Up to so many puzzles share no word, as far as the list allows, so that one
	// on a worksheet does not give another away.
	mostKeptApart = 60
	mostClashes   = 200

	// patience is how many words a sift may visit in vain, which bounds the wait for a refusal.
	patience      = 400_000
	costOfALadder = 20 // in words visited
	// mostGoals bounds the work on one start. No start in the built-in list has so many.
	mostGoals = 3000
)

func unordered(a, b string) [2]string { return [2]string{min(a, b), max(a, b)} }

// plainWords returns the graph of the words that are no rarer than some limit.
func (s *sieve) plainWords(rarest int) (*solver.Graph, error) {
	if rarest == 0 {
		return s.whole, nil
	}
	return solver.NewRanked(dictionary.Polling(s.ctx, func(yield func(string, int) bool) {
		for _, letters := range s.whole.Lengths() {
			for word, rarity := range s.whole.Words(letters) {
				if rarity <= rarest && !yield(word, rarity) {
					return
				}
			}
		}
	}))
}

func (s *sieve) sift(rarest int) error {
	plain, err := s.plainWords(rarest)
	if err != nil {
		return err
	}
	starts := wordsUpTo(s.ctx, s.whole, s.Letters, s.familiar)
	s.shuffle(starts)

	tried := map[string]bool{}
	s.wasted = 0
	for len(starts) > 0 && len(s.found) < s.Count && s.wasted < patience {
		progress.Report(s.ctx, len(s.found), s.Count)
		from := starts[0]
		starts = starts[1:]
		tried[from] = true
		view, err := s.lookFrom(from, plain)
		if err != nil {
			return err
		}
		found, clashed := s.takeOne(from, view)
		switch {
		case found:
			s.wasted = 0
			starts = append(starts, from) // It may have another, once the rest have had a turn.
		case clashed:
			s.clashes++
			starts = append(starts, from)
		default:
			s.wasted += view.visited
			if !tried[view.farthest] { // The longest ladders run between words on the rim.
				starts = slices.Insert(starts, 0, view.farthest)
			}
		}
	}
	return s.ctx.Err()
}

func (s *sieve) shuffle(words []string) {
	s.rng.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
}

// takeOne makes a puzzle of the first goal that will do. It reports whether any
// was passed over for sharing a word with an earlier answer.
func (s *sieve) takeOne(from string, view *view) (found, clashed bool) {
	keepApart := s.Count <= mostKeptApart && s.clashes < mostClashes
	for _, to := range view.goals[:min(len(view.goals), mostGoals)] {
		if !s.list.SuitsAnEnd(from) || !s.list.SuitsAnEnd(to) || s.ctx.Err() != nil {
			continue
		}
		var ladder []string
		if s.Unique || keepApart {
			view.visited += costOfALadder
			all, err := s.whole.Shortest(from, to, s.options...)
			if err != nil || s.Unique && all.Count().BitLen() > 1 {
				continue
			}
			ladder = all.Best()
		}
		if keepApart && slices.ContainsFunc(ladder, func(word string) bool { return s.rungs[word] }) {
			clashed = true
			continue
		}
		for _, word := range ladder {
			s.rungs[word] = true
		}
		s.used[unordered(from, to)] = true
		s.found = append(s.found, Puzzle{from, to, s.Moves})
		return true, clashed
	}
	return false, clashed
}

// A view is what a search from one start has found.
type view struct {
	goals    []string // shuffled; each makes a new puzzle
	farthest string   // of the words that could be a goal, at any distance
	visited  int
}

func (s *sieve) lookFrom(from string, plain *solver.Graph) (*view, error) {
	layers, err := plain.Layers(from, s.options...)
	wholeLayers := layers
	if err == nil && plain != s.whole && len(layers) > 1 {
		wholeLayers, err = s.whole.Layers(from, s.options...)
	}
	v := &view{farthest: from}
	for moves := range min(len(layers), len(wholeLayers)) {
		v.visited += len(layers[moves]) + len(wholeLayers[moves])
		for _, to := range layers[moves] {
			_, noShortCut := slices.BinarySearch(wholeLayers[moves], to)
			if !noShortCut || wordlist.Letters(to) != s.Letters {
				continue
			}
			if rarity, _ := plain.Rarity(to); rarity > s.familiar {
				continue
			}
			s.longest = max(s.longest, moves)
			v.farthest = to
			if moves != s.Moves {
				break
			}
			if !s.used[unordered(from, to)] {
				v.goals = append(v.goals, to)
			}
		}
	}
	s.shuffle(v.goals)
	return v, err
}
