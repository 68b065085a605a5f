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
	definitionStarts = []string{"a small", "to make", "not afraid of", "the", "something that", "very", "an old", "full of"}
	definitionWords  = strings.Fields("thing place animal used for with danger moving slowly bright person kind wish")
	chineseGlosses   = []string{"n. 放弃,沉溺", "adv. 真实的", "v. 跳；跃", "勇敢的", "一种动物"}

	titles = []string{
		"Spelling words", "Words", "Week 3", "Spellings", "This week's words", "Unit 4 vocabulary", "Year 2 list",
		"Vocabulario", "Homework", "第三周", "Spelling list - Week 12",
	}
	markers = []string{"", "", "%d. ", "%d) ", "%d.", "(%d) ", "%d\t", "%d - ", "%d、", "• ", "- ", "* "}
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
	shapes := []struct {
		name  string
		write func() string
	}{{"a row", c.row}, {"rows", c.rows}, {"a column", c.column}, {"columns", c.columns},
		{"definitions", c.definitions}, {"blocks", c.blocks}}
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
	return strings.ReplaceAll(c.marker, "%d", strconv.Itoa(at+1)) + c.words[at]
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
	if strings.Contains(c.marker, "%d") {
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
	c.marker = c.oneOf("%d. ", "%d) ", "%d.", "%d\t")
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
