package wordlist

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A glossary is a sample read as entries that each begin with their word.
type glossary struct {
	explains float64 // the share of the lines
	marked   bool    // Something shows where the word ends; otherwise it is the first.
	wide     bool    // The words are in an East Asian script.
}

func newGlossary(lines []string) glossary {
	var marked, linked, alone, wide int
	heads := map[string]bool{}
	for _, line := range lines {
		head, isMarked := cutDefinition(line)
		parts := tokens(line)
		marked += one(isMarked)
		linked += one(len(parts) > 2 && slices.ContainsFunc(parts[1:], isLinkingWord))
		alone += one(!isMarked && asWord(line) != "")
		if asWord(head) != "" {
			heads[head] = true
			wide += one(isWide(head))
		}
	}
	g := glossary{marked: marked > linked || marked*2 > len(lines), wide: wide*2 > len(lines)}
	isLabel := len(lines) == 1 && strings.ContainsAny(lines[0], commas) // as in "Words: cat, dog"
	switch {
	case isLabel:
	case g.marked && (len(heads)+alone)*3 > len(lines):
		g.explains = float64(marked+alone) / float64(len(lines))
	case len(lines) > 1 && linked*2 > len(lines):
		g.explains = float64(linked) / float64(len(lines))
	}
	return g
}

func isLinkingWord(text string) bool { return isOneOf(text, "a an the to of or that with") }

func isWide(text string) bool {
	const firstWide = 0x2e80
	r, _ := utf8.DecodeRuneInString(text)
	return r >= firstWide
}

// cutDefinition returns what comes before a definition whose start is marked: by
// punctuation, a number, a part of speech, a gap, another script, or by following
// a word in capitals. A line that starts with a part of speech has an empty head.
func cutDefinition(line string) (head string, marked bool) {
	line = strings.TrimLeft(line, `-*•0123456789.)、" `)
	first, rest, _ := strings.Cut(line, " ")
	if len(first) > 1 && !strings.ContainsFunc(first, isNotCapital) && strings.ContainsFunc(rest, unicode.IsLower) {
		return first, true
	}
	wide := isWide(line)
	at := strings.IndexFunc(line, func(r rune) bool {
		return !strings.ContainsRune(" '’-", r) && (!isLetter(r) || isWide(string(r)) != wide)
	})
	for _, gap := range []string{" - ", "  "} {
		if i := strings.Index(line, gap); i >= 0 && (at < 0 || i < at) {
			at = i
		}
	}
	if at <= 0 {
		return "", false
	}
	head, rest = line[:at], line[at:]
	mark, _ := utf8.DecodeRuneInString(rest)
	switch {
	case strings.ContainsRune(commas+"\"", mark), rest == ".", strings.Count(strings.TrimSpace(head), " ") > 2:
		return "", false
	case mark == '.':
		head = head[:strings.LastIndexByte(head, ' ')+1]
	case unicode.IsDigit(mark) && at > len(first) && !strings.HasSuffix(head, " "):
		return "", false // A code such as r2d2, later in the line, marks nothing.
	case unicode.IsDigit(mark) && at < len(first):
		head = first // It is such a code, not a word and its number.
	}
	return strings.TrimSpace(head), true
}

func isNotCapital(r rune) bool { return !unicode.IsUpper(r) }

// headword returns the word that a line defines, or "" if it goes on with a
// definition. Where definitions are marked, an unmarked line is one entry, so
// that a change of layout is reported.
func (g glossary) headword(line string) string {
	line = strings.TrimFunc(line, isBlank)
	if isFiller(line) && !isComment(line) {
		return ""
	}
	if head, marked := cutDefinition(line); marked && g.marked && !isComment(line) {
		return head
	}
	if at := strings.IndexAny(line, commas+spaces+":："); at > 0 && !g.marked && !isComment(line) {
		return line[:at]
	}
	return line
}

func (rd *reader) readGlossary(s *scanner, m *sample) {
	g := newGlossary(m.lines)
	titles := 0
	if len(m.lines) > 1 {
		first, second := g.headword(m.lines[0]), g.headword(m.lines[1])
		standsOut := isName(first) && !isName(second) || asWord(first) == "" && isTitle(m.lines[0], false)
		titles = one(m.spaced || standsOut)
	}
	rd.pass(s, rd.heading(m.lines, titles, false))
	for set := stopAt(""); s.more(); {
		line, _ := s.until(set)
		word := g.headword(line)
		// A lone capital heads a section, and so does a line in the script of the definitions.
		alone := word != "" && word == strings.TrimFunc(line, isBlank)
		if alone && (len(word) == 1 && word != lower(word) || g.marked && isWide(word) != g.wide) {
			rd.skip(SkipTitle, word)
			continue
		}
		rd.add(word, noCount)
	}
}
