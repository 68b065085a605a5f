package wordlist

import (
	"slices"
	"strconv"
)

// A field is a place in nested data that may hold the words. Every item and
// value is in a broad field, and perhaps in a narrow one, named by its position or key.
type field struct {
	kind  eventKind
	depth int    // for keys and values; items are alike at any depth
	name  string // "" for a broad field
}

func fieldsOf(e event) (broad, narrow field) {
	broad = field{kind: e.kind, depth: e.depth}
	if e.kind == itemEvent {
		broad.depth = 0
	}
	narrow = broad
	if e.kind == valueEvent {
		narrow.name = e.key
	} else if e.kind == itemEvent && 0 <= e.index && e.index < 4 {
		narrow.name = strconv.Itoa(e.index + 1)
	}
	return broad, narrow
}

func (f field) narrow() bool { return f.name != "" }

// A candidate is a field, and what the sample has in it.
type candidate struct {
	field
	example string
	words   map[string]bool
	strings int
	score   int
}

func (c *candidate) place() Fact {
	example := excerpt(c.example)
	switch c.kind {
	case keyEvent:
		return Fact{Kind: PlaceKeys, Text: example}
	case itemEvent:
		position, _ := strconv.Atoi(c.name) // It is 0 for a broad field.
		return Fact{Kind: PlaceItems, Count: position, Text: example}
	}
	return Fact{Kind: PlaceValues, Name: excerpt(c.name), Text: example}
}

// A survey is the fields of a sample, in order of appearance, and its shape.
type survey struct {
	fields  []*candidate
	tuples  bool // Inner arrays hold numbers.
	records bool // Several objects have the same key.
	arrays  bool
}

const mostNarrowFields = 64

func (m *sample) survey(code bool) *survey {
	s := &survey{}
	walk(m.scanner(), code, func(e event) {
		s.tuples = s.tuples || e.kind == numberEvent && e.index >= 0
		if e.kind > valueEvent || e.depth == 0 {
			return
		}
		m.stopped(4)
		s.arrays = s.arrays || e.kind == itemEvent
		broad, narrow := fieldsOf(e)
		s.add(broad, e.text)
		if narrow != broad {
			s.add(narrow, e.text)
		}
	})
	for _, c := range s.fields {
		c.score = s.weight(c) * len(c.words)
	}
	return s
}

func (s *survey) add(f field, text string) {
	i := slices.IndexFunc(s.fields, func(c *candidate) bool { return c.field == f })
	if i < 0 {
		if f.narrow() && len(s.fields) >= mostNarrowFields {
			return
		}
		i = len(s.fields)
		s.fields = append(s.fields, &candidate{field: f, example: text, words: map[string]bool{}})
	}
	c := s.fields[i]
	c.strings++
	if f.kind == valueEvent && f.narrow() && c.strings > 1 {
		s.records = true
	}
	if word := asWord(text); word != "" {
		c.words[word] = true
	}
}

// weight says how much each distinct word speaks for a field.
func (s *survey) weight(c *candidate) int {
	switch c.kind {
	case itemEvent:
		if !c.narrow() {
			return 12
		}
		return 50 * one(s.tuples)
	case keyEvent:
		namesInRecords := c.strings > len(c.words)*3/2+1
		factsAboutAList := c.words["words"] && len(c.words) <= 12 && s.arrays
		if namesInRecords || factsAboutAList {
			return 1
		}
		return 10
	}
	if isWordHeading(c.name) && (s.records || c.depth > 1) {
		return 1000
	}
	return 9 * one(s.records == c.narrow())
}

// rivals reports whether another field might as well hold the words as the best one.
func (c *candidate) rivals(best *candidate) bool {
	if c.score == 0 {
		return !best.narrow() // The inner arrays have places, which the best field mixes.
	}
	sameItems := c.kind == itemEvent && best.kind == itemEvent && len(c.words) == len(best.words)
	return c != best && !sameItems && c.score*8 >= best.score
}

func (rd *reader) chooseField(s *survey) field {
	var offered []*candidate
	var places []Fact
	best := 0
	for _, c := range s.fields {
		placeInArrays := c.kind == itemEvent && c.strings > 1 && len(c.words) > 0
		if c.score == 0 && !placeInArrays {
			continue
		}
		offered = append(offered, c)
		places = append(places, c.place())
		if c.score > offered[best].score {
			best = len(offered) - 1
		}
	}
	doubt := slices.ContainsFunc(offered, func(c *candidate) bool { return c.rivals(offered[best]) })
	best = rd.column(places, best, doubt)
	if len(offered) == 0 {
		return field{kind: itemEvent}
	}
	return offered[best].field
}

// A gatherer takes the words of one field from nested data. A word waits for
// its count, which may come before or after it in a record.
type gatherer struct {
	rd       *reader
	chosen   field
	surveyed map[field]bool

	waiting bool
	word    string
	depth   int // of the word
	count   float64
}

func (rd *reader) readNested(s *scanner, m *sample, code bool) {
	survey := m.survey(code)
	g := gatherer{rd: rd, chosen: rd.chooseField(survey), surveyed: map[field]bool{}, count: noCount}
	for _, c := range survey.fields {
		g.surveyed[c.field] = true
	}
	depth := walk(s, code, g.visit)
	g.flush()
	if depth > maxDepth {
		rd.fail(errTooDeep)
	} else if depth > 0 {
		rd.note(Fact{Kind: NoteUnclosed})
	}
}

func (g *gatherer) flush() {
	if g.waiting {
		g.rd.add(g.word, g.count)
	}
	g.waiting, g.count = false, noCount
}

func (g *gatherer) visit(e event) {
	switch {
	case e.kind == closeEvent:
		if !g.waiting || e.depth <= g.depth {
			g.flush()
		}
	case e.kind == bareEvent:
		if e.depth > 0 && !isLiteral(e.text) {
			g.rd.skip(SkipUnquoted, e.text)
		}
	case e.kind == numberEvent || e.kind == valueEvent && isNumber(e.text):
		g.visitNumber(e)
	default:
		g.visitString(e)
	}
}

func (g *gatherer) visitNumber(e event) {
	number := parseCount(e.text, '.')
	valueOfWord := g.chosen.kind == keyEvent && g.waiting && e.depth == g.depth
	nextInTuple := e.index >= 0 && g.waiting && g.count < 0
	switch {
	case isRankName(e.key) && !valueOfWord:
		if g.count < 0 && number >= 0 {
			g.count = 1 / (number + 1)
		}
	case valueOfWord, nextInTuple, isCountName(e.key):
		g.count = number
	}
}

func (g *gatherer) visitString(e event) {
	broad, narrow := fieldsOf(e)
	if e.depth > 0 && (broad == g.chosen || narrow == g.chosen) {
		if g.waiting {
			g.flush()
		}
		g.waiting, g.word, g.depth = true, e.text, e.depth
		return
	}
	// The fields that the survey saw were on offer. Any other comes as a surprise, and is reported.
	newKey := e.kind == valueEvent && g.chosen.kind == valueEvent && !g.surveyed[narrow]
	if e.depth == 0 || !g.surveyed[broad] || newKey {
		g.rd.skip(SkipOtherPlace, e.text)
	}
}
