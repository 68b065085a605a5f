// Package drafts keeps the programs that the visitor has written, each under a key of its own.
package drafts

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"wordladder/app/internal/store"
	"wordladder/internal/sorting"
	"wordladder/internal/source"
)

const (
	prefix        = "code/"
	formatVersion = 1
)

// A Program is some code, with all that decides how it is checked. Its settings are named as links name them.
type Program struct {
	Text     string `json:"text"`
	Language string `json:"language,omitempty"` // "" if it is to be detected
	Problem  string `json:"problem,omitempty"`  // likewise
	Call     string `json:"call,omitempty"`     // the function, if it had to be chosen
	Case     string `json:"case,omitempty"`     // what the judge showed, as it was pasted
}

// IsBlank reports whether nothing has been typed.
func (p Program) IsBlank() bool { return strings.TrimSpace(p.Text+p.Case) == "" }

// LanguageNames and ProblemNames have the values of those two settings, in the order in which they are offered.
var (
	LanguageNames = []string{"", "python", "javascript", "java", "cpp", "go"}
	ProblemNames  = []string{"", "127", "126", "433", "120", "ladder"} // in the order of [source.Task]
)

// ChosenLanguage returns the language that has been chosen, or "".
func (p Program) ChosenLanguage() source.Language {
	if at := slices.Index(LanguageNames, p.Language); at > 0 {
		return source.Languages[at-1]
	}
	return ""
}

// Task returns the problem that has been chosen.
func (p Program) Task() source.Task {
	return source.Task(max(slices.Index(ProblemNames, p.Problem), 0))
}

// A Draft is a program that has been stored.
type Draft struct {
	Version int    `json:"version"`
	ID      string `json:"id"`
	Edited  int64  `json:"edited"` // in milliseconds of Unix time
	Program
}

// Encode returns the draft as it is stored.
func (d Draft) Encode() []byte {
	d.Version = formatVersion
	data, _ := json.Marshal(d) // It has only plain values, so this cannot fail.
	return data
}

// Decode reports false for a draft that is damaged, or is from a later release.
func Decode(data []byte) (d Draft, ok bool) {
	if json.Unmarshal(data, &d) != nil || d.Version != formatVersion {
		return Draft{}, false
	}
	return d, true
}

// All returns the drafts that can be read, with the latest first. It blocks.
func All(s store.Store) (all []Draft, err error) {
	found, err := s.All(prefix)
	for _, key := range slices.Sorted(maps.Keys(found)) {
		if d, ok := Decode(found[key]); ok {
			d.ID = strings.TrimPrefix(key, prefix)
			all = append(all, d)
		}
	}
	sorting.Sort(all, func(a, b Draft) int { return cmp.Compare(b.Edited, a.Edited) })
	return all, err
}

// Save stores a draft, or removes it if it is blank. If it has grown from another, that one goes, unless some other
// tab has changed it meanwhile. So two tabs never write under one key, and neither loses anything. It blocks.
func Save(s store.Store, d, grownFrom Draft) error {
	return s.Update(prefix+grownFrom.ID, func(old []byte) map[string][]byte {
		changes := map[string][]byte{}
		if stored, ok := Decode(old); ok && stored.Program == grownFrom.Program {
			changes[prefix+grownFrom.ID] = nil
		}
		changes[prefix+d.ID] = d.Encode()
		if d.IsBlank() {
			changes[prefix+d.ID] = nil
		}
		return changes
	})
}

// Restore adds the drafts of a backup that are not here already, and returns how many it has. It blocks.
func Restore(ctx context.Context, s, backup store.Store) (count int, err error) {
	here, hereErr := All(s)
	brought, err := All(backup)
	if hereErr != nil || err != nil {
		return 0, cmp.Or(hereErr, err)
	}
	changes := map[string][]byte{}
	for _, d := range brought {
		if slices.ContainsFunc(here, func(other Draft) bool { return other.Program == d.Program }) {
			continue
		}
		for slices.ContainsFunc(here, func(other Draft) bool { return other.ID == d.ID }) {
			d.ID += "-restored"
		}
		changes[prefix+d.ID] = d.Encode()
	}
	return len(brought), s.Write(ctx, changes)
}
