package lesson

import (
	"slices"
	"time"

	"wordladder/app/internal/timeline"
)

// A position is a step times phases, plus a phase. Questions are positions of
// their own, so going back passes through exactly what going forward did.
const (
	watching = iota
	asked
	revealed
	phases
)

// A Player is a cursor over one run, or over two that go word for word.
type Player struct {
	Runs    []*Run
	Unit    timeline.Unit
	Ask     bool
	Speed   float64 // 1 is normal
	Playing bool

	position int
	stops    []int   // the positions at which Unit rests, ascending
	race     [][]int // with two runs, the steps of each after 0, 1, 2… words
	clock    time.Duration
}

// Load starts the player, paused, on runs that all have timelines. In a race a
// step is a word, and there are no questions.
func (p *Player) Load(runs []*Run, unit timeline.Unit, step int) {
	p.Runs, p.race, p.Playing = runs, nil, false
	if len(runs) > 1 {
		for _, r := range runs {
			t := r.Timeline
			p.race = append(p.race, slices.DeleteFunc(t.Stops(timeline.ByWord), func(step int) bool { return t.Beats[step].Kind == timeline.Walk }))
		}
	}
	p.Configure(unit, p.Ask)
	p.Seek(step)
}

// Racing reports whether two runs are being compared.
func (p *Player) Racing() bool { return p.race != nil }

// Configure changes how the player moves, without moving it.
func (p *Player) Configure(unit timeline.Unit, ask bool) {
	p.Unit, p.Ask, p.stops = unit, ask, nil
	p.position -= p.position % phases
	if p.Racing() {
		for step := range p.Last() + 1 {
			p.stops = append(p.stops, step*phases)
		}
		return
	}
	r := p.Runs[0]
	for _, step := range r.Timeline.Stops(unit) {
		p.stops = append(p.stops, step*phases)
	}
	for step := 0; ask && step <= p.Last(); step++ {
		if _, ok := r.Quiz(step, unit); ok {
			p.stops = append(p.stops, step*phases+asked, step*phases+revealed)
		}
	}
	slices.Sort(p.stops)
}

// Step returns the step on show.
func (p *Player) Step() int { return p.position / phases }

// Last returns the last step.
func (p *Player) Last() int {
	if p.Racing() {
		return max(len(p.race[0]), len(p.race[1])) - 1
	}
	return p.Runs[0].Timeline.Last()
}

// Frame returns the frame of one of the runs.
func (p *Player) Frame(run int) timeline.Frame {
	step := p.Step()
	if p.Racing() {
		step = p.race[run][min(step, len(p.race[run])-1)]
	}
	return p.Runs[run].Timeline.At(step)
}

// Quiz returns the question on show, if there is one. Its answer is empty
// until it has been revealed.
func (p *Player) Quiz() (q Question, ok bool) {
	if phase := p.position % phases; phase != watching {
		if q, ok = p.Runs[0].Quiz(p.Step(), p.Unit); phase == asked {
			q.Answer = ""
		} else {
			q.Blind = false
		}
	}
	return q, ok
}

// Seek pauses at a step.
func (p *Player) Seek(step int) { p.position, p.Playing = min(max(step, 0), p.Last())*phases, false }

// Move pauses n stops later, or earlier if n is negative.
func (p *Player) Move(n int) { p.position, p.Playing = after(p.stops, p.position, n), false }

// MoveLayer pauses at the next or the previous layer, whatever the unit.
func (p *Player) MoveLayer(n int) {
	if !p.Racing() {
		p.Seek(after(p.Runs[0].Timeline.Stops(timeline.ByLayer), p.Step(), n))
	}
}

func after(stops []int, at, n int) int {
	i, exact := slices.BinarySearch(stops, at)
	if !exact && n > 0 {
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
	if p.Step() == p.Last() {
		p.position = 0
	}
	p.Playing, p.clock = true, now-p.interval()*3/4
}

// interval is the time at one stop: long enough to read, unless that would
// make the whole search last more than a minute.
func (p *Player) interval() time.Duration {
	return time.Duration(float64(min(1100*time.Millisecond, 60*time.Second/time.Duration(len(p.stops)))) / p.Speed)
}

// Due reports whether Tick would move.
func (p *Player) Due(now time.Duration) bool { return p.Playing && now-p.clock >= p.interval() }

// Tick plays up to now. It pauses at a question, at its answer and at the end.
func (p *Player) Tick(now time.Duration) {
	// Time spent in a hidden tab is not made up.
	p.clock = max(p.clock, now-p.interval()-100*time.Millisecond)
	for p.Due(now) {
		p.clock += p.interval()
		p.position = after(p.stops, p.position, 1)
		p.Playing = p.position%phases == watching && p.Step() < p.Last()
	}
}
