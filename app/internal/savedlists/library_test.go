//go:build !js

package savedlists

import (
	"errors"
	"maps"
	"strings"
	"testing"

	"wordladder/app/internal/link"
	"wordladder/app/internal/store"
	"wordladder/internal/dictionary"
	"wordladder/solver/wordlist"
)

func pack(t *testing.T, text string, o wordlist.Options) *Packed {
	t.Helper()
	list, err := wordlist.Read(t.Context(), strings.NewReader(text), o)
	if err != nil {
		t.Fatal(err)
	}
	p, err := Pack(t.Context(), list, o, nil)
	if err != nil {
		t.Fatal(err)
	}
	p.Name = "Mine"
	return p
}

// largeText is too large for a link, and for one part.
func largeText() string {
	var b strings.Builder
	for i := range 60_000 {
		b.WriteString("q" + string([]rune{0x4e00 + rune(i/300), 0x4e00 + rune(i%300)}) + "\n")
	}
	return b.String()
}

func wordsOf(t *testing.T, l *Library, list link.List, letters int) map[string]int {
	t.Helper()
	opened, err := l.Open(list)
	if err != nil {
		t.Fatal(err)
	}
	g, err := opened.Graph(t.Context(), letters)
	if err != nil {
		t.Fatal(err)
	}
	return maps.Collect(g.Words(letters))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// These are the bytes of version 1. They must open, whole, in every later release.
func TestVersionOneOpens(t *testing.T) {
	const entry = `{"version":1,"id":"680c05d8b6e132938aed-ar","name":"Week 3",` +
		`"shelves":[{"letters":3,"words":3,"parts":2}],"ranked":true,"ignoreAccents":true}`
	disk := &store.Memory{}
	must(t, disk.Write(t.Context(), map[string][]byte{
		"settings":                          []byte(`{"version":1,"list":"list=680c05d8b6e132938aed-ar"}`),
		"list/680c05d8b6e132938aed-ar":      []byte(entry),
		"words/680c05d8b6e132938aed-ar/3/0": []byte("cat\ncog 2\n"),
		"words/680c05d8b6e132938aed-ar/3/1": []byte("cot 1\n"),
		"list/later":                        []byte(`{"version":2,"id":"later"}`),
		"list/damaged":                      []byte(`{"vers`),
	}))
	l := New(dictionary.Bundled().Files, disk)
	name, words := l.Name(l.LoadChosen()).String(), wordsOf(t, l, l.LoadChosen(), 3)
	if name != "Week 3" || !maps.Equal(words, map[string]int{"cat": 0, "cog": 2, "cot": 1}) {
		t.Errorf("%s has %v", name, words)
	}
	if l.Unreadable() != 2 {
		t.Errorf("%d lists are unreadable, want 2", l.Unreadable())
	}
}

func TestTheIDDependsOnTheWordsAlone(t *testing.T) {
	// Links hold it, so it must never change: this is the SHA-256 of "cat\ndog\n".
	const want = "f641fdcd8af73b2f6334"
	for _, text := range []string{"cat\ndog", "DOG\r\ncat\r\ndog\r\n", `["dog", "cat"]`} {
		if id := pack(t, text, wordlist.Options{}).ID; id != want {
			t.Errorf("%q has the ID %s, want %s", text, id, want)
		}
	}
}

func TestASmallListTravelsWhole(t *testing.T) {
	p := pack(t, "mère 9\npère 5\npure 7\n", wordlist.Options{Ranked: true, IgnoreAccents: true})
	list := link.Read(link.To("solve").WithList(p.List()).String()).List()
	got := wordsOf(t, New(dictionary.Bundled().Files, &store.Memory{}), list, 4)
	if !list.IgnoreAccents || !maps.Equal(got, map[string]int{"mere": 0, "pure": 1, "pere": 2}) {
		t.Errorf("%+v has %v", list, got)
	}
	if o := OptionsFor(p.ID); !o.Ranked || !o.IgnoreAccents || o.DropNames {
		t.Errorf("the ID %s stands for %+v", p.ID, o)
	}
}

func TestTwoTabs(t *testing.T) {
	disk, p := &store.Memory{}, pack(t, largeText(), wordlist.Options{})
	first, second := New(dictionary.Bundled().Files, disk), New(dictionary.Bundled().Files, disk)
	if _, err := second.Open(p.List()); !errors.Is(err, ErrMissing) {
		t.Fatalf("before saving: %v", err)
	}
	must(t, first.Save(t.Context(), p))
	if got := wordsOf(t, second, p.List(), 3); len(got) != 60_000 || p.Sections[0].Parts < 2 {
		t.Fatalf("the second tab has %d words, from %+v", len(got), p.Sections)
	}

	must(t, first.Edit(p.ID, func(e *Entry) { e.Name = "Renamed" }))
	must(t, second.Edit(p.ID, func(e *Entry) { e.ShowOffensive = true }))
	e, _ := second.Find(p.List())
	if e.Name != "Renamed" || !e.ShowOffensive {
		t.Errorf("one tab's change was lost: %+v", e)
	}

	backup, err := first.Load(t.Context(), e)
	must(t, err)
	must(t, first.Delete(t.Context(), e))
	must(t, second.Edit(p.ID, func(e *Entry) { e.Name = "Ghost" }))
	if left, _ := disk.All(""); len(left) != 0 {
		t.Errorf("%d entries outlive the list", len(left))
	}
	must(t, first.Save(t.Context(), backup))
	if got := wordsOf(t, New(dictionary.Bundled().Files, disk), p.List(), 3); len(got) != 60_000 {
		t.Errorf("undo brought back %d words", len(got))
	}
}

func TestAListThatCannotBeSavedWorksForTheVisit(t *testing.T) {
	l, p := New(dictionary.Bundled().Files, &store.Memory{Fail: store.ErrFull}), pack(t, largeText(),
		wordlist.Options{})
	if err := l.Save(t.Context(), p); !errors.Is(err, store.ErrFull) {
		t.Fatal(err)
	}
	if e, _ := l.Find(p.List()); !e.Unsaved || len(wordsOf(t, l, p.List(), 3)) != 60_000 {
		t.Errorf("the entry is %+v", e)
	}
}

func TestOffensiveWordsAreHiddenUnlessAskedFor(t *testing.T) {
	rude := strings.Map(func(r rune) rune { return 'a' + (r-'a'+13)%26 }, "fuvg")
	l, list := New(dictionary.Bundled().Files, &store.Memory{}), pack(t, "ship\nshot\n"+rude, wordlist.Options{}).List()
	hidden := len(wordsOf(t, l, list, 4))
	list.ShowOffensive = true
	if shown := len(wordsOf(t, l, list, 4)); hidden != 2 || shown != 3 || l.Offensive(list) != 1 {
		t.Errorf("%d words, or %d with the %d offensive", hidden, shown, l.Offensive(list))
	}
}
