package wordlist

import (
	"errors"
	"io"
)

// The tables would outweigh the rest of the reader, and a browser has its own.
const hasLegacy = false

func decodeLegacy(string, io.Reader) (io.Reader, error) {
	return nil, errors.New("no decoder was given for it")
}
