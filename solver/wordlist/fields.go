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

type candidate struct {
	field
	example string
	words   map[string]bool
	strings int
	score   int
}

func (c *candidate) label() string {
	what := "the values of " + quote(c.name)
	switch {
	case c.kind == keyEvent:
		what = "the keys"
	case c.kind == itemEvent && c.name == "":
		what = "the arrays"
	case c.kind == itemEvent:
		what = "place " + c.name + " of each inner array"
	case c.name == "":
		what = "the values"
	}
	return what + ", starting with " + quote(c.example)
}

// candidates returns the fields in the sample, in order of appearance, scored
// by their distinct words.
func (m *sample) candidates(code bool) []*candidate {
	var all []*candidate
	tuples, records := false, false
	walk(m.scanner(), code, func(e event) {
		tuples = tuples || e.kind == numberEvent && e.index >= 0
		if e.kind > valueEvent || e.depth == 0 {
			return
		}
		m.stopped(4)
		broad, narrow := fieldsOf(e)
		word := asWord(e.text)
		for _, f := range []field{broad, narrow}[:1+one(narrow != broad)] {
			i := slices.IndexFunc(all, func(c *candidate) bool { return c.field == f })
			if i < 0 && (len(all) < 64 || f == broad) {
				i, all = len(all), append(all, &candidate{field: f, example: e.text, words: map[string]bool{}})
			}
			if i >= 0 {
				all[i].strings++
				records = records || f.kind == valueEvent && f != broad && all[i].strings > 1
				if word != "" {
					all[i].words[word] = true
				}
			}
		}
	})
	for _, c := range all {
		n := len(c.words)
		switch {
		case c.kind == itemEvent && c.name == "":
			c.score = 12 * n
		case c.kind == itemEvent && tuples:
			c.score = 50 * n
		case c.kind == keyEvent && c.strings > n*3/2+1:
			c.score = n // the names in records
		case c.kind == keyEvent && c.words["words"] && n <= 12 && slices.ContainsFunc(all, func(c *candidate) bool { return c.kind == itemEvent }):
			c.score = 1 // a few facts about a list, and the list
		case c.kind == keyEvent:
			c.score = 10 * n
		case c.kind == valueEvent && isWordHeading(c.name) && (records || c.depth > 1):
			c.score = 1000 * n
		case c.kind == valueEvent && records == (c.name != ""):
			c.score = 9 * n
		}
	}
	return all
}

func (rd *reader) readNested(s *scanner, m *sample, code bool) {
	all := m.candidates(code)
	var offered []*candidate
	var labels []string
	known := map[field]bool{}
	best, rivals := 0, 0
	for _, c := range all {
		if known[c.field] = true; c.score > 0 || c.kind == itemEvent && c.strings > 1 && len(c.words) > 0 {
			if offered, labels = append(offered, c), append(labels, c.label()); c.score > offered[best].score {
				best = len(offered) - 1
			}
		}
	}
	for _, c := range offered {
		same := c.kind == itemEvent && offered[best].kind == itemEvent && len(c.words) == len(offered[best].words)
		rivals += one(c != offered[best] && !same && c.score*8 >= offered[best].score || c.score == 0 && offered[best].name == "")
	}
	chosen := field{kind: itemEvent}
	if best = rd.column(labels, best, rivals > 0); len(offered) > 0 {
		chosen = offered[best].field
	}

	// A word waits for its count, which may come before or after it in a record.
	word, waiting, wordDepth, count := "", false, 0, float64(noCount)
	flush := func() {
		if waiting {
			rd.add(word, count)
		}
		waiting, count = false, noCount
	}
	depth := walk(s, code, func(e event) {
		broad, narrow := fieldsOf(e)
		switch {
		case e.kind == closeEvent:
			if !waiting || e.depth <= wordDepth {
				flush()
			}
		case e.kind == bareEvent:
			if e.depth > 0 && !isLiteral(e.text) {
				rd.skip(unquotedText, e.text)
			}
		case e.kind == numberEvent || e.kind == valueEvent && isNumber(e.text):
			ownValue := chosen.kind == keyEvent && waiting && e.depth == wordDepth
			switch n := parseCount(e.text, '.'); {
			case isRankName(e.key) && !ownValue:
				if count < 0 && n >= 0 {
					count = 1 / (n + 1)
				}
			case ownValue, isCountName(e.key), e.index >= 0 && waiting && count < 0:
				count = n
			}
		case e.depth > 0 && (broad == chosen || narrow == chosen):
			if waiting {
				flush()
			}
			word, waiting, wordDepth = e.text, true, e.depth
		case e.depth == 0 || !known[broad] || e.kind == valueEvent && chosen.kind == valueEvent && !known[narrow]:
			rd.skip(otherField, e.text)
		}
	})
	if flush(); depth > maxDepth {
		rd.fail(errTooDeep)
	} else if depth > 0 {
		rd.note("The text ends before its brackets close, so the list may be cut short.")
	}
}
