package wordlist

import (
	"compress/gzip"
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func gzipped(text string) string {
	var b strings.Builder
	z := gzip.NewWriter(&b)
	_, _ = io.WriteString(z, text)
	_ = z.Close()
	return b.String()
}

// endless repeats its text, and notes the largest live heap while it is read.
type endless struct {
	text string
	n    int
	peak uint64
}

func (e *endless) Read(b []byte) (int, error) {
	n := copy(b, e.text[e.n%len(e.text):])
	e.n += n
	if e.n>>25 != (e.n-n)>>25 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		e.peak = max(e.peak, stats.HeapAlloc)
	}
	return n, nil
}

type sized struct{ io.Reader }

func (sized) Len() int { return MaxBytes + 1 }

func TestRefusals(t *testing.T) {
	z := gzipped("cat\ndog\n")
	for want, r := range map[string]io.Reader{
		"larger than 100 MB":   sized{iotest.ErrReader(errors.New("was read"))},
		"unzips to more":       strings.NewReader(strings.Repeat(gzipped(strings.Repeat("x", 1<<20)), 101)),
		"damaged or cut short": strings.NewReader(z[:len(z)-5]),
		"32 deep":              strings.NewReader(strings.Repeat("[", 33) + `"cat"` + strings.Repeat("]", 33)),
		"Excel spreadsheet":    strings.NewReader("PK\x03\x04\x14\x00xl/workbook.xml"),
		"a PDF":                strings.NewReader(gzipped("%PDF-1.4")),
		"a web page":           strings.NewReader("<!DOCTYPE html>\n<p>cat"),
		"a binary file":        strings.NewReader("\x7fELF\x02\x01\x01\x00\x00\x00\x00"),

		"disk fell out": io.MultiReader(strings.NewReader("cat\n"), iotest.ErrReader(errors.New("disk fell out"))),
	} {
		if _, err := Read(t.Context(), r, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if l := mustRead(t, strings.Repeat("[", 32)+`"cat"`+strings.Repeat("]", 32), Options{}); l.Len() != 1 {
		t.Error("32 deep was not read")
	}
}

func TestEndlessInputIsNotHeld(t *testing.T) {
	for _, start := range []string{"", `["`, "cat,1\ndog,2\ncot,\""} {
		e := &endless{text: strings.Repeat("x", 4096)}
		_, err := Read(t.Context(), io.MultiReader(strings.NewReader(start), e), Options{})
		if !errors.Is(err, errTooBig) || e.n > MaxBytes+window || e.peak > 16<<20 {
			t.Errorf("%q: %v after %d bytes, holding %d", start, err, e.n, e.peak)
		}
	}
}

func TestWordLimitCountsDistinctWords(t *testing.T) {
	text := strings.Repeat("a\nb\nc\n", 50)
	if l, err := read(t.Context(), strings.NewReader(text), Options{}, 3); err != nil || wordsOf(l) != "a b c" {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := read(t.Context(), strings.NewReader(text+"d"), Options{}, 3); !errors.Is(err, errTooManyWords) {
		t.Errorf("past the limit: %v", err)
	}
}

func randomWords(n int) []string {
	random, letters := rand.New(rand.NewPCG(1, 2)), []rune("abcéя中𠀀")
	words := make([]string, n)
	for i := range words {
		for range 6 {
			words[i] += string(letters[random.IntN(len(letters))])
		}
	}
	return words
}

func TestOrder(t *testing.T) {
	words := randomWords(50_000)
	var got []string
	for word := range mustRead(t, strings.Join(words, "\n"), Options{}).Words(6) {
		got = append(got, word)
	}
	slices.Sort(words)
	if !slices.Equal(got, slices.Compact(words)) {
		t.Error("the words differ from the sorted input")
	}
}

// countdown is cancelled at its last poll.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	c.left--
	if c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancelAtAnyPoll(t *testing.T) {
	text := gzipped(strings.Join(randomWords(20_000), " 7\n") + " 8")
	all := &countdown{t.Context(), 1 << 30}
	if _, err := Read(all, strings.NewReader(text), Options{Ranked: true}); err != nil {
		t.Fatal(err)
	}
	polls := 1<<30 - all.left
	if polls < 50 {
		t.Errorf("only %d polls", polls)
	}
	for left := 0; left < polls; left += 1 + left/8 {
		_, err := Read(&countdown{t.Context(), left}, strings.NewReader(text), Options{Ranked: true})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled at poll %d of %d: %v", left, polls, err)
		}
	}
}
