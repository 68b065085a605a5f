package slide

import (
	"cmp"
	"slices"

	"wordladder/app/internal/recording"
	"wordladder/app/internal/scene"
	"wordladder/internal/picture"
	"wordladder/internal/say"
)

const labelRoom, laneHeight = 30, 66

// drawLanes shares a row out between a frame's lanes. A variable gets only what its one word needs.
func drawLanes(c *picture.Canvas, f recording.Frame, r picture.Rect) {
	const variableWidth = 170
	lanes := slices.DeleteFunc(slices.Clone(f.Lanes), func(l recording.Lane) bool {
		return l.Covered || l.Role == recording.Parents
	})
	spare, sharers := r.Width+gap, 0
	for _, lane := range lanes {
		if lane.Role == recording.Variable {
			spare -= variableWidth + gap
		} else {
			sharers++
		}
	}
	for _, lane := range lanes {
		r.Width = spare/float64(max(sharers, 1)) - gap
		if lane.Role == recording.Variable {
			r.Width = variableWidth
		}
		drawLane(c, lane, r, f.Blank)
		r.X += r.Width + gap
	}
}

func drawLane(c *picture.Canvas, lane recording.Lane, r picture.Rect, blank bool) {
	front, back := lane.Labels()
	if blank { // The labels have counts in them.
		front, back = cmp.Or(lane.Front, lane.Name), lane.Back
	}
	small := picture.Type{Size: 20, Colour: picture.Muted}
	c.Text(r.X, r.Y+14, small.Fitting(front.String(), r.Width), front.String())
	if small.Width(front.String()+back.String())+gap < r.Width {
		small.Anchor = picture.Right
		c.Text(r.X+r.Width, r.Y+14, small, back.String())
	}
	r.Y, r.Height = r.Y+labelRoom, laneHeight
	if lane.Role != recording.Variable {
		c.Box(
			picture.Rect{X: r.X, Y: r.Y - 3, Width: r.Width, Height: r.Height + 6},
			0,
			picture.Paint{Fill: picture.Rail},
		)
		c.Box(r, 0, picture.Paint{Fill: picture.AmberSoft})
	}
	if !blank {
		drawChips(c, lane, r)
	}
}

func drawChips(c *picture.Canvas, lane recording.Lane, r picture.Rect) {
	fit := lane.Fit(r.Width, r.Height)
	size := recording.ChipSizes[fit.Size]
	font, rowHeight := size.Font*r.Height, r.Height/float64(size.Rows)
	spacing := recording.ChipSpacing * font
	x, middle := r.X+spacing, r.Y+rowHeight/2
	for _, drawn := range lane.Drawn(fit) {
		chip, look := recording.Chip{Word: fit.GapText()}, look{ink: picture.Muted}
		if drawn != nil {
			chip, look = *drawn, lookOf(lane.Role, drawn.Style)
		}
		width := chip.Ems() * font
		if x+width > r.X+r.Width && size.Rows > 1 {
			x, middle = r.X+spacing, middle+rowHeight
		}
		if drawn != nil {
			c.Box(picture.Around(x+width/2, middle, width, 1.6*font), 0.3*font, look.Paint)
		}
		face := picture.Type{Size: font, Colour: look.ink, Mono: true, Bold: true}
		c.Text(x+recording.ChipPadding*font, middle, face, say.Spelt(chip.Word))
		if chip.Note != "" {
			face.Size, face.Bold, face.Anchor = recording.NoteSize*font, false, picture.Right
			c.Text(x+width-recording.ChipPadding*font, middle, face, chip.Note)
		}
		x += width + spacing
	}
}

func lookOf(role recording.Role, style recording.ChipStyle) look {
	switch style {
	case recording.Again:
		return look{picture.Paint{Fill: picture.DangerSoft, Outline: picture.Danger}, picture.Danger}
	case recording.Unlisted:
		return look{picture.Paint{Fill: picture.Paper, Outline: picture.Danger, Dashed: true}, picture.Danger}
	case recording.Other:
		return look{picture.Paint{Fill: picture.Paper, Outline: picture.Accent}, picture.Accent}
	}
	return looks[[...]scene.Look{
		recording.Waiting: scene.LookWaiting, recording.WaitingBackward: scene.LookWaitingBackward,
		recording.Holding: scene.LookDone, recording.Variable: scene.LookCurrent, recording.Ladder: scene.LookRung,
	}[role]]
}
