package link

import (
	"cmp"
	"slices"
	"strings"

	"wordladder/internal/dictionary"
	"wordladder/internal/move"
	"wordladder/internal/problem"
	"wordladder/internal/question"
	"wordladder/internal/say"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// A Pair is the question that the pages share: two words, as they were typed,
// and the terms on which to join them. Pairs can be compared.
type Pair struct {
	From, To   string
	List       List
	Ends       solver.Ends
	Rules      solver.Rules   // 0 for the default, so that equal pairs compare equal
	Avoid, Via string         // normalized, with commas between
	Output     problem.Output // what the answer counts, if the pair and its list were pasted as a problem

	// Excused says that Ends was loosened for these two words alone. Others go back to UsualEnds.
	Excused   bool
	UsualEnds solver.Ends
}

// Posing returns the pair that a problem poses. Its answer has to be the judge's, so no word is hidden.
func Posing(p problem.Problem) Pair {
	list := Inline(p.Words)
	list.ShowOffensive = true
	return Pair{From: p.From, To: p.To, List: list, Ends: p.Ends, Output: p.Output}
}

// IsAsPosed reports whether the pair is a problem, with no other terms added.
func (p Pair) IsAsPosed() bool {
	return p.Output != problem.Unasked && p.Rules == 0 && p.Avoid+p.Via == ""
}

// SetList changes the list. Only one that is written out can be a problem's.
func (p *Pair) SetList(list List) {
	p.List = list
	if !list.Inline {
		p.Output = problem.Unasked
	}
}

// Question returns the pair without its list.
func (p Pair) Question() question.Question {
	return question.Question{
		From:  p.From,
		To:    p.To,
		Ends:  p.Ends,
		Rules: cmp.Or(p.Rules, solver.Change),
		Avoid: split(p.Avoid),
		Via:   split(p.Via),
	}
}

// SetQuestion replaces everything that [Pair.Question] returns.
func (p *Pair) SetQuestion(q question.Question) {
	p.From, p.To, p.Ends = q.From, q.To, q.Ends
	p.Avoid, p.Via = strings.Join(q.Avoid, ","), strings.Join(q.Via, ",")
	p.SetRules(q.Rules)
}

// SetRules sets the rules.
func (p *Pair) SetRules(rules solver.Rules) {
	if rules == solver.Change {
		rules = 0
	}
	p.Rules = rules
}

// SetEnds sets the rule for any words, not only for these.
func (p *Pair) SetEnds(ends solver.Ends) {
	p.Ends = ends
	p.Excused, p.UsualEnds = false, solver.EndsBoth
}

// Excuse loosens the rule for these two words alone.
func (p *Pair) Excuse(ends solver.Ends) {
	if ends <= p.Ends {
		return
	}
	if !p.Excused {
		p.Excused, p.UsualEnds = true, p.Ends
	}
	p.Ends = ends
}

// SetWords changes the two words, which ends any excuse that was made for the old ones.
func (p *Pair) SetWords(from, to string) {
	same := p.tidy(from) == p.tidy(p.From) && p.tidy(to) == p.tidy(p.To)
	if p.Excused && !same {
		p.SetEnds(p.UsualEnds)
	}
	p.From, p.To = from, to
}

// UseLargestList moves a pair on a built-in list to its largest level.
func (p *Pair) UseLargestList() {
	if p.List.BuiltIn() {
		p.List.Level = dictionary.Large
	}
}

// Ban adds a word to those avoided, as the last.
func (p *Pair) Ban(word string) { p.Avoid = strings.Join(append(without(p.Avoid, word), word), ",") }

// Allow undoes [Pair.Ban].
func (p *Pair) Allow(word string) { p.Avoid = strings.Join(without(p.Avoid, word), ",") }

// RemoveWaypoint takes a word out of Via.
func (p *Pair) RemoveWaypoint(word string) { p.Via = strings.Join(without(p.Via, word), ",") }

func without(words, word string) []string {
	return slices.DeleteFunc(split(words), func(other string) bool { return other == word })
}

// NamesPair reports whether the link has words to join.
func (l Link) NamesPair() bool { return l.Has("from") || l.Has("to") }

// Pair reads the parameters of a pair.
func (r *Reader) Pair() Pair {
	p := Pair{
		From:  r.Get("from"),
		To:    r.Get("to"),
		List:  r.List(),
		Avoid: strings.Join(r.Words("avoid"), ","),
		Via:   strings.Join(r.Words("via"), ","),
	}
	p.SetRules(r.Rules())
	p.Ends = Choice(r, "ends", solver.EndsBoth, solver.EndsGoal, solver.EndsNone)
	if usual := Choice(r, "usual-ends", solver.EndsBoth, solver.EndsGoal); r.Has("usual-ends") && usual < p.Ends {
		p.Excused, p.UsualEnds = true, usual
	}
	if p.List.Inline {
		p.Output = Choice(r, "output", problem.Unasked, problem.Words, problem.Moves, problem.Ladders)
	}
	if p.Output != problem.Unasked && !r.Has("show-offensive") {
		p.List.ShowOffensive = true
	}
	return p
}

// Rules reads the kinds of move. It returns 0 if the link names none.
func (r *Reader) Rules() (rules solver.Rules) {
	if text := r.Get("rules"); text != "" && rules.UnmarshalText([]byte(text)) != nil {
		names := say.And(say.Each(move.Names(), say.Verbatim))
		r.Complain("rules", say.Text("link.expected.some-of").Part("names", names))
	}
	return rules
}

// Link returns the link that asks a page about the pair. Stored games are keyed
// by it, so its parameters must keep their order.
func (p Pair) Link(page string) Link {
	l := To(page).With("from", p.tidy(p.From)).With("to", p.tidy(p.To)).WithList(p.List)
	if p.Output != problem.Unasked {
		l = l.Without("show-offensive").With("output", p.Output.String())
		if !p.List.ShowOffensive {
			l = l.With("show-offensive", "0")
		}
	}
	l = l.Unless("ends", p.Ends.String(), solver.EndsBoth.String())
	if p.Excused {
		l = l.With("usual-ends", p.UsualEnds.String())
	}
	l = l.Unless("rules", p.Rules.String(), solver.Change.String())
	return l.Unless("avoid", p.Avoid, "").Unless("via", p.Via, "")
}

// tidy normalizes a word, and leaves anything else for its author to mend.
func (p Pair) tidy(text string) string {
	if word, err := wordlist.Normalize(dictionary.Lower(p.List.Language, text)); err == nil {
		return word
	}
	return text
}
