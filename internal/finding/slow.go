package finding

import (
	"cmp"
	"math"
	"slices"

	"wordladder/internal/mistake"
	"wordladder/internal/say"
	"wordladder/internal/source"
)

// Profiles are of one program on three lists of the same shape.
type Profiles struct {
	Small, Larger *Profile // They are short enough for a slow program to finish. The second has four times the words.
	Largest       *Profile // It is of the start of a run at the judge's limit.
}

// ExplainTime returns the line that takes a slow program's time, and why, or nil.
func ExplainTime(program source.Program, p Profiles) *Finding {
	if p.Small == nil || p.Larger == nil || p.Largest == nil || len(p.Largest.Costs) == 0 {
		return nil
	}
	heaviest := slices.MaxFunc(p.Largest.Costs, func(a, b Cost) int { return cmp.Compare(a.Seconds, b.Seconds) })
	total := 0.0
	for _, cost := range p.Largest.Costs {
		total += cost.Seconds
	}
	share := &Finding{Topic: SlowLine, Line: heaviest.Line}
	share.Text = say.Text("finding.share-of-time").
		Count("line", heaviest.Line).Count("percent", int(math.Round(100*heaviest.Seconds/total)))
	const dominant = 0.5
	if heaviest.Seconds < dominant*total {
		return scan(p, program)
	}
	return cmp.Or(hiddenScan(share, heaviest, program), scan(p, program), share)
}

// hiddenScan explains a line that runs no more often than it should, but goes through a whole collection each time.
func hiddenScan(share *Finding, cost Cost, program source.Program) *Finding {
	const slowestSimpleLine = 4e-6 // seconds, under a profiler
	names := program.Names()[cost.Line]
	named := cost.named(names)
	if cost.Seconds/float64(cost.Runs) < slowestSimpleLine || len(named) == 0 {
		return nil
	}
	list := first(named, func(l Large) bool { return l.Shape == List })
	looksUp := hasAny(names, "includes", "indexOf", "index", "remove", "count") ||
		hasAny(names, "in") && !hasAny(names, "for")
	switch {
	case hasAny(names, "print", "console"):
		share.adding(say.Text("finding.prints-all").With("name", named[0].Name))
		return share.cured(say.Text("cure.no-print"))
	case list != nil && looksUp:
		share.adding(say.Text("finding.list-lookup").With("name", list.Name).Count("words", list.Size))
		return share.named(mistake.ListLookup)
	}
	share.adding(say.Text("finding.goes-through-all").With("name", named[0].Name).Count("items", named[0].Size))
	return share.cured(say.Text("cure.do-it-once"))
}

// scan looks for the loop whose runs grow with the square of the list. The lines inside it grow so too, so it prefers a
// loop that names a large collection, then any loop, and among equals the one that ran first.
func scan(p Profiles, program source.Program) *Finding {
	const moreThanLinear = 8 // Four times the words make it 4, and the square 16.
	smallRuns := map[int]int{}
	for _, cost := range p.Small.Costs {
		smallRuns[cost.Line] = cost.Runs
	}
	squares := those(p.Larger.Costs, func(c Cost) bool {
		isOften := c.Runs > p.Larger.Words*p.Larger.Words/10
		return isOften && smallRuns[c.Line] > 0 && c.Runs >= moreThanLinear*smallRuns[c.Line]
	})
	if len(squares) == 0 {
		return nil
	}
	names := program.Names()
	loops := those(squares, func(c Cost) bool { return hasAny(names[c.Line], "for", "while", "forEach", "filter") })
	overTheList := first(loops, func(c Cost) bool { return len(c.named(names[c.Line])) > 0 })
	blamed := cmp.Or(overTheList, &append(loops, squares[0])[0])
	runs := say.Number(blamed.Runs)
	if !p.Larger.Finished {
		runs = say.Text("finding.over").Part("number", runs)
	}
	found := &Finding{Topic: SlowLine, Line: blamed.Line}
	found.Text = say.Text("finding.scans").Count("line", blamed.Line).
		Count("fewRuns", smallRuns[blamed.Line]).Count("few", p.Small.Words).
		Part("manyRuns", runs).Count("many", p.Larger.Words)
	return found.named(mistake.ScanList)
}

// named returns the large collections that are among the names of a line.
func (c Cost) named(names []string) []Large {
	return those(c.Large, func(l Large) bool { return hasAny(names, l.Name) })
}
