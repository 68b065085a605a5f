package wordlist

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

const pets = "cat cog cot dog"

func mustRead(t *testing.T, text string, o Options) *List {
	t.Helper()
	l, err := Read(t.Context(), strings.NewReader(text), o)
	if err != nil {
		t.Fatalf("%.80q: %v", text, err)
	}
	return l
}

func rarities(l *List) map[string]int {
	all := map[string]int{}
	for _, letters := range l.Lengths() {
		maps.Insert(all, l.Words(letters))
	}
	return all
}

func wordsOf(l *List) string { return strings.Join(slices.Sorted(maps.Keys(rarities(l))), " ") }

func guessesOf(l *List) string {
	var options []string
	for _, g := range l.Report().Guesses {
		options = append(options, g.Option)
	}
	return strings.Join(options, " ")
}

func skipped(l *List) int {
	n := 0
	for _, s := range l.Report().Skipped {
		n += s.Count
	}
	return n
}

func TestFiles(t *testing.T) {
	paths, _ := filepath.Glob("testdata/formats/*")
	if len(paths) == 0 {
		t.Fatal("no files")
	}
	for _, path := range paths {
		name := filepath.Base(path)
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		want, ok := map[string]string{
			"latin1.txt": "bär bår båt", "nfd.txt": "mère père", "sgb-style.dat": "smile stale stare stile",
		}[name]
		if !ok {
			want = pets
		}
		l, err := Read(t.Context(), iotest.OneByteReader(strings.NewReader(string(data))), Options{})
		if err != nil || wordsOf(l) != want {
			t.Errorf("%s: got %+v, %v", name, l, err)
			continue
		}
		r := l.Report()
		hasCounts := slices.Contains([]string{"freq-space.txt", "semicolons.csv", "sgb-style.dat"}, name)
		hidesSkips := name == "not-words.txt" && skipped(l) != 3
		hidesForbiddenForms := name == "hunspell.dic" && !strings.Contains(r.Notes[0], "forbids")
		if r.Counts != hasCounts || hidesSkips || hidesForbiddenForms {
			t.Errorf("%s: got %+v", name, r)
		}
		z := mustRead(t, gzipped(string(data)), Options{})
		if wordsOf(z) != want || z.Report().Format != r.Format+", gzipped" {
			t.Errorf("%s, gzipped: got %q, %+v", name, wordsOf(z), z.Report())
		}
	}
}

func TestClassroomLists(t *testing.T) {
	paths, _ := filepath.Glob("testdata/classroom/*")
	if len(paths) == 0 {
		t.Fatal("no files")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if l := mustRead(t, string(data), Options{}); wordsOf(l) != pets {
			t.Errorf("%s: got %q, %+v", path, wordsOf(l), l.Report())
		}
	}
}

func TestAReadingThatExplainsLittleSaysSoFirst(t *testing.T) {
	l := mustRead(t, "cat\ncat\ndog,1\ncot,2\ncog,3\ndot,4", Options{Format: "lines"})
	if notes := l.Facts().Notes; len(notes) != 2 || notes[0] != (Fact{Kind: NoteUnread, Count: 4}) {
		t.Errorf("the notes are %+v", notes)
	}
}

func TestLettersAreThoseThatPeopleType(t *testing.T) {
	for text, want := range map[string]string{
		"می\u200cرود": "میرود", "ทำ": "ทำ", "ท\u0e4d\u0e32": "ทำ", "lad\u00adder": "ladder",
	} {
		if got, err := Normalize(text); got != want {
			t.Errorf("%q is %q, %v", text, got, err)
		}
	}
	if got := StripAccents("cœur"); got != "coeur" {
		t.Errorf("cœur is %s", got)
	}
}

