//go:build !js

package main

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const (
	root       = "../../.."
	listFolder = root + "/web/languages/zh"
)

// committed returns what follows each word in a folder's files.
func committed(t *testing.T, folder, separator string) map[string]string {
	t.Helper()
	names, err := filepath.Glob(filepath.Join(listFolder, folder, "*.txt"))
	if err != nil || len(names) == 0 {
		t.Fatalf("no files in %s: %v", folder, err)
	}
	byWord := map[string]string{}
	for _, name := range names {
		for _, line := range lines(readFile(t, name)) {
			word, rest, _ := strings.Cut(line, separator)
			byWord[word] = rest
		}
	}
	return byWord
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func loadedEdits(t *testing.T) *edits {
	t.Helper()
	e, err := loadEdits()
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestRegeneratingGivesTheCommittedFiles(t *testing.T) {
	folders, err := generate(filepath.Join(root, defaultModules), defaultJieba)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	for folder, files := range folders {
		present, err := os.ReadDir(filepath.Join(listFolder, folder))
		if err != nil || len(present) != len(files) {
			t.Errorf("%s has %d files, want %d: %v", folder, len(present), len(files), err)
		}
		for name, content := range files {
			if readFile(t, filepath.Join(listFolder, folder, name)) != string(content) {
				t.Errorf("%s/%s is stale: run make words-zh", folder, name)
			}
		}
	}
}

func TestNoLevelHasABlockedWord(t *testing.T) {
	e := loadedEdits(t)
	for _, word := range []string{"傻逼", "他妈的", "妓女", "黑鬼", "支那", "屄"} {
		if !e.blocked.Has(word) {
			t.Errorf("%s is not blocked", word)
		}
	}
	for word := range committed(t, "words", " ") {
		if e.removes(word) {
			t.Errorf("%s is in the list", word)
		}
	}
}

func TestDefinitionsAreShortAndFit(t *testing.T) {
	e := loadedEdits(t)
	form := regexp.MustCompile(`^[\p{Ll}']+ · [ -~é]+$`)
	for word, definition := range committed(t, "glosses", "\t") {
		_, meaning, _ := strings.Cut(definition, " · ")
		if !form.MatchString(definition) || strings.Contains(meaning, ": ") || len(meaning) > longestGloss {
			t.Errorf("%s has the malformed definition %q", word, definition)
		}
		if e.unfit(meaning) || e.blockedInEnglish.Mentions(definition) || e.blocked.Mentions(definition) {
			t.Errorf("%s has the unfit definition %q", word, definition)
		}
	}
}

func TestEveryTwoCharacterWordIsDefined(t *testing.T) {
	definitions := committed(t, "glosses", "\t")
	for word := range committed(t, "words", " ") {
		if len([]rune(word)) == ladderLength && definitions[word] == "" {
			t.Errorf("%s has no definition", word)
		}
	}
}

func TestListsAreSortedWithoutRepeats(t *testing.T) {
	for name, file := range map[string]string{
		"block.txt":     readFile(t, listFolder+"/block.txt"),
		"removals.txt":  removalsFile,
		"insults.txt":   insultsFile,
		"awkward.txt":   awkwardFile,
		"easy.txt":      easyFile,
		"overrides.txt": overridesFile,
	} {
		listed := lines(file)
		if !slices.IsSorted(listed) || len(set(file)) != len(listed) {
			t.Errorf("%s is out of order, or repeats a line", name)
		}
	}
}

func TestRaritiesAgreeWithTheDescription(t *testing.T) {
	description := builtIn(language).Description
	levels := map[string]int{"common": common, "standard": standard, "large": large}
	if !maps.Equal(description.Levels, levels) || description.Familiar != familiar || description.Everyday != common {
		t.Errorf("list.json has the levels %v and the scale %v", description.Levels, description.Scale)
	}
}
