package say

import "time"

// A writer puts messages into words.
type writer struct {
	language *Language
	spans    []Span
	tag      string // the one that is open
}

func (w *writer) write(text, tag string) {
	last := len(w.spans) - 1
	switch {
	case text == "":
	case last >= 0 && w.spans[last].Tag == tag && tag != WordTag:
		w.spans[last].Text += text
	default:
		w.spans = append(w.spans, Span{text, tag})
	}
}

func (w *writer) message(m Message) {
	if m.IsZero() {
		return
	}
	if m.language != nil {
		defer func(outer *Language) { w.language = outer }(w.language)
		w.language = m.language
	}
	locale := w.language.Locale
	switch m.kind {
	case verbatim:
		w.write(m.text, w.tag)
	case word:
		w.write(Spelt(m.text), WordTag)
	case possibleWord:
		w.write(Spelt(m.text), w.tag)
	case number:
		w.write(locale.Number(m.text), w.tag)
	case date:
		day, _ := time.Parse(time.DateOnly, m.text) // Message.Date wrote it.
		w.write(locale.Date(day), w.tag)
	case allOf, oneOf:
		w.list(m.items, m.kind == oneOf)
	case catalogued:
		w.pieces(w.language.pieces(m.text), m)
	}
}

func (w *writer) list(items []Message, alternatives bool) {
	var separators []string
	if len(items) > 1 {
		texts := make([]string, len(items))
		for i, item := range items {
			texts[i] = item.String()
		}
		separators = w.language.Locale.Separators(texts, alternatives)
	}
	for i, item := range items {
		if i > 0 {
			w.write(separators[i-1], w.tag)
		}
		w.message(item)
	}
}

func (w *writer) pieces(pieces []piece, m Message) {
	for _, p := range pieces {
		switch p.kind {
		case literalPiece:
			w.write(p.text, w.tag)
		case tagPiece:
			w.tag = p.text
		case argumentPiece:
			w.message(m.argument(p.text))
		case pluralPiece:
			w.pieces(w.form(p, m.argument(p.text).text), m)
		}
	}
}

func (w *writer) form(plural piece, digits string) []piece {
	if exact, ok := plural.forms["="+digits]; ok {
		return exact
	}
	if form, ok := plural.forms[w.language.Locale.Plural(digits)]; ok {
		return form
	}
	return plural.forms["other"]
}

func (m Message) argument(name string) Message {
	for _, a := range m.arguments {
		if a.name == name {
			return a.value
		}
	}
	return Verbatim("")
}
