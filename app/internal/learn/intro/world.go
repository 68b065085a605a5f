package intro

import (
	"context"
	"slices"
	"strings"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/link"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/scene"
	"wordladder/internal/say"
	"wordladder/solver"
)

const start, goal = "cat", "dog"

// Pair is the puzzle of the first six screens. Its words were chosen so that heading for the goal gets stuck,
// going deep is two moves too long, no two lines cross, and no layer is too wide for a phone.
var Pair = link.Pair{
	From: start, To: goal,
	List: link.Inline(strings.Fields("cat bat car cot bad bag hot big bog hop pig dog")),
}

// A world is that puzzle, as the solver has searched it.
type world struct{ *lesson.Run }

func newWorld(ctx context.Context, lists *savedlists.Library) (*world, error) {
	asked, _, err := lesson.Check(ctx, lists, Pair)
	if err != nil {
		return nil, err
	}
	run, err := lesson.NewRun(ctx, asked.Posed, solver.BreadthFirst)
	if err != nil {
		return nil, err
	}
	run.Map.ByHand, run.Map.Arrangement = true, scene.InRipples
	return &world{run}, nil
}

func (w *world) joins(a, b string) bool { return w.Map.Joins(w.Map.Find(a), w.Map.Find(b)) }

// neighbours returns, in alphabetical order, the words that are one move from a word, but for some.
func (w *world) neighbours(word string, except []string) []string {
	all, _ := w.Graph.Neighbours(word) // Every word of the world is listed, so this cannot fail.
	return slices.DeleteFunc(all, func(other string) bool { return slices.Contains(except, other) })
}

func (w *world) distance(word string) int { return w.Map.Nodes[w.Map.Find(word)].Column }

func (w *world) layer(distance int) (words []string) {
	for _, id := range w.Map.Columns[distance].Nodes {
		words = append(words, w.Map.Nodes[id].Text)
	}
	return words
}

// shortest returns the ladder that the search found.
func (w *world) shortest() []string { return w.Timeline.Texts(w.Timeline.Ladder) }

// wayFrame draws a way that has been walked from the start.
func (w *world) wayFrame(m scene.Marking, way []string) recording.Frame {
	m.Mark(scene.Done, way...)
	m.WayBack = w.Map.FindAll(way)
	return recording.Frame{Map: w.Map, Still: m.Still()}
}

func wayOf(picks []string) []string { return append([]string{start}, picks...) }

func last(words []string) string { return words[len(words)-1] }

// matches counts the places in which two words of the world have the same letter.
func matches(a, b string) (count int) {
	for i := range len(a) {
		if a[i] == b[i] {
			count++
		}
	}
	return count
}

// noMove says why two different words are not joined.
func noMove(from, to string) say.Message {
	return say.Text("intro.no-move").
		Word("to", to).Word("from", from).Count("letters", len(to)-matches(from, to))
}

func countdown(found, wanted int) say.Message {
	if found == 0 {
		return say.Message{}
	}
	return say.Text("intro.countdown").Count("found", found).Count("left", wanted-found)
}

var (
	keyToTheGoal   = recording.KeyEntry{Look: scene.LookUnseenGoal, Name: say.Text("key.goal")}
	keyToTheWay    = recording.KeyEntry{Look: scene.LookRung, Name: say.Text("key.way")}
	keyToNeighbour = recording.KeyEntry{Look: scene.LookSeen, Name: say.Text("key.found")}
)
