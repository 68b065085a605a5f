//go:build !js

package state

import (
	"strings"
	"testing"

	"wordladder/app/internal/store"
	"wordladder/internal/dictionary"
)

func TestEachLanguageOpensOnASoundLadderAndAFullWorksheet(t *testing.T) {
	for _, language := range dictionary.Bundled().Files.WithWords() {
		draft := open(t, &store.Memory{}, "#/make?lang="+language.Code).Editor.Draft
		if len(draft.Words) < len(language.Spellings) || draft.Faults() > 0 || len(draft.LeftOut()) > 0 {
			t.Errorf("%s opens on %q, with %d faults", language.Code, draft.Words, draft.Faults())
		}
		sheet := open(t, &store.Memory{}, "#/make?view=worksheet&lang="+language.Code).Sheet
		if len(sheet.Exercises) != sheet.Order.Count {
			t.Errorf("%s has %d of %d puzzles", language.Code, len(sheet.Exercises), sheet.Order.Count)
		}
	}
}

func TestALinksWordsLoseTheirAccentsInSpanish(t *testing.T) {
	for _, link := range []string{"use=será,cera,cara,caña", "ladder=será,cera,cara,caña"} {
		open(t, &store.Memory{}, "#/make?lang=es&"+link).wantLadder("sera cera cara caña")
	}
}

func TestASpanishSheetKeepsItsAccentsAndSpeaksSpanish(t *testing.T) {
	v := open(t, &store.Memory{}, "#/make?lang=es")
	v.submit("mamá, papa, sofa, bebé, café")
	want := func(v visit) {
		t.Helper()
		sheet := v.Editor.Handout()
		spelt := strings.Join(v.Editor.Draft.AsTyped(v.Editor.Draft.Use), " ")
		if spelt != "mamá papa sofa bebé café" || sheet.Spell("sofa") != "sofá" || sheet.Spell("papa") != "papa" {
			t.Errorf("the words are %s, and are spelt %v", spelt, sheet.Spelt)
		}
		if !strings.HasPrefix(sheet.Instructions, "Cambia") || !strings.HasPrefix(sheet.Cue(1).String(), "Cambia") {
			t.Errorf("it says %q and %q", sheet.Instructions, sheet.Cue(1))
		}
	}
	want(v)
	want(open(t, &store.Memory{}, v.tab.Fragment()))

	v = open(t, &store.Memory{}, "#/make?lang=es&use=cama,mamá,mapa")
	v.do(v.Editor.Play)
	player := v.Player
	if player.Spell(player.Words[1]) != "mamá" || player.Cue(1).String() != "Cambia la primera letra." {
		t.Errorf("it plays as %+v, with the cue %q", player.Words, player.Cue(1))
	}
	v.tab.SetInput(v.Player.Guess.ID, "mama")
	v.do(v.Player.Check)
	if v.Player.At() != 2 {
		t.Errorf("the answer without its accent was refused: %s", v.Player.Verdict)
	}
}

func TestWordsOfAnotherLanguageGetAnOfferOfItsList(t *testing.T) {
	for words, language := range map[string]string{"火车 水果 学生": "zh", "mamá gato luna casa": "es", "cat dog pig": ""} {
		v := open(t, &store.Memory{}, "#/make")
		v.submit(words)
		v.do(v.Editor.MoveHome)
		d := v.Editor.Draft
		if d.List.Language != language || v.Host.Lists.Chosen().Language != language || len(d.LeftOut()) > 0 {
			t.Errorf("%s: the list is %+v, and it leaves out %v", words, d.List, d.LeftOut())
		}
		if typed := v.Editor.Words.Text(); typed != strings.ReplaceAll(words, " ", ", ") {
			t.Errorf("%s became %s", words, typed)
		}
	}
}

func TestAChineseSheetHasChineseCluesUnlessItIsInEnglish(t *testing.T) {
	isChinese := func(text string) bool { return text != "" && !strings.ContainsAny(text, "aeiou") }
	v := open(t, &store.Memory{}, "#/make?lang=zh&use=火车,汽车,汽水&pinyin=1")
	sheet := v.Editor.Handout()
	if !isChinese(sheet.Clues[1]) || !isChinese(sheet.Instructions) || sheet.Sounds(1)[0] != "qì" {
		t.Errorf("the sheet is %+v", sheet)
	}
	v.do(func() { v.Editor.ChooseSheetLanguage("en") })
	if sheet := v.Editor.Handout(); !strings.Contains(sheet.Clues[1], "car") || isChinese(sheet.Instructions) {
		t.Errorf("the sheet is %+v", sheet)
	}
}
