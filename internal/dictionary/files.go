package dictionary

import (
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Files are the site's data files, such as "words/4.txt". Each is fetched when
// it is first read, and then kept. Files is safe for concurrent use.
type Files struct {
	names []string
	fetch func(name string) (string, error)

	mu     sync.Mutex
	loaded map[string]string

	languagesMu sync.Mutex
	languages   map[string]*BuiltIn // by code
}

// NewFiles returns the files with some names.
func NewFiles(names []string, fetch func(name string) (string, error)) *Files {
	return &Files{names: names, fetch: fetch, loaded: map[string]string{}, languages: map[string]*BuiltIn{}}
}

// Has reports whether the site has a file.
func (f *Files) Has(name string) bool { return slices.Contains(f.names, name) }

// Read returns a file's content. It may block. A failure is not remembered.
func (f *Files) Read(name string) (string, error) {
	if content, ok := f.atHand(name); ok {
		return content, nil
	}
	content, err := f.fetch(name)
	if err != nil {
		return "", err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.loaded[name] = content
	return content, nil
}

func (f *Files) atHand(name string) (content string, ok bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	content, ok = f.loaded[name]
	return content, ok
}

// fileOfLength names the file in a folder that is about the words of one length.
func fileOfLength(folder string, letters int) string {
	return folder + "/" + strconv.Itoa(letters) + ".txt"
}

func (f *Files) lengthsIn(folder string) (lengths []int) {
	prefix := folder + "/"
	for _, name := range f.names {
		rest, isInside := strings.CutPrefix(name, prefix)
		if !isInside {
			continue
		}
		if letters, err := strconv.Atoi(strings.TrimSuffix(rest, ".txt")); err == nil {
			lengths = append(lengths, letters)
		}
	}
	slices.Sort(lengths)
	return lengths
}
