package lesson

import (
	"wordladder/internal/say"
	"wordladder/solver"
)

// A Queue is the names of a queue or a stack, and of its two ends as it is drawn.
type Queue struct{ Name, Front, Back say.Message }

// QueuesOf returns those of a method: the start's, and then any that the goal has.
func QueuesOf(method solver.Method) []Queue {
	queue := Queue{say.Text("learn.queue"), say.Text("learn.queue.front"), say.Text("learn.queue.back")}
	switch method {
	case solver.DepthFirst:
		return []Queue{{say.Text("learn.stack"), say.Text("learn.stack.top"), say.Text("learn.stack.bottom")}}
	case solver.AStar:
		queue.Front = say.Text("learn.queue.lowest")
	case solver.TwoEnded:
		goals := say.Text("learn.goals-queue")
		return []Queue{queue, {goals, goals, queue.Back}}
	}
	return []Queue{queue}
}
