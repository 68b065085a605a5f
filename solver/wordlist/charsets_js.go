package wordlist

import (
	"errors"
	"io"
)

// The detectors and tables would outweigh the rest of the reader. A browser has
// tables of its own, and its user can be asked.

func detectCharset([]byte) string { return "windows-1252" }

func decodeCharset(string, io.Reader) (io.Reader, error) {
	return nil, errors.New("no decoder was given for it")
}
