package state

import (
	"math"

	"slices"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/listing"
	"wordladder/app/internal/learn/timeline"
	"wordladder/internal/problem"
	"wordladder/internal/say"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// Algorithm returns the one whose code goes with the search.
func (s Search) Algorithm() listing.Algorithm {
	switch {
	case s.Mode == FindingNeighbours:
		return listing.Buckets
	case s.All:
		return listing.AllLadders
	}
	return listing.For(s.Method)
}

// ChooseAlgorithm changes the search that is being watched.
func (p *Page) ChooseAlgorithm(a listing.Algorithm) {
	p.changeSearch(func(v *View) {
		v.Method, v.All = solver.BreadthFirst, a == listing.AllLadders
		for _, method := range lesson.Methods() {
			if listing.For(method) == a {
				v.Method = method
			}
		}
	})
}

// ChooseCode changes the language of the listing.
func (p *Page) ChooseCode(language listing.Language) { p.adjust(func(v *View) { v.Code = language }) }

// Listing returns the code of the search on show.
func (p *Page) Listing() listing.Listing {
	algorithm, language := p.View.Algorithm(), p.View.Code
	if p.listing.Lines == nil || p.listing.Algorithm != algorithm || p.listing.Language != language {
		p.listing = listing.Of(algorithm, language)
	}
	return p.listing
}

// CopyCode puts the listing on the clipboard, as a program for the problem on show.
func (p *Page) CopyCode() {
	p.onRun(func(run *lesson.Run) { p.Host.Copy(p.Listing().Program(problemOf(run)), p.copied()) })
}

// copied warns if the problem on show has other terms than the code.
func (p *Page) copied() say.Message {
	pair := p.View.Pair
	if p.Listing().Language != listing.Pseudocode && (pair.Ends == solver.EndsNone || pair.Output == problem.Moves) {
		return say.Text("learn.code-copied.other-terms")
	}
	return say.Text("learn.code-copied")
}

// CopyForLeetCode puts it there with the judge's signature.
func (p *Page) CopyForLeetCode() {
	p.onRun(func(*lesson.Run) { p.Host.Copy(p.Listing().LeetCode(), p.copied()) })
}

// problemOf gives a program the whole of a small list, and of a large one as much as decides the answer.
func problemOf(run *lesson.Run) listing.Task {
	const mostWords = 5000 // Java allows a method little more.
	line := run.Timeline
	p := listing.Task{From: run.From, To: run.To, Ladder: line.Texts(line.Ladder)}
	p.GoalAdded = !run.Lists(run.To) && !run.GoalIsBarred()
	p.OtherRules = run.Rules != solver.Change
	p.Words = run.Playable(wordlist.Letters(run.From))
	if ties := run.Ties.Int(); ties < math.MaxInt {
		p.Ladders = ties
	}
	if !run.Map.Small {
		p.Words = slices.DeleteFunc(p.Words, func(word string) bool { return line.Find(word) == timeline.None })
	}
	if len(p.Words) > mostWords {
		p.Words, p.Ladders = p.Ladder, 1
	}
	return p
}
