package savedlists

import (
	"encoding/json"
	"strconv"
	"strings"

	"wordladder/app/internal/link"
	"wordladder/solver/wordlist"
)

// formatVersion is the version of the format in which an Entry, its parts and the settings are stored.
const formatVersion = 1

// An Entry describes a list that the visitor has added. It is stored as JSON
// under list/ID, and its words under words/ID/LETTERS/PART: in code-point order,
// a line each, followed by a space and the rarity unless that is 0.
type Entry struct {
	Version       int       `json:"version"`
	ID            string    `json:"id"` // from the content; see Pack
	Name          string    `json:"name"`
	Language      string    `json:"language,omitempty"` // as in a link
	Sections      []Section `json:"shelves"`
	Ranked        bool      `json:"ranked,omitempty"`
	IgnoreAccents bool      `json:"ignoreAccents,omitempty"`
	Offensive     int       `json:"offensive,omitempty"` // how many of its words are blocked
	ShowOffensive bool      `json:"showOffensive,omitempty"`
	// A small list also has its words and rarities here, as a link carries them.
	Words string `json:"words,omitempty"`
	Ranks string `json:"ranks,omitempty"`
	// Sums has the CRC-32 of each part. A list that lacks them is checked against its ID, and then given them.
	Sums []uint32 `json:"sums,omitempty"`
	// Source is how the file under source/ID was read, if it was small enough to keep for a change of options.
	Source *Source `json:"source,omitempty"`

	// ReplacedBy is the ID of the list that a change of options made of this one. Such a list is no longer on offer,
	// and is kept for the games and links that name it until the one that replaced it is deleted.
	ReplacedBy string `json:"replacedBy,omitempty"`

	Unsaved bool `json:"-"` // It lasts only for this visit.
}

// A Source is the answers that were given to the reader's guesses.
type Source struct {
	Encoding string   `json:"encoding,omitempty"`
	Format   string   `json:"format,omitempty"`
	Heading  string   `json:"heading,omitempty"`
	Column   int      `json:"column,omitempty"`
	Struck   []string `json:"struck,omitempty"` // the words that were taken out by hand
}

// A Section is the words of one length.
type Section struct {
	Letters int `json:"letters"`
	Words   int `json:"words"`
	Parts   int `json:"parts"`
}

func decodeEntry(data []byte) (e Entry, ok bool) {
	if json.Unmarshal(data, &e) != nil || !e.wellFormed() {
		return e, false
	}
	words, rejects := link.SplitWords(e.Words) // They may have been stored in an earlier spelling.
	e.Words = strings.Join(words, ",")
	return e, rejects == nil
}

func (e Entry) wellFormed() bool {
	shorter := 0
	for _, s := range e.Sections {
		inOrder := shorter < s.Letters && s.Letters <= wordlist.MaxLetters
		if !inOrder || s.Parts < 1 || s.Words < s.Parts || s.Words > wordlist.MaxWords || s.Parts > mostParts {
			return false
		}
		shorter = s.Letters
	}
	sumsFit := e.Sums == nil || len(e.Sums) == len(e.partKeys())
	return e.Version == formatVersion && e.ID != "" && e.Sections != nil && sumsFit
}

func (e Entry) encode() []byte {
	data, _ := json.Marshal(e) // It has only strings and numbers, so this cannot fail.
	return data
}

// Len counts the words, hidden ones included.
func (e Entry) Len() (n int) {
	for _, s := range e.Sections {
		n += s.Words
	}
	return n
}

// Lengths returns the lengths that have words, ascending.
func (e Entry) Lengths() (lengths []int) {
	for _, s := range e.Sections {
		lengths = append(lengths, s.Letters)
	}
	return lengths
}

func (e Entry) section(letters int) Section {
	for _, s := range e.Sections {
		if s.Letters == letters {
			return s
		}
	}
	return Section{}
}

// List returns how links name the list: by its words if it is small, or else by its ID.
func (e Entry) List() link.List {
	if e.Words == "" {
		return link.List{Language: e.Language, ID: e.ID, ShowOffensive: e.ShowOffensive}
	}
	return link.List{
		Language:      e.Language,
		Inline:        true,
		Words:         e.Words,
		Ranks:         e.Ranks,
		IgnoreAccents: e.IgnoreAccents,
		ShowOffensive: e.ShowOffensive,
	}
}

// Is reports whether a link's list is this one, with words hidden or not.
func (e Entry) Is(list link.List) bool {
	e.ShowOffensive = list.ShowOffensive
	return e.List() == list || e.ID == list.ID
}

func entryKey(id string) string { return "list/" + id }

func sourceKey(id string) string { return "source/" + id }

func partKey(id string, letters, part int) string {
	return "words/" + id + "/" + strconv.Itoa(letters) + "/" + strconv.Itoa(part)
}

func (e Entry) partKeys() (keys []string) {
	for _, s := range e.Sections {
		for part := range s.Parts {
			keys = append(keys, partKey(e.ID, s.Letters, part))
		}
	}
	return keys
}

// keys returns every key under which the list is stored.
func (e Entry) keys() []string { return append(e.partKeys(), entryKey(e.ID), sourceKey(e.ID)) }

// Options returns the options with which the list's source was read.
func (e Entry) Options() wordlist.Options {
	o := OptionsFor(e.ID)
	if s := e.Source; s != nil {
		o.Encoding, o.Format, o.Heading, o.Column = s.Encoding, s.Format, s.Heading, s.Column
	}
	return o
}

// Struck returns the words of the list's source that were taken out by hand.
func (e Entry) Struck() []string {
	if e.Source == nil {
		return nil
	}
	return e.Source.Struck
}

// eachWord reads a part. It reports false if yield has stopped it.
func eachWord(part []byte, yield func(string, int) bool) bool {
	for line := range strings.Lines(string(part)) {
		word, number, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		rarity := 0
		if number != "" {
			rarity, _ = strconv.Atoi(number)
		}
		if !yield(word, rarity) {
			return false
		}
	}
	return true
}
