package solver

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"wordladder/solver/wordlist"
)

// Rules is the [Option] that says what a move may do. Combine rules with |.
// No rules at all means the default, Change.
type Rules uint8

const (
	Change  Rules = 1 << iota // replace one letter
	Resize                    // add or drop one letter, so the ends may differ in length
	Anagram                   // rearrange the letters

	allRules = Change | Resize | Anagram
)

func (r Rules) apply(s settings) settings {
	if s.rules = r & allRules; s.rules == 0 {
		s.rules = Change
	}
	return s
}

func ruleNames() []string { return []string{"change", "resize", "anagram"} }

// String returns the names of the rules with commas between, as in "change,resize".
func (r Rules) String() string {
	var names []string
	for i, name := range ruleNames() {
		if r.apply(settings{}).rules&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, ",")
}

// MarshalText writes what [Rules.String] returns.
func (r Rules) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText accepts what [Rules.String] returns, in any order.
func (r *Rules) UnmarshalText(text []byte) error {
	var rules Rules
	for name := range strings.SplitSeq(string(text), ",") {
		i := slices.Index(ruleNames(), strings.TrimSpace(name))
		if i < 0 {
			return fmt.Errorf("rules must be some of change, resize and anagram, not %q", name)
		}
		rules |= 1 << i
	}
	*r = rules
	return nil
}

// adjacent reports whether one move turns a into b.
func (r Rules) adjacent(a, b string) bool {
	if r&Anagram != 0 && len(a) == len(b) && a != b && unmatchedLetters(a, b) == 0 {
		return true
	}
	// What is left without the common ends is the move.
	for a != "" && b != "" {
		x, size := utf8.DecodeRuneInString(a)
		if y, _ := utf8.DecodeRuneInString(b); x != y {
			break
		}
		a, b = a[size:], b[size:]
	}
	_, aSize := utf8.DecodeRuneInString(a)
	_, bSize := utf8.DecodeRuneInString(b)
	return r&Change != 0 && a != "" && b != "" && a[aSize:] == b[bSize:] ||
		r&Resize != 0 && a != b && (a[aSize:] == b || b[bSize:] == a)
}

// estimate never exceeds the moves from a to b, and one move changes it by at most one.
func (r Rules) estimate(a, b string) (wrong int) {
	if r != Change {
		return unmatchedLetters(a, b)
	}
	for _, x := range a {
		y, size := utf8.DecodeRuneInString(b)
		if x != y {
			wrong++
		}
		b = b[size:]
	}
	return wrong
}

// unmatchedLetters counts the letters of the longer word that the other lacks, in any position.
func unmatchedLetters(a, b string) int {
	var buffer [wordlist.MaxLetters]rune
	spare, lacking := buffer[:0], 0
	for _, r := range b {
		spare = append(spare, r)
	}
	for _, r := range a {
		if i := slices.Index(spare, r); i >= 0 {
			spare[i], spare = spare[len(spare)-1], spare[:len(spare)-1]
		} else {
			lacking++
		}
	}
	return max(lacking, len(spare))
}

// addAnagramGroups adds a group for each set of letters that two or more words spell.
func addAnagramGroups(groups *lists, words *table, w *watch) {
	next := make([]int32, words.len()) // the next higher word in a chain, or 0
	chained := make([]bool, words.len())
	lowest := map[string]int32{}
	for id := words.len() - 1; id >= 0 && !w.stopped(4); id-- {
		letters := []rune(words.word(id))
		slices.Sort(letters)
		key := string(letters)
		if other, ok := lowest[key]; ok {
			next[id], chained[other] = other, true
		}
		lowest[key] = id
	}
	for id := range words.len() {
		if next[id] != 0 && !chained[id] {
			groups.addChain(id, next, w)
		}
	}
}

// addResizeGroups adds a group of two for each word and each word that is left
// by dropping one of its letters.
func addResizeGroups(groups *lists, ix *index, w *watch) {
	for id := int32(0); id < ix.len() && !w.stopped(8); id++ {
		word, before := ix.word(id), rune(-1)
		for at, r := range word {
			if r == before {
				continue // dropping either of a double letter is one move
			}
			before = r
			if other := ix.find(word[:at] + word[at+utf8.RuneLen(r):]); other != unlisted {
				groups.push(min(id, other))
				groups.push(max(id, other))
				groups.close()
			}
		}
	}
}
