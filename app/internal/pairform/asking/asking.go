// Package asking puts a link's pair to the list that it names. It turns each
// obstacle into a sentence for the input at fault, with ways to mend it.
package asking

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"wordladder/app/internal/link"
	"wordladder/app/internal/savedlists"
	"wordladder/internal/puzzle"
	"wordladder/internal/question"
	"wordladder/internal/say"
	"wordladder/internal/sorting"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// An Asked pair has been put to its list.
type Asked struct {
	question.Posed
	Pair link.Pair // with its words as the list spells them
}

// An Obstacle is why a pair has no answer, as a page shows it.
type Obstacle struct {
	question.Obstacle
	Text, Detail say.Message
	Spellings    []Fix // other words to put in the field
	Fixes        []Fix
	Home         *link.List // the list of another language that the words seem to belong to, or nil
}

// A Fix is a change to offer. It is made to the form as that stands when the offer is taken.
type Fix struct {
	Label  say.Message
	Apply  func(*link.Pair)
	Futile bool // It has been tried, and leads to no ladder.
}

func offer(label say.Message, apply func(*link.Pair)) Fix { return Fix{Label: label, Apply: apply} }

// Check loads the words that a pair needs. It returns the obstacles with the
// pair, in the order of their fields, or the error that kept the words from loading.
func Check(ctx context.Context, lists *savedlists.Library, typed link.Pair) (Asked, []Obstacle, error) {
	posed, found, err := pose(ctx, lists, typed)
	asked := Asked{Posed: posed, Pair: typed}
	asked.Pair.SetQuestion(posed.Question)
	var obstacles []Obstacle
	for _, obstacle := range found {
		obstacles = append(obstacles, asked.Explain(ctx, lists, obstacle))
	}
	sorting.Sort(obstacles, func(a, b Obstacle) int { return cmp.Compare(a.Field, b.Field) })
	return asked, offerTheirHome(lists, typed, obstacles), err
}

// offerTheirHome leads with the list of another language, if the ends are unlisted because they are its words.
// What else could be said of them would only mislead.
func offerTheirHome(lists *savedlists.Library, typed link.Pair, obstacles []Obstacle) []Obstacle {
	isAnUnlistedEnd := func(o Obstacle) bool { return o.Cause == question.Unlisted && o.Field <= question.To }
	if len(obstacles) == 0 || !isAnUnlistedEnd(obstacles[0]) || typed.IsAsPosed() {
		return obstacles
	}
	home, isWhole, found := lists.HomeOf(typed.List, []string{typed.From, typed.To})
	if !found {
		return obstacles
	}
	first := &obstacles[0]
	move := offer(UseLabel(lists, home), func(pair *link.Pair) { pair.SetList(home) })
	first.Fixes, first.Home = append([]Fix{move}, first.Fixes...), &home
	if !isWhole && lists.Language(typed.List).CanSpell(first.Word) {
		return obstacles // They may as well be two slips.
	}
	first.Text, first.Spellings = LookForeign(lists, home, typed.List), nil
	return obstacles[:1]
}

// LookForeign says that some words belong to another list than the one in use.
func LookForeign(lists *savedlists.Library, home, inUse link.List) say.Message {
	return say.Text("problem.other-language").
		With("language", lists.Language(home).Name).Part("list", lists.Name(inUse))
}

// UseLabel is the label of an offer of a built-in list.
func UseLabel(lists *savedlists.Library, builtIn link.List) say.Message {
	return say.Text("fix.use-built-in-list").With("language", lists.Language(builtIn).Name)
}

func pose(ctx context.Context, lists *savedlists.Library, pair link.Pair) (question.Posed, []question.Obstacle, error) {
	list, err := lists.Open(pair.List)
	if err != nil {
		return question.Posed{Question: pair.Question()}, nil, err
	}
	return question.Check(ctx, list, pair.Question())
}

// Output answers a pasted problem, whose check found some obstacles or none. It is zero for any other pair.
func (a Asked) Output(ctx context.Context, obstacles []Obstacle) say.Message {
	if !a.Pair.IsAsPosed() || len(obstacles) > 0 && obstacles[0].Cause == question.NotAWord {
		return say.Message{}
	}
	return a.Posed.Output(ctx, a.Pair.Output)
}

// Explain words an obstacle, and finds the ways to mend it that need no more words.
func (a Asked) Explain(ctx context.Context, lists *savedlists.Library, found question.Obstacle) Obstacle {
	p := Obstacle{Obstacle: found, Text: a.Question.Explain(found)}
	if p.Cause == question.NoLadder {
		p.Detail = p.Island.Explain()
	}
	switch {
	case p.Cause == question.Avoided:
		allow := func(pair *link.Pair) { pair.Avoid = a.without(pair.Avoid, p.Word) }
		p.Fixes = []Fix{offer(say.Text("fix.stop-avoiding").Quote("word", p.Word), allow)}
	case p.Field == question.Via:
		remove := func(pair *link.Pair) { pair.Via = a.without(pair.Via, p.Word) }
		p.Fixes = []Fix{offer(say.Text("fix.remove-waypoint").Quote("word", p.Word), remove)}
	case p.Cause == question.Unlisted:
		p.Text = a.explainUnlisted(lists, p)
		p.Spellings = a.spellings(p.Field, question.Near(ctx, a.Graph, p.Word, mostSpellings))
		p.Fixes = a.try(ctx, lists, a.waysToUse(ctx, lists, p.Obstacle))
		p.Fixes = slices.DeleteFunc(p.Fixes, func(f Fix) bool { return f.Futile })
	case p.Cause == question.OtherLength:
		p.Spellings = a.spellings(a.Respellings(ctx, mostSpellings))
	}
	p.Spellings = a.try(ctx, lists, p.Spellings)
	return p
}

