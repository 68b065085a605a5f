//go:build !js

package main

import (
	"maps"
	"os"
	"strings"
	"testing"

	"wordladder/internal/generate/lengths"
)

func TestFaultyCluesAreNamed(t *testing.T) {
	young := rarities{"cat": 10, "dog": 10, "horse": 10}
	for text, want := range map[string]string{
		"cat it purrs\n": `"dog" has no clue`,
		"cat it purrs\ncat it meows\ndog it barks\n": `"cat" has two clues`,
		"cat it purrs\ndog it barks\nemu a bird\n":   `"emu" is not in the list`,
		"cat it purrs\ndog it barks\n":               `"horse" has no clue`,
	} {
		_, err := renderClues(text, young, young)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %q in it", err, want)
		}
	}
}

func TestMissingPackagesSayHowToGetThem(t *testing.T) {
	_, err := readFamiliar(t.TempDir())
	if err == nil || !strings.Contains(err.Error(), "make words") {
		t.Errorf("got error %v, want advice to run make words", err)
	}
}

// Without the npm packages, the committed words stand in for theirs, which still shows a list that was edited alone.
func TestCommittedYoungLevelIsCurrent(t *testing.T) {
	if _, err := os.Stat(debianSCOWL); err != nil {
		t.Skipf("Debian's scowl package is not installed: %v", err)
	}
	large, err := listWords(debianSCOWL)
	if err != nil {
		t.Fatal(err)
	}
	committed := textFiles(t, "../../../web/young/words")
	familiar, err := readFamiliar("../../../" + installedModules)
	if err != nil {
		for _, file := range committed {
			familiar = append(familiar, strings.Fields(file)...)
		}
	}
	young, err := youngWords(familiar, large)
	if err != nil {
		t.Fatal(err)
	}
	clues, err := renderClues(youngClues, young, large)
	if err != nil {
		t.Fatal(err)
	}
	same := func(old string, made []byte) bool { return old == string(made) }
	sameWords := maps.EqualFunc(committed, lengths.Words(young), same)
	sameClues := maps.EqualFunc(textFiles(t, "../../../web/young/clues"), clues, same)
	if !sameWords || !sameClues {
		t.Error(`web/young differs from what the generator makes: run "make words"`)
	}
}
