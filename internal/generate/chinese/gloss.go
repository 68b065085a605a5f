//go:build !js

package main

import (
	"regexp"
	"slices"
	"strings"
)

const (
	longestGloss = 45
	// A second meaning is added only if the gloss stays this short.
	longestPair = 26
)

var (
	// notAMeaning matches a sense that is slang or out of use, or that only points to another entry.
	notAMeaning = regexp.MustCompile(`(?i)variant of|^(see|used in|abbr\.|also (written|pr)|same as|surname)\b|` +
		`\([^)]*(slang|euphemism)|^abbr\.|\bpr\. |\((archaic|arch\.|old|obsolete|classical)\)|used in (place )?names|` +
		`transliterat|\bradical\b.*\d|kangxi`)
	aside       = regexp.MustCompile(`\s*\([^()]*\)`)
	reference   = regexp.MustCompile(`[,;]? *(abbr\. (for|to|of)|CL:|also (called|known|written)).*`)
	leadingNote = regexp.MustCompile(`^(lit|fig)\.:? *`)
	plainText   = regexp.MustCompile(`^[A-Za-z0-9][-A-Za-z0-9 ,.'!?%é]*$`)
	shorthand   = regexp.MustCompile(`\b(sb|sth)\b`)
	inFull      = map[string]string{"sb": "someone", "sth": "something"}
	// clauseBreak matches where a long meaning can stop and still be true.
	clauseBreak = regexp.MustCompile(`, | (used|that|which|who|where|when|such as|esp\.|e\.g\.|consisting|made) `)
)

// meanings splits a sense into plain phrases, without its labels and asides.
func meanings(sense string) (phrases []string) {
	for aside.MatchString(sense) {
		sense = aside.ReplaceAllString(sense, "")
	}
	sense = reference.ReplaceAllString(sense, "")
	sense = shorthand.ReplaceAllStringFunc(sense, func(short string) string { return inFull[short] })
	for phrase := range strings.SplitSeq(sense, ";") {
		phrase = leadingNote.ReplaceAllString(strings.TrimSpace(phrase), "")
		phrase = strings.TrimRight(shorten(phrase), ", ")
		if plainText.MatchString(phrase) {
			phrases = append(phrases, phrase)
		}
	}
	return phrases
}

// shorten cuts a long phrase at its last clause that fits, or to nothing if none does.
func shorten(phrase string) string {
	if len(phrase) <= longestGloss {
		return phrase
	}
	for _, span := range slices.Backward(clauseBreak.FindAllStringIndex(phrase, -1)) {
		head := phrase[:span[0]]
		if len(head) <= longestGloss {
			return head
		}
	}
	return ""
}

// gloss is the first meaning, with the first of the next sense if there is room. It is empty if there is none.
func gloss(senses []string) string {
	var firsts []string
	for _, sense := range senses {
		phrases := meanings(sense)
		if len(phrases) > 0 && !slices.Contains(firsts, phrases[0]) {
			firsts = append(firsts, phrases[0])
		}
	}
	if len(firsts) == 0 {
		return ""
	}
	pair := strings.Join(firsts[:min(len(firsts), 2)], "; ")
	if len(pair) > longestPair {
		return firsts[0]
	}
	return pair
}