// without takes a word of the list out of some that were typed with commas between, however it was spelt there.
func (a Asked) without(typed, word string) string {
	isTheWord := func(text string) bool { return a.List.Spell(text) == word }
	return strings.Join(slices.DeleteFunc(strings.Split(typed, ","), isTheWord), ",")
}

// leadsNowhere reports whether a question surely has no ladder. If one of its ends is still unlisted, that is so only
// if it has none with that end as it is, nor with any spelling that would be offered for it.
func leadsNowhere(ctx context.Context, q question.Posed, obstacles []question.Obstacle) bool {
	hasNoLadder := func(q question.Posed) bool {
		_, err := q.Distance(ctx)
		return errors.Is(err, solver.ErrNoLadder)
	}
	if len(obstacles) == 0 {
		return hasNoLadder(q)
	}
	if len(obstacles) > 1 || obstacles[0].Cause != question.Unlisted || obstacles[0].Field > question.To {
		return false
	}
	end := &q.To
	if obstacles[0].Field == question.From {
		end = &q.From
	}
	q.Ends = solver.EndsNone
	for _, word := range append(question.Near(ctx, q.Graph, *end, mostSpellings), *end) {
		*end = word
		if !hasNoLadder(q) {
			return false
		}
	}
	return true
}

// try marks the fixes that lead to no ladder, and puts them last.
func (a Asked) try(ctx context.Context, lists *savedlists.Library, fixes []Fix) []Fix {
	var hopeful, futile []Fix
	for _, fix := range fixes {
		pair := a.Pair
		fix.Apply(&pair)
		posed, obstacles, err := pose(ctx, lists, pair)
		fix.Futile = err == nil && leadsNowhere(ctx, posed, obstacles)
		if fix.Futile {
			futile = append(futile, fix)
		} else {
			hopeful = append(hopeful, fix)
		}
	}
	return append(hopeful, futile...)
}

func (a Asked) explainUnlisted(lists *savedlists.Library, p Obstacle) say.Message {
	switch {
	case a.List.Hidden.Has(p.Word) && lists.Offensive(a.Pair.List) > 0:
		return say.Text("problem.hidden-as-offensive").Quote("word", p.Word)
	case !a.Pair.List.BuiltIn():
		return say.Text("problem.unlisted-in").Quote("word", p.Word).Part("list", lists.Name(a.Pair.List))
	}
	return p.Text
}

const mostSpellings = 4

func (a Asked) spellings(field question.Field, words []string) (fixes []Fix) {
	spell := a.List.Speller()
	for _, plain := range words {
		word := spell(plain)
		fixes = append(fixes, offer(say.Word(word), func(pair *link.Pair) {
			if field == question.From {
				pair.SetWords(word, pair.To)
			} else {
				pair.SetWords(pair.From, word)
			}
		}))
	}
	return fixes
}

// waysToUse offers the lists that have an unlisted end, and to do without one.
func (a Asked) waysToUse(ctx context.Context, lists *savedlists.Library, p question.Obstacle) (fixes []Fix) {
	if builtIn := lists.BuiltInFor(a.Pair.List); !a.Pair.List.BuiltIn() {
		onBuiltIn := a.Pair
		onBuiltIn.List = builtIn
		if _, obstacles, err := pose(ctx, lists, onBuiltIn); obstacles == nil && err == nil {
			fixes = append(fixes, offer(UseLabel(lists, builtIn), func(pair *link.Pair) { pair.SetList(builtIn) }))
		}
	}
	if g, err := a.List.Largest().Graph(ctx, wordlist.Letters(p.Word)); err == nil {
		if _, listed := g.Rarity(p.Word); listed {
			fixes = append(fixes, offer(say.Text("fix.use-large-list"), (*link.Pair).UseLargestList))
		}
	}
	excuse := func(pair *link.Pair) { pair.Excuse(p.Field.ExcusedBy()) }
	return append(fixes, offer(say.Text("fix.use-it-anyway"), excuse))
}

// Remedies returns the changes of list or rule that would give the pair a
// ladder. It may load every word, so it comes after the obstacle is on show.
func (a Asked) Remedies(ctx context.Context) (fixes []Fix) {
	for _, remedy := range a.Posed.Remedies(ctx) {
		fixes = append(fixes, offer(remedy.Label(), func(pair *link.Pair) {
			pair.SetQuestion(remedy.Apply(pair.Question()))
			if remedy.LargestList {
				pair.UseLargestList()
			}
		}))
	}
	return fixes
}

// BuiltInExample gives a pair the words on which the site opens in its list's language.
func BuiltInExample(lists *savedlists.Library, pair link.Pair) link.Pair {
	example := lists.Language(lists.BuiltInFor(pair.List)).Example
	pair.SetWords(example[0], example[1])
	return pair
}

// Example gives words to a pair that has none: those on which the site opens,
// or two that suit the visitor's own list. It may block.
func Example(ctx context.Context, lists *savedlists.Library, pair link.Pair) link.Pair {
	pair = BuiltInExample(lists, pair)
	list, err := lists.Open(pair.List)
	if err != nil || pair.List.BuiltIn() {
		return pair // Asking it reports any failure.
	}
	if from, to, err := puzzle.Surprise(ctx, list, pair.Question(), rand.New(rand.NewPCG(1, 1))); err == nil {
		pair.From, pair.To = from, to
	}
	return pair
}
