package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"time"
)

// A Frame is one picture of an animation, which is drawn when it is wanted. All are of one size.
type Frame struct {
	Draw  func() Picture
	Lasts time.Duration
}

// A Film turns the pixels of some frames into a GIF. Each frame keeps only the part that has changed.
type Film struct {
	gif     gif.GIF
	last    *image.RGBA
	palette color.Palette
	nearest map[[3]byte]uint8
}

// blends are the colours that meet at an edge, between which smoothing makes shades.
var blends = [][2]Colour{
	{Paper, Ink}, {Paper, Muted}, {Paper, Edge}, {Paper, Control}, {Paper, Navy}, {Paper, Accent}, {Paper, Rail},
	{Paper, Rung}, {Paper, AmberDeep}, {Paper, Danger}, {Amber, Ink}, {Amber, AmberDeep}, {AmberSoft, Amber},
	{Sunk, Muted}, {Band, Control}, {Mint, Ink}, {DangerSoft, Danger}, {GoodSoft, Good},
}

// NewFilm returns one with no frames.
func NewFilm() *Film {
	const shades = 6
	f := &Film{nearest: map[[3]byte]uint8{}}
	for _, pair := range blends {
		for shade := range Colour(shades + 1) {
			mix := func(shift int) uint8 {
				return uint8((pair[0]>>shift&0xff*(shades-shade) + pair[1]>>shift&0xff*shade) / shades)
			}
			f.palette = append(f.palette, color.RGBA{mix(16), mix(8), mix(0), 0xff})
		}
	}
	return f
}

// Add takes the next frame's pixels, as opaque RGBA, row by row.
func (f *Film) Add(pixels []byte, width int, lasts time.Duration) {
	frame := &image.RGBA{Pix: pixels, Stride: 4 * width, Rect: image.Rect(0, 0, width, len(pixels)/4/width)}
	part := image.NewPaletted(changed(f.last, frame), f.palette)
	previous, index := [3]byte{}, f.index([3]byte{})
	for y := part.Rect.Min.Y; y < part.Rect.Max.Y; y++ {
		from, to := frame.Pix[frame.PixOffset(part.Rect.Min.X, y):], part.Pix[part.PixOffset(part.Rect.Min.X, y):]
		for x := range part.Rect.Dx() {
			if colour := [3]byte(from[4*x:]); colour != previous {
				previous, index = colour, f.index(colour)
			}
			to[x] = index
		}
	}
	f.last = frame
	f.gif.Image = append(f.gif.Image, part)
	f.gif.Delay = append(f.gif.Delay, int(lasts/(10*time.Millisecond)))
}

func (f *Film) index(colour [3]byte) uint8 {
	index, known := f.nearest[colour]
	if !known {
		index = uint8(f.palette.Index(color.RGBA{colour[0], colour[1], colour[2], 0xff}))
		f.nearest[colour] = index
	}
	return index
}

// changed returns a rectangle, never empty, outside which two frames are the same.
func changed(before, after *image.RGBA) (box image.Rectangle) {
	if before == nil {
		return after.Rect
	}
	for y := range after.Rect.Dy() {
		old, row := before.Pix[y*after.Stride:][:after.Stride], after.Pix[y*after.Stride:][:after.Stride]
		if bytes.Equal(old, row) {
			continue
		}
		first, last := 0, len(row)-1
		for old[first] == row[first] {
			first++
		}
		for old[last] == row[last] {
			last--
		}
		box = box.Union(image.Rect(first/4, y, last/4+1, y+1))
	}
	if box.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return box
}

// GIF returns the file, which plays for ever. It calls pause now and then, and gives up if that fails.
func (f *Film) GIF(pause func() error) ([]byte, error) {
	f.gif.Config = image.Config{ColorModel: f.palette, Width: f.last.Rect.Dx(), Height: f.last.Rect.Dy()}
	file := pausingBuffer{pause: pause}
	err := gif.EncodeAll(&file, &f.gif)
	return file.data, err
}

type pausingBuffer struct {
	data  []byte
	pause func() error
}

func (b *pausingBuffer) Write(data []byte) (int, error) {
	b.data = append(b.data, data...)
	return len(data), b.pause()
}
