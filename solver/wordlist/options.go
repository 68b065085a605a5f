package wordlist

import (
	"io"
	"strconv"
)

// Options steer [Read]. The zero value works everything out.
type Options struct {
	// Encoding is a WHATWG label such as "utf-8", "utf-16le", "windows-1252" or "gbk".
	Encoding string
	// Format is "lines", "words", "csv", "tsv", "semicolons", "pipes", "spaces",
	// "definitions", "typed", "json", "code", "hunspell" or "knuth".
	Format string
	// Column is the column of a table, or the field of JSON data, that holds the words, from 1.
	Column int
	// Heading is "yes" if the first line is a title or heading, and "no" if it is an entry.
	Heading string

	IgnoreAccents bool // apply [StripAccents] to every word
	DropNames     bool // skip entries that have a capital and then a small letter, such as Paris
	Ranked        bool // turn the list's counts into rarities

	// Normalize, if it is not nil, is used on each entry in place of [Normalize], for a
	// language that has rules of its own. It must return what that function would accept.
	Normalize func(text string) (string, error)

	// Decode converts a legacy encoding to UTF-8, with U+FFFD for bad bytes. If it
	// is nil, golang.org/x/text does that, except under GOOS=js, where its tables
	// are left out. UTF-8, UTF-16 and Windows-1252 never need it.
	Decode func(encoding string, r io.Reader) (io.Reader, error)
}

// With returns the options that answer g with the Value of one of its choices.
// A new format forgets the column, which belonged to the old one.
func (o Options) With(g Guess, value string) Options {
	switch g.Option {
	case "encoding":
		o.Encoding = value
	case "format":
		o.Format, o.Column = value, 0
	case "column":
		o.Column, _ = strconv.Atoi(value)
	case "heading":
		o.Heading = value
	}
	return o
}

// A Report says how a list was understood.
type Report struct {
	Format   string // for people, such as "CSV table, gzipped"
	Encoding string // for people, such as "UTF-8"
	Counts   bool   // the list has counts that Options.Ranked can use
	Guesses  []Guess
	Skipped  []Skip
	Notes    []string // whole sentences
}

// A Guess is a point on which the input can be read in several ways. It is
// still reported once the options have settled it.
type Guess struct {
	Option  string // "encoding", "format", "column" or "heading"
	Note    string // a sentence: what was assumed
	Chosen  string // the Value of one of the Choices
	Choices []Choice
}

// A Choice is one answer to a [Guess].
type Choice struct{ Value, Label string }

// A Skip counts the entries that were left out for one reason.
type Skip struct {
	Reason   string // such as "not letters only"
	Count    int
	Examples []string // the first few, cut short
}
