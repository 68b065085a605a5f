package state

import (
	"context"
	"slices"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/neighbours"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/savedlists"
	"wordladder/solver/wordlist"
)

// findingNeighbours shows three ways to find the neighbours of each word that a search takes.
type findingNeighbours struct{ plainMode }

func (findingNeighbours) traits() Traits {
	return Traits{
		name: "neighbours", Units: wordsAndLayers, onSmallMaps: recording.ByWord, onLargeMaps: recording.ByWord,
		anyMethod: true,
	}
}

func (findingNeighbours) search(ctx context.Context, lists *savedlists.Library, s Search) Outcome {
	o := s.run(ctx, lists, s.Method)
	if o.canPlay() {
		o.Recordings = []recording.Recording{lesson.Exhibits{Run: o.Runs[0]}}
		o.blocked, o.Err = lists.Language(s.Pair.List).Blocklist()
	}
	return o
}

func (findingNeighbours) frames(*Page, recording.Place) []recording.Frame { return nil }

// exhibits holds what has been worked out about the ways to find neighbours, until the search changes.
type exhibits struct {
	finder  *neighbours.Finder
	work    neighbours.Work
	exhibit neighbours.Exhibit
}

// Exhibit shows the ways to find the current word's neighbours, unless the list is too large to try them on.
func (p *Page) Exhibit() (exhibit neighbours.Exhibit, fits bool) {
	run := p.Outcome.Runs[0]
	if p.exhibit.Word != "" && p.Player.Playing && !run.Map.Small {
		return p.exhibit, true // A large search plays too fast for the slow ways to keep up.
	}
	word := lesson.Exhibits{Run: run}.WordAt(p.Player.Step())
	letters := wordlist.Letters(word)
	if p.finder == nil || p.finder.Letters != letters {
		if !neighbours.Fits(run.Graph, letters) {
			return neighbours.Exhibit{}, false
		}
		otherLength := func(word string) bool { return wordlist.Letters(word) != letters }
		p.finder = neighbours.New(run.Playable(letters), letters)
		p.work = p.finder.Work(slices.DeleteFunc(run.Expanded(), otherLength))
	}
	if p.exhibit.Word != word {
		p.exhibit = p.finder.Exhibit(word, p.work, p.Outcome.blocked)
	}
	return p.exhibit, true
}
