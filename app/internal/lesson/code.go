package lesson

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"

	"wordladder/app/internal/timeline"
	"wordladder/solver"
)

// A Language is a way to show breadth-first search. Other methods have only pseudocode.
type Language uint8

const (
	Pseudocode Language = iota
	Python
	Java
	Go
)

func (l Language) String() string { return [...]string{"Pseudocode", "Python", "Java", "Go"}[l] }

// Each listing is a whole program. Comments that start with @ mark the part to
// show (top, bottom), the line of pseudocode that a line stands for, and the
// line that runs when the goal test succeeds (then).
var (
	//go:embed listings/bfs.py
	python string
	//go:embed listings/Ladder.java
	java string
	//go:embed listings/bfs.go.txt
	golang string
)

type kinds = []timeline.Kind

// A Line is a line of code, and the beats during which it is running.
type Line struct {
	Text  string
	kinds kinds
}

// Runs reports whether the line is the one to highlight.
func (l Line) Runs(kind timeline.Kind) bool { return slices.Contains(l.kinds, kind) }

func pseudocode(method solver.Method) []Line {
	start, loop, take := kinds{timeline.Start}, kinds{timeline.Check, timeline.Empty}, kinds{timeline.Take}
	each, seen := kinds{timeline.List, timeline.Finish}, kinds{timeline.Skip, timeline.Fresh}
	record, push := kinds{timeline.Record, timeline.Improve}, kinds{timeline.Push}
	goal := kinds{timeline.NotGoal, timeline.Reach, timeline.Walk, timeline.Solved}
	fail := Line{"return no ladder", kinds{timeline.Exhausted}}
	switch method {
	case solver.DepthFirst:
		return []Line{
			{"stack = [start]; parent = {start: none}", start},
			{"while stack is not empty:", loop},
			{"  word = stack.top()", take},
			{"  next = first neighbour not in parent", seen},
			{"  if there is none: stack.pop(); continue", each},
			{"  parent[next] = word", record},
			{"  if next == goal: return walkBack()", goal},
			{"  stack.push(next)", push},
			fail,
		}
	case solver.TwoEnded:
		return []Line{
			{"queues = [start], [goal]", start},
			{"while neither queue is empty:", loop},
			{"  queue = the shorter of the two", kinds{timeline.Choose}},
			{"  for word in queue.popLayer():", take},
			{"    for next in neighbours(word):", each},
			{"      if other side saw next: return join()", goal},
			{"      if this side saw next: continue", seen},
			{"      parent[next] = word", record},
			{"      queue.pushBack(next)", push},
			fail,
		}
	case solver.AStar:
		return []Line{
			{"queue = [start]; moves = {start: 0}", start},
			{"while queue is not empty:", loop},
			{"  word = queue.popLeast(moves + wrong)", take},
			{"  if word == goal: return walkBack()", goal},
			{"  for next in neighbours(word):", each},
			{"    if moves[next] <= moves[word]+1: continue", seen},
			{"    moves[next] = moves[word]+1", record},
			{"    parent[next] = word", record},
			{"    queue.add(next)", push},
			fail,
		}
	}
	return []Line{
		{"queue = [start]; parent = {start: none}", start},
		{"while queue is not empty:", loop},
		{"  word = queue.popFront()", take},
		{"  for next in neighbours(word):", each},
		{"    if next in parent: continue", seen},
		{"    parent[next] = word", record},
		{"    if next == goal: return walkBack()", goal},
		{"    queue.pushBack(next)", push},
		fail,
	}
}

// Listing returns the lines to show, and the text to copy: in a real language,
// a program that runs as it stands.
func Listing(method solver.Method, language Language) (lines []Line, whole string) {
	pseudo := pseudocode(method)
	if language == Pseudocode || method != solver.BreadthFirst {
		for _, line := range pseudo {
			whole += line.Text + "\n"
		}
		return pseudo, whole
	}
	showing, margin := false, ""
	for text := range strings.Lines([...]string{Python: python, Java: java, Go: golang}[language]) {
		text, mark, marked := strings.Cut(strings.TrimRight(text, "\r\n"), "@")
		if marked {
			text = strings.TrimRight(text, "#/ ")
		}
		whole += text + "\n"
		line := Line{Text: text}
		switch mark {
		case "top":
			showing, margin = true, text[:len(text)-len(strings.TrimLeft(text, " "))]
		case "bottom":
			showing = false
		case "then":
			test := &lines[len(lines)-1]
			test.kinds, line.kinds = test.kinds[:1], test.kinds[1:]
		default:
			if i, err := strconv.Atoi(mark); err == nil {
				line.kinds = pseudo[i].kinds
			}
		}
		if showing {
			line.Text = strings.ReplaceAll(strings.TrimPrefix(text, margin), "\t", "  ")
			lines = append(lines, line)
		}
	}
	return lines, whole
}
