// Package markup writes HTML and SVG as text, with everything that it is given escaped.
//
// Pictures are written so, and so are the parts of a page that have many elements and
// no handlers: a browser parses those far faster than a program can build them.
package markup

import "unicode/utf8"

// A Writer builds one fragment. The zero value is empty.
type Writer struct{ text []byte }

func (w *Writer) write(markup string) { w.text = append(w.text, markup...) }

// Open starts an element. Attributes are names and values in turn; one whose value is empty is left out.
func (w *Writer) Open(tag string, attributes ...string) {
	w.write("<")
	w.write(tag)
	for i := 0; i < len(attributes); i += 2 {
		if attributes[i+1] != "" {
			w.write(" ")
			w.write(attributes[i])
			w.write(`="`)
			w.Text(attributes[i+1])
			w.write(`"`)
		}
	}
	w.write(">")
}

// Close ends an element.
func (w *Writer) Close(tag string) {
	w.write("</")
	w.write(tag)
	w.write(">")
}

// Element writes one that holds only text.
func (w *Writer) Element(tag, text string, attributes ...string) {
	w.Open(tag, attributes...)
	w.Text(text)
	w.Close(tag)
}

// Text writes text. Control characters, which XML forbids, become spaces.
func (w *Writer) Text(text string) {
	for i := range len(text) {
		if !isPlain[text[i]] {
			w.write(text[:i])
			w.escape(text[i:])
			return
		}
	}
	w.write(text)
}

// isPlain marks the bytes that stand for themselves. Most text has no others, and is copied in one piece.
var isPlain = func() (plain [256]bool) {
	for b := byte(' '); b < utf8.RuneSelf; b++ {
		plain[b] = b != '&' && b != '<' && b != '>' && b != '"'
	}
	return plain
}()

func (w *Writer) escape(text string) {
	for _, r := range text {
		switch {
		case r == '&':
			w.write("&amp;")
		case r == '<':
			w.write("&lt;")
		case r == '>':
			w.write("&gt;")
		case r == '"':
			w.write("&quot;")
		case r < ' ' || r == 0xfffe || r == 0xffff:
			w.write(" ")
		default:
			w.text = utf8.AppendRune(w.text, r)
		}
	}
}

// Reset empties the writer, but keeps its memory for the next fragment.
func (w *Writer) Reset() { w.text = w.text[:0] }

func (w *Writer) String() string { return string(w.text) }
