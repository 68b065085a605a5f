// Package library finds the word list that a link names, and keeps the lists
// that the visitor adds.
package library

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"

	"wordladder/app/internal/link"
	"wordladder/app/internal/store"
	"wordladder/internal/english"
	"wordladder/internal/lexicon"
	"wordladder/internal/phrase"
	"wordladder/internal/progress"
)

// A Library is safe for concurrent use. Methods that return an error may block.
type Library struct {
	Store  store.Store
	fetch  lexicon.Fetch
	levels map[english.Level]*lexicon.List

	mu      sync.Mutex
	files   map[string]string
	entries []Entry            // as last read from the store
	skipped int                // stored entries that this version cannot read
	unsaved map[string]*Packed // by ID
	current *link.List         // nil until known
	// The visitor's list that was last opened, with its indexes.
	lastName link.List
	last     *lexicon.List
}

// New returns a library that gets the site's data files from fetch.
func New(fetch lexicon.Fetch, s store.Store) *Library {
	l := &Library{Store: s, fetch: fetch, levels: map[english.Level]*lexicon.List{}, files: map[string]string{}, unsaved: map[string]*Packed{}}
	for _, level := range english.Levels() {
		l.levels[level] = lexicon.English(level, l.File)
	}
	return l
}

// locked runs f, which must not block, with the library to itself.
func (l *Library) locked(f func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	f()
}

// File returns one of the site's data files, fetching it only once it has to.
func (l *Library) File(name string) (file string, err error) {
	if l.locked(func() { file = l.files[name] }); file != "" {
		return file, nil
	}
	if file, err = l.fetch(name); err == nil {
		l.locked(func() { l.files[name] = file })
	}
	return file, err
}

// ErrMissing reports a link to a list that this device does not have.
var ErrMissing = errors.New("the list is not on this device")

// Open returns a list. Its words load when they are first asked for.
func (l *Library) Open(list link.List) (opened *lexicon.List, err error) {
	if list.English() {
		return l.levels[list.Level], nil
	}
	if _, known := l.Find(list); !known && !list.Inline {
		// If the store cannot be read, the file is just as much needed.
		_ = l.Refresh()
	}
	e, known := l.Find(list)
	if !known && !list.Inline {
		return nil, ErrMissing
	}
	l.locked(func() {
		if l.last == nil || l.lastName != list {
			if l.lastName = list; list.Inline {
				l.last = inline(list)
			} else {
				l.last = lexicon.Custom(lengths(e), e.Len(), e.Ranked, e.IgnoreAccents, l.reader(e))
			}
			l.last.HideOffensive = !list.ShowOffensive
		}
		opened = l.last
	})
	return opened, nil
}

func lengths(e Entry) (letters []int) {
	for _, s := range e.Shelves {
		letters = append(letters, s.Letters)
	}
	return letters
}

func inline(list link.List) *lexicon.List {
	var ranks []int
	for text := range strings.FieldsFuncSeq(list.Ranks, func(r rune) bool { return r == ',' }) {
		rank, _ := strconv.Atoi(text)
		ranks = append(ranks, rank)
	}
	opened := lexicon.Of(list.Split(), ranks)
	opened.IgnoreAccents = list.IgnoreAccents
	return opened
}

func (l *Library) reader(e Entry) lexicon.Reader {
	return func(ctx context.Context, letters int, yield func(string, int) bool) error {
		shelf := e.Shelves[slices.Index(lengths(e), letters)]
		for i := range shelf.Parts {
			progress.Report(ctx, i, shelf.Parts)
			part, err := l.part(e.ID, partKey(e.ID, letters, i))
			if err != nil || !eachWord(part, yield) {
				return err
			}
		}
		return nil
	}
}

func (l *Library) part(id, key string) (part []byte, err error) {
	l.locked(func() {
		if p := l.unsaved[id]; p != nil {
			part = p.parts[key]
		}
	})
	if part == nil {
		if part, err = l.Store.Get(key); part == nil && err == nil {
			err = ErrMissing // another tab has deleted it
		}
	}
	return part, err
}

// Find returns the entry of a list that the visitor has added.
func (l *Library) Find(list link.List) (Entry, bool) {
	for _, e := range l.Entries() {
		if e.Is(list) {
			return e, true
		}
	}
	return Entry{}, false
}

// Name returns what to call a list, without opening it.
func (l *Library) Name(list link.List) string {
	if list.English() {
		return "English, " + list.Level.String()
	}
	if e, ok := l.Find(list); ok {
		return e.Name
	}
	if list.Inline {
		return "A list of " + phrase.Count(strings.Count(list.Words, ",")+min(len(list.Words), 1), "word")
	}
	return "The link’s list"
}

// Offensive counts the words of a list that are hidden unless it says otherwise.
func (l *Library) Offensive(list link.List) (n int) {
	if e, ok := l.Find(list); ok {
		return e.Offensive
	}
	for word := range strings.SplitSeq(list.Words, ",") {
		if word != "" && english.Offensive(word) { // most visits never need the block list
			n++
		}
	}
	return n
}
