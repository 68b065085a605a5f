package wordlist

import (
	"strconv"
	"strings"
	"unicode"
)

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
	const parts = "count freq fréq frec occur share zipf weight häufig anzahl частот 频 頻 次数"
	for part := range strings.FieldsSeq(parts) {
		if strings.Contains(name, part) {
			return true
		}
	}
	return name == "n"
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
		threeDigitsFollow := len(text)-at == 4
		cannotLeadThousands := whole == "0" || whole == "" || len(whole) > 3 && isDigits(whole)
		followsOtherMark := strings.ContainsAny(whole, ".,") && strings.IndexByte(whole, text[at]) < 0
		if !threeDigitsFollow || cannotLeadThousands || followsOtherMark {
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
