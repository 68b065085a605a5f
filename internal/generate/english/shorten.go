//go:build !js

package main

import (
	"regexp"
	"slices"
	"strings"
)

const (
	idealGloss = 45 // characters; a longer gloss loses its asides
	maxGloss   = 70 // characters, with the base of an inflection
)

var (
	brackets = regexp.MustCompile(`\([^()]*\)`)
	// Padding says nothing that a short gloss needs.
	padding = regexp.MustCompile(
		`^((an? )?(informal|slang|colloquial|general|archaic|old-fashioned)( or slang)? (terms?|names?|` +
			`words?) for )|or as if (with|by|in|from|on|through) |,? etc$`)
	// A clause that only comments on usage defines nothing.
	comment = regexp.MustCompile(
		`^(e\.g|i\.e|especially|esp\.|usually|often|sometimes|typically|also|as in|such as|originally|formerly|` +
			`now|not to be|see|compare|used (in|with|as|especially|chiefly)|and|or|but)\b`)
	preamble = regexp.MustCompile(`^(used of|primarily|quantifier$|of [A-Z][a-z]+$)`)
	// An aside can go without changing what is defined.
	aside = regexp.MustCompile(
		`,? (especially|esp\.|usually|typically|often|sometimes|particularly|chiefly|mainly|generally|e\.g\.|` +
			`i\.e\.|such as|as (in|by|if|with|for|from|of|when|opposed|distinguished)|for example|including|` +
			`rather than|--?) `)
	// A modifier starts a clause or phrase that narrows what stands before it.
	modifier = regexp.MustCompile(
		`,? (that|which|who|whose|where|when|while|because|so (that|as)|in order|(in|by|on|of|to|from|for|with|` +
			`through|into|at) (which|whom)|used|having|consisting|containing|characterized|marked|resembling|made|` +
			`found|native|designed|intended|formed|caused|resulting|involving|occurring|growing|living|bearing|` +
			`producing|using|worn|played|located|obtained|derived|with|without|(and|or) (is|are|has|have|then|used|` +
			`having|with)) `)
	// A preposition is a less certain boundary, tried last.
	preposition = regexp.MustCompile(`,? (for|by|from|in|on|at|during) `)
	// Many a plant and animal is placed in the middle of its description.
	region = regexp.MustCompile(
		` of (the )?((north|south|east|west)(east|west)?(ern)? |central |tropical |temperate |warm )*[A-Z]`)
	anyOf = regexp.MustCompile(`^(any|one) of (various|several|numerous|many|a number of|a variety of) `)
	// A text that ends so has stopped in the middle of a phrase.
	dangling = regexp.MustCompile(
		`\b(a|an|the|and|or|of|to|in|on|at|by|for|from|with|as|that|which|who|whose|is|are|was|be|been|has|have|` +
			`having|not|its|their|very|more|most|so|such|than|but|can|may|etc|one|someone|something|[a-z]{2,}ly|` +
			`[a-z]{2,}ed|made|found|worn|held|kept|set|used|being|consisting|resulting|occurring|living|growing|` +
			`ranging|extending|responsible|suitable|similar|rich|common|present|native|known|grown|taken|given|lying|` +
			`arising|either|both|just|if|it|them|containing|including|involving|producing|using|bearing|resembling|` +
			`relating|pertaining|causing|forming|lacking|showing|capable|able)$|\b(that|which|who|when|where|` +
			`whose)( [a-z]+){1,2}$`)
)

// shorten returns the part of a definition that best serves as the gloss of
// word, or "" if none fits in limit. It prefers a clause that does not use the
// word, and then the earliest.
func shorten(definition, word string, limit int) string {
	for brackets.MatchString(definition) {
		definition = brackets.ReplaceAllString(definition, " ")
	}
	circular := ""
	for i, clause := range strings.Split(definition, ";") {
		clause, _, _ = strings.Cut(clause, ":")
		clause = strings.ReplaceAll(strings.Join(strings.Fields(clause), " "), " ,", ",")
		clause = padding.ReplaceAllString(strings.Trim(clause, " ,."), "")
		if clause == "" || preamble.MatchString(clause) || i > 0 && comment.MatchString(clause) {
			continue
		}
		clause = cut(strings.ReplaceAll(clause, "`", "'"), limit)
		switch {
		case clause == "" || strings.ContainsAny(clause, "()[]"):
			if circular == "" {
				return "" // What follows is detail, which cannot stand alone.
			}
		case !uses(clause, word):
			return clause
		case circular == "":
			circular = clause
		}
	}
	return circular
}

// cut ends a clause at a boundary, or returns "" if no boundary is within limit.
func cut(clause string, limit int) string {
	if len(clause) > idealGloss {
		clause = anyOf.ReplaceAllString(clause, "one of many ")
		if heads := headsBefore(aside, clause, 14, limit); heads != nil {
			clause = heads[0]
		}
	}
	if len(clause) <= limit {
		return clause
	}
	heads := slices.Concat(headsBefore(modifier, clause, 20, limit), headsBefore(region, clause, 20, limit))
	if len(heads) == 0 {
		heads = headsBefore(preposition, clause, 20, limit)
	}
	if len(heads) == 0 {
		return ""
	}
	// The shortest that still says enough, or else the longest.
	slices.Sort(heads)
	if i := slices.IndexFunc(heads, func(head string) bool { return len(head) >= 35 }); i >= 0 {
		return heads[i]
	}
	return heads[len(heads)-1]
}

// headsBefore returns the complete starts of clause that end at a boundary, shortest first.
func headsBefore(boundary *regexp.Regexp, clause string, least, most int) []string {
	var heads []string
	for _, match := range boundary.FindAllStringIndex(clause, -1) {
		head := strings.TrimRight(clause[:match[0]], ",.")
		if least <= len(head) && len(head) <= most && !dangling.MatchString(head) {
			heads = append(heads, head)
		}
	}
	return heads
}

// uses reports whether text has word, or a regular inflection of it.
func uses(text, word string) bool {
	stem := strings.TrimSuffix(word, "e")
	return slices.ContainsFunc(wordsOf(text), func(w string) bool {
		return w == word || w == word+"s" || w == word+"es" || w == stem+"ed" || w == stem+"ing"
	})
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r < 'a' || r > 'z' })
}
