package play

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/play/game"
	"wordladder/app/internal/play/state"
	"wordladder/app/internal/ui"
	"wordladder/internal/markup"
	"wordladder/internal/say"
)

// nth returns one of the names that a message has with bars between.
func nth(names say.Message, n int) string { return strings.Split(names.String(), "|")[n] }

var standingClasses = [...]string{
	game.Unplayed: "", game.Begun: "begun", game.Solved: "solved", game.SolvedLate: "late", game.GivenUp: "lost",
}

// writeDay makes a link of a day that can be played.
func writeDay(w *markup.Writer, s state.Square, text string) {
	if !s.Playable {
		w.Element("span", text, "class", "day future", "translate", "no")
		return
	}
	name := say.Text("calendar.day").Date("day", s.Day.Time()).Part("standing", s.Standing.Name())
	w.Element("a", text, "class", "day "+standingClasses[s.Standing], "aria-label", name.String(), "translate", "no",
		"href", s.Link().String())
}

func week(days []state.Square) app.UI {
	return ui.Written(func(w *markup.Writer) {
		w.Open("div", "class", "days", "role", "group", "aria-label", say.Text("calendar.this-week").String())
		for i, s := range days {
			writeDay(w, s, nth(say.Text("calendar.weekdays"), i+1))
		}
		w.Close("div")
	})
}

func (p page) calendar() app.UI {
	h := p.History
	month := h.Month()
	title := say.Text("calendar.month").
		With("month", nth(say.Text("calendar.months"), int(month.Month()))).With("year", strconv.Itoa(month.Year()))
	before, days := h.Days()
	return ui.Section("card stack",
		ui.Div("calendar-top",
			ui.Heading(title).Attr("aria-live", "polite"),
			ui.IconButton("small apart", ui.Back, say.Text("play.previous-month"), func() { h.TurnMonth(-1) }),
			ui.Idle(h.OnThisMonth(),
				ui.IconButton("small", ui.Forward, say.Text("play.next-month"), func() { h.TurnMonth(1) })),
		),
		ui.Written(func(w *markup.Writer) {
			w.Open("div", "class", "days")
			for i := range 7 {
				w.Element("span", nth(say.Text("calendar.weekdays"), i+1), "class", "fine", "aria-hidden", "true",
					"translate", "no")
			}
			for range before {
				w.Element("span", "")
			}
			for i, s := range days {
				writeDay(w, s, strconv.Itoa(i+1))
			}
			w.Close("div")
		}),
		ui.Paragraph("fine", say.Text("calendar.about")),
	)
}
