//go:build !js

package game

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"wordladder/app/internal/store"
	"wordladder/internal/puzzle"
)

var christmas = puzzle.DayOf(2026, 12, 25)

func daily(day puzzle.Day) Game {
	return New("daily/"+day.String(), puzzle.Puzzle{From: "cat", To: "cog", Moves: 2}, &day)
}

func won(day, started puzzle.Day) Game { return daily(day).Move("cot", started).Move("cog", started+1) }

func bookOf(t *testing.T, entries map[string][]byte) Book {
	t.Helper()
	b := Book{&store.Memory{}}
	if err := b.Store.Write(t.Context(), entries); err != nil {
		t.Fatal(err)
	}
	return b
}

// These are the bytes of version 1. They must open, whole, in every later release.
const versionOne = `{"version":1,"key":"daily/2026-12-25","day":"2026-12-25","goal":"cog","par":2,` +
	`"ladder":["cat","cot"],"started":"2026-12-25","hints":1,"stage":1,"revision":2}`

func TestVersionOneOpens(t *testing.T) {
	want := daily(christmas).Move("cot", christmas).Hint(christmas)
	stored := bookOf(t, map[string][]byte{"game/daily/2026-12-25": []byte(versionOne)})
	if got, _, err := stored.Merge(daily(christmas)); !reflect.DeepEqual(got, want) {
		t.Errorf("stored: %+v, %v", got, err)
	}
	got, err := readExport([]byte(`{"format":"wordladder-history","version":1,"games":[` + versionOne + `]}`))
	if !reflect.DeepEqual(got, []Game{want}) {
		t.Errorf("exported: %+v, %v", got, err)
	}
}

func TestAStaleTabLosesNothing(t *testing.T) {
	b, finished := bookOf(t, nil), won(christmas, christmas)
	stale := daily(christmas).Hint(christmas).Hint(christmas).Hint(christmas)
	for _, g := range []Game{stale, finished, stale, stale.GiveUp(christmas)} {
		if _, _, err := b.Merge(g); err != nil {
			t.Fatal(err)
		}
	}
	if h, _ := b.History(); !reflect.DeepEqual(h.Games, []Game{finished}) {
		t.Errorf("%+v", h.Games)
	}
}

func TestDamagedAndNewerDataAreKept(t *testing.T) {
	const newer = `{"version":2,"key":"daily/2026-12-26"}`
	b := bookOf(t, map[string][]byte{
		"game/daily/2026-12-25": []byte(versionOne[:40]),
		"game/x":                []byte(`{"version":1,"key":"x","ladder":[]}`),
		"game/daily/2026-12-26": []byte(newer),
	})
	if _, damaged, err := b.Merge(won(christmas, christmas)); !damaged || err != nil {
		t.Errorf("over damage: %v, %v", damaged, err)
	}
	if _, _, err := b.Merge(won(christmas+1, christmas+1)); !errors.Is(err, store.ErrNewerData) {
		t.Errorf("over a newer game: %v", err)
	}
	h, err := b.History()
	keptDamaged := len(h.Damaged) == 2 && slices.Contains(h.Damaged, versionOne[:40])
	keptNewer := len(h.Newer) == 1 && string(h.Newer[0]) == newer
	if len(h.Games) != 1 || !keptDamaged || !keptNewer {
		t.Errorf("%+v, %v", h, err)
	}
}

func TestExportAndImport(t *testing.T) {
	seventh := SetUpDaily(t.Context(), lists, "", puzzle.DayOf(2026, 12, 7))
	games := []Game{played(setUp(t, "from=cat&to=dog"), "cat cot"), played(seventh, "hole pole pile file film")}
	exported, _ := History{Games: games}.Export()
	file, b := string(exported), bookOf(t, nil)
	for name, bad := range map[string]string{
		"empty":            "",
		"another format":   `{"format":"other"}`,
		"a bad date":       strings.Replace(file, `"2026-12-07",`, `"soon",`, 1),
		"an illegal move":  strings.Replace(file, `"pile"`, `"fine"`, 1),
		"an unlisted word": strings.Replace(file, `"cot"`, `"cxt"`, 1),
		"other ends":       strings.ReplaceAll(file, "2026-12-07", "2026-12-08"),
	} {
		if added, err := b.Import(t.Context(), lists, []byte(bad)); added != 0 || err == nil {
			t.Errorf("%s: added %d, %v", name, added, err)
		}
	}
	for _, want := range []int{2, 0} {
		if added, err := b.Import(t.Context(), lists, exported); added != want || err != nil {
			t.Errorf("added %d, %v; want %d", added, err, want)
		}
	}
}

func TestAThaiGameOfTheFirstReleaseKeepsItsPlace(t *testing.T) {
	const split, link = "ท\u0e4d\u0e32", "#/play?from=%E0%B8%97%E0%B9%8D%E0%B8%B2"
	old := New(pairKey(link), puzzle.Puzzle{From: split, To: "ดำ", Moves: 1}, nil).Hint(0)
	g, err := decode(old.encode())
	if err != nil || g.Start() != "ทำ" || pairKey("#/play?from=%E0%B8%97%E0%B8%B3") != old.Key {
		t.Errorf("%+v, %v", g, err)
	}
}

func TestStreaks(t *testing.T) {
	d := christmas
	// Each was begun on its day, and finished after midnight.
	three := []Game{won(d-2, d-2), won(d-1, d-1), won(d, d)}
	for name, c := range map[string]struct {
		games            []Game
		today            puzzle.Day
		current, longest int
	}{
		"today played":          {three, d, 3, 3},
		"today still to play":   {three, d + 1, 3, 3},
		"begun a day early":     {[]Game{won(d, d-1)}, d, 1, 1},
		"its day still to come": {[]Game{won(d+1, d)}, d, 0, 0},
		"a day missed":          {three, d + 2, 0, 3},
		"flown back a day":      {three, d - 1, 3, 3},
		"gave up today":         {append(three, daily(d+1).GiveUp(d+1)), d + 1, 0, 3},
		"a gap filled in late":  {[]Game{won(d-2, d-2), won(d-1, d), won(d, d)}, d, 1, 1},
	} {
		if current, longest := (History{Games: c.games}).Streak(c.today); current != c.current || longest != c.longest {
			t.Errorf("%s: %d, best %d", name, current, longest)
		}
	}
}
