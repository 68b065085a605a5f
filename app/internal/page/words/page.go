// Package words is the page for choosing, adding and keeping word lists.
package words

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/link"
	"wordladder/app/internal/ui"
)

type page struct {
	host     *ui.Host
	shelf    shelf
	adder    adder
	explorer explorer
}

// New returns the page.
func New(host *ui.Host) ui.Page {
	p := &page{host: host}
	p.shelf = shelf{host: host, changed: p.explorer.follow}
	p.adder = adder{host: host, shelf: &p.shelf}
	p.explorer = explorer{host: host}
	return p
}

func (p *page) Open(r *link.Reader) {
	p.shelf.refresh()
	p.explorer.open(r)
}

// Close lets a file go on being read, so that it is ready on coming back.
func (p *page) Close() { p.explorer.task.Cancel() }

func (p *page) Describe() (title, list string) {
	return "Word lists", p.host.Library.Name(p.host.Library.Chosen())
}

// Drop takes a file that was dropped anywhere on the site.
func (p *page) Drop(file browser.File) { p.adder.readFile(file) }

func (p *page) Render() app.UI {
	return app.Div().Class("words").Body(
		app.H1().Class("hidden").Text("Word lists"),
		app.Div().Class("columns").Body(p.shelf.render(), p.adder.render()),
		p.explorer.render(),
	)
}
