package learn

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/listing"
	"wordladder/app/internal/learn/state"
	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/ui"
	"wordladder/internal/markup"
	"wordladder/internal/say"
	"wordladder/solver"
)

var methodChoices = ui.Choices(lesson.MethodName, lesson.Methods()...)

// codeBar chooses the search, and the language of its listing.
type codeBar struct {
	app.Compo
	Method   solver.Method
	Language listing.Language

	actions *state.Page
}

func (b *codeBar) Render() app.UI {
	algorithm := listing.For(b.Method)
	languages := ui.Choices(listing.Language.Name, listing.Languages(algorithm)...)
	return ui.Div("code-bar",
		ui.Select(say.Text("learn.method"), methodChoices, b.Method, b.actions.ChooseMethod),
		ui.Select(say.Text("learn.language"), languages, listing.Of(algorithm, b.Language).Language,
			b.actions.ChooseCode),
		ui.Button("small link apart", say.Text("learn.copy-code"), b.actions.CopyCode),
	)
}

// code shows a search's listing, with the line that is running.
type code struct {
	app.Compo
	Method   solver.Method
	Language listing.Language
	Running  timeline.Kind
}

// Render draws the lines as SVG, which scales them until the longest and the last fit.
func (c *code) Render() app.UI {
	const advance, leading, margin = 5.63, 17, 5 // for type of size 10
	lines := listing.Of(listing.For(c.Method), c.Language).Lines
	longest := 0
	for _, line := range lines {
		longest = max(longest, len(line.Text))
	}
	width := pixels(float64(longest)*advance + 2*margin)
	return ui.Written(func(w *markup.Writer) {
		w.Open("svg", "class", "listing", "viewBox", "0 0 "+width+" "+strconv.Itoa(len(lines)*leading),
			"preserveAspectRatio", "xMinYMin", "role", "list", "aria-label", say.Text("learn.code").String())
		for i, line := range lines {
			running := line.Runs(c.Running)
			w.Open("g", "role", "listitem", "aria-current", ui.When(running, "step"), "translate", "no")
			if running {
				w.Element("rect", "", "y", strconv.Itoa(i*leading), "width", width, "height",
					strconv.Itoa(leading), "rx", "3")
			}
			w.Element("text", line.Text, "x", strconv.Itoa(margin), "y", strconv.Itoa(i*leading+12))
			w.Close("g")
		}
		w.Close("svg")
	})
}
