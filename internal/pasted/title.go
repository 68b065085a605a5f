package pasted

import (
	"cmp"
	"slices"
	"strings"
)

const (
	// titleWords are hardly ever among the words to learn.
	titleWords = "words wordlist spelling spellings vocabulary vocab homework palabras vocabulario ortografía " +
		"mots vocabulaire wörter lernwörter wortschatz vokabeln parole vocabolario palavras 单词 词语 生词 词汇 词表"
	// likelyTitleWords make a title only if it stands out in some other way.
	likelyTitleWords = "word list week unit lesson group name date ladder answer solution " +
		"palabra lista semana tema nombre mot liste semaine wort woche"
	// columnNames are what people write above the columns of a table, besides those.
	columnNames = "clue clues definition definitions meaning meanings translation sentence example no number " +
		"definición significado pista english spanish french german chinese español inglés francés français " +
		"anglais deutsch englisch 英文 中文 英语 汉语 拼音 释义 意思 序号"
)

// IsHeading reports whether a word is one that people write above a list or a column, and seldom in it.
func IsHeading(word string) bool { return isAmong(word, titleWords) }

// NamesColumns reports whether each of several cells is the name of a column.
func NamesColumns(cells []string) bool {
	isOther := func(cell string) bool { return !isAmong(cell, titleWords+" "+likelyTitleWords+" "+columnNames) }
	return len(cells) > 1 && !slices.ContainsFunc(cells, isOther)
}

// TitleLines counts the whole lines at the start of some that stand above the list.
func TitleLines(lines []string) int {
	_, rest := cutTitle(straightened(lines))
	return len(lines) - len(rest)
}

const mostTitleLines = 3

// cutTitle takes off the lines that stand above a list, and returns the first of them that is a title.
func cutTitle(lines []string) (title string, rest []string) {
	for range mostTitleLines {
		if len(lines) == 0 {
			break
		}
		first, others := lines[0], lines[1:]
		label, words, isLabelled := cutLabel(first, others)
		switch {
		case isBlankToFill(first), strings.HasPrefix(first, "```"), len(others) > 0 && isColumnHeading(first, others):
		case isLabelled && hasLetters(words):
			return cmp.Or(title, tidyTitle(label)), append([]string{strings.TrimSpace(words)}, others...)
		case isLabelled:
			title = cmp.Or(title, tidyTitle(label))
		case isTitle(first, others), standsAboveColumns(lines):
			title = cmp.Or(title, tidyTitle(first))
		default:
			return title, lines
		}
		lines = others
	}
	return title, lines
}

func tidyTitle(text string) string { return Tidy(strings.Trim(text, "#*=_- \t")) }

// isBlankToFill is true of a line such as "Name: ________".
func isBlankToFill(line string) bool {
	words := Items(line)
	return strings.Contains(line, "___") && len(words) > 0 && isAmong(words[0], likelyTitleWords)
}

// isColumnHeading reports whether a line names the columns below it. Those of a sheet to practise on, such as "Word",
// "Monday" and "Tuesday", are empty but for the first.
func isColumnHeading(line string, others []string) bool {
	isInColumns := strings.ContainsAny(line, "\t|") || strings.Contains(line, "  ")
	if !isInColumns && !strings.ContainsAny(line, ",;，") {
		return false
	}
	names, below := Items(line), Items(others[0])
	if NamesColumns(names) {
		return true
	}
	if len(names) < 2 || len(below) == 0 || isWeekday(below[0]) {
		return false
	}
	namesWords := func(name string) bool { return IsHeading(name) || isAmong(name, "word palabra mot wort") }
	isOther := func(name string) bool { return !isWeekday(name) && !namesWords(name) }
	if !slices.ContainsFunc(names, isOther) {
		return true
	}
	hasSeveralCells := func(line string) bool { return len(Items(line)) > 1 }
	isOverOneColumn := isInColumns && len(others) > 1 && !slices.ContainsFunc(others, hasSeveralCells)
	last := names[len(names)-1]
	standsOut := len(names) > 2 && isCapitalised(names[0]) && isCapitalised(last) && !isCapitalised(below[0])
	return isOverOneColumn && (slices.ContainsFunc(names[:2], namesWords) || standsOut)
}

// standsAboveColumns reports whether the first of some lines comes shortly before the names of a table's columns.
func standsAboveColumns(lines []string) bool {
	for at := 1; at < min(len(lines)-1, mostTitleLines); at++ {
		if strings.Contains(lines[at], "\t") && isColumnHeading(lines[at], lines[at+1:]) {
			return !strings.Contains(lines[0], "\t")
		}
	}
	return false
}

func cutColon(line string) (before, after string, found bool) {
	return strings.Cut(strings.Replace(line, "：", ":", 1), ":")
}

