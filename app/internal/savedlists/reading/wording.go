package reading

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"wordladder/internal/say"
	"wordladder/solver/wordlist"
)

// A Guess is one of the reader's, in words.
type Guess struct {
	wordlist.Guess
	Topic, Note say.Message
	Labels      []say.Message // one for each of the Choices
}

// Guesses words what the reader assumed about a file.
func Guesses(file *wordlist.List) (guesses []Guess) {
	facts := file.Facts()
	for i, original := range file.Report().Guesses {
		g := Guess{Guess: original}
		g.Topic, g.Note = describeGuess(facts.Guesses[i])
		for at, choice := range g.Choices {
			g.Labels = append(g.Labels, labelChoice(g.Option, choice.Value, facts.Columns, at))
		}
		guesses = append(guesses, g)
	}
	return guesses
}

// otherChoices returns the points of a file's layout on which the reader made no guess, as if it had.
func otherChoices(file *wordlist.List) (choices []Guess) {
	facts := file.Facts()
	var columns []string
	for i := range facts.Columns {
		columns = append(columns, strconv.Itoa(i+1))
	}
	add := func(option string, topic say.Message, chosen string, values ...string) {
		wasGuessed := func(g wordlist.Guess) bool { return g.Option == option }
		if len(values) < 2 || slices.ContainsFunc(file.Report().Guesses, wasGuessed) {
			return
		}
		g := Guess{Guess: wordlist.Guess{Option: option, Chosen: chosen}, Topic: topic}
		if chosen == "" {
			g.Choices, g.Labels = []wordlist.Choice{{}}, []say.Message{say.Text("reader.as-worked-out")}
		}
		for at, value := range values {
			g.Choices = append(g.Choices, wordlist.Choice{Value: value})
			g.Labels = append(g.Labels, labelChoice(option, value, facts.Columns, at))
		}
		choices = append(choices, g)
	}
	add("format", say.Text("reader.topic.format"), facts.Format, formatNames...)
	add("heading", say.Text("reader.topic.heading"), "", "yes", "no")
	add("column", say.Text("reader.topic.column"), "", columns...)
	return choices
}

var formatNames = strings.Fields(
	"lines words csv tsv semicolons pipes spaces definitions typed json code hunspell knuth",
)

func describeGuess(f wordlist.Fact) (topic, note say.Message) {
	switch f.Kind {
	case wordlist.GuessEncoding:
		return say.Text("reader.topic.encoding"), say.Text("reader.guess.encoding").Part("encoding", Encoding(f.Name))
	case wordlist.GuessInvalidEncoding:
		return say.Text("reader.topic.encoding"), say.Text("reader.guess.invalid").Part("encoding", Encoding(f.Name))
	case wordlist.GuessFormat:
		return say.Text("reader.topic.format"), say.Text("reader.guess.format").Part("format", format(f.Name))
	case wordlist.GuessHeading:
		note = say.Text("reader.guess.heading").Count("lines", f.Count).Quote("line", f.Text)
		return say.Text("reader.topic.heading"), note
	}
	return say.Text("reader.topic.column"), say.Text("reader.guess.column").Part("place", place(f))
}

func labelChoice(option, value string, columns []wordlist.Fact, at int) say.Message {
	switch {
	case option == "encoding":
		return Encoding(value)
	case option == "format":
		return format(value)
	case option == "column":
		return place(columns[at])
	case value == "yes":
		return say.Text("reader.heading.yes")
	}
	return say.Text("reader.heading.no")
}

func place(f wordlist.Fact) say.Message {
	switch {
	case f.Kind == wordlist.PlaceKeys:
		return say.Text("reader.place.keys").Quote("first", f.Text)
	case f.Kind == wordlist.PlaceItems && f.Count == 0:
		return say.Text("reader.place.arrays").Quote("first", f.Text)
	case f.Kind == wordlist.PlaceItems:
		return say.Text("reader.place.inner-arrays").Count("place", f.Count).Quote("first", f.Text)
	case f.Kind == wordlist.PlaceValues && f.Name == "":
		return say.Text("reader.place.values").Quote("first", f.Text)
	case f.Kind == wordlist.PlaceValues:
		return say.Text("reader.place.values-of").Quote("key", f.Name).Quote("first", f.Text)
	case f.Count == 0:
		return say.Text("reader.place.only-column")
	case f.Name != "":
		return say.Text("reader.place.column-headed").Count("column", f.Count).Quote("heading", f.Name)
	case f.Text != "":
		return say.Text("reader.place.column-starting").Count("column", f.Count).Quote("first", f.Text)
	}
	return say.Text("reader.place.column").Count("column", f.Count)
}

