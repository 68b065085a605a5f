package state

import (
	"slices"
	"strings"

	"wordladder/app/internal/link"
	"wordladder/app/internal/solve/answer"
)

// A View is what a Solve link holds.
type View struct {
	Pair  link.Pair
	Route answer.Route
}

func readView(r *link.Reader) View {
	return View{Pair: r.Pair(), Route: answer.Route{
		Familiar: r.OneOf("prefer", "short", "common") == "common",
		Through:  strings.Join(r.Words("through"), ","),
	}}
}

// Link returns the view's link.
func (v View) Link() link.Link {
	l := v.Pair.Link("solve").Unless("through", v.Route.Through, "")
	if v.Route.Familiar {
		return l.With("prefer", "common")
	}
	return l
}

// about returns the view for another pair, to which a word that was picked does not carry over.
func (v View) about(pair link.Pair) View {
	if pair != v.Pair {
		v.Pair, v.Route.Through = pair, ""
	}
	return v
}

// undone returns the view without its last pick or ban, as far as the view alone can tell.
func (v View) undone() View {
	if v.Route.Through != "" {
		v.Route.Through = ""
	} else if avoided := v.Pair.Question().Avoid; len(avoided) > 0 {
		v.Pair.Allow(avoided[len(avoided)-1])
	}
	return v
}

// sameAs reports whether two views have one link, however their words were typed.
func (v View) sameAs(other View) bool {
	return v == other || v.Link().String() == other.Link().String()
}

// hasTheWordsOf reports whether two views have the same ends, either way round.
func (v View) hasTheWordsOf(other View) bool {
	ends := func(v View) []string {
		l := v.Link()
		return slices.Sorted(slices.Values([]string{l.Get("from"), l.Get("to")}))
	}
	return slices.Equal(ends(v), ends(other))
}
