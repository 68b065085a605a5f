package play

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/game"
	"wordladder/app/internal/link"
	"wordladder/app/internal/ui"
	"wordladder/internal/phrase"
	"wordladder/internal/puzzle"
)

const pasteInput browser.Element = "pasted-ladder"

// practice is where a game is chosen: at random, by its words, or already played.
type practice struct {
	host    *ui.Host
	task    ui.Task
	form    ui.PairForm
	letters int // 0 for whatever suits the list
	moves   int
	trouble string
	refusal string // of a pasted ladder
}

func (p *practice) init(host *ui.Host) {
	p.host, p.moves = host, 5
	p.form = ui.PairForm{Host: host, Ask: p.choose}
}

func (p *practice) open() {
	p.trouble, p.refusal = "", ""
	p.task.Start(p.host, func(context.Context) func() {
		list := p.host.Library.Current()
		return func() { p.form.Pair.List = list }
	})
}

// deal starts a random game. On a list with no ladder so long, it is as long as can be.
func (p *practice) deal() {
	order := game.Order{Request: puzzle.Request{Letters: p.letters, Moves: p.moves, Count: 1, Seed: rand.Uint64()}}
	p.task.Start(p.host, func(ctx context.Context) func() {
		order.List = p.host.Library.Current()
		found, err := order.Fill(ctx, p.host.Library)
		if short, ok := errors.AsType[*puzzle.Shortfall](err); ok && short.Longest > 0 {
			order.Moves = min(short.Longest, order.Moves-1)
			found, err = order.Fill(ctx, p.host.Library)
		}
		return func() {
			if err != nil {
				p.trouble = phrase.Sentence(err.Error())
				p.host.Say(p.trouble)
				return
			}
			ladder := found[0].Ladder
			browser.Visit(link.Pair{From: ladder[0], To: ladder[len(ladder)-1], List: order.List}.Link("play").String())
		}
	})
}

func (p *practice) choose(pair link.Pair) {
	p.form.Fill(pair)
	p.task.Start(p.host, func(ctx context.Context) func() {
		t := game.SetUp(ctx, p.host.Library, pair)
		return func() {
			if p.form.Problems = t.Problems; t.Problems == nil {
				browser.Visit(pair.Link("play").String())
			}
			p.form.FocusProblem()
		}
	})
}

func (p *practice) review() {
	words := game.Split(pasteInput.Value())
	if p.refusal = ""; len(words) < 2 {
		p.refusal = "Paste at least two words, in order."
		return
	}
	pair := link.Pair{From: words[0], To: words[len(words)-1], List: p.form.Pair.List}
	p.task.Start(p.host, func(ctx context.Context) func() {
		t, refusal := game.SetUp(ctx, p.host.Library, pair), ""
		if t.Problems != nil {
			refusal = t.Problems[0].Text
		} else if t.Err == nil {
			words, refusal = t.Referee.Replay(words)
		}
		return func() {
			if p.refusal = refusal; refusal == "" {
				browser.Visit(link.To("play").With("ladder", strings.Join(words, ",")).WithList(pair.List).String())
			}
		}
	})
}

// lengthChoices offers the lengths of a list that are likely to have ladders.
func lengthChoices(host *ui.Host, list link.List, chosen int) []ui.Choice[int] {
	lengths := []int{3, 4, 5, 6, 7}
	if e, ok := host.Library.Find(list); ok {
		lengths = nil
		for _, s := range e.Shelves {
			lengths = append(lengths, s.Letters)
		}
	}
	choices := []ui.Choice[int]{{Label: "Automatic"}}
	for letters := 1; letters <= 64; letters++ {
		if letters == chosen || slices.Contains(lengths, letters) {
			choices = append(choices, ui.Choice[int]{Value: letters, Label: phrase.Count(letters, "letter")})
		}
	}
	return choices
}

func (p *practice) render() app.UI {
	list := p.form.Pair.List
	return app.Div().Class("columns").Body(
		app.Section().Class("card stack").Body(
			app.H2().Text("A random puzzle"),
			ui.Radios("Difficulty", []ui.Choice[int]{
				{Value: 3, Label: "Easy", Hint: "Par 3."}, {Value: 5, Label: "Medium", Hint: "Par 5."}, {Value: 8, Label: "Hard", Hint: "Par 8."},
			}, p.moves, func(moves int) { p.moves = moves }),
			ui.Field("Length", ui.Select("Length", lengthChoices(p.host, list, p.letters), p.letters, func(letters int) { p.letters = letters })),
			p.host.ListPicker(list, func(list link.List) { p.form.Pair.List = list }),
			ui.Slot(p.trouble != "", func() app.UI { return app.P().Class("notice warning").Text(p.trouble) }),
			ui.Button("Start", p.deal).Class("primary"),
		),
		app.Div().Class("stack").Body(
			app.Section().Class("card stack narrow").Body(
				app.H2().Text("Your own pair"),
				app.P().Class("fine").Text("Play it, or send it to someone: the link does not give the answer away."),
				p.form.Render(app.Button().Type("submit").Class("button").Text("Set this puzzle")),
			),
			app.Section().Class("card stack").Body(
				app.H2().Text("Review a ladder"),
				app.Div().Class("field").Body(
					app.Label().For(string(pasteInput)).Text("Paste one from anywhere"),
					app.Textarea().ID(string(pasteInput)).Rows(2).Attr("spellcheck", "false").Placeholder("cold → bold → bald → bard → ward → warm"),
				),
				app.P().Class("refusal").Role("alert").Text(p.refusal),
				ui.Button("Review", p.review),
			),
		),
	)
}
