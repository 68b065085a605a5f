package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Moving returns markup that Animate draws again, without the page round it.
//
// go-app draws a component together with all that are above it. So this is two
// components, one inside the other: the inner asks to be drawn, and the outer
// takes that back for itself and the rest.
func Moving(render func() app.UI) app.UI { return &holder{Body: render} }

type holder struct {
	app.Compo
	Body func() app.UI // It is never equal to the last, so a drawing of the page reaches it.

	outer, inner *app.Context
}

type mover struct {
	app.Compo
	Body func() app.UI

	holder *holder
}

// holders has those that are mounted.
var holders = map[*holder]bool{}

func (h *holder) Render() app.UI { return &mover{Body: h.Body, holder: h} }

func (h *holder) OnMount(ctx app.Context) {
	h.outer = &ctx
	holders[h] = true
}

func (h *holder) OnDismount() { delete(holders, h) }

func (m *mover) Render() app.UI { return m.Body() }

func (m *mover) OnMount(ctx app.Context) { m.holder.inner = &ctx }

func (w *Window) Animate(f func()) {
	w.mounted.Dispatch(func(root app.Context) {
		root.PreventUpdate()
		f()
	})
	for h := range holders {
		if h.inner != nil {
			h.inner.Dispatch(func(app.Context) { h.outer.PreventUpdate() })
		}
	}
}
