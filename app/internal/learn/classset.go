package learn

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/ladderview"
	"wordladder/app/internal/ui"
	"wordladder/internal/exercise"
	"wordladder/internal/say"
	"wordladder/internal/tracetable"
	"wordladder/solver"
)

// seeds stands under Your turn: an exercise for any text, and a set of them to print.
func (p *page) seeds() app.UI {
	if !p.ShowsSeeds() {
		return ui.Nothing()
	}
	count := ui.TextInput(p.SheetsInput).Attr("inputmode", "numeric")
	return ui.Div("seeds",
		ui.Div("columns no-print",
			ui.Form("card stack", p.OpenSeed,
				ui.Heading(say.Text("turn.own-exercise")),
				ui.Paragraph("fine", say.Text("turn.own-exercise.about")),
				ui.Row(
					ui.Labelled(say.Text("turn.seed"), p.SeedInput, ui.TextInput(p.SeedInput)),
					ui.Submit("", say.Text("turn.open")),
				),
			),
			ui.Form("card stack", p.MakeClassSet,
				ui.Heading(say.Text("turn.class-set")),
				ui.Paragraph("fine", say.Text("turn.class-set.about")),
				ui.Row(
					ui.Labelled(say.Text("turn.sheets"), p.SheetsInput, count).Attr("class", "narrow"),
					ui.Submit("", say.Text("turn.make-sheets")),
					ui.Only(p.ClassSet != nil, ui.Button("primary", say.Text("action.print"), p.PrintClassSet)),
				),
			),
		),
		ui.Slot(p.ClassSet != nil, func() app.UI {
			return ui.Papers(p.ClassSetIsStale(), &classSet{Exercises: p.ClassSet})
		}),
	)
}

type classSet struct {
	app.Compo
	Exercises []exercise.Exercise
}

func (c *classSet) Render() app.UI {
	alike := exercise.WarnOfTwins(c.Exercises)
	keys := ui.Section("paper keys",
		ui.Subheading(say.Text("turn.keys")),
		ui.Paragraph("fine", say.Text("turn.keys.about")),
		ui.Paragraph("", alike),
		ui.Div("key-list", ui.Each(c.Exercises, key)...),
	)
	return ui.Div("stack",
		ui.Paragraph("notice warning no-print", alike),
		ui.Div("stack printable class-set", append(ui.Each(c.Exercises, sheet), keys)...),
	)
}

func sheet(_ int, e exercise.Exercise) app.UI {
	blank := traceTable{Method: solver.BreadthFirst, Blank: true, Rows: e.Trace()[:1]}
	for step := 2; step < len(e.Words); step++ { // Every sheet has as many rows as any search could need.
		blank.Rows = append(blank.Rows, tracetable.Row{Step: step})
	}
	word := func(_ int, text string) app.UI { return ui.Item(ui.Literal("", text)) }
	return ui.Section("paper trace",
		ui.SheetHead(say.Text("turn.exercise").With("seed", e.Seed)),
		ui.Paragraph("", say.Text("turn.sheet.task").Word("from", e.From).Word("to", e.To)),
		ui.List("word-bank", ui.Each(e.Words, word)...),
		ui.Table("", blank.heading(), blank.cells()),
		ui.Paragraph("answer-line", say.Text("turn.sheet.ladder")),
		ui.Paragraph("fine", say.Text("turn.sheet.draw")),
	)
}

func key(_ int, e exercise.Exercise) app.UI {
	var steps []app.UI
	for _, row := range e.Trace() {
		steps = append(steps, ui.Item(ui.Literal("chain", strings.TrimSuffix(row.Word+": "+row.Found, ": "))))
	}
	ladder := func(_ int, words []string) app.UI { return ui.Tag("p", "", ladderview.Chain(words...)) }
	return ui.Div("",
		ui.Tag("h4", "", ui.Text(say.Text("turn.exercise").With("seed", e.Seed))),
		ui.Div("ladders", ui.Each(e.Ladders(), ladder)...),
		ui.Tag("ol", "", steps...),
	)
}
