package wordlist

import (
	"cmp"
	"slices"
	"strings"
)

var formats = []Choice{
	{"lines", "A word a line"},
	{"words", "Words separated by commas or spaces"},
	{"csv", "CSV table"},
	{"tsv", "Table with tabs"},
	{"semicolons", "Table with semicolons"},
	{"pipes", "Table with vertical bars"},
	{"spaces", "Table with spaces"},
	{"definitions", "A word and its definition on each line"},
	{"json", "JSON"},
	{"code", "Array from source code"},
	{"hunspell", "Hunspell dictionary"},
	{"knuth", "Stanford GraphBase words.dat"},
	{typedFormat, "A list as people type one"},
}

func formatLabel(format string) string { return labelOf(formats, format) }

// A sample is the start of the text, from which its format is decided.
type sample struct {
	*pacer
	text   string
	lines  []string // the first that are neither blank nor comments, trimmed
	whole  bool     // It is all of the text.
	spaced bool     // a blank line follows the first line, and not the second
}

const sampleLines = 300

func newSample(s *scanner) *sample {
	m := &sample{pacer: s.pacer, text: s.rest, whole: s.r == nil}
	if i := strings.LastIndexAny(m.text, "\r\n"); s.r != nil && i > window/2 {
		m.text = m.text[:i]
	}
	for lines, set := m.scanner(), stopAt(""); lines.more() && len(m.lines) < sampleLines; {
		line, _ := lines.until(set)
		line = strings.TrimFunc(line, isBlank)
		if line == "" && len(m.lines) <= 2 {
			m.spaced = len(m.lines) == 1
		} else if !isFiller(line) {
			m.lines = append(m.lines, line)
		}
	}
	return m
}

func (m *sample) scanner() *scanner { return &scanner{pacer: m.pacer, rest: m.text} }

// isFiller is true of comments, empty rows and rules, which say nothing of a format.
func isFiller(line string) bool {
	return isComment(line) || strings.HasPrefix(line, "sep=") && len(line) == len("sep=;") ||
		strings.Trim(line, ",;|-—=:+\" \t") == ""
}

func (rd *reader) parse(s *scanner) {
	m := newSample(s)
	format, doubt := rd.options.Format, true
	if format == "" {
		format, doubt = m.format(rd.options.Column == 0)
	}
	rd.report.Format, rd.facts.Format = formatLabel(format), format
	if doubt {
		rd.guessFormat(format)
	}
	if separator := separatorOf(format); separator != "" {
		rd.readTable(s, m, separator)
		return
	}
	switch format {
	case "json", "code":
		rd.readNested(s, m, format == "code")
		rd.heading(m.lines, 0, false)
		return
	case "words":
		rd.readWords(s, m)
	case typedFormat:
		rd.readTyped(s, m)
	case "definitions":
		rd.readGlossary(s, m)
	default:
		rd.readLines(s, m, format)
	}
	rd.column([]Fact{{Kind: PlaceColumn}}, 0, false)
}

func (rd *reader) guessFormat(format string) {
	rd.guess("format", Fact{Kind: GuessFormat, Name: format}, format, formats)
}

var tables = []struct{ format, separator string }{
	{"tsv", "\t"}, {"semicolons", ";；"}, {"pipes", "|"}, {"csv", ",，"}, {"spaces", " \u00a0\u3000"},
}

func separatorOf(format string) string {
	for _, t := range tables {
		if t.format == format {
			return t.separator
		}
	}
	return ""
}

// format looks for a format that announces itself, and otherwise weighs the
// rest. doubt says that another reading is plausible.
func (m *sample) format(mayBeTyped bool) (format string, doubt bool) {
	if len(m.lines) == 0 {
		return "lines", false
	}
	if format := m.nestedFormat(); format != "" {
		return format, format == "code"
	}
	if m.isKnuth() {
		return "knuth", false
	}
	if isDigits(m.lines[0]) && slices.ContainsFunc(m.lines[1:], hasAffixFlags) {
		return "hunspell", false
	}
	best := slices.MaxFunc(m.readings(), func(a, b reading) int { return cmp.Compare(a.explains, b.explains) })
	if mayBeTyped && m.readsBetterAsTyped(best.format) {
		return typedFormat, true
	}
	return best.format, best.doubt
}

