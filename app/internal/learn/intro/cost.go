package intro

import (
	"context"
	"slices"
	"strconv"

	"wordladder/app/internal/learn/neighbours"
	"wordladder/app/internal/link"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/scene"
	"wordladder/internal/say"
	"wordladder/solver"
)

// A Cost is the work of one search that runs until its queue is empty.
type Cost struct {
	Place, LastPlace int // among the sizes of list, from 0
	Listed           int // words
	Taken, Edges     int
	// Comparisons and Lookups are the work of finding the neighbours: by scanning the list, and by trying every letter.
	Comparisons, Lookups int

	frame recording.Frame
}

// sizing has the learner enlarge the list. The one pick is the place of its size.
type sizing []Cost

const costStart = "cold"

// measureCosts searches ever larger parts of the standard English list. Each part has the words nearest to the
// start, since words that were drawn at random would hardly be joined at all.
func measureCosts(ctx context.Context, lists *savedlists.Library, _ *world) (activity, error) {
	list, err := lists.Open(link.List{})
	if err != nil {
		return nil, err
	}
	whole, err := list.Graph(ctx, len(costStart))
	if err != nil {
		return nil, err
	}
	layers, err := whole.Layers(costStart)
	if err != nil {
		return nil, err
	}
	var parts [][]string
	for _, size := range []int{10, 50, 250, 1000} {
		parts = append(parts, slices.Concat(layers...)[:size])
	}
	var everyWord []string
	for word := range whole.Words(len(costStart)) {
		everyWord = append(everyWord, word)
	}
	costs := make(sizing, len(parts)+1)
	for place, words := range append(parts, everyWord) {
		costs[place], err = measure(words, whole)
		if err != nil {
			return nil, err
		}
		costs[place].Place, costs[place].LastPlace = place, len(parts)
	}
	return costs, nil
}

// measure searches a list. It is drawn as a part of the whole dictionary, and so in dots however short it is.
func measure(words []string, whole *solver.Graph) (Cost, error) {
	g, err := solver.New(words)
	if err != nil {
		return Cost{}, err
	}
	cost := Cost{Listed: len(words)}
	search := scene.Search{Goal: costStart, Seen: []scene.Sighting{{Text: costStart}}}
	parents, seen := []int32{scene.None}, map[string]bool{costStart: true}
	var taken []string
	for ; cost.Taken < len(search.Seen); cost.Taken++ {
		current := search.Seen[cost.Taken]
		taken = append(taken, current.Text)
		adjacent, _ := g.Neighbours(current.Text) // The word is listed, so this cannot fail.
		cost.Edges += len(adjacent)
		for _, word := range adjacent {
			if !seen[word] {
				seen[word], parents = true, append(parents, int32(cost.Taken))
				search.Seen = append(search.Seen, scene.Sighting{Text: word, Depth: current.Depth + 1})
			}
		}
	}
	cost.Edges /= 2 // Each was met from both its ends.
	slices.Sort(words)
	work := neighbours.New(words, len(costStart)).Work(taken)
	cost.Comparisons, cost.Lookups = work.Scan, work.TryLetters

	m, err := scene.NewMap(whole, search)
	if err != nil {
		return Cost{}, err
	}
	marking := m.NewMarking()
	marking.Parents, marking.States = parents, slices.Repeat([]scene.State{scene.Done}, len(parents))
	cost.frame = recording.Frame{Map: m, Still: marking.Still()}
	return cost, nil
}

func (s sizing) place(picks []string) int {
	place, _ := strconv.Atoi(last(append([]string{"0"}, picks...)))
	return place
}

func (s sizing) take(picks []string, pick string) ([]string, say.Message) {
	switch place, err := strconv.Atoi(pick); {
	case err != nil || place < 0 || place >= len(s):
		return picks, say.Message{}
	case place == 0:
		return nil, say.Message{}
	}
	return []string{pick}, say.Message{}
}

func (s sizing) demonstrate(picks []string) []string {
	return []string{strconv.Itoa(s.place(picks) + 1)}
}

func (s sizing) show(picks []string) Scene {
	cost := &s[s.place(picks)]
	shown := Scene{Cost: cost, Frame: cost.frame}
	if cost.Place < cost.LastPlace {
		shown.Task = say.Text("intro.cost.task")
		return shown
	}
	shown.Insight = say.Text("intro.cost.done").
		Count("times", (cost.Comparisons+cost.Lookups/2)/cost.Lookups)
	return shown
}
