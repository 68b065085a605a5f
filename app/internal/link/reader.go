package link

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"wordladder/internal/dictionary"
	"wordladder/internal/say"
	"wordladder/solver/wordlist"
)

// A Reader reads typed parameters. One that makes no sense keeps its default
// and adds a sentence for the visitor to Complaints.
type Reader struct {
	Link
	Complaints []say.Message
}

// Read returns a reader of a fragment.
func Read(fragment string) *Reader { return &Reader{Link: Parse(fragment)} }

// Complain records that a parameter was ignored.
func (r *Reader) Complain(name string, expected say.Message) {
	capitalised := strings.ToUpper(name[:1]) + name[1:]
	complaint := say.Text("link.ignored").
		With("name", capitalised).Part("expected", expected).Quote("value", r.Get(name))
	r.Complaints = append(r.Complaints, complaint)
}

// Int reads a whole number from low to high.
func (r *Reader) Int(name string, low, high, standard int) int {
	if r.Get(name) == "" {
		return standard
	}
	n, err := strconv.Atoi(r.Get(name))
	limitIsRemote := high > 1_000_000 && n <= high
	switch {
	case err == nil && low <= n && n <= high:
		return n
	case limitIsRemote:
		r.Complain(name, say.Text("link.expected.whole-number"))
	default:
		r.Complain(name, say.Text("link.expected.number-in-range").Count("low", low).Count("high", high))
	}
	return standard
}

// Switch reads a parameter that is 1 or 0.
func (r *Reader) Switch(name string) bool { return r.Int(name, 0, 1, 0) == 1 }

// Words reads a parameter that has words with commas between, and normalizes them.
func (r *Reader) Words(name string) []string {
	words, rejects := SplitWords(dictionary.Lower(r.Language(), r.Get(name)))
	if rejects != nil {
		r.Complaints = append(r.Complaints, LeftOut(say.Verbatim(name), rejects))
	}
	return words
}

// SplitWords returns the normalized words of a text that has commas or spaces
// between them, and whatever else stands there.
func SplitWords(text string) (words, rejects []string) {
	for _, item := range split(text) {
		if word, err := wordlist.Normalize(item); err == nil {
			words = append(words, word)
		} else {
			rejects = append(rejects, item)
		}
	}
	return words, rejects
}

// LeftOut words what [SplitWords] has rejected from some place.
func LeftOut(place say.Message, rejects []string) say.Message {
	return say.Text("link.not-words").
		Part("place", place).Count("count", len(rejects)).Part("rejects", say.Some(say.Each(rejects, say.Quote), 4))
}

func split(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",;，、；", r) || unicode.IsSpace(r) })
}

// OneOf reads one of several names, in any case. The first is the default.
func (r *Reader) OneOf(name string, values ...string) string {
	for _, value := range values {
		if strings.EqualFold(value, r.Get(name)) {
			return value
		}
	}
	if r.Get(name) != "" {
		r.Complain(name, say.Or(say.Each(values, say.Verbatim)))
	}
	return values[0]
}

// Choice is [Reader.OneOf] for values that have names.
func Choice[T fmt.Stringer](r *Reader, name string, values ...T) T {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = value.String()
	}
	return values[slices.Index(names, r.OneOf(name, names...))]
}
