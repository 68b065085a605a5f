package link

import (
	"cmp"
	"slices"
	"strings"

	"wordladder/internal/english"
	"wordladder/internal/phrase"
	"wordladder/internal/query"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// A List says which words to use. The zero value is standard English.
type List struct {
	Level english.Level
	ID    string // of a list that someone has added, from its content

	Inline        bool   // use Words, even if there are none
	Words         string // normalized, with commas between
	Ranks         string // a rarity for each of them, or none
	IgnoreAccents bool

	ShowOffensive bool
}

// Inline returns the list of the given normalized words.
func Inline(words []string) List { return List{Inline: true, Words: strings.Join(words, ",")} }

// English reports whether this is the built-in list.
func (l List) English() bool { return !l.Inline && l.ID == "" }

// Split returns the words of an inline list.
func (l List) Split() []string { return split(l.Words) }

func split(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' || r == '，' })
}

// List reads the parameters that name a list.
func (r *Reader) List() List {
	list := List{ID: r.Get("list")}
	switch {
	case r.Has("words"):
		words := r.Words("words")
		list = Inline(words)
		list.IgnoreAccents = r.Switch("ignore-accents")
		if ranks := split(r.Get("ranks")); len(ranks) == len(words) && strings.Trim(r.Get("ranks"), ",0123456789") == "" {
			list.Ranks = strings.Join(ranks, ",")
		} else if len(ranks) > 0 {
			r.Complain("ranks", "a number for each word")
		}
	case list.ID == "":
		return List{Level: Choice(r, "level", english.Standard, english.Common, english.Large)}
	}
	list.ShowOffensive = r.Switch("show-offensive")
	return list
}

// Words reads a parameter that has words with commas between, and normalizes them.
func (r *Reader) Words(name string) []string {
	var words, rejects []string
	for _, text := range split(r.Get(name)) {
		if word, err := wordlist.Normalize(text); err == nil {
			words = append(words, word)
		} else {
			rejects = append(rejects, phrase.Quote(text))
		}
	}
	if n := len(rejects); n > 0 {
		if n > 3 {
			rejects = append(slices.Clip(rejects[:3]), phrase.Number(n-3)+" more")
		}
		r.Complaints = append(r.Complaints, "Left out of "+phrase.Quote(name)+", for not being "+
			phrase.Plural(n, "a word", "words")+": "+phrase.List(rejects)+".")
	}
	return words
}

// WithList adds the parameters that name a list.
func (l Link) WithList(list List) Link {
	switch {
	case list.English():
		return l.Unless("level", list.Level.String(), english.Standard.String())
	case list.Inline:
		l = l.With("words", list.Words).Unless("ranks", list.Ranks, "").Switch("ignore-accents", list.IgnoreAccents)
	default:
		l = l.With("list", list.ID)
	}
	return l.Switch("show-offensive", list.ShowOffensive)
}

// A Pair is the question that the pages share: two words, as they were typed,
// and the terms on which to join them.
type Pair struct {
	From, To   string
	List       List
	Ends       solver.Ends
	Rules      solver.Rules // 0 for the default, so that equal pairs compare equal
	Avoid, Via string       // normalized, with commas between
}

// SetRules sets the rules.
func (p *Pair) SetRules(rules solver.Rules) {
	if p.Rules = rules; rules == solver.Change {
		p.Rules = 0
	}
}

// Query returns the pair without its list.
func (p Pair) Query() query.Query {
	return query.Query{From: p.From, To: p.To, Ends: p.Ends, Rules: cmp.Or(p.Rules, solver.Change), Avoid: split(p.Avoid), Via: split(p.Via)}
}

// Avoiding returns the pair with one more word to avoid.
func (p Pair) Avoiding(word string) Pair {
	p.Avoid = strings.Join(append(split(p.Allowing(word).Avoid), word), ",")
	return p
}

// Allowing undoes [Pair.Avoiding].
func (p Pair) Allowing(word string) Pair {
	p.Avoid = strings.Join(slices.DeleteFunc(split(p.Avoid), func(other string) bool { return other == word }), ",")
	return p
}

// Pair reads the parameters of a pair.
func (r *Reader) Pair() Pair {
	p := Pair{
		From:  r.Get("from"),
		To:    r.Get("to"),
		List:  r.List(),
		Ends:  Choice(r, "ends", solver.EndsBoth, solver.EndsGoal, solver.EndsNone),
		Avoid: strings.Join(r.Words("avoid"), ","),
		Via:   strings.Join(r.Words("via"), ","),
	}
	var rules solver.Rules
	if text := r.Get("rules"); text != "" && rules.UnmarshalText([]byte(text)) != nil {
		r.Complain("rules", "some of change, resize and anagram")
	}
	p.SetRules(rules)
	return p
}

// Link returns the link that asks a page about the pair.
func (p Pair) Link(page string) Link {
	return To(page).With("from", tidy(p.From)).With("to", tidy(p.To)).WithList(p.List).
		Unless("ends", p.Ends.String(), solver.EndsBoth.String()).Unless("rules", p.Rules.String(), solver.Change.String()).
		Unless("avoid", p.Avoid, "").Unless("via", p.Via, "")
}

// tidy normalizes a word, and leaves anything else for its author to mend.
func tidy(text string) string {
	if word, err := wordlist.Normalize(text); err == nil {
		return word
	}
	return text
}
