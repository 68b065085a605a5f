package learn

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/listing"
	"wordladder/app/internal/learn/state"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/stage"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

var methodChoices = ui.Choices(lesson.MethodName, lesson.Methods()...)

func algorithmName(a listing.Algorithm) say.Message {
	for _, method := range lesson.Methods() {
		if listing.For(method) == a {
			return lesson.MethodName(method)
		}
	}
	return say.Text("method.all-ladders")
}

var algorithmChoices = ui.Choices(algorithmName,
	listing.BreadthFirst, listing.DepthFirst, listing.TwoEnded, listing.AStar, listing.AllLadders)

// codeBar chooses the search, and the language of its listing.
type codeBar struct {
	app.Compo
	Algorithm listing.Algorithm
	Language  listing.Language

	actions *state.Page
}

func (b *codeBar) Render() app.UI {
	languages := ui.Choices(listing.Language.Name, listing.Languages(b.Algorithm)...)
	shown := listing.Of(b.Algorithm, b.Language).Language
	return ui.Div("code-bar",
		ui.Only(b.Algorithm != listing.Buckets,
			ui.Select(say.Text("learn.method"), algorithmChoices, b.Algorithm, b.actions.ChooseAlgorithm)),
		ui.Select(say.Text("learn.language"), languages, shown, b.actions.ChooseCode),
	)
}

// copyButtons offer the listing whole, if it is one that runs.
type copyButtons codeBar

func (b *copyButtons) Render() app.UI {
	isReal := listing.Of(b.Algorithm, b.Language).Language != listing.Pseudocode
	return ui.Div("copy-buttons",
		ui.Only(isReal, ui.Button("small link", say.Text("learn.copy-code"), b.actions.CopyCode)),
		ui.Only(isReal, ui.Button("small link", say.Text("learn.copy-for-leetcode"), b.actions.CopyForLeetCode)),
	)
}

// codeParts returns the listing of a frame, with its controls and anything to go beside them.
func (p *page) codeParts(f recording.Frame, beside app.UI) []app.UI {
	algorithm, language := p.View.Algorithm(), p.View.Code
	return []app.UI{
		&codeBar{Algorithm: algorithm, Language: language, actions: p.Page},
		stage.Listing(f),
		ui.Div("code-foot", &copyButtons{Algorithm: algorithm, Language: language, actions: p.Page}, beside),
	}
}
