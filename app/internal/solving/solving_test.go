//go:build !js

package solving

import (
	"errors"
	"slices"
	"strings"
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
	return Solve(t.Context(), lib, r.Pair(), ReadRoute(&r), 470)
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
	for query, c := range map[string]struct {
		sentence string
		offers   int
	}{
		"from=cald&to=warm":                      {"“cald” is not in the word list.", 1},
		"from=cold&to=wold":                      {"“wold” is not in the word list.", 2},
		"from=cat&to=coat":                       {"must be the same length", 1},
		"from=chaos&to=order&level=common":       {"“order” is on an island of 7 words, with only elder,", 3},
		"from=ocean&to=river":                    {"“ocean” has no neighbours", 1},
		"from=cat&to=dog&words=cat,dog":          {"has no neighbours", 0},
		"from=a&to=bb&words=a,b,bb&rules=resize": {"“a” has no neighbours", 1},
		"from=aa&to=bb&words=aa,ab,bb&avoid=ab":  {"Without the avoided words", 1},
		"from=cold&to=warm&via=ugly":             {"No ladder joins “cold” and “ugly”.", 1},
		"from=cold&to=warm&avoid=card,warm":      {"You are avoiding “warm”, but the ladder ends there.", 1},
		"from=cold&to=warm&via=cxrd":             {"The waypoint “cxrd” is not in the word list.", 1},
		"from=cold&to=warm&via=cat":              {"The waypoint “cat” does not have 4 letters", 1},
		"from=cold&to=warm&via=card&avoid=card":  {"“card” cannot be both a waypoint and avoided.", 1},
	} {
		a := solveLink(t, lib, query)
		if len(a.Problems) != 1 {
			t.Fatalf("%s: %+v; want one problem", query, a.Problems)
		}
		p, fixes := a.Problems[0], append(a.Remedies(t.Context(), lib), a.Problems[0].Fixes...)
		if !strings.Contains(p.Text+p.Detail, c.sentence) || len(fixes) < c.offers || c.offers == 0 && fixes != nil {
			t.Errorf("%s: %q %q with %d offers; want %+v", query, p.Text, p.Detail, len(fixes), c)
		}
		for _, fix := range fixes {
			if mended := Solve(t.Context(), lib, fix.Pair, Route{}, 470); mended.Ladder == nil {
				t.Errorf("%s: %q leads to %+v", query, fix.Label, mended.Problems)
			}
		}
	}
}

func TestRoutes(t *testing.T) {
	lib := library.New(lexicon.Bundled, &store.Memory{})
	// aba is the rarest by far, and the only way across in two moves.
	const detour = "from=aaa&to=bba&words=aaa,aba,aac,cac,cbc,cba,bba&ranks=0,6,1,1,1,1,0"
	for query, want := range map[string]string{
		"from=cold&to=warm&through=corm":  "cold cord corm worm warm: 5 words · one of 4 shortest ladders",
		"from=cold&to=warm&through=zebra": "cold cord card ward warm: 5 words · one of 4 shortest ladders",
		"from=cold&to=cord&via=bold":      "cold bold cold cord: 4 words · the only shortest ladder via bold",
		detour:                            "aaa aba bba: 3 words · the only shortest ladder",
		detour + "&prefer=common":         "aaa aac cac cbc cba bba: 6 words · in more familiar words; the shortest has 2 moves",
	} {
		a := solveLink(t, lib, query)
		if got := strings.Join(a.Ladder, " ") + ": " + a.Detail(); got != want || (a.Repeats() != "") != (a.Via != "") {
			t.Errorf("%s: %s %s; want %s", query, got, a.Repeats(), want)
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
