package wordlist

import (
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"wordladder/internal/pasted"
)

// This file reads a list that a person has laid out, where the other formats are those that programs write.
// The start of such a list is read both ways, and the readings are compared.

const typedFormat = "typed"

// readTyped reads a sample's worth of lines at a time, as a layout shows only over several.
func (rd *reader) readTyped(s *scanner, m *sample) {
	titles := rd.heading(m.lines, pasted.TitleLines(m.lines), false)
	for _, line := range m.lines[:titles] {
		rd.skip(SkipTitle, line)
	}
	rd.pass(s, titles)
	read := pasted.Read // The first line may still start with a label.
	if rd.options.Heading != "" {
		read = pasted.ReadEntries
	}
	for text := range rd.passages(s) {
		list := read(text)
		read = pasted.ReadEntries
		if list.Title != "" {
			rd.skip(SkipTitle, list.Title)
		}
		for _, item := range list.Items {
			rd.add(item, noCount)
		}
	}
}

// passages yields the rest of the text, without its comments, in parts that are each long enough to show their layout.
// It tries not to part a word from the lines of its definition.
func (rd *reader) passages(s *scanner) iter.Seq[string] {
	const usualLines, mostLines, fewestLines = sampleLines, 2 * sampleLines, 20
	return func(yield func(string) bool) {
		var lines []string
		cut := 0 // where the next passage starts among the lines, once that is known
		for set := stopAt(""); s.more(); {
			line, _ := s.until(set)
			rd.stopped(len(line))
			if isComment(line) {
				rd.skip(SkipComment, line)
				continue
			}
			if isFiller(line) {
				continue
			}
			if cut == 0 && len(lines) >= usualLines && (len(lines) >= mostLines || pasted.StartsAlike(line, lines[0])) {
				cut = len(lines)
			}
			lines = append(lines, line)
			if cut > 0 && len(lines) >= cut+fewestLines {
				if !yield(strings.Join(lines[:cut], "\n")) {
					return
				}
				lines, cut = slices.Delete(lines, 0, cut), 0
			}
		}
		yield(strings.Join(lines, "\n"))
	}
}

