package play

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/game"
	"wordladder/app/internal/link"
	"wordladder/app/internal/move"
	"wordladder/app/internal/ui"
	"wordladder/internal/phrase"
	"wordladder/internal/puzzle"
)

// sheet makes a worksheet to print.
type sheet struct {
	host      *ui.Host
	task      ui.Task
	order     game.Order
	exercises []game.Exercise
	serial    int // of exercises
	err       error
}

func (s *sheet) open(r *link.Reader) {
	s.make(game.ReadOrder(r), !r.NamesList() && !r.Has("seed"))
}

func (s *sheet) change(edit func(*game.Order)) {
	order := s.order
	edit(&order)
	s.host.Push(order.Link())
	s.make(order, false)
}

func (s *sheet) make(order game.Order, onCurrentList bool) {
	s.order, s.exercises, s.err = order, nil, nil
	s.serial++
	s.task.Start(s.host, func(ctx context.Context) func() {
		if onCurrentList {
			order.List = s.host.Library.Current()
		}
		exercises, err := order.Fill(ctx, s.host.Library)
		return func() {
			s.order, s.exercises, s.err = order, exercises, err
			s.serial++
			if err == nil {
				s.host.Announce(phrase.Count(len(exercises), "puzzle") + " ready")
			}
		}
	})
}

// number returns an input for one of the link's numbers, which it checks as a link's would be.
func (s *sheet) number(label, name, value string) app.UI {
	return app.Div().Class("field").Body(
		app.Label().For(name).Text(label),
		app.Input().ID(name).Type("number").Min(0).Placeholder("Automatic").Value(value).OnChange(ui.OnValue(func(text string) {
			r := &link.Reader{Link: s.order.Link().Replacing(name, text)}
			order := game.ReadOrder(r)
			s.change(func(o *game.Order) { *o = order })
			s.host.Complaints = r.Complaints
		}, name)),
	)
}

func (s *sheet) render() app.UI {
	o := s.order
	_, short := errors.AsType[*puzzle.Shortfall](s.err)
	return app.Div().Class("worksheet").Body(
		app.Section().Class("card stack").Body(
			app.H2().Text("Make a worksheet"),
			app.Div().Class("numbers").Body(
				ui.Field("Length", ui.Select("Length", lengthChoices(s.host, o.List, o.Letters), o.Letters, func(letters int) {
					s.change(func(o *game.Order) { o.Letters = letters })
				})),
				s.number("Moves", "moves", ui.When(o.Moves > 0, strconv.Itoa(o.Moves))),
				s.number("Puzzles", "count", strconv.Itoa(o.Count)),
				s.number("Seed", "seed", strconv.FormatUint(o.Seed, 10)),
			),
			app.Div().Body(
				ui.Checkbox("Exactly one shortest answer", o.Unique, func() { s.change(func(o *game.Order) { o.Unique = !o.Unique }) }),
				ui.Slot(o.List.English(), func() app.UI {
					return ui.Checkbox("Definitions as clues", o.Clues, func() { s.change(func(o *game.Order) { o.Clues = !o.Clues }) })
				}),
			),
			s.host.ListPicker(o.List, func(list link.List) { s.change(func(o *game.Order) { o.List = list }) }),
			app.Div().Class("row").Body(
				ui.Button("Print", browser.Print).Class("primary").Disabled(s.exercises == nil),
				ui.Button("Shuffle", func() { s.change(func(o *game.Order) { o.Seed = rand.Uint64N(1_000_000) }) }),
				ui.LabelledButton(ui.Share, "Share", func() { s.host.Share("A word ladder worksheet, with its key", s.order.Link()) }),
			),
			ui.Waiting(&s.task, "Finding puzzles…", func() {
				s.task.Cancel()
				s.err = context.Canceled
			}),
		),
		ui.Slot(short, func() app.UI {
			return app.P().Class("notice warning").Role("alert").Text(phrase.Sentence(s.err.Error()))
		}),
		ui.Slot(s.err != nil && !short, func() app.UI { return s.host.Failure(s.err, func() { s.make(s.order, false) }) }),
		ui.Slot(s.exercises != nil, func() app.UI { return ui.Memo(strconv.Itoa(s.serial), s.pages) }),
	)
}

func (s *sheet) pages() app.UI {
	rules := "Change one letter at a time. Every step must be a real word."
	if s.order.Rules != 0 {
		rules = "Make one move at a time (" + strings.ReplaceAll(s.order.Rules.String(), ",", ", ") + "). Every step must be a real word."
	}
	return app.Div().Class("printable stack").Body(
		app.Section().Class("paper").Body(
			ui.SheetHead("Word ladders"),
			app.P().Text(rules),
			app.Ol().Class("exercises", ui.When(s.order.Clues, "with-clues"), ui.When(s.order.Letters > 5, "long")).Body(ui.Each(s.exercises, exercise)...),
		),
		app.Section().Class("paper key").Body(
			app.H3().Text("Key"),
			app.Ol().Aria("label", "Key").Body(ui.Each(s.exercises, func(i int, e game.Exercise) app.UI {
				return app.Li().Body(
					app.Strong().Text(strconv.Itoa(i+1)+". "),
					ui.Span("chain", strings.Join(e.Ladder, " → ")),
					ui.Span("fine", ui.When(e.Ties.BitLen() > 1, " One of "+phrase.Big(e.Ties)+" that are as short.")),
				)
			})...),
			app.P().Class("fine").Text(fmt.Sprint("Seed ", s.order.Seed, " · ", s.host.Library.Name(s.order.List))),
		),
	)
}

func exercise(i int, e game.Exercise) app.UI {
	last := len(e.Ladder) - 1
	return app.Li().Body(
		app.P().Body(app.Strong().Text(strconv.Itoa(i+1)+". "), ui.Hidden(e.Ladder[0]+" to "+e.Ladder[last]+", "), ui.Span("fine", phrase.Count(last, "move"))),
		ui.Board(e.Ladder).Body(ui.Each(e.Ladder, func(at int, word string) app.UI {
			letters, _ := move.Between("", word)
			given := at == 0 || at == last
			for i := 0; i < len(letters) && !given; i++ {
				letters[i].Rune = ' '
			}
			return app.Div().Class("rung", ui.When(given, "given")).Body(ui.Tiles(letters), ui.Span("about", e.Clues[at]))
		})...),
	)
}
