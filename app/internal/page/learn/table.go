package learn

import (
	"context"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/lesson"
	"wordladder/app/internal/ui"
	"wordladder/internal/phrase"
	"wordladder/internal/tracetable"
)

// table is the trace table, to print or to download.
type table struct {
	page        *page
	open, blank bool
}

const mostPrinted = 120

func (t *table) render() app.UI {
	return app.Section().Class("card extra", ui.When(t.open, "printable")).Body(
		app.H2().Class("no-print").Body(ui.Disclosure("Trace table", t.open, func() { t.open = !t.open }).Class("quiet")),
		ui.Slot(t.open, func() app.UI { return ui.Memo(fmt.Sprint(t.page.serial, t.blank), t.body) }),
	)
}

func (t *table) body() app.UI {
	run := t.page.loaded.runs[0]
	var rows [][]string
	for _, row := range run.Table(mostPrinted) {
		if t.blank && len(rows) > 0 {
			row = tracetable.Row{row[0]}
		}
		rows = append(rows, row[:])
	}
	about := lesson.MethodName(run.Method) + " search from *" + run.From + "* to *" + run.To + "*, trying neighbours in alphabetical order."
	if run.Map.Small {
		about += " The words: " + run.ListedWords() + "."
	}
	return app.Div().Class("trace").Body(
		app.Div().Class("row no-print").Body(
			ui.Radios("Rows", []ui.Choice[bool]{{Value: false, Label: "Filled in"}, {Value: true, Label: "Blank"}}, t.blank, func(blank bool) { t.blank = blank }),
			ui.Button("Print", browser.Print).Class("apart"),
			ui.Button("Download CSV", t.download),
		),
		ui.SheetHead("Trace the search"),
		app.P().Body(ui.Prose(about)...),
		ui.Table([]string{"Step", "Word", "Depth", "New words found", "The " + lesson.Frontier(run.Method) + " afterwards"}, rows),
		ui.Slot(len(run.Timeline.Turns) > mostPrinted, func() app.UI {
			return app.P().Class("fine").Text("These are the first " + phrase.Number(mostPrinted) + " of " + phrase.Count(len(run.Timeline.Turns), "step") + ". The CSV has them all.")
		}),
	)
}

func (t *table) download() {
	run := t.page.loaded.runs[0]
	csv := []byte(tracetable.Heading.CSV() + "\n")
	for _, row := range run.Table(len(run.Timeline.Turns)) {
		csv = append(csv, row.CSV()+"\n"...)
	}
	browser.Download(context.Background(), run.From+"-"+run.To+"-"+run.Method.String()+".csv", "text/csv", csv)
}
