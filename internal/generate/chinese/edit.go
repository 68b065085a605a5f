//go:build !js

package main

import (
	_ "embed"
	"fmt"
	"regexp"
	"strings"

	"wordladder/internal/dictionary"
)

// These lists are model-labelled. The head of each says what it does.
var (
	//go:embed removals.txt
	removalsFile string
	//go:embed insults.txt
	insultsFile string
	//go:embed awkward.txt
	awkwardFile string
	//go:embed easy.txt
	easyFile string
	//go:embed overrides.txt
	overridesFile string
	//go:embed flagged.txt
	flaggedFile string
)

// edits are the project's changes to its sources.
type edits struct {
	blocked, blockedInEnglish        dictionary.Blocklist
	removals, insults, awkward, easy map[string]bool
	overrides                        map[string]string // whole definitions, by word
	flagged                          *regexp.Regexp
}

func loadEdits() (*edits, error) {
	blocked, err := builtIn(language).Blocklist()
	if err != nil {
		return nil, err
	}
	blockedInEnglish, err := builtIn(dictionary.DefaultLanguage).Blocklist()
	if err != nil {
		return nil, err
	}
	flagged, err := regexp.Compile(`(?i)\b(` + strings.Join(lines(flaggedFile), "|") + `)\b`)
	if err != nil {
		return nil, fmt.Errorf("flagged.txt: %w", err)
	}
	overrides := map[string]string{}
	for _, line := range lines(overridesFile) {
		word, definition, _ := strings.Cut(line, " ")
		overrides[word] = definition
	}
	return &edits{
		blocked:          blocked,
		blockedInEnglish: blockedInEnglish,
		removals:         set(removalsFile),
		insults:          set(insultsFile),
		awkward:          set(awkwardFile),
		easy:             set(easyFile),
		overrides:        overrides,
		flagged:          flagged,
	}, nil
}

// removes reports whether a word is left out. A blocked word of
// several characters takes with it the longer words that contain it.
func (e *edits) removes(word string) bool {
	characters := []rune(word)
	for start := range characters {
		for end := start + 2; end <= len(characters); end++ {
			if e.blocked.Has(string(characters[start:end])) {
				return true
			}
		}
	}
	return e.blocked.Has(word) || e.removals[word]
}

// unfit reports whether a sense is one that a classroom should not be shown.
func (e *edits) unfit(sense string) bool {
	return e.flagged.MatchString(sense) || e.blockedInEnglish.Mentions(sense)
}

// lines returns the trimmed lines of a file that are neither blank nor comments.
func lines(file string) (kept []string) {
	for line := range strings.Lines(file) {
		line = strings.TrimSpace(line)
		if line != "" && !strings.HasPrefix(line, "#") {
			kept = append(kept, line)
		}
	}
	return kept
}

func set(file string) map[string]bool {
	words := map[string]bool{}
	for _, word := range lines(file) {
		words[word] = true
	}
	return words
}
