package words

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/link"
	"wordladder/app/internal/pairform"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/ui"
	"wordladder/app/internal/words/state"
	"wordladder/internal/dictionary"
	"wordladder/internal/say"
)

const longestName = 80

func (p page) lists() app.UI {
	library := p.Host.Lists
	cards := ui.Each(library.Entries(), p.ownList)
	var unreadable say.Message
	if n := library.Unreadable(); n > 0 {
		unreadable = say.Text("lists.unreadable").Count("lists", n)
	}
	restored := ui.Each(p.Lists.Restored, func(_ int, m say.Message) app.UI { return ui.Paragraph("notice", m) })
	return ui.Section("stack",
		ui.Heading(say.Text("lists.your-lists")).Attr("id", string(state.ListsHeading)).Attr("tabindex", -1),
		ui.Warnings(p.Lists.Trouble, unreadable),
		ui.Div("warnings", append(restored, ui.Each(p.Lists.Deleted, p.undoNotice)...)...).Attr("role", "alert"),
		ui.Waiting(p.Lists.Busy(), say.Text("lists.working"), p.Lists.Cancel),
		p.carriedList(),
		ui.List("stack", append(cards, ui.Each(library.Files.WithWords(), p.builtInList)...)...),
		ui.Eviction(p.Host, len(cards) > 0),
		ui.Div("backup",
			ui.Button("", say.Text("backup.export"), p.Lists.ExportEverything),
			ui.Paragraph("fine", say.Text("backup.about")),
		),
	)
}

func (p page) undoNotice(_ int, deleted *savedlists.Packed) app.UI {
	id := deleted.ID
	return ui.Tag("p", "notice row",
		ui.Text(say.Text("lists.deleted").Quote("name", deleted.Name)),
		ui.OnceButton("small link apart", say.Text("action.undo"), func() { p.Lists.Undo(id) }, id).
			Attr("id", string(state.UndoButton(id))),
	)
}

func (p page) carriedList() app.UI {
	list, onOffer := p.Adder.Carried()
	if !onOffer {
		return ui.Nothing()
	}
	return ui.Tag("p", "notice row",
		ui.Text(say.Text("lists.carried").Count("words", len(list.Split()))),
		ui.Button("small link apart", say.Text("lists.keep-it"), p.Adder.KeepCarried),
	)
}

func card(name ui.Element, chosen bool, body ...app.UI) app.UI {
	pages := map[string]string{"solve": "#/solve", "learn": "#/learn"}
	inUse := ui.Only(chosen, ui.Tag("p", "apart in-use", ui.Linked(say.Text("lists.in-use"), pages)...))
	return ui.Tag("li", "card list "+ui.When(chosen, "chosen"), ui.Row(name, inUse), ui.Div("stack", body...))
}

func (p page) builtInList(_ int, language *dictionary.BuiltIn) app.UI {
	chosen := p.Host.Lists.Chosen()
	inUse := chosen.BuiltIn() && p.Host.Lists.Language(chosen) == language
	legend := say.Text("lists.built-in").With("language", language.Name)
	return card(ui.Tag("h3", "", ui.Literal("", language.Name).Attr("lang", language.Code)), inUse,
		ui.Radios(legend, pairform.Levels(language), chosen, p.Lists.Use),
	)
}

func (p page) ownList(_ int, e savedlists.Entry) app.UI {
	// A handler may outlive a change to its list, so it looks the list up when it runs.
	onCurrent := func(act func(savedlists.Entry)) func() {
		return func() {
			if current, ok := p.Host.Lists.Find(link.List{ID: e.ID}); ok {
				act(current)
			}
		}
	}
	action := func(class string, label say.Message, act func(savedlists.Entry)) ui.Element {
		return ui.OnceButton("small "+class, label, onCurrent(act), e.ID).Attr("aria-describedby", "name-"+e.ID)
	}
	chosen := p.Lists.InUse(e)
	return card(ui.Tag("h3", "", ui.Literal("", e.Name)).Attr("id", "name-"+e.ID).Attr("dir", "auto"), chosen,
		ui.Tag("p", "fine", p.facts(e)...),
		ui.Slot(p.Lists.Renaming == e.ID, p.renameForm),
		ui.Only(e.Offensive > 0,
			pairform.OffensiveSwitch(e.Offensive, e.ShowOffensive, onCurrent(p.Lists.ToggleOffensive), e.ID)),
		ui.Row(
			action("", say.Text("lists.use"), p.Lists.UseEntry).Attr("aria-pressed", chosen),
			action("link", say.Text("lists.rename"), p.Lists.StartRenaming).
				Attr("id", string(state.RenameButton(e.ID))),
			action("link", say.Text("lists.options"), p.Adder.Reopen),
			action("link", say.Text("action.export"), p.Lists.Export),
			action("link danger apart", say.Text("lists.delete"), p.Lists.Delete),
		),
	)
}

func (p page) facts(e savedlists.Entry) []app.UI {
	parts := []app.UI{ui.Text(say.Text("count.words").Count("words", e.Len()))}
	add := func(holds bool, fact say.Message) {
		if holds {
			parts = append(parts, app.Text(" · "), ui.Text(fact))
		}
	}
	add(e.Language != "" && e.Language != undetermined, say.Verbatim(p.Host.Lists.Language(e.List()).Name))
	add(e.Ranked, say.Text("lists.fact.ranked"))
	add(e.IgnoreAccents, say.Text("lists.fact.accents-ignored"))
	add(e.Unsaved, say.Text("lists.fact.unsaved"))
	return parts
}

func (p page) renameForm() app.UI {
	return ui.Form("row", p.Lists.Rename,
		ui.Named(say.Text("lists.new-name"), ui.TextInput(p.Lists.NewName)).Attr("maxlength", longestName),
		ui.Submit("primary", say.Text("lists.save-name")),
		ui.Button("", say.Text("waiting.cancel"), p.Lists.StopRenaming),
	)
}
