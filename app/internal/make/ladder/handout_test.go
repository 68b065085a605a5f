//go:build !js

package ladder

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"wordladder/app/internal/link"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/store"
	"wordladder/internal/dictionary"
)

var lists = savedlists.New(dictionary.Bundled().Files, &store.Memory{})

func TestThePlayLinkIsPinnedAndNoticesBeingCut(t *testing.T) {
	h := Handout{Title: "É & <b>", Instructions: "Go", Words: []string{"cat", "cot"}, Clues: []string{"", "a: bed"}}
	const want = "#/make?view=play&code=Zg6RGcOJICYgPGI-CkdvCmNhdDoKY290OmE6IGJlZA"
	if got := h.Link().String(); got != want {
		t.Errorf("the link is %s", got)
	}
	got, _ := ReadHandout(link.Read(want), lists)
	got.Wording = Wording{}
	if !reflect.DeepEqual(got, h) {
		t.Errorf("it is read as %+v", got)
	}
	for end := range len(want) {
		if _, whole := ReadHandout(link.Read(want[:end]), lists); whole {
			t.Errorf("%s passes for whole", want[:end])
		}
	}
}

func TestCuesNameTheMove(t *testing.T) {
	for step, want := range map[string]string{
		"cat hat":   "make.cue.change-first",
		"cat cot":   "make.cue.change-middle",
		"cat cap":   "make.cue.change-last",
		"cold cord": "make.cue.change-third",
		"cat cats":  "make.cue.add-last",
		"cat cart":  "make.cue.add",
		"cat at":    "make.cue.drop-first",
		"cart car":  "make.cue.drop-last",
		"cart cat":  "make.cue.drop",
		"cat act":   "move.anagram.hint",
		"cat dog":   "",
	} {
		if got := (Handout{Words: strings.Fields(step)}).Cue(1).ID(); got != want {
			t.Errorf("%s has the cue %q", step, got)
		}
	}
}

func TestAClueThatContainsItsAnswerIsNoticed(t *testing.T) {
	d := Draft{Words: strings.Fields("cat cot dot 太空 dog"), Clues: map[string]string{
		"cat": "a cat, which is given", "cot": "A baby's COT.", "dot": "dotty", "太空": "太空很大", "dog": "a dog",
	}}
	warning := func(word string) string { return "This clue contains " + word + ", which pupils have to find." }
	want := []string{"", warning("cot"), "", warning("太空"), warning("dog")}
	if got := d.ClueWarnings(Wording{}); !slices.Equal(got, want) {
		t.Errorf("it warns %q", got)
	}
}

func TestAnotherRungsAnswerBlankedInAUsualClueIsNoticed(t *testing.T) {
	d := Draft{Words: strings.Fields("cat cot dot dog")}
	w := Wording{Definitions: dictionary.Definitions{"cot": "a very small bed with a dot on it", "dot": "a small spot"}}
	if got := d.ClueWarnings(w); !strings.Contains(got[1], "blanked") || got[2] != "" {
		t.Errorf("it warns %q", got)
	}
}

func TestWordsThatDifferOnlyByAnAccentAreNoticed(t *testing.T) {
	d := Draft{Use: strings.Fields("papa papá mamá mapa mapa")}
	d.Respell(dictionary.Spelling{Language: "es", IgnoreAccents: true})
	if got := d.Merged(); !slices.Equal(got, []string{"papa"}) {
		t.Errorf("it noticed %q", got)
	}
}
