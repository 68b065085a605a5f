package library

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"strconv"
	"strings"

	"wordladder/app/internal/link"
	"wordladder/internal/english"
	"wordladder/internal/progress"
	"wordladder/solver/wordlist"
)

// formatVersion is that of an Entry and its parts, and of the settings.
const formatVersion = 1

const (
	partSize      = 256 << 10 // bytes; a part is stored or loaded without a noticeable pause
	longestInline = 2000      // bytes of words in a link that every chat program will carry
)

// An Entry describes a list that the visitor has added. It is stored as JSON
// under list/ID, and its words under words/ID/LETTERS/PART: in code-point order,
// a line each, followed by a space and the rarity unless that is 0.
type Entry struct {
	Version       int     `json:"version"`
	ID            string  `json:"id"` // from the content; see Pack
	Name          string  `json:"name"`
	Shelves       []Shelf `json:"shelves"`
	Ranked        bool    `json:"ranked,omitempty"`
	IgnoreAccents bool    `json:"ignoreAccents,omitempty"`
	Offensive     int     `json:"offensive,omitempty"` // how many words are
	ShowOffensive bool    `json:"showOffensive,omitempty"`
	// A small list also has its words and rarities here, as a link carries them.
	Words string `json:"words,omitempty"`
	Ranks string `json:"ranks,omitempty"`

	Unsaved bool `json:"-"` // it lasts only for this visit
}

// A Shelf is the words of one length.
type Shelf struct {
	Letters int `json:"letters"`
	Words   int `json:"words"`
	Parts   int `json:"parts"`
}

// Len counts the words, hidden ones included.
func (e Entry) Len() (n int) {
	for _, s := range e.Shelves {
		n += s.Words
	}
	return n
}

// List returns how links name the list: by its words if it is small, or else by its ID.
func (e Entry) List() link.List {
	if e.Words != "" {
		return link.List{Inline: true, Words: e.Words, Ranks: e.Ranks, IgnoreAccents: e.IgnoreAccents, ShowOffensive: e.ShowOffensive}
	}
	return link.List{ID: e.ID, ShowOffensive: e.ShowOffensive}
}

// Is reports whether a link's list is this one, with words hidden or not.
func (e Entry) Is(list link.List) bool {
	e.ShowOffensive = list.ShowOffensive
	return e.List() == list || e.ID == list.ID
}

func entryKey(id string) string { return "list/" + id }

func partKey(id string, letters, part int) string {
	return "words/" + id + "/" + strconv.Itoa(letters) + "/" + strconv.Itoa(part)
}

func (e Entry) partKeys() (keys []string) {
	for _, s := range e.Shelves {
		for part := range s.Parts {
			keys = append(keys, partKey(e.ID, s.Letters, part))
		}
	}
	return keys
}

// A Packed list is an entry with all of its words, in memory.
type Packed struct {
	Entry
	parts map[string][]byte
}

// Pack puts a list, read with the given options, into its stored form.
//
// The ID is the start of the SHA-256 of the parts, so the same words have the
// same ID whatever file they came in. Letters after a hyphen record the options,
// for whoever has to read the file again.
func Pack(ctx context.Context, list *wordlist.List, o wordlist.Options) (*Packed, error) {
	e := Entry{Version: formatVersion, Ranked: o.Ranked && list.Report().Counts, IgnoreAccents: o.IgnoreAccents}
	var parts [][]byte
	var words, ranks []string
	done, size, hash := 0, 0, sha256.New()
	for _, letters := range list.Lengths() {
		shelf, part := Shelf{Letters: letters, Words: list.Count(letters)}, []byte(nil)
		flush := func() {
			hash.Write(part)
			parts, part = append(parts, bytes.Clone(part)), part[:0]
			shelf.Parts++
		}
		for word, rarity := range list.Words(letters) {
			if done++; done%1024 == 0 {
				if progress.Report(ctx, done, list.Len()); ctx.Err() != nil {
					return nil, ctx.Err()
				}
			}
			if english.Offensive(word) {
				e.Offensive++
			}
			if size += len(word) + 1; size <= longestInline {
				words, ranks = append(words, word), append(ranks, strconv.Itoa(rarity))
			}
			if len(part) >= partSize {
				flush()
			}
			if part = append(part, word...); rarity != 0 {
				part = strconv.AppendInt(append(part, ' '), int64(rarity), 10)
			}
			part = append(part, '\n')
		}
		flush()
		e.Shelves = append(e.Shelves, shelf)
	}
	if size <= longestInline {
		if e.Words = strings.Join(words, ","); e.Ranked {
			e.Ranks = strings.Join(ranks, ",")
		}
	}

	flags := "-"
	for i, on := range []bool{o.IgnoreAccents, o.DropNames, e.Ranked} {
		if on {
			flags += "anr"[i : i+1]
		}
	}
	e.ID = hex.EncodeToString(hash.Sum(nil)[:10]) + strings.TrimSuffix(flags, "-")
	p := &Packed{e, map[string][]byte{}}
	for i, key := range e.partKeys() {
		p.parts[key] = parts[i]
	}
	return p, nil
}

// OptionsFor returns the options with which the list that has an ID was read.
func OptionsFor(id string) wordlist.Options {
	_, flags, _ := strings.Cut(id, "-")
	return wordlist.Options{
		IgnoreAccents: strings.Contains(flags, "a"), DropNames: strings.Contains(flags, "n"), Ranked: strings.Contains(flags, "r"),
	}
}

// eachWord reads a part, until yield returns false.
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
