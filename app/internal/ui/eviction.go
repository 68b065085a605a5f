package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/internal/say"
)

// Eviction warns, beside something that the visitor has stored, that the browser may clear it.
func Eviction(h *host.Host, hasData bool) app.UI {
	return Slot(hasData && h.MayBeEvicted(), func() app.UI {
		warning := say.Text("eviction.warning")
		if h.InstallsByHand() {
			warning = say.Text("eviction.warning-on-ios")
		}
		return app.Div().Class("notice stack").Body(
			app.P().Body(Linked(warning, map[string]string{"export": "#/words"})...),
			app.Div().Class("row").Body(
				Slot(!h.InstallsByHand(), func() app.UI {
					return Button(say.Text("eviction.ask"), h.AskToKeepData).Class("small")
				}),
				Button(say.Text("eviction.dismiss"), h.DismissEviction).Class("small quiet"),
			),
		)
	})
}
