//go:build !js

package state

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wordladder/app/internal/host/headless"
	"wordladder/app/internal/store"
	"wordladder/internal/pasted"
	"wordladder/internal/pasted/pastedtest"
)

func (v visit) reloaded() visit {
	v.tab = v.tab.Reloaded()
	v.Page = headless.Start(v.tab, "make", New, v.tab.Fragment())
	return v
}

// spoilt returns text with some of its separators changed, so that it has no one right reading.
func spoilt(rng *rand.Rand, text string) string {
	parts := strings.SplitAfter(text, " ")
	for range rng.IntN(4) {
		parts[rng.IntN(len(parts))] += []string{": ", "\t", "\n", "(", " 7. ", " - ", "猫", "x2 "}[rng.IntN(8)]
	}
	return strings.Join(parts, "")
}

func TestEveryPastedWordIsUsedShownOrNamedAndTheTextComesBack(t *testing.T) {
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 0))
		text := spoilt(rng, pastedtest.Compose(rng).Text)
		v := open(t, &store.Memory{}, "#/make?words=cat,cot,hot,hop,hat,pig,big,bag,bat,bed,bad")
		v.submit(text)
		v = v.reloaded()
		account, _ := v.Editor.Account()
		onShow := strings.ToLower(fmt.Sprint(v.Editor.Words.Text(), " ", account.Title, account.LeftOut))
		if v.Editor.HasLadder() {
			onShow += strings.ToLower(fmt.Sprint(v.Editor.Handout().Clues))
		}
		shown := slices.Collect(pasted.Words(onShow))
		for word := range pasted.Words(strings.ToLower(text)) {
			if !slices.Contains(shown, word) {
				t.Fatalf("seed %d: %q of %q is nowhere in %s", seed, word, text, onShow)
			}
		}
		v.do(func() { v.tab.Go(-1) })
		if got := v.Editor.Words.Text(); got != text && strings.Join(v.Editor.Draft.Use, ", ") != text {
			t.Fatalf("seed %d: Back gives %q for %q", seed, got, text)
		}
	}
}

func TestAPasteCanBeReadAgainAsOnlyWords(t *testing.T) {
	v := open(t, &store.Memory{}, "#/make")
	v.submit("Pig: cat, dog")
	v.do(v.Editor.UseEveryWord)
	if d := v.Editor.Draft; d.Title != "" || strings.Join(d.Use, " ") != "pig cat dog" {
		t.Errorf("%+v", d)
	}
}

func TestNothingIsLostToAReloadOrAnotherPage(t *testing.T) {
	for seed := range uint64(15) {
		rng := rand.New(rand.NewPCG(seed, 0))
		v := open(t, &store.Memory{}, "#/make?use=cat,pig,dog&level=young")
		for step := range 12 {
			e := v.Editor
			actions := []func(){
				func() { v.typeIn(e.Words, []string{"Week 1: hat, sun", "cat, pig, bed", "hop\nca"}[rng.IntN(3)]) },
				func() { v.typeIn(e.Title, fmt.Sprint("Title ", step)) },
				func() { v.typeIn(e.Clues[rng.IntN(len(e.Clues))], fmt.Sprint("clue ", step)) },
				e.Submit, e.ToggleLarge, v.Saved.Save,
			}
			if len(e.Clues) > 0 {
				v.do(actions[rng.IntN(len(actions))])
			}
			before := v.fieldTexts()
			switch rng.IntN(4) {
			case 0:
				v = v.reloaded()
			case 1:
				v.Host.ForgetViews()
				v.tab.LeaveAndReturn()
			case 2:
				v.do(func() { v.Host.Follow(v.LinkTo(Printing)) })
				v = v.reloaded()
				v.do(func() { v.Host.Follow(v.LinkTo(Editing)) })
			}
			if after := v.fieldTexts(); !slices.Equal(before, after) {
				t.Fatalf("seed %d, step %d: %q became %q", seed, step, before, after)
			}
		}
	}
}

func TestASwapOutlivesAnotherWord(t *testing.T) {
	v := open(t, &store.Memory{}, "#/make?use=cat,dog&ladder=cat,cot,dot,dog&level=large")
	v.do(func() { v.Editor.OfferSwaps(2) })
	v.do(func() { v.Editor.Swap(v.Editor.Swapping.Fits[0]) })
	swapped := v.Editor.Draft.Words
	v.submit("cat, dog, pig")
	if words := v.Editor.Draft.Words; !slices.Equal(words[:len(swapped)], swapped) {
		t.Errorf("%v became %v", swapped, words)
	}
}

func TestASavedTitleGoesWithItsWordsButANewOneStays(t *testing.T) {
	for typed, want := range map[string]string{"": "", "Week 2": "Week 2"} {
		v := open(t, &store.Memory{}, "#/make?use=cat,dog,pig&title=Week+1")
		v.do(v.Saved.Save)
		v.typeIn(v.Editor.Words, "cat, sun, bed")
		if typed != "" {
			v.typeIn(v.Editor.Title, typed)
		}
		v = v.reloaded()
		v.do(v.Editor.Submit)
		if got := v.Editor.Draft.Title; got != want {
			t.Errorf("after typing %q, the title is %q", typed, got)
		}
	}
}

func TestNoUsualClueOrTitleHoldsAWordStillToFind(t *testing.T) {
	words := strings.Fields("cat dog pig hat sun bed hen fox cup man hot wet big red pet bag top day")
	for seed := range uint64(60) {
		rng := rand.New(rand.NewPCG(seed, 0))
		rng.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
		v := open(t, &store.Memory{}, "#/make?level=young&use="+strings.Join(words[:2+rng.IntN(4)], ","))
		if !v.Editor.HasLadder() || v.Editor.Draft.Faults() > 0 {
			continue
		}
		sheet := v.Editor.Handout()
		wantNone := func(text string, hidden []string) {
			for word := range pasted.Words(strings.ToLower(text)) {
				if slices.Contains(hidden, word) {
					t.Fatalf("of %v, %q gives away %q", sheet.Words, text, word)
				}
			}
		}
		askedOnPaper := sheet.Words[1:max(2, len(sheet.Words)-1)]
		for at, clue := range sheet.Clues {
			meaning, _, _ := strings.Cut(clue, " (") // The note of an ending is the same for every word.
			wantNone(meaning, askedOnPaper)
			meaning, _, _ = strings.Cut(sheet.ClueInPlay(at), " (")
			wantNone(meaning, sheet.Words[1:])
		}
		wantNone(sheet.PaperTitle(), askedOnPaper)
		v.do(v.Editor.Play)
		for p := v.Player; !p.Finished(); v.do(p.Next) {
			if !p.Revealed() {
				wantNone(v.Title().String(), p.Words[p.At():])
			}
		}
		if got := v.Title().String(); got != sheet.Title {
			t.Errorf("at the end, the title is %q", got)
		}
	}
}

func TestAClueKeepsTheLastWordOnlyWhereThatIsPrinted(t *testing.T) {
	sheet := open(t, &store.Memory{}, "#/make?level=young&use=cat,dog&ladder=cat,pat,pot,dot,dog").Editor.Handout()
	if sheet.Clues[1] != "to tap a dog with a kind hand" || sheet.ClueInPlay(1) != "to tap a ___ with a kind hand" {
		t.Errorf("the clue is %q on paper, and %q in play", sheet.Clues[1], sheet.ClueInPlay(1))
	}
}
