package state

import (
	"context"

	"wordladder/app/internal/link"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/savedlists"
)

// A Mode is a way to look at a search.
type Mode uint8

const (
	Watching Mode = iota
	Trying
	Mistaking
	Comparing
	FindingNeighbours
	Diagnosing // It is reached from Mistaking.
	Replaying  // It is reached by a link that holds a recording.
	Introducing
)

// modes has all that the state of the page knows about each mode. Each is in a file of its own.
var modes = [...]mode{
	Watching:          watching{},
	Trying:            trying{},
	Mistaking:         mistaking{},
	Comparing:         comparing{},
	FindingNeighbours: findingNeighbours{},
	Diagnosing:        diagnosing{},
	Replaying:         replaying{},
	Introducing:       introducing{},
}

// Modes are those in the menu of modes, in the order in which they are offered.
var Modes = []Mode{Watching, Trying, Mistaking, Comparing, FindingNeighbours}

// String returns the mode's name in links.
func (m Mode) String() string { return m.Traits().name }

// Traits returns the plain facts about a mode.
func (m Mode) Traits() Traits { return modes[m].traits() }

// Traits are the plain facts about a mode.
type Traits struct {
	// Units are the sizes of step on offer, smallest first.
	Units []recording.Unit
	// Asks is true if it can put questions to a class.
	Asks bool

	name string
	// onSmallMaps and onLargeMaps are the sizes of step that it opens with.
	onSmallMaps, onLargeMaps recording.Unit
	firstStep                int
	// anyMethod is true if it can show any method, on a whole dictionary. The others are about breadth-first search.
	anyMethod bool
	// holdsWork is true if the visitor does the work, which is then kept while they look at another mode.
	holdsWork bool
}

// A mode is one unit of the page.
type mode interface {
	traits() Traits
	// enter adapts a search that has just been given this mode. isStock says that the page had supplied its pair.
	enter(s *Search, isStock bool)
	// read and write deal with the parameters of a link that only this mode has.
	read(r *link.Reader, s *Search)
	write(s Search, l link.Link) link.Link
	// ownPair returns the pair that a link in this mode stands for when it names none.
	ownPair(s Search) (pair link.Pair, hasOne bool)
	// search does the slow work. It runs in the background, and must not change the page.
	search(ctx context.Context, lists *savedlists.Library, s Search) Outcome
	// frames returns what is drawn at a place of the player, or nil if the mode draws no search.
	frames(p *Page, at recording.Place) []recording.Frame
}

// plainMode has the behaviour of a mode that adds nothing, for the modes to embed.
type plainMode struct{}

func (plainMode) enter(*Search, bool)                   {}
func (plainMode) read(*link.Reader, *Search)            {}
func (plainMode) write(_ Search, l link.Link) link.Link { return l }
func (plainMode) ownPair(Search) (link.Pair, bool)      { return link.Pair{}, false }

func (plainMode) frames(p *Page, at recording.Place) (frames []recording.Frame) {
	for _, r := range p.Outcome.Recordings {
		frames = append(frames, r.Frame(at.Step()))
	}
	return frames
}

var (
	everyUnit      = []recording.Unit{recording.ByLine, recording.ByWord, recording.ByLayer}
	wordsAndLayers = everyUnit[1:]
)
