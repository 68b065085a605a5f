package solve

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/asking"
	"wordladder/app/internal/browser"
	"wordladder/app/internal/link"
	"wordladder/app/internal/solving"
	"wordladder/app/internal/ui"
	"wordladder/internal/phrase"
	"wordladder/internal/query"
	"wordladder/solver"
)

const undoButton browser.Element = "undo"

func (p *page) optionsPanel() app.UI {
	return app.Div().Class("card options").Body(append(p.form.Terms(),
		p.wordsField(string(asking.Via), "Via these words, in order", func(pair *link.Pair) *string { return &pair.Via }),
		p.wordsField("avoid", "Avoid these words", func(pair *link.Pair) *string { return &pair.Avoid }),
		ui.Checkbox("Prefer familiar words, even if it takes longer", p.common, func() { p.reroute(solving.Route{Common: !p.common}) }),
	)...)
}

func (p *page) wordsField(id, label string, field func(*link.Pair) *string) app.UI {
	return app.Div().Class("field").Body(
		app.Label().For(id).Text(label),
		ui.WordInput(id).Class("several").Value(strings.ReplaceAll(*field(&p.form.Pair), ",", ", ")).OnChange(ui.OnValue(func(text string) {
			pair, r := p.form.Typed(), link.Reader{Link: link.To("").With(id, text)}
			*field(&pair) = strings.Join(r.Words(id), ",")
			p.ask(pair)
			p.host.Complaints = r.Complaints
		}, id)),
	)
}

// constraints shows whatever limits the ladder, so that it is never hidden in the options.
func (p *page) constraints() app.UI {
	pair := p.form.Pair
	asked := pair.Query()
	change := func(to link.Pair) {
		p.askRoute(to, solving.Route{Common: p.common, Through: p.before[to]})
		if to.Avoid != "" {
			p.host.After(undoButton.Focus)
		} else {
			p.host.After(browser.Element("options").Focus)
		}
	}
	var items []app.UI
	if pair.List != (link.List{}) {
		items = append(items, ui.Span("list-in-use", "Words: "+p.host.Library.Name(pair.List)+"."))
	}
	if pair.Via != "" && !p.options {
		items = append(items, app.Span().Text("Via "+phrase.List(asked.Via)+"."))
	}
	if pair.Rules != 0 && !p.options {
		var rules []string
		for _, rule := range []solver.Rules{solver.Change, solver.Resize, solver.Anagram} {
			if pair.Rules&rule != 0 {
				rules = append(rules, query.RuleName(rule))
			}
		}
		items = append(items, app.Span().Text("Moves: "+strings.Join(rules, "; ")+"."))
	}
	if pair.Avoid != "" {
		items = append(items, app.Span().Text("Avoiding"))
		for _, word := range asked.Avoid {
			items = append(items, ui.Button(word, func() { change(p.form.Pair.Allowing(word)) }).Class("small word").
				Body(ui.Hidden("Allow "), app.Text(word), ui.Cross.Render()))
		}
		last := asked.Avoid[len(asked.Avoid)-1]
		items = append(items, ui.Button("Undo", func() { change(p.form.Pair.Allowing(last)) }, last).ID(string(undoButton)).Class("small"))
	}
	return ui.Slot(items != nil, func() app.UI { return app.Div().Class("row constraints").Body(items...) })
}
