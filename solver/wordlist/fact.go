package wordlist

import (
	"fmt"
	"strconv"
	"strings"
)

// Facts says for programs what a [Report] says in English. Each of its slices
// has an item for each of the report's, in the same order.
type Facts struct {
	Format   string // as in Options.Format
	Encoding string // as in Options.Encoding
	Gzipped  bool
	Guesses  []Fact
	Columns  []Fact // the places that may hold the words, which are the choices of any guess at a column
	Skipped  []Kind
	Notes    []Fact
}

// A Fact is what one of the reader's English strings says, for a program that
// words it in another way. Its Kind says which of the other fields are used.
type Fact struct {
	Kind  Kind
	Count int
	Name  string
	Text  string // a short part of the input
}

// A Kind is a kind of [Fact]. Later releases may add kinds.
type Kind string

// These are the facts of a [Guess]. That of a column is the place that was chosen.
const (
	// Name is the encoding. Text is some undecoded lines that show it, if it was guessed.
	GuessEncoding Kind = "encoding"
	// Name is the encoding, in which some of the text is not valid.
	GuessInvalidEncoding Kind = "invalid-encoding"
	// Name is the format.
	GuessFormat Kind = "format"
	// Count lines were taken for a heading. Text is the last of them, or else the first line.
	GuessHeading Kind = "heading"
)

// These are the places that can hold the words. Text is the first entry there.
const (
	PlaceColumn Kind = "column" // column Count, headed Name; Count is 0 if it is the only one
	PlaceKeys   Kind = "keys"   // the keys of objects
	PlaceItems  Kind = "items"  // the items of arrays; with a Count, those at that place in inner arrays
	PlaceValues Kind = "values" // the values in objects; with a Name, those of that key
)

// These are the reasons for a [Skip].
const (
	SkipNotLetters Kind = "not-letters"
	SkipTooLong    Kind = "too-long"
	SkipBadBytes   Kind = "bad-bytes"
	SkipName       Kind = "name"
	SkipTitle      Kind = "title"
	SkipTotals     Kind = "totals"
	SkipComment    Kind = "comment"
	SkipEmptyCell  Kind = "empty-cell"
	SkipOtherShape Kind = "other-shape"
	SkipOtherPlace Kind = "other-place"
	SkipUnquoted   Kind = "unquoted"
)

// These are the facts of a report's notes.
const (
	NoteNoWords    Kind = "no-words"
	NoteUnread     Kind = "unread"      // Count entries, a large part of all, gave no word; it comes first
	NoteRepeats    Kind = "repeats"     // Count words were merged
	NoteNoCounts   Kind = "no-counts"   // ranks were asked for, and there are none
	NoteUncounted  Kind = "uncounted"   // Count words have no count
	NoteCountsFrom Kind = "counts-from" // the other fields are those of a PlaceColumn
	NoteStems      Kind = "stems"       // a Hunspell dictionary lacks inflections
	NoteUnclosed   Kind = "unclosed"    // the text ends inside brackets
	NoteWiderRows  Kind = "wider-rows"  // Count rows have words outside the column numbered Name
)

// These are the facts of a [ReadError].
const (
	RefusedTooBig       Kind = "too-big"
	RefusedUnzipsTooBig Kind = "unzips-too-big"
	RefusedTooManyWords Kind = "too-many-words"
	RefusedTooDeep      Kind = "too-deep"
	RefusedDamagedGzip  Kind = "damaged-gzip"
	RefusedNoColumn     Kind = "no-column"   // the list has only Count columns
	RefusedEncoding     Kind = "no-encoding" // the text cannot be read in the encoding Name
	RefusedDocument     Kind = "document"    // Name is its type, such as PDF
	RefusedSpreadsheet  Kind = "spreadsheet" // Name is its type; databases count too
	RefusedArchive      Kind = "archive"     // Name is its type
	RefusedBinary       Kind = "binary"      // Name is its type; if that is not known, Text is its first bytes
)

// A ReadError reports input that cannot be read as a word list.
type ReadError struct {
	Fact Fact
	err  error // It has the English, and wraps any cause.
}

func (e *ReadError) Error() string { return e.err.Error() }

