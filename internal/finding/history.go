package finding

import (
	"maps"
	"slices"
	"strings"
)

// A history is a recording as the things that happened to words and numbers. Each list is in the order of its steps.
type history struct {
	Failure
	*Recording
	names map[int][]string // on each line of the program

	sightings []sighting
	changes   []change
	links     []link
	counts    []count
	rewrites  []rewrite
	holders   map[int]*holder // by the collection's number
	callOf    []int           // for each step, the step at which its call started
	callerOf  map[int]int     // for such a step, that of the call that made it, or -1
}

// A sighting is a variable coming to hold a word.
type sighting struct {
	step       int
	name, word string
	isParam    bool
	source     int  // a collection that the line names and that has the word, or 0
	alone      bool // The source has no other word.
}

// A change is a word entering or leaving a collection.
type change struct {
	step      int
	holder    int
	word      string
	entered   bool
	atBirth   bool     // The collection was made with the word in it.
	alone     bool     // The word has left a collection that had no other.
	newest    bool     // The word has left from the back.
	rest      []string // the words that one has left behind
	following string   // the word that stood after one that has left
	preceding string   // the word that stands before one that has entered
}

// A rewrite is a map getting a new number or word under a word that had one already.
type rewrite struct {
	step, holder int
	key          string
	was, is      Item
}

// A link is a word being filed under another in a map, as in a graph or a table of parents.
type link struct {
	step      int
	holder    int
	key, word string
}

// A count is a variable coming to hold a number.
type count struct {
	step  int
	name  string
	value int
}

// A holder is a collection as it now stands.
type holder struct {
	Collection
	name    string // of the first variable that held it
	born    int
	changed int // the step of its first change, or 0
	words   []string
}

// A frame is a call that is under way.
type frame struct {
	start     int
	variables map[string]Held
}

func replay(failure Failure, recording *Recording) *history {
	h := &history{
		Failure: failure, Recording: recording, names: failure.Program.Names(),
		holders: map[int]*holder{}, callerOf: map[int]int{},
	}
	stack := []frame{{start: -1, variables: map[string]Held{}}}
	hasRun := map[int]bool{}
	for at, step := range recording.Steps {
		depth := step.Depth
		if step.Call != nil {
			depth--
		}
		stack = stack[:min(len(stack), max(depth, 0)+1)]
		if step.Call != nil {
			h.callerOf[at] = stack[len(stack)-1].start
			stack = append(stack, frame{at, map[string]Held{}})
		}
		top := stack[len(stack)-1]
		h.callOf = append(h.callOf, top.start)
		maps.Copy(top.variables, step.Set)
		for _, number := range slices.Sorted(maps.Keys(step.Collections)) {
			h.update(at, number, step.Collections[number], top)
		}
		assigned := slices.Sorted(maps.Keys(step.Set))
		// A line may give its variable the start, which an earlier loop left in it, and so show no change.
		if target := h.target(at); !hasRun[step.Line] && top.variables[target].Word == h.From && step.Call == nil {
			assigned = slices.Compact(slices.Sorted(slices.Values(append(assigned, target))))
		}
		hasRun[step.Line] = true
		for _, name := range assigned {
			h.assign(at, name, stack)
		}
	}
	return h
}

// line returns the line of a step. For the start of a call that is the line that made it, if the program has one.
func (h *history) line(step int) int {
	if call := h.Steps[step].Call; call != nil && call.From > 0 {
		return call.From
	}
	return h.Steps[step].Line
}

// says reports whether the line of a step has any of some names or keywords.
func (h *history) says(step int, names ...string) bool {
	return hasAny(h.names[h.line(step)], names...)
}

// target returns the first name on the line of a step, after any keywords that introduce a variable.
func (h *history) target(step int) string {
	introduces := func(name string) bool { return slices.Contains([]string{"for", "const", "let", "var"}, name) }
	if name := first(h.names[h.line(step)], func(name string) bool { return !introduces(name) }); name != nil {
		return *name
	}
	return ""
}

func hasAny(names []string, wanted ...string) bool {
	return slices.ContainsFunc(wanted, func(name string) bool {
		return slices.Contains(names, name[strings.LastIndexByte(name, '.')+1:])
	})
}

func (h *history) wordsOf(c Collection) (words []string) {
	for _, item := range c.Items {
		if c.Shape == Map && len(item.Items) > 0 {
			item = item.Items[0]
		}
		if word := item.word(h.From, h.To); word != "" {
			words = append(words, word)
		}
	}
	return words
}

