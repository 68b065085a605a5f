package learn

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/state"
	"wordladder/app/internal/ui"
	"wordladder/internal/move"
	"wordladder/internal/say"
	"wordladder/internal/tracetable"
	"wordladder/solver"
)

func (p *page) hasTable() bool {
	return p.Player != nil && p.View.Mode == state.Watching && !p.View.All && !p.Presenting()
}

// table is the trace table, to print or to download.
func (p *page) table() app.UI {
	if !p.hasTable() || !p.View.TableOpen {
		return ui.Nothing()
	}
	run := p.Outcome.Runs[0]
	t := &traceTable{Method: run.Method, From: run.From, To: run.To, Blank: p.View.TableBlank, actions: p.Page}
	t.Terms = termsOf(run)
	t.Rows, t.Steps = p.TableRows(), len(run.Timeline.Turns)
	if run.Map.Small {
		t.Words = run.Unseen(0)
	} else {
		t.Terms = append(t.Terms, say.Text("solve.list-in-use").Part("list", p.Host.Lists.Name(p.List())))
	}
	heading := ui.Disclosure("link", say.Text("trace.title"), true, p.ToggleTable).
		Attr("id", string(state.TableHeading))
	return ui.Section("card fold printable", ui.Tag("h2", "no-print", heading), t)
}

// termsOf states whatever else a student needs in order to make the same table.
func termsOf(run *lesson.Run) []say.Message {
	terms := []say.Message{say.Text("trace.moves").Part("moves", move.Phrase(run.Rules))}
	if len(run.Avoid) > 0 {
		terms = append(terms, say.Text("trace.avoid").Part("words", say.And(say.Each(run.Avoid, say.Word))))
	}
	switch {
	case run.GoalIsBarred():
		terms = append(terms, say.Text("trace.goal-must-be-listed"))
	case !run.Lists(run.To):
		terms = append(terms, say.Text("trace.goal-need-not-be-listed"))
	}
	return terms
}

type traceTable struct {
	app.Compo
	Method   solver.Method
	From, To string
	Words    []string // of a small list
	Terms    []say.Message
	Rows     []tracetable.Row
	Steps    int // in the whole search
	Blank    bool

	actions *state.Page
}

var rowChoices = []ui.Choice[bool]{
	{Value: false, Label: say.Text("trace.filled-in")},
	{Value: true, Label: say.Text("trace.blank")},
}

func (t *traceTable) Render() app.UI {
	about := say.Text("trace.about").Part("method", lesson.MethodName(t.Method)).Word("from", t.From).Word("to", t.To)
	return ui.Div("trace stack",
		ui.Div("row no-print",
			ui.Radios(say.Text("trace.rows"), rowChoices, t.Blank, t.actions.ChooseBlank),
			ui.Button("apart", say.Text("action.print"), t.actions.PrintTable),
			ui.Button("", say.Text("trace.download"), t.actions.DownloadTable),
		),
		ui.SheetHead(say.Text("trace.sheet-title")),
		ui.Paragraph("", about),
		ui.Div("", ui.Each(t.Terms, func(_ int, term say.Message) app.UI { return ui.Paragraph("", term) })...),
		ui.Slot(t.Words != nil, func() app.UI {
			return ui.Paragraph("", say.Text("trace.words").Part("words", say.And(say.Each(t.Words, say.Word))))
		}),
		ui.Table("", t.heading(), t.cells()),
		ui.Slot(t.Steps > len(t.Rows), func() app.UI {
			return ui.Paragraph("fine", say.Text("trace.cut-short").Count("shown", len(t.Rows)).Count("steps", t.Steps))
		}),
	)
}

func (t *traceTable) heading() []say.Message {
	afterwards := say.Text("trace.queue-afterwards")
	if t.Method == solver.DepthFirst {
		afterwards = say.Text("trace.stack-afterwards")
	}
	return []say.Message{
		say.Text("trace.step"), say.Text("trace.word"), say.Text("trace.depth"), say.Text("trace.found"), afterwards,
	}
}

// cells leaves a blank table its first row, as an example.
func (t *traceTable) cells() (rows [][]say.Message) {
	for i, row := range t.Rows {
		if t.Blank && i > 0 {
			rows = append(rows, []say.Message{say.Number(row.Step), {}, {}, {}, {}})
			continue
		}
		waiting := say.Word(speltEach(row.Waiting))
		if row.More > 0 {
			waiting = say.Text("trace.waiting-and-more").Word("words", speltEach(row.Waiting)).Count("more", row.More)
		}
		rows = append(rows, []say.Message{
			say.Number(row.Step), say.Word(row.Word), say.Number(row.Depth), say.Word(speltEach(row.Found)), waiting,
		})
	}
	return rows
}

// speltEach gives their accents to some words that have spaces between them.
func speltEach(words string) string { return strings.Join(say.AllSpelt(strings.Fields(words)), " ") }
