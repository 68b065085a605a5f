//go:build !js

package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// rarities maps each word to the smallest SCOWL size that has it.
type rarities map[string]int

// SCOWL has a file for each spelling and size, such as "british-words.35".
var (
	spellings = []string{"english", "american", "british", "british_z", "variant_1", "british_variant_1"}
	sizes     = []int{10, 20, 35, 40, 50, 55, 60, 70}
)

// readSCOWL needs every file, since a missing one would quietly shrink the list.
func readSCOWL(dir string) (rarities, error) {
	words := rarities{}
	for _, size := range sizes {
		for _, spelling := range spellings {
			path := filepath.Join(dir, fmt.Sprintf("%s-words.%d", spelling, size))
			content, err := os.ReadFile(path)
			if errors.Is(err, fs.ErrNotExist) {
				return nil, fmt.Errorf("%s is missing: apt-get install scowl, or give -scowl", path)
			}
			if err != nil {
				return nil, err
			}
			if !utf8.Valid(content) {
				return nil, fmt.Errorf("%s is not UTF-8: use Debian's scowl, or convert it from ISO 8859-1", path)
			}
			for entry := range strings.FieldsSeq(string(content)) {
				if word := foldAccents(entry); isWord(word) && words[word] == 0 {
					words[word] = size
				}
			}
		}
	}
	return words, nil
}

func foldAccents(entry string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(entry))
}

// isWord rejects names, possessives and lone letters, all of which SCOWL lists.
// The one-letter words come from additions.txt.
func isWord(entry string) bool {
	return len(entry) > 1 && strings.Trim(entry, "abcdefghijklmnopqrstuvwxyz") == ""
}
