package wordlist

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"wordladder/internal/pasted"
)

// wordHeadings are what people write above a column of words.
const wordHeadings = "word words wordlist headword wort wörter mot mots palabra palabras parola palavra " +
	"woord słowo слово 单词 词语 詞語 単語 단어"

// pass consumes the first n lines, counted as a sample counts them.
func (rd *reader) pass(s *scanner, n int) {
	for set := stopAt(""); n > 0 && s.more(); {
		line, _ := s.until(set)
		n -= one(!isFiller(strings.TrimFunc(line, isBlank)))
	}
}

// readLines reads the formats that have one entry on each line.
func (rd *reader) readLines(s *scanner, m *sample, format string) {
	switch {
	case format == "lines":
		rd.passLinesHeading(s, m)
	case format == "hunspell" && len(m.lines) > 0 && isDigits(m.lines[0]):
		rd.pass(s, 1)
		rd.heading(m.lines, 0, false)
	default:
		rd.pass(s, rd.heading(m.lines, 0, false))
	}
	if format == "hunspell" {
		rd.note(Fact{Kind: NoteStems})
	}
	doubted := false
	for set := stopAt(""); s.more(); {
		line, _ := s.until(set)
		switch format {
		case "lines":
			if !rd.add(line, noCount) && !doubted && holdsWords(line) {
				doubted = true
				rd.guessFormat(format)
			}
		case "hunspell":
			rd.add(stem(line), noCount)
		case "knuth":
			rd.addKnuth(strings.TrimSpace(line))
		}
	}
}

// holdsWords reports whether another format would find a word in a line that is none.
func holdsWords(line string) bool {
	if !strings.ContainsAny(line, commas+spaces+"/") || isComment(line) {
		return false
	}
	parts := tokens(line[:min(len(line), 200)])
	return slices.ContainsFunc(parts, func(part string) bool { return asWord(stem(part)) != "" })
}

// passLinesHeading passes over titles, and over a heading such as "Word" where
// it stands out from the words under it.
func (rd *reader) passLinesHeading(s *scanner, m *sample) {
	lines := m.lines
	if n := m.titles(); n > 0 {
		for _, line := range lines[:n] {
			rd.skip(SkipTitle, line)
		}
		rd.pass(s, n)
		lines = lines[n:]
		if !isOneOf(unwrap(lines[0]), wordHeadings) && rd.options.Heading != "" {
			rd.heading(m.lines, 0, false)
			return
		}
	}
	found, doubt := 0, false
	if len(lines) > 1 && pasted.IsHeading(unwrap(lines[0])) && isName(lines[0]) {
		found = pasted.TitleLines(lines)
	} else if len(lines) > 0 {
		first := unwrap(lines[0])
		nameSetApart := m.spaced && isName(first) && len(lines) == len(m.lines) && len(lines) > 1
		doubt = isOneOf(first, wordHeadings) || nameSetApart
		if isOneOf(first, wordHeadings) && len(lines) > 1 {
			second := unwrap(lines[1])
			otherLength := len(lines) > 2 && Letters(first) != Letters(second)
			for _, line := range lines[2:] {
				otherLength = otherLength && Letters(unwrap(line)) == Letters(second)
			}
			otherCase := first != lower(first) && second == lower(second) || isName(first) && !isName(second)
			found = one(otherLength || otherCase)
		}
	}
	rd.pass(s, rd.heading(lines, found, doubt))
}

// stem drops a Hunspell entry's affix flags and its fields, such as "po:noun".
func stem(line string) string {
	if at := strings.IndexAny(line, "/\t"); at > 0 {
		line = line[:at]
	}
	if at := strings.IndexByte(line, ':'); at > 3 && line[at-3] == ' ' {
		line = line[:at-3]
	}
	return line
}

// addKnuth reads an entry of words.dat: a word, a mark for common (*) or advanced
// (+), and its counts in seven corpora. They are weighted as the GraphBase does by default.
func (rd *reader) addKnuth(line string) {
	at := strings.IndexAny(line, "*+ ")
	if at < 0 {
		rd.add(line, 0)
		return
	} else if at == 0 {
		return
	}
	count := float64(100*one(line[at] == '*') + 10*one(line[at] == '+'))
	rest := line[at+1:]
	for _, weight := range []float64{4, 2, 2, 1, 1, 1, 1} {
		var field string
		field, rest, _ = strings.Cut(rest, ",")
		n, err := strconv.ParseUint(field, 10, 32)
		if field != "" && err != nil {
			rd.skip(SkipOtherShape, line)
			return
		}
		count += weight * float64(n)
	}
	rd.add(line[:at], count)
}

// readWords reads words that run on. Where commas part most of them, a space
// does not, so that "hot dog" is reported and not split.
func (rd *reader) readWords(s *scanner, m *sample) {
	titles := m.titles()
	if titles > 0 && !m.spaced && !namesAList(m.lines[0]) {
		titles = 0
	}
	titles = rd.heading(m.lines, titles, false)
	rd.pass(s, titles)
	if titles == 0 && len(m.lines) == 1 {
		rd.passLabel(s, m)
	}
	byComma, bySpace := 0, 0
	for _, line := range m.lines[titles:] {
		m.stopped(1 + len(line)/4)
		items := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(commas, r) })
		byComma += len(items) - 1
		bySpace += len(tokens(line)) - len(items)
	}
	set, line := stopAt(commas+spaces), stopAt("")
	if byComma > 0 && byComma >= bySpace {
		set = stopAt(commas)
	}
	for separator := '\n'; s.more(); {
		if separator == '\n' && isComment(s.rest) {
			comment, _ := s.until(line)
			rd.skip(SkipComment, comment)
			continue
		}
		var text string
		text, separator = s.until(set)
		if !isPlain(text) && len(text) <= maxEntry {
			text = bare(text, separator == '\n' || separator == end)
		}
		rd.add(text, noCount)
	}
}

// namesAList tells a title from a line of words that happens to start with a capital.
func namesAList(line string) bool {
	saysSo := slices.ContainsFunc(tokens(line), func(part string) bool { return isOneOf(part, "words list") })
	return saysSo || strings.ContainsAny(line, "0123456789:：(")
}

// passLabel passes over the start of a lone line such as "This week: hot, dot".
func (rd *reader) passLabel(s *scanner, m *sample) {
	const longestLabel = 60
	const labelEnds = ":=："
	at := strings.IndexAny(s.rest, labelEnds+commas+lineEnds)
	if at <= 0 || at >= longestLabel || isComment(s.rest) {
		return
	}
	if end, size := utf8.DecodeRuneInString(s.rest[at:]); strings.ContainsRune(labelEnds, end) {
		rd.skip(SkipTitle, s.rest[:at+size])
		s.rest = s.rest[at+size:]
		_, m.lines[0], _ = strings.Cut(m.lines[0], string(end))
	}
}

// bare strips an item of the brackets around a list, and of a closing full stop.
func bare(text string, last bool) string {
	text = strings.Trim(text, "[]{}() ")
	if last {
		text = strings.TrimRight(text, ".。")
	}
	return text
}
