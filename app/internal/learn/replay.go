package learn

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/stage"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

// replay shows a recording that was made elsewhere, or asks for one.
func (p *page) replay() app.UI {
	if p.Player == nil {
		return p.recordingForm()
	}
	f := p.frames()[0]
	code := ui.Only(f.Code != nil, ui.Div("card code", stage.Listing(f)))
	return p.single(f, false, code, stage.Caption("", p.Player.Playing, f.Caption))
}

func (p *page) recordingForm() app.UI {
	const example = `{"format": "wordladder-recording", "version": 1, …}`
	title := say.Text("recording.title")
	if !p.Outcome.Refusal.IsZero() {
		title = say.Text("recording.refused")
	}
	return ui.Form("card stack too-large", p.OpenRecording,
		ui.Heading(title),
		ui.Warnings(p.Outcome.Refusal),
		ui.Labelled(say.Text("recording.paste"), p.RecordingInput, ui.WordsArea(p.RecordingInput, 10, example)),
		ui.Row(ui.Submit("primary", say.Text("turn.open"))),
	)
}
