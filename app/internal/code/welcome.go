package code

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/code/drafts"
	"wordladder/app/internal/code/samples"
	"wordladder/app/internal/code/state"
	"wordladder/app/internal/link"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
	"wordladder/internal/source"
)

// welcome stands where the result will be.
func (p page) welcome() app.UI {
	about := say.Text("code.about")
	switch sample := p.Host.Link.Get("sample"); {
	case sample == samples.Skeleton:
		about = say.Text("code.about.skeleton")
	case sample != "":
		about = say.Text("code.about.faulty")
	}
	return ui.Div("welcome stack",
		ui.Heading(p.Title()),
		ui.Paragraph("", about),
		ui.Only(p.Program.Text == "", ui.Row(
			ui.Link("button", p.skeletonLink(), say.Text("code.start-skeleton")),
			ui.Link("button", state.SampleLink(samples.Faulty[0]), say.Text("code.try-faulty")),
		)),
		ui.Slot(p.Program.Text != "", p.hints),
		otherLanguages(),
	)
}

func (p page) skeletonLink() link.Link {
	language := drafts.LanguageNames[slices.Index(source.Languages, p.Language())+1]
	return state.SampleLink(samples.Skeleton).Unless("language", language, "python")
}

func (p page) hints() app.UI {
	label := say.Text("code.hint")
	if p.Hints > 0 {
		label = say.Text("code.hint.another")
	}
	hint := func(_ int, m say.Message) app.UI { return ui.Item(ui.Text(m)) }
	return ui.Div("hints stack",
		ui.Tag("ol", "", ui.Each(samples.Hints[:p.Hints], hint)...).Attr("aria-live", "polite"),
		ui.Idle(p.Hints == len(samples.Hints), ui.Button("small", label, p.ShowHint)),
	)
}

func otherLanguages() app.UI {
	addresses := map[string]string{"cases": link.To("learn").With("mode", "diagnose").Address()}
	return ui.Tag("p", "fine", ui.Linked(say.Text("code.other-languages"), addresses)...)
}
