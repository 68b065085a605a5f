//go:build !js

package main

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wordladder/internal/dictionary"
)

func committedGlosses(t *testing.T) map[string]string {
	t.Helper()
	files := textFiles(t, "../../../web/glosses")
	maps.DeleteFunc(files, func(name, _ string) bool { return strings.Contains(name, "NOTICE") })
	if len(files) == 0 {
		t.Fatal("web/glosses is empty")
	}
	return files
}

func TestCommittedGlossesAreCurrent(t *testing.T) {
	for name, dir := range map[string]string{"scowl": debianSCOWL, "wordnet-base": debianWordNet} {
		if _, err := os.Stat(dir); err != nil {
			t.Skipf("Debian's %s package is not installed: %v", name, err)
		}
	}
	out := t.TempDir()
	for _, name := range []string{"words", "glosses"} {
		if err := os.Mkdir(filepath.Join(out, name), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	if err := run(debianSCOWL, debianWordNet, out); err != nil {
		t.Fatal(err)
	}
	if !maps.Equal(committedGlosses(t), textFiles(t, filepath.Join(out, "glosses"))) {
		t.Error(`web/glosses differs from what the generator makes: run "make words"`)
	}
}

func TestCommittedGlossesHaveNoFlaggedWording(t *testing.T) {
	for _, file := range committedGlosses(t) {
		for line := range strings.Lines(file) {
			if _, gloss, _ := strings.Cut(line, "\t"); unfit(gloss) {
				t.Errorf("ROT13 %q", dictionary.ROT13(line))
			}
		}
	}
}

func TestUnfit(t *testing.T) {
	for text, want := range map[string]bool{
		dictionary.ROT13("n fghcvq crefba"):         true,
		dictionary.ROT13("bs frkhny qrfver"):        true,
		dictionary.ROT13("fgerrg anzrf sbe n qeht"): true,
		dictionary.ROT13("n cvrpr bs fuvg"):         true,
		"a sextant or an analysis":                  false,
		"a pearly luster":                           false,
	} {
		if unfit(text) != want {
			t.Errorf("unfit(ROT13 %q) = %t", dictionary.ROT13(text), !want)
		}
	}
}

func TestShorten(t *testing.T) {
	for _, test := range []struct{ definition, want string }{
		{"(botany) a stem (or root) below ground.", "a stem below ground"},
		{"a cord of some kind; a thin rope", "a thin rope"},
		{"a cord of some kind; especially a thin one", "a cord of some kind"},
		{"informal terms for a rope: string", "a rope"},
		{"fasten with or as if with a rope", "fasten with a rope"},
		{"a length of twisted fibres especially one for tying up parcels", "a length of twisted fibres"},
		{
			"a long and strong length of twisted fibres that is sold by the metre in shops",
			"a long and strong length of twisted fibres",
		},
		{"a length of fibres that is made by twisting them round and round one another", ""},
	} {
		if got := shorten(test.definition, "cord", 64); got != test.want {
			t.Errorf("%q became %q, want %q", test.definition, got, test.want)
		}
	}
}

// fakeWordNet returns a directory with a few nouns and verbs in WordNet's format.
func fakeWordNet(t *testing.T, changes map[string]string) string {
	t.Helper()
	files := map[string]string{
		"data.noun": "  1 licence\n" +
			"01 06 n 01 hop 0 000 | a climbing plant; \"a field of hops\"\n" +
			"02 15 n 01 Hope 0 000 | a town\n" +
			"03 10 n 01 disparagement 0 000 | belittling\n" +
			"04 18 n 01 goose 0 001 ;u 03 n 0000 | a fool\n" +
			"05 05 n 01 goose 0 000 | a water bird\n",
		"index.noun":  "goose n 2 0 2 0 04 05\nhop n 1 0 1 0 01\nhope n 1 0 1 0 02\n",
		"noun.exc":    "geese goose\n",
		"data.verb":   "01 38 v 01 hop 0 000 | jump lightly\n02 37 v 01 hope 0 000 | wish\n",
		"index.verb":  "hop v 1 0 1 0 01\nhope v 1 0 1 0 02\n",
		"cntlist.rev": "hop%1:06:00:: 1 5\nhope%1:15:00:: 1 9\n",
	}
	for _, name := range []string{"verb.exc", "data.adj", "index.adj", "adj.exc", "data.adv", "index.adv", "adv.exc"} {
		files[name] = ""
	}
	maps.Copy(files, changes)
	return tempDirWith(t, files)
}

var fewWords = rarities{"hop": 10, "hops": 10, "hopped": 10, "hope": 10, "hoped": 10, "goose": 10, "geese": 10}

func TestChoiceOfGloss(t *testing.T) {
	wn, err := readWordNet(fakeWordNet(t, nil))
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct{ overrides, file, want string }{
		{"", "3.txt", "hop\ta climbing plant\n"},
		{"", "4.txt", "hope\tto wish\nhops\thop: a climbing plant\n"},
		{"", "5.txt", "geese\tgoose: a water bird\ngoose\ta water bird\nhoped\thope: to wish\n"},
		{"", "6.txt", "hopped\thop: to jump lightly\n"},
		{"hop v to leap", "4.txt", "hope\tto wish\nhops\thop: to leap\n"},
		{"hop n a vine\nhop v to leap", "3.txt", "hop\ta vine\n"},
		{"hop n a vine\nhop v to leap", "6.txt", "hopped\thop: to leap\n"},
		{"hops v =hop", "4.txt", "hope\tto wish\nhops\thop: to jump lightly\n"},
		{"goose -", "5.txt", "hoped\thope: to wish\n"},
	} {
		files, err := renderGlosses(wn, fewWords, test.overrides)
		if got := string(files[test.file]); err != nil || got != test.want {
			t.Errorf("with overrides %q, %s is %q (error %v), want %q", test.overrides, test.file, got, err, test.want)
		}
	}
	for overrides, want := range map[string]string{
		"hip n a joint":                                "not in the list",
		"hop a-vine":                                   "needs a word",
		"hop n a: vine":                                "no colon",
		"hop n " + strings.Repeat("a", 66):             "at most 65",
		"hop n a vine\nhop n a plant":                  "overrides.txt:2",
		"hop n " + dictionary.ROT13("n fghcvq crefba"): "flagged",
		"hoped a =hope":                                "has no gloss",
	} {
		if _, err := renderGlosses(wn, fewWords, overrides); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("overrides %q gave error %v, want %q in it", overrides, err, want)
		}
	}
}

func TestBadWordNetNamesTheCause(t *testing.T) {
	for dir, want := range map[string]string{
		t.TempDir(): "apt-get install wordnet-base",
		fakeWordNet(t, map[string]string{"data.verb": "<html>\n"}):            "data.verb:1",
		fakeWordNet(t, map[string]string{"index.verb": "hop v 1 0 1 0 99\n"}): "index.verb:1",
	} {
		if err := run(fakeSCOWL(t, nil), dir, t.TempDir()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %q in it", err, want)
		}
	}
}

func TestLongWordsNeedANeighbour(t *testing.T) {
	want := strings.Fields("aardvark auctioned battering bettering education elephant elephants")
	words := rarities{"xylophone": 10}
	for _, word := range want {
		words[word] = 10
	}
	if got := slices.Sorted(maps.Keys(worthGlossing(words))); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
