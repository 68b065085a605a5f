package wordlist

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxEntry is more bytes than any spelling of a word takes.
const maxEntry = 1024

const noCount = -1

var errTooManyWords = refuse(Fact{Kind: RefusedTooManyWords},
	"the list has more than 5 million words, which is the limit: keep only the lengths that you need")

// add takes one entry, which may be blank, and reports whether it is a word.
func (rd *reader) add(text string, count float64) bool {
	if !isPlain(text) {
		text = unwrap(text)
	}
	if text == "" {
		return false
	}
	if len(text) > maxEntry {
		rd.skip(SkipTooLong, text)
		return false
	}
	normalize := Normalize
	if rd.options.Normalize != nil {
		normalize = rd.options.Normalize
	}
	word, err := normalize(text)
	if err != nil {
		rd.reject(text, err)
		return false
	}
	if rd.options.DropNames && word != text && isName(text) {
		rd.skip(SkipName, text)
		return true
	}
	if rd.options.IgnoreAccents {
		word = StripAccents(word)
	}
	if count < 0 {
		rd.uncounted++
		count = 0
	}
	rd.entries++
	if rd.entries == 1 {
		rd.firstCount = count
	} else if count != rd.firstCount {
		rd.report.Counts = true
	}
	s := &rd.list.byLength[Letters(word)]
	s.weighted = rd.options.Ranked
	s.add(word, count)
	rd.held++
	if rd.held > rd.settleAt {
		rd.settle()
	}
	return true
}

// settle merges repeats, which alone tells whether there are too many words.
// The next merge waits until the packs have grown by half, so the total is linear.
func (rd *reader) settle() {
	rd.list.settle(&rd.pacer)
	rd.held = rd.list.Len()
	rd.settleAt = max(rd.maxWords, rd.held+rd.held/2)
	if rd.held > rd.maxWords {
		rd.fail(errTooManyWords)
	}
}

func (rd *reader) reject(text string, err error) {
	var fault *WordError
	switch {
	case strings.ContainsRune(text, utf8.RuneError):
		rd.undecoded = true
		rd.skip(SkipBadBytes, text)
	case isComment(text):
		rd.skip(SkipComment, text)
	case errors.As(err, &fault) && fault.Fault == TooLong:
		rd.skip(SkipTooLong, text)
	default:
		rd.skip(SkipNotLetters, text)
	}
}

func (rd *reader) skip(kind Kind, text string) {
	const mostExamples = 5
	i := slices.Index(rd.facts.Skipped, kind)
	if i < 0 {
		i = len(rd.report.Skipped)
		rd.report.Skipped = append(rd.report.Skipped, Skip{Reason: skipReasons[kind]})
		rd.facts.Skipped = append(rd.facts.Skipped, kind)
	}
	s := &rd.report.Skipped[i]
	s.Count++
	if len(s.Examples) < mostExamples {
		s.Examples = append(s.Examples, excerpt(text))
	}
}

func (rd *reader) finish() {
	rd.settle()
	if rd.err != nil {
		return
	}
	rd.noteUnread()
	if rd.held == 0 {
		rd.note(Fact{Kind: NoteNoWords})
		return
	}
	if rd.entries > rd.held {
		rd.note(Fact{Kind: NoteRepeats, Count: rd.entries - rd.held})
	}
	switch {
	case !rd.options.Ranked:
	case !rd.report.Counts:
		rd.note(Fact{Kind: NoteNoCounts})
	default:
		rd.list.rank(&rd.pacer)
		if rd.uncounted > 0 {
			rd.note(Fact{Kind: NoteUncounted, Count: rd.uncounted})
		}
	}
}

// noteUnread puts a note before all others if a third of the entries, and more than a few, gave no word.
func (rd *reader) noteUnread() {
	const few = 3
	unread := 0
	for i, kind := range rd.facts.Skipped {
		if kind != SkipComment && kind != SkipTitle && kind != SkipName {
			unread += rd.report.Skipped[i].Count
		}
	}
	if unread > few && unread*2 >= rd.entries {
		fact := Fact{Kind: NoteUnread, Count: unread}
		rd.report.Notes = slices.Insert(rd.report.Notes, 0, fact.sentence())
		rd.facts.Notes = slices.Insert(rd.facts.Notes, 0, fact)
	}
}

const quotes = "\"'`“”„‘’«»「」"

// unwrap removes what surrounds an entry: space, a bullet, trailing separators
// and a pair of quotes. A lone quote stays, so that 'tis does not become tis.
func unwrap(text string) string {
	text = strings.TrimFunc(text, isBlank)
	first, size := utf8.DecodeRuneInString(text)
	last, _ := utf8.DecodeLastRuneInString(text)
	if unicode.IsLetter(first) && unicode.IsLetter(last) {
		return text
	}
	if first == '•' || strings.ContainsRune("-*+–·", first) && strings.HasPrefix(text[size:], " ") {
		text = text[size:]
	}
	text = strings.TrimFunc(strings.Trim(text, ",;，；、 \t"), isBlank)
	first, size = utf8.DecodeRuneInString(text)
	last, lastSize := utf8.DecodeLastRuneInString(text)
	if len(text) >= size+lastSize && strings.ContainsRune(quotes, first) && strings.ContainsRune(quotes, last) {
		text = strings.TrimFunc(text[size:len(text)-lastSize], isBlank)
	}
	return text
}

// asWord returns the word in an entry, or "".
func asWord(text string) string {
	if len(text) > maxEntry {
		return ""
	}
	word, _ := Normalize(unwrap(text))
	return word
}

// isName is true of Paris and McCoy, but not of PARIS: whole lists come in capitals.
func isName(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return (unicode.IsUpper(first) || unicode.IsTitle(first)) && strings.ContainsFunc(text, unicode.IsLower)
}

func isComment(line string) bool {
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//")
}
