package words

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/link"
	"wordladder/app/internal/pairform"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/ui"
	"wordladder/app/internal/words/state"
	"wordladder/internal/say"
)

const longestName = 80

func (p page) lists() app.UI {
	library := p.Host.Lists
	chosen, unreadable := library.Chosen(), library.Unreadable()
	cards := ui.Each(library.Entries(), func(_ int, e savedlists.Entry) app.UI { return p.ownList(e) })
	carried, carries := p.Adder.Carried()
	return app.Section().Class("stack").Body(
		app.H2().ID(string(state.ListsHeading)).TabIndex(-1).Body(ui.Text(say.Text("lists.your-lists"))),
		app.Div().Class("stack").Role("alert").Body(
			ui.Paragraph("notice warning", p.Lists.Trouble),
			ui.Slot(unreadable > 0, func() app.UI {
				return ui.Paragraph("notice warning", say.Text("lists.unreadable").Count("lists", unreadable))
			}),
			ui.Slot(p.Lists.Restored != nil, p.restored),
			app.Div().Class("stack").Body(ui.Each(p.Lists.Deleted, p.undoNotice)...),
		),
		ui.Waiting(p.Lists.Busy(), say.Text("lists.working"), p.Lists.Cancel),
		ui.Slot(carries, func() app.UI { return p.carriedList(carried) }),
		app.Ul().Class("stack").Body(append(cards, p.builtInList(chosen))...),
		ui.Eviction(p.Host, len(cards) > 0),
		p.backup(),
	)
}

func (p page) undoNotice(_ int, deleted *savedlists.Packed) app.UI {
	id := deleted.ID
	return app.P().Class("notice row").Body(
		ui.Text(say.Text("lists.deleted").Quote("name", deleted.Name)),
		ui.OnceButton(say.Text("action.undo"), func() { p.Lists.Undo(id) }, id).
			ID(string(state.UndoButton(id))).Class("small apart"),
	)
}

func (p page) carriedList(list link.List) app.UI {
	return app.P().Class("notice row").Body(
		ui.Text(say.Text("lists.carried").Count("words", len(list.Split()))),
		ui.Button(say.Text("lists.keep-it"), p.Adder.KeepCarried).Class("small apart"),
	)
}

func (p page) restored() app.UI {
	outcome := func(_ int, m say.Message) app.UI { return ui.Paragraph("", m) }
	return app.Div().Class("notice").Body(ui.Each(p.Lists.Restored, outcome)...)
}

func (p page) backup() app.UI {
	return app.Div().Class("stack").Body(
		ui.Paragraph("fine", say.Text("backup.about")),
		ui.Button(say.Text("backup.export"), p.Lists.ExportEverything),
	)
}

func (p page) builtInList(chosen link.List) app.UI {
	return app.Li().Class("card list", ui.When(chosen.BuiltIn(), "chosen")).Body(
		app.Div().Class("row").Body(app.H3().Body(ui.Literal("", p.Host.Lists.BuiltIn.Name)), inUse(chosen.BuiltIn())),
		ui.Radios(say.Text("lists.built-in"), pairform.Levels(), chosen, p.Lists.Use),
	)
}

func inUse(chosen bool) app.UI {
	return ui.Slot(chosen, func() app.UI {
		pages := map[string]string{"solve": "#/solve", "learn": "#/learn"}
		return app.P().Class("apart in-use").Body(ui.Linked(say.Text("lists.in-use"), pages)...)
	})
}

func (p page) ownList(e savedlists.Entry) app.UI {
	chosen := p.Lists.InUse(e)
	// A handler may outlive a change to its list, so it looks the list up when it runs.
	onCurrent := func(act func(savedlists.Entry)) func() {
		return func() {
			if current, ok := p.Host.Lists.Find(link.List{ID: e.ID}); ok {
				act(current)
			}
		}
	}
	action := func(label say.Message, act func(savedlists.Entry)) app.HTMLButton {
		return ui.OnceButton(label, onCurrent(act), e.ID).Class("small").Aria("describedby", "name-"+e.ID)
	}
	return app.Li().Class("card list", ui.When(chosen, "chosen")).Body(
		app.Div().Class("row").Body(app.H3().ID("name-"+e.ID).Dir("auto").Body(ui.Literal("", e.Name)), inUse(chosen)),
		app.P().Class("fine").Body(facts(e)...),
		ui.Slot(p.Lists.Renaming == e.ID, p.renameForm),
		ui.Slot(e.Offensive > 0, func() app.UI {
			return pairform.OffensiveSwitch(e.Offensive, e.ShowOffensive, onCurrent(p.Lists.ToggleOffensive), e.ID)
		}),
		app.Div().Class("row").Body(
			action(say.Text("lists.use"), p.Lists.UseEntry).Aria("pressed", chosen),
			action(say.Text("lists.rename"), p.Lists.StartRenaming).ID(string(state.RenameButton(e.ID))),
			action(say.Text("lists.options"), p.Adder.Reopen),
			action(say.Text("action.export"), p.Lists.Export),
			action(say.Text("lists.delete"), p.Lists.Delete).Class("apart"),
		),
	)
}

func facts(e savedlists.Entry) []app.UI {
	parts := []app.UI{ui.Text(say.Text("count.words").Count("words", e.Len()))}
	add := func(holds bool, fact say.Message) {
		if holds {
			parts = append(parts, app.Text(" · "), ui.Text(fact))
		}
	}
	add(e.Ranked, say.Text("lists.fact.ranked"))
	add(e.IgnoreAccents, say.Text("lists.fact.accents-ignored"))
	add(e.Unsaved, say.Text("lists.fact.unsaved"))
	return parts
}

func (p page) renameForm() app.UI {
	return ui.Form(p.Lists.Rename).Class("row").Body(
		ui.TextInput(p.Lists.NewName).MaxLength(longestName).Aria("label", say.Text("lists.new-name").String()),
		ui.Submit(say.Text("lists.save-name")).Class("primary"),
		ui.Button(say.Text("waiting.cancel"), p.Lists.StopRenaming),
	)
}
