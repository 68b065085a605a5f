package state

import (
	"strings"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
)

// trailKey is where the tab keeps the trail, as an address to a line, so that Undo outlives a reload.
const trailKey = "solve/trail"

// A trail is the views that there have been of one pair of words, oldest first. The last is on show.
type trail struct {
	tab   host.TabStorage
	views []View
}

// open goes back along the trail to a view that a link asks for, or else starts afresh there.
func (t *trail) open(view View) {
	if t.views == nil {
		for line := range strings.Lines(t.tab.Kept(trailKey)) {
			t.views = append(t.views, readView(link.Read(strings.TrimSpace(line))))
		}
	}
	for at := len(t.views) - 1; at >= 0; at-- {
		if t.views[at].sameAs(view) {
			t.set(t.views[:at+1])
			return
		}
	}
	t.restart(view)
}

func (t *trail) restart(view View) { t.set([]View{view}) }

// add puts a view at the end. One of other words starts a new trail.
func (t *trail) add(view View) {
	last := len(t.views) - 1
	switch {
	case last < 0 || !t.views[last].hasTheWordsOf(view):
		t.restart(view)
	case !t.views[last].sameAs(view):
		t.set(append(t.views, view))
	}
}

// back drops the last view, and returns the one before it if there is one.
func (t *trail) back() (before View, found bool) {
	if len(t.views) < 2 {
		return View{}, false
	}
	t.set(t.views[:len(t.views)-1])
	return t.views[len(t.views)-1], true
}

func (t *trail) set(views []View) {
	const mostKept = 100_000 // bytes
	t.views = views
	kept := ""
	for at := len(views) - 1; at >= 0 && len(views) > 1 && len(kept) < mostKept; at-- {
		kept = views[at].Link().String() + "\n" + kept
	}
	t.tab.Keep(trailKey, kept)
}
