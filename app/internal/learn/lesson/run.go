package lesson

import (
	"context"
	"errors"
	"io"
	"math/big"
	"slices"

	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/link"
	"wordladder/app/internal/pairform/asking"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/scene"
	"wordladder/internal/question"
	"wordladder/internal/say"
	"wordladder/internal/tracetable"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// A Run is one method's search of a question. If it has a timeline, it is a [recording.Recording].
type Run struct {
	question.Posed
	Method solver.Method
	Fewest int        // moves, or -1 if there is no ladder
	Ties   say.Digits // how many ladders are that short
	// Unwalked counts those that a search for them all leaves out. It is empty if there are none.
	Unwalked say.Digits

	Timeline *timeline.Timeline // It is nil if the search is too large to record.
	Map      *scene.Map
	Layers   []int // for a search too large to record: the words at each distance

	trueLayers [][]string // from the start, once a question has needed them
}

// Check is [asking.Check], except that an unlisted goal on a small list is not
// an obstacle: the search that fails to find it is a lesson.
func Check(ctx context.Context, lists *savedlists.Library, pair link.Pair) (asking.Asked, []asking.Obstacle, error) {
	asked, obstacles, err := asking.Check(ctx, lists, pair)
	if len(obstacles) == 1 && pair.List.Inline && asked.From != asked.To {
		if obstacles[0].Cause == question.Unlisted && obstacles[0].Field == question.To {
			obstacles = nil
		}
	}
	return asked, obstacles, err
}

// NewRun searches.
func NewRun(ctx context.Context, q question.Posed, method solver.Method) (*Run, error) {
	r := &Run{Posed: q, Method: method}
	t, err := timeline.New(q.Graph, q.From, q.To, method, q.Options(ctx)...)
	err = r.complete(ctx, t, err)
	return r, err
}

// NewRunForAll searches for every shortest ladder.
func NewRunForAll(ctx context.Context, q question.Posed) (*Run, error) {
	r := &Run{Posed: q}
	t, err := timeline.NewAll(q.Graph, q.From, q.To, r.GoalIsBarred(), q.Options(ctx)...)
	err = r.complete(ctx, t, err)
	return r, err
}

// complete takes the outcome of recording the search.
func (r *Run) complete(ctx context.Context, t *timeline.Timeline, err error) error {
	r.Timeline, r.Fewest = t, -1
	if all, err := r.Shortest(ctx); err == nil {
		r.Fewest, r.Ties = len(all.Best())-1, say.DigitsOf(all.Count())
		if t != nil && t.All && r.Ties.Int() > len(t.Ladders) {
			r.Unwalked = say.DigitsOf(new(big.Int).Sub(all.Count(), big.NewInt(int64(len(t.Ladders)))))
		}
	}
	switch {
	case errors.Is(err, timeline.ErrTooLarge):
		err = r.countLayers(ctx)
	case err == nil:
		r.Map, err = scene.NewMap(r.Graph, t.Search(r.To, r.Fewest), r.Options(ctx)...)
	}
	return err
}

func (r *Run) countLayers(ctx context.Context) error {
	layers, err := r.Graph.Layers(r.From, r.Options(ctx)...)
	for depth, layer := range layers {
		if r.Fewest < 0 || depth <= r.Fewest {
			r.Layers = append(r.Layers, len(layer))
		}
	}
	return err
}

// GoalIsBarred reports whether the goal has to be listed, and is not.
func (r *Run) GoalIsBarred() bool { return r.Ends != solver.EndsNone && !r.Lists(r.To) }

// A Score is one row of the table that compares the methods.
type Score struct {
	Method        solver.Method
	Visited, Seen int
	Moves         int // -1 if it found no ladder
	TooLarge      bool
}

// Scores runs every method.
func Scores(ctx context.Context, q question.Posed) (scores []Score, err error) {
	for _, method := range Methods() {
		t, err := timeline.New(q.Graph, q.From, q.To, method, q.Options(ctx)...)
		score := Score{Method: method, Moves: -1, TooLarge: errors.Is(err, timeline.ErrTooLarge)}
		if err == nil {
			score.Visited, score.Seen, score.Moves = t.Visited(), len(t.Words), len(t.Ladder)-1
		}
		scores = append(scores, score)
	}
	return scores, ctx.Err()
}

// Table returns up to limit rows of the run's trace table.
func (r *Run) Table(limit int) (rows []tracetable.Row) {
	addRow := func(step solver.Step) error {
		if len(rows) == limit {
			return io.EOF
		}
		rows = append(rows, tracetable.NewRow(len(rows)+1, step, r.Method))
		return nil
	}
	// The search has been run once, so its outcome is no news.
	_, _ = r.Graph.Trace(r.From, r.To, addRow, append(r.Options(context.Background()), r.Method)...)
	return rows
}

// Unseen returns, in order, the words of a small list but for the first so many that the search saw.
func (r *Run) Unseen(seen int) (words []string) {
	for _, node := range r.Map.Nodes[seen:] {
		if r.Lists(node.Text) {
			words = append(words, node.Text)
		}
	}
	slices.Sort(words)
	return words
}

// Expanded returns a word for each time that the search asked for neighbours.
func (r *Run) Expanded() (words []string) {
	for _, turn := range r.Timeline.Turns {
		word := r.Timeline.Words[turn.Word].Text
		if word != r.To || r.Method != solver.AStar { // A* stops on taking the goal.
			words = append(words, word)
		}
	}
	return words
}

// Playable returns, in order, the words of a length that the search may move to.
func (r *Run) Playable(letters int) (words []string) {
	for word := range r.Graph.Words(letters) {
		if !slices.Contains(r.Avoid, word) {
			words = append(words, word)
		}
	}
	at, listed := slices.BinarySearch(words, r.To)
	if !listed && !r.GoalIsBarred() && wordlist.Letters(r.To) == letters {
		words = slices.Insert(words, at, r.To)
	}
	return words
}
