package dictionary

// English describes the default list. Like the English messages it is in the program, and not in a file,
// because the first use of package json would add about a twelfth to the time that the program takes to start.
func English() Description {
	return Description{
		Name:          "English",
		Words:         "words",
		Definitions:   "glosses",
		Clues:         "young/clues",
		Blocked:       "languages/en/block.rot13.txt",
		Calendar:      "puzzles/daily.txt",
		FirstDay:      "2026-12-07",
		Levels:        map[string]int{"common": 40, "standard": 50, "large": 70},
		Young:         &Selection{Words: "young/words", Definitions: "young/clues"},
		Scale:         Scale{Familiar: 20, Everyday: 40},
		Example:       [2]string{"cold", "warm"},
		Lesson:        [2]string{"black", "white"},
		Spellings:     []string{"cat", "pot", "pig", "dog"},
		PuzzleLetters: []int{4, 5, 3, 6, 7},
		PuzzleMoves:   5,
		HardMoves:     8,
		Keyboard:      []string{"qwertyuiop", "asdfghjkl", "zxcvbnm"},
		NeverAnEnd:    []string{"aids"},
	}
}
