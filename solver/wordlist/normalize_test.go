package wordlist_test

import (
	"errors"
	"strings"
	"testing"

	"wordladder/solver/wordlist"
)

func TestNormalize(t *testing.T) {
	for text, want := range map[string]string{
		"cold":                  "cold",
		"  Cold ":               "cold",
		"COLD":                  "cold",
		"ＣＯＬＤ\u3000":            "cold",
		"\u200ecold\ufeff":      "cold",
		"me\u0300re":            "mère",
		"ﬁne":                   "fine",
		"Straße":                "straße",
		"ΛΟΓΟΣ":                 "λογος",
		"Σ":                     "σ",
		"İL":                    "il",
		"J\u030c":               "ǰ",
		"हिंदी":                 "हिंदी",
		"中国":                    "中国",
		strings.Repeat("É", 64): strings.Repeat("é", 64),
	} {
		if got, err := wordlist.Normalize(text); got != want || err != nil {
			t.Errorf("Normalize(%q) = %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestNormalizeNamesTheFault(t *testing.T) {
	for _, want := range []wordlist.WordError{
		{Text: "", Fault: wordlist.Empty},
		{Text: " \t\u200b", Fault: wordlist.Empty},
		{Text: "r2d2", Fault: wordlist.NotLetters, Char: '2'},
		{Text: "hot dog", Fault: wordlist.NotLetters, Char: ' '},
		{Text: "a\xff", Fault: wordlist.NotLetters, Char: '\ufffd'},
		{Text: strings.Repeat("a", 65), Fault: wordlist.TooLong},
	} {
		_, err := wordlist.Normalize(want.Text)
		if got, ok := errors.AsType[*wordlist.WordError](err); !ok || *got != want {
			t.Errorf("Normalize(%q) failed with %#v; want %#v", want.Text, err, want)
		}
	}
}

func FuzzNormalizeIsIdempotent(f *testing.F) {
	for _, seed := range []string{"Cold", "ΣΣ", "J\u030c", "ℌ", "İ\u0307", "a" + strings.Repeat("\u0301", 40)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		once, err := wordlist.Normalize(text)
		if err != nil {
			return
		}
		if twice, err := wordlist.Normalize(once); twice != once {
			t.Errorf("%+q became %+q, then %+q (%v)", text, once, twice, err)
		}
	})
}
