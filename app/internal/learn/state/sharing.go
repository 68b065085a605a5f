package state

import (
	"time"

	"wordladder/app/internal/learn/contrast"
	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/listing"
	"wordladder/app/internal/learn/scene"
	"wordladder/app/internal/learn/slide"
	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/share"
	"wordladder/internal/mistake"
	"wordladder/internal/picture"
	"wordladder/internal/say"
)

// mostSlides is the length of the longest search that is printed or animated, in its coarsest steps if need be.
const mostSlides = 150

// Subject returns what there is to share of the view.
func (p *Page) Subject() share.Subject {
	view := p.View
	view.Sheets = 0 // A class set has its keys with it.
	s := share.Subject{Title: p.Title(), Link: view.Link()}
	view.Presenting = false
	s.Embed = view.Link()
	if p.View.Sheets > 0 {
		s.WithAnswers = p.View.Link()
	}
	s.Name = view.Pair.From + "-" + view.Pair.To + "-search"
	hasSteps := p.Player != nil && view.Mode != FindingNeighbours
	if p.Turn == nil && !hasSteps {
		return s
	}
	s.Pictures = []share.Drawing{{Label: say.Text("share.this-step"), Draw: func(o share.Options) picture.Picture {
		step := p.slide(p.Player)
		step.Blank = o.Blank
		return step.Picture()
	}}}
	if hasSteps {
		s.Slides = p.frames
	}
	if hasSteps && p.Outcome.Runs[0].Map.Small {
		s.Animation = p.frames
	}
	return s
}

// frames returns one for each stop of the player.
func (p *Page) frames() (frames []picture.Frame) {
	const timeToRead = 1500 * time.Millisecond
	for _, moment := range p.Player.Moments(mostSlides) {
		frames = append(frames, picture.Frame{Draw: func() picture.Picture { return p.slide(moment).Picture() }})
		frames[len(frames)-1].Lasts = time.Duration(float64(timeToRead) / p.Player.Speed)
	}
	frames[len(frames)-1].Lasts *= 3
	return frames
}

func (p *Page) slide(player *lesson.Player) slide.Slide {
	pair := p.View.Pair
	s := slide.Slide{Title: say.Text("slide.pair").With("from", pair.From).With("to", pair.To)}
	if p.Turn != nil {
		t := p.Turn
		s.Caption = t.Prompt()
		s.Panels = []slide.Panel{{Map: t.Map, Still: t.Still(), Lanes: []slide.Lane{queueOf(t.Queue, len(t.Queue))}}}
		return s
	}
	s.Place = say.Text("learn.step-of").Count("step", player.Step()).Count("last", player.Last())
	if c := p.Outcome.Contrast; c != nil {
		about := c.Describe(c.Mistake)
		s.Title, s.Caption = about.Title, c.Caption(player.Step())
		right, wrong := p.sidePanel(c.Right, player.Step()), p.sidePanel(c.Wrong, player.Step())
		right.Heading, right.Line = say.Text("mistakes.correct"), about.Right
		wrong.Heading, wrong.Line, wrong.Faulty = say.Text("mistakes.with-the-mistake"), about.Wrong, true
		s.Panels = []slide.Panel{right, wrong}
		return s
	}
	for i, run := range player.Runs {
		f := player.Frame(i)
		s.Panels = append(s.Panels, slide.Panel{Map: run.Map, Still: scene.StillOf(&f), Lanes: lanesOf(&f)})
		if player.Racing() {
			s.Panels[i].Heading = say.Text("slide.runner").Part("method", lesson.MethodName(run.Method)).
				Count("seen", f.Seen)
			continue
		}
		s.Code, s.Running = listing.Of(p.View.Algorithm(), p.View.Code).Lines, f.Kind
		s.Caption, s.Panels[i].Blind = player.Narrate(), player.Blind()
	}
	return s
}

func queueOf(words []string, count int) slide.Lane {
	return slide.Lane{Label: say.Text("learn.queue.front"), Words: words, Count: count}
}

func lanesOf(f *timeline.Frame) (lanes []slide.Lane) {
	const mostChips = 16
	if f.ShowsLadder() {
		return []slide.Lane{{Label: say.Text("ladder.label"), Words: f.Texts(f.WayBack), Count: len(f.WayBack)}}
	}
	for side, ends := range lesson.QueuesOf(f.Method) {
		ids := f.Queues[side]
		lanes = append(lanes,
			slide.Lane{Label: ends.Front, Words: f.Texts(ids[:min(len(ids), mostChips)]), Count: len(ids)})
	}
	return lanes
}

func (p *Page) sidePanel(run mistake.Run, step int) (panel slide.Panel) {
	if m := p.Outcome.Runs[0].Map; m.Small {
		panel.Map, panel.Still = m, contrast.Marking(m, run, step).Still()
	}
	for side, ends := range contrast.QueuesOf(run) {
		queue := run.At(step).Queues[side]
		panel.Lanes = append(panel.Lanes, slide.Lane{Label: ends.Front, Words: queue.Words, Count: queue.Size})
	}
	return panel
}