// readings gives the words of each text, the options guessed and the number of entries skipped.
var readings = []struct {
	text, words, guesses string
	skipped              int
}{
	{"", "", "", 0},
	{" \n\n", "", "", 0},
	{"hot dot dog", "dog dot hot", "", 0},
	{"Hot dot dog", "dog dot hot", "", 0},
	{"hot dot", "dot hot", "", 0},
	{"hot,dot", "dot hot", "", 0},
	{"hot\rdot", "dot hot", "", 0},
	{"a\nb\nc", "a b c", "", 0},
	{"a b c", "a b c", "", 0},
	{"hot dot\ndog lot", "dog dot hot lot", "format", 0},
	{"hot dot dog\nlot", "dog dot hot lot", "format", 0},
	{"Hot dot dog\nlot log cog", "cog dog dot hot log lot", "format", 0},
	{"hot,dot\ndog,lot", "dog dot hot lot", "format", 0},
	{"word,ward\ncard,cord", "card cord ward word", "format", 0},
	{"word ward card", "card ward word", "", 0},
	{"cat, hot dog, cot.", "cat cot", "", 1},
	{"[hot, dot, dog]", "dog dot hot", "", 0},
	{"words = [hot, dot]", "dot hot", "format", 1},
	{"This week: hot, dot", "dot hot", "", 1},
	{"中国，中文、英文", "中国 中文 英文", "", 0},
	{"word\nward\ncard", "card ward word", "heading", 0},
	{"Word\nward\ncard", "card ward", "heading", 0},
	{"word\ncat\ncot", "cat cot", "heading", 0},
	{"Aaron\ncat\n'tis\n-ing", "aaron cat", "", 2},
	{"My words\ncat\ndog", "cat dog", "", 1},
	{"Week 3 words:\ncat, cot, cog, dog", pets, "format heading", 0},
	{"# a list\n- cat\n- cot\n• cog\n\"dog\",", pets, "", 1},
	{"1. cat\n2. cot\n3. cog\n4. dog", pets, "", 0},
	{"   12 cat\n    7 cot\n 3 hot dog\n 2 cog\n 1 dog", pets, "", 1},
	{"word 12\nward 7", "ward word", "", 0},
	{"cat 12\ncot\ncog 7\ndog", pets, "", 0},
	{"Report,\n,\nword,n\ncat,1\ndog,2", "cat dog", "heading", 0},
	{"sep=;\nid;Wort\n1;cat\n2;dog\n3;", "cat dog", "heading", 1},
	{"word,par\ncat,3\ndog,2\ntotal,5", "cat dog", "heading", 1},
	{"word,n\ncat,3\ndog,2\ntotal,1", "cat dog total", "heading", 0},
	{"Rank;Word\n#N/A;cat\n2;dog\n3;cot", "cat cot dog", "heading", 0},
	{"Rank;Word;N\n1;;5\n2;;3", "", "heading column", 2},
	{"word,par", "par word", "format", 0},
	{"\x1b[1mcot\x1b[0m\ncat\ndog", "cat dog", "", 1},
	{"pos,word\nnoun,cat\nverb,dig", "cat dig", "heading", 0},
	{"noun,cat\nnoun,dog\nnoun,cot\nnoun,cog", pets, "format heading column", 0},
	{"word,definition\ncat,\"a pet,\nsoft\"\ndog,\"a \"\"friend\"\"\"", "cat dog", "heading", 0},
	{"cat\t\"a pet\ncot\ta bed\ndog\t\"a\" pal", "cat cot dog", "", 0},
	{"| Word | N |\n|---|---|\n| cat | 1 |\n| dog | 2 |", "cat dog", "heading", 0},
	{"cat: a pet, soft\ndog: a pal, loud", "cat dog", "format", 0},
	{"Pets\n\ncat - a pet\ndog - a pal\ncot - bed", "cat cot dog", "format heading", 0},
	{"CAT a pet [n -S]\nDOG a pal (\"hound\")", "cat dog", "format", 0},
	{"cat a small pet\ndog an animal that barks", "cat dog", "format", 0},
	{"Cat, cot\ncog dog r2d2", pets, "format", 1},
	{"cat 猫\ndog 狗", "cat dog", "format", 0},
	{"中国 zhōngguó\n美国 měiguó", "中国 美国", "format", 0},
	{"1. cat n.猫,猫科\n2. hot dog n.热狗,红肠\n3. dog n.狗,犬", "cat dog", "", 1},
	{"w01,cat\nw02,dog\nw03,cot", "cat cot dog", "", 0},
	{`["hot","dot"]`, "dot hot", "", 0},
	{`[]`, "", "", 0},
	{`["m\u00e8re","\ud840\udc00","it's",3,null]`, "mère 𠀀", "", 1},
	{`{"3":["cat","dog"],"4":["cold"]}`, "cat cold dog", "", 0},
	{`{"cat":"a pet","dog":"a pal"}`, "cat dog", "", 0},
	{`{"1":"cat","2":"dog"}`, "cat dog", "", 0},
	{`[{"pos":"noun","word":"cat"},{"pos":"verb","word":"dig"}]`, "cat dig", "", 0},
	{"{\"word\":\"cat\"}\n{\"word\":\"dog\"}", "cat dog", "", 0},
	{`[["cat","noun",3],["dog","noun",2]]`, "cat dog", "column", 0},
	{`{"words":{"cat":1,"cot":1,"cog":1,"dog":1}}`, pets, "column", 0},
	{"// don't edit\nconst words = [\n  'cat', // pet\n  'it's',\n  'dog',\n];", "cat dog", "format", 1},
	{`Input: beginWord = "hit", endWord = "cog", wordList = ["hot","dot"]`, "dot hot", "format", 2},
	{`List.of("hot", "dot")`, "dot hot", "format", 0},
	{`[]string{"hot", "dot"}`, "dot hot", "format", 0},
	{"c\x00a\x00t\x00\n\x00", "cat", "encoding", 0},
	{"\xfe\xff\xd8\x40\xdc\x00", "𠀀", "", 0},
	{"c\x9cur\n\xe9t\xe9", "cœur été", "encoding", 0},
	{"\xd6\xd0\xb9\xfa\n\xd6\xd0\xce\xc4", "中国 中文", "encoding", 0},
	{"\xea\xee\xf2\n\xea\xe8\xf2", "кит кот", "encoding", 0},
	{"mère\npère\nb\xe5t", "mère père", "encoding", 1},
	{"cat\n" + strings.Repeat("a", 65), "cat", "", 1},
}

