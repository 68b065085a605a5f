// Package words draws the page for choosing, adding and keeping word lists.
package words

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/app/internal/ui"
	"wordladder/app/internal/words/state"
	"wordladder/internal/say"
)

type page struct{ *state.Page }

var (
	_ host.FileTaker = page{}
	_ host.KeyTaker  = page{}
)

// New returns the page.
func New(h *host.Host) ui.Page { return page{state.New(h)} }

func (p page) Render() app.UI {
	return ui.Div("words",
		ui.Title(say.Text("words.title")),
		ui.Div("columns", p.lists(), p.adder()),
		p.explorer(),
	)
}

func letterCount(letters int) say.Message { return say.Text("count.letters").Count("letters", letters) }
