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
	"wordladder/solver/wordlist"
)

func (v visit) reloaded() visit {
	v.tab = v.tab.Reloaded()
	v.Page = headless.Start(v.tab, "words", New, v.tab.Fragment())
	return v
}

func TestAPreviewOutlivesAReloadAnEditAndAnotherPage(t *testing.T) {
	words := []string{"cat", "dog", "mule", "horse"}
	onShow := func(a *Adder) string {
		return fmt.Sprint(a.Name.Text(), a.Preview.Struck, a.Preview.ID, a.Options.IgnoreAccents, a.Language)
	}
	for seed := range uint64(40) {
		rng := rand.New(rand.NewPCG(seed, 0))
		v := open(t, &store.Memory{}, "#/words")
		v.choose("pets.txt", strings.Join(words, "\n"))
		for step := range 10 {
			a := v.Adder
			v.do([]func(){
				func() { a.ToggleStruck(words[rng.IntN(len(words))]) },
				func() { v.tab.Type(a.Name.ID, fmt.Sprint("Name ", step)) },
				func() { a.Reread(func(o *wordlist.Options) { o.IgnoreAccents = !o.IgnoreAccents }) },
				func() { a.ChooseLanguage([]string{"en", "es"}[rng.IntN(2)]) },
			}[rng.IntN(4)])
			before, edits := onShow(a), rng.IntN(2) == 0
			if edits {
				v.do(a.EditText)
			}
			switch rng.IntN(3) {
			case 0:
				v = v.reloaded()
			case 1:
				v.tab.LeaveAndReturn()
			}
			if edits {
				v.do(v.Adder.TakePasted)
			}
			if v.Adder.Preview == nil {
				t.Fatalf("seed %d, step %d: the preview has gone", seed, step)
			}
			if after := onShow(v.Adder); after != before {
				t.Fatalf("seed %d, step %d: %s became %s", seed, step, before, after)
			}
		}
	}
}

func TestAPreviewThatIsSavedOrDiscardedDoesNotComeBack(t *testing.T) {
	for _, end := range []func(*Adder){(*Adder).Save, (*Adder).Discard} {
		v := open(t, &store.Memory{}, "#/words")
		v.choose("pets.txt", "cat\ndog")
		v.do(func() { end(v.Adder) })
		if v.reloaded().Adder.Preview != nil {
			t.Error("the preview is back")
		}
	}
}

func TestALargeFileThatIsChosenAgainKeepsItsStruckWords(t *testing.T) {
	content := strings.Repeat("cat\ndog\n", 40_000)
	v := open(t, &store.Memory{}, "#/words")
	v.choose("large.txt", content)
	v.do(func() { v.Adder.ToggleStruck("dog") })
	v = v.reloaded()
	v.choose("large.txt", content)
	if struck := v.Adder.Preview.Struck; !slices.Equal(struck, []string{"dog"}) {
		t.Errorf("%q are struck", struck)
	}
}

func TestChangingAListsOptionsOutlivesAReload(t *testing.T) {
	v := open(t, &store.Memory{}, "#/words")
	saved := v.add("pets.txt", "cat\ndog\nmule")
	v.do(func() { v.Adder.Reopen(saved) })
	v.do(func() { v.Adder.ToggleStruck("mule") })
	v = v.reloaded()
	v.do(v.Adder.Save)
	v.wantNames("pets")
}
