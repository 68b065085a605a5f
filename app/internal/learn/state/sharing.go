package state

import (
	"time"

	"wordladder/app/internal/recording"
	"wordladder/app/internal/share"
	"wordladder/app/internal/slide"
	"wordladder/internal/picture"
	"wordladder/internal/say"
)

// mostSlides is the length of the longest search that is printed or animated, in its coarsest steps if need be.
const mostSlides = 150

// Subject returns what there is to share of the view.
func (p *Page) Subject() share.Subject {
	view := p.View
	view.Sheets = 0 // A class set has its keys with it.
	view.Picks = "" // The picks that have been made are the answer so far.
	s := share.Subject{Title: p.Title(), Link: view.Link()}
	view.Presenting = false
	s.Embed = view.Link()
	if p.View.Sheets > 0 || p.View.Picks != "" {
		s.WithAnswers = p.View.Link()
	}
	s.Name = view.Pair.From + "-" + view.Pair.To + "-search"
	frames := p.Frames()
	if frames == nil {
		return s
	}
	s.Pictures = []share.Drawing{{Label: say.Text("share.this-step"), Draw: func(o share.Options) picture.Picture {
		step := p.slide(p.Frames())
		step.Blank = o.Blank
		if p.Player != nil {
			step.Place = p.stepOf(p.Player.Place)
		}
		return step.Picture()
	}}}
	if p.Player != nil {
		s.Slides = p.tour
	}
	if p.Player != nil && p.Outcome.isSmall() {
		s.Animation = p.tour
	}
	return s
}

// tour returns a slide for each stop of the player.
func (p *Page) tour() (slides []picture.Frame) {
	const timeToRead = 1500 * time.Millisecond
	for _, place := range p.Player.Tour(mostSlides) {
		draw := func() picture.Picture {
			step := p.slide(modes[p.View.Mode].frames(p, place))
			step.Place = p.stepOf(place)
			return step.Picture()
		}
		slides = append(slides, picture.Frame{Draw: draw, Lasts: time.Duration(float64(timeToRead) / p.Player.Speed)})
	}
	slides[len(slides)-1].Lasts *= 3
	return slides
}

func (p *Page) stepOf(place recording.Place) say.Message {
	return say.Text("learn.step-of").Count("step", place.Step()).Count("last", p.Player.Last())
}

func (p *Page) slide(frames []recording.Frame) slide.Slide {
	title := say.Text("slide.pair").With("from", say.Spelt(p.View.Pair.From)).With("to", say.Spelt(p.View.Pair.To))
	switch o := p.Outcome; {
	case o.Contrast != nil:
		title = o.Contrast.Describe(o.Contrast.Mistake).Title
	case o.Written != nil && o.Written.Title != "":
		title = say.Verbatim(o.Written.Title)
	}
	return slide.Slide{Title: title, Frames: frames}
}
