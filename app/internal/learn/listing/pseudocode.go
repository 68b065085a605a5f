package listing

import (
	"wordladder/app/internal/learn/timeline"
	"wordladder/solver"
)

// These are the beats during which each part of a search is running.
var (
	start  = kinds{timeline.Start}
	loop   = kinds{timeline.Check, timeline.Empty}
	choose = kinds{timeline.Choose}
	take   = kinds{timeline.Take}
	each   = kinds{timeline.List, timeline.Finish}
	seen   = kinds{timeline.Skip, timeline.Fresh}
	record = kinds{timeline.Record, timeline.Improve}
	goal   = kinds{timeline.NotGoal, timeline.Reach, timeline.Walk, timeline.Solved}
	push   = kinds{timeline.Push}
	fail   = kinds{timeline.Exhausted}
)

var pseudocode = map[solver.Method][]Line{
	solver.BreadthFirst: {
		{"queue = [start]; parent = {start: none}", start},
		{"while queue is not empty:", loop},
		{"  word = queue.popFront()", take},
		{"  for next in neighbours(word):", each},
		{"    if next in parent: continue", seen},
		{"    parent[next] = word", record},
		{"    if next == goal: return walkBack()", goal},
		{"    queue.pushBack(next)", push},
		{"return no ladder", fail},
	},
	solver.DepthFirst: {
		{"stack = [start]; parent = {start: none}", start},
		{"while stack is not empty:", loop},
		{"  word = stack.top()", take},
		{"  next = first neighbour not in parent", seen},
		{"  if there is none: stack.pop(); continue", each},
		{"  parent[next] = word", record},
		{"  if next == goal: return walkBack()", goal},
		{"  stack.push(next)", push},
		{"return no ladder", fail},
	},
	solver.TwoEnded: {
		{"queues = [start], [goal]", start},
		{"while neither queue is empty:", loop},
		{"  queue = the shorter of the two", choose},
		{"  for word in queue.popLayer():", take},
		{"    for next in neighbours(word):", each},
		{"      if other side saw next: return join()", goal},
		{"      if this side saw next: continue", seen},
		{"      parent[next] = word", record},
		{"      queue.pushBack(next)", push},
		{"return no ladder", fail},
	},
	solver.AStar: {
		{"queue = [start]; moves = {start: 0}", start},
		{"while queue is not empty:", loop},
		{"  word = queue.popLeast(moves + wrong)", take},
		{"  if word == goal: return walkBack()", goal},
		{"  for next in neighbours(word):", each},
		{"    if moves[next] <= moves[word]+1: continue", seen},
		{"    moves[next] = moves[word]+1", record},
		{"    parent[next] = word", record},
		{"    queue.add(next)", push},
		{"return no ladder", fail},
	},
}
