//go:build !js

package main

import (
	_ "embed"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"wordladder/internal/dictionary"
)

var (
	//go:embed overrides.txt
	overridesFile string
	//go:embed flagged.rot13.txt
	flaggedFile string // a pattern a line, each matching whole words
)

var (
	linesToAlternatives = strings.NewReplacer("\r", "", "\n", "|").Replace

	flagged = regexp.MustCompile(`\b(` + linesToAlternatives(strings.TrimSpace(dictionary.ROT13(flaggedFile))) + `)\b`)
)

// unfit reports whether a text has wording that is kept out of a classroom.
func unfit(text string) bool {
	return blocked().Mentions(text) || flagged.MatchString(strings.ToLower(text))
}

// overrides is the content of overrides.txt, whose head gives the format.
type overrides struct {
	meanings map[lemma]string
	everyday map[string]lemma // the reading of a word: itself, or its base
	withheld map[string]bool
}

func parseOverrides(text string, words rarities) (overrides, error) {
	o := overrides{map[lemma]string{}, map[string]lemma{}, map[string]bool{}}
	var problems []error
	for i, line := range strings.Split(text, "\n") {
		if fields := strings.Fields(line); len(fields) > 0 && line[0] != '#' {
			if problem := o.add(fields, words); problem != "" {
				problems = append(problems, fmt.Errorf("overrides.txt:%d: %q %s", i+1, line, problem))
			}
		}
	}
	return o, errors.Join(problems...)
}

func isPart(field string) bool {
	return len(field) == 1 && (slices.Contains(parts, part(field[0])) || part(field[0]) == other)
}

func (o overrides) add(fields []string, words rarities) (problem string) {
	word := fields[0]
	if words[word] == 0 {
		return "is for a word that is not in the list"
	}
	if len(fields) == 2 && fields[1] == "-" {
		o.withheld[word] = true
		return ""
	}
	if len(fields) < 3 || !isPart(fields[1]) {
		return "needs a word, one of n, v, a, r and x, and a gloss"
	}
	l, text := lemma{word, part(fields[1][0])}, strings.Join(fields[2:], " ")
	base, inflected := strings.CutPrefix(text, "=")
	switch {
	case inflected:
		l.word = base
	case o.meanings[l] != "":
		return "repeats an earlier line's word and part of speech"
	case len(text) > meaningLimit(word) || strings.Contains(text, ":"):
		return fmt.Sprintf("needs a gloss of at most %d characters, with no colon", meaningLimit(word))
	case unfit(text):
		return "has blocked or flagged wording"
	default:
		o.meanings[l] = text
	}
	if _, ok := o.everyday[word]; !ok {
		o.everyday[word] = l
	}
	return ""
}
