package wordlist

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wordladder/internal/pasted/pastedtest"
)

// Rows of words can be a table, and two words in a row a phrase. Any other shape has one right reading.
func TestComposedListsGiveTheirWords(t *testing.T) {
	const samples = 3000
	guessed := 0
	for seed := range uint64(samples) {
		sample := pastedtest.Compose(rand.New(rand.NewPCG(seed, 0)))
		want := strings.Join(slices.Sorted(slices.Values(sample.Words)), " ")
		if got := wordsOf(mustRead(t, sample.Text, Options{Format: typedFormat})); got != want {
			t.Fatalf("seed %d: as a typed list, %q gives %q", seed, sample.Text, got)
		}
		list := mustRead(t, sample.Text, Options{})
		if wordsOf(list) == want {
			continue
		}
		guessed++
		if sample.Shape != "rows" {
			t.Errorf("seed %d: as %s, %q gives %q", seed, list.Facts().Format, sample.Text, wordsOf(list))
		}
	}
	if guessed > samples/30 {
		t.Errorf("%d of %d lists need their layout chosen by hand", guessed, samples)
	}
}

func TestLongGlossariesGiveTheirWords(t *testing.T) {
	for seed := range uint64(150) {
		sample := pastedtest.ComposeLong(rand.New(rand.NewPCG(seed, 0)))
		list := mustRead(t, sample.Text, Options{})
		if wordsOf(list) != strings.Join(slices.Sorted(slices.Values(sample.Words)), " ") {
			t.Errorf("seed %d: as %s, %q… gives %d words of %d",
				seed, list.Facts().Format, sample.Text[:100], list.Len(), len(sample.Words))
		}
	}
}

func TestTypedLists(t *testing.T) {
	for text, want := range map[string]string{
		"生词：火车、水果、学生、大学。": "大学 学生 水果 火车",
		"a) ship\nb) fish":                                            "fish ship",
		"el gato - cat\nla casa - house":                              "casa gato",
		"Week 3 words: hot, dot, dog\n1. lot - many\n2. log - wood":   "dog dot hot log lot",
		"Week 1\tcat\tbed\nWeek 2\tdog\tpig":                          "bed cat dog pig",
		"el gato - cat":                                               "gato",
		"el gato\tcat\nla casa\thouse":                                "casa gato",
		"a,un\ncat,chat\ndog,chien":                                   "a cat dog",
		"Spelling words: cat bed pig":                                 "bed cat pig",
		"Lead, LOAD goad\ngold; lend bend bond":                       "bend bond goad gold lead lend load",
		"1. brave: not afraid of danger\n2. crave: to want very much": "brave crave",
		"cat\nn. 放弃,沉溺\nadv. 真实的\n————\ndog\nn. 狗\n————":               "cat dog",
		"Vocabulaire\nMot\nchat\nchien\nlapin":                         "chat chien lapin",
		"Vocabulaire\nchat\nchien\nlapin":                              "chat chien lapin",
		"Los animales\nespañol;inglés\ngato;cat\nperro;dog\npato;duck": "gato pato perro",
	} {
		if got := wordsOf(mustRead(t, text, Options{})); got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
}
