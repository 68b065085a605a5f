//go:build !js

package solving

import (
	"errors"
	"slices"
	"testing"
	"time"

	"wordladder/app/internal/asking"
	"wordladder/app/internal/library"
	"wordladder/app/internal/link"
	"wordladder/app/internal/store"
	"wordladder/internal/lexicon"
)

func solveLink(t *testing.T, lib *library.Library, query string) Answer {
	t.Helper()
	r := link.Reader{Link: link.Parse("?" + query)}
	return Solve(t.Context(), lib, r.Pair(), ReadRoute(&r))
}

func TestOnlyTheLengthNeededIsFetched(t *testing.T) {
	var fetched []string
	down := true
	lib := library.New(func(name string) (string, error) {
		if down {
			return "", errors.New("offline")
		}
		fetched = append(fetched, name)
		return lexicon.Bundled(name)
	}, &store.Memory{})
	if a := solveLink(t, lib, "from=cold&to=warm"); a.Err == nil {
		t.Error("solved without any words")
	}
	down = false
	for _, query := range []string{"from=cold&to=warm", "from=cold&to=warm&level=large", "from=cat&to=horse", "from=c4t&to=dog"} {
		if a := solveLink(t, lib, query); a.Err != nil {
			t.Errorf("%s: %v", query, a.Err)
		}
	}
	if !slices.Equal(fetched, []string{"words/4.txt"}) {
		t.Errorf("fetched %v", fetched)
	}
}

func TestEveryOfferMendsItsProblem(t *testing.T) {
	lib := library.New(lexicon.Bundled, &store.Memory{})
	for query, offers := range map[string]int{
		"from=cald&to=warm":                1,
		"from=cold&to=wold":                2,
		"from=chaos&to=order&level=common": 1,
		"from=airplane&to=tricycle":        0,
	} {
		a := solveLink(t, lib, query)
		if len(a.Problems) != 1 || len(a.Problems[0].Fixes) != offers {
			t.Fatalf("%s: %+v; want one problem with %d offers", query, a.Problems, offers)
		}
		for _, fix := range a.Problems[0].Fixes {
			if mended := Solve(t.Context(), lib, fix.Pair, Route{}); mended.Ladder == nil {
				t.Errorf("%s: %q leads to %+v", query, fix.Label, mended.Problems)
			}
		}
	}
}

func TestBothInputsCanBeAtFault(t *testing.T) {
	a := solveLink(t, library.New(lexicon.Bundled, &store.Memory{}), "from=clod1&to=")
	if len(a.Problems) != 2 || a.Problems[0].Field != asking.From || a.Problems[1].Field != asking.To {
		t.Errorf("problems: %+v", a.Problems)
	}
}

func TestDetail(t *testing.T) {
	lib := library.New(lexicon.Bundled, &store.Memory{})
	for query, want := range map[string]string{
		"from=cat&to=cat":                     "0 moves, 1 word · you are already there",
		"from=cat&to=cot":                     "1 move, 2 words · the only shortest ladder",
		"from=aa&to=bb&words=ab,ba&ends=none": "2 moves, 3 words · one of 2 shortest ladders",
	} {
		if a := solveLink(t, lib, query); a.Headline()+", "+a.Detail() != want {
			t.Errorf("%s: %s, %s; want %s", query, a.Headline(), a.Detail(), want)
		}
	}
}

func TestPlayback(t *testing.T) {
	p := Finished(3).Play(0)
	if p.Shown != 0 || !p.Playing || p.Tick(time.Millisecond) != p {
		t.Fatalf("replay began as %+v", p)
	}
	// A tab that was hidden for an hour goes on from where it was.
	if p = p.Tick(time.Hour); p.Shown != 1 || !p.Arrived {
		t.Fatalf("after an hour: %+v", p)
	}
	if paused := p.Pause(); paused.Tick(2*time.Hour) != paused || paused.Play(0).Shown != 1 {
		t.Errorf("pausing moved the cursor")
	}
	if end := p.Tick(2 * time.Hour).Tick(3 * time.Hour); end.Shown != 3 || end.Playing {
		t.Errorf("at the end: %+v", end)
	}
	if back := p.Seek(-1); back != (Playback{Moves: 3}) || p.Seek(9) != Finished(3) {
		t.Errorf("seeking out of range: %+v, %+v", back, p.Seek(9))
	}
	if Finished(0).Play(0).Playing {
		t.Error("a one-word ladder plays")
	}
}
