package lesson

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math/big"
	"slices"
	"strings"

	"wordladder/app/internal/asking"
	"wordladder/app/internal/library"
	"wordladder/app/internal/link"
	"wordladder/app/internal/scene"
	"wordladder/app/internal/timeline"
	"wordladder/internal/tracetable"
	"wordladder/solver"
)

// A Run is one method's search of a question, ready to be shown.
type Run struct {
	asking.Question
	Method   solver.Method
	Shortest int      // moves, or -1 if there is no ladder
	Ties     *big.Int // how many ladders are that short

	Timeline *timeline.Timeline // nil if the search is too large to record
	Map      *scene.Map
	Layers   []int // for a search too large to record: the words at each distance
}

// Check is [asking.Check], except that an unlisted goal on a small list is not
// a problem: the search that fails to find it is a lesson.
func Check(ctx context.Context, lib *library.Library, pair link.Pair) (asking.Question, []asking.Problem, error) {
	q, problems, err := asking.Check(ctx, lib, pair)
	if q.Graph != nil && q.List.Inline && q.From != q.To && len(problems) == 1 && problems[0].Field == asking.To {
		if _, listed := q.Graph.Rarity(q.To); !listed && q.Ends != solver.EndsNone {
			problems = nil
		}
	}
	return q, problems, err
}

// NewRun searches.
func NewRun(ctx context.Context, q asking.Question, method solver.Method) (*Run, error) {
	r := &Run{Question: q, Method: method, Shortest: -1}
	options := q.Options(ctx)
	if moves, err := q.Graph.Distance(q.From, q.To, options...); err == nil {
		r.Shortest = moves
		if r.Ties, err = q.Graph.Count(q.From, q.To, options...); err != nil {
			return nil, err
		}
	}
	var err error
	if r.Timeline, err = timeline.New(q.Graph, q.From, q.To, method, options...); errors.Is(err, timeline.ErrTooLarge) {
		layers, err := q.Graph.Layers(q.From, options...)
		for depth, layer := range layers {
			if r.Shortest < 0 || depth <= r.Shortest {
				r.Layers = append(r.Layers, len(layer))
			}
		}
		return r, err
	} else if err != nil {
		return nil, err
	}
	r.Map, err = scene.NewMap(q.Graph, r.Timeline, q.To, r.Shortest, options...)
	return r, err
}

// A Score is one row of the table that compares the methods.
type Score struct {
	Method        solver.Method
	Visited, Seen int
	Moves         int // -1 if it found no ladder
	TooLarge      bool
}

// Scores runs every method.
func Scores(ctx context.Context, q asking.Question) (scores []Score, err error) {
	for _, method := range Methods() {
		score := Score{Method: method, Moves: -1}
		t, err := timeline.New(q.Graph, q.From, q.To, method, q.Options(ctx)...)
		if score.TooLarge = errors.Is(err, timeline.ErrTooLarge); err == nil {
			score.Visited, score.Seen, score.Moves = t.Visited(), len(t.Words), len(t.Ladder)-1
		}
		scores = append(scores, score)
	}
	return scores, ctx.Err()
}

// Table returns up to limit rows of the run's trace table.
func (r *Run) Table(limit int) (rows []tracetable.Row) {
	// The search has succeeded once, so only the limit can stop it.
	_, _ = r.Graph.Trace(r.From, r.To, func(step solver.Step) error {
		if len(rows) == limit {
			return io.EOF
		}
		rows = append(rows, tracetable.NewRow(len(rows)+1, step, r.Method))
		return nil
	}, append(r.Options(context.Background()), r.Method)...)
	return rows
}

// ListedWords spells out a small list.
func (r *Run) ListedWords() string { return r.listed(r.Map.Nodes) }

// Unseen spells out the words of a small list that a frame has not seen.
func (r *Run) Unseen(f *timeline.Frame) string { return cmp.Or(r.listed(r.Map.Nodes[f.Seen:]), "none") }

func (r *Run) listed(nodes []scene.Node) string {
	var words []string
	for _, node := range nodes {
		if _, listed := r.Graph.Rarity(node.Text); listed {
			words = append(words, mark(node.Text))
		}
	}
	slices.Sort(words)
	return strings.Join(words, ", ")
}

// Expanded returns the different words whose neighbours the search worked out.
func (r *Run) Expanded() []string {
	var words []string
	for _, turn := range r.Timeline.Turns {
		if word := r.Timeline.Words[turn.Word].Text; r.Method != solver.AStar || word != r.To {
			words = append(words, word)
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}
