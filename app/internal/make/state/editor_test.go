//go:build !js

package state

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"wordladder/app/internal/host"
	"wordladder/app/internal/host/headless"
	"wordladder/app/internal/link"
	"wordladder/app/internal/store"
	"wordladder/internal/dictionary"
	"wordladder/solver"
)

type visit struct {
	*Page
	tab *headless.Tab
	t   *testing.T
}

func open(t *testing.T, disk store.Store, fragment string) visit {
	tab := headless.New(dictionary.Bundled(), disk)
	return visit{headless.Start(tab, "make", New, fragment), tab, t}
}

func (v visit) do(action func()) {
	action()
	v.tab.Settle()
}

func (v visit) typeIn(field *host.Input, text string) {
	v.tab.Type(field.ID, text)
	v.do(func() { v.Editor.Type(field.ID) })
}

func (v visit) submit(words string) {
	v.typeIn(v.Editor.Words, words)
	v.do(v.Editor.Submit)
}

func (v visit) wantLadder(want string) {
	v.t.Helper()
	if got := strings.Join(v.Editor.Handout().Words, " "); got != want {
		v.t.Errorf("the ladder is %q, want %q", got, want)
	}
}

func (v visit) fieldTexts() (texts []string) {
	e := v.Editor
	for _, field := range append([]*host.Input{e.Words, e.Title, e.Instructions}, e.Clues...) {
		texts = append(texts, field.Text())
	}
	return texts
}

func TestAWrongStepIsMarkedUntilItIsMended(t *testing.T) {
	v := open(t, &store.Memory{}, "#/make?level=common")
	v.submit("cold cord card wart warm")
	v.wantLadder("cold cord card wart warm")
	if d := v.Editor.Draft; !d.Illegal(3) || d.Faults() != 1 {
		t.Errorf("%d faults", d.Faults())
	}
	v.do(func() { v.Editor.OfferSwaps(3) })
	v.do(func() { v.Editor.Swap(v.Editor.Swapping.Fits[0]) })
	v.wantLadder("cold cord card ward warm")
	v.do(func() { v.tab.Go(-1) })
	v.do(v.Editor.FillGaps)
	if d := v.Editor.Draft; d.Faults() != 0 || len(d.Words) != 6 {
		t.Errorf("filled in as %v", d.Words)
	}
}

func TestWordsThatAreLeftOutComeWithAnOffer(t *testing.T) {
	for _, words := range []string{"cat,dog,ship", "chaos,order"} {
		v := open(t, &store.Memory{}, "#/make?level=common&use="+words)
		e := v.Editor
		if len(e.Draft.LeftOut()) == 0 || len(e.Offers) == 0 {
			t.Fatalf("%s gives %v, and offers %v", words, e.Draft.Words, e.Offers)
		}
		v.do(func() { e.Accept(e.Offers[len(e.Offers)-1]) })
		if e.Draft.LeftOut() != nil || e.Offers != nil {
			t.Errorf("%s still leaves out %v", words, e.Draft.LeftOut())
		}
	}
}

func TestAShorterOrderIsOfferedAndNotImposed(t *testing.T) {
	v := open(t, &store.Memory{}, "#/make?level=common&use=rain,boat,pain,coat")
	e := v.Editor
	typedOrder := e.Draft.Words
	v.do(e.Shorten)
	if typedOrder[0] != "rain" || len(e.Draft.Words) >= len(typedOrder) || e.Draft.LeftOut() != nil {
		t.Errorf("%v became %v", typedOrder, e.Draft.Words)
	}
}

func TestAnActionTakesWhatIsTypedAndBackUndoesIt(t *testing.T) {
	v := open(t, &store.Memory{}, "#/make?ladder=hot,hat")
	v.typeIn(v.Editor.Words, "c")
	v.typeIn(v.Editor.Words, "cat: it purrs\ncot\ndot")
	v.tab.SetInput(v.Editor.Title.ID, "Pets")
	v.do(v.Editor.Sharing.LinkWithAnswers)
	got := v.Editor.Handout()
	hasClues := got.Clues[0] == "it purrs" && got.Clues[2] != ""
	if got.Title != "Pets" || !hasClues || v.tab.Clipboard != v.tab.URL(v.tab.Fragment()) {
		t.Errorf("shared %s of %+v", v.tab.Clipboard, got)
	}
	v.do(v.Editor.Sharing.Link)
	played := open(t, &store.Memory{}, strings.TrimPrefix(v.tab.Clipboard, v.tab.URL(""))).Player
	got.Definitions = nil // The link has only the clues that were made from them.
	if !reflect.DeepEqual(played.Handout, got) {
		t.Errorf("plays as %+v", played.Handout)
	}
	v.do(func() { v.tab.Go(-1) })
	v.wantLadder("hot hat")
	if got := v.Editor.Words.Text(); got != "cat: it purrs\ncot\ndot" {
		t.Errorf("Back leaves %q in the field", got)
	}
}