// update notes how a collection differs from what it was.
func (h *history) update(step, number int, now Collection, top frame) {
	held, isKnown := h.holders[number]
	if !isKnown {
		held = &holder{born: step, name: top.nameOf(number)}
		h.holders[number] = held
	}
	if isKnown && held.changed == 0 {
		held.changed = step
	}
	before, after := held.words, h.wordsOf(now)
	for _, at := range unmatched(before, after) {
		left := change{step: step, holder: number, word: before[at], alone: len(before) == 1, rest: after}
		left.newest = at == len(before)-1
		if !left.newest {
			left.following = before[at+1]
		}
		h.changes = append(h.changes, left)
	}
	for _, at := range unmatched(after, before) {
		entry := change{step: step, holder: number, word: after[at], entered: true, atBirth: !isKnown}
		if at > 0 {
			entry.preceding = after[at-1]
		}
		h.changes = append(h.changes, entry)
	}
	h.noteRewrites(step, number, held.Collection, now)
	known := h.linksOf(held.Collection)
	for _, l := range h.linksOf(now) {
		if !slices.Contains(known, l) {
			h.links = append(h.links, link{step, number, l.key, l.word})
		}
	}
	held.Collection, held.words = now, after
}

// noteRewrites goes by position, since a map keeps its keys in the order in which they came.
func (h *history) noteRewrites(step, number int, before, now Collection) {
	for at := 0; now.Shape == Map && at < min(len(before.Items), len(now.Items)); at++ {
		was, is := before.Items[at].Items, now.Items[at].Items
		if len(was) != 2 || len(is) != 2 || was[0].Text != is[0].Text || !h.isWordOfTheCase(is[0].Text) {
			continue
		}
		if was[1].scalar() != "" && was[1].scalar() != is[1].scalar() {
			h.rewrites = append(h.rewrites, rewrite{step, number, is[0].Text, was[1], is[1]})
		}
	}
}

// unmatched returns the places of the words in one list that another has no copy of.
func unmatched(words, others []string) (places []int) {
	spare := map[string]int{}
	for _, word := range others {
		spare[word]++
	}
	for at, word := range words {
		spare[word]--
		if spare[word] < 0 {
			places = append(places, at)
		}
	}
	return places
}

// linksOf returns the words that a map has in lists under other words.
func (h *history) linksOf(c Collection) (links []link) {
	for _, pair := range c.Items {
		if c.Shape != Map || len(pair.Items) != 2 || !h.isWordOfTheCase(pair.Items[0].Text) {
			continue
		}
		for _, item := range pair.Items[1].Items {
			if h.isWordOfTheCase(item.Text) {
				links = append(links, link{key: pair.Items[0].Text, word: item.Text})
			}
		}
	}
	return links
}

func (h *history) isWordOfTheCase(text string) bool {
	return text == h.From || text == h.To || h.Lists(text)
}

func (f frame) nameOf(number int) string {
	for _, name := range slices.Sorted(maps.Keys(f.variables)) {
		if f.variables[name].Collection == number {
			return name
		}
	}
	return ""
}

// assign notes what a variable has come to hold. At the start of a call, only its parameters are news.
func (h *history) assign(step int, name string, stack []frame) {
	top, call := stack[len(stack)-1], h.Steps[step].Call
	held := top.variables[name]
	seen := sighting{step: step, name: name, word: held.Word, isParam: call != nil}
	if call != nil {
		if !slices.Contains(call.Params, name) {
			return
		}
		top = stack[len(stack)-2]
	}
	if held.Number != nil {
		h.counts = append(h.counts, count{step, name, *held.Number})
	}
	// A path or a pair that has just come out of a queue or a loop stands for its word.
	if whole := h.holders[held.Collection]; whole != nil && whole.Shape == List && h.handsOut(step) {
		seen.word = Item{Items: whole.Items}.word(h.From, h.To)
	}
	if seen.word == "" {
		return
	}
	for _, other := range slices.Sorted(maps.Keys(top.variables)) {
		number := top.variables[other].Collection
		source := h.holders[number]
		if source != nil && number != held.Collection && h.says(step, other) &&
			slices.Contains(source.words, seen.word) {
			seen.source, seen.alone = number, len(source.words) == 1
		}
	}
	h.sightings = append(h.sightings, seen)
}

// handsOut reports whether a step is a turn of a loop, or takes something out of a collection.
func (h *history) handsOut(step int) bool {
	if h.Steps[step].Call != nil {
		return false
	}
	names := h.names[h.line(step)]
	return len(names) > 0 && names[0] == "for" || slices.ContainsFunc(h.changesAt(step), func(c change) bool {
		return !c.entered
	})
}

// changesAt returns the changes of the latest step.
func (h *history) changesAt(step int) []change {
	from := len(h.changes)
	for from > 0 && h.changes[from-1].step == step {
		from--
	}
	return h.changes[from:]
}

func (h *history) lastStep() int { return len(h.Steps) - 1 }

// returning returns the step of the return statement that gave the answer, or the last step if there was none.
// In a chain such as "return search(start)", that is the innermost.
func (h *history) returning() int {
	at := h.lastStep()
	for at > 0 && h.says(at-1, "return") && h.Steps[at-1].Depth > h.Steps[at].Depth && h.says(at, "return") {
		at--
	}
	return at
}

func (h *history) nameOf(holder int) string { return h.holders[holder].name }
