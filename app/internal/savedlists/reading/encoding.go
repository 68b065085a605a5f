package reading

import (
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordladder/internal/say"
)

// A Decoder turns text in some encoding into UTF-8.
type Decoder = func(encoding string, r io.Reader) (io.Reader, error)

type encoding struct {
	label, name string
	script      say.Message
}

// encodings are those that a file which is not Unicode may be in, commonest first.
var encodings = []encoding{
	{"windows-1252", "Windows-1252", say.Text("reader.script.western")},
	{"gbk", "GBK", say.Text("reader.script.simplified-chinese")},
	{"big5", "Big5", say.Text("reader.script.traditional-chinese")},
	{"windows-1251", "Windows-1251", say.Text("reader.script.cyrillic")},
	{"shift_jis", "Shift JIS", say.Text("reader.script.japanese")},
	{"euc-jp", "EUC-JP", say.Text("reader.script.japanese")},
	{"euc-kr", "EUC-KR", say.Text("reader.script.korean")},
	{"windows-1250", "Windows-1250", say.Text("reader.script.central-european")},
	{"iso-8859-2", "ISO 8859-2", say.Text("reader.script.central-european")},
	{"windows-1253", "Windows-1253", say.Text("reader.script.greek")},
	{"windows-1254", "Windows-1254", say.Text("reader.script.turkish")},
	{"windows-1255", "Windows-1255", say.Text("reader.script.hebrew")},
	{"windows-1256", "Windows-1256", say.Text("reader.script.arabic")},
	{"windows-1257", "Windows-1257", say.Text("reader.script.baltic")},
	{"koi8-r", "KOI8-R", say.Text("reader.script.cyrillic")},
	{"macintosh", "Mac Roman", say.Text("reader.script.western")},
}

// wideEncodings have zero bytes, which no other does.
var wideEncodings = []encoding{
	{"utf-16le", "UTF-16", say.Text("reader.script.little-endian")},
	{"utf-16be", "UTF-16", say.Text("reader.script.big-endian")},
}

// Encoding names an encoding for people.
func Encoding(label string) say.Message {
	for _, e := range slices.Concat(encodings, wideEncodings) {
		if e.label == label {
			return say.Text("reader.encoding").With("name", e.name).Part("script", e.script)
		}
	}
	return say.Verbatim(strings.ToUpper(label))
}

// A Rendering is the first words of a file as one encoding has them.
type Rendering struct {
	Encoding string
	Words    []string
}

const mostRendered = 5 // words

// renderings decodes some lines in each encoding that can, and leaves out one
// that gives the same words as another. It is for a person to tell which is right.
func renderings(evidence string, decode Decoder) (found []Rendering) {
	candidates := encodings
	if strings.Contains(evidence, "\x00") {
		candidates = wideEncodings
	}
	for _, e := range candidates {
		words := firstWords(decoded(evidence, e.label, decode))
		isNew := !slices.ContainsFunc(found, func(r Rendering) bool { return slices.Equal(r.Words, words) })
		if words != nil && isNew {
			found = append(found, Rendering{e.label, words})
		}
	}
	return found
}

// decoded returns "" unless the evidence is valid text, but for a last letter that was cut short.
func decoded(evidence, label string, decode Decoder) string {
	r, err := decode(label, strings.NewReader(evidence))
	if err != nil {
		return ""
	}
	data, _ := io.ReadAll(r) // A reader of a string does not fail.
	text := strings.TrimRight(string(data), "\ufffd")
	invalid := func(r rune) bool { return r == utf8.RuneError || unicode.IsControl(r) && !unicode.IsSpace(r) }
	if strings.ContainsFunc(text, invalid) {
		return ""
	}
	return text
}

// firstWords prefers those that are not ASCII, as only they tell encodings apart.
func firstWords(text string) []string {
	isASCII := func(word string) bool { return len(word) == utf8.RuneCountInString(word) }
	words := strings.FieldsFunc(text, func(r rune) bool { return r < utf8.RuneSelf && !unicode.IsLetter(r) })
	if telling := slices.DeleteFunc(slices.Clone(words), isASCII); len(telling) > 0 {
		words = telling
	}
	if len(words) == 0 {
		return nil
	}
	return words[:min(len(words), mostRendered)]
}