// Unwrap leads to the error of Options.Decode, if that was the cause.
func (e *ReadError) Unwrap() error { return e.err }

func refuse(fact Fact, english string, args ...any) error {
	return &ReadError{fact, fmt.Errorf(english, args...)}
}

var skipReasons = map[Kind]string{
	SkipNotLetters: "not letters only",
	SkipTooLong:    "longer than 64 letters",
	SkipBadBytes:   "not valid in this encoding",
	SkipName:       "capitalised, like a name",
	SkipTitle:      "a title",
	SkipTotals:     "a row of totals",
	SkipComment:    "a comment",
	SkipEmptyCell:  "nothing in the column of words",
	SkipOtherShape: "laid out unlike the other lines",
	SkipOtherPlace: "outside the part that holds the words",
	SkipUnquoted:   "not in quotes",
}

// sentence returns the English of a guess or a note.
func (f Fact) sentence() string {
	switch f.Kind {
	case GuessEncoding:
		return "The text was read as " + encodingLabel(f.Name) + "; if letters look wrong, it is in another encoding."
	case GuessInvalidEncoding:
		return "The text was read as " + encodingLabel(f.Name) + ", but some of it is not valid in that encoding."
	case GuessFormat:
		return "The layout was read as “" + formatLabel(f.Name) + "”."
	case GuessHeading:
		return f.headingSentence()
	case NoteNoWords:
		return "No words were found."
	case NoteUnread:
		return "Much of the file was not understood: " + plural(f.Count, "entry", "entries") +
			" gave no word. Check the layout."
	case NoteRepeats:
		return plural(f.Count, "repeated word was", "repeated words were") + " merged."
	case NoteNoCounts:
		return "The list has no counts that tell its words apart, so all are equally common."
	case NoteUncounted:
		return plural(f.Count, "word has", "words have") + " no readable count, and so the highest rarity."
	case NoteCountsFrom:
		return "Rarity comes from " + f.columnLabel() + "."
	case NoteStems:
		return "A Hunspell dictionary holds stems only, so forms such as plurals are missing. " +
			"It may also list forms that it forbids, which are read as words."
	case NoteUnclosed:
		return "The text ends before its brackets close, so the list may be cut short."
	case NoteWiderRows:
		return plural(f.Count, "row has", "rows have") +
			" words where the other rows have none; only column " + f.Name + " was read."
	}
	return "The words were taken from " + f.placeLabel() + "."
}

func (f Fact) headingSentence() string {
	switch f.Count {
	case 0:
		return "The first line, “" + f.Text + "”, was read as part of the list."
	case 1:
		return "The first line, “" + f.Text + "”, was taken for a title or heading."
	}
	return fmt.Sprintf("The first %d lines, down to “%s”, were taken for a title and heading.", f.Count, f.Text)
}

func (f Fact) placeLabel() string {
	place := "the values"
	switch {
	case f.Kind == PlaceColumn:
		return f.columnLabel()
	case f.Kind == PlaceKeys:
		place = "the keys"
	case f.Kind == PlaceItems && f.Count == 0:
		place = "the arrays"
	case f.Kind == PlaceItems:
		place = "place " + strconv.Itoa(f.Count) + " of each inner array"
	case f.Name != "":
		place = "the values of “" + f.Name + "”"
	}
	return place + ", starting with “" + f.Text + "”"
}

func (f Fact) columnLabel() string {
	column := "column " + strconv.Itoa(f.Count)
	switch {
	case f.Count == 0:
		return "the only column"
	case f.Name != "":
		return column + ", headed “" + f.Name + "”"
	case f.Text != "":
		return column + ", which starts with “" + f.Text + "”"
	}
	return column
}

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

// excerpt returns the start of text, fit to show, and sharing no memory with it.
func excerpt(text string) string {
	const mostLetters = 40
	var b strings.Builder
	letters := 0
	for _, r := range strings.TrimSpace(text) {
		letters++
		if letters > mostLetters {
			b.WriteRune('…')
			break
		}
		if isControl(r) {
			r = ' '
		}
		b.WriteRune(r)
	}
	return b.String()
}

func isControl(r rune) bool {
	return r < ' ' || 0x7f <= r && r < 0xa0 || r == '\u2028' || r == '\u2029'
}
