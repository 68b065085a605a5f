package library

import (
	"wordladder/app/internal/link"
	"wordladder/internal/english"
	"wordladder/solver/wordlist"
)

// Glosses returns the definitions of those words that have one. Only the
// built-in list does: in someone's own, "pain" may be French. It blocks, and
// does without any file that fails to load.
func (l *Library) Glosses(list link.List, words []string) map[string]string {
	return glosses(list, words, func(name string) string {
		file, _ := l.File(name)
		return file
	})
}

// KnownGlosses is [Library.Glosses] from only the files that are loaded. It
// reports whether those were all that it needed.
func (l *Library) KnownGlosses(list link.List, words []string) (found map[string]string, complete bool) {
	complete = true
	found = glosses(list, words, func(name string) (file string) {
		l.locked(func() { file = l.files[name] })
		complete = complete && file != ""
		return file
	})
	return found, complete
}

func glosses(list link.List, words []string, read func(name string) string) map[string]string {
	found, files := map[string]string{}, map[string]string{}
	for _, word := range words {
		if name, ok := english.GlossFile(wordlist.Letters(word)); ok && list.English() {
			if _, tried := files[name]; !tried {
				files[name] = read(name)
			}
			found[word] = english.Gloss(files[name], word)
		}
	}
	return found
}
