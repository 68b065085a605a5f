package learn

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/learn/listing"
	"wordladder/app/internal/learn/state"
	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
	"wordladder/solver"
)

// code shows a search's listing, with the line that is running.
type code struct {
	app.Compo
	Method   solver.Method
	Language listing.Language
	Running  timeline.Kind

	actions *state.Page
}

func (c *code) Render() app.UI {
	shown := listing.Of(c.Method, c.Language)
	languages := ui.Choices(listing.Language.Name, listing.Languages(c.Method)...)
	shape := c.Method.String()
	if c.Method == solver.BreadthFirst {
		shape = shown.Language.String()
	}
	lines := ui.Each(shown.Lines, func(_ int, line listing.Line) app.UI {
		return app.Li().Attr("translate", "no").Aria("current", ui.When(line.Runs(c.Running), "step")).Text(line.Text)
	})
	return app.Div().Class("card code").Body(
		app.Div().Class("row").Body(
			ui.Select(say.Text("learn.language"), languages, shown.Language, c.actions.ChooseCode),
			ui.LabelledButton(ui.Copy, say.Text("learn.copy-code"), c.actions.CopyCode).Class("small quiet apart"),
		),
		app.Div().Class("listing").DataSet("shape", shape).Body(
			app.Ol().Aria("label", say.Text("learn.code").String()).Body(lines...),
		),
	)
}
