//go:build !js

package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"wordladder/internal/dictionary"
	"wordladder/internal/say"
	"wordladder/solver/wordlist"
)

// listFlags choose the words.
type listFlags struct {
	Level *string `xor:"list" placeholder:"LEVEL" help:"How much of the built-in list to use: young (for young readers), common, standard (the default) or large."`
	Words *string `xor:"list" placeholder:"FILE" help:"Use exactly the words in this file (- for standard input) instead."`
	Lang  string  `placeholder:"CODE" help:"Which built-in list: ${languages}. With --words, the language of that file, such as tr."`

	Reading readingFlags `embed:"" group:"How to read --words"`
}

type readingFlags struct {
	Encoding      string `placeholder:"NAME" help:"The file's encoding, such as utf-8, utf-16le, windows-1252 or gbk."`
	Format        string `placeholder:"NAME" help:"Its layout: lines, words, csv, tsv, semicolons, pipes, spaces, definitions, typed, json, code, hunspell or knuth."`
	Column        *int   `placeholder:"N" help:"The column or JSON field that holds the words, from 1."`
	Heading       string `placeholder:"yes|no" help:"Whether the first line is a title or heading."`
	IgnoreAccents bool   `help:"Drop accents, so that mere finds mère."`
	DropNames     bool   `help:"Leave out capitalised entries, such as Paris."`
	Ranked        bool   `help:"Use the file's counts to prefer common words."`
}

func (f *listFlags) open(e *env) (*dictionary.List, error) {
	language, err := f.language()
	if err != nil {
		return nil, err
	}
	if f.Words != nil {
		return f.Reading.read(e, *f.Words, language.Spelling(f.Reading.IgnoreAccents))
	}
	if f.Reading != (readingFlags{}) {
		return nil, errors.New("--encoding, --format, --column, --heading, --ignore-accents, --drop-names " +
			"and --ranked say how to read a file: add --words FILE")
	}
	level, err := f.level()
	if err != nil {
		return nil, err
	}
	if !language.Offers(level) {
		return nil, fmt.Errorf("--lang %s has no --level %s", language.Code, level)
	}
	return language.At(level), nil
}

func (f *listFlags) language() (*dictionary.BuiltIn, error) {
	code, _, _ := strings.Cut(strings.ToLower(f.Lang), "-") // A region makes no difference.
	language := dictionary.Bundled().Files.Language(code)
	switch {
	case f.Words == nil && !language.HasWords():
		return nil, fmt.Errorf("there is no built-in list for --lang %s: use %s, or add --words FILE", f.Lang,
			builtInCodes())
	case !dictionary.IsLanguageCode(language.Code):
		return nil, fmt.Errorf("--lang takes a code such as es or tr, not %q", f.Lang)
	}
	return language, nil
}

func builtInCodes() string {
	var codes []say.Message
	for _, language := range dictionary.Bundled().Files.WithWords() {
		codes = append(codes, say.Verbatim(language.Code))
	}
	return say.Or(codes).String()
}

// level returns the level that was asked for. The first line of its error is fixed, for scripts that match it.
func (f *listFlags) level() (level dictionary.Level, err error) {
	if f.Level == nil {
		return dictionary.Standard, nil
	}
	if level.UnmarshalText([]byte(*f.Level)) != nil {
		const refusal = `--level must be one of "common","standard","large" but got %q (see --help)`
		return level, fmt.Errorf(refusal+"\n  English also has --level young, for young readers", *f.Level)
	}
	return level, nil
}

func (f readingFlags) read(e *env, name string, spelling dictionary.Spelling) (*dictionary.List, error) {
	if f.Column != nil && *f.Column < 1 {
		return nil, errors.New("--column counts from 1")
	}
	options := wordlist.Options{
		Encoding:      f.Encoding,
		Format:        f.Format,
		Column:        orZero(f.Column),
		Heading:       f.Heading,
		IgnoreAccents: f.IgnoreAccents,
		DropNames:     f.DropNames,
		Ranked:        f.Ranked,
	}
	file, err := e.open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	list, err := wordlist.Read(e.ctx, file, spelling.Reading(options))
	if err != nil {
		return nil, fmt.Errorf("--words %s: %w", name, err)
	}
	explain(e, list)
	opened := dictionary.FromFile(list, options)
	opened.Spelling = spelling
	return opened, nil
}

// explain prints what the reader assumed and left out.
func explain(e *env, list *wordlist.List) {
	report := list.Report()
	notes := report.Notes
	if len(notes) > 0 && list.Facts().Notes[0].Kind == wordlist.NoteUnread {
		e.note(notes[0])
		notes = notes[1:]
	}
	for _, g := range report.Guesses {
		var others []string
		for _, c := range g.Choices {
			switch {
			case c.Value == g.Chosen:
			case g.Option == "column":
				others = append(others, c.Value+" ("+c.Label+")")
			default:
				others = append(others, c.Value)
			}
		}
		if len(others) == 0 {
			e.note(g.Note)
			continue
		}
		e.note(fmt.Sprintf("%s To change that: --%s %s", g.Note, g.Option, strings.Join(others, " | ")))
	}
	for _, skipped := range dictionary.Skipped(list, nil) {
		e.note(skipped.String())
	}
	for _, note := range notes {
		e.note(note)
	}
}

type wordsCommand struct {
	List listFlags `embed:""`
}

func (c *wordsCommand) Run(e *env) error {
	list, err := c.List.open(e)
	if err != nil {
		return err
	}
	var words []string
	for _, letters := range list.Lengths {
		g, err := list.Graph(e.ctx, letters)
		if err != nil {
			return err
		}
		for word := range g.Words(letters) {
			words = append(words, word)
		}
	}
	slices.Sort(words)
	for _, word := range words {
		e.println(word)
	}
	return nil
}
