package solver

import (
	"context"
	"fmt"
)

// An Option changes how a question is answered. Of two options of the same
// kind, the later one counts. A question ignores those that do not bear on it:
//
//	Ladder, Distance, Shortest, Count, Cheapest, ClassicLength   Method
//	Trace                                                        Via
//	Neighbours, Layers                                           Method, Via, Ends
//	Stats                                                        Method, Via, Ends, Avoid, Resize
type Option interface {
	apply(settings) settings
}

// settings travel by value, which keeps them off the heap.
type settings struct {
	ctx        context.Context
	ends       Ends
	method     Method
	rules      Rules
	avoid, via []string
}

func gather(options []Option) settings {
	s := settings{ctx: context.Background(), rules: Change}
	for _, option := range options {
		s = option.apply(s)
	}
	return s
}

// Ends is the [Option] that says which end words must be in the graph. The
// words between them always must.
type Ends uint8

const (
	EndsBoth Ends = iota // the start and the goal; the default
	EndsGoal             // the goal only, as in LeetCode 127
	EndsNone             // neither
)

func (e Ends) apply(s settings) settings {
	s.ends = e
	return s
}

// String returns "both", "goal" or "none".
func (e Ends) String() string {
	switch e {
	case EndsGoal:
		return "goal"
	case EndsNone:
		return "none"
	default:
		return "both"
	}
}

// MarshalText writes what [Ends.String] returns.
func (e Ends) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText accepts the names that [Ends.String] returns.
func (e *Ends) UnmarshalText(text []byte) error {
	for ends := range EndsNone + 1 {
		if ends.String() == string(text) {
			*e = ends
			return nil
		}
	}
	return fmt.Errorf("ends must be both, goal or none, not %q", text)
}

// Avoid keeps words out of the ladder. Those that are not listed are ignored.
// Avoiding an end or a waypoint fails with a [*ConflictError].
func Avoid(words ...string) Option { return avoidOption(words) }

type avoidOption []string

func (o avoidOption) apply(s settings) settings {
	s.avoid = o
	return s
}

// Via makes the ladder pass through listed words, in order. It is then shortest
// leg by leg, so a word may come up more than once.
func Via(words ...string) Option { return viaOption(words) }

type viaOption []string

func (o viaOption) apply(s settings) settings {
	s.via = o
	return s
}

// WithContext makes long work, such as indexing millions of words, stop with
// ctx's error once ctx is done. The work polls ctx.Err every few thousand words.
func WithContext(ctx context.Context) Option { return contextOption{ctx} }

type contextOption struct{ ctx context.Context }

func (o contextOption) apply(s settings) settings {
	s.ctx = o.ctx
	return s
}

// A watch lets inner loops poll a context cheaply and unwind without
// returning errors: they stop early, and their caller checks err.
type watch struct {
	ctx  context.Context
	work int
	err  error
}

// stopped records some work, and reports whether to give up.
func (w *watch) stopped(work int) bool {
	w.work += work
	if w.work >= 4096 && w.err == nil {
		w.work = 0
		w.err = w.ctx.Err()
	}
	return w.err != nil
}
