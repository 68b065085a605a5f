package learn

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/learn/neighbours"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

// neighbours is the lesson on how neighbours are found.
func (p *page) neighbours() app.UI {
	fold := ui.Disclosure(say.Text("neighbours.title"), p.NeighboursOpen, p.ToggleNeighbours).Class("quiet")
	return app.Section().Class("card extra").Body(
		app.H2().Body(fold),
		ui.Slot(p.NeighboursOpen, func() app.UI { return browser.Moving(p.exhibit) }),
	)
}

func (p *page) exhibit() app.UI {
	exhibit, fits := p.Exhibit()
	if !fits {
		return ui.Paragraph("", say.Text("neighbours.too-large"))
	}
	return &threeWays{Exhibit: exhibit, OtherRules: p.View.Pair.Rules != 0}
}

type threeWays struct {
	app.Compo
	Exhibit    neighbours.Exhibit
	OtherRules bool
}

func (t *threeWays) Render() app.UI {
	e := t.Exhibit
	introduction := say.Text("neighbours.introduction").
		Word("word", e.Word).Count("words", e.Words).Count("letters", e.Letters).Count("alphabet", e.Alphabet)
	scanned := say.Text("neighbours.scan.work").Count("all", e.Scan.InAll).Count("word", e.Scan.ForWord)
	tried := say.Text("neighbours.letters.work").Count("all", e.TryLetters.InAll).Count("word", e.TryLetters.ForWord)
	filed := say.Text("neighbours.buckets.work").
		Count("all", e.Buckets.InAll).Count("filing", e.Filing).Count("word", e.Buckets.ForWord)
	return app.Div().Body(
		ui.Paragraph("", introduction),
		ui.Slot(t.OtherRules, func() app.UI { return ui.Paragraph("", say.Text("neighbours.only-changing")) }),
		app.Div().Class("ways").Body(
			way(say.Text("neighbours.scan"), say.Text("neighbours.scan.how"), scanned, e.Scan),
			way(say.Text("neighbours.letters"), say.Text("neighbours.letters.how"), tried, e.TryLetters),
			way(say.Text("neighbours.buckets"), say.Text("neighbours.buckets.how"), filed, e.Buckets),
		),
	)
}

func way(title, how, work say.Message, w neighbours.Way) app.UI {
	return app.Div().Class("way-card").Body(
		app.H3().Text(title.String()),
		ui.Paragraph("fine", how),
		ui.Paragraph("", work),
		app.Ul().Class("probes").Attr("translate", "no").Body(ui.Each(w.Shown, probe)...),
	)
}

func probe(_ int, p neighbours.Probe) app.UI {
	const mostOfABucket = 12
	text := p.Text
	switch {
	case p.Text == "":
		text = "…"
	case p.Hit() && p.Found[0] != p.Text:
		text += ": " + strings.Join(p.Found[:min(len(p.Found), mostOfABucket)], " ")
		text += ui.When(len(p.Found) > mostOfABucket, " …")
	}
	return app.Li().Class(ui.When(p.Hit(), "hit")).Text(text)
}
