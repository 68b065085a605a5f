package play

import (
	"strconv"
	"unicode"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/ladderview"
	"wordladder/app/internal/play/game"
	"wordladder/app/internal/play/state"
	"wordladder/app/internal/ui"
	"wordladder/internal/move"
	"wordladder/internal/say"
)

// entryRow has the last word's letters, to tap, until another word is being spelt.
func (p page) entryRow(typed string, moves int) app.UI {
	b := p.Board
	g := b.Table.Game
	letters := []rune(g.Last())
	if spelt := []rune(say.Spelt(g.Last())); len(spelt) == len(letters) {
		letters = spelt
	}
	spelling := typed != "" && (b.Selected == state.NoPlace || len([]rune(typed)) > 1)
	if spelling {
		letters = append([]rune(typed), make([]rune, max(len(letters)-len([]rune(typed)), 0))...)
	}
	tiles := ui.Each(letters, func(place int, letter rune) app.UI {
		text := ui.When(letter != 0, string(letter))
		if unicode.IsMark(letter) { // A sign has a place of its own, as a move may change it alone.
			text = "◌" + text
		}
		name := say.Text("play.change-letter").Count("place", place+1).Word("letter", text)
		return ui.Named(name, ui.Tag("button", "tile", app.Text(text))).Attr("type", "button").Attr("translate", "no").
			Attr("data-position", place).Attr("aria-pressed", place == b.Selected)
	})
	number := ui.Tag("span", "number", app.Text(strconv.Itoa(moves))).Attr("aria-hidden", true)
	class := "rung entry" + ui.When(spelling, " spelling") + ui.When(b.Refusal.Foul != game.NoFoul, " refused")
	row := ui.Div(class, ui.Div("step", number, ui.Div("tiles "+ladderview.Direction(g.Last()), tiles...)))
	return ui.OnPick(row.Attr("id", string(state.EntryRow)), "position", p.selectPlace)
}

func (p page) selectPlace(value string) {
	if place, err := strconv.Atoi(value); err == nil {
		p.Board.Select(place)
	}
}

// wordEntry is for a keyboard of the visitor's own, or an IME.
func (p page) wordEntry() app.UI {
	b := p.Board
	label := say.Text("play.next-word")
	input := ui.Named(label, ui.WordInput(b.Input)).Attr("placeholder", say.Text("play.or-type").String()).
		Attr("aria-describedby", "goal advice").Attr("aria-invalid", ui.When(b.Refusal.Foul != game.NoFoul, "true")).
		On("keydown", p.undoByKey)
	return ui.Form("word-entry as-typed", b.Submit,
		ui.On(input, "input", b.Retype),
		ui.IconButton("small", ui.Erase, say.Text("play.erase"), b.Erase),
		ui.Submit("small", say.Text("play.enter")),
	)
}

// undoByKey makes the usual keys take back a move, once there is no typing to take back.
func (p page) undoByKey(_ app.Context, e app.Event) {
	if browser.IsUndo(e) && p.Board.Input.Text() == "" {
		e.PreventDefault()
		p.Board.Undo()
	}
}

func (p page) keyboard() app.UI {
	b := p.Board
	return &keyboard{Rows: b.Keys(), CanUndo: b.Table.Game.Moves() > 0, CanHint: b.CanHint(), board: b}
}

type keyboard struct {
	app.Compo
	Rows             []string
	CanUndo, CanHint bool

	board *state.Board
}

// Render leaves the letters out of the tab order, as whoever has a Tab key has letters too.
func (k *keyboard) Render() app.UI {
	key := func(_ int, letter rune) app.UI {
		return ui.Tag("button", "key", app.Text(string(letter))).
			Attr("type", "button").Attr("data-key", string(letter)).Attr("tabindex", -1).Attr("translate", "no")
	}
	rows := make([][]app.UI, max(len(k.Rows), 1))
	for i, letters := range k.Rows {
		rows[i] = ui.Each([]rune(letters), key)
	}
	undo := ui.Idle(!k.CanUndo, ui.Button("key action", say.Text("action.undo"), k.board.Undo))
	hint := ui.Idle(!k.CanHint, ui.OnceButton("key action", say.Text("play.hint"), k.board.TakeHint))
	if len(rows[len(rows)-1]) > 7 {
		rows = append(rows, nil)
	}
	last := len(rows) - 1
	rows[last] = append(append([]app.UI{undo}, rows[last]...), hint)
	drawn := ui.Each(rows, func(_ int, keys []app.UI) app.UI { return ui.Div("keys", keys...) })
	board := ui.Div("keyboard "+ui.When(!move.HasCapitals(k.Rows...), "as-typed"), drawn...).Attr("role", "group")
	return ui.OnPickOrAgain(ui.Named(say.Text("play.keyboard"), board), "key", k.board.Press, k.board.PressAgain)
}
