package ladder

import (
	"cmp"
	"context"
	"slices"

	"wordladder/app/internal/link"
	"wordladder/app/internal/make/fill"
	"wordladder/app/internal/savedlists"
	"wordladder/internal/dictionary"
	"wordladder/internal/move"
	"wordladder/internal/progress"
	"wordladder/internal/say"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// This file has the work that needs a word list. All of it may block.

func (d Draft) terms(lists *savedlists.Library) (fill.Terms, error) {
	list, err := lists.Open(d.List)
	return fill.Terms{List: list, Rules: d.Rules, Most: MostWords}, err
}

// usable returns as many of the given words as a ladder can hold.
func (d Draft) usable() []string {
	given, _ := d.Given()
	return given[:min(len(given), MostWords)]
}

// Build works out the ladder. One that was typed whole stays as it is, whatever its faults.
func (d Draft) Build(ctx context.Context, lists *savedlists.Library) ([]string, error) {
	words, err := d.build(ctx, lists, false)
	isWhatWasPromised := len(fill.Missing(d.usable(), words)) <= len(fill.Missing(d.usable(), d.Promised))
	if err == nil && d.Promised != nil && !isWhatWasPromised {
		return d.Promised, nil
	}
	return words, err
}

func (d Draft) build(ctx context.Context, lists *savedlists.Library, quick bool) ([]string, error) {
	given := d.usable()
	if len(given) < 2 || fill.IsLadder(given) && !d.Join {
		return given, nil
	}
	terms, err := d.terms(lists)
	if err != nil {
		return nil, err
	}
	terms.Keep, terms.Quick = d.Legs, quick
	if quick && move.ChangesLength(d.Rules) { // Most of a list is longer words, which hardly ever help.
		longest := 0
		for _, word := range given {
			longest = max(longest, wordlist.Letters(word))
		}
		terms.List = terms.List.UpTo(longest + 1)
	}
	return terms.Join(ctx, given)
}

// Shorter returns a ladder that has the same words to use in another order, if it finds one that is enough shorter
// to be worth offering.
func (d Draft) Shorter(ctx context.Context, lists *savedlists.Library) []string {
	const leastSaving = 3 // words
	inUse := fill.Missing(d.usable(), d.LeftOut())
	if len(inUse) < 3 || len(d.Words)-len(inUse) < leastSaving {
		return nil
	}
	terms, err := d.terms(lists)
	if err != nil {
		return nil
	}
	words, err := terms.Shorten(ctx, inUse)
	if err != nil || len(d.Words)-len(words) < leastSaving || fill.Missing(inUse, words) != nil {
		return nil
	}
	return words
}

// Wording is what a sheet needs besides its draft. The zero value has no clues, and is in the interface's language.
type Wording struct {
	Definitions dictionary.Definitions
	Spelt       map[string]string   // each word of the ladder that is shown otherwise than it is compared
	Voice       *say.Language       // of the instructions and cues
	Spelling    dictionary.Spelling // how the words are compared
}

// Glossary returns the clues of the draft's list, for a sheet in some language.
// Someone's own list has none, and need not be at hand.
func (d Draft) Glossary(lists *savedlists.Library, language string) (g dictionary.Glossary, err error) {
	list := lists.Opened(d.List)
	if list == nil {
		list = &dictionary.List{Spelling: SpellingOf(lists, d.List)}
	}
	if d.List.BuiltIn() {
		err = list.LoadAccents(d.Words) // A ladder that came in a link has loaded no words.
	}
	g = list.ForAChild(language)
	g.Spell, g.Sounds = list.Speller(d.AsTyped(d.Use)...), d.Pinyin
	return g, err
}

// Word finds the wording of the draft's sheet. After a failure it returns as much as it has.
func (d Draft) Word(lists *savedlists.Library, messages func(code string) (*say.Language, error)) (Wording, error) {
	language := SheetLanguage(lists, d.List, d.SheetLanguage)
	glossary, accentsErr := d.Glossary(lists, language)
	w := Wording{Spelt: map[string]string{}, Spelling: SpellingOf(lists, d.List)}
	for _, word := range slices.Concat(d.Use, d.Words) {
		if spelt := glossary.Spell(word); spelt != word {
			w.Spelt[word] = spelt
		}
	}
	var cluesErr, voiceErr error
	w.Definitions, cluesErr = glossary.Define(d.Words)
	w.Voice, voiceErr = messages(language)
	return w, cmp.Or(accentsErr, cluesErr, voiceErr)
}

// SpellingOf returns the spelling rules of a list that fills a ladder in. The teacher's words are respelt by those
// rules, so that they match the list's words.
func SpellingOf(lists *savedlists.Library, list link.List) dictionary.Spelling {
	language := lists.Language(list)
	entry, _ := lists.Find(list)
	return language.Spelling(list.IgnoreAccents || entry.IgnoreAccents || list.BuiltIn() && language.IgnoreAccents)
}

// listsUpwards returns the draft's list, and then each larger level of it.
func (d Draft) listsUpwards() []link.List {
	lists := []link.List{d.List}
	if !d.List.BuiltIn() {
		return lists
	}
	levels := dictionary.Levels()
	for _, level := range levels[slices.Index(levels, d.List.Level)+1:] {
		larger := d.List
		larger.Level = level
		lists = append(lists, larger)
	}
	return lists
}

// Fits returns the words that could be swapped onto a rung, from the smallest level that has any.
func (d Draft) Fits(ctx context.Context, lists *savedlists.Library, at int) (fits []string, from link.List, err error) {
	for _, list := range d.listsUpwards() {
		d.List = list
		terms, err := d.terms(lists)
		if err != nil {
			return nil, list, err
		}
		fits, err := terms.Fits(ctx, d.Words, at)
		if err != nil || len(fits) > 0 {
			return fits, list, err
		}
	}
	return nil, d.List, nil
}

// An Offer is a change of terms that would bring more of the words into the ladder.
type Offer struct {
	List   link.List
	Allows solver.Rules // besides those that the draft does
	Gain   int          // in words
	Words  []string     // a ladder that has that gain, though not in the easiest words
}

// Offers tries other kinds of move before rarer words, and keeps each change that does better than all before it.
// Terms whose words cannot be loaded are passed over.
func (d Draft) Offers(ctx context.Context, lists *savedlists.Library) (offers []Offer) {
	if len(d.Words) == MostWords {
		return nil
	}
	leftOut, bestGain := len(d.LeftOut()), 0
	levels, rules := d.listsUpwards(), d.rulesToTry()
	trials := float64(len(levels) * len(rules))
	for i, list := range levels {
		for j, allows := range rules {
			done := float64(i*len(rules) + j)
			isNoChange := list == d.List && allows == 0
			trial := d
			trial.List, trial.Rules = list, d.Rules|allows
			if isNoChange || leftOut-trial.fewestLeftOut() <= bestGain {
				continue
			}
			words, err := trial.build(progress.Part(ctx, done/trials, (done+1)/trials), lists, true)
			trial.Words = words
			if gain := leftOut - len(trial.LeftOut()); err == nil && gain > bestGain {
				offers = append(offers, Offer{List: list, Allows: allows, Gain: gain, Words: words})
				bestGain = gain
			}
		}
	}
	return offers
}

// fewestLeftOut counts the words that no ladder could take in, going by their lengths alone.
func (d Draft) fewestLeftOut() int {
	if move.ChangesLength(d.Rules) {
		return 0
	}
	words, mostAlike := fill.Distinct(d.usable()), 0
	var byLength [wordlist.MaxLetters + 1]int
	for _, word := range words {
		byLength[wordlist.Letters(word)]++
		mostAlike = max(mostAlike, byLength[wordlist.Letters(word)])
	}
	return len(words) - mostAlike
}

func (d Draft) rulesToTry() []solver.Rules {
	rules := []solver.Rules{0}
	for _, kind := range move.Kinds {
		if d.Rules&kind.Rule == 0 {
			rules = append(rules, kind.Rule)
		}
	}
	return rules
}
