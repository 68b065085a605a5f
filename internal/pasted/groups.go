package pasted

import (
	"slices"
	"strings"
)

// This file takes the labels off a list that is in groups, such as "Monday: cat, bat" above "Tuesday: pig, dig".
// One such line looks like a word and its synonyms, so the lines vote.

const weekdays = "monday tuesday wednesday thursday friday saturday sunday " +
	"lunes martes miércoles jueves viernes sábado domingo 周一 周二 周三 周四 周五 星期一 星期二 星期三 星期四 星期五"

func isWeekday(word string) bool { return isAmong(word, weekdays) }

// A group is a line that has something before a colon, a tab or a dash.
type group struct {
	label string
	mark  mark
	words []string // They are nil unless the rest of the line is nothing but words.
}

func groupOf(line string) (g group, found bool) {
	label, rest, mark := cutAtMark(cutMarker(line).text)
	isDefinition := startsWithPartOfSpeech(rest) || strings.HasPrefix(rest, " /")
	if mark != colon && !mark.mayPartWords() || isDefinition || isPunctuatedList(label) || !hasLetters(rest) {
		return group{}, false
	}
	g = group{label: strings.TrimSpace(label), mark: mark}
	row := strings.ReplaceAll(strings.TrimSpace(rest), "\t", ",")
	isARow := isPunctuatedList(row) || !strings.ContainsAny(row, ",;") && !isProse(row)
	if words := Items(row); isARow && !strings.ContainsAny(row, digits+":(") && isWide(words[0]) == isWide(label) {
		g.words = words
	}
	return g, true
}

// isPlainlyOne reports whether the line is a label and its words, and is unlikely to be a word and its meaning.
func (g group) isPlainlyOne() bool {
	if len(g.words) < 2 || slices.ContainsFunc(g.words, isWeekday) {
		return false
	}
	isLongRow := len(g.words) > 2
	if g.mark == tab || g.mark == gap { // A phrase and two more cells may be a row of any table.
		return isGroupName(g.label) && (isLongRow || isWeekday(g.label) || NamesAList(g.label))
	}
	if isGroupName(g.label) || g.mark == dash {
		return isGroupName(g.label)
	}
	lacksTheLabel := func(word string) bool { return !strings.Contains(word, strings.Trim(g.label, "-/")) }
	isASpellingPattern := !slices.ContainsFunc(g.words, lacksTheLabel)
	isACategory := isCapitalised(g.label) && strings.HasSuffix(g.label, "s")
	hasOneLength := haveOneLength(g.words) && !isWide(g.label) // Chinese synonyms have one length too.
	return isASpellingPattern || isLongRow && (isACategory || hasOneLength)
}

// isGroupName is true of labels such as "Monday", "Week 2", "Short a" and "-at family".
func isGroupName(label string) bool {
	const mostWords = 4
	parts := strings.Fields(label)
	isShortPhrase := isPhrase(label) && len(parts) <= mostWords && !isArticle(parts[0])
	return isWeekday(label) || NamesAList(label) || isShortPhrase || namesASound(label)
}

// namesASound is true of labels such as "Short a" and "-un family".
func namesASound(label string) bool {
	first, second, _ := strings.Cut(strings.ToLower(Tidy(label)), " ")
	isAFamily := second == "family" && !isAmong(first, "a the my")
	return isAFamily || isAmong(first, "short long") && len(second) == 1 && isAmong(second, "a e i o u")
}

// HasGroups reports whether some lines are a list in groups, with labels beside or above them.
func HasGroups(lines []string) bool {
	return areGroups(lines) || len(lines)-len(withoutGroupHeadings(lines)) > 1
}

// areGroups reports whether some lines are rows of words, each with its own label. A label that comes again is a cell
// of a table.
func areGroups(lines []string) bool {
	labels, short, against := map[string]bool{}, 0, 0
	for _, line := range lines {
		switch g, found := groupOf(line); {
		case !found:
		case labels[g.label]:
			against++
		case g.isPlainlyOne():
			labels[g.label] = true
		case g.words != nil && isGroupName(g.label): // The last group may be too short to be plain.
			short++
		default:
			against++
		}
	}
	return len(labels) > against && len(labels)+short > 1
}

// withoutGroupLabels leaves only the words of each group. The first line keeps a label that is the list's title.
func withoutGroupLabels(lines []string) []string {
	if !areGroups(lines) {
		return lines
	}
	return rewritten(lines, func(line string) string {
		g, _ := groupOf(line)
		if g.words == nil || line == lines[0] && g.mark != tab && hasTitleWord(g.label) {
			return line
		}
		return strings.Join(g.words, ", ")
	})
}

// withoutGroupHeadings drops labels that have lines to themselves, such as "Tuesday:" or "Week 2" above some words.
func withoutGroupHeadings(lines []string) (kept []string) {
	byDay := isByDay(lines)
	isHeading := func(line string) bool { return isGroupHeading(line) || byDay && isWeekday(line) }
	for at, line := range lines {
		if at+1 == len(lines) || !isHeading(line) || isHeading(lines[at+1]) || isProse(lines[at+1]) {
			kept = append(kept, line)
		}
	}
	return kept
}

// isByDay reports whether a list starts with a day of the week and has more, each above several words.
// Otherwise a day on a line of its own is a word to learn.
func isByDay(lines []string) bool {
	if len(lines) == 0 || !isWeekday(lines[0]) {
		return false
	}
	var wordsUnder []int
	for _, line := range lines {
		if isWeekday(line) {
			wordsUnder = append(wordsUnder, 0)
		} else if !isProse(line) {
			wordsUnder[len(wordsUnder)-1] += len(Items(line))
		}
	}
	return len(wordsUnder) > 1 && slices.Min(wordsUnder) > 1
}

func isGroupHeading(line string) bool {
	label, rest, hasColon := cutColon(line)
	if hasLetters(rest) || cutMarker(line).number > 0 {
		return false
	}
	if hasColon {
		return isGroupName(label)
	}
	parts := strings.Fields(strings.ToLower(label))
	if len(parts) != 2 {
		return false
	}
	isNumbered := isAmong(parts[0], likelyTitleWords+" set day") && !hasLetters(parts[1])
	return isNumbered || namesASound(label)
}
