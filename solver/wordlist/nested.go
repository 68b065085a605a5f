package wordlist

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// JSON and arrays in source code share one lenient parser. Any brackets nest; a
// string before a colon is a key, one after it a value, and any other an item.
// encoding/json would hold a whole string in memory, and knows no curly quotes.

const maxDepth = 32

var errTooDeep = refuse(Fact{Kind: RefusedTooDeep},
	"the data is nested more than 32 deep, which is the limit: save the words as a plain array")

// An event is one thing that a walk meets.
type event struct {
	kind  eventKind
	text  string
	key   string // of a value or number
	depth int
	index int // the position of an item in an array within an array, or -1
}

type eventKind uint8

const (
	itemEvent eventKind = iota
	keyEvent
	valueEvent
	numberEvent
	bareEvent // a word without quotes
	closeEvent
)

type level struct {
	key     string
	keyed   bool // the next thing is key's value
	inArray bool // this level is an item of the one above
	index   int
}

// walk calls visit for each event, and returns the depth at which it stopped:
// 0 at a proper end, and over maxDepth if the data goes too deep.
func walk(s *scanner, code bool, visit func(event)) int {
	var levels [maxDepth + 1]level
	depth, line := 0, stopAt("")
	bareEnd := stopAt(" \t,:;=[]{}()\"“”，")
	for s.more() && !s.stopped(1) {
		r, size := utf8.DecodeRuneInString(s.rest)
		at := &levels[depth]
		e := event{depth: depth, index: -1}
		switch {
		case r == '[' || r == '{' || r == '(':
			depth++
			if depth > maxDepth {
				return depth
			}
			levels[depth] = level{inArray: depth > 1 && !at.keyed}
			at.keyed, s.rest = false, s.rest[1:]
			continue
		case r == ']' || r == '}' || r == ')':
			e.kind, depth, s.rest = closeEvent, max(depth-1, 0), s.rest[1:]
			visit(e)
			continue
		case isComment(s.rest):
			s.until(line)
			continue
		case strings.ContainsRune(quotes, r):
			s.rest = s.rest[size:]
			e.text = s.stringBody(r, code)
		case isLetter(r) || unicode.IsDigit(r) || r == '-':
			n, _, _ := bareEnd.index(s.rest, min(len(s.rest), 2*maxEntry))
			e.kind, e.text, s.rest = bareEvent, s.rest[:n], s.rest[n:]
			s.stopped(n / 8)
			if isNumber(e.text) {
				e.kind = numberEvent
			}
		default:
			s.rest = s.rest[size:]
			continue
		}
		for s.more() && s.rest[0] <= ' ' && !s.stopped(1) {
			s.rest = s.rest[1:]
		}
		switch {
		case depth > 0 && (strings.HasPrefix(s.rest, ":") || strings.HasPrefix(s.rest, "=>")):
			e.kind, at.key, at.keyed = keyEvent, e.text, true
		case at.keyed:
			e.key, at.keyed = at.key, false
			if e.kind == itemEvent {
				e.kind = valueEvent
			}
		case at.inArray:
			e.index = at.index
			at.index++
		}
		visit(e)
	}
	return depth
}

// stringBody consumes a string after its opening quote, keeping only so much
// that it is known to be too long. A string that is never closed ends with its
// line, and keeps its quote so as not to pass for a word.
func (s *scanner) stringBody(opening rune, code bool) string {
	closers := string(opening)
	switch {
	case opening == '"' && !code:
	case strings.ContainsRune("\"“”„", opening):
		closers = "\"“”"
	case strings.ContainsRune("'‘’", opening):
		closers = "'‘’"
	case opening == '«' || opening == '「':
		closers = "»」"
	}
	var text []byte
	for n := 0; s.more() && !s.stopped(one(n%8 == 0)); n++ {
		r, size := utf8.DecodeRuneInString(s.rest)
		if r == '\n' || r == '\r' {
			break
		}
		s.rest = s.rest[size:]
		if r == '\\' {
			r = s.escape()
		} else if strings.ContainsRune(closers, r) {
			// Between letters, a single quote is an apostrophe.
			if next, _ := utf8.DecodeRuneInString(s.rest); closers[0] != '\'' || !unicode.IsLetter(next) {
				return string(text)
			}
		}
		if len(text) <= maxEntry {
			text = utf8.AppendRune(text, r)
		}
	}
	return string(opening) + string(text) + "…"
}

func (s *scanner) escape() rune {
	r, size := utf8.DecodeRuneInString(s.rest)
	if unit, ok := hexEscape(s.rest); ok {
		s.rest = s.rest[5:]
		if next, ok := hexEscape(strings.TrimPrefix(s.rest, `\`)); ok && utf16.IsSurrogate(unit) && s.rest[0] == '\\' {
			s.rest = s.rest[6:]
			return utf16.DecodeRune(unit, next)
		}
		return unit
	}
	s.rest = s.rest[size:]
	switch {
	case r == 'n' || r == 'r' || r == 't':
		return ' '
	case isLetter(r):
		return '\\'
	}
	return r
}

func hexEscape(text string) (rune, bool) {
	if len(text) < 5 || text[0] != 'u' {
		return 0, false
	}
	n, err := strconv.ParseUint(text[1:5], 16, 16)
	return rune(n), err == nil
}

// nestedFormat returns "json" or "code" if quoted strings in brackets make up the sample.
func (m *sample) nestedFormat() string {
	text := strings.TrimFunc(m.text, isBlank)
	if !strings.ContainsAny(text, "[{(") {
		return ""
	}
	var inside, keys, neighbours, bare, outside int
	afterItem := false
	depth := walk(m.scanner(), false, func(e event) {
		quoted := e.depth > 0 && e.kind <= valueEvent
		inside += one(quoted)
		keys += one(e.kind == keyEvent)
		neighbours += one(quoted && afterItem)
		afterItem = quoted || afterItem && e.kind == numberEvent
		bare += one(e.kind == bareEvent && e.depth > 0 && !isLiteral(e.text))
		outside += one(e.kind == bareEvent && e.depth == 0)
	})
	opens := text[0] == '[' || text[0] == '{'
	switch first := strings.IndexAny(text, quotes); {
	case opens && outside+bare == 0 && (first < 0 || text[first] == '"'):
		return "json"
	case opens && depth > maxDepth:
		return "json"
	case inside <= bare && neighbours < 2:
		return ""
	case opens && outside <= inside,
		neighbours > 0 && neighbours*2 >= inside && outside <= 12+inside*2,
		outside <= 4 && len(m.lines) <= 3 && strings.Contains(text, "="):
		return "code"
	}
	return ""
}

func isLiteral(text string) bool { return isOneOf(text, "true false null none nil nan") }
