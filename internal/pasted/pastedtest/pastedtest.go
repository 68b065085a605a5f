// Package pastedtest composes lists of words at random, in the shapes in which people paste them.
package pastedtest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// A Sample is some text, and the words that its author meant, in order.
type Sample struct {
	Text  string
	Words []string
	Shape string // for the message of a test that fails
}

var (
	shortWords = strings.Fields("cat bed pig hop sun dog hat pen map fox bus jam log net cup van web zip rug hen")
	longWords  = strings.Fields("brave crave friend school people water little house about again garden yellow " +
		"rain night bread kitchen whale because frog elephant")

	// Definitions are composed of a start and any number of further words.
	definitionStarts = []string{
		"a small", "to make", "not afraid of", "the", "something that", "very", "an old", "full of",
	}
	definitionWords = strings.Fields("thing place animal used for with danger moving slowly bright person kind wish")
	chineseGlosses  = []string{"n. 放弃,沉溺", "adv. 真实的", "v. 跳；跃", "勇敢的", "一种动物"}

	titles = []string{
		"Spelling words", "Words", "Week 3", "Spellings", "This week's words", "Unit 4 vocabulary", "Year 2 list",
		"Vocabulario", "Homework", "第三周", "Spelling list - Week 12",
	}
	// In a marker, %d stands for a number, %a and %A for a letter, and %i for a Roman numeral.
	markers = []string{
		"", "", "", "%d. ", "%d) ", "%d.", "(%d) ", "%d\t", "%d - ", "%d、", "• ", "- ", "* ", "o\t", "o ",
		"%a) ", "%A. ", "%a.\t", "(%a) ", "%i. ", "%i)\t",
	}
	numerals = strings.Fields("i ii iii iv v vi vii viii ix x xi xii")

	groupLabels = [][]string{
		{"Monday", "Tuesday", "Wednesday", "Thursday"}, {"Short a", "Short e", "Long i", "Long o"},
		{"Week 1", "Week 2", "Week 3", "Week 4"}, {"-at family", "-ig family", "-op family", "-un family"},
	}
)

type composer struct {
	*rand.Rand
	words  []string
	marker string
}

func (c composer) oneOf(texts ...string) string { return texts[c.IntN(len(texts))] }

// Compose returns a list of three to twelve words.
func Compose(rng *rand.Rand) Sample {
	c := composer{Rand: rng}
	vocabulary := slices.Clone([][]string{shortWords, longWords, slices.Concat(shortWords, longWords)}[c.IntN(3)])
	c.Shuffle(len(vocabulary), func(i, j int) { vocabulary[i], vocabulary[j] = vocabulary[j], vocabulary[i] })
	c.words, c.marker = vocabulary[:3+c.IntN(10)], c.oneOf(markers...)
	shapes := []shape{
		{"a row", c.row}, {"rows", c.rows}, {"a column", c.column}, {"columns", c.columns},
		{"definitions", c.definitions}, {"blocks", c.blocks}, {"clues first", c.cluesFirst},
		{"a vocabulary", c.vocabulary}, {"broken cells", c.brokenCells}, {"a practice sheet", c.practiceSheet},
	}
	if len(c.words) >= 2*wordsInAGroup {
		shapes = append(shapes, shape{"groups", c.groups}, shape{"groups under headings", c.groupsUnderHeadings})
	}
	return c.compose(shapes)
}

// ComposeLong returns a glossary of 200 to 1,500 words, which are not real ones.
func ComposeLong(rng *rand.Rand) Sample {
	c := composer{Rand: rng}
	c.marker = c.oneOf("", "%d. ", "%d. ", "%d) ", "%d\t", "• ")
	for at := range 200 + c.IntN(1301) {
		c.words = append(c.words, fmt.Sprintf("%co%ca%c", 'b'+at%20, 'b'+at/20%20, 'b'+at/400))
	}
	return c.compose([]shape{{"a column", c.column}, {"definitions", c.definitions}, {"blocks", c.blocks}})
}

type shape struct {
	name  string
	write func() string
}

// compose writes the words in one of some shapes, perhaps under a title.
func (c composer) compose(shapes []shape) Sample {
	shape := shapes[c.IntN(len(shapes))]
	text := shape.write()
	if c.IntN(2) == 0 {
		joint := c.oneOf(":\n", "\n", "\n\n", ":\n\n")
		if shape.name == "a row" {
			joint = c.oneOf(": ", ": ", joint)
		}
		text = c.oneOf(titles...) + joint + text
	}
	text = strings.ReplaceAll(text+c.oneOf("", "\n"), "\n", c.oneOf("\n", "\r\n"))
	return Sample{Text: text, Words: c.words, Shape: shape.name}
}

// marked returns a word with its number or bullet.
func (c composer) marked(at int) string {
	return c.markerAt(at) + c.words[at]
}

func (c composer) markerAt(at int) string {
	return strings.NewReplacer(
		"%d", strconv.Itoa(at+1), "%a", string(rune('a'+at)), "%A", string(rune('A'+at)),
		"%i", numerals[at%len(numerals)],
	).Replace(c.marker)
}