// A reading is a format, and the share of a sample that it explains.
type reading struct {
	format   string
	explains float64
	doubt    bool
}

// readings are in the order that settles a tie.
func (m *sample) readings() []reading {
	body := m.lines[m.titles():]
	var singles, otherParts, numbered int
	for _, line := range body {
		m.stopped(1 + len(line)/4)
		parts := tokens(unwrap(line))
		if len(parts) <= 1 {
			singles++
			continue
		}
		otherParts += len(parts)
		numbered += one(isNumber(parts[0]) || isNumber(parts[len(parts)-1]))
	}
	// A few phrases among single words are entries to skip, not another layout.
	mostlySingles := singles*2 > len(body) && (singles*2 >= otherParts || singles > 20) && numbered*4 < len(body)
	readings := []reading{{format: "lines", explains: float64(one(mostlySingles || singles == len(body)))}}
	for _, candidate := range tables {
		t := m.table(candidate.separator)
		readings = append(readings, reading{candidate.format, t.explains(), t.onlyText() || t.ragged()})
	}
	// Anything can be read as words that run on, so that counts for little.
	const runningOn = 0.3
	mayBeHeading := strings.ContainsAny(body[0], commas) && slices.ContainsFunc(tokens(body[0]), isWordHeading)
	return append(readings,
		reading{"definitions", newGlossary(body).explains, true},
		reading{"words", runningOn, len(m.lines) > 1 || mayBeHeading},
	)
}

const (
	commas = ",;|\t，、；،"
	spaces = " \u00a0\u3000"
)

func tokens(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(commas+spaces, r) })
}

// titles counts the lines at the start that read as a title rather than as entries.
func (m *sample) titles() int {
	n := 0
	for n < 3 && n+1 < len(m.lines) && isTitle(m.lines[n], n == 0 && m.spaced) {
		n++
	}
	// Titles stand out from what follows them.
	if n > 0 && isTitle(m.lines[n], false) && !m.spaced {
		return 0
	}
	return n
}

func isTitle(line string, setApart bool) bool {
	if len(line) > 200 {
		return false
	}
	line = unwrap(line)
	parts := tokens(line)
	if strings.HasSuffix(line, ":") || strings.HasSuffix(line, "：") {
		return true
	}
	phrase := strings.Count(line, " ") > strings.Count(line, ", ") && !strings.Contains(line, "\t")
	if len(parts) < 2 || !phrase || len(parts) == 2 && (isNumber(parts[0]) || isNumber(parts[1]) && !setApart) {
		return false
	}
	for _, part := range parts {
		if isOneOf(part, "words list wordlist vocabulary spelling") && (setApart || isName(line) || len(parts) <= 3) {
			return true
		}
	}
	return isName(line) && (setApart || strings.ContainsAny(line, "0123456789:(") || !isName(parts[1]))
}

// isOneOf looks for text, in any case, among names that are separated by spaces.
func isOneOf(text, names string) bool {
	return text != "" && len(text) < 32 && strings.Contains(" "+names+" ", " "+strings.ToLower(text)+" ")
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func hasAffixFlags(line string) bool {
	stem, flags, _ := strings.Cut(line, "/")
	return flags != "" && asWord(stem) != ""
}

func (m *sample) isKnuth() bool {
	entries, annotated := 0, 0
	for _, line := range m.lines {
		if line[0] == '*' {
			continue
		}
		if len(line) < 5 || !isPlain(line[:5]) || strings.Trim(line[5:], "*+ ,0123456789") != "" {
			return false
		}
		entries++
		annotated += one(strings.ContainsAny(line, "*+"))
	}
	return annotated > 0 && (m.lines[0][0] == '*' || annotated*4 >= entries)
}