func TestThePageAndAFreshOpeningOfItsLinkAgree(t *testing.T) {
	lists := []string{"cat, dog, pig", "hot: <b> & \"x\"\nhat\ndog", "ship cat don't fish", "", "cat cot cat", "zq, qz"}
	texts := []string{"", "a: b, c", "100% #1"}
	for seed := range uint64(12) {
		r := rand.New(rand.NewPCG(seed, 0))
		v := open(t, &store.Memory{}, "#/make")
		e := v.Editor
		actions := []func(){
			e.Submit, e.FillGaps, e.ToggleLarge, e.ToggleCues, e.Shorten, e.Print, e.AllowMovesMade, v.Saved.Save,
			func() { e.ToggleRule(solver.Anagram) },
			func() { e.ChooseList(link.List{Level: dictionary.Levels()[r.IntN(2)]}) },
			func() { v.typeIn(e.Words, lists[r.IntN(len(lists))]) },
			func() { v.submit(lists[r.IntN(len(lists))]) },
			func() { v.tab.Go(-1) },
			func() {
				if e.HasLadder() {
					v.typeIn(e.Clues[r.IntN(len(e.Clues))], texts[r.IntN(len(texts))])
				}
			},
		}
		for step := range 40 {
			v.do(actions[r.IntN(len(actions))])
			fresh := open(t, &store.Memory{}, v.tab.Fragment())
			sameFields := slices.Equal(fresh.fieldTexts(), v.fieldTexts())
			if !sameFields || !reflect.DeepEqual(fresh.Editor.Handout(), e.Handout()) {
				t.Fatalf("seed %d, step %d: %s has %q, not %q",
					seed, step, v.tab.Fragment(), fresh.fieldTexts(), v.fieldTexts())
			}
		}
	}
}

func TestFailedDownloadsCanBeTriedAgain(t *testing.T) {
	var failing string
	names := []string{"words/3.txt", "glosses/3.txt"}
	files := dictionary.NewFiles(names, func(name string) (string, error) {
		if name == failing {
			return "", errors.New("offline")
		}
		return dictionary.Bundled().Files.Read(name)
	})
	builtIn, _ := dictionary.LoadBuiltIn(files, dictionary.DefaultLanguage)
	tab := headless.New(builtIn, &store.Memory{})
	failing = names[0]
	v := visit{headless.Start(tab, "make", New, "#/make?level=common&use=cat,dog&clues=cat:mine"), tab, t}
	e := v.Editor
	v.do(e.Print)
	if e.Err == nil || tab.Printed > 0 {
		t.Errorf("without words, printed %d times", tab.Printed)
	}
	failing = names[1]
	v.do(e.Submit)
	if !e.HasLadder() || !e.LacksClues {
		t.Errorf("without definitions: %+v", e.Handout())
	}
	failing = ""
	v.do(e.Submit)
	if clues := e.Handout().Clues; e.LacksClues || clues[0] != "mine" || clues[1] == "" {
		t.Errorf("the clues are %q", clues)
	}
}

func TestAClickerAndTypingBothPlayALadder(t *testing.T) {
	v := open(t, &store.Memory{}, "#/make?ladder=cat,cot,dot")
	v.do(v.Editor.Play)
	guess := func(word string) {
		v.tab.SetInput(v.Player.Guess.ID, word)
		v.do(v.Player.Check)
	}
	guess("cut")
	if !v.Player.Wrong || v.Player.At() != 1 {
		t.Error("a wrong answer was taken")
	}
	guess(" COT ")
	v.do(v.Key(host.Key{Name: "PageDown"}))
	if p := open(t, &store.Memory{}, v.tab.Fragment()).Player; p.At() != 2 || !p.Revealed() || p.Finished() {
		t.Errorf("%s opens at step %d", v.tab.Fragment(), p.step)
	}
	v.do(func() { v.tab.Go(-1) })
	v.wantLadder("cat cot dot")
}

func TestAPastedTitleGoesWithItsWords(t *testing.T) {
	v := open(t, &store.Memory{}, "#/make")
	for _, c := range [][2]string{{"Week 3: cat, dog", "Week 3"}, {"cat, pig", "Week 3"}, {"sun, fun", ""}} {
		v.typeIn(v.Editor.Words, c[0])
		v.do(v.Editor.Submit)
		if got := v.Editor.Draft.Title; got != c[1] {
			t.Errorf("after %q the title is %q", c[0], got)
		}
	}
}

func TestALadderWithAFaultIsHandedOutOnlyAfterAWarning(t *testing.T) {
	v := open(t, &store.Memory{}, "#/make?ladder=cat,hat,bat,dog")
	for want := range 2 {
		v.do(v.Editor.Print)
		if v.tab.Printed != want {
			t.Errorf("it has been printed %d times, want %d", v.tab.Printed, want)
		}
	}
}
