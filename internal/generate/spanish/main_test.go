//go:build !js

package main

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wordladder/internal/dictionary"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

const root = "../../.."

func committed(t *testing.T) *dictionary.BuiltIn {
	t.Helper()
	spanish, err := dictionary.LoadBuiltIn(dictionary.FilesIn(os.DirFS(filepath.Join(root, "web"))), language)
	if err != nil {
		t.Fatal(err)
	}
	return spanish
}

func graph(t *testing.T, list *dictionary.List, letters int) *solver.Graph {
	t.Helper()
	g, err := list.Graph(t.Context(), letters)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// largeLevel returns every committed word, since the other levels are parts of the large one.
func largeLevel(t *testing.T) rarities {
	t.Helper()
	large := committed(t).At(dictionary.Large)
	words := rarities{}
	for _, letters := range large.Lengths {
		maps.Insert(words, graph(t, large, letters).Words(letters))
	}
	return words
}

func TestRegeneratingGivesTheCommittedFiles(t *testing.T) {
	modules := filepath.Join(root, defaultModules)
	if _, err := os.Stat(modules); err != nil {
		t.Skip("the sources are missing: make words installs them")
	}
	spanish := committed(t)
	files, err := generate(spanish, modules)
	if err != nil {
		t.Fatal(err)
	}
	if want := len(spanish.At(dictionary.Large).Lengths); len(files) != want {
		t.Errorf("generated %d files, and %d are committed", len(files), want)
	}
	for name, content := range files {
		old, err := spanish.Files.Read(spanish.Words + "/" + name)
		if err != nil || old != string(content) {
			t.Errorf("%s differs (%v): run make words", name, err)
		}
	}
}

func TestNoBlockedWordIsInAnyLevel(t *testing.T) {
	spanish := committed(t)
	blocked, err := spanish.Blocklist()
	if err != nil {
		t.Fatal(err)
	}
	words := largeLevel(t)
	for word := range blocked {
		plain, err := spanish.Spelling(true).Normalize(word)
		if err != nil || !blocked.Has(plain) {
			t.Errorf("%s is blocked, but not without its accents", word)
		}
		if words.has(plain) {
			t.Errorf("%s is blocked and listed", plain)
		}
	}
	for word := range strings.FieldsSeq(dictionary.ROT13("nab pbñb chgn pnoeóa tvyvcbyynf")) {
		if !blocked.Has(word) {
			t.Errorf("%s is not blocked", word)
		}
	}
}

func TestListsAreSorted(t *testing.T) {
	spanish := committed(t)
	blockFile, err := spanish.Files.Read(spanish.Blocked)
	if err != nil {
		t.Fatal(err)
	}
	files := []string{blockFile, additionsFile, classroomFile, lookalikesFile, unusualFile, awkwardFile, insultsFile}
	for _, file := range files {
		lines := strings.Fields(file)
		if !slices.IsSorted(lines) {
			t.Errorf("the list that starts with %s is not sorted", lines[0])
		}
	}
}

func TestWordsAreSpelledWithTheKeyboard(t *testing.T) {
	keys := strings.Join(committed(t).Keyboard, "")
	for word := range largeLevel(t) {
		if strings.Trim(word, keys) != "" {
			t.Errorf("%s cannot be typed", word)
		}
	}
}

func TestRarities(t *testing.T) {
	words := largeLevel(t)
	for word, want := range map[string]int{
		"año":     commonestRarity,
		"cancion": commonestRarity, // The frequency list has it with an accent.
		"cebra":   familiarRarity,
		"y":       frequentRarity,
		"guerra":  awkwardRarity,
		"cebras":  inflectionRarity,
		"saltan":  inflectionRarity,
		"james":   insultRarity,
		"ababa":   unrankedRarity,
	} {
		if words[word] != want {
			t.Errorf("%s has rarity %d, want %d", word, words[word], want)
		}
	}
}

func TestDemotedWordsAreNeverFamiliar(t *testing.T) {
	words := largeLevel(t)
	for _, word := range slices.Concat(awkward, insults, lookalikes) {
		if words[word] < awkwardRarity {
			t.Errorf("%s has rarity %d", word, words[word])
		}
	}
}

func TestRankFoldsAccentsAndKeepsEnye(t *testing.T) {
	got := rank("él\naño\nel\npingüino\n", committed(t).Spelling(true))
	want := map[string]int{"el": 1, "año": 2, "pinguino": 4}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheDescriptionsLaddersExist(t *testing.T) {
	spanish := committed(t)
	moves := func(from, to string) int {
		distance, err := graph(t, spanish.At(dictionary.Standard), wordlist.Letters(from)).Distance(from, to)
		if err != nil {
			t.Errorf("%s to %s: %v", from, to, err)
		}
		return distance
	}
	moves(spanish.Example[0], spanish.Example[1])
	if lesson := moves(spanish.Lesson[0], spanish.Lesson[1]); lesson < 6 || lesson > 8 {
		t.Errorf("the lesson takes %d moves, want 6 to 8", lesson)
	}
	for i, word := range spanish.Spellings[1:] {
		moves(spanish.Spellings[i], word)
	}
}
