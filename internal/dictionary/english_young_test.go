//go:build !js

package dictionary

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// defined returns the definitions of every word of a level.
func defined(t *testing.T, level Level) Definitions {
	t.Helper()
	definitions, err := english.At(level).Define(slices.Collect(maps.Keys(committed(t, level))))
	if err != nil {
		t.Fatal(err)
	}
	return definitions
}

// youngClues returns the clues for a child.
func youngClues(t *testing.T) Definitions {
	t.Helper()
	clues := Definitions{}
	linesOf(t, english.Clues, func(word, clue string) { clues[word] = clue })
	return clues
}

func TestYoungWordsAreCommonAndFit(t *testing.T) {
	young, common, blocked := committed(t, Young), committed(t, Common), blocklist(t)
	for word, rarity := range young {
		if common[word] != rarity || blocked.Has(word) {
			t.Errorf("%q is blocked, or is not in the common level with rarity %d", word, rarity)
		}
	}
	for word := range strings.FieldsSeq("fin jog vet wig slug chat shin cube maze cats hops") {
		if young[word] == 0 {
			t.Errorf("%q is missing", word)
		}
	}
	for word := range strings.FieldsSeq("thy thee ore hark dwelt gun beer whisky") {
		if young[word] != 0 {
			t.Errorf("%q is in", word)
		}
	}
}

func TestYoungWordsJoinUp(t *testing.T) {
	for _, pair := range [][2]string{{"cat", "dog"}, {"cat", "pot"}, {"pot", "pig"}, {"pig", "dog"}, english.Example} {
		g, err := english.At(Young).Graph(t.Context(), len(pair[0]))
		if err != nil {
			t.Fatal(err)
		}
		if _, err := g.Distance(pair[0], pair[1]); err != nil {
			t.Errorf("%v: %v", pair, err)
		}
		layers, _ := g.Layers(pair[0])
		island, all := len(slices.Concat(layers...)), len(maps.Collect(g.Words(len(pair[0]))))
		if island*10 < all*9 {
			t.Errorf("%q reaches only %d of %d words", pair[0], island, all)
		}
	}
}

func TestYoungCluesAreShortAndEachHasOneAnswer(t *testing.T) {
	const mostWords = 10
	form := regexp.MustCompile(`^[a-z_][a-z_ ,;'?!]*$`)
	clues, answers := youngClues(t), map[string]string{}
	for word, clue := range clues {
		switch {
		case !form.MatchString(clue) || len(strings.Fields(clue)) > mostWords:
			t.Errorf("%s: %q is malformed or too long", word, clue)
		case answers[clue] != "":
			t.Errorf("%s and %s share %q", word, answers[clue], clue)
		case clues.Clue(word, nil).String() != clue:
			t.Errorf("%s: %q holds its answer", word, clue)
		}
		answers[clue] = word
	}
}

func TestYoungCluesHideTheBase(t *testing.T) {
	young, ordinary := committed(t, Young), defined(t, Common)
	for word, clue := range youngClues(t) {
		base, _, inflected := strings.Cut(ordinary[word], ": ")
		if !inflected {
			base = strings.TrimSuffix(word, "s")
		}
		if young[base] != 0 && slices.ContainsFunc(wordsOf(clue), answer{word, base}.showsIn) {
			t.Errorf("%s: %q holds %q", word, clue, base)
		}
	}
}

func TestYoungCluesAreInYoungWords(t *testing.T) {
	// These are no words by themselves, but letters that a clue names.
	allowed := []string{"e", "o", "u"}
	young := committed(t, Young)
	isYoung := func(word string) bool { return young[word] != 0 }
	for answer, clue := range youngClues(t) {
		for _, word := range wordsOf(clue) {
			if !slices.ContainsFunc(possibleBases(word), isYoung) && !slices.Contains(allowed, word) {
				t.Errorf("%s: %q is not a young word", answer, word)
			}
		}
	}
}

func wordsOf(clue string) []string {
	return strings.FieldsFunc(strings.ReplaceAll(clue, "'s", ""), func(r rune) bool { return r < 'a' || r > 'z' })
}

// possibleBases returns a word and whatever it could be a regular inflection of.
func possibleBases(word string) []string {
	bases := []string{word}
	for _, ending := range []string{"s", "es", "ed", "ing", "er", "est"} {
		stem, found := strings.CutSuffix(word, ending)
		if !found || len(stem) < 2 {
			continue
		}
		bases = append(bases, stem, stem+"e")
		shorter, last := stem[:len(stem)-1], stem[len(stem)-1:]
		if last == "i" {
			bases = append(bases, shorter+"y")
		}
		if strings.HasSuffix(shorter, last) {
			bases = append(bases, shorter)
		}
	}
	return bases
}

func TestOtherYoungWordsHaveTheOrdinaryDefinitions(t *testing.T) {
	young, ordinary := defined(t, Young), defined(t, Common)
	if young["cat"] != "a pet that purrs" || young["cat"] == ordinary["cat"] ||
		young["chicken"] != ordinary["chicken"] {
		t.Errorf("cat is %q and chicken is %q", young["cat"], young["chicken"])
	}
}

func TestNoClueHoldsItsAnswer(t *testing.T) {
	for _, level := range []Level{Young, Large} {
		definitions, clued := defined(t, level), 0
		for word := range definitions {
			clue := definitions.Clue(word, nil)
			if clue.IsZero() {
				continue
			}
			clued++
			text := strings.ToLower(clue.String())
			if strings.Contains(text, word) || strings.Contains(text, "another form)") {
				t.Errorf("%v: the clue to %q is %q", level, word, text)
			}
		}
		maps.DeleteFunc(definitions, func(_, definition string) bool { return definition == "" })
		t.Logf("%v: %d of %d defined words have a clue", level, clued, len(definitions))
		if clued*10 < len(definitions)*9 {
			t.Errorf("%v has too few clues", level)
		}
	}
}

func TestYoungNoticeIsWhole(t *testing.T) {
	notice := readWeb(t, "young/YOUNG-NOTICE.txt")
	for _, want := range []string{"Edgar Dale", "Jeanne Chall", "George Spache", "2014 Titus Wormer", "model-written"} {
		if !strings.Contains(notice, want) {
			t.Errorf("the notice lacks %q", want)
		}
	}
}
