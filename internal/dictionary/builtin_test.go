//go:build !js

package dictionary

import (
	"errors"
	"maps"
	"slices"
	"testing"
	"testing/fstest"

	"wordladder/internal/sorting"
	"wordladder/web"
)

func toyList(t *testing.T, files map[string]string) *BuiltIn {
	t.Helper()
	dir := fstest.MapFS{"languages/xx/list.json": {Data: []byte(`{
		"name": "Toy", "words": "toy", "definitions": "meanings", "blocked": "blocked.txt",
		"levels": {"common": 1, "standard": 2, "large": 300}, "familiar": 1, "everyday": 2
	}`)}}
	for name, content := range files {
		dir[name] = &fstest.MapFile{Data: []byte(content)}
	}
	builtIn, err := LoadBuiltIn(FilesIn(dir), "xx")
	if err != nil {
		t.Fatal(err)
	}
	return builtIn
}

func TestABuiltInListIsItsDescriptionAndItsFiles(t *testing.T) {
	toy := toyList(t, map[string]string{
		"toy/3.txt":      "año 1\r\nojo 2\r\noso 300",
		"toy/10.txt":     "",
		"toy/NOTICE.txt": "",
		"meanings/3.txt": "año\tyear\n",
	})
	for level, want := range map[Level]map[string]int{
		Common: {"año": 1}, Standard: {"año": 1, "ojo": 2}, Large: {"año": 1, "ojo": 2, "oso": 300},
	} {
		g, err := toy.At(level).Graph(t.Context(), 3)
		if err != nil || !maps.Equal(maps.Collect(g.Words(3)), want) {
			t.Errorf("%v: %v, %v", level, maps.Collect(g.Words(3)), err)
		}
	}
	list := toy.At(Common)
	if !slices.Equal(list.Lengths, []int{3, 10}) || list.Largest() != toy.At(Large) || !list.Scale.Rare(3) {
		t.Errorf("the list is %+v", list)
	}
	if _, complete := list.Glossary(DefaultLanguage).DefineAtOnce([]string{"año"}); complete {
		t.Error("a definition was at hand before its file was read")
	}
	found, err := list.Define([]string{"año", "ojo", "no"})
	if err != nil || found["año"] != "year" || found["ojo"] != "" {
		t.Errorf("the definitions are %v, %v", found, err)
	}
}

func TestALanguageNeedNotHaveAYoungLevel(t *testing.T) {
	toy := toyList(t, nil)
	if toy.Offers(Young) || !toy.Offers(Standard) || toy.At(Young) != toy.At(Common) {
		t.Error("the young level is offered, or nothing stands in for it")
	}
}

func TestTheYoungLevelFetchesOnlyWhatItNeeds(t *testing.T) {
	builtIn, err := LoadBuiltIn(FilesIn(web.Files), DefaultLanguage)
	if err != nil {
		t.Fatal(err)
	}
	young := builtIn.At(Young)
	_, _ = young.Graph(t.Context(), 3)
	if _, complete := young.Glossary(DefaultLanguage).DefineAtOnce([]string{"cat"}); complete {
		t.Error("the clues came with the words")
	}
	_, _ = young.Define([]string{"cat"})
	fetched := slices.Sorted(maps.Keys(builtIn.Files.loaded))
	if !slices.Equal(fetched, []string{"young/clues/3.txt", "young/words/3.txt"}) {
		t.Errorf("fetched %v", fetched)
	}
	found, err := young.Define([]string{"gnu"})
	if err != nil || found["gnu"] == "" {
		t.Errorf("a word outside the level has no ordinary definition: %v", err)
	}
}

func TestFaultyFilesAreErrorsAndNotEmptyLists(t *testing.T) {
	toy := toyList(t, map[string]string{"toy/3.txt": "<!doctype html>\n"})
	if _, err := toy.At(Large).Graph(t.Context(), 3); err == nil {
		t.Error("an error page was read as words")
	}
	if _, err := toy.Blocklist(); err == nil {
		t.Error("a missing block list blocks nothing")
	}
}

func TestAFailedFetchIsTriedAgainAndASuccessIsKept(t *testing.T) {
	fetches := 0
	files := NewFiles(nil, func(string) (string, error) {
		fetches++
		if fetches == 1 {
			return "", errors.New("offline")
		}
		return "content", nil
	})
	for _, want := range []string{"", "content", "content"} {
		if got, _ := files.Read("file"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if fetches != 2 {
		t.Errorf("%d fetches", fetches)
	}
}

func TestLookUp(t *testing.T) {
	const file = "card\tstiff paper\ncold\tnot warm\r\ncord\ta line\nwarm\tnot cold"
	for word, want := range map[string]string{
		"card": "stiff paper", "cold": "not warm", "cord": "a line", "warm": "not cold",
		"": "", "able": "", "col": "", "colds": "", "corm": "", "zoom": "",
	} {
		if got := sorting.LookUp(file, word, "\t"); got != want {
			t.Errorf("%q is %q, want %q", word, got, want)
		}
	}
	for _, file := range []string{"", "\n\n\n", "cold", "<html>\n<p>cold</p>\n"} {
		if got := sorting.LookUp(file, "cold", "\t"); got != "" {
			t.Errorf("found %q in %q", got, file)
		}
	}
}
