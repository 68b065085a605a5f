// Package savedlists finds the word list that a link names, and keeps the lists
// that the visitor adds.
package savedlists

import (
	"context"
	"errors"
	"hash/crc32"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"

	"wordladder/app/internal/link"
	"wordladder/app/internal/store"
	"wordladder/internal/dictionary"
	"wordladder/internal/progress"
)

// A Library is safe for concurrent use. Methods that return an error may block.
type Library struct {
	Store store.Store
	Files *dictionary.Files // of the built-in lists
	// Decode, which may be nil, turns a list's file into UTF-8 from a legacy encoding.
	Decode func(encoding string, r io.Reader) (io.Reader, error)

	mu         sync.Mutex
	entries    []Entry            // as last read from the store
	unreadable int                // stored entries that this version cannot read
	trouble    error              // from the last reading of the store
	unsaved    map[string]*Packed // by ID
	chosen     *link.List         // nil until it is known
	usual      link.List          // for a visitor who has chosen none
	hasChosen  bool
	warned     bool // that the browser may evict what is stored
	// The visitor's list that was last opened is kept, with its indexes.
	lastName      link.List
	last          *dictionary.List
	lastOffensive int
}

// New returns a library.
func New(files *dictionary.Files, s store.Store) *Library {
	return &Library{Store: s, Files: files, unsaved: map[string]*Packed{}}
}

// Language returns what the site has for the language of a list.
func (l *Library) Language(list link.List) *dictionary.BuiltIn {
	if e, ok := l.Find(list); ok && list.Language == "" {
		return l.Files.Language(e.Language)
	}
	return l.Files.Language(list.Language)
}

// BuiltInFor returns the standard list in the language of another, or else the default one.
func (l *Library) BuiltInFor(list link.List) link.List {
	if language := l.Language(list); language.HasWords() {
		return link.InLanguage(language.Code)
	}
	return link.List{}
}

// Lengths returns a list's lengths that are likely to have ladders, with 0 for any, and the chosen length.
func (l *Library) Lengths(list link.List, chosen int) []int {
	lengths, _ := l.Language(l.BuiltInFor(list)).At(dictionary.Standard).PuzzleShape()
	if e, ok := l.Find(list); ok {
		lengths = e.Lengths()
	}
	return slices.Compact(slices.Sorted(slices.Values(append([]int{0, chosen}, lengths...))))
}

// ErrMissing reports a link to a list that this device does not have.
var ErrMissing = errors.New("the list is not on this device")

// Open returns a list. Its words load when they are first asked for.
func (l *Library) Open(list link.List) (*dictionary.List, error) {
	if list.BuiltIn() {
		return l.Language(l.BuiltInFor(list)).At(list.Level), nil
	}
	var entry Entry
	if !list.Inline {
		found, err := l.findSound(list)
		if err != nil {
			return nil, err
		}
		entry = found
	}
	language := l.Language(list)
	blocklist, err := language.Blocklist()
	if err != nil {
		return nil, err
	}

	if opened := l.Opened(list); opened != nil {
		return opened, nil
	}
	written := l.asWritten(list, language)

	l.mu.Lock()
	defer l.mu.Unlock()
	var opened *dictionary.List
	if list.Inline {
		opened = inline(list, language.Spelling(list.IgnoreAccents))
		l.lastOffensive = len(slices.DeleteFunc(list.Split(), func(word string) bool { return !blocklist.Has(word) }))
	} else {
		opened = l.stored(entry)
		opened.Spelling = language.Spelling(entry.IgnoreAccents)
	}
	opened.Accents = opened.AccentsOf(written)
	if !list.ShowOffensive {
		opened.Hidden = blocklist
	}
	l.lastName, l.last = list, opened
	return opened, nil
}

// Opened is [Library.Open] without blocking. It returns nil for a list that would have to be read.
func (l *Library) Opened(list link.List) *dictionary.List {
	if list.BuiltIn() {
		return l.Language(l.BuiltInFor(list)).At(list.Level)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.lastName != list {
		return nil
	}
	return l.last
}

// findSound returns an entry whose parts can be checked as they are read.
func (l *Library) findSound(list link.List) (Entry, error) {
	e, known := l.Find(list)
	if !known {
		// Where nothing can be stored, the file is just as much needed.
		if err := l.Refresh(); err != nil && !errors.Is(err, store.ErrUnavailable) {
			return e, err
		}
		e, known = l.Find(list)
	}
	switch {
	case !known:
		return e, l.whyAbsent(list.ID)
	case e.Sums == nil:
		return l.upgrade(e)
	}
	return e, nil
}

func (l *Library) whyAbsent(id string) error {
	if data, _ := l.Store.Get(entryKey(id)); data != nil {
		return store.ErrDamaged
	}
	return ErrMissing
}

func ranksOf(list link.List) (ranks []int) {
	for text := range strings.FieldsFuncSeq(list.Ranks, func(r rune) bool { return r == ',' }) {
		rank, _ := strconv.Atoi(text) // The link's reader let through only digits.
		ranks = append(ranks, rank)
	}
	return ranks
}

func inline(list link.List, spelling dictionary.Spelling) *dictionary.List {
	words := list.Split()
	for i := 0; list.IgnoreAccents && i < len(words); i++ {
		if plain, err := spelling.Normalize(words[i]); err == nil {
			words[i] = plain
		}
	}
	opened := dictionary.Of(words, ranksOf(list))
	opened.Spelling = spelling
	return opened
}

func (l *Library) stored(e Entry) *dictionary.List {
	read := func(ctx context.Context, letters int, yield func(string, int) bool) error {
		parts := e.section(letters).Parts
		for i := range parts {
			progress.Report(ctx, i, parts)
			part, err := l.part(e, partKey(e.ID, letters, i))
			if err != nil || !eachWord(part, yield) {
				return err
			}
		}
		return nil
	}
	return dictionary.Own(e.Lengths(), e.Len(), e.Ranked, read)
}

// part reads one part of a list, and checks it if the entry has sums.
func (l *Library) part(e Entry, key string) ([]byte, error) {
	l.mu.Lock()
	unsaved := l.unsaved[e.ID]
	l.mu.Unlock()
	if unsaved != nil {
		return unsaved.parts[key], nil
	}
	part, err := l.Store.Get(key)
	switch at := slices.Index(e.partKeys(), key); {
	case err != nil:
		return nil, err
	case part == nil:
		return nil, l.whyAbsent(e.ID) // Another tab may have deleted the list.
	case at >= 0 && e.Sums != nil && crc32.ChecksumIEEE(part) != e.Sums[at]:
		return nil, store.ErrDamaged
	}
	return part, nil
}

// Find returns the entry of a list that the visitor has added.
func (l *Library) Find(list link.List) (Entry, bool) {
	for _, e := range l.allEntries() {
		if e.Is(list) {
			return e, true
		}
	}
	return Entry{}, false
}

// Offensive counts the words of a list that are hidden unless it says otherwise.
// For a list that is only in a link, it knows once the list has been opened.
func (l *Library) Offensive(list link.List) int {
	if e, ok := l.Find(list); ok {
		return e.Offensive
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if list.Inline && list.Words == l.lastName.Words {
		return l.lastOffensive
	}
	return 0
}
