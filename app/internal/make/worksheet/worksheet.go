// Package worksheet makes sets of puzzles to print, with their keys.
package worksheet

import (
	"context"
	"math"
	"strconv"

	"wordladder/app/internal/link"
	"wordladder/app/internal/make/ladder"
	"wordladder/app/internal/savedlists"
	"wordladder/internal/dictionary"
	"wordladder/internal/puzzle"
	"wordladder/internal/question"
	"wordladder/internal/say"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// An Order is a request for a worksheet.
type Order struct {
	puzzle.Request
	// List has no level but young. Any other puzzle is in familiar words and is as short as it can be at every level.
	List   link.List
	Clues  bool
	Pinyin bool
	// SheetLanguage has been chosen for the instructions, or is "" for the language of the words.
	SheetLanguage string
}

// These are the limits of an order.
const (
	MostPuzzles = 60
	MostMoves   = 999
)

// ReadOrder reads a worksheet's link. Its parameters are the flags of `wordladder puzzle`.
func ReadOrder(r *link.Reader) Order {
	o := Order{
		Request: puzzle.Request{
			Letters: r.Int("letters", 1, wordlist.MaxLetters, 0),
			Moves:   r.Int("moves", 1, MostMoves, 0),
			Count:   r.Int("count", 1, MostPuzzles, 6),
			Seed:    uint64(r.Int("seed", 0, math.MaxInt, 100)),
			Unique:  r.Switch("unique"),
			Rules:   r.Rules(),
		},
		Clues:         r.Switch("clues"),
		Pinyin:        r.Switch("pinyin"),
		SheetLanguage: ladder.ReadSheetLanguage(r.Link),
	}
	o.SetList(r.List())
	return o
}

// SetList sets the list, without its level unless that is the young readers'.
func (o *Order) SetList(list link.List) {
	if list.Level != dictionary.Young {
		list.Level = dictionary.Standard
	}
	o.List = list
}

// Link returns the link to the order's worksheet.
func (o Order) Link() link.Link {
	l := link.To("make").With("view", "worksheet").
		Unless("letters", strconv.Itoa(o.Letters), "0").
		Unless("moves", strconv.Itoa(o.Moves), "0").
		With("count", strconv.Itoa(o.Count)).
		With("seed", strconv.FormatUint(o.Seed, 10)).
		Switch("unique", o.Unique).
		Switch("clues", o.Clues).
		Unless("rules", o.Rules.String(), solver.Change.String()).
		Switch("pinyin", o.Pinyin)
	return ladder.WithSheetLanguage(l, o.SheetLanguage).WithList(o.List)
}

// An Exercise is a puzzle with its key.
type Exercise struct {
	Ladder []string
	Clues  []say.Message // one for each word, which may be zero
	Sounds [][]string    // for each word, the pinyin of its tiles or nil
	Ties   say.Digits    // the shortest ladders, in any words of the list
}

// Fill makes an order's puzzles.
func (o Order) Fill(ctx context.Context, lists *savedlists.Library) (exercises []Exercise, err error) {
	list, err := lists.Open(o.List)
	if err != nil {
		return nil, err
	}
	puzzles, err := puzzle.Generate(ctx, list, o.Request)
	if err != nil {
		return nil, err
	}
	glossary := list.ForPuzzles().ForAChild(ladder.SheetLanguage(lists, o.List, o.SheetLanguage))
	glossary.Sounds = o.Pinyin
	for _, p := range puzzles {
		e, err := o.exercise(ctx, list.ForPuzzles(), p)
		if err == nil && (o.Clues || o.Pinyin) {
			err = o.explain(&e, glossary)
		}
		if err != nil {
			return nil, err
		}
		exercises = append(exercises, e)
	}
	return exercises, nil
}

func (o Order) exercise(ctx context.Context, list *dictionary.List, p puzzle.Puzzle) (Exercise, error) {
	posed, err := question.Question{From: p.From, To: p.To, Rules: o.Rules}.On(ctx, list)
	if err != nil {
		return Exercise{}, err
	}
	all, err := posed.Shortest(ctx)
	if err != nil {
		return Exercise{}, err
	}
	e := Exercise{Ladder: all.Best(), Ties: say.DigitsOf(all.Count())}
	e.Clues, e.Sounds = make([]say.Message, len(e.Ladder)), make([][]string, len(e.Ladder))
	return e, nil
}

// explain adds the clues and the pinyin, as far as they have been asked for.
func (o Order) explain(e *Exercise, glossary dictionary.Glossary) error {
	definitions, err := glossary.Define(e.Ladder)
	if o.Clues {
		e.Clues = definitions.Between(e.Ladder)
	}
	for at := 0; o.Pinyin && at < len(e.Ladder); at++ {
		e.Sounds[at] = definitions.Sounds(e.Ladder[at])
	}
	return err
}
