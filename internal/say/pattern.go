package say

import (
	"fmt"
	"strings"
)

// A pattern is an ICU message, of which the catalogue uses this much:
//
//	{name}                                             an argument
//	{name, plural, =0 {…} one {# move} other {# moves}}  a form chosen by a number, which # stands for
//	<tag>…</tag>                                       text for the page to mark up
//
// Nothing can be escaped, so a pattern has no ASCII apostrophe, which would
// start an escape in other tools.

// A piece is one part of a pattern.
type piece struct {
	kind  pieceKind
	text  string             // the literal text, or the name of the argument or tag
	forms map[string][]piece // of a plural, by category or by "=N"
}

type pieceKind uint8

const (
	literalPiece pieceKind = iota
	argumentPiece
	pluralPiece
	tagPiece // It opens a tag, or without a name closes one.
)

// A parser consumes a pattern. Its first fault stops it.
type parser struct {
	rest string
	err  error
}

func parsePattern(pattern string) ([]piece, error) {
	p := parser{rest: pattern}
	pieces := p.pieces("")
	if p.rest != "" {
		p.fail("a } closes nothing")
	}
	return pieces, p.err
}

func (p *parser) fail(fault string) {
	if p.err == nil {
		p.err = fmt.Errorf("%s, at %q", fault, p.rest)
	}
	p.rest = ""
}

// until consumes text and one of some delimiters, and returns both.
func (p *parser) until(delimiters string) (text string, delimiter byte) {
	at := strings.IndexAny(p.rest, delimiters)
	if at < 0 {
		p.fail("one of " + delimiters + " is missing")
		return "", 0
	}
	text, delimiter = strings.TrimSpace(p.rest[:at]), p.rest[at]
	p.rest = p.rest[at+1:]
	return text, delimiter
}

// pieces stops at a closing brace. Within a plural form, counted names its number.
func (p *parser) pieces(counted string) (pieces []piece) {
	special := "{}<"
	if counted != "" {
		special += "#"
	}
	for p.rest != "" && p.rest[0] != '}' {
		at := strings.IndexAny(p.rest, special)
		if at < 0 {
			at = len(p.rest)
		}
		if at > 0 {
			pieces = append(pieces, piece{kind: literalPiece, text: p.rest[:at]})
			p.rest = p.rest[at:]
			continue
		}
		opening := p.rest[0]
		p.rest = p.rest[1:]
		switch opening {
		case '#':
			pieces = append(pieces, piece{kind: argumentPiece, text: counted})
		case '<':
			pieces = append(pieces, p.tag())
		case '{':
			pieces = append(pieces, p.argument())
		}
	}
	return pieces
}

func (p *parser) tag() piece {
	name, _ := p.until(">")
	if strings.HasPrefix(name, "/") {
		name = ""
	}
	return piece{kind: tagPiece, text: name}
}

func (p *parser) argument() piece {
	name, delimiter := p.until(",}")
	if delimiter == '}' {
		return piece{kind: argumentPiece, text: name}
	}
	if style, _ := p.until(","); style != "plural" {
		p.fail("only plural is supported")
	}
	plural := piece{kind: pluralPiece, text: name, forms: map[string][]piece{}}
	for p.err == nil {
		category, delimiter := p.until("{}")
		if delimiter == '}' {
			break
		}
		plural.forms[category] = p.pieces(name)
		p.until("}")
	}
	if _, ok := plural.forms["other"]; !ok {
		p.fail("a plural has no other form")
	}
	return plural
}
