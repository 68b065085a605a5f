package learn

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/app/internal/learn/neighbours"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

// neighbours is the lesson on how neighbours are found.
func (p *page) neighbours() app.UI {
	exhibit, fits := p.Exhibit()
	if !fits {
		return ui.Paragraph("notice", say.Text("neighbours.too-large"))
	}
	return ui.Div("finding", &threeWays{Exhibit: exhibit, OtherRules: p.View.Pair.Rules != 0, Panel: p.Host.Panel,
		host: p.Host}, p.transport())
}

type threeWays struct {
	app.Compo
	Exhibit    neighbours.Exhibit
	OtherRules bool
	Panel      host.ID

	host *host.Host
}

const bucketsPanel host.ID = "buckets"

func (p *page) bucketsCode() []app.UI {
	return []app.UI{ui.Div("code", p.codeParts(recording.Frame{Code: p.Listing().Lines, Line: -1}, ui.Nothing())...)}
}

func (t *threeWays) Render() app.UI {
	e := t.Exhibit
	introduction := say.Text("neighbours.introduction").
		Word("word", e.Word).Count("words", e.Words).Count("letters", e.Letters).Count("alphabet", e.Alphabet)
	scanned := say.Text("neighbours.scan.work").Count("all", e.Scan.InAll).Count("word", e.Scan.ForWord)
	tried := say.Text("neighbours.letters.work").Count("all", e.TryLetters.InAll).Count("word", e.TryLetters.ForWord)
	filed := say.Text("neighbours.buckets.work").
		Count("all", e.Buckets.InAll).Count("filing", e.Filing).Count("word", e.Buckets.ForWord)
	turningPoint := say.Text("neighbours.turning-point").Count("words", e.TryLetters.ForWord)
	return ui.Div("three-ways",
		ui.Heading(say.Text("neighbours.title")),
		ui.Tag("p", "", ui.Prose(introduction)...).Attr("role", "status"),
		ui.Only(t.OtherRules, ui.Paragraph("fine", say.Text("neighbours.only-changing"))),
		ui.Only(e.Scan.ForWord < e.TryLetters.ForWord, ui.Paragraph("turning-point", turningPoint)),
		ui.Div("ways",
			way(say.Text("neighbours.scan"), say.Text("neighbours.scan.how"), scanned, e.Scan),
			way(say.Text("neighbours.letters"), say.Text("neighbours.letters.how"), tried, e.TryLetters),
			way(say.Text("neighbours.buckets"), say.Text("neighbours.buckets.how"), filed, e.Buckets,
				ui.Opener(t.host, bucketsPanel, "small", say.Text("neighbours.show-the-code"))),
		),
	)
}

func way(title, how, work say.Message, w neighbours.Way, more ...app.UI) app.UI {
	return ui.Div("card stack",
		ui.Div("way-top", append([]app.UI{ui.Subheading(title)}, more...)...),
		ui.Paragraph("fine", how),
		ui.Paragraph("", work),
		ui.List("probes", ui.Each(w.Shown, probe)...).Attr("translate", "no"),
	)
}

func probe(_ int, p neighbours.Probe) app.UI {
	const mostOfABucket = 12
	text := say.Spelt(p.Text)
	switch {
	case p.Text == "":
		text = "…"
	case p.Hit() && p.Found[0] != p.Text:
		text += ": " + strings.Join(say.AllSpelt(p.Found[:min(len(p.Found), mostOfABucket)]), " ")
		text += ui.When(len(p.Found) > mostOfABucket, " …")
	}
	return ui.Tag("li", ui.When(p.Hit(), "hit"), app.Text(text))
}