func (c composer) each(separator string, write func(at int) string) string {
	var parts []string
	for at := range c.words {
		parts = append(parts, write(at))
	}
	return strings.Join(parts, separator)
}

func (c composer) separator() string {
	return c.oneOf(" ", ", ", ",", "; ", "\t", " / ", "，", " → ", "   ", " | ")
}

func (c composer) row() string {
	if strings.Contains(c.marker, "%") {
		return c.each(c.oneOf(" ", ", ", "\t", "   "), c.marked)
	}
	return strings.Join(c.words, c.separator())
}

// rows has three words or more to a line, with separators that may differ.
func (c composer) rows() string {
	var lines []string
	separator, mixed := c.separator(), c.IntN(3) == 0
	for words := range slices.Chunk(c.words, 3+c.IntN(3)) {
		line := words[0]
		for _, word := range words[1:] {
			if mixed {
				separator = c.oneOf(" ", ", ", "; ")
			}
			line += separator + word
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func (c composer) column() string { return c.each(c.oneOf("\n", "\n", "\n\n"), c.marked) }

// columns are numbered downwards.
func (c composer) columns() string {
	c.marker = c.oneOf("%d. ", "%d) ", "%d.", "%d\t", "%a) ")
	columns, gap := 2+c.IntN(2), c.oneOf("\t", "    ")
	lines := make([]string, (len(c.words)+columns-1)/columns)
	for at := range c.words {
		lines[at%len(lines)] += c.marked(at) + gap
	}
	return strings.Join(lines, "\n")
}

func (c composer) definition() string {
	text := c.oneOf(definitionStarts...)
	for range 1 + c.IntN(1+c.IntN(25)) {
		text += c.oneOf(" ", " ", " ", " ", " ", " ", ", ") + c.oneOf(definitionWords...)
	}
	return text
}

func (c composer) definitions() string {
	form := c.oneOf(": %s", " - %s", "\t%s", " – %s", " = %s", " (%s)", " (n.) %s", "    %s")
	inChinese := c.IntN(5) == 0
	return c.each("\n", func(at int) string {
		if inChinese {
			return c.marked(at) + " " + c.oneOf(chineseGlosses...)
		}
		return c.marked(at) + fmt.Sprintf(form, c.definition())
	})
}

// blocks have each word above its definition.
func (c composer) blocks() string {
	inChinese := c.IntN(2) == 0
	return c.each(c.oneOf("\n", "\n\n", "\n————\n"), func(at int) string {
		if inChinese {
			return c.marked(at) + "\n" + c.oneOf(chineseGlosses...) + c.oneOf("", "\n"+c.oneOf(chineseGlosses...))
		}
		return c.marked(at) + "\n" + c.definition()
	})
}

// cluesFirst has each word after its definition.
func (c composer) cluesFirst() string {
	separator := c.oneOf("\t", "\t", " - ", " = ")
	return c.each("\n", func(at int) string {
		return c.markerAt(at) + c.definition() + " " + c.oneOf(definitionWords...) + separator + c.words[at]
	})
}

// vocabulary has an article before each word, and a translation after it.
func (c composer) vocabulary() string {
	separator := c.oneOf(" - ", ": ", " = ", " – ")
	return c.each("\n", func(at int) string {
		noun := c.oneOf("el ", "la ", "los ") + c.words[at]
		return c.markerAt(at) + noun + separator + c.oneOf("", "the ") + c.oneOf(definitionWords...)
	})
}

// brokenCells are two columns of a spreadsheet, in which some cells have two lines.
func (c composer) brokenCells() string {
	return c.each("\n", func(at int) string {
		secondLine := c.oneOf(c.definition(), c.oneOf(definitionWords...))
		return c.words[at] + "\t" + c.oneOf(c.definition(), `"`+c.definition()+"\n"+secondLine+`"`)
	})
}

// practiceSheet is a table of which only the first column has been filled in.
func (c composer) practiceSheet() string {
	heading := c.oneOf("Word", "Words", "Spelling") + c.oneOf("\tMonday\tTuesday\tWednesday", "\tLook\tCover\tWrite")
	empty := c.oneOf("", "\t\t\t", "\t____\t____\t____")
	return heading + "\n" + c.each("\n", func(at int) string { return c.words[at] + empty })
}

const wordsInAGroup = 3

func (c composer) inGroups(afterLabel, separator string) string {
	labels := groupLabels[c.IntN(len(groupLabels))]
	var lines []string
	for words := range slices.Chunk(c.words, wordsInAGroup) {
		lines = append(lines, labels[len(lines)]+afterLabel+strings.Join(words, separator))
	}
	return strings.Join(lines, "\n")
}

// groups are rows, each with a label.
func (c composer) groups() string {
	if c.IntN(4) == 0 {
		return c.inGroups("\t", "\t")
	}
	return c.inGroups(c.oneOf(": ", ": ", ":\t", " - "), c.oneOf(", ", " "))
}

func (c composer) groupsUnderHeadings() string { return c.inGroups(":\n", c.oneOf("\n", ", ")) }
