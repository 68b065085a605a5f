package picture

import (
	"math"
	"slices"
	"strconv"
	"time"

	"wordladder/internal/move"
	"wordladder/internal/say"
)

// MostRungs is the length of the longest ladder that has a picture.
const MostRungs = 120

// A Ladder is one to draw.
type Ladder struct {
	Words     []string
	Title     string        // By default it names the two ends.
	Clues     []say.Message // one for each word, or none
	Blank     bool          // The words between the ends are left out.
	LowerCase bool
}

const (
	tile, tileGap, rungGap = 76, 8, 14
	railWidth, railInset   = 10, 12
	margin, numberRoom     = 40, 44
	titleRoom, clueRoom    = 84, 470
)

// A frame is the measurements of a ladder's picture. A long ladder goes on in further columns.
type frame struct {
	Ladder
	rows          int     // in a column
	span, column  float64 // from rail to rail, and from column to column
	left          float64 // of the first column
	width, height float64
	capitals      bool
}

func (l Ladder) measure() frame {
	f := frame{Ladder: l, capitals: !l.LowerCase && move.HasCapitals(l.Words...)}
	letters := 0
	for _, word := range l.Words {
		letters = max(letters, len(move.Tiles(move.Spell(word))))
	}
	f.span = float64(letters*(tile+tileGap) - tileGap + 2*(railWidth+railInset))
	f.column = numberRoom + f.span + numberRoom
	if slices.ContainsFunc(l.Clues, func(clue say.Message) bool { return !clue.IsZero() }) {
		f.column += clueRoom
	}
	// Columns are added while that brings the picture nearer to the shape of a slide.
	const comfortable, slide = 9, 16.0 / 9
	words := float64(len(l.Words))
	columns := max(1, math.Round(math.Sqrt(words*(tile+rungGap)*slide/f.column)))
	columns = min(columns, math.Ceil(words/comfortable))
	f.rows = int(math.Ceil(words / columns))
	f.width = max(columns*f.column+2*margin, 520)
	f.left = (f.width - columns*f.column) / 2
	f.height = titleRoom + float64(f.rows*(tile+rungGap)) + 2*margin
	return f
}

// corner returns the top left corner of a word's first tile.
func (f frame) corner(word int) (x, y float64) {
	x = f.left + float64(word/f.rows)*f.column + numberRoom + railWidth + railInset
	return x, margin + titleRoom + float64(word%f.rows*(tile+rungGap))
}

func (f frame) cased(text string) string {
	if f.capitals {
		return move.InCapitals(text)[0]
	}
	return text
}

// Picture draws the whole ladder.
func (l Ladder) Picture() Picture {
	shown := len(l.Words) - 1
	if l.Blank {
		shown = 0
	}
	return l.measure().draw(shown).Picture()
}

// draw shows the words up to one, and the goal.
func (f frame) draw(shown int) *Canvas {
	last := len(f.Words) - 1
	title := f.Title
	if title == "" {
		title = f.cased(say.Spelt(f.Words[0])) + " → " + f.cased(say.Spelt(f.Words[last]))
	}
	c := NewCanvas(f.width, f.height, title)
	heading := Type{Size: 40, Colour: Ink, Bold: true, Anchor: Centre}
	c.Text(f.width/2, margin+6, heading.Fitting(title, f.width-2*margin), title)
	c.Text(f.width/2, margin+46, Type{Size: 24, Colour: Muted, Anchor: Centre},
		say.Text("count.moves").Count("moves", last).String())
	for i := range f.Words {
		f.drawRung(c, i)
	}
	for i, word := range f.Words {
		x, y := f.corner(i)
		switch {
		case i <= shown:
			f.drawTiles(c, x, y, f.step(i), i == 0 || i == last)
		case i == last:
			f.drawTiles(c, x, y, move.Tiles(move.Spell(word)), true)
		default:
			f.drawTiles(c, x, y, make([]move.Tile, len(f.step(i))), false)
		}
	}
	return c
}

func (f frame) step(word int) []move.Tile {
	return move.Tiles(move.Between(f.Words[max(word-1, 0)], f.Words[word]).Letters)
}

