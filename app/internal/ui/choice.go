package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// A Choice is one of the values that a control offers.
type Choice[T comparable] struct {
	Value       T
	Label, Hint string
}

// Radios returns a group of radio buttons, with the hint of the chosen one below.
func Radios[T comparable](legend string, choices []Choice[T], chosen T, choose func(T)) app.HTMLFieldSet {
	hint := ""
	buttons := Each(choices, func(_ int, c Choice[T]) app.UI {
		if c.Value == chosen {
			hint = c.Hint
		}
		return app.Label().Body(
			app.Input().Type("radio").Name(legend).Checked(c.Value == chosen).
				OnChange(On(func() { choose(c.Value) }, legend, c.Label)),
			app.Span().Text(c.Label),
		)
	})
	return app.FieldSet().Class("choices").Body(
		app.Legend().Text(legend),
		app.Div().Class("segments").Body(buttons...),
		Slot(hint != "", func() app.UI { return app.P().Class("fine").Text(hint) }),
	)
}
