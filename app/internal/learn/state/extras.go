package state

import (
	"context"
	"slices"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/neighbours"
	"wordladder/app/internal/link"
	"wordladder/internal/tracetable"
	"wordladder/solver/wordlist"
)

// Extras are the ways to find neighbours and the trace table, which are worked out when they are first wanted.
type Extras struct {
	finder  *neighbours.Finder
	work    neighbours.Work
	exhibit neighbours.Exhibit
	rows    []tracetable.Row
}

func (e *Extras) forgetRun() { e.finder, e.exhibit, e.rows = nil, neighbours.Exhibit{}, nil }

// Exhibit shows the ways to find the current word's neighbours, unless the list is too large to try them on.
func (p *Page) Exhibit() (exhibit neighbours.Exhibit, fits bool) {
	if p.Player == nil || p.Player.Runs == nil {
		return neighbours.Exhibit{}, false
	}
	run, word := p.Player.Runs[0], p.exhibitedWord()
	letters := wordlist.Letters(word)
	if p.finder == nil || p.finder.Letters != letters {
		if !neighbours.Fits(run.Graph, letters) {
			return neighbours.Exhibit{}, false
		}
		otherLength := func(word string) bool { return wordlist.Letters(word) != letters }
		p.finder = neighbours.New(run.Playable(letters), letters)
		p.work = p.finder.Work(slices.DeleteFunc(run.Expanded(), otherLength))
	}
	if p.exhibit.Word != word {
		p.exhibit = p.finder.Exhibit(word, p.work, p.Outcome.blocked)
	}
	return p.exhibit, true
}

func (p *Page) exhibitedWord() string {
	// A large search plays too fast for the slow ways to keep up.
	if p.exhibit.Word != "" && p.Player.Playing && !p.Player.Runs[0].Map.Small {
		return p.exhibit.Word
	}
	frame := p.Player.Frame(0)
	if len(frame.Turns) == 0 {
		return frame.Words[0].Text
	}
	return frame.Words[frame.Turns[frame.Turn].Word].Text // It is being taken, or is next, or was last.
}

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
		p.rows = p.Player.Runs[0].Table(MostPrinted)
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
		if p.Player != nil && p.Player.Runs != nil {
			act(p.Player.Runs[0])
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
