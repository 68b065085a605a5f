package state

import (
	"context"
	"wordladder/app/internal/host"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/link"
	"wordladder/internal/tracetable"
)

// MostPrinted is the most rows that the trace table shows.
const MostPrinted = 120

// ToggleTable folds or unfolds the trace table.
func (p *Page) ToggleTable() {
	p.adjust(func(v *View) { v.TableOpen, v.TableBlank = !v.TableOpen, false })
}

// ChooseBlank empties the table for students to fill in, or fills it.
func (p *Page) ChooseBlank(blank bool) { p.adjust(func(v *View) { v.TableBlank = blank }) }

// TableRows returns the first rows of the trace table, filled in.
func (p *Page) TableRows() []tracetable.Row {
	if p.rows == nil {
		p.rows = p.Outcome.Runs[0].Table(MostPrinted)
	}
	return p.rows
}

// PrintTable prints the trace table.
func (p *Page) PrintTable() { p.onRun(func(*lesson.Run) { p.Host.AfterDraw(p.Host.Print) }) }

// DownloadTable saves all of it as CSV.
func (p *Page) DownloadTable() {
	p.onRun(func(run *lesson.Run) {
		csv := []byte(tracetable.CSVHeading + "\n")
		for _, row := range run.Table(len(run.Timeline.Turns)) {
			csv = append(csv, row.CSV()+"\n"...)
		}
		name := run.From + "-" + run.To + "-" + run.Method.String() + ".csv"
		p.Host.Download(context.Background(), name, "text/csv", csv)
	})
}

// onRun acts on the search for what has been typed, once there is one.
func (p *Page) onRun(act func(*lesson.Run)) {
	p.Once(func() {
		if p.Outcome.canPlay() && p.Outcome.Runs != nil {
			act(p.Outcome.Runs[0])
		}
	})
}

// Once acts when what has been typed has been searched, with the player at rest.
func (p *Page) Once(act func()) {
	if p.Player != nil && p.Player.Playing && !p.edited() {
		p.TogglePlaying()
	}
	if !p.edited() {
		act()
		return
	}
	p.Form.Take(func(typed link.Pair) { p.change(p.viewAbout(typed), act) })
}

// TableHeading takes the focus when the trace table is opened.
const TableHeading host.ID = "table-heading"

// OpenTable goes to the trace table.
func (p *Page) OpenTable() {
	p.adjust(func(v *View) { v.TableOpen = true })
	p.Host.FocusNext(TableHeading)
}
