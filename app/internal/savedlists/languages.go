package savedlists

import (
	"bytes"
	"context"
	"slices"

	"wordladder/app/internal/link"
	"wordladder/internal/dictionary"
	"wordladder/solver/wordlist"
)

// asWritten returns, with their accents, the words of someone's own list that ignores accents. A saved list has them
// only in the file that it was read from, so one whose file is gone or cannot be read is shown without them.
func (l *Library) asWritten(list link.List, language *dictionary.BuiltIn) (words []string) {
	e, isSaved := l.Find(list)
	if !e.IgnoreAccents && !list.IgnoreAccents {
		return nil
	}
	if !isSaved && l.Refresh() == nil { // A small list may be opened by its link before the store has been read.
		e, isSaved = l.Find(list)
	}
	if !isSaved || e.Source == nil {
		return list.Split()
	}
	source, err := l.part(e, sourceKey(e.ID))
	options := e.Options()
	options.IgnoreAccents, options.Decode = false, l.Decode
	if err != nil {
		return list.Split()
	}
	file, err := wordlist.Read(context.Background(), bytes.NewReader(source), language.Spelling(false).Reading(options))
	if err != nil {
		return list.Split()
	}
	for _, letters := range file.Lengths() {
		for word := range file.Words(letters) {
			words = append(words, word)
		}
	}
	return words
}

// HomeOf returns the built-in list of another language that some typed words seem to belong to: it has at least half
// of them, and more than the language of the list in use has. isWhole says that it has them all. It blocks.
func (l *Library) HomeOf(inUse link.List, typed []string) (home link.List, isWhole, found bool) {
	typed = slices.Compact(slices.Sorted(slices.Values(typed)))
	own := l.Language(l.BuiltInFor(inUse))
	most, _ := own.Count(typed)
	for _, language := range l.Files.WithWords() {
		if most == len(typed) || language == own {
			continue
		}
		if listed, level := language.Count(typed); listed > most && 2*listed >= len(typed) {
			home, most, found = link.InLanguage(language.Code), listed, true
			home.Level = level
		}
	}
	return home, found && most == len(typed), found
}

// CanLoad fetches what a built-in list needs for its example and its daily puzzle, and reports whether it came.
func (l *Library) CanLoad(list link.List) bool {
	language := l.Language(list)
	_, wordsErr := language.At(list.Level).Graph(context.Background(), wordlist.Letters(language.Example[0]))
	_, calendarErr := l.Files.Read(language.Calendar)
	return wordsErr == nil && calendarErr == nil
}
