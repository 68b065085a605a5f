package game

import (
	"context"
	"math"
	"math/big"
	"strconv"
	"strings"

	"wordladder/app/internal/library"
	"wordladder/app/internal/link"
	"wordladder/internal/english"
	"wordladder/internal/puzzle"
	"wordladder/solver/wordlist"
)

// An Order is a request for puzzles on a list.
type Order struct {
	puzzle.Request
	List  link.List
	Clues bool
}

// MostOnSheet is the most puzzles that a worksheet has.
const MostOnSheet = 60

// ReadOrder reads a worksheet's link. Its parameters are the flags of `wordladder puzzle`.
func ReadOrder(r *link.Reader) Order {
	pair := r.Pair()
	return Order{
		Request: puzzle.Request{
			Letters: r.Int("letters", 1, wordlist.MaxLetters, 0), Moves: r.Int("moves", 1, 999, 0), Count: r.Int("count", 1, MostOnSheet, 6),
			Seed: uint64(r.Int("seed", 0, math.MaxInt, 100)), Unique: r.Switch("unique"), Rules: pair.Rules,
		},
		List: pair.List, Clues: r.Switch("clues"),
	}
}

// Link returns the link to the order's worksheet.
func (o Order) Link() link.Link {
	return link.To("play").With("view", "worksheet").Unless("letters", strconv.Itoa(o.Letters), "0").Unless("moves", strconv.Itoa(o.Moves), "0").
		With("count", strconv.Itoa(o.Count)).With("seed", strconv.FormatUint(o.Seed, 10)).
		Switch("unique", o.Unique).Switch("clues", o.Clues).Unless("rules", o.Rules.String(), "change").WithList(o.List)
}

// An Exercise is a puzzle with its key.
type Exercise struct {
	Ladder []string
	Clues  []string // one for each word, or ""
	Ties   *big.Int
}

// Fill makes an order's puzzles.
func (o Order) Fill(ctx context.Context, lib *library.Library) (exercises []Exercise, err error) {
	whole := o.List
	if whole.English() {
		whole.Level = english.Large
	}
	list, err := lib.Open(whole)
	if err != nil {
		return nil, err
	}
	puzzles, err := puzzle.Generate(ctx, list, o.Request)
	for _, p := range puzzles {
		q := link.Pair{From: p.From, Rules: o.Rules}.Query()
		g, err := q.Graph(ctx, list)
		if err != nil {
			return nil, err
		}
		all, err := g.Shortest(p.From, p.To, q.Options(ctx)...)
		if err != nil {
			return nil, err
		}
		e := Exercise{Ladder: all.Best(), Ties: all.Count()}
		if e.Clues = make([]string, len(e.Ladder)); o.Clues {
			glosses := lib.Glosses(o.List, e.Ladder)
			for i := 1; i < len(e.Ladder)-1; i++ {
				e.Clues[i] = clue(e.Ladder[i], glosses[e.Ladder[i]])
			}
		}
		exercises = append(exercises, e)
	}
	return exercises, err
}

// clue turns a definition into one that does not give its word away.
func clue(word, gloss string) string {
	base, meaning, inflected := strings.Cut(gloss, ": ")
	if !inflected {
		base, meaning = word, gloss
	}
	parts := strings.Fields(meaning)
	for i, part := range parts {
		if bare := strings.Trim(part, ",;()"); bare == base || bare == word || len(base) > 3 && strings.HasPrefix(bare, base) {
			parts[i] = strings.Replace(part, bare, "___", 1)
		}
	}
	if inflected {
		form := "(in another form)"
		for _, ending := range []string{"s", "ed", "er", "est", "ing"} {
			if strings.HasSuffix(word, ending) {
				form = "(ends in -" + ending + ")"
			}
		}
		parts = append(parts, form)
	}
	return strings.Join(parts, " ")
}
