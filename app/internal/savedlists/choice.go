package savedlists

import (
	"context"
	"encoding/json"
	"strings"

	"wordladder/app/internal/link"
)

const settingsKey = "settings"

type settings struct {
	Version int    `json:"version"`
	List    string `json:"list"` // the parameters that name it in a link
}

// LoadChosen is [Library.Chosen] once the store has been read. It blocks the first time.
func (l *Library) LoadChosen() link.List {
	l.mu.Lock()
	known := l.chosen != nil
	l.mu.Unlock()
	if known {
		return l.Chosen()
	}

	stored := l.readChoice()
	if !stored.BuiltIn() {
		_ = l.Refresh() // The built-in list will do if this fails.
	}
	l.mu.Lock()
	if l.chosen == nil { // The visitor may have chosen meanwhile.
		l.chosen = &stored
	}
	l.mu.Unlock()
	return l.Chosen()
}

func (l *Library) readChoice() link.List {
	var s settings
	data, _ := l.Store.Get(settingsKey) // Without storage there are no settings.
	if json.Unmarshal(data, &s) != nil || s.Version != formatVersion {
		return link.List{}
	}
	return link.Read("?" + s.List).List()
}

// Chosen returns the list for pages whose link asks for none, as far as that is
// known. One that has since been deleted gives way to the built-in list.
func (l *Library) Chosen() link.List {
	var chosen link.List
	l.mu.Lock()
	if l.chosen != nil {
		chosen = *l.chosen
	}
	l.mu.Unlock()
	if e, ok := l.Find(chosen); ok {
		return e.List()
	}
	return link.List{Level: chosen.Level}
}

// Choose makes a list the chosen one at once. The function that it returns
// blocks, and makes the choice last.
func (l *Library) Choose(list link.List) (remember func() error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.chosen = &list
	_, parameters, _ := strings.Cut(link.To("").WithList(list).String(), "?")
	data, _ := json.Marshal(settings{formatVersion, parameters}) // A number and a string cannot fail.
	return func() error { return l.Store.Write(context.Background(), map[string][]byte{settingsKey: data}) }
}
