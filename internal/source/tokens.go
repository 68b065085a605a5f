package source

import "strings"

// A token is a name, a number, a string or one mark of punctuation. That is enough to find a function's heading in
// each of the languages, even in a program that does not compile.
type token struct {
	text   string
	offset int // in bytes
	line   int // from 1
	column int // in bytes, from 0
}

func (t token) end() int { return t.offset + len(t.text) }

func (t token) isName() bool { return t.text != "" && isNameByte(t.text[0]) && t.text[0] > '9' }

func isNameByte(b byte) bool {
	return b == '_' || b >= 0x80 || '0' <= b && b <= '9' || 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z'
}

func tokenize(language Language, text string) (tokens []token) {
	line, lineStart := 1, 0
	for at := 0; at < len(text); {
		size, isToken := measure(language, text[at:])
		piece := text[at : at+size]
		if isToken {
			tokens = append(tokens, token{piece, at, line, at - lineStart})
		}
		if last := strings.LastIndexByte(piece, '\n'); last >= 0 {
			line, lineStart = line+strings.Count(piece, "\n"), at+last+1
		}
		at += size
	}
	return tokens
}

// measure returns the size of what starts some text, and whether that is a token or only space or a comment.
func measure(language Language, text string) (size int, isToken bool) {
	starts := func(prefix string) bool { return strings.HasPrefix(text, prefix) }
	switch {
	case text[0] <= ' ':
		return 1, false
	case starts("#") && (language == Python || language == CPlusPlus), starts("//") && language != Python:
		return through(text, 1, "\n"), false
	case starts("/*") && language != Python:
		return through(text, 2, "*/"), false
	case starts(`"""`) || starts("'''"):
		return through(text, 3, text[:3]), true
	case starts("`"):
		return through(text, 1, "`"), true
	case starts(`"`) || starts("'"):
		return quoted(text), true
	}
	for size < len(text) && isNameByte(text[size]) {
		size++
	}
	return max(size, 1), true
}

// through measures up to the end of a closing mark, which is looked for after some bytes, or to the end of the text.
func through(text string, skip int, closing string) int {
	if at := strings.Index(text[skip:], closing); at >= 0 {
		return skip + at + len(closing)
	}
	return len(text)
}

// quoted measures a string, which ends with its line if it is not closed.
func quoted(text string) int {
	for at := 1; at < len(text); at++ {
		switch text[at] {
		case '\\':
			at++
		case text[0], '\n':
			return at + 1
		}
	}
	return len(text)
}

// textAt returns the text of a token, or "" beyond either end.
func (p Program) textAt(index int) string {
	if index < 0 || index >= len(p.tokens) {
		return ""
	}
	return p.tokens[index].text
}

// between returns the program's text from one token up to another.
func (p Program) between(first, end int) string {
	if first >= end {
		return ""
	}
	return p.Text[p.tokens[first].offset:p.tokens[end-1].end()]
}

// closing returns the index of the parenthesis that closes the one at an index, or the number of tokens.
func (p Program) closing(open int) int {
	depth := 0
	for at := open; at < len(p.tokens); at++ {
		switch p.tokens[at].text {
		case "(":
			depth++
		case ")":
			depth--
		}
		if depth == 0 {
			return at
		}
	}
	return len(p.tokens)
}
