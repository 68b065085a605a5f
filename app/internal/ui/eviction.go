package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/internal/say"
)

// Eviction warns, beside something that the visitor has stored, that the browser may clear it.
func Eviction(h *host.Host, hasData bool) app.UI {
	if !hasData || !h.MayBeEvicted() {
		return Nothing()
	}
	warning := say.Text("eviction.warning")
	if h.InstallsByHand() {
		warning = say.Text("eviction.warning-on-ios")
	}
	return Div("notice stack eviction",
		Tag("p", "", Linked(warning, map[string]string{"export": "#/words"})...),
		Row(
			Only(!h.InstallsByHand(), Button("small", say.Text("eviction.ask"), h.AskToKeepData)),
			Button("small link", say.Text("eviction.dismiss"), h.DismissEviction),
		),
	)
}
