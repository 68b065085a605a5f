//go:build !js

package wordlist

import (
	"errors"
	"io"

	"golang.org/x/text/encoding/htmlindex"
)

const hasLegacy = true

func decodeLegacy(label string, r io.Reader) (io.Reader, error) {
	encoding, err := htmlindex.Get(label)
	if err != nil {
		return nil, errors.New("no encoding has that name")
	}
	return encoding.NewDecoder().Reader(r), nil
}
