package wordlist

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const (
	moreWordHeadings = "term terms lemma token ngram entry spelling vocabulary text"
	otherHeadings    = "definition meaning translation pos notes note id"
)

// A table is a sample cut into cells, and what its columns seem to hold.
type table struct {
	spaces  bool
	rows    [][]string // without the empty ones
	lead    int        // rows of title and heading
	names   []string   // the heading row, if any
	width   int        // the commonest number of cells
	columns []column
}

type column struct {
	filled, words, distinct, numbers int
	example                          string
}

func (c column) numeric() bool { return c.numbers > 0 && c.numbers*10 >= c.filled*6 }

func (m *sample) table(separator string) *table {
	t := &table{spaces: separator[0] == ' '}
	var widths [maxColumns + 1]int
	for s, set := m.scanner(), stopAt(separator); s.more() && len(t.rows) < sampleLines; {
		if row := s.row(set, nil); !isEmpty(row) && (!isCommentRow(row) || len(t.rows) == 0 && row[0] == "#" && !t.spaces) {
			t.rows = append(t.rows, row)
			// A title has one cell too, so single cells weigh little.
			if widths[len(row)] += 1 + 3*one(len(row) > 1); widths[len(row)] >= widths[t.width] {
				t.width = len(row)
			}
		}
	}
	t.survey(m.pacer, t.rows[min(len(t.rows)/2, 4):])
	t.findHeading(m.spaced)
	t.survey(m.pacer, t.rows[t.lead:])
	return t
}

func isEmpty(row []string) bool {
	for _, cell := range row {
		if strings.Trim(cell, "-:=+") != "" {
			return false
		}
	}
	return true
}

func isCommentRow(row []string) bool { return isComment(row[0]) }

func cell(row []string, i int) string {
	if i < 0 || i >= len(row) {
		return ""
	}
	return row[i]
}

func filled(row []string) int {
	n := 0
	for _, cell := range row {
		n += one(cell != "")
	}
	return n
}

func (t *table) survey(p *pacer, rows [][]string) {
	t.columns = make([]column, t.width)
	for i := range t.columns {
		c, seen := &t.columns[i], map[string]bool{}
		for _, row := range rows {
			text := cell(row, i)
			if p.stopped(2) || text == "" {
				continue
			}
			if c.filled++; c.example == "" {
				c.example = text
			}
			if isNumber(text) {
				c.numbers++
			} else if word := asWord(text); word != "" {
				c.words++
				seen[word] = true
			}
		}
		c.distinct = len(seen)
	}
}

// findHeading looks for a row that names the columns, and for titles above the data.
func (t *table) findHeading(spaced bool) {
	titles := true
	for i, row := range t.rows[:max(0, min(len(t.rows)-1, 8))] {
		var numbers, overNumbers, known int
		for j, text := range row {
			switch {
			case text == "":
			case isNumber(text):
				numbers += one(j < t.width && t.columns[j].numeric())
			case j < t.width && t.columns[j].numeric():
				overNumbers++
			case isWordHeading(text) || isOneOf(text, otherHeadings):
				known++
			}
		}
		full := filled(row) > 1 && len(row) == t.width || t.width == 1
		switch {
		case full && numbers == 0 && (overNumbers > 0 || known > 0):
			t.lead, t.names = i+1, row
			// A title may have as many cells as the heading under it.
			if known > 0 {
				return
			}
		case len(row) == t.width && numbers > 0 && asWord(strings.Join(row, "")) == "" && !(i == 0 && spaced), full && !(i == 0 && spaced):
			return
		case filled(row) == 1 && asWord(strings.Join(row, "")) != "" && !(i == 0 && spaced):
			titles = false // a word without its count, unless a heading follows
		case titles && t.names == nil:
			t.lead = i + 1
		}
	}
}

func isWordHeading(text string) bool {
	first, _, _ := strings.Cut(strings.ReplaceAll(text, "_", " "), " (")
	return isOneOf(first, wordHeadings+" "+moreWordHeadings) && !strings.Contains(first, " ") ||
		len(text) < 24 && strings.HasSuffix(strings.ToLower(first), " word")
}

// onlyText is true of a table that might as well be words that run on.
func (t *table) onlyText() bool {
	return !slices.ContainsFunc(t.columns, column.numeric) && !slices.ContainsFunc(t.columns, column.prose) && t.names == nil
}

