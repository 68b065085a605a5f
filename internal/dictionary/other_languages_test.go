//go:build !js

package dictionary

import (
	"slices"
	"strings"
	"testing"

	"wordladder/solver/wordlist"
)

func TestASpanishWordIsShownAsItWasTypedOrElseAsItIsUsuallyWritten(t *testing.T) {
	spanish := english.Files.Language("es").At(Large)
	for _, c := range []struct{ typed, word, want string }{
		{"", "sofa", "sofá"},
		{"", "pinguino", "pinguino"}, // It is too long for the list.
		{"", "cigueña", "cigüeña"},
		{"", "papa", "papá"},
		{"", "paso", "paso"},
		{"", "tenia", "tenía"},
		{"papa", "papa", "papa"},
		{"PAPÁ", "papa", "papá"},
		{"pasó", "paso", "pasó"},
		{"arbol", "arbol", "árbol"},
		{"pingüino", "pinguino", "pingüino"},
	} {
		if err := spanish.LoadAccents([]string{c.word}); err != nil {
			t.Fatal(err)
		}
		if got := spanish.Speller(c.typed)(c.word); got != c.want {
			t.Errorf("after typing %q, %s is shown as %s, and not %s", c.typed, c.word, got, c.want)
		}
	}
}

// linesOf yields what stands before and after the tab of each line of a folder's files, which must be in order.
func linesOf(t *testing.T, folder string, yield func(word, rest string)) {
	t.Helper()
	for _, letters := range english.Files.lengthsIn(folder) {
		last := ""
		for line := range strings.Lines(readWeb(t, fileOfLength(folder, letters))) {
			word, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
			if word <= last || wordlist.Letters(word) != letters || rest == "" {
				t.Errorf("%s: %q is out of place", folder, line)
			}
			last = word
			yield(word, rest)
		}
	}
}

func TestEveryAccentedSpellingIsOfItsWord(t *testing.T) {
	spanish := english.Files.Language("es")
	linesOf(t, spanish.Accents, func(word, spellings string) {
		for spelling := range strings.FieldsSeq(spellings) {
			if spanish.At(Large).Spell(spelling) != word {
				t.Errorf("%s is no spelling of %s", spelling, word)
			}
		}
	})
}

func TestNoSpanishOrChineseClueHoldsItsAnswerOrABlockedWord(t *testing.T) {
	for _, code := range []string{"es", "zh"} {
		language := english.Files.Language(code)
		blocked, err := language.Blocklist()
		if err != nil {
			t.Fatal(err)
		}
		answers := map[string]string{}
		linesOf(t, language.Clues, func(word, clue string) {
			holdsIt := strings.Contains(wordlist.StripAccents(strings.ToLower(clue)), wordlist.StripAccents(word))
			if code == "zh" {
				holdsIt = strings.ContainsAny(clue, word)
			}
			words := strings.FieldsFunc(word+" "+clue, func(r rune) bool { return strings.ContainsRune(" ,;¿?¡!", r) })
			isOffensive := slices.ContainsFunc(words, blocked.Has)
			if holdsIt || isOffensive || strings.Contains(clue, ": ") || answers[clue] != "" {
				t.Errorf("%s: %q is unfit, or is the clue to %q", word, clue, answers[clue])
			}
			answers[clue] = word
		})
	}
}

func TestChineseMeaningsFollowTheReader(t *testing.T) {
	chinese := english.Files.Language("zh").At(Standard)
	for reader, isChinese := range map[string]bool{"en": false, "es": false, "zh": true} {
		glossary := chinese.Glossary(reader)
		glossary.Sounds = true
		definitions, err := glossary.Define([]string{"火车"})
		meaning, sounds := definitions.Meaning("火车"), definitions.Sounds("火车")
		if err != nil || meaning == "" || strings.ContainsFunc(meaning, isHan) != isChinese {
			t.Errorf("a reader of %s gets %q, %v", reader, meaning, err)
		}
		if !slices.Equal(sounds, []string{"huǒ", "chē"}) {
			t.Errorf("a reader of %s gets the sounds %v", reader, sounds)
		}
	}
}

func TestAChineseClueHidesTheOtherAnswers(t *testing.T) {
	clue := Definitions{"火车": "比汽车长的交通工具"}.Clue("火车", AnswersOf([]string{"汽车"}))
	if clue.String() != "比___长的交通工具" {
		t.Errorf("the clue is %s", clue)
	}
}

func TestPinyinHasASyllableForEachCharacter(t *testing.T) {
	for word, want := range map[string]string{
		"方案": "fāng àn", "反感": "fǎn gǎn", "哪儿": "nǎ r", "女儿": "nǚ ér", "上车": "shàng chē", "爱好": "ài hào",
	} {
		definitions, _ := english.Files.Language("zh").At(Large).Define([]string{word})
		if got := strings.Join(definitions.Sounds(word), " "); got != want {
			t.Errorf("%s is cut as %q, and not %q", word, got, want)
		}
	}
	uncut := 0
	linesOf(t, english.Files.Language("zh").Definitions, func(word, definition string) {
		if (Definitions{word: definition}).Sounds(word) == nil {
			uncut++
		}
	})
	if uncut > 20 {
		t.Errorf("%d words have pinyin that cannot be cut", uncut)
	}
}