// cutLabel splits a first line at a colon that introduces the words, and not a clue.
func cutLabel(line string, others []string) (label, words string, isLabelled bool) {
	label, words, hasColon := cutColon(line)
	if !hasColon && len(others) == 0 {
		label, words, hasColon = cutAtDash(line)
	}
	isAnEntry := cutMarker(line).number > 0 && !hasTitleWord(label)
	if !hasColon || isAnEntry || !hasLetters(label) || isPunctuatedList(label) || strings.Contains(label, "\t") {
		return "", "", false
	}
	othersHaveColons := slices.ContainsFunc(others, func(line string) bool { return strings.ContainsAny(line, ":：") })
	switch {
	case !hasLetters(words):
		return label, "", len(others) > 0 && (NamesAList(label) || isPhrase(label) || !othersHaveColons)
	case len(others) > 0 && isSubtitle(words, others):
		return "", "", false
	case NamesAList(label):
		return label, words, true
	}
	isARow := len(Items(words)) > 1 && !isProse(words)
	standsOut := isPhrase(label) || isCapitalised(label) || isPunctuatedList(words) || len(Items(words)) > 2
	return label, words, isARow && standsOut && !othersHaveColons
}

// cutAtDash splits a line such as "Week 3 - cat, dog".
func cutAtDash(line string) (label, words string, found bool) {
	for _, dash := range []string{" - ", "–", "—", " = "} {
		if label, words, found := strings.Cut(line, dash); found && NamesAList(label) {
			return label, words, true
		}
	}
	return "", "", false
}

// isSubtitle reports whether the text after a first line's colon is more of the title, as in "Week 3: ai words".
func isSubtitle(text string, others []string) bool {
	words := Items(text)
	isARow := len(words) > 2 && (isPunctuatedList(text) || haveOneLength(words))
	startsANumberedList := cutMarker(others[0]).number == 1 && !isARow
	return startsANumberedList || isPhrase(text) && (slices.ContainsFunc(words, IsHeading) || !haveOneLength(words) &&
		len(others) > 1 && !slices.ContainsFunc(others, hasSeveralItems))
}

// withoutRowLabel drops the label of a row of words below the first, such as "Group 2:" or "Challenge words:".
func withoutRowLabel(line string) string {
	if label, words, found := cutColon(line); found && cutMarker(line).number == 0 && NamesAList(label) {
		return words
	}
	return line
}

// NamesAList reports whether some text is plainly a title, whatever stands round it.
func NamesAList(text string) bool {
	hasANumber := strings.ContainsAny(cutMarker(text).text, digits)
	isNumbered := hasANumber && isPhrase(text) && !strings.ContainsAny(text, ".)")
	isChineseOrdinal := strings.HasPrefix(text, "第") && strings.ContainsAny(text, "周课元组")
	isLikely := func(word string) bool { return isAmong(word, likelyTitleWords) }
	isLikelyPhrase := isPhrase(text) && slices.ContainsFunc(Items(text), isLikely)
	return isNumbered || isChineseOrdinal || hasTitleWord(text) || isLikelyPhrase
}

func hasTitleWord(text string) bool {
	for word := range Words(text) {
		endsSo := func(title string) bool { return isWide(title) && strings.HasSuffix(word, title) }
		if IsHeading(word) || isWide(word) && slices.ContainsFunc(strings.Fields(titleWords), endsSo) {
			return true
		}
	}
	return false
}

// isTitle reports whether a first line is of another kind than the lines below it.
func isTitle(first string, others []string) bool {
	e := cutMarker(first)
	if len(others) == 0 || e.number > 0 && !hasTitleWord(first) || isPunctuatedList(first) && !hasTitleWord(first) {
		return false
	}
	if cutMarker(others[0]).number == 1 {
		return true
	}
	head, _, _ := cutAtMark(e.text)
	if _, _, isExample := cutExample(e.text); isExample {
		return false
	}
	words, next := Items(head), cutMarker(others[0]).text
	standsOut := isCapitalised(head) && !isCapitalised(next)
	if len(words) == 1 && !isPhrase(head) {
		inAnotherScript := len(others) > 2 && !slices.ContainsFunc(others, func(line string) bool {
			return isWide(cutMarker(line).text) == isWide(head)
		})
		return NamesAList(head) || head == e.text && (inAnotherScript || standsOut && isOddWordOut(words[0], others))
	}
	if len(words) > 2 && haveOneLength(words) || isProse(head) && !isCapitalised(head) {
		return false
	}
	columnFollows := len(others) > 1 && !slices.ContainsFunc(others, hasSeveralItems)
	listFollows := standsOut && isPunctuatedList(next)
	isUnlikeTheRest := columnFollows || listFollows || standsOut && !isProse(next)
	return NamesAList(head) || isPhrase(head) && !haveOneLength(words) && isUnlikeTheRest
}

// isOddWordOut reports whether a capitalised word above a list is unlike its words. A phone capitalises any first word.
func isOddWordOut(word string, others []string) bool {
	below := Items(strings.Join(others, " "))
	otherLength := len(below) > 2 && haveOneLength(below) && !haveOneLength([]string{word, below[0]})
	return otherLength || isAmong(word, likelyTitleWords)
}

// isPhrase reports whether text has several parts, with only spaces between them.
func isPhrase(text string) bool {
	return len(strings.Fields(text)) > 1 && !strings.ContainsAny(text, ",;|\t>→，、；")
}

func hasSeveralItems(line string) bool {
	head, _, _ := cutAtMark(cutMarker(line).text)
	return len(Items(head)) > 1
}
