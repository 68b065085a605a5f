package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
)

// Patched returns an element, given as markup, that is changed in place when its markup
// changes. go-app would replace it whole. Its own tag must stay the same.
func Patched(markup string) app.UI { return &patched{Markup: markup} }

// Part is [Patched] for an element that [Repatch] can change too, by a name that no other part on the page has.
func Part(name host.ID, markup string) app.UI { return &patched{Name: name, Markup: markup} }

// Repatch changes a part at once, with no render. It does nothing if the page has no such part.
func Repatch(name host.ID, markup string) {
	if p := parts[name]; p != nil && p.Mounted() && p.Name == name && p.Markup != markup {
		p.Markup = markup
		p.patch()
	}
}

// parts has the component that last drew each part.
var parts = map[host.ID]*patched{}

type patched struct {
	app.Compo
	Name   host.ID
	Markup string

	madeFrom string    // go-app is shown only this markup, so it never sees a change.
	patcher  app.Value // The boot script makes this function for the element, when the markup first changes.
}

func (p *patched) Render() app.UI {
	if p.madeFrom == "" {
		p.madeFrom = p.Markup
	}
	if p.Name != "" && app.IsClient {
		parts[p.Name] = p
	}
	return app.Raw(p.madeFrom)
}

func (p *patched) OnUpdate(app.Context) { p.patch() }

func (p *patched) patch() {
	if p.patcher == nil {
		p.patcher = glue().Call("patcher", p.JSValue(), p.madeFrom)
	}
	p.patcher.Invoke(p.Markup)
}
