//go:build !js

// Package lengths writes the folders of a built-in list, which have a file for each length of word.
package lengths

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"wordladder/solver/wordlist"
)

// Files are the contents of a folder, by name.
type Files = map[string][]byte

// Words returns files whose lines are a word, a space and its rarity.
func Words(rarities map[string]int) Files { return render(rarities, "%s %d\n") }

// Definitions returns files whose lines are a word, a tab and its definition.
func Definitions(definitions map[string]string) Files { return render(definitions, "%s\t%s\n") }

func render[T int | string](byWord map[string]T, line string) Files {
	files := Files{}
	for _, word := range slices.Sorted(maps.Keys(byWord)) {
		name := fmt.Sprintf("%d.txt", wordlist.Letters(word))
		files[name] = fmt.Appendf(files[name], line, word, byWord[word])
	}
	return files
}

var lengthFile = regexp.MustCompile(`^[0-9]+\.txt$`)

// Write stores files in a folder that exists, and removes those of lengths that have no words left.
func Write(dir string, files Files) error {
	old, err := os.ReadDir(dir)
	if os.IsNotExist(err) {
		return fmt.Errorf("no directory %s: run from the repository root, or give -out", dir)
	}
	if err != nil {
		return err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
			return err
		}
	}
	for _, entry := range old {
		if _, kept := files[entry.Name()]; !kept && lengthFile.MatchString(entry.Name()) {
			if err := os.Remove(filepath.Join(dir, entry.Name())); err != nil {
				return err
			}
		}
	}
	return nil
}
