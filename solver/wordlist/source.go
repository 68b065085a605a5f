package wordlist

import (
	"bufio"
	"compress/gzip"
	"io"
	"io/fs"
	"strings"
)

// window is how many bytes are looked at to decide an encoding or a format.
const window = 64 << 10

const keepLess = "keep only the words, or only the lengths that you need"

var (
	errTooBig = refuse(Fact{Kind: RefusedTooBig},
		"the file is larger than 100 MB, which is the limit: "+keepLess)
	errUnzipsBig = refuse(Fact{Kind: RefusedUnzipsTooBig},
		"the file unzips to more than 100 MB, which is the limit: "+keepLess)
	errDamagedGzip = refuse(Fact{Kind: RefusedDamagedGzip},
		"the gzip file is damaged or cut short: download it again")
)

// A meter passes bytes on until there are too many or the work is cancelled.
// It leaves the cause with the pacer, where no layer above can hide it.
type meter struct {
	*pacer
	r      io.Reader
	n      int
	tooBig error
	broken error // If set, it stands in for the errors of r.
}

func (m *meter) Read(b []byte) (int, error) {
	if m.err != nil {
		return 0, m.err
	}
	n, err := m.r.Read(b[:min(len(b), window)])
	m.stopped(1 + n/8)
	m.n += n
	if m.n > MaxBytes {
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
func (rd *reader) unpack(r io.Reader) *bufio.Reader {
	if size(r) > MaxBytes {
		rd.fail(errTooBig)
	}
	text := bufio.NewReaderSize(&meter{pacer: &rd.pacer, r: r, tooBig: errTooBig}, window)
	// A server may gzip a file that was gzipped already.
	for range 2 {
		if !strings.HasPrefix(peek(text, 2), "\x1f\x8b") {
			break
		}
		z, err := gzip.NewReader(text)
		if err != nil {
			rd.fail(errDamagedGzip)
			return nil
		}
		unzipped := &meter{pacer: &rd.pacer, r: z, tooBig: errUnzipsBig, broken: errDamagedGzip}
		text = bufio.NewReaderSize(unzipped, window)
		rd.facts.Gzipped = true
	}
	rd.fail(refuseBySignature(peek(text, window)))
	return text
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
