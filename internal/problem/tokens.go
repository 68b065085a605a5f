package problem

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is a value, a name or a sign. Commas and all other punctuation only stand between tokens.
type token struct {
	kind kind
	text string
	line int
}

type kind uint8

const (
	bare kind = iota // a run of letters or digits
	quoted
	assign
	opening
	closing
	ellipsis
)

func (t token) isValue() bool { return t.kind == bare || t.kind == quoted }

// Any of these may close any other, since editors curl quotes the wrong way round.
const quotes = "\"'“”„‘’「」«»＂"

// outsideQuotes are the signs that stand between values and never in one. A quote that would enclose one has lost its
// partner, as one in LeetCode's own explanation has, and must not swallow the text up to the next value.
const outsideQuotes = "=:,;[]{}＝：，；［］【】"

func inName(r rune) bool { return r == '_' || unicode.In(r, unicode.L, unicode.M, unicode.N) }

// plainSigns drops escapes, and the signs of code that would be taken for an assignment or a list.
var plainSigns = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n", `\`, "", "==", " ", "!=", " ", "<=", " ", "[] =", "=", "[]=", "=",
)

func tokenize(text string) (tokens []token) {
	text = plainSigns.Replace(text)
	for line, rest := range unwrapped(strings.Split(text, "\n")) {
		for rest != "" {
			var next token
			var found bool
			next, rest, found = firstToken(rest)
			if found {
				next.line = line
				tokens = append(tokens, next)
			}
		}
	}
	return tokens
}

// unwrapped joins lines that a terminal or an email has broken at a fixed width, wherever that fell.
func unwrapped(lines []string) (whole []string) {
	const narrowest = 40
	width := 0
	for _, line := range lines {
		width = max(width, utf8.RuneCountInString(line))
	}
	isCode := slices.ContainsFunc(lines, func(line string) bool { return strings.ContainsAny(line, "[{") })
	var joined strings.Builder
	for _, line := range lines {
		joined.WriteString(line)
		// The longest line of any text is as wide as that, but ends where a list or a sentence does.
		isBroken := width >= narrowest && utf8.RuneCountInString(line) == width && isCode &&
			strings.LastIndexAny(line, "]}).;") < len(line)-1
		if !isBroken {
			whole = append(whole, joined.String())
			joined.Reset()
		}
	}
	return append(whole, joined.String())
}

// firstToken takes a token, or one character that is none, off the front of some text.
func firstToken(text string) (first token, rest string, found bool) {
	head, rest := cutLetter(text)
	switch {
	case strings.Contains(quotes, head):
		if end := strings.IndexAny(rest, quotes); end >= 0 && !strings.ContainsAny(rest[:end], outsideQuotes) {
			_, after := cutLetter(rest[end:])
			if isEllipsis(rest[:end]) {
				return token{kind: ellipsis}, after, true
			}
			return token{kind: quoted, text: rest[:end]}, after, true
		}
	case isEllipsis(text):
		return token{kind: ellipsis}, strings.TrimLeft(text, ".…⋯"), true
	case strings.HasPrefix(text, "-1"): // It is the only negative answer.
		return token{kind: bare, text: "-1"}, text[len("-1"):], true
	case strings.Contains("=:＝：", head):
		return token{kind: assign}, rest, true
	case strings.Contains("[{(［【", head):
		return token{kind: opening}, rest, true
	case strings.Contains("]})］】", head):
		return token{kind: closing}, rest, true
	case strings.ContainsFunc(head, inName):
		rest = strings.TrimLeftFunc(text, inName)
		name := text[:len(text)-len(rest)]
		// The apostrophe of "here's" opens no quotation.
		return token{kind: bare, text: name}, strings.TrimLeft(rest, "'’"), true
	}
	return token{}, rest, false
}

func isEllipsis(text string) bool {
	return strings.HasPrefix(text, "..") || strings.HasPrefix(text, "…") || strings.HasPrefix(text, "⋯")
}

func cutLetter(text string) (letter, rest string) {
	for at := range text {
		if at > 0 {
			return text[:at], text[at:]
		}
	}
	return text, ""
}
