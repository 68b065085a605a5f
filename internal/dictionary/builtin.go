package dictionary

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"

	"wordladder/internal/sorting"
	"wordladder/solver/wordlist"
)

// DefaultLanguage is the language of the list which a link or a command means if it names none.
const DefaultLanguage = "en"

// A Description is all that the program knows of a built-in list. It is the file languages/CODE/list.json,
// or else [English]. Its paths are from web.
type Description struct {
	Name string `json:"name"` // of the language, in itself; all the rest may be left out

	IgnoreAccents bool   `json:"ignoreAccents"` // The words have none, so typed words must lose theirs.
	Letters       string `json:"letters"`       // those that keep theirs all the same

	// Words is a folder with a file N.txt for each length. A line has a word, a
	// space and its rarity, and the lines are in code-point order.
	Words string `json:"words"`
	// Definitions is a folder laid out in the same way, with a tab and a definition for a rarity.
	Definitions string `json:"definitions"`
	// Clues is a folder like that, with short clues for a child. A word of a list that ignores accents is under the
	// spelling that it is shown in.
	Clues string `json:"clues"`
	// Accents is a folder like that too, for a list that ignores them. It has the words that are shown with one.
	// After the tab comes that spelling and then, if the word is also written without it, a space and the plain word.
	Accents string `json:"accents"`
	// Blocked is a file of the words that are unfit for a classroom, a line each, in ROT13.
	Blocked string `json:"blocked"`
	// Calendar is a file with a line for each day from FirstDay: "from to moves".
	Calendar string `json:"calendar"`
	FirstDay string `json:"firstDay"`

	Levels map[string]int `json:"levels"` // the rarity of the rarest words in each
	// Example is the pair on which Solve opens, Lesson that of Learn's real dictionary, and Spellings what
	// Make opens on.
	Example   [2]string `json:"example"`
	Lesson    [2]string `json:"lesson"`
	Spellings []string  `json:"spellings"`
	// PuzzleLetters are the lengths that join up well. Puzzles have the first, and PuzzleMoves, unless asked otherwise.
	PuzzleLetters []int `json:"puzzleLetters"`
	PuzzleMoves   int   `json:"puzzleMoves"`
	// HardMoves is the most moves at which the list still has plenty of puzzles.
	HardMoves int      `json:"hardMoves"`
	Keyboard  []string `json:"keyboard"` // its rows of letters; none for a script that has too many
	// NeverAnEnd has the words that read as something else in capitals, as AIDS does.
	NeverAnEnd []string `json:"neverAnEnd"`
	Scale
	// Credits has the notice of each source, by the name of the source and its makers.
	Credits map[string]string `json:"credits"`

	// Young is the level for young readers. It is nil in a language that has none.
	Young *Selection `json:"young"`
}

// A Selection is a level whose words are picked one by one, and not by their rarity.
type Selection struct {
	// Words is a folder like that of a [Description], with some of the common level's lines.
	Words string `json:"words"`
	// Definitions is a folder whose files replace the description's, for the lengths that have one.
	Definitions string `json:"definitions"`
}

// A BuiltIn is a list that comes with the site, at all of its levels.
type BuiltIn struct {
	Description
	Code  string
	Files *Files

	levels    map[Level]*List
	mu        sync.Mutex
	blocklist Blocklist
}

// LoadBuiltIn reads the description of a language's list.
func LoadBuiltIn(files *Files, language string) (*BuiltIn, error) {
	description, err := files.describe(language)
	if err != nil {
		return nil, fmt.Errorf("loading the description of a list: %w", err)
	}
	b := &BuiltIn{Description: description, Code: language, Files: files, levels: map[Level]*List{}}
	lengths := files.lengthsIn(b.Words)
	for _, level := range []Level{Common, Standard, Large} {
		read := b.reader(b.Words, b.Levels[level.String()])
		b.levels[level] = &List{
			Lengths: lengths, Scale: b.Scale, Spelling: b.Spelling(b.IgnoreAccents), BuiltIn: b, read: read,
		}
	}
	if b.Young != nil {
		b.levels[Young] = &List{
			Lengths:   files.lengthsIn(b.Young.Words),
			Scale:     b.Scale,
			Spelling:  b.Spelling(b.IgnoreAccents),
			BuiltIn:   b,
			selection: b.Young,
			read:      b.reader(b.Young.Words, math.MaxInt),
		}
	}
	return b, nil
}

func (f *Files) describe(language string) (description Description, err error) {
	if language == DefaultLanguage {
		return English(), nil
	}
	file, err := f.Read(descriptionFile(language))
	if err == nil {
		err = json.Unmarshal([]byte(file), &description)
	}
	return description, err
}

// Offers reports whether the language has a level.
func (b *BuiltIn) Offers(level Level) bool { return b.levels[level] != nil }

// At returns the list at a level. The common level stands in for one that is not offered.
func (b *BuiltIn) At(level Level) *List {
	if !b.Offers(level) {
		return b.levels[Common]
	}
	return b.levels[level]
}

// Count returns how many of some typed words the language has, and the smallest of the standard and large levels that
// has those. It fetches only their files, and indexes nothing. A file that cannot be fetched has no words.
func (b *BuiltIn) Count(typed []string) (listed int, level Level) {
	for _, text := range typed {
		word, err := b.Spelling(b.IgnoreAccents).Normalize(text)
		name := fileOfLength(b.Words, wordlist.Letters(word))
		if err != nil || !b.CanSpell(word) || !b.Files.Has(name) {
			continue
		}
		file, _ := b.Files.Read(name)
		rarity, err := strconv.Atoi(sorting.LookUp(file, word, " "))
		if err != nil {
			continue
		}
		listed++
		if rarity > b.Levels[Standard.String()] {
			level = Large
		}
	}
	return listed, level
}

// reader reads the words in a folder, up to some rarity.
func (b *BuiltIn) reader(folder string, rarest int) Reader {
	return func(_ context.Context, letters int, yield func(string, int) bool) error {
		file, err := b.Files.Read(fileOfLength(folder, letters))
		if err != nil {
			return err
		}
		for line := range strings.Lines(file) {
			word, number, _ := strings.Cut(line, " ")
			rarity, err := strconv.Atoi(strings.TrimSpace(number))
			if err != nil {
				return fmt.Errorf("%q is not a word and its rarity", line)
			}
			if rarity <= rarest && !yield(word, rarity) {
				break
			}
		}
		return nil
	}
}

// fetchEveryLength has a built-in list's files come all at once, and not one after another.
func (l *List) fetchEveryLength() {
	files, folder := l.BuiltIn.Files, l.BuiltIn.Words
	if l.selection != nil {
		folder = l.selection.Words
	}
	var all sync.WaitGroup
	for _, letters := range l.Lengths {
		all.Go(func() { _, _ = files.Read(fileOfLength(folder, letters)) }) // The next read reports a failure.
		all.Go(func() { _ = l.loadAccents(letters) })
	}
	all.Wait()
}
