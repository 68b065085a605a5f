package picture

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"strings"
	"testing"
	"time"

	"wordladder/internal/say"
)

// texts parses a picture as XML, and returns its lines of text.
func texts(t *testing.T, p Picture) (lines []string) {
	t.Helper()
	var svg struct {
		Texts []struct {
			Text  string   `xml:",chardata"`
			Spans []string `xml:"tspan"`
		} `xml:"text"`
	}
	if err := xml.Unmarshal([]byte(p.SVG), &svg); err != nil {
		t.Fatal(err)
	}
	for _, text := range svg.Texts {
		lines = append(lines, text.Text+strings.Join(text.Spans, ""))
	}
	return lines
}

var catToDog = []string{"cat", "cot", "cog", "dog"}

func TestABlankLadderHasOnlyItsEnds(t *testing.T) {
	for blank, want := range map[bool]string{false: "CATCOTCOGDOG", true: "CATDOG"} {
		got := strings.Join(texts(t, Ladder{Words: catToDog, Blank: blank}.Picture()), "")
		if got != "CAT → DOG3 moves123"+want {
			t.Errorf("blank %v: %s", blank, got)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const title, clue = `</text><script>alert("&")</script>`, "<b>1 < 2</b> \x00]]>"
	l := Ladder{Words: catToDog, Title: title, Clues: []say.Message{say.Verbatim(clue)}}
	lines := texts(t, l.Picture())
	if lines[0] != title || lines[2] != strings.ReplaceAll(clue, "\x00", " ") {
		t.Errorf("the text is %q", lines)
	}
}

func TestALongLadderKeepsTheShapeOfASlide(t *testing.T) {
	for _, words := range []int{2, 9, 10, 30, MostRungs} {
		p := Ladder{Words: strings.Fields(strings.Repeat("cold cord ", words))[:words]}.Picture()
		if ratio := float64(p.Width) / float64(p.Height); ratio < 0.5 || ratio > 2.5 {
			t.Errorf("%d words take %d×%d", words, p.Width, p.Height)
		}
	}
}

func TestProseWrapsWithinItsWidthAndLosesNothing(t *testing.T) {
	face := Type{Size: 20}
	for _, text := range []string{strings.Repeat("a pet that purrs, ", 9), strings.Repeat("每次只换一个字，", 9)} {
		whole := ""
		for _, line := range wrap([]say.Span{{Text: text}}, face, 300) {
			whole += line[0].Text
			if width := face.Width(strings.TrimRight(line[0].Text, " ，")); width > 300 {
				t.Errorf("%q is %.0f wide", line[0].Text, width)
			}
		}
		if whole != text {
			t.Errorf("it became %q", whole)
		}
	}
}

func TestAFilmPlaysBackItsFrames(t *testing.T) {
	white, amber := color.RGBA{0xff, 0xff, 0xff, 0xff}, color.RGBA{0xf6, 0xb7, 0x3c, 0xff}
	film := NewFilm()
	var frames []*image.RGBA
	for _, left := range []int{0, 5, 5, 22} {
		frame := image.NewRGBA(image.Rect(0, 0, 30, 20))
		draw.Draw(frame, frame.Rect, image.NewUniform(white), image.Point{}, draw.Src)
		draw.Draw(frame, image.Rect(left, 3, left+8, 9), image.NewUniform(amber), image.Point{}, draw.Src)
		frames = append(frames, frame)
		film.Add(frame.Pix, 30, time.Second/2)
	}
	file, err := film.GIF(func() error { return nil })
	if err != nil {
		t.Fatal(err)
	}
	played, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil || len(played.Image) != len(frames) || played.Delay[1] != 50 {
		t.Fatalf("%+v, %v", played, err)
	}
	screen := image.NewRGBA(frames[0].Rect)
	for i, part := range played.Image {
		draw.Draw(screen, part.Rect, part, part.Rect.Min, draw.Src)
		if !bytes.Equal(screen.Pix, frames[i].Pix) || i > 0 && part.Rect.Dy() > 6 {
			t.Errorf("frame %d is wrong, or larger than its change: %v", i, part.Rect)
		}
	}
}
