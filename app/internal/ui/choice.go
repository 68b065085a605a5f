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

// A menu is a control's choices without their type, so that its markup is compiled only once.
type menu struct {
	labels []say.Message
	chosen int // or -1
	hint   say.Message
	choose func(place int)
	key    []string
}

func menuOf[T comparable](name say.Message, choices []Choice[T], chosen T, choose func(T)) menu {
	m := menu{chosen: -1, key: []string{name.String()}, choose: func(place int) { choose(choices[place].Value) }}
	for i, c := range choices {
		m.labels = append(m.labels, c.Label)
		m.key = append(m.key, c.Label.String(), c.Hint.String())
		if c.Value == chosen {
			m.chosen, m.hint = i, c.Hint
		}
	}
	return m
}

func (m menu) take(value string) {
	if place, err := strconv.Atoi(value); err == nil && place < len(m.labels) {
		m.choose(place)
	}
}

// Radios returns a group of radio buttons, with the hint of the chosen one below.
func Radios[T comparable](legend say.Message, choices []Choice[T], chosen T, choose func(T)) Element {
	m := menuOf(legend, choices, chosen, choose)
	for _, c := range choices { // Two lists may have one name.
		m.key = append(m.key, fmt.Sprint(c.Value))
	}
	return m.radios(legend)
}

func (m menu) radios(legend say.Message) Element {
	buttons := Each(m.labels, func(i int, label say.Message) app.UI {
		input := Tag("input", "").Attr("type", "radio").Attr("name", legend.ID()).Attr("value", i)
		text := Span("", label).Attr("translate", When(label.ID() == "", "no"))
		return Tag("label", "", input.Attr("checked", i == m.chosen), text)
	})
	group := Tag("fieldset", "choices",
		Tag("legend", "", Text(legend)), Div("segments", buttons...), Paragraph("fine", m.hint),
	)
	return OnValue(group, "change", m.take, m.key...)
}

// Select returns a drop-down list with a label for screen readers.
func Select[T comparable](label say.Message, choices []Choice[T], chosen T, choose func(T)) Element {
	return menuOf(label, choices, chosen, choose).dropDown(label)
}

func (m menu) dropDown(label say.Message) Element {
	options := Each(m.labels, func(i int, label say.Message) app.UI {
		isLiteral := label.ID() == ""
		return Tag("option", "", Text(label)).
			Attr("value", i).Attr("selected", i == m.chosen).Attr("translate", When(isLiteral, "no"))
	})
	return OnValue(Named(label, Tag("select", "", options...)), "change", m.take, m.key...)
}

// LabelledSelect is [Select] with its label on show.
func LabelledSelect[T comparable](label say.Message, choices []Choice[T], chosen T, choose func(T)) app.UI {
	return Div("field", Span("label", label).Attr("aria-hidden", true), Select(label, choices, chosen, choose))
}

// Checkbox returns a labelled checkbox. Its key is as for [On].
func Checkbox(label say.Message, on bool, toggle func(), key ...string) app.UI {
	box := Tag("input", "").Attr("type", "checkbox").Attr("checked", on)
	return Tag("label", "checkbox", On(box, "change", toggle, append(key, label.ID())...), Span("", label))
}
