package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Moving returns markup that Animate draws again, without the page round it.
//
// go-app keeps a counter for each component, and renders those whose counter is above zero. Dispatch adds one to the
// counter of its component and of every ancestor, and PreventUpdate takes one from the same counters. So a holder
// wraps a mover: Animate dispatches on the mover and prevents the update on the holder, which cancels every count
// but the mover's. If go-app counted otherwise, the whole page would be rendered for each frame, or nothing would.
// Command wasmbuild therefore refuses any other version of go-app's update.go and context.go.
func Moving(render func() app.UI) app.UI { return &holder{Body: render} }

type holder struct {
	app.Compo
	Body func() app.UI // No two functions are equal, so every render of the page reaches the body.

	outer, inner *app.Context
}

type mover struct {
	app.Compo
	Body func() app.UI

	holder *holder
}

// holders has the holders that are mounted.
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
