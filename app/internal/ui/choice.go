package ui

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/internal/say"
)

// A Choice is one of the values that a control offers.
type Choice[T comparable] struct {
	Value       T
	Label, Hint say.Message
}

// Choices labels each of some values.
func Choices[T comparable](label func(T) say.Message, values ...T) []Choice[T] {
	choices := make([]Choice[T], len(values))
	for i, value := range values {
		choices[i] = Choice[T]{Value: value, Label: label(value)}
	}
	return choices
}

// Radios returns a group of radio buttons, with the hint of the chosen one below.
func Radios[T comparable](legend say.Message, choices []Choice[T], chosen T, choose func(T)) app.HTMLFieldSet {
	var hint say.Message
	buttons := Each(choices, func(_ int, c Choice[T]) app.UI {
		if c.Value == chosen {
			hint = c.Hint
		}
		return app.Label().Body(
			app.Input().Type("radio").Name(legend.ID()).Checked(c.Value == chosen).
				OnChange(On(func() { choose(c.Value) }, legend.ID(), fmt.Sprint(c.Value))),
			Span("", c.Label),
		)
	})
	return app.FieldSet().Class("choices").Body(
		app.Legend().Text(legend.String()),
		app.Div().Class("segments").Body(buttons...),
		Paragraph("fine", hint),
	)
}

// Select returns a drop-down list with a label for screen readers.
func Select[T comparable](label say.Message, choices []Choice[T], chosen T, choose func(T)) app.HTMLSelect {
	key := []string{label.String()}
	options := Each(choices, func(i int, c Choice[T]) app.UI {
		text := c.Label.String()
		key = append(key, text)
		isLiteral := c.Label.ID() == ""
		return app.Option().Value(i).Selected(c.Value == chosen).Attr("translate", When(isLiteral, "no")).Text(text)
	})
	change := func(value string) {
		if i, err := strconv.Atoi(value); err == nil && i < len(choices) {
			choose(choices[i].Value)
		}
	}
	return app.Select().Aria("label", key[0]).Body(options...).OnChange(OnValue(change, key...))
}

// LabelledSelect is [Select] with its label on show.
func LabelledSelect[T comparable](label say.Message, choices []Choice[T], chosen T, choose func(T)) app.UI {
	return app.Div().Class("field").Body(
		Span("label", label).Aria("hidden", true),
		Select(label, choices, chosen, choose),
	)
}

// Checkbox returns a labelled checkbox. Its key is as for [On].
func Checkbox(label say.Message, on bool, toggle func(), key ...string) app.UI {
	return app.Label().Class("checkbox").Body(
		app.Input().Type("checkbox").Checked(on).OnChange(On(toggle, append(key, label.ID())...)),
		Span("", label),
	)
}
