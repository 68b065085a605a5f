package wordlist

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"wordladder/internal/pasted"
)

// This file reads a list that a person has laid out, where the other formats are those that programs write.
// Such a list is short, so it can be read both ways and the readings compared.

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
	for set := stopAt(""); s.more(); read = pasted.ReadEntries {
		var text strings.Builder
		for lines := 0; s.more() && lines < 2*sampleLines; lines++ {
			line, _ := s.until(set)
			rd.stopped(len(line))
			if isComment(line) {
				rd.skip(SkipComment, line)
			} else {
				text.WriteString(line + "\n")
			}
		}
		list := read(text.String())
		if list.Title != "" {
			rd.skip(SkipTitle, list.Title)
		}
		for _, item := range list.Items {
			rd.add(item, noCount)
		}
	}
}

// readsBetterAsTyped reports whether a short text is plainly misread in the format that explains most of its lines.
// Where the two readings merely differ, that format stands.
func (m *sample) readsBetterAsTyped(format string) bool {
	const longest = 32 << 10 // bytes
	isShort := m.whole && len(m.lines) < sampleLines && len(m.text) <= longest
	if !isShort || strings.ContainsRune(m.text, utf8.RuneError) || m.isProperTable(format) {
		return false
	}
	usual, usualErr := Read(m.ctx, strings.NewReader(m.text), Options{Format: format})
	typed, typedErr := Read(m.ctx, strings.NewReader(m.text), Options{Format: typedFormat})
	if usualErr != nil || typedErr != nil || typed.Len() < 2 {
		return false
	}
	layout := pasted.Read(strings.Join(m.lines, "\n"))
	if extra := missingWords(usual, typed); extra != nil {
		return areNotEntries(extra, layout)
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

// areNotEntries reports whether some words all come from a list's definitions, or from a title that is plainly one.
func areNotEntries(words []string, layout pasted.List) bool {
	texts := slices.Collect(maps.Values(layout.Clues))
	if strings.Contains(layout.Title, " ") || pasted.NamesAList(layout.Title) {
		texts = append(texts, layout.Title)
	}
	return pasted.LeftOut(strings.Join(words, " "), asWord, texts...) == nil
}

// isProperTable reports whether the sample, in some format, is a table such as a spreadsheet saves.
func (m *sample) isProperTable(format string) bool {
	separator := separatorOf(format)
	if separator == "" || pasted.IsNumberedInColumns(m.lines) {
		return false
	}
	t := m.table(separator)
	if t.spaces && pasted.IsNumbered(m.lines) {
		return false
	}
	rows := t.rows[t.lead:]
	words, _ := t.wordColumn()
	counts, _ := t.countColumn(words)
	hasNames := len(t.names) > 1 && (slices.ContainsFunc(t.names, isWordHeading) || pasted.NamesColumns(t.names))
	if counts >= 0 && len(rows) > 1 && !t.spaces || t.spaces && t.columns[max(counts, 0)].numbers > 1 || hasNames && !t.spaces {
		return true
	}
	isRagged := slices.ContainsFunc(rows, func(row []string) bool { return len(row) != t.width })
	hasSpacedCommas := t.width > 2 && (strings.Contains(m.text, ", ") || strings.Contains(m.text, "; "))
	holdsPhrases := slices.ContainsFunc(rows, func(row []string) bool { return strings.Contains(cell(row, words), " ") })
	return !t.spaces && len(rows) > 1 && !isRagged && !(t.onlyText() && hasSpacedCommas) && !holdsPhrases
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