func (c column) prose() bool { return c.words*2 < c.filled }

// score says how well the sample fits this separator, with 0 for not at all.
func (t *table) score() int {
	rows := t.rows[t.lead:]
	fitting, several, best, lengths := 0, 0, 0, map[int]bool{}
	for _, row := range rows {
		fitting += one(len(row) == t.width)
		several += one(len(row) > 1)
		for _, text := range row {
			lengths[Letters(text)] = true
		}
	}
	repetitive, used := false, 0
	for _, c := range t.columns {
		best, used = max(best, c.words), used+one(c.filled > 0)
		repetitive = repetitive || c.words > 1 && c.distinct*2 <= c.words
	}
	numeric := slices.ContainsFunc(t.columns, column.numeric)
	switch {
	case used < 2 && t.names == nil, t.width < 2, best*3 < len(rows), best == 0:
		return 0
	case len(t.rows) == 1 && (!numeric || t.width > 3):
		return 0
	case several*2 <= len(rows) && !numeric:
		return 0
	case t.spaces && !numeric:
		return 0
	case numeric && fitting*2 < several:
		return 0
	case t.names != nil && !numeric && len(lengths) == 1 && !slices.ContainsFunc(t.names[1:], func(name string) bool { return isOneOf(name, otherHeadings) }) && t.names[0] == lower(t.names[0]):
		return 0 // words that run on, of which one is "word"
	case t.onlyText() && (fitting < len(rows) || !repetitive && (t.width > 3 || len(lengths) == 1)):
		return 0
	}
	return 1 + several + best
}

// wordColumn prefers a column headed as words, then the first that has about as
// many distinct words as any.
func (t *table) wordColumn() (best int, doubt bool) {
	most, candidates, named := 0, 0, 0
	for i, c := range t.columns {
		most = max(most, c.distinct)
		candidates += one(c.words > 0 && !c.prose())
		named += one(c.words > 0 && isWordHeading(cell(t.names, i)))
	}
	for _, headings := range []string{wordHeadings, ""} {
		for i, c := range t.columns {
			if name := cell(t.names, i); c.words > 0 && isWordHeading(name) && (headings == "" || isOneOf(name, headings)) {
				return i, named > 1
			}
		}
	}
	for i, c := range t.columns {
		if c.distinct > 0 && c.distinct*3 >= most*2 {
			return i, candidates > 1 || c.prose()
		}
	}
	return 0, t.width > 1
}

// countColumn finds the counts: by their heading if there is one, and otherwise
// in the first numbers that do not just number the rows. Failing counts, ranks serve.
func (t *table) countColumn(words int) (at int, ranks bool) {
	at = -1
	for i, c := range t.columns {
		name := cell(t.names, i)
		switch {
		case i == words || !c.numeric():
		case isRankName(name):
			if at < 0 {
				at, ranks = i, true
			}
		case isCountName(name), t.names == nil && !t.numbersRows(i):
			return i, false
		}
	}
	return at, ranks
}

func (t *table) numbersRows(column int) bool {
	last, steps := 0, 0
	for i, row := range t.rows[t.lead:] {
		n, err := strconv.Atoi(strings.TrimRight(cell(row, column), ".)"))
		steps += one(err == nil && (n == last+1 || i == 0 && n == 0))
		last = n
	}
	return steps*10 >= len(t.rows[t.lead:])*8
}

func isRankName(name string) bool { return strings.Contains(strings.ToLower(name), "rank") }

func isCountName(name string) bool {
	name = strings.ToLower(name)
	if strings.Contains(name, "cum") || strings.Contains(name, "letter") || strings.Contains(name, "syll") {
		return false
	}
	for _, part := range []string{"count", "freq", "fréq", "frec", "occur", "share", "zipf", "weight", "häufig", "anzahl", "частот", "频", "頻", "次数"} {
		if strings.Contains(name, part) {
			return true
		}
	}
	return name == "n"
}

