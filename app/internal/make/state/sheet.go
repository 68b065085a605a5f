package state

import (
	"context"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/app/internal/make/ladder"
	"wordladder/app/internal/make/worksheet"
	"wordladder/internal/say"
)

// A Sheet is a worksheet being made. Its fields, its puzzles and its link all show its order.
type Sheet struct {
	Order              worksheet.Order
	Moves, Count, Seed *host.Input
	Corrections        []say.Message // of what was typed in those
	Exercises          []worksheet.Exercise
	Voice              *say.Language // of the instructions
	ForPupils          bool          // The link asks for the sheet alone, without its key or its controls.
	Err                error
	Task               host.Task

	host     *host.Host
	whenDone func() // waits for the exercises
}

func newSheet(h *host.Host) *Sheet {
	return &Sheet{host: h, Moves: h.NewInput("moves"), Count: h.NewInput("count"), Seed: h.NewInput("seed")}
}

func (s *Sheet) open(r *link.Reader) {
	s.Corrections, s.ForPupils = nil, r.Switch("no-key")
	// A link that has a seed names its puzzles, and so is not on the visitor's own list.
	s.make(worksheet.ReadOrder(r), !r.NamesList() && !r.Has("seed"))
}

func (s *Sheet) make(order worksheet.Order, onChosenList bool) {
	s.Order, s.Exercises, s.Err, s.whenDone = order, nil, nil, nil
	s.fillFields()
	s.Task.Start(s.host, func(ctx context.Context) func() {
		if onChosenList {
			order.SetList(s.host.Lists.LoadChosen())
		}
		exercises, err := order.Fill(ctx, s.host.Lists)
		var voice *say.Language
		if err == nil {
			voice, err = s.host.Messages(ladder.SheetLanguage(s.host.Lists, order.List, order.SheetLanguage))
		}
		return func() {
			s.Order, s.Exercises, s.Voice, s.Err = order, exercises, voice, err
			if err != nil {
				return
			}
			s.host.Announce(say.Text("worksheet.ready").Count("puzzles", len(exercises)))
			if s.whenDone != nil {
				s.whenDone()
			}
		}
	})
}

func (s *Sheet) fillFields() {
	moves := ""
	if s.Order.Moves > 0 {
		moves = strconv.Itoa(s.Order.Moves)
	}
	s.Moves.Set(moves)
	s.Count.Set(strconv.Itoa(s.Order.Count))
	s.Seed.Set(strconv.FormatUint(s.Order.Seed, 10))
}

// Edited reports whether the fields ask for another sheet than that on show.
func (s *Sheet) Edited() bool { return s.Moves.Edited() || s.Count.Edited() || s.Seed.Edited() }

// typed returns the order as it stands in the fields.
func (s *Sheet) typed() worksheet.Order {
	order := s.Order
	if !s.Edited() {
		return order
	}
	s.Corrections = nil
	order.Moves = s.readNumber(s.Moves, say.Text("worksheet.moves"), 0, worksheet.MostMoves, 0)
	order.Count = s.readNumber(s.Count, say.Text("worksheet.puzzles"), 1, worksheet.MostPuzzles, order.Count)
	order.Seed = uint64(s.readNumber(s.Seed, say.Text("worksheet.seed"), 0, math.MaxInt, int(order.Seed)))
	return order
}

// readNumber takes the nearest number that is allowed, and says if that is not the one typed.
func (s *Sheet) readNumber(input *host.Input, label say.Message, low, high, ifEmpty int) int {
	text := strings.TrimSpace(input.Text())
	if text == "" {
		return ifEmpty
	}
	typed, err := strconv.Atoi(text)
	if err != nil {
		s.Corrections = append(s.Corrections, say.Text("worksheet.not-a-number").
			Part("field", label).Quote("text", text))
		return ifEmpty
	}
	allowed := min(max(typed, low), high)
	if allowed != typed {
		s.Corrections = append(s.Corrections, say.Text("worksheet.out-of-range").
			Part("field", label).Quote("text", text).Count("used", allowed))
	}
	return allowed
}

// change takes what has been typed, and makes one change more.
func (s *Sheet) change(edit func(*worksheet.Order)) {
	order := s.typed()
	edit(&order)
	if order == s.Order && s.Err == nil {
		s.fillFields()
		return
	}
	s.host.Record(order.Link().Switch("no-key", s.ForPupils))
	s.make(order, false)
}

// Submit makes the sheet that has been typed.
func (s *Sheet) Submit() { s.change(func(*worksheet.Order) {}) }

// ChooseLetters sets the length of the words.
func (s *Sheet) ChooseLetters(letters int) {
	s.change(func(o *worksheet.Order) { o.Letters = letters })
}

// ChooseList sets the list, here and for later visits.
func (s *Sheet) ChooseList(list link.List) {
	s.host.UseLanguageOf(list)
	s.change(func(o *worksheet.Order) {
		if list.Language != o.List.Language {
			o.Letters, o.Moves = 0, 0
		}
		o.SetList(list)
	})
}

// ToggleUnique asks for puzzles with one answer, or for any.
func (s *Sheet) ToggleUnique() { s.change(func(o *worksheet.Order) { o.Unique = !o.Unique }) }

// ToggleClues adds or removes the clues.
func (s *Sheet) ToggleClues() { s.change(func(o *worksheet.Order) { o.Clues = !o.Clues }) }

// TogglePinyin adds or removes the pinyin on the tiles.
func (s *Sheet) TogglePinyin() { s.change(func(o *worksheet.Order) { o.Pinyin = !o.Pinyin }) }

// ChooseSheetLanguage sets the language of the instructions.
func (s *Sheet) ChooseSheetLanguage(code string) {
	s.change(func(o *worksheet.Order) { o.SheetLanguage = code })
}

// Shuffle chooses other puzzles.
func (s *Sheet) Shuffle() { s.change(func(o *worksheet.Order) { o.Seed = rand.Uint64N(1_000_000) }) }

// Print prints the sheet that has been typed, once it is made.
func (s *Sheet) Print() {
	s.Submit()
	s.whenDone = func() { s.host.AfterDraw(s.host.Print) }
	if s.Exercises != nil {
		s.whenDone()
	}
}

// Share offers the link to the sheet without its key.
func (s *Sheet) Share() {
	s.Submit()
	s.host.ShareLink(say.Text("worksheet.shared"), s.Order.Link().Switch("no-key", true))
}

// Cancel stops looking for puzzles.
func (s *Sheet) Cancel() {
	s.Task.Cancel()
	s.Err = context.Canceled
}
