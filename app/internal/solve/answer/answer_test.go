//go:build !js

package answer

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"wordladder/app/internal/link"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/store"
	"wordladder/internal/dictionary"
	"wordladder/internal/question"
	"wordladder/web"
)

var lists = savedlists.New(dictionary.Bundled().Files, &store.Memory{})

func find(t *testing.T, query string, route Route) Answer {
	t.Helper()
	return Find(t.Context(), lists, link.Read("?"+query).Pair(), route, 470)
}

// A flakySite notes the word files that are opened, and has none while it is down.
type flakySite struct {
	down   bool
	opened []string
}

func (s *flakySite) Open(name string) (fs.File, error) {
	if s.down {
		return nil, errors.New("offline")
	}
	if strings.HasPrefix(name, "words/") {
		s.opened = append(s.opened, name)
	}
	return web.Files.Open(name)
}

func TestOnlyTheLengthNeededIsFetched(t *testing.T) {
	site := &flakySite{}
	builtIn, err := dictionary.LoadBuiltIn(dictionary.FilesIn(site), dictionary.DefaultLanguage)
	if err != nil {
		t.Fatal(err)
	}
	lists := savedlists.New(builtIn.Files, &store.Memory{})
	ask := func(query string) error {
		return Find(t.Context(), lists, link.Read("?"+query).Pair(), Route{}, 470).Err
	}

	site.down = true
	if ask("from=cold&to=warm") == nil {
		t.Error("solved without any words")
	}
	site.down = false
	queries := []string{"from=cold&to=warm", "from=cold&to=warm&level=large", "from=cat&to=horse", "from=c4t&to=dog"}
	for _, query := range queries {
		if err := ask(query); err != nil {
			t.Errorf("%s: %v", query, err)
		}
	}
	if !slices.Equal(site.opened, []string{"words/4.txt"}) {
		t.Errorf("fetched %v", site.opened)
	}
}

func TestEveryOfferMendsItsProblem(t *testing.T) {
	for query, want := range map[string]struct {
		sentence string
		offers   int // at least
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
		a := find(t, query, Route{})
		if len(a.Obstacles) != 1 {
			t.Fatalf("%s: %+v; want one problem", query, a.Obstacles)
		}
		obstacle := a.Obstacles[0]
		fixes := slices.Concat(obstacle.Spellings, obstacle.Fixes)
		if a.MayHaveRemedies() {
			fixes = append(fixes, a.Remedies(t.Context())...)
		}
		said := obstacle.Text.String() + obstacle.Detail.String()
		if !strings.Contains(said, want.sentence) || len(fixes) < want.offers || want.offers == 0 && fixes != nil {
			t.Errorf("%s: %q with %d offers; want %+v", query, said, len(fixes), want)
		}
		for _, fix := range fixes {
			pair := a.Pair
			fix.Apply(&pair)
			if mended := Find(t.Context(), lists, pair, Route{}, 470); mended.Ladder == nil {
				t.Errorf("%s: %q leads to %+v", query, fix.Label, mended.Obstacles)
			}
		}
	}
}

func TestRoutes(t *testing.T) {
	// aba is the rarest by far, and the only way across in two moves.
	const detour = "from=aaa&to=bba&words=aaa,aba,aac,cac,cbc,cba,bba&ranks=0,6,1,1,1,1,0"
	for _, c := range []struct {
		query          string
		route          Route
		ladder, detail string
	}{
		{
			"from=cold&to=warm", Route{Through: "corm"},
			"cold cord corm worm warm", "5 words · one of 4 shortest ladders",
		},
		{"from=cold&to=warm", Route{Through: "zoo"}, "cold cord card ward warm", "5 words · one of 4 shortest ladders"},
		{"from=cold&to=cord&via=bold", Route{}, "cold bold cold cord", "4 words · the only shortest ladder via bold"},
		{"from=cat&to=cat", Route{}, "cat", "1 word · you are already there"},
		{"from=aa&to=bb&words=ab,ba&ends=none", Route{}, "aa ab bb", "3 words · one of 2 shortest ladders"},
		{detour, Route{}, "aaa aba bba", "3 words · the only shortest ladder"},
		{
			detour, Route{Familiar: true},
			"aaa aac cac cbc cba bba", "6 words · in more familiar words; the shortest has 2 moves",
		},
	} {
		a := find(t, c.query, c.route)
		if strings.Join(a.Ladder, " ") != c.ladder || a.Detail().String() != c.detail {
			t.Errorf("%s: %v, %s; want %s, %s", c.query, a.Ladder, a.Detail(), c.ladder, c.detail)
		}
		if repeats := !a.Repeats().IsZero(); repeats != (len(a.Via) > 0) {
			t.Errorf("%s: %q", c.query, a.Repeats())
		}
	}
}

func TestBothInputsCanBeAtFault(t *testing.T) {
	a := find(t, "from=clod1&to=", Route{})
	if len(a.Obstacles) != 2 || a.Obstacles[0].Field != question.From || a.Obstacles[1].Field != question.To {
		t.Errorf("problems: %+v", a.Obstacles)
	}
}

func TestNoOfferLeadsToNoLadderUnlessItSaysSo(t *testing.T) {
	marked := 0
	for _, query := range []string{
		"from=appel&to=lemon", "from=cald&to=ugly", "from=ocaen&to=river", "from=cat&to=dgo&words=cat,dog",
		"from=wintr&to=summer", "from=cold&to=wold&level=common",
	} {
		a := find(t, query, Route{})
		for _, fix := range slices.Concat(a.Obstacles[0].Spellings, a.Obstacles[0].Fixes) {
			pair := a.Pair
			fix.Apply(&pair)
			if stuck := Find(t.Context(), lists, pair, Route{}, 470).Stuck(); stuck != fix.Futile {
				t.Errorf("%s: %q is marked %v", query, fix.Label, fix.Futile)
			} else if stuck {
				marked++
			}
		}
	}
	if marked == 0 {
		t.Error("nothing was marked")
	}
}

func TestAMissingOrExtraLetterIsGuessed(t *testing.T) {
	for query, want := range map[string]string{"from=wintr&to=summer": "winter", "from=warm&to=colld": "cold"} {
		if got := find(t, query, Route{}).Obstacles[0].Spellings; got == nil || got[0].Label.String() != want {
			t.Errorf("%s: %v", query, got)
		}
	}
}

func TestABanThatPlaysNoPartIsNotBlamed(t *testing.T) {
	if island := find(t, "from=cold&to=ugly&avoid=heir", Route{}).Obstacles[0].Island; island.Avoiding {
		t.Errorf("%+v", island)
	}
}