func (f frame) drawRung(c *Canvas, word int) {
	x, y := f.corner(word)
	left, middle := x-railWidth-railInset, y+tile/2
	c.Box(Rect{left, middle - 4, f.span, 8}, 0, Paint{Fill: Rung})
	for _, rail := range []float64{left, left + f.span - railWidth} {
		c.Box(Rect{rail, y - rungGap, railWidth, tile + 2*rungGap}, 4, Paint{Fill: Rail})
	}
	if word > 0 {
		c.Text(left-12, middle, Type{Size: 22, Colour: Muted, Anchor: Right}, strconv.Itoa(word))
	}
	if word < len(f.Clues) {
		c.Prose(Rect{left + f.span + 24, y - 4, clueRoom, tile + 8}, Type{Size: 30, Colour: Ink}, f.Clues[word])
	}
}

func (f frame) drawTiles(c *Canvas, x, y float64, tiles []move.Tile, isEnd bool) {
	for i, t := range tiles {
		f.drawTile(c, Rect{x + f.across(i, len(tiles)), y, tile, tile}, t, isEnd)
	}
}

// across returns how far along its rung one of so many tiles stands.
func (f frame) across(place, tiles int) float64 {
	if move.RunsLeftwards(f.Words[0]) {
		place = tiles - 1 - place
	}
	return float64(place * (tile + tileGap))
}

func (f frame) drawTile(c *Canvas, r Rect, t move.Tile, isEnd bool) {
	paint, ink := Paint{Fill: Paper, Outline: Edge}, Ink
	switch {
	case t.Fate != move.Kept:
		paint = Paint{Fill: Amber, Outline: AmberDeep}
	case isEnd:
		paint, ink = Paint{Fill: Navy, Outline: Navy}, Paper
	case t.Text == "":
		paint.Outline = Control
	}
	c.Box(r, 13, paint)
	if r.Height > 0.6*tile {
		c.Text(r.X+r.Width/2, r.Y+r.Height/2, Type{Size: 46, Colour: ink, Bold: true, Anchor: Centre}, f.cased(t.Shown))
	}
}

// MostAnimated is the length of the longest ladder that has an animation.
const MostAnimated = 27

// Animation builds the ladder as the site does: each word climbs out of the last, and its new letters turn over.
func (l Ladder) Animation() (frames []Frame) {
	const instant, beat = 50 * time.Millisecond, 800 * time.Millisecond
	f := l.measure()
	add := func(lasts time.Duration, draw func() *Canvas) {
		frames = append(frames, Frame{Draw: func() Picture { return draw().Picture() }, Lasts: lasts})
	}
	for word := range l.Words {
		for _, progress := range []float64{0.35, 0.75, 1, 1.25, 1.5, 1.75} {
			if word > 0 {
				add(instant, func() *Canvas { return f.drawArriving(word, progress) })
			}
		}
		add(beat, func() *Canvas { return f.draw(word) })
	}
	frames[len(frames)-1].Lasts = 4 * beat
	return frames
}

// drawArriving shows a word that climbs as progress goes to 1, and turns over as it goes on to 2.
func (f frame) drawArriving(word int, progress float64) *Canvas {
	c := f.draw(word - 1)
	fromX, fromY := f.corner(word - 1)
	x, y := f.corner(word)
	climbed := min(progress, 1)
	x, y = fromX+(x-fromX)*climbed, fromY+(y-fromY)*climbed
	tiles, isEnd := f.step(word), word == len(f.Words)-1
	if progress < 1 {
		f.drawTiles(c, x, y, move.Tiles(move.Spell(f.Words[word-1])), false)
		return c
	}
	for i, t := range tiles {
		r := Rect{x + f.across(i, len(tiles)), y, tile, tile}
		if t.Fate != move.Kept {
			c.Box(Around(r.X+tile/2, y+tile/2, tile+4, tile+4), 0, Paint{Fill: Paper})
			r = Around(r.X+tile/2, y+tile/2, tile, max(tile*math.Abs(math.Cos(math.Pi*progress)), 6))
		}
		if progress < 1.5 {
			t.Fate, t.Shown = move.Kept, t.WasText
		}
		f.drawTile(c, r, t, isEnd && progress >= 1.5)
	}
	return c
}
