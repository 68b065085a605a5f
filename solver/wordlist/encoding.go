package wordlist

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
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

// alwaysKnown are the encodings that need neither Options.Decode nor large tables.
var alwaysKnown = map[string]encoding.Encoding{
	"utf-16le":     unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	"utf-16be":     unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	"windows-1252": charmap.Windows1252,
}

var byteOrderMarks = map[string]string{"\xef\xbb\xbf": "utf-8", "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be"}

func encodingLabel(name string) string { return cmp.Or(labelOf(encodings, name), name) }

func canonical(label string) string {
	label = strings.ToLower(strings.TrimSpace(label))
	switch label {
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
// the choice waits for the first line that has another byte, however late that comes.
type decoder struct {
	rd       *reader
	in       *bufio.Reader
	out      io.Reader // nil until the encoding is chosen
	encoding string
	certain  bool   // The text itself says what its encoding is.
	evidence string // the first bytes from which the encoding was guessed
}

const mostEvidence = 512 // bytes

func (rd *reader) newDecoder(in *bufio.Reader) *decoder {
	d := &decoder{rd: rd, in: in, encoding: "utf-8", certain: true}
	start := peek(in, window)
	marked := ""
	for mark, encoding := range byteOrderMarks {
		if strings.HasPrefix(start, mark) {
			marked = encoding
		}
	}
	switch forced := canonical(rd.options.Encoding); {
	case forced == "utf-16le" && marked == "utf-16be":
		d.assume(marked)
	case forced != "":
		d.assume(forced)
	case marked != "":
		d.use(marked)
	case strings.Count(start, "\x00") > max(len(start)/50, 1): // UTF-16 has a zero byte in each line end at least.
		d.guess(start)
	}
	return d
}

func (d *decoder) guess(sample string) {
	d.evidence = strings.Clone(sample[:min(len(sample), mostEvidence)])
	d.assume(detectCharset([]byte(sample)))
}

func (d *decoder) assume(encoding string) {
	d.certain = false
	d.use(encoding)
}

func (d *decoder) use(name string) {
	d.encoding, d.out = name, d.in
	if name == "utf-8" {
		return
	}
	if known, ok := alwaysKnown[name]; ok {
		d.out = known.NewDecoder().Reader(d.in)
		return
	}
	decode := d.rd.options.Decode
	if decode == nil {
		decode = decodeCharset
	}
	out, err := decode(name, d.in)
	if err != nil {
		d.rd.fail(refuse(Fact{Kind: RefusedEncoding, Name: name},
			"cannot read the encoding %q (%w): choose another, or save the list as UTF-8", name, err))
		return
	}
	d.out = out
}

func (d *decoder) Read(b []byte) (int, error) {
	if d.out != nil {
		return d.out.Read(b)
	}
	ahead, err := d.in.Peek(window)
	if len(ahead) == 0 {
		return 0, err
	}
	if plain := plainLines(ahead); plain > 0 {
		return d.in.Read(b[:min(plain, len(b))])
	}
	if isUTF8(ahead) {
		d.use("utf-8")
	} else {
		d.guess(string(ahead))
	}
	return d.out.Read(b)
}

// plainLines counts the bytes before the first line that is not ASCII. Of a very
// long line, it counts all but the last few before the first such byte.
func plainLines(text []byte) int {
	first := slices.IndexFunc(text, func(b byte) bool { return b >= utf8.RuneSelf })
	if first < 0 {
		return len(text)
	}
	return max(bytes.LastIndexAny(text[:first], "\r\n")+1, first-MaxLetters)
}

// isUTF8 allows for some damage, such as a letter cut in two at the end of the sample.
func isUTF8(sample []byte) bool {
	valid := bytes.ToValidUTF8(sample, nil)
	damaged := len(sample) - len(valid)
	extraBytes := len(valid) - utf8.RuneCount(valid)
	return extraBytes >= 3*damaged-1
}

// describe reports on the encoding once everything has been read.
func (d *decoder) describe() {
	d.rd.report.Encoding = encodingLabel(d.encoding)
	d.rd.facts.Encoding = d.encoding
	choices := encodings
	if labelOf(choices, d.encoding) == "" {
		choices = append(slices.Clone(choices), Choice{d.encoding, d.encoding})
	}
	fact := Fact{Kind: GuessEncoding, Name: d.encoding, Text: d.evidence}
	if d.rd.undecoded {
		fact.Kind = GuessInvalidEncoding
	}
	if d.rd.undecoded || !d.certain {
		d.rd.guess("encoding", fact, d.encoding, choices)
	}
}
