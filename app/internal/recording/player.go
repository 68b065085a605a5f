package recording

import (
	"slices"
	"time"
)

// A Phase is how far the question at a step has got. Questions are places of their own,
// so going back passes through exactly what going forward did.
type Phase int

const (
	Watching Phase = iota
	Asked
	Revealed
	phases = 3
)

// String returns the phase's name in links.
func (p Phase) String() string { return [...]string{"none", "question", "answer"}[p] }

// A Place is a step and a phase in one number, which rises as the search goes on.
type Place int

// PlaceOf returns the place of a phase of a step.
func PlaceOf(step int, phase Phase) Place { return Place(step*phases + int(phase)) }

// Step returns the place's step.
func (p Place) Step() int { return int(p / phases) }

// Phase returns how far its question has got.
func (p Place) Phase() Phase { return Phase(p % phases) }

// A Player is a cursor over a recording.
type Player struct {
	Place
	Unit    Unit
	Speed   float64 // 1 is normal
	Playing bool
	// Smooth makes play show every step, whatever the unit.
	Smooth bool

	recording Recording
	stops     []Place // ascending
	clock     time.Duration
}

// NewPlayer returns a player that is paused at the start.
func NewPlayer(r Recording, unit Unit) *Player {
	p := &Player{recording: r, Speed: 1}
	p.Configure(unit, nil)
	return p
}

// Configure changes the size of a step, and the steps at which a question is asked. The player stays at its step.
func (p *Player) Configure(unit Unit, questions []int) {
	p.Unit, p.stops = unit, nil
	p.Place = PlaceOf(p.Step(), Watching)
	for _, step := range p.recording.Stops(unit) {
		p.stops = append(p.stops, PlaceOf(step, Watching))
	}
	for _, step := range questions {
		p.stops = append(p.stops, PlaceOf(step, Asked), PlaceOf(step, Revealed))
	}
	slices.Sort(p.stops)
}

// Last returns the last step.
func (p *Player) Last() int { return p.recording.Steps() - 1 }

// AtStart reports whether the first step is on show.
func (p *Player) AtStart() bool { return p.Place == 0 }

// AtEnd reports whether the last step is on show.
func (p *Player) AtEnd() bool { return p.Step() == p.Last() }

// Previous returns the step of the stop before this one. What has happened since then is new.
func (p *Player) Previous() int { return after(p.stops, p.Place, -1).Step() }

// Tour returns the place of each stop. If those are too many it takes
// larger steps, and if they still are it leaves some out, but never the last.
func (p *Player) Tour(most int) (places []Place) {
	coarse := *p
	for len(coarse.stops) > most && coarse.Unit < ByLayer {
		coarse.Configure(coarse.Unit+1, nil)
	}
	stops := len(coarse.stops)
	count := min(stops, most)
	for i := range count {
		places = append(places, coarse.stops[i*(stops-1)/max(count-1, 1)])
	}
	return places
}

// Seek pauses at a step, and at a phase of its question if it has one.
func (p *Player) Seek(step int, phase Phase) {
	step = min(max(step, 0), p.Last())
	if _, isStop := slices.BinarySearch(p.stops, PlaceOf(step, phase)); !isStop {
		phase = Watching
	}
	p.Place, p.Playing = PlaceOf(step, phase), false
}

// Move pauses n stops later, or earlier if n is negative.
func (p *Player) Move(n int) { p.Place, p.Playing = after(p.stops, p.Place, n), false }

// MoveLayer pauses at the next or the previous layer, whatever the unit.
func (p *Player) MoveLayer(n int) { p.Seek(after(p.recording.Stops(ByLayer), p.Step(), n), Watching) }

// after returns the nth stop from a place that need not be one.
func after[T ~int](stops []T, at T, n int) T {
	i, isStop := slices.BinarySearch(stops, at)
	if !isStop && n > 0 {
		i--
	}
	return stops[min(max(i+n, 0), len(stops)-1)]
}

// Toggle pauses, or plays on, or starts again from the end.
func (p *Player) Toggle(now time.Duration) {
	if p.Playing {
		p.Playing = false
		return
	}
	if p.AtEnd() {
		p.Place = 0
	}
	p.Playing = true
	p.clock = now - p.interval()*3/4
}

// interval is the time at one stop: long enough to read, unless that would
// make the whole search last more than a minute.
func (p *Player) interval() time.Duration {
	const timeToRead = 1100 * time.Millisecond
	stops := len(p.stops)
	if p.Smooth {
		stops = p.recording.Steps()
	}
	usual := min(timeToRead, time.Minute/time.Duration(stops))
	return time.Duration(float64(usual) / p.Speed)
}

// Hurrying reports whether stops go by so fast that a sentence which changed with them would only flicker.
func (p *Player) Hurrying() bool { return p.Playing && p.interval() < 50*time.Millisecond }

// Due reports whether Tick would move.
func (p *Player) Due(now time.Duration) bool { return p.Playing && now-p.clock >= p.interval() }

// Tick plays up to now. It pauses at a question, at its answer and at the end.
func (p *Player) Tick(now time.Duration) {
	// Time spent in a hidden tab is not made up.
	p.clock = max(p.clock, now-p.interval()-100*time.Millisecond)
	for p.Due(now) {
		p.clock += p.interval()
		if p.Smooth {
			p.Place = PlaceOf(min(p.Step()+1, p.Last()), Watching)
		} else {
			p.Place = after(p.stops, p.Place, 1)
		}
		p.Playing = p.Phase() == Watching && !p.AtEnd()
	}
}
