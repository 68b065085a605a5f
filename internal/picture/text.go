package picture

import (
	"strings"
	"unicode"

	"wordladder/internal/say"
)

// The first name of each is the site's own, and the second that of the same face when it is installed.
const (
	sans = "'Atkinson Next', 'Atkinson Hyperlegible Next', Arial, sans-serif"
	mono = "'Atkinson Mono', 'Atkinson Hyperlegible Mono', Consolas, Menlo, monospace"
)

// A Type is how text is set.
type Type struct {
	Size       float64
	Colour     Colour
	Mono, Bold bool
	Anchor     Anchor
}

// An Anchor is the part of a line that stands at its position.
type Anchor string

const (
	Left   Anchor = ""
	Centre Anchor = "middle"
	Right  Anchor = "end"
)

func isWide(r rune) bool {
	return r >= 0x2e80 && (r < 0xa4d0 || 0xac00 <= r && r < 0xd7a4 || r >= 0xf900)
}

// Width returns about how wide some text is. It errs on the wide side, since the viewer's fonts are not known.
func (t Type) Width(text string) (width float64) {
	for _, r := range text {
		switch {
		case unicode.IsMark(r):
		case isWide(r):
			width++
		case t.Mono:
			width += 0.63
		case strings.ContainsRune(" ,.:;'’!ijlrtf", r):
			width += 0.33
		case unicode.IsUpper(r) || strings.ContainsRune("mw→", r):
			width += 0.8
		default:
			width += 0.59
		}
	}
	return width * t.Size
}

// Fitting returns the type, made smaller if some text would otherwise be too wide.
func (t Type) Fitting(text string, width float64) Type {
	t.Size *= min(1, width/max(t.Width(text), 1))
	return t
}

func (t Type) face() (attributes []string) {
	if t.Mono {
		attributes = append(attributes, "font-family", mono)
	}
	if t.Bold {
		attributes = append(attributes, "font-weight", "700")
	}
	return attributes
}

func (c *Canvas) openText(x, y float64, t Type) {
	baseline := y + 0.35*t.Size // Not every reader of SVG can centre a line itself.
	c.out.Open("text", append(t.face(), "x", Number(x), "y", Number(baseline),
		"font-size", Number(t.Size), "fill", t.Colour.String(), "text-anchor", string(t.Anchor))...)
}

// Text draws one line, whose middle is at y.
func (c *Canvas) Text(x, y float64, t Type, text string) {
	if strings.TrimSpace(text) != "" {
		c.openText(x, y, t)
		c.out.Text(text)
		c.out.Close("text")
	}
}

// Prose draws a message from the left of a rectangle, midway down it, and as large as fits.
func (c *Canvas) Prose(r Rect, t Type, m say.Message) {
	const leading = 1.2
	lines := wrap(m.Spans(), t, r.Width)
	for float64(len(lines))*leading*t.Size > r.Height && t.Size > 6 {
		t.Size *= 0.92
		lines = wrap(m.Spans(), t, r.Width)
	}
	for i, line := range lines {
		c.openText(r.X, r.Y+r.Height/2+(float64(i)-float64(len(lines)-1)/2)*leading*t.Size, t)
		for _, span := range line {
			c.out.Element("tspan", span.Text, t.of(span).face()...)
		}
		c.out.Close("text")
	}
}

func (t Type) of(span say.Span) Type {
	t.Mono, t.Bold = span.Tag == say.WordTag, span.Tag != ""
	return t
}

func wrap(spans []say.Span, t Type, width float64) (lines [][]say.Span) {
	var line []say.Span
	used := 0.0
	for _, span := range spans {
		for _, piece := range unbreakables(span.Text) {
			needs := t.of(span).Width(piece)
			hangs := strings.TrimFunc(piece,
				func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }) == ""
			if used+needs > width && line != nil && !hangs {
				lines, line, used = append(lines, line), nil, 0
			}
			if last := len(line) - 1; last >= 0 && line[last].Tag == span.Tag {
				line[last].Text += piece
			} else {
				line = append(line, say.Span{Text: piece, Tag: span.Tag})
			}
			used += needs
		}
	}
	if line != nil {
		lines = append(lines, line)
	}
	return lines
}

// unbreakables cuts text after each space and each wide character, and within any run that is too long for a line.
func unbreakables(text string) (pieces []string) {
	const longest = 24
	var piece []rune
	for _, r := range text {
		piece = append(piece, r)
		if r == ' ' || isWide(r) || len(piece) == longest {
			pieces, piece = append(pieces, string(piece)), nil
		}
	}
	if piece != nil {
		pieces = append(pieces, string(piece))
	}
	return pieces
}
