package wordlist

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

var encodings = []Choice{
	{"utf-8", "UTF-8"},
	{"utf-16le", "UTF-16"},
	{"utf-16be", "UTF-16, big-endian"},
	{"windows-1252", "Windows-1252 (Western European)"},
	{"macintosh", "Mac Roman (Western European)"},
	{"windows-1250", "Windows-1250 (Central European)"},
	{"iso-8859-2", "ISO 8859-2 (Central European)"},
	{"windows-1251", "Windows-1251 (Cyrillic)"},
	{"koi8-r", "KOI8-R (Cyrillic)"},
	{"windows-1253", "Windows-1253 (Greek)"},
	{"windows-1254", "Windows-1254 (Turkish)"},
	{"windows-1255", "Windows-1255 (Hebrew)"},
	{"windows-1256", "Windows-1256 (Arabic)"},
	{"windows-1257", "Windows-1257 (Baltic)"},
	{"gbk", "GBK (Simplified Chinese)"},
	{"big5", "Big5 (Traditional Chinese)"},
	{"shift_jis", "Shift JIS (Japanese)"},
	{"euc-jp", "EUC-JP (Japanese)"},
	{"euc-kr", "EUC-KR (Korean)"},
}

func canonical(label string) string {
	switch label = strings.ToLower(strings.TrimSpace(label)); label {
	case "utf8":
		return "utf-8"
	case "utf-16", "utf16":
		return "utf-16le"
	case "latin1", "latin-1", "iso-8859-1", "cp1252", "ascii", "us-ascii":
		return "windows-1252"
	}
	return label
}

// A decoder turns its input into UTF-8. ASCII says nothing about an encoding, so
// the choice waits for the first other byte, however late that comes.
type decoder struct {
	rd       *reader
	in       *bufio.Reader
	out      io.Reader // nil until the encoding is chosen
	encoding string
	doubt    bool
}

func (rd *reader) newDecoder(in *bufio.Reader) *decoder {
	d := &decoder{rd: rd, in: in, encoding: "utf-8"}
	start := peek(in, 1024)
	forced := canonical(rd.options.Encoding)
	switch {
	case forced == "utf-16le" && strings.HasPrefix(start, "\xfe\xff"):
		d.use("utf-16be", true)
	case forced != "":
		d.use(forced, true)
	case strings.HasPrefix(start, "\xef\xbb\xbf"):
		d.use("utf-8", false)
	case strings.HasPrefix(start, "\xff\xfe"):
		d.use("utf-16le", false)
	case strings.HasPrefix(start, "\xfe\xff"):
		d.use("utf-16be", false)
	default:
		if encoding := bareUTF16(start); encoding != "" {
			d.use(encoding, true)
		}
	}
	return d
}

func (d *decoder) use(encoding string, doubt bool) {
	d.encoding, d.doubt, d.out = encoding, doubt, d.in
	switch encoding {
	case "utf-8":
	case "utf-16le", "utf-16be", "windows-1252":
		d.out = &transcoder{in: d.in, encoding: encoding}
	default:
		decode := d.rd.options.Decode
		if decode == nil {
			decode = decodeLegacy
		}
		out, err := decode(encoding, d.in)
		if err != nil {
			d.rd.fail(fmt.Errorf("cannot read the encoding %q (%w): choose another, or save the list as UTF-8", encoding, err))
			return
		}
		d.out = out
	}
}

func (d *decoder) Read(b []byte) (int, error) {
	if d.out == nil {
		ahead, err := d.in.Peek(min(len(b), window))
		n := 0
		for n < len(ahead) && ahead[n] < utf8.RuneSelf {
			n++
		}
		if len(ahead) == 0 {
			return 0, err
		} else if n > 0 {
			return d.in.Read(b[:n])
		}
		encoding := guessEncoding(peek(d.in, window))
		if !hasLegacy && d.rd.options.Decode == nil && encoding != "utf-8" {
			encoding = "windows-1252"
		}
		d.use(encoding, encoding != "utf-8")
	}
	return d.out.Read(b)
}

// describe reports on the encoding once everything has been read.
func (d *decoder) describe() {
	choices, label := encodings, labelOf(encodings, d.encoding)
	if label == "" {
		label = d.encoding
		choices = append(slices.Clone(choices), Choice{label, label})
	}
	d.rd.report.Encoding = label
	if d.rd.undecoded {
		d.rd.guess("encoding", "The text was read as "+label+", but some of it is not valid in that encoding.", d.encoding, choices)
	} else if d.doubt {
		d.rd.guess("encoding", "The text was read as "+label+"; if letters look wrong, it is in another encoding.", d.encoding, choices)
	}
}

