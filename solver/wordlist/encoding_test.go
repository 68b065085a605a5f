//go:build !js

package wordlist

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"
)

func TestLegacyEncodingsAreDetected(t *testing.T) {
	for _, c := range []struct{ encoding, words string }{
		{"windows-1252", "cœur déjà mère père été"},
		{"windows-1251", "вода дом кит кот сон"},
		{"koi8-r", "вода дом кит кот сон"},
		{"windows-1253", "γάτα λόγος νερό σπίτι ψωμί"},
		{"gbk", "中国 中文"},
		{"big5", "一個 中國 今天 學生 老師"},
		{"euc-kr", "나무 사람 사랑 학교"},
		{"euc-jp", "いぬ さくら ねこ やま"},
		{"shift_jis", "いぬ かわ さくら そら ねこ やま"},
		{"utf-16be", "cat cog cot dog"},
	} {
		encoding, err := htmlindex.Get(c.encoding)
		if err != nil {
			t.Fatal(err)
		}
		file, err := encoding.NewEncoder().String(strings.ReplaceAll(c.words, " ", "\r\n") + "\r\n")
		if err != nil {
			t.Fatal(err)
		}
		if l := mustRead(t, file, Options{}); wordsOf(l) != c.words || guessesOf(l) != "encoding" {
			t.Errorf("%s was read as %s: %s", c.encoding, l.Facts().Encoding, wordsOf(l))
		}
	}
}

func TestAGuessedEncodingComesWithWholeLinesOfEvidence(t *testing.T) {
	l := mustRead(t, strings.Repeat("cat\n", window)+"m\xe8re\np\xe8re\n", Options{})
	if got := l.Facts().Guesses[0]; got.Kind != GuessEncoding || got.Text != "m\xe8re\np\xe8re\n" {
		t.Errorf("got %#v", got)
	}
}

func TestFactsMatchTheReport(t *testing.T) {
	for _, c := range readings {
		l := mustRead(t, c.text, Options{Ranked: true})
		report, facts := l.Report(), l.Facts()
		sameNote := func(note string, f Fact) bool { return note == f.sentence() }
		sameGuess := func(g Guess, f Fact) bool { return g.Note == f.sentence() }
		sameSkip := func(s Skip, k Kind) bool { return s.Reason == skipReasons[k] }
		agree := slices.EqualFunc(report.Notes, facts.Notes, sameNote) &&
			slices.EqualFunc(report.Guesses, facts.Guesses, sameGuess) &&
			slices.EqualFunc(report.Skipped, facts.Skipped, sameSkip)
		if !agree || formatLabel(facts.Format) != report.Format {
			t.Errorf("%q\n%+v\n%+v", c.text, report, facts)
		}
	}
	_, err := Read(t.Context(), strings.NewReader("%PDF-1.7"), Options{})
	refusal, ok := errors.AsType[*ReadError](err)
	if !ok || refusal.Fact != (Fact{Kind: RefusedDocument, Name: "PDF"}) {
		t.Errorf("a PDF gives %#v", err)
	}
}