var formats = map[string]say.Message{
	"lines":       say.Text("reader.format.lines"),
	"words":       say.Text("reader.format.words"),
	"csv":         say.Text("reader.format.csv"),
	"tsv":         say.Text("reader.format.tsv"),
	"semicolons":  say.Text("reader.format.semicolons"),
	"pipes":       say.Text("reader.format.pipes"),
	"spaces":      say.Text("reader.format.spaces"),
	"definitions": say.Text("reader.format.definitions"),
	"typed":       say.Text("reader.format.typed"),
	"json":        say.Text("reader.format.json"),
	"code":        say.Text("reader.format.code"),
	"hunspell":    say.Text("reader.format.hunspell"),
	"knuth":       say.Text("reader.format.knuth"),
}

func format(name string) say.Message { return formats[name] }

// summary names a file's format and encoding.
func summary(facts wordlist.Facts) say.Message {
	if facts.Gzipped {
		return say.Text("reader.summary-gzipped").
			Part("format", format(facts.Format)).Part("encoding", Encoding(facts.Encoding))
	}
	return say.Text("reader.summary").Part("format", format(facts.Format)).Part("encoding", Encoding(facts.Encoding))
}

func note(f wordlist.Fact) say.Message {
	switch f.Kind {
	case wordlist.NoteRepeats:
		return say.Text("reader.note.repeats").Count("words", f.Count)
	case wordlist.NoteNoCounts:
		return say.Text("reader.note.no-counts")
	case wordlist.NoteUncounted:
		return say.Text("reader.note.uncounted").Count("words", f.Count)
	case wordlist.NoteCountsFrom:
		return say.Text("reader.note.counts-from").Part("place", place(f))
	case wordlist.NoteStems:
		return say.Text("reader.note.stems")
	case wordlist.NoteUnclosed:
		return say.Text("reader.note.unclosed")
	case wordlist.NoteWiderRows:
		return say.Text("reader.note.wider-rows").Count("rows", f.Count).With("column", f.Name)
	}
	return say.Text("reader.note.no-words")
}

const megabyte = 1 << 20

// Refusal words an error from reading a list.
func Refusal(err error) say.Message {
	refusal, ok := errors.AsType[*wordlist.ReadError](err)
	if !ok {
		return say.Text("reader.refused.unreadable").With("error", err.Error())
	}
	switch f := refusal.Fact; f.Kind {
	case wordlist.RefusedTooBig:
		return say.Text("reader.refused.too-big").Count("megabytes", wordlist.MaxBytes/megabyte)
	case wordlist.RefusedUnzipsTooBig:
		return say.Text("reader.refused.unzips-too-big").Count("megabytes", wordlist.MaxBytes/megabyte)
	case wordlist.RefusedTooManyWords:
		return say.Text("reader.refused.too-many-words").Count("most", wordlist.MaxWords)
	case wordlist.RefusedTooDeep:
		return say.Text("reader.refused.too-deep")
	case wordlist.RefusedDamagedGzip:
		return say.Text("reader.refused.damaged-gzip")
	case wordlist.RefusedNoColumn:
		return say.Text("reader.refused.no-column").Count("columns", f.Count)
	case wordlist.RefusedEncoding:
		return say.Text("reader.refused.encoding").Part("encoding", Encoding(f.Name))
	case wordlist.RefusedDocument:
		return say.Text("reader.refused.document").With("type", f.Name)
	case wordlist.RefusedSpreadsheet:
		return say.Text("reader.refused.spreadsheet").With("type", f.Name)
	case wordlist.RefusedArchive:
		return say.Text("reader.refused.archive").With("type", f.Name)
	}
	if refusal.Fact.Name != "" {
		return say.Text("reader.refused.picture").With("type", refusal.Fact.Name)
	}
	return say.Text("reader.refused.binary")
}
