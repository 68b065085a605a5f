package wordlist

import (
	"bufio"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"strings"
)

// window is how many bytes are looked at to decide an encoding or a format.
const window = 64 << 10

var (
	errTooBig      = errors.New("the file is larger than 100 MB, which is the limit: keep only the words, or only the lengths that you need")
	errUnzipsBig   = errors.New("the file unzips to more than 100 MB, which is the limit: keep only the words, or only the lengths that you need")
	errDamagedGzip = errors.New("the gzip file is damaged or cut short: download it again")
)

// A meter passes bytes on until there are too many or the work is cancelled.
// It leaves the cause with the pacer, where no layer above can hide it.
type meter struct {
	*pacer
	r      io.Reader
	n      int
	tooBig error
	broken error // if set, stands in for r's errors
}

func (m *meter) Read(b []byte) (int, error) {
	if m.err != nil {
		return 0, m.err
	}
	n, err := m.r.Read(b[:min(len(b), window)])
	m.stopped(1 + n/8)
	if m.n += n; m.n > MaxBytes {
		m.fail(m.tooBig)
	}
	if err != nil && err != io.EOF {
		m.fail(m.broken)
		m.fail(err)
	}
	if m.err != nil {
		return 0, m.err
	}
	return n, err
}

// unpack returns the bytes of the list, unzipped and held to the size limit.
func (rd *reader) unpack(r io.Reader) (text *bufio.Reader, gzipped bool) {
	if size(r) > MaxBytes {
		rd.fail(errTooBig)
	}
	text = bufio.NewReaderSize(&meter{pacer: &rd.pacer, r: r, tooBig: errTooBig}, window)
	// A server may gzip a file that was gzipped already.
	for range 2 {
		if !strings.HasPrefix(peek(text, 2), "\x1f\x8b") {
			break
		}
		z, err := gzip.NewReader(text)
		if err != nil {
			rd.fail(errDamagedGzip)
			return nil, false
		}
		text = bufio.NewReaderSize(&meter{pacer: &rd.pacer, r: z, tooBig: errUnzipsBig, broken: errDamagedGzip}, window)
		gzipped = true
	}
	rd.fail(refuseBinary(peek(text, window)))
	return text, gzipped
}

func size(r io.Reader) int64 {
	switch r := r.(type) {
	case interface{ Len() int }:
		return int64(r.Len())
	case interface{ Stat() (fs.FileInfo, error) }:
		if info, err := r.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}

// peek drops the error: the meter under r has recorded it.
func peek(r *bufio.Reader, n int) string {
	b, _ := r.Peek(n)
	return string(b)
}

const (
	saveAsCSV  = "save it as CSV, or copy the column of words and paste it"
	saveAsText = "copy the words and paste them, or save them as plain text"
	unpackIt   = "unpack it and use the list inside (only gzip is read as it is)"
)

var signatures = []struct{ magic, kind, remedy string }{
	{"%PDF-", "a PDF", saveAsText},
	{"{\\rtf", "a rich-text (RTF) document", saveAsText},
	{"\xd0\xcf\x11\xe0\xa1\xb1", "an Excel spreadsheet or Word document (.xls, .doc)", "save it as CSV or plain text"},
	{"PK\x03\x04", "a ZIP archive", unpackIt},
	{"PK\x05\x06", "a ZIP archive", unpackIt},
	{"7z\xbc\xaf", "a 7-Zip archive", unpackIt},
	{"Rar!\x1a", "a RAR archive", unpackIt},
	{"\xfd7zXZ", "an xz archive", unpackIt},
	{"\x28\xb5\x2f\xfd", "a Zstandard archive", unpackIt},
	{"BZh91AY", "a bzip2 archive", unpackIt},
	{"\x89PNG", "a PNG picture", saveAsText},
	{"\xff\xd8\xff", "a JPEG picture", saveAsText},
	{"GIF89a", "a GIF picture", saveAsText},
	{"SQLite format 3\x00", "an SQLite database", "export the words as CSV"},
	{"PAR1\x15", "a Parquet table", "export the words as CSV"},
	{"\xff\xfe\x00\x00", "UTF-32 text", "save it as UTF-8"},
	{"\x00\x00\xfe\xff", "UTF-32 text", "save it as UTF-8"},
}

// zipped tells office documents from other ZIP archives by the names inside.
var zipped = []struct{ name, kind, remedy string }{
	{"xl/work", "an Excel spreadsheet", saveAsCSV},
	{"opendocument.spreadsheet", "an OpenDocument spreadsheet", saveAsCSV},
	{".iwa", "a Numbers spreadsheet or Pages document", "export it as CSV or plain text"},
	{"word/document", "a Word document", saveAsText},
	{"opendocument.text", "an OpenDocument text", saveAsText},
	{"[Content_Types].xml", "an Office spreadsheet or document", "save it as CSV or plain text"},
}

func refusal(kind, remedy string) error {
	return errors.New("this is " + kind + ", which cannot be read as a word list: " + remedy)
}

func refuseBinary(start string) error {
	for _, z := range zipped {
		if strings.HasPrefix(start, "PK\x03\x04") && strings.Contains(start, z.name) {
			return refusal(z.kind, z.remedy)
		}
	}
	for _, s := range signatures {
		if strings.HasPrefix(start, s.magic) {
			return refusal(s.kind, s.remedy)
		}
	}
	if len(start) >= 512 && start[257:262] == "ustar" && start[99] == 0 {
		return refusal("a tar archive", unpackIt)
	}
	return nil
}

// refuseText looks at the decoded start for what is no list, though it has no signature.
func refuseText(start string, o Options) error {
	opening := strings.ToLower(strings.TrimSpace(start[:min(len(start), 256)]))
	switch {
	case o.Format != "":
	case strings.HasPrefix(opening, "<!doctype html"), strings.HasPrefix(opening, "<html"):
		return refusal("a web page", "download the raw file, or copy the words and paste them")
	case strings.HasPrefix(opening, "<?xml"):
		return refusal("an XML document", saveAsText)
	}
	controls := 0
	for i := range len(start) {
		if c := start[i]; c < '\t' || '\r' < c && c < ' ' && c != endOfFile && c != '\x1b' {
			controls++
		}
	}
	switch {
	case controls < 2 || controls*50 < len(start):
		return nil
	case o.Encoding != "":
		return errors.New("this is not text in the encoding " + o.Encoding + ": choose another, or save it as UTF-8")
	}
	return refusal("a binary file", saveAsText)
}
