package wordlist

import (
	"slices"
	"strings"

	"wordladder/internal/pasted"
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
		row := s.row(set, nil)
		headsNumbers := len(t.rows) == 0 && cell(row, 0) == "#" && !t.spaces
		if !isEmpty(row) && (headsNumbers || !isCommentRow(row)) {
			t.rows = append(t.rows, row)
			// A title has one cell too, so single cells weigh little.
			widths[len(row)] += 1 + 3*one(len(row) > 1)
			if widths[len(row)] >= widths[t.width] {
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

func isCommentRow(row []string) bool {
	return isComment(row[0]) && (len(row) == 1 || !isErrorCell(row[0]))
}

// isErrorCell is true of what spreadsheets leave for a missing number, such as #N/A.
func isErrorCell(text string) bool {
	code := len(text) > 1 && text[0] == '#' && text == strings.ToUpper(text) && !strings.Contains(text, " ")
	return code || isOneOf(text, "n/a nan null")
}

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
			c.filled++
			if c.example == "" {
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
			case isNumber(text), isErrorCell(text):
				numbers += one(j < t.width && t.columns[j].numeric())
			case j < t.width && t.columns[j].numeric():
				overNumbers++
			case isWordHeading(text) || isOneOf(text, otherHeadings) || pasted.NamesColumns(row):
				known++
			}
		}
		setApart := i == 0 && spaced
		full := filled(row) > 1 && len(row) == t.width || t.width == 1
		switch {
		case full && numbers == 0 && (overNumbers > 0 || known > 0 || t.standsOut(i)):
			t.lead, t.names = i+1, row
			// A title may have as many cells as the heading under it.
			if known > 0 {
				return
			}
		case len(row) == t.width && numbers > 0 && asWord(strings.Join(row, "")) == "" && !setApart, full && !setApart:
			return
		case filled(row) == 1 && asWord(strings.Join(row, "")) != "" && !setApart && !pasted.IsHeading(row[0]):
			titles = false // a word without its count, unless a heading follows
		case titles && t.names == nil:
			t.lead = i + 1
		}
	}
}

// standsOut reports whether a row has capitals all across, above a column that has none.
func (t *table) standsOut(at int) bool {
	plain := func(text string) bool { return text != "" && !isName(text) }
	if filled(t.rows[at]) < 2 || slices.ContainsFunc(t.rows[at], plain) {
		return false
	}
	for i, c := range t.columns {
		if c.words > 0 && !slices.ContainsFunc(t.rows[at+1:], func(row []string) bool { return isName(cell(row, i)) }) {
			return true
		}
	}
	return false
}

func isWordHeading(text string) bool {
	first, _, _ := strings.Cut(strings.ReplaceAll(text, "_", " "), " (")
	return isOneOf(first, wordHeadings+" "+moreWordHeadings) && !strings.Contains(first, " ") ||
		len(text) < 24 && strings.HasSuffix(strings.ToLower(first), " word")
}

// onlyText is true of a table that might as well be words that run on.
func (t *table) onlyText() bool {
	return !t.hasNumbers() && !slices.ContainsFunc(t.columns, column.prose) && t.names == nil
}

func (t *table) hasNumbers() bool { return slices.ContainsFunc(t.columns, column.numeric) }

// headingMayBeEntries is true of a heading that could be words that run on, of which one is "word".
func (t *table) headingMayBeEntries() bool {
	if t.names == nil || t.names[0] != lower(t.names[0]) {
		return false
	}
	return !slices.ContainsFunc(t.names[1:], func(name string) bool { return isOneOf(name, otherHeadings) })
}

// ragged is true if many rows differ in width.
func (t *table) ragged() bool {
	odd := 0
	for _, row := range t.rows[t.lead:] {
		odd += one(len(row) != t.width)
	}
	return !t.spaces && odd*4 > len(t.rows)
}

func (c column) prose() bool { return c.words*2 < c.filled }

// explains returns the share of the sample's rows that fit this separator.
func (t *table) explains() float64 {
	rows := t.rows[t.lead:]
	if len(t.columns) > 1 && t.hasNumbers() && slices.ContainsFunc(t.names, isWordHeading) {
		return 1
	}
	if !t.plausible() {
		return 0
	}
	words, _ := t.wordColumn()
	fitting := 0
	for _, row := range rows {
		fitting += one(len(row) > 1 || words == 0 && asWord(row[0]) != "")
	}
	share := float64(fitting) / float64(len(rows))
	// Words that come only after prose may be the pieces of a definition.
	first := t.columns[0]
	afterProse := words > 0 && !first.numeric() && (first.prose() || t.spaces)
	if afterProse && !isWordHeading(cell(t.names, words)) {
		return share / 2
	}
	return share
}

// plausible rules out tables that have too few words, or are words that run on.
func (t *table) plausible() bool {
	rows := t.rows[t.lead:]
	fitting, several, lengths := 0, 0, map[int]bool{}
	for _, row := range rows {
		fitting += one(len(row) == t.width)
		several += one(len(row) > 1)
		for _, text := range row {
			lengths[Letters(text)] = true
		}
	}
	mostWords, used, repetitive := 0, 0, false
	for _, c := range t.columns {
		mostWords, used = max(mostWords, c.words), used+one(c.filled > 0)
		repetitive = repetitive || c.words > 1 && c.distinct*2 <= c.words
	}
	switch {
	case t.width < 2, used < 2 && t.names == nil, mostWords == 0, mostWords*3 < len(rows):
		return false
	case t.hasNumbers():
		return fitting*2 >= several && (len(t.rows) > 1 || t.width <= 3)
	case t.spaces, len(t.rows) == 1, several*2 <= len(rows), len(lengths) == 1 && t.headingMayBeEntries():
		return false
	}
	runsOn := fitting < len(rows) || !repetitive && (t.width > 3 || len(lengths) == 1)
	return !t.onlyText() || !runsOn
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
			name := cell(t.names, i)
			if c.words > 0 && isWordHeading(name) && (headings == "" || isOneOf(name, headings)) {
				return i, named > 1
			}
		}
	}
	for i, c := range t.columns {
		if c.distinct > 0 && c.distinct*3 >= most*2 {
			return i, candidates > 1 || c.prose()
		}
	}
	return max(0, min(slices.IndexFunc(t.names, isWordHeading), t.width-1)), t.width > 1
}