// opening returns the text that is read both ways: all of a short one, or the first lines of a long one.
func (m *sample) opening() (text string, isAll bool) {
	const longest = 32 << 10 // bytes
	if m.whole && len(m.lines) < sampleLines && len(m.text) <= longest {
		return m.text, true
	}
	var lines []string
	size := 0
	for _, line := range m.lines {
		size += len(line)
		if size > longest {
			break
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n"), false
}

// readsBetterAsTyped reports whether a text is plainly misread in the format that explains most of its lines.
// Where the two readings merely differ, that format stands.
func (m *sample) readsBetterAsTyped(format string) bool {
	text, isAll := m.opening()
	if text == "" || strings.ContainsRune(text, utf8.RuneError) {
		return false
	}
	entries := text
	if isAll {
		entries = strings.Join(m.lines, "\n") // They have no comments among them.
	}
	layout := pasted.Read(entries)
	// A long text without definitions is likelier to be a program's, and the other formats read those much faster.
	if !isAll && len(layout.Clues)*2 < len(layout.Items) || m.isProperTable(format) {
		return false
	}
	usual, usualErr := Read(m.ctx, strings.NewReader(text), Options{Format: format})
	typed, typedErr := Read(m.ctx, strings.NewReader(text), Options{Format: typedFormat})
	// One word is too few to go by, unless it had to be found behind an article or its clue.
	hasOneEntry := len(layout.Items) == 1 && len(layout.Clues) == 1 && !strings.HasPrefix(entries, layout.Items[0])
	if usualErr != nil || typedErr != nil || typed.Len() < 2 && !hasOneEntry {
		return false
	}
	if extra := missingWords(usual, typed); extra != nil {
		return areNotEntries(extra, entries, layout)
	}
	lost := missingWords(typed, usual)
	if len(layout.Clues) > 0 {
		defined := slices.Collect(maps.Keys(layout.Clues))
		lostUndefined := pasted.LeftOut(strings.Join(lost, " "), asWord, defined...)
		// The reader of definitions knows dictionaries better, so one stray entry is no reason to leave it.
		return len(lost)-len(lostUndefined) > one(format == "definitions") || len(lost) > usual.Len()
	}
	return lost != nil && !m.hasAFewPhrases(format, usual)
}

// areNotEntries reports whether some words all come from a list's definitions, from its markers, labels and headings,
// or from a title that is plainly one.
func areNotEntries(words []string, text string, layout pasted.List) bool {
	labels := pasted.LeftOut(text, asWord, append([]string{layout.Title}, layout.Items...)...)
	texts := slices.AppendSeq(labels, maps.Values(layout.Clues))
	if strings.Contains(layout.Title, " ") || pasted.NamesAList(layout.Title) {
		texts = append(texts, layout.Title)
	}
	return pasted.LeftOut(strings.Join(words, " "), asWord, texts...) == nil
}

// isProperTable reports whether the sample, in some format, is a table such as a spreadsheet saves.
func (m *sample) isProperTable(format string) bool {
	separator := separatorOf(format)
	if separator == "" || pasted.IsNumberedInColumns(m.lines) || pasted.HasGroups(m.lines) {
		return false
	}
	t := m.table(separator)
	if t.spaces && pasted.IsNumbered(m.lines) {
		return false
	}
	rows := t.rows[t.lead:]
	words, _ := t.wordColumn()
	hasNoMarker := func(row []string) bool { return len(cell(row, words)) != 1 }
	hasNoArticle := func(row []string) bool { return !pasted.HasForeignArticle(row[0]) }
	if t.names == nil && (!slices.ContainsFunc(rows, hasNoMarker) || !slices.ContainsFunc(rows, hasNoArticle)) {
		return false
	}
	counts, _ := t.countColumn(words)
	hasNames := len(t.names) > 1 && (slices.ContainsFunc(t.names, isWordHeading) || pasted.NamesColumns(t.names))
	hasCounts := counts >= 0 && len(rows) > 1
	if t.spaces && t.columns[max(counts, 0)].numbers > 1 || !t.spaces && (hasCounts || hasNames) {
		return true
	}
	isRagged := slices.ContainsFunc(rows, func(row []string) bool { return len(row) != t.width })
	hasSpacedCommas := t.width > 2 && (strings.Contains(m.text, ", ") || strings.Contains(m.text, "; "))
	holdsAPhrase := func(row []string) bool { return strings.Contains(cell(row, words), " ") }
	runsOn := t.onlyText() && hasSpacedCommas
	return !t.spaces && len(rows) > 1 && !isRagged && !runsOn && !slices.ContainsFunc(rows, holdsAPhrase)
}

// hasAFewPhrases reports whether a plain list has had nothing skipped but the odd entry such as "hot dog" or "'tis".
func (m *sample) hasAFewPhrases(format string, list *List) bool {
	at := slices.Index(list.facts.Skipped, SkipNotLetters)
	if format != "lines" && format != "words" || pasted.IsNumbered(m.lines) {
		return false
	}
	if at < 0 {
		return format == "lines"
	}
	skip := list.report.Skipped[at]
	hasSeveralWords := func(entry string) bool { return strings.ContainsAny(entry, commas) || len(tokens(entry)) > 2 }
	hasSeveralItems := func(entry string) bool { return len(pasted.Items(entry)) > 1 }
	noPhrases := format == "lines" && !slices.ContainsFunc(skip.Examples, hasSeveralItems)
	return (skip.Count <= list.Len() || noPhrases) && !slices.ContainsFunc(skip.Examples, hasSeveralWords)
}

// missingWords returns the words of one list that another lacks.
func missingWords(list, from *List) (missing []string) {
	for _, letters := range list.Lengths() {
		others := maps.Collect(from.Words(letters))
		for word := range list.Words(letters) {
			if _, present := others[word]; !present {
				missing = append(missing, word)
			}
		}
	}
	return missing
}
