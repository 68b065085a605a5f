package wordlist

import (
	"slices"
	"strconv"
	"strings"
)

func (rd *reader) readTable(s *scanner, m *sample, separator string) {
	t := m.table(separator)
	var firstRows []string
	for _, row := range t.rows[:min(len(t.rows), 9)] {
		firstRows = append(firstRows, strings.Join(row, separator[:1]))
	}
	doubt := false
	if len(t.rows) > 1 && !t.hasNumbers() {
		firstStandsOut := isName(firstRows[0]) && !isName(firstRows[1])
		doubt = t.onlyText() || firstStandsOut
	}
	if lead := rd.heading(firstRows, t.lead, doubt); lead != t.lead {
		t.lead, t.names = lead, nil
		if lead > 0 {
			t.names = t.rows[0]
		}
		t.survey(m.pacer, t.rows[t.lead:])
	}
	var places []Fact
	for i, c := range t.columns {
		place := Fact{Kind: PlaceColumn, Count: i + 1, Name: excerpt(cell(t.names, i)), Text: excerpt(c.example)}
		places = append(places, place)
	}
	words, doubt := t.wordColumn()
	words = rd.column(places, words, doubt)
	counts, ranks := t.countColumn(words)
	if counts >= 0 && rd.options.Ranked {
		source := places[counts]
		source.Kind = NoteCountsFrom
		rd.note(source)
	}
	rd.readRows(s, t, separator, words, counts, ranks)
}

func (rd *reader) readRows(s *scanner, t *table, separator string, words, counts int, ranks bool) {
	var row []string
	decimal, wider := t.decimalMark(counts), 0
	summed, sum, rows := slices.IndexFunc(t.columns, column.numeric), 0.0, 0
	if counts >= 0 {
		summed = counts
	}
	for set, seen := stopAt(separator), 0; s.more(); {
		row = s.row(set, row)
		if isEmpty(row) {
			continue
		}
		var reason Kind
		switch {
		case seen < t.lead && slices.Equal(row, t.rows[seen]):
			seen++
			continue
		case isCommentRow(row):
			reason = SkipComment
		case t.names != nil && slices.Equal(row, t.names):
			reason = SkipTitle
		case len(row) == 1 && (words == 0 || t.spaces):
			rd.add(row[0], noCount)
			continue
		case t.spaces && len(row) != t.width:
			reason = SkipOtherShape
		case cell(row, words) == "":
			reason = SkipEmptyCell
		case rows > 1 && isOneOf(row[words], "total totals sum") && summed >= 0:
			last := s.r == nil && strings.TrimSpace(s.rest) == ""
			if last && isName(row[words]) || parseCount(cell(row, summed), decimal) == sum && sum > 0 {
				reason = SkipTotals
			}
		}
		if reason != "" {
			rd.skip(reason, strings.Join(row[:min(len(row), 8)], separator[:1]))
			continue
		}
		count := parseCount(cell(row, counts), decimal)
		rows++
		if summed == counts {
			sum += max(count, 0)
		} else {
			sum += max(parseCount(cell(row, summed), decimal), 0)
		}
		if ranks && count >= 0 {
			count = 1 / (count + 1)
		}
		rd.add(row[words], count)
		// Words where the other rows have none are a change of layout.
		for i, text := range row {
			if i != words && (i >= t.width || t.columns[i].numeric()) && !isNumber(text) && asWord(text) != "" {
				wider++
				break
			}
		}
	}
	if wider > 0 {
		rd.note(Fact{Kind: NoteWiderRows, Count: wider, Name: strconv.Itoa(words + 1)})
		for _, table := range tables {
			if table.separator == separator {
				rd.guessFormat(table.format)
			}
		}
	}
}
