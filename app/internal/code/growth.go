package code

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/ui"
	"wordladder/internal/examination"
	"wordladder/internal/markup"
	"wordladder/internal/say"
)

// These are in the units of the chart's view box.
const chartWidth, chartHeight, chartLeft, chartTop, chartRight, chartBottom = 480, 220, 64, 12, 452, 190

func timeTaken(t examination.Timing) say.Message {
	if t.TimedOut {
		return say.Text("code.stopped-after").Part("time", say.Seconds(t.Seconds))
	}
	return say.Seconds(t.Seconds)
}

// growth draws how a program's time grows with the list, beside a good solution's, and gives the figures too.
func growth(yours, good []examination.Timing) app.UI {
	heading := []say.Message{
		say.Text("code.growth.words"), say.Text("code.growth.yours"), say.Text("code.growth.good"),
	}
	var rows [][]say.Message
	longest := 0.001
	for i, t := range good {
		row := []say.Message{say.Number(t.Words), say.Text("code.growth.untried"), timeTaken(t)}
		if i < len(yours) {
			row[1], longest = timeTaken(yours[i]), max(longest, yours[i].Seconds)
		}
		rows, longest = append(rows, row), max(longest, t.Seconds)
	}
	axes := chart{words: good[len(good)-1].Words, seconds: longest}
	return ui.Div("card growth",
		ui.Subheading(say.Text("code.growth")),
		ui.Written(func(w *markup.Writer) { axes.write(w, yours, good) }),
		ui.Table("", heading, rows),
	)
}

// A chart has the values at the far ends of its two axes.
type chart struct {
	words   int
	seconds float64
}

func (c chart) place(t examination.Timing) (x, y string) {
	across := chartLeft + (chartRight-chartLeft)*float64(t.Words)/float64(c.words)
	return decimal(across), decimal(chartBottom - (chartBottom-chartTop)*t.Seconds/c.seconds)
}

func (c chart) write(w *markup.Writer, yours, good []examination.Timing) {
	w.Open("svg", "viewBox", "0 0 "+strconv.Itoa(chartWidth)+" "+strconv.Itoa(chartHeight), "aria-hidden", "true")
	left, bottom := c.place(examination.Timing{})
	right, top := c.place(examination.Timing{Words: c.words, Seconds: c.seconds})
	w.Element("path", "", "class", "axes", "d", "M"+left+" "+top+"V"+bottom+"H"+right)
	for _, seconds := range []float64{c.seconds / 2, c.seconds} {
		_, y := c.place(examination.Timing{Seconds: seconds})
		w.Element("text", say.Seconds(seconds).String(), "class", "time", "x", strconv.Itoa(chartLeft-8), "y", y)
	}
	for _, t := range good {
		x, _ := c.place(t)
		w.Element("text", say.Number(t.Words).String(), "x", x, "y", strconv.Itoa(chartBottom+16))
	}
	c.writeLine(w, "good", good)
	c.writeLine(w, "yours", yours)
	w.Close("svg")
}

// writeLine leaves a point hollow if the program was stopped there, since its true time is longer.
func (c chart) writeLine(w *markup.Writer, class string, timings []examination.Timing) {
	x, y := c.place(examination.Timing{})
	path := "M" + x + " " + y
	for _, t := range timings {
		x, y = c.place(t)
		path += "L" + x + " " + y
	}
	w.Open("g", "class", class)
	w.Element("path", "", "d", path)
	for _, t := range timings {
		x, y = c.place(t)
		w.Element("circle", "", "class", ui.When(t.TimedOut, "stopped"), "cx", x, "cy", y, "r", "5")
	}
	w.Close("g")
}
