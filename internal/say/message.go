// Package say is the catalogue of everything that the site says.
//
// Logic returns facts, and the code that words them names a whole sentence and
// gives its arguments:
//
//	say.Text("solve.moves").Count("moves", 4)
//
// The English is in en.json, as ICU messages, and other languages are files of
// the same form. A message is put into words only when it is shown, so it follows
// a change of language. The tests read the source: an ID must be a literal, with
// every argument chained to it.
package say

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Message is something to say. The zero value says nothing.
//
// It is one pointer wide, because thousands of calls pass one, and copying more would swell the wasm.
type Message struct{ *content }

type content struct {
	kind      kind
	text      string // an ID, the text itself, digits or a date
	arguments []argument
	items     []Message // of a list
	language  *Language // or nil, for that of whatever the message is in
}

type kind uint8

const (
	verbatim kind = iota
	catalogued
	word
	possibleWord // It is spelt as a word is, but not set apart.
	number
	date
	allOf
	oneOf
)

type argument struct {
	name  string
	value Message
}

// Text returns the catalogue's message with an ID.
func Text(id string) Message { return Message{&content{kind: catalogued, text: id}} }

// Verbatim returns text that is the same in every language, such as a file's name.
func Verbatim(text string) Message { return Message{&content{kind: verbatim, text: text}} }

// Word returns a word of a puzzle, which pages set apart from the sentence round it.
func Word(text string) Message { return Message{&content{kind: word, text: text}} }

// Number returns a number that is not negative, with its digits grouped.
func Number(n int) Message { return Message{&content{kind: number, text: strconv.Itoa(n)}} }

// Integer returns a number as a program prints it, with any sign and no grouping.
func Integer(n int) Message { return Verbatim(strconv.Itoa(n)) }

// Quote returns someone's text in quotation marks, cut short if it is long.
func Quote(text string) Message {
	const mostLetters = 48
	if letters := []rune(text); len(letters) > mostLetters {
		text = string(letters[:mostLetters]) + "…"
	}
	return Text("quoted").Part("text", Message{&content{kind: possibleWord, text: text}})
}

// And returns a list, such as "a, b and c".
func And(items []Message) Message { return Message{&content{kind: allOf, items: items}} }

// Or returns a list of alternatives.
func Or(items []Message) Message { return Message{&content{kind: oneOf, items: items}} }

// Each makes a message of each text.
func Each(texts []string, message func(string) Message) []Message {
	messages := make([]Message, len(texts))
	for i, text := range texts {
		messages[i] = message(text)
	}
	return messages
}

// Some is [And] for no more than most items, of which the last may count those left out.
func Some(items []Message, most int) Message {
	if len(items) > most {
		rest := Text("and-more").Count("count", len(items)-most+1)
		items = append(slices.Clip(items[:most-1]), rest)
	}
	return And(items)
}

// Part sets an argument to another message.
func (m Message) Part(name string, value Message) Message {
	changed := *m.content
	changed.arguments = append(slices.Clip(m.arguments), argument{name, value})
	return Message{&changed}
}

// With sets an argument to [Verbatim] text.
func (m Message) With(name, text string) Message { return m.Part(name, Verbatim(text)) }

// Word sets an argument to a [Word].
func (m Message) Word(name, text string) Message { return m.Part(name, Word(text)) }

// Quote sets an argument to a [Quote].
func (m Message) Quote(name, text string) Message { return m.Part(name, Quote(text)) }

// Count sets an argument to a [Number], which may choose a plural form.
func (m Message) Count(name string, n int) Message { return m.Part(name, Number(n)) }

// BigCount is [Message.Count] for a number of any size.
func (m Message) BigCount(name string, n Digits) Message {
	return m.Part(name, Message{&content{kind: number, text: string(n)}})
}

// Date sets an argument to a date in full, with its day of the week.
func (m Message) Date(name string, day time.Time) Message {
	return m.Part(name, Message{&content{kind: date, text: day.Format(time.DateOnly)}})
}

// In returns the message in a language other than the one in use. With nil, that is the one in use after all.
func (m Message) In(language *Language) Message {
	if m.IsZero() {
		return m
	}
	changed := *m.content
	changed.language = language
	return Message{&changed}
}

// IsZero reports whether the message says nothing.
func (m Message) IsZero() bool { return m.content == nil || m.kind == verbatim && m.text == "" }

// ID returns the ID of a message from the catalogue, and otherwise "".
func (m Message) ID() string {
	if m.IsZero() || m.kind != catalogued {
		return ""
	}
	return m.text
}

// Numbers returns the numbers that a message and its parts give, by name, so that they can be checked as facts.
func (m Message) Numbers() map[string]int {
	numbers := map[string]int{}
	if m.IsZero() {
		return numbers
	}
	for _, a := range m.arguments {
		if !a.value.IsZero() && a.value.kind == number {
			numbers[a.name], _ = strconv.Atoi(a.value.text) // One too large for an int is cut down.
		}
		maps.Copy(numbers, a.value.Numbers())
	}
	return numbers
}

// A Span is a run of a message's text. Its Tag is "" for plain text, [WordTag],
// or the name of a tag that the message has round it, as in <link>text</link>.
type Span struct{ Text, Tag string }

// WordTag marks a word of a puzzle.
const WordTag = "word"

// Spans puts the message into the words of the language in use.
func (m Message) Spans() []Span {
	w := writer{language: inUse()}
	w.message(m)
	return w.spans
}

// String is [Message.Spans] as plain text.
func (m Message) String() string {
	if m.ID() != "" && m.arguments == nil && m.language == nil {
		if pattern := inUse().pattern(m.text); !strings.ContainsAny(pattern, "{<") {
			return pattern
		}
	}
	var text strings.Builder
	for _, span := range m.Spans() {
		text.WriteString(span.Text)
	}
	return text.String()
}