func (rd *reader) readTable(s *scanner, m *sample, separator string) {
	t := m.table(separator)
	var firstRows []string
	for _, row := range t.rows[:min(len(t.rows), 9)] {
		firstRows = append(firstRows, strings.Join(row, separator[:1]))
	}
	doubt := len(t.rows) > 1 && !slices.ContainsFunc(t.columns, column.numeric) && (t.onlyText() || isName(firstRows[0]) && !isName(firstRows[1]))
	if lead := rd.heading(firstRows, t.lead, doubt); lead != t.lead {
		if t.lead, t.names = lead, nil; lead > 0 {
			t.names = t.rows[0]
		}
		t.survey(m.pacer, t.rows[t.lead:])
	}
	var labels []string
	for i, c := range t.columns {
		label := "column " + strconv.Itoa(i+1)
		if name := cell(t.names, i); name != "" {
			label += ", headed " + quote(name)
		} else if c.example != "" {
			label += ", which starts with " + quote(c.example)
		}
		labels = append(labels, label)
	}
	words, doubt := t.wordColumn()
	words = rd.column(labels, words, doubt)
	counts, ranks := t.countColumn(words)
	if counts >= 0 && rd.options.Ranked {
		rd.note("Rarity comes from " + labels[counts] + ".")
	}
	rd.readRows(s, t, separator, words, counts, ranks)
}

func (rd *reader) readRows(s *scanner, t *table, separator string, words, counts int, ranks bool) {
	var row []string
	decimal, wider := t.decimalMark(counts), 0
	for set, seen := stopAt(separator), 0; s.more(); {
		if row = s.row(set, row); isEmpty(row) {
			continue
		}
		reason := ""
		switch {
		case seen < t.lead && slices.Equal(row, t.rows[seen]):
			seen++
			continue
		case isCommentRow(row):
			reason = commentLine
		case t.names != nil && slices.Equal(row, t.names):
			reason = titleLine
		case len(row) == 1 && (words == 0 || t.spaces):
			rd.add(row[0], noCount)
			continue
		case t.spaces && len(row) != t.width:
			reason = otherShape
		case cell(row, words) == "":
			reason = emptyColumn
		}
		if reason != "" {
			rd.skip(reason, strings.Join(row[:min(len(row), 8)], separator[:1]))
			continue
		}
		count := parseCount(cell(row, counts), decimal)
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
		rd.note(plural(wider, "row has", "rows have") + " words where the other rows have none; only column " + strconv.Itoa(words+1) + " was read.")
		for _, table := range tables {
			if table.separator == separator {
				rd.guessFormat(table.format)
			}
		}
	}
}

// isNumber accepts numbers as people write them: 12, 3., 1,234, 0,5, 1e-6, 40%.
func isNumber(text string) bool {
	text = strings.TrimLeft(text, "-+(.$€£")
	return text != "" && '0' <= text[0] && text[0] <= '9' && !strings.ContainsFunc(text, func(r rune) bool {
		return (r < '0' || r > '9') && !strings.ContainsRune(".,'’_%)eE+-/:€", r) && !unicode.IsSpace(r)
	})
}

// decimalMark decides for a whole column between 1.234 as a fraction and as
// thousands. It returns 0 if every mark could be a thousands separator.
func (t *table) decimalMark(column int) byte {
	for _, row := range t.rows[t.lead:] {
		text := strings.TrimRight(cell(row, column), "% ")
		at := strings.LastIndexAny(text, ".,")
		if at < 0 || !isNumber(text) {
			continue
		}
		whole := text[:at]
		if len(text)-at != 4 || whole == "0" || whole == "" || len(whole) > 3 && isDigits(whole) ||
			strings.ContainsAny(whole, ".,") && strings.IndexByte(whole, text[at]) < 0 {
			return text[at]
		}
	}
	return 0
}

func parseCount(text string, decimal byte) float64 {
	if len(text) > 64 || !isNumber(text) {
		return noCount
	}
	digits := make([]byte, 0, 64)
	for i := range len(text) {
		switch c := text[i]; {
		case c == decimal, decimal == 0 && (c == '.' || c == ',') && (len(text)-i-1)%4 != 3:
			digits = append(digits, '.')
		case '0' <= c && c <= '9', c == 'e', c == 'E', c == '-':
			digits = append(digits, c)
		}
	}
	count, err := strconv.ParseFloat(string(digits), 64)
	if err != nil || digits[0] == '-' {
		return noCount
	}
	return count
}
