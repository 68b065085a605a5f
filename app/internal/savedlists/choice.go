package savedlists

import (
	"cmp"
	"encoding/json"
	"strings"

	"wordladder/app/internal/link"
	"wordladder/app/internal/store"
)

const settingsKey = "settings"

type settings struct {
	Version int    `json:"version"`
	List    string `json:"list"`             // the parameters that name it in a link
	Warned  bool   `json:"warned,omitempty"` // that the browser may evict what is stored
}

// namesAChoice reports whether the visitor has chosen a list. Standard English is stored as lang=en. Earlier releases
// stored it as no parameters, which is a choice unless the warning accounts for there being settings at all.
func (s settings) namesAChoice() bool { return s.List != "" || s.Version == formatVersion && !s.Warned }

const standardEnglish = "lang=en"

func decodeSettings(data []byte) (s settings) {
	if json.Unmarshal(data, &s) != nil {
		return settings{}
	}
	return s
}

// editSettings leaves those of a later release alone.
func (l *Library) editSettings(edit func(*settings)) error {
	return l.Store.Update(settingsKey, func(old []byte) map[string][]byte {
		s := decodeSettings(old)
		if s.Version > formatVersion {
			return nil
		}
		if s.namesAChoice() {
			s.List = cmp.Or(s.List, standardEnglish)
		}
		s.Version = formatVersion
		edit(&s)
		data, _ := json.Marshal(s) // It has only plain values, so this cannot fail.
		return map[string][]byte{settingsKey: data}
	})
}

func readSettings(from store.Store) (settings, error) {
	data, err := from.Get(settingsKey)
	if s := decodeSettings(data); s.Version == formatVersion {
		return s, err
	}
	return settings{}, err
}

// LoadChosen is [Library.Chosen] once the store has been read. It blocks the first time.
func (l *Library) LoadChosen() link.List {
	if l.KnowsChosen() {
		return l.Chosen()
	}

	s, err := readSettings(l.Store)
	l.noteTrouble(err)
	stored := link.Read("?" + s.List).List()
	if !stored.BuiltIn() {
		_ = l.Refresh() // Trouble reports a failure, and the built-in list stands in.
	}
	l.mu.Lock()
	l.warned = l.warned || s.Warned
	if l.chosen == nil && err == nil { // The visitor may have chosen meanwhile.
		l.chosen, l.hasChosen = &stored, s.namesAChoice()
	}
	l.mu.Unlock()
	return l.Chosen()
}

// KnowsChosen reports whether [Library.LoadChosen] would return at once.
func (l *Library) KnowsChosen() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.chosen != nil
}

// HasChosen reports whether the visitor is known to have chosen a list.
func (l *Library) HasChosen() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.hasChosen
}

// SetUsualLanguage makes a language's standard list, if it has one, the list of a visitor who has chosen none.
func (l *Library) SetUsualLanguage(code string) {
	usual := l.BuiltInFor(link.InLanguage(code))
	l.mu.Lock()
	defer l.mu.Unlock()
	l.usual = usual
}

// Chosen returns the list for pages whose link asks for none, as far as that is
// known. One that has since been deleted gives way to the built-in list.
func (l *Library) Chosen() link.List {
	l.mu.Lock()
	chosen := l.usual
	if l.hasChosen {
		chosen = *l.chosen
	}
	l.mu.Unlock()
	if e, ok := l.Find(chosen); ok {
		return e.List()
	}
	builtIn := l.BuiltInFor(chosen)
	builtIn.Level = chosen.Level
	return builtIn
}

// Choose makes a list the chosen one at once. The function that it returns
// blocks, and makes the choice last.
func (l *Library) Choose(list link.List) (remember func() error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.chosen, l.hasChosen = &list, true
	_, parameters, _ := strings.Cut(link.To("").WithList(list).String(), "?")
	return func() error {
		return l.editSettings(func(s *settings) { s.List = cmp.Or(parameters, standardEnglish) })
	}
}

// Warned reports whether the visitor has put away the warning that the browser may evict their data.
func (l *Library) Warned() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.warned
}

// SetWarned is as [Library.Choose], for that.
func (l *Library) SetWarned() (remember func() error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.warned = true
	return func() error { return l.editSettings(func(s *settings) { s.Warned = true }) }
}
