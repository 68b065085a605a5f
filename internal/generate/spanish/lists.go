//go:build !js

package main

import (
	_ "embed"
	"strings"

	"wordladder/internal/dictionary"
)

// The edit lists are model-labelled, and have a word a line.
var (
	//go:embed additions.txt
	additionsFile string
	//go:embed classroom.txt
	classroomFile string
	//go:embed lookalikes.txt
	lookalikesFile string
	//go:embed unusual.txt
	unusualFile string
	//go:embed awkward.rot13.txt
	awkwardFile string
	//go:embed insults.rot13.txt
	insultsFile string
)

var (
	// The additions are words that the source lacks, as it has none of one letter, nor any with k or w.
	additions = strings.Fields(additionsFile)
	// The classroom words are nouns, adjectives and infinitives that a child knows.
	classroom = strings.Fields(classroomFile)
	// The lookalikes are frequent only as names, English words or noises.
	lookalikes = strings.Fields(lookalikesFile)
	// The unusual words look like regular forms of frequent ones, but are rare or regional.
	unusual = strings.Fields(unusualFile)
	// The awkward words are on grim or sensitive subjects.
	awkward = strings.Fields(dictionary.ROT13(awkwardFile))
	// The insults include crude words, and those that are obscene in only some countries.
	insults = strings.Fields(dictionary.ROT13(insultsFile))
)