func TestReadings(t *testing.T) {
	for _, c := range readings {
		l := mustRead(t, c.text, Options{})
		if wordsOf(l) != c.words || guessesOf(l) != c.guesses || skipped(l) != c.skipped {
			t.Errorf("%q\n got %q %+v\nwant %q, guessing %q, skipping %d",
				c.text, wordsOf(l), l.Report(), c.words, c.guesses, c.skipped)
		}
	}
}

func TestChoicesStayOnOffer(t *testing.T) {
	for _, c := range readings {
		for _, g := range mustRead(t, c.text, Options{}).Report().Guesses {
			for _, choice := range g.Choices {
				l, err := Read(t.Context(), strings.NewReader(c.text), Options{}.With(g, choice.Value))
				if err != nil && g.Option == "encoding" {
					continue
				}
				taken := func(h Guess) bool { return h.Option == g.Option && h.Chosen == choice.Value }
				if err != nil || !slices.ContainsFunc(l.Report().Guesses, taken) {
					t.Errorf("%q with %s %s: %v", c.text, g.Option, choice.Value, err)
				}
			}
		}
	}
}

func TestRanked(t *testing.T) {
	for _, text := range []string{
		"cat 23135851162\ncot 5\ncog 5\ndog",
		"cat 4\nCat 4\ncot 5\ncog 5\ndog 1",
		"word,count\ncat,\"1,200\"\ncot,900\ncog,900\ndog,n/a",
		"Wort;Anzahl\ncat;1.200\ncot;900\ncog;900\ndog;2",
		"word;share\ncat;0,5\ncot;0,125\ncog;0,125\ndog;1e-3",
		"rank,word\n1,cat\n2,cot\n2,cog\n4,dog",
		"1 dog 2\n2 cat 9\n3 cot 5\n4 cog 5",
		`{"cat":9,"cot":5,"cog":5,"dog":1}`,
		`[["cat",9],["cot",5],["cog",5],["dog"]]`,
		`[{"freq":9,"word":"cat"},{"word":"cot","freq":5},{"freq":5,"word":"cog"},{"word":"dog","id":99}]`,
	} {
		got := rarities(mustRead(t, text, Options{Ranked: true}))
		if !maps.Equal(got, map[string]int{"cat": 0, "cot": 1, "cog": 1, "dog": 3}) {
			t.Errorf("%q: got %v", text, got)
		}
		if got := rarities(mustRead(t, text, Options{})); got["dog"] != 0 {
			t.Errorf("%q, unranked: got %v", text, got)
		}
	}
}

