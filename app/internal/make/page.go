// Package maker draws the page for making ladders and worksheets for others to solve.
package maker

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/app/internal/make/state"
	"wordladder/app/internal/sharemenu"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

type page struct{ *state.Page }

var (
	_ host.Refresher = page{}
	_ host.KeyTaker  = page{}
	_ host.Printer   = page{}
	_ ui.Immersive   = page{}
)

// New returns the page.
func New(h *host.Host) ui.Page { return page{state.New(h)} }

func (p page) Render() app.UI {
	if p.Presenting() {
		return ui.Div("", ui.Keyed("player", p.player))
	}
	if p.Section == state.Printing && p.Sheet.ForPupils {
		return ui.Div("", ui.Keyed("for pupils", p.sheetForPupils))
	}
	return ui.Div("make-page",
		ui.Title(say.Text("page.make")),
		ui.Div("make-bar no-print",
			ui.Named(say.Text("make.sections"), ui.Tag("nav", "tabs",
				p.tab(state.Editing, say.Text("make.section.own")),
				p.tab(state.Printing, say.Text("make.section.random")),
			)),
			ui.Slot(p.Section == state.Editing, p.tools),
		),
		ui.Keyed(string(p.Section), p.section),
	)
}

func (p page) tab(s state.Section, label say.Message) app.UI {
	return ui.Link("button", p.LinkTo(s), label).Attr("aria-current", ui.When(s == p.Section, "true"))
}

func (p page) tools() app.UI {
	save := say.Text("make.save")
	if p.Saved.HasCurrent() {
		save = say.Text("make.is-saved")
	}
	return ui.Div("make-tools",
		ui.Button("link", say.Text("make.saved"), p.Saved.Show).
			Attr("id", string(state.SavedPanel)).Attr("aria-haspopup", "dialog"),
		ui.OnceButton("save", save, p.Saved.Save),
		ui.OnceButton("", say.Text("make.play"), p.Editor.Play),
		sharemenu.Menu(p.Editor.Sharing, "", say.Text("action.share")),
		ui.OnceButton("primary", say.Text("action.print"), p.Editor.Print),
	)
}

func (p page) section() app.UI {
	switch p.Section {
	case state.Printing:
		return p.worksheet()
	case state.Playing:
		return ui.Trouble(say.Text("link.not-whole"), ui.Paragraph("", say.Text("link.cut-short")))
	}
	return p.editor()
}
