package pasted

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A mark is what stands between a word and its clue.
type mark uint8

const (
	noMark mark = iota

	// These three may part two words as well. The layout of the whole list decides.
	gap // of several spaces
	tab
	dash

	colon // or an equals sign, or the start of a part of speech or of a pronunciation
	bracket
	otherScript
)

func (m mark) mayPartWords() bool { return gap <= m && m <= dash }

var marks = []struct {
	text   string
	mark   mark
	inClue bool // The text is the start of the clue.
}{
	{"\t", tab, false}, {"  ", gap, false}, {" | ", tab, false},
	{" - ", dash, false}, {" -- ", dash, false}, {"–", dash, false}, {"—", dash, false},
	{":", colon, false}, {"：", colon, false}, {" = ", colon, false}, {" /", colon, true},
	{"(", bracket, true}, {"（", bracket, true}, {"[", bracket, true},
}

// cutAtMark splits text, which starts with a word, where a clue might begin.
func cutAtMark(text string) (head, rest string, found mark) {
	wide := isWide(text)
	for at, r := range text {
		if unicode.IsLetter(r) && isWide(text[at:]) != wide {
			return text[:at], text[at:], otherScript
		}
		if r == ' ' && startsWithPartOfSpeech(text[at+1:]) {
			return text[:at], text[at+1:], colon
		}
		for _, m := range marks {
			if unicode.IsLetter(r) || !strings.HasPrefix(text[at:], m.text) || strings.HasPrefix(text[at:], " / ") {
				continue
			}
			if m.inClue {
				return text[:at], text[at:], m.mark
			}
			rest = strings.TrimLeft(text[at+len(m.text):], " \t")
			if m.mark.mayPartWords() && strings.IndexAny(rest, ":=：") == 0 { // The gap only lines the colons up.
				return text[:at], strings.TrimLeft(rest, ":=："), colon
			}
			return text[:at], strings.TrimLeft(rest, "-–— "), m.mark
		}
	}
	return text, "", noMark
}

func startsWithPartOfSpeech(text string) bool {
	const longest = len("interj.")
	abbreviation, rest, found := strings.Cut(text[:min(len(text), longest)], ".")
	return found && isAmong(abbreviation, "n v vt vi adj adv prep conj pron interj") &&
		len(text) > len(abbreviation)+1 && !strings.HasPrefix(rest, ".")
}

// cutEntry takes the first word or words off some text, with any clue, and returns the text that is left.
func (y layout) cutEntry(text string) (head, clue, rest string) {
	text = text[strings.IndexFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }):]
	head, clue, found := cutAtMark(text)
	if y.unmarked {
		if end := strings.IndexAny(head, " ,;，"); end > 0 && hasLetters(head[end:]) {
			return text[:end], strings.Trim(text[end:], ` ,;，"`), ""
		}
	}
	switch {
	case found == noMark:
		return text, "", ""
	case found.mayPartWords() && !y.columnsHoldClues:
		return head, "", clue
	case found == bracket:
		clue, rest = cutAfterBracket(clue)
	case found == otherScript:
		clue, rest = cutAtNextHeadword(clue, isWide(text))
	default:
		clue, rest = cutNextEntry(clue, found)
	}
	return head, clue, rest
}

// cutAfterBracket ends a clue with its bracket, unless a definition goes on from there, as in "(noun) a pet".
func cutAfterBracket(text string) (clue, rest string) {
	end := strings.IndexAny(text, ")）]")
	if end < 0 {
		return text, ""
	}
	_, opening := utf8.DecodeRuneInString(text)
	_, closing := utf8.DecodeRuneInString(text[end:])
	inside, after := text[opening:end], strings.TrimSpace(text[end+closing:])
	head, _, next := cutAtMark(after)
	anotherFollows := strings.IndexAny(after, ",;，；、") == 0 || next == bracket && len(Items(head)) == 1
	if hasLetters(after) && !anotherFollows {
		return text, ""
	}
	return inside, after
}

// cutAtNextHeadword ends a translation where another word and its translation begin, as in "猫 dog 狗".
func cutAtNextHeadword(text string, headwordsAreWide bool) (clue, rest string) {
	for at, r := range text {
		if !unicode.IsLetter(r) || isWide(text[at:]) != headwordsAreWide {
			continue
		}
		head, _, next := cutAtMark(text[at:])
		if next == otherScript && len(Items(head)) == 1 && !startsWithPartOfSpeech(text[at:]) {
			return strings.TrimRight(text[:at], " \t,;，；、"), text[at:]
		}
		break
	}
	return text, ""
}

// cutNextEntry ends a clue where another word and the same mark begin, as in "it purrs, dog: it barks".
func cutNextEntry(text string, same mark) (clue, rest string) {
	for at, r := range text {
		if r != ',' && r != ';' && r != '\t' {
			continue
		}
		next := strings.TrimSpace(text[at+1:])
		head, after, found := cutAtMark(next)
		startsAnEntry := found == same && len(strings.Fields(head)) == 1 && !strings.ContainsAny(head, ",;")
		if startsAnEntry && hasLetters(after) && !startsWithPartOfSpeech(after) && !startsWithPartOfSpeech(next) {
			return text[:at], next
		}
	}
	return text, ""
}