func TestLateSurprises(t *testing.T) {
	for _, c := range []struct {
		line, tail, words, guesses string
		skipped                    int
	}{
		{"cat\n", "b\xe5t\n", "båt cat", "encoding", 0},
		{"mère\n", "b\xe5t\n", "mère", "encoding", 1},
		{"cat\n", "dog,3\n", "cat", "format", 1},
		{"cat,3\n", "dog,cot,cog\n", "cat dog", "format", 0},
		{"cat 3\n", "dog cot cog\n", "cat", "", 1},
		{`["cat"]`, `{"dog":1}`, "cat", "", 1},
		{"cat\n", strings.Repeat("x", 3*window) + "\ndog", "cat dog", "", 1},
		{"中国，", "中文", "中国 中文", "", 0},
	} {
		l := mustRead(t, strings.Repeat(c.line, window)+c.tail, Options{})
		if wordsOf(l) != c.words || guessesOf(l) != c.guesses || skipped(l) != c.skipped {
			t.Errorf("%q then %.20q: got %q %+v", c.line, c.tail, wordsOf(l), l.Report())
		}
	}
}

func TestRealLists(t *testing.T) {
	for name, want := range map[string]struct {
		words           int
		commonest, lack string
	}{
		"enable1.txt":                    {172823, "aa", ""},
		"words.dat":                      {5757, "which", "file"},
		"ngrams-header-counts.csv":       {0, "the", "ngram"},
		"opensubtitles-space-counts.txt": {0, "you", ""},
		"corpora-nested-array.json":      {0, "youngster", "nouns"},
	} {
		data, err := os.ReadFile("../../../shared/lists/" + name)
		if err != nil {
			t.Skipf("no ../shared/lists beside the checkout: %v", err)
		}
		l := mustRead(t, string(data), Options{Ranked: true})
		all := rarities(l)
		_, stray := all[want.lack]
		if rarity, ok := all[want.commonest]; !ok || rarity != 0 || stray || want.words > 0 && l.Len() != want.words ||
			l.Len() < strings.Count(string(data), "\n")*9/10 || strings.TrimSuffix(guessesOf(l), "heading") != "" {
			t.Errorf("%s: %d words, %+v", name, l.Len(), l.Report())
		}
	}
}

func TestStripAccents(t *testing.T) {
	for word, want := range map[string]string{
		"mère": "mere", "łódź": "lodz", "việt": "viet", "λόγος": "λογος", "ёж": "еж",
		"мой": "мой", "हिंदी": "हिंदी", "がぱ": "がぱ", "한글": "한글", "שָׁלוֹם": "שלום", "\u0301": "\u0301",
	} {
		if got := StripAccents(word); got != want {
			t.Errorf("StripAccents(%q) = %q, want %q", word, got, want)
		}
	}
}

func TestSettledLettersNeedNoWork(t *testing.T) {
	for r := range rune(0x10000) {
		// The space sends the word the long way.
		if word := "a" + string(r); isSettled(word) {
			if got, _ := Normalize(word + " "); got != word {
				t.Errorf("%q normalizes to %q", word, got)
			}
		}
	}
}
