package ui

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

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
				OnChange(On(func() { choose(c.Value) }, legend, fmt.Sprint(c.Value))),
			app.Span().Text(c.Label),
		)
	})
	return app.FieldSet().Class("choices").Body(
		app.Legend().Text(legend),
		app.Div().Class("segments").Body(buttons...),
		Slot(hint != "", func() app.UI { return app.P().Class("fine").Text(hint) }),
	)
}

// Select returns a drop-down list with a label for screen readers.
func Select[T comparable](label string, choices []Choice[T], chosen T, choose func(T)) app.HTMLSelect {
	options := Each(choices, func(i int, c Choice[T]) app.UI {
		return app.Option().Value(i).Selected(c.Value == chosen).Text(c.Label)
	})
	key := []string{label}
	for _, c := range choices {
		key = append(key, c.Label)
	}
	return app.Select().Aria("label", label).Body(options...).OnChange(OnValue(func(value string) {
		if i, err := strconv.Atoi(value); err == nil && i < len(choices) {
			choose(choices[i].Value)
		}
	}, key...))
}

// Choices labels each of some values.
func Choices[T comparable](label func(T) string, values ...T) []Choice[T] {
	choices := make([]Choice[T], len(values))
	for i, value := range values {
		choices[i] = Choice[T]{Value: value, Label: label(value)}
	}
	return choices
}

// Checkbox returns a labelled checkbox. Its key is as for [On].
func Checkbox(label string, on bool, toggle func(), key ...string) app.UI {
	return app.Label().Class("checkbox").Body(
		app.Input().Type("checkbox").Checked(on).OnChange(On(toggle, append(key, label)...)),
		app.Span().Text(label),
	)
}

// Field shows a label above a control that already has it for screen readers.
func Field(label string, control app.UI) app.UI {
	return app.Div().Class("field").Body(Span("label", label).Aria("hidden", true), control)
}
