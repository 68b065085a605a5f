package braid

import (
	"slices"

	"wordladder/internal/picture"
	"wordladder/internal/say"
)

// Picture draws the braid from left to right, with one ladder picked out. If it is
// blank, the words between the ends are left out.
func (b *Braid) Picture(ladder []string, blank bool) picture.Picture {
	d := drawing{Braid: b, face: picture.Type{Size: 30, Mono: true, Bold: true, Anchor: picture.Centre}}
	for _, row := range b.Rows {
		for _, word := range row.Words {
			d.bead = max(d.bead, d.face.Width(word)+30)
		}
	}
	last := len(b.Rows) - 1
	title := say.Spelt(b.Rows[0].Words[0]) + " → " + say.Spelt(b.Rows[last].Words[0])
	width := max(float64(len(b.Rows))*(d.bead+beadGap)-beadGap+2*margin, 520)
	d.left = (width - float64(last)*(d.bead+beadGap)) / 2
	c := picture.NewCanvas(width, top+float64(b.Columns)*pitch+margin, title)
	heading := picture.Type{Size: 36, Colour: picture.Ink, Bold: true, Anchor: picture.Centre}
	c.Text(width/2, 46, heading.Fitting(title, width-2*margin), title)
	c.Text(width/2, 84, picture.Type{Size: 24, Colour: picture.Muted, Anchor: picture.Centre},
		say.Text("diagram.label").String())

	places := b.Locate(ladder)
	every, picked := "", ""
	for i, row := range b.Rows {
		for _, link := range row.Links {
			every += d.curve(Place{i - 1, link[0]}, Place{i, link[1]})
		}
	}
	for i := 1; i < len(places) && !blank; i++ {
		if from, to := places[i-1], places[i]; from != Nowhere && to != Nowhere && to.Row == from.Row+1 {
			picked += d.curve(from, to)
		}
	}
	c.Path(every, picture.Control, 2)
	c.Path(picked, picture.Accent, 6)
	for i, row := range b.Rows {
		hidden := blank && i != 0 && i != last
		for cell, word := range row.Words {
			d.drawBead(c, Place{i, cell}, say.Spelt(word), hidden, slices.Contains(places, Place{i, cell}))
		}
		if len(row.Others) > 0 {
			others := say.Text("diagram.others").Count("count", len(row.Others)).String()
			d.drawBead(c, Place{i, len(row.Words)}, others, false, false)
		}
	}
	return c.Picture()
}

const margin, top, pitch, beadGap, beadHeight = 36, 110, 78, 48, 52

type drawing struct {
	*Braid
	face picture.Type
	bead float64 // the width of each
	left float64 // the centre of the first
}

func (d drawing) centre(p Place) (x, y float64) {
	spare := float64(d.Columns-d.Rows[p.Row].Cells()) / 2
	return d.left + float64(p.Row)*(d.bead+beadGap), top + (spare+float64(p.Cell)+0.5)*pitch
}

func (d drawing) curve(from, to Place) string {
	x1, y1 := d.centre(from)
	x2, y2 := d.centre(to)
	point := func(x, y float64) string { return picture.Number(x) + " " + picture.Number(y) + " " }
	between := (x1 + x2) / 2
	return "M" + point(x1+d.bead/2, y1) + "C" + point(between, y1) + point(between, y2) + point(x2-d.bead/2, y2)
}

func (d drawing) drawBead(c *picture.Canvas, p Place, text string, hidden, onLadder bool) {
	paint, face := picture.Paint{Fill: picture.Sunk, Outline: picture.Control}, d.face
	face.Colour = picture.Ink
	switch {
	case hidden:
		paint.Fill, text = picture.Paper, ""
	case onLadder:
		paint, face.Colour = picture.Paint{Fill: picture.Navy, Outline: picture.Navy}, picture.Paper
	}
	x, y := d.centre(p)
	c.Box(picture.Around(x, y, d.bead, beadHeight), beadHeight/2, paint)
	c.Text(x, y, face.Fitting(text, d.bead-12), text)
}
