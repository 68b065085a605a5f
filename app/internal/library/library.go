// Package library finds the word list that a link names.
package library

import (
	"context"
	"strings"
	"sync"

	"wordladder/app/internal/link"
	"wordladder/internal/english"
	"wordladder/internal/lexicon"
	"wordladder/internal/phrase"
)

// A Library keeps what it has loaded. It is safe for concurrent use.
type Library struct {
	fetch  lexicon.Fetch
	levels map[english.Level]*lexicon.List

	mu    sync.Mutex
	files map[string]string
}

// New returns a library that gets the site's data files from fetch.
func New(fetch lexicon.Fetch) *Library {
	l := &Library{fetch: fetch, levels: map[english.Level]*lexicon.List{}, files: map[string]string{}}
	for _, level := range english.Levels() {
		l.levels[level] = lexicon.English(level, l.File)
	}
	return l
}

// File returns one of the site's data files, fetching it only once it has to.
func (l *Library) File(name string) (string, error) {
	l.mu.Lock()
	file, ok := l.files[name]
	l.mu.Unlock()
	if ok {
		return file, nil
	}
	file, err := l.fetch(name)
	if err != nil {
		return "", err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.files[name] = file
	return file, nil
}

// Open returns a list. Its words load when they are first asked for.
func (l *Library) Open(_ context.Context, list link.List) (*lexicon.List, error) {
	if list.Inline {
		return lexicon.Of(l.Name(list), list.Split()), nil
	}
	return l.levels[list.Level], nil
}

// Name returns what to call a list, without opening it.
func (l *Library) Name(list link.List) string {
	if list.Inline {
		return "A list of " + phrase.Count(strings.Count(list.Words, ",")+min(len(list.Words), 1), "word")
	}
	return l.levels[list.Level].Name
}
