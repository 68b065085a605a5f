package intro

import (
	"slices"
	"strconv"

	"wordladder/internal/say"
	"wordladder/solver"
)

// A maze's squares are numbered from 0, row by row. These are its size, and the squares of A and B.
const (
	MazeWidth, MazeHeight = 9, 7
	MazeStart, MazeGoal   = 3*MazeWidth + 1, 3*MazeWidth + 7
)

// longWay is the number of moves that the learner is asked to force.
const longWay = 12

// A Maze has been searched.
type Maze [MazeWidth * MazeHeight]Square

// A Square is a wall, or else has a distance from A, which is -1 if the search never saw it.
type Square struct {
	Wall, OnTheWay bool
	Distance       int
}

// SquaresAlong returns the squares on a straight line between two, and those two.
func SquaresAlong(from, to int) (squares []int) {
	x, y := from%MazeWidth, from/MazeWidth
	across, down := to%MazeWidth-x, to/MazeWidth-y
	steps := max(across, -across, down, -down, 1)
	for step := range steps + 1 {
		squares = append(squares, (y+down*step/steps)*MazeWidth+x+across*step/steps)
	}
	return squares
}

// walling has the learner draw a maze. The picks are the squares that are walls.
type walling struct{}

// spell names a square so that two squares which share a side differ in one letter, and no others do.
// That is how the solver of word ladders can search a maze.
func spell(square int) string {
	x, y := byte(square%MazeWidth), byte(square/MazeWidth)
	return string([]byte{'a' + x/2, 'a' + (x+1)/2, 'a' + y/2, 'a' + (y+1)/2})
}

func (walling) take(picks []string, pick string) ([]string, say.Message) {
	square, err := strconv.Atoi(pick)
	switch at := slices.Index(picks, strconv.Itoa(square)); {
	case err != nil || square < 0 || square >= len(Maze{}):
		return picks, say.Message{}
	case square == MazeStart || square == MazeGoal:
		return nil, say.Text("intro.maze.an-end")
	case at >= 0:
		return slices.Concat(picks[:at], picks[at+1:]), say.Message{}
	}
	return append(picks, strconv.Itoa(square)), say.Message{}
}

// demonstrate puts one wall down the middle, with a gap at its foot, in the place of any others.
func (walling) demonstrate([]string) (walls []string) {
	for row := range MazeHeight - 1 {
		walls = append(walls, strconv.Itoa(row*MazeWidth+MazeWidth/2))
	}
	return walls
}

// searchMaze returns the maze with its layers up to B's, and the moves to B, or -1.
func searchMaze(walls []string) (maze *Maze, moves int) {
	maze = &Maze{}
	squares := map[string]*Square{}
	var open []string
	for square := range maze {
		maze[square] = Square{Wall: slices.Contains(walls, strconv.Itoa(square)), Distance: -1}
		if !maze[square].Wall {
			open, squares[spell(square)] = append(open, spell(square)), &maze[square]
		}
	}
	// The words are well formed and both ends are listed, so the only error is that there is no way.
	g, _ := solver.New(open)
	layers, _ := g.Layers(spell(MazeStart))
	way, _ := g.Ladder(spell(MazeStart), spell(MazeGoal))
	if way != nil {
		layers = layers[:len(way)]
	}
	for distance, layer := range layers {
		for _, word := range layer {
			squares[word].Distance = distance
		}
	}
	for _, word := range way {
		squares[word].OnTheWay = true
	}
	return maze, len(way) - 1
}

func (walling) show(picks []string) Scene {
	maze, moves := searchMaze(picks)
	s := Scene{Maze: maze}
	switch {
	case moves >= longWay:
		s.Insight = say.Text("intro.maze.done").Count("moves", moves)
	case moves < 0:
		s.Insight = say.Text("intro.maze.blocked")
		s.Task = say.Text("intro.maze.reopen")
	default:
		s.Task = say.Text("intro.maze.task").Count("moves", longWay)
		s.Progress = say.Text("intro.maze.now").Count("moves", moves)
	}
	return s
}
