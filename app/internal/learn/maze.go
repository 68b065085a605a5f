package learn

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/host"
	"wordladder/app/internal/learn/intro"
	"wordladder/app/internal/learn/state"
	"wordladder/app/internal/ui"
	"wordladder/internal/markup"
	"wordladder/internal/say"
)

const mazeGrid host.ID = "maze"

// A stroke is a drag across the maze. It gives every square that it crosses the opposite of what its first had.
type stroke struct {
	first, last  int // squares
	drawsWalls   bool
	active, left bool // It has left its first square, and so is no tap.
}

func (p *page) maze(maze *intro.Maze) app.UI {
	grid := ui.Div("maze", ui.Patched(func(w *markup.Writer) { p.writeSquares(w, maze) })).
		Attr("id", string(mazeGrid)).Attr("role", "group").
		On("pointerdown", p.startStroke).On("pointermove", p.continueStroke)
	name := say.Text("intro.maze.name")
	return ui.Div("maze-room", ui.OnPick(ui.Named(name, grid), "square", p.tapSquare))
}

// squareUnder returns the square that a pointer is over, or -1.
func squareUnder(e app.Event) int {
	x, y := browser.Locate(mazeGrid, e)
	width, height := browser.Size(mazeGrid)
	if x < 0 || y < 0 || x >= width || y >= height {
		return -1
	}
	return int(y/height*intro.MazeHeight)*intro.MazeWidth + int(x/width*intro.MazeWidth)
}

func (p *page) startStroke(_ app.Context, e app.Event) {
	p.stroke = stroke{}
	if square := squareUnder(e); square >= 0 {
		p.stroke = stroke{first: square, last: square, drawsWalls: !p.Outcome.Visit.Maze[square].Wall, active: true}
	}
}

func (p *page) continueStroke(ctx app.Context, e app.Event) {
	if !browser.IsPressed(e) {
		p.stroke = stroke{}
	}
	square := squareUnder(e)
	if !p.stroke.active || square < 0 || square == p.stroke.last {
		ctx.PreventUpdate()
		return
	}
	p.DrawWalls(p.stroke.drawsWalls, intro.SquaresAlong(p.stroke.last, square)...)
	p.stroke.last, p.stroke.left = square, true
}

func (p *page) tapSquare(number string) {
	square, _ := strconv.Atoi(number)
	endsAStroke := p.stroke.left && square == p.stroke.first
	if !endsAStroke {
		p.ToggleWall(square)
	}
	p.stroke = stroke{}
}

func (p *page) writeSquares(w *markup.Writer, maze *intro.Maze) {
	w.Open("div")
	for number, square := range maze {
		class, text, look := describeSquare(number, square)
		name := say.Text("intro.maze.square").
			Count("row", number/intro.MazeWidth+1).Count("column", number%intro.MazeWidth+1).Part("look", look)
		id, tabStop := "", "-1"
		if number == p.MazeCursor {
			id, tabStop = string(state.MazeSquare), "0"
		}
		w.Element("button", text, "type", "button", "class", class, "data-square", strconv.Itoa(number),
			"aria-label", name.String(), "tabindex", tabStop, "id", id, "translate", "no")
	}
	w.Close("div")
}

func describeSquare(number int, square intro.Square) (class, text string, look say.Message) {
	moves := say.Text("count.moves").Count("moves", square.Distance)
	switch {
	case number == intro.MazeStart:
		return "end", "A", say.Verbatim("A")
	case number == intro.MazeGoal:
		return "end", "B", say.Verbatim("B")
	case square.Wall:
		return "wall", "", say.Text("intro.maze.wall")
	case square.Distance < 0:
		return "", "", say.Text("picture.state.unseen")
	case square.OnTheWay:
		return "on-the-way", strconv.Itoa(square.Distance), say.Text("intro.maze.on-the-way").Part("moves", moves)
	}
	return "reached", strconv.Itoa(square.Distance), moves
}
