package state

import (
	"context"
	"strings"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/link"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/savedlists"
	"wordladder/solver"
)

// replaying shows a recording that was made elsewhere.
type replaying struct{ plainMode }

func (replaying) traits() Traits { return Traits{name: "recording", Units: everyUnit} }

func (replaying) read(r *link.Reader, s *Search) { s.Recording = r.Get("recording") }

func (replaying) write(s Search, l link.Link) link.Link {
	return l.Unless("recording", s.Recording, "")
}

func (replaying) ownPair(s Search) (link.Pair, bool) {
	written, refusal := recording.Read(s.Recording)
	if !refusal.IsZero() {
		return lesson.Layers.Pair, true
	}
	return link.Pair{From: written.From, To: written.To, List: link.Inline(written.Words), Ends: solver.EndsNone}, true
}

func (replaying) search(_ context.Context, _ *savedlists.Library, s Search) Outcome {
	o := Outcome{Ready: true}
	if s.Recording == "" {
		return o
	}
	o.Written, o.Refusal = recording.Read(s.Recording)
	if o.Written != nil {
		o.Recordings = []recording.Recording{o.Written}
	}
	return o
}

// OpenRecording plays the recording that has been pasted.
func (p *Page) OpenRecording() {
	text, _ := p.RecordingInput.Take()
	view := newView(Search{Mode: Replaying, Recording: strings.TrimSpace(text)})
	view.Pair, _ = replaying{}.ownPair(view.Search)
	p.change(view, func() {})
}
