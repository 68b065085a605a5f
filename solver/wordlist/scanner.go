package wordlist

import (
	"io"
	"strings"
	"unicode/utf8"
)

const (
	end       = -1   // the separator at the end of the input
	endOfFile = 0x1a // DOS's mark, taken for a line end
)

// A scanner cuts text into pieces, holding at most two windows of it. Without
// a reader it scans just the text in rest.
type scanner struct {
	*pacer
	r    io.Reader // nil once drained
	rest string
	buf  []byte
}

// fill makes rest at least half a window long, if the input has that much.
func (s *scanner) fill() {
	if s.err != nil {
		s.rest, s.r = "", nil
	}
	if s.r == nil || len(s.rest) >= window/2 {
		return
	}
	if s.buf == nil {
		s.buf = make([]byte, window)
	}
	n := 0
	for n < window && s.r != nil && !s.stopped(1) {
		more, err := s.r.Read(s.buf[n:])
		n += more
		if err != nil {
			s.r = nil
			if err != io.EOF {
				s.fail(err)
			}
		}
	}
	s.rest += string(s.buf[:n])
}

func (s *scanner) more() bool {
	s.fill()
	return s.rest != "" && s.err == nil
}

// stops is a set of separators. Line ends are in every set.
type stops struct {
	bytes [256]bool // the first bytes of the members
	runes string
}

const lineEnds = "\n\r\v\f\x1a\u0085\u2028\u2029"

func stopAt(separators string) *stops {
	set := &stops{runes: separators + lineEnds}
	for i := range set.runes {
		set.bytes[set.runes[i]] = true
	}
	return set
}

// index finds the first separator that starts before limit. It reports any line end as '\n'.
func (set *stops) index(text string, limit int) (at int, separator rune, size int) {
	for i := range limit {
		if !set.bytes[text[i]] {
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		switch {
		case r == '\r' && strings.HasPrefix(text[i+1:], "\n"):
			return i, '\n', 2
		case r == '\n' || strings.ContainsRune(lineEnds, r):
			return i, '\n', size
		case r < utf8.RuneSelf || r != utf8.RuneError && strings.ContainsRune(set.runes, r):
			return i, r, size
		}
	}
	return limit, end, 0
}

// until consumes text and the separator after it. Text that outruns the window
// is cut short and marked, so that it cannot pass for a word.
func (s *scanner) until(set *stops) (text string, separator rune) {
	for long := false; ; long = true {
		s.fill()
		limit := len(s.rest)
		if s.r != nil {
			limit -= utf8.UTFMax // a separator may be split between reads
		}
		at, separator, size := set.index(s.rest, limit)
		if !long {
			text = s.rest[:at]
			if separator == end && s.r != nil {
				text = text[:4*maxEntry] + "…"
			}
		}
		s.rest = s.rest[at+size:]
		if s.stopped(1+at/8) || separator != end || s.r == nil {
			return text, separator
		}
	}
}

// maxColumns bounds a row; cells past it are dropped.
const maxColumns = 256

// row reads the cells of one row of a table into cells[:0]. With a space for a
// separator, runs of spaces count as one.
func (s *scanner) row(set *stops, cells []string) []string {
	cells = cells[:0]
	for {
		text, quoted := s.quoted(set)
		tail, separator := s.until(set)
		if !quoted {
			text = tail
		}
		if len(cells) < maxColumns && (text != "" || !set.bytes[' ']) {
			cells = append(cells, unlabelled(strings.TrimSpace(text)))
		}
		if separator == '\n' || separator == end {
			return cells
		}
	}
}

// unlabelled returns the value of a cell that names its own column, as word=cat does.
func unlabelled(cell string) string {
	if name, value, named := strings.Cut(cell, "="); named && (isWordHeading(name) || isNumber(value)) {
		return value
	}
	return cell
}

// quoted consumes a quoted cell, if a whole one comes next. A stray quote is
// thus plain text, and does not swallow the rows after it.
func (s *scanner) quoted(set *stops) (string, bool) {
	s.fill()
	text := s.rest
	if !set.bytes[' '] {
		text = strings.TrimLeft(text, " ")
	}
	if !strings.HasPrefix(text, `"`) {
		return "", false
	}
	for at := 1; ; at++ {
		i := strings.IndexByte(text[at:], '"')
		if i < 0 {
			return "", false
		}
		at += i + 1
		if strings.HasPrefix(text[at:], `"`) {
			continue
		}
		s.stopped(at / 8)
		after := text[at:]
		if !set.bytes[' '] {
			after = strings.TrimLeft(after, " ")
		}
		if _, separator, _ := set.index(after, min(len(after), 1)); separator == end && after != "" {
			return "", false
		}
		s.rest = after
		return text[1 : at-1], true
	}
}