func labelOf(choices []Choice, value string) string {
	for _, c := range choices {
		if c.Value == value {
			return c.Label
		}
	}
	return ""
}

// bareUTF16 knows UTF-16 without a byte-order mark by its ASCII, line ends at
// least, whose zero bytes fall on one side.
func bareUTF16(start string) string {
	little, big := 0, 0
	for i := 0; i+1 < len(start); i += 2 {
		a, b := start[i], start[i+1]
		switch {
		case a == 0 && b == 0:
			return ""
		case b == 0 && '\t' <= a && a < 0x7f:
			little++
		case a == 0 && '\t' <= b && b < 0x7f:
			big++
		}
	}
	switch {
	case len(start)%2 == 1 || max(little, big) < 2 || max(little, big)*50 < len(start):
		return ""
	case little > 3*big:
		return "utf-16le"
	case big > 3*little:
		return "utf-16be"
	}
	return ""
}

// guessEncoding judges text that is not ASCII. Latin scripts scatter their high
// bytes among ASCII letters; other alphabets run them together; East Asian
// encodings pair them, each in its own ranges.
func guessEncoding(text string) string {
	valid, invalid := 0, 0
	for i, r := range text {
		switch {
		case r == utf8.RuneError && !strings.HasPrefix(text[i:], "\ufffd"):
			if len(text) < window || utf8.FullRuneInString(text[i:]) {
				invalid++
			}
		case r >= utf8.RuneSelf:
			valid++
		}
	}
	if valid >= 2*invalid {
		return "utf-8"
	}
	var pairs, odd, bothHigh, kana, eucKana, hangul, big5, cyrillic int
	for i := 0; i+1 < len(text); i++ {
		a, b := text[i], text[i+1]
		if a < 0x80 {
			continue
		}
		if b < '@' {
			odd++
			continue
		}
		i++
		pairs++
		bothHigh += one(b >= 0x80)
		kana += one(a == 0x82 || a == 0x83)
		eucKana += one((a == 0xa4 || a == 0xa5) && b > 0xa0)
		hangul += one(0xb0 <= a && a <= 0xc8 && b > 0xa0)
		big5 += one(0xa4 <= a && a <= 0xc6 && b < 0x7f)
		cyrillic += one(a >= 0xc0 && b >= 0xe0)
	}
	switch {
	case pairs < 2:
	case kana*2 > pairs && odd == 0 && bothHigh*5 > pairs:
		return "shift_jis"
	case bothHigh*2 <= pairs:
	case cyrillic*10 >= pairs*8:
		return "windows-1251"
	case odd*20 > pairs:
	case big5*6 > pairs:
		return "big5"
	case eucKana*3 > pairs:
		return "euc-jp"
	case hangul == pairs && pairs >= 12:
		return "euc-kr"
	case bothHigh*10 >= pairs*8:
		return "gbk"
	}
	return "windows-1252"
}

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}

// A transcoder decodes UTF-16 and Windows-1252, which need no large tables.
type transcoder struct {
	in       *bufio.Reader
	encoding string
	buf      []byte
	ready    []byte // the part of buf not yet read
}

// windows1252 holds the characters of bytes 0x80 to 0x9F; the rest are Latin-1.
var windows1252 = []rune("€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ")

func (t *transcoder) Read(b []byte) (int, error) {
	if len(t.ready) == 0 {
		raw, err := t.in.Peek(4096)
		if len(raw) == 0 {
			return 0, err
		}
		t.buf = t.buf[:0]
		used := 0
		for used < len(raw) && (used+4 <= len(raw) || errors.Is(err, io.EOF) || used == 0) {
			r, size := t.decode(raw[used:])
			t.buf, used = utf8.AppendRune(t.buf, r), used+size
		}
		_, _ = t.in.Discard(used) // they were peeked
		t.ready = t.buf
	}
	n := copy(b, t.ready)
	t.ready = t.ready[n:]
	return n, nil
}

func (t *transcoder) decode(b []byte) (r rune, size int) {
	switch {
	case t.encoding != "windows-1252":
	case b[0]&0xe0 == 0x80:
		return windows1252[b[0]-0x80], 1
	default:
		return rune(b[0]), 1
	}
	if len(b) < 2 {
		return utf8.RuneError, 1
	}
	low := one(t.encoding == "utf-16be")
	r = rune(b[low]) | rune(b[1-low])<<8
	if utf16.IsSurrogate(r) && len(b) >= 4 {
		if r := utf16.DecodeRune(r, rune(b[2+low])|rune(b[3-low])<<8); r != utf8.RuneError {
			return r, 4
		}
	}
	return r, 2
}
