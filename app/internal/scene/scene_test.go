package scene_test

import (
	"bytes"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/scene"
	"wordladder/solver"
)

var (
	desktop = scene.Point{X: 775, Y: 340}
	phone   = scene.Point{X: 322, Y: 260}
)

// lattice returns words that are points of a grid, spelt so that a move is one
// step along an axis. From corner to corner takes axes×(side−1) moves.
func lattice(axes, side int) []string {
	words := []string{""}
	for range axes {
		var longer []string
		for _, word := range words {
			for i := range side {
				longer = append(longer, word+string([]byte{'a' + byte(i/2), 'a' + byte((i+1)/2)}))
			}
		}
		words = longer
	}
	return words
}

func search(t testing.TB, words []string, method solver.Method) (*timeline.Timeline, *scene.Map) {
	t.Helper()
	from, to := words[0], words[len(words)-1]
	g, _ := solver.New(words)
	moves, err := g.Distance(from, to)
	if err != nil {
		moves = -1
	}
	line, err := timeline.New(g, from, to, method)
	if err != nil {
		t.Fatal(err)
	}
	m, err := scene.NewMap(g, line.Search(to, moves))
	if err != nil {
		t.Fatal(err)
	}
	return line, m
}

func TestSmallListsShowEveryWordAndMove(t *testing.T) {
	for method := range solver.AStar + 1 {
		line, m := search(t, strings.Fields("hit hot dot dog lot log zzz cog"), method)
		for _, size := range []scene.Point{desktop, phone} {
			f := line.At(0)
			l := scene.NewLayout(m, size, 1)
			d := l.Draw(f.Still(), scene.None)
			if !l.Named || len(d.Labels) != 8 || len(d.Moves) != 9 || m.Nodes[m.Goal].Column != 4 {
				t.Errorf("%v at %v: %d words, moves %v", method, size, len(d.Labels), d.Moves)
			}
		}
	}
}

func TestLabelsNeverOverlapOrLeaveThePicture(t *testing.T) {
	for _, words := range [][]string{lattice(2, 4), lattice(2, 16), lattice(4, 10), append(lattice(3, 8), "zzzzzz")} {
		for method := range solver.AStar + 1 {
			line, m := search(t, words, method)
			for _, size := range []scene.Point{desktop, phone} {
				l := scene.NewLayout(m, size, 1)
				for step := line.Last(); step >= 0; step -= 1 + line.Last()/15 {
					f := line.At(step)
					labels := l.Draw(f.Still(), scene.None).Labels
					for i, a := range labels {
						if a.At.X < a.Size.X/2 || a.At.Y < a.Size.Y/2 || a.At.X+a.Size.X/2 > size.X ||
							a.At.Y+a.Size.Y/2 > size.Y {
							t.Fatalf("%d words, %v, %v: %+v is cut off", len(words), method, size, a)
						}
						for _, b := range labels[:i] {
							if a.Overlaps(b) {
								t.Fatalf("%d words, %v, %v: %+v covers %+v", len(words), method, size, a, b)
							}
						}
					}
				}
			}
		}
	}
}

func TestTenThousandDotsStayApart(t *testing.T) {
	_, m := search(t, lattice(4, 10), solver.BreadthFirst)
	l := scene.NewLayout(m, desktop, 1)
	if l.Pitch < 2.5 || len(l.Headings) < len(l.Columns) {
		t.Errorf("pitch %v, and counts on %d of %d layers", l.Pitch, len(l.Headings), len(l.Columns))
	}
	for id := 0; id < len(l.At); id += 37 {
		for other, at := range l.At {
			if other != id && max(math.Abs(at.X-l.At[id].X), math.Abs(at.Y-l.At[id].Y)) < l.Pitch-1e-6 {
				t.Fatalf("dots %d and %d are closer than the pitch", id, other)
			}
		}
		if got := l.Nearest(l.At[id], len(l.At)); int(got) != id {
			t.Fatalf("pointing at dot %d names %d", id, got)
		}
	}
}

func TestPixelsDependOnTheFrameAlone(t *testing.T) {
	line, m := search(t, lattice(4, 8), solver.BreadthFirst)
	rng := rand.New(rand.NewPCG(1, 1))
	for _, scale := range []float64{1, 1.25, 2} {
		l := scene.NewLayout(m, desktop, 1)
		wandering := scene.NewDots(l, scale, scene.Colour{1}, scene.Colour{2})
		canvas := bytes.Clone(wandering.Pixels)
		for range 10 {
			f := line.At(rng.IntN(line.Last()))
			top, bottom := wandering.Paint(f.Still())
			copy(canvas[4*top*wandering.Width:], wandering.Pixels[4*top*wandering.Width:4*bottom*wandering.Width])
			fresh := scene.NewDots(l, scale, scene.Colour{1}, scene.Colour{2})
			fresh.Paint(f.Still())
			if !bytes.Equal(canvas, fresh.Pixels) || !bytes.Contains(canvas, []byte{2, 0, 0}) {
				t.Fatalf("scale %v: step %d looks different after seeking", scale, f.Step)
			}
		}
	}
}

// BenchmarkSeek jumps about in a search of 10,000 words, and reports the share
// of a 60 Hz frame that one jump takes.
func BenchmarkSeek(b *testing.B) {
	line, m := search(b, lattice(4, 10), solver.BreadthFirst)
	l, rng := scene.NewLayout(m, desktop, 1), rand.New(rand.NewPCG(1, 1))
	dots := scene.NewDots(l, 2, scene.Colour{1}, scene.Colour{2})
	for b.Loop() {
		f := line.At(rng.IntN(line.Last()))
		l.Draw(f.Still(), scene.None)
		dots.Paint(f.Still())
	}
	b.ReportMetric(b.Elapsed().Seconds()*60/float64(b.N), "frames/op")
}
