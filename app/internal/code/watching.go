package code

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/stage"
	"wordladder/app/internal/ui"
	"wordladder/internal/problem"
	"wordladder/internal/say"
)

const watchPanel host.ID = "watch-on"

func unitName(unit recording.Unit) say.Message {
	if unit == recording.ByLine {
		return say.Text("learn.by-line")
	}
	return say.Text("learn.by-word")
}

// stage draws the frame that the player is at.
func (p page) stage() app.UI {
	f := p.Recording.Frame(p.Player.Step())
	units := ui.Choices(unitName, recording.ByLine, recording.ByWord)
	about := say.Text("code.watching").Part("case", inWords(p.Recording.Problem))
	start := p.Recording.Problem.From
	return ui.Div("run-stage"+ui.When(start != strings.ToLower(start), " genes"),
		ui.Only(!p.IsOfTheFailure() || p.Result.Case == nil, ui.Paragraph("fine", about)),
		ui.Div("card view", p.view.Picture(f, stage.Options{})),
		p.excerpt(f.Line),
		stage.Caption("", p.Player.Playing, f.Caption),
		p.view.Lanes(f, stage.Still),
		p.prints(),
		stage.Transport(p.Host, p.Player, p.Page,
			ui.Select(say.Text("learn.size-of-a-step"), units, p.Player.Unit, p.ChooseUnit)),
	)
}

// excerpt has the running line and its neighbours, for a screen on which the editor is out of sight.
func (p page) excerpt(running int) app.UI {
	lines := strings.Split(p.Examined.Text, "\n")
	first := max(min(running-1, len(lines)-2), 1)
	shown := lines[first-1 : min(first+2, len(lines))]
	margin := len(p.Examined.Text)
	for _, line := range shown {
		if code := strings.TrimLeft(line, " \t"); code != "" {
			margin = min(margin, len(line)-len(code))
		}
	}
	return ui.Tag("ol", "excerpt", ui.Each(shown, func(i int, line string) app.UI {
		class := ui.When(first+i == running, "running")
		if len(p.Result.Findings) > 0 && p.Result.Findings[0].Line == first+i {
			class += " blamed"
		}
		return ui.Tag("li", class, app.Text(line[min(margin, len(line)):])).Attr("data-number", strconv.Itoa(first+i))
	})...).Attr("translate", "no").Attr("aria-hidden", true)
}

func (p page) prints() app.UI {
	lines, prints := p.Recording.Printed(p.Player.Step())
	if !prints {
		return ui.Nothing()
	}
	output := ui.Tag("pre", "", app.Text(strings.Join(lines, "\n"))).Attr("translate", "no")
	return ui.Div("prints", ui.Span("fine", say.Text("code.prints")), output)
}

func (p page) watchPicker() app.UI {
	h := p.Host
	label := say.Text("code.watch")
	if p.Player != nil {
		label = say.Text("code.watch.another")
	}
	menu := ui.Menu(h, watchPanel, ui.Opener(h, watchPanel, "disclosure", label), func() []app.UI {
		items := ui.Each(p.lessons, func(_ int, l Lesson) app.UI {
			return ui.MenuItem(h, l.Title, func() { p.Watch(l.Problem.String()) })
		})
		watchTyped := func() {
			h.HoldInputs()
			h.ClosePanel()
			p.WatchTyped()
		}
		own := say.Text("code.watch.own")
		return append(items, ui.Form("stack", watchTyped,
			ui.Labelled(own, p.WatchInput, ui.WordsArea(p.WatchInput, 3, problem.Textbook.String())),
			ui.Submit("small", say.Text("code.watch.go")),
		))
	})
	neighbours := link.To("learn").With("mode", "neighbours")
	return ui.Row(
		menu.Attr("class", "upward"),
		ui.Only(p.Result.Verdict == "too-slow" && p.Result.Yours != nil,
			ui.Link("button link", neighbours, say.Text("code.three-ways"))),
	)
}
