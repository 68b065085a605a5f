package library

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"wordladder/app/internal/link"
	"wordladder/internal/progress"
)

func decodeEntry(data []byte) (e Entry, ok bool) {
	return e, json.Unmarshal(data, &e) == nil && e.Version == formatVersion && e.ID != ""
}

func (e Entry) encode() []byte {
	data, _ := json.Marshal(e) // of strings and numbers, so it cannot fail
	return data
}

// Refresh reads the entries again, as another tab may have changed them.
func (l *Library) Refresh() error {
	stored, err := l.Store.All(entryKey(""))
	if err != nil {
		return err
	}
	var entries []Entry
	for _, data := range stored {
		if e, ok := decodeEntry(data); ok {
			entries = append(entries, e)
		}
	}
	l.locked(func() { l.entries, l.skipped = entries, len(stored)-len(entries) })
	return nil
}

// Entries returns the visitor's lists, by name.
func (l *Library) Entries() (entries []Entry) {
	l.locked(func() {
		entries = slices.DeleteFunc(slices.Clone(l.entries), func(e Entry) bool { return l.unsaved[e.ID] != nil })
		for _, p := range l.unsaved {
			entries = append(entries, p.Entry)
		}
	})
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) })
	return entries
}

// Unreadable counts stored lists that are damaged or from a later version. They are left as they are.
func (l *Library) Unreadable() (n int) {
	l.locked(func() { n = l.skipped })
	return n
}

// Save stores a list. If that fails, other than by being cancelled, the list
// is kept for this visit.
func (l *Library) Save(ctx context.Context, p *Packed) error {
	changes := maps.Clone(p.parts)
	changes[entryKey(p.ID)] = p.encode()
	err := l.Store.Write(ctx, changes)
	if err != nil && ctx.Err() != nil {
		return err
	}
	l.locked(func() {
		if delete(l.unsaved, p.ID); err != nil {
			l.unsaved[p.ID] = &Packed{p.Entry, p.parts}
			l.unsaved[p.ID].Unsaved = true
		}
	})
	return cmp.Or(err, l.Refresh())
}

// Edit changes a list's name or its switch. It does not bring back a list that
// another tab has deleted, nor undo that tab's other changes.
func (l *Library) Edit(id string, edit func(*Entry)) error {
	var unsaved *Packed
	l.locked(func() {
		if unsaved = l.unsaved[id]; unsaved != nil {
			edit(&unsaved.Entry)
		}
	})
	if unsaved != nil {
		return nil
	}
	err := l.Store.Update(entryKey(id), func(old []byte) map[string][]byte {
		e, ok := decodeEntry(old)
		if !ok {
			return nil
		}
		edit(&e)
		return map[string][]byte{entryKey(id): e.encode()}
	})
	return cmp.Or(err, l.Refresh())
}

// Load reads a whole list into memory.
func (l *Library) Load(ctx context.Context, e Entry) (*Packed, error) {
	p, keys := &Packed{e, map[string][]byte{}}, e.partKeys()
	p.Unsaved = false
	for i, key := range keys {
		progress.Report(ctx, i, len(keys))
		part, err := l.part(e.ID, key)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		p.parts[key] = part
	}
	return p, nil
}

// Delete removes a list, and frees its space at once. Saving what Load returned
// beforehand undoes it.
func (l *Library) Delete(ctx context.Context, e Entry) error {
	if e.Unsaved {
		l.locked(func() { delete(l.unsaved, e.ID) })
		return nil
	}
	changes := map[string][]byte{entryKey(e.ID): nil}
	for _, key := range e.partKeys() {
		changes[key] = nil
	}
	return cmp.Or(l.Store.Write(ctx, changes), l.Refresh())
}

// Export returns the list as a file, in pieces: a word a line, shortest first.
// A ranked list has counts that give the same ranks when it is read again.
func (p *Packed) Export(ctx context.Context) (pieces [][]byte, err error) {
	total := p.Len()
	for _, key := range p.partKeys() {
		piece := p.parts[key]
		if p.Ranked {
			var b bytes.Buffer
			eachWord(piece, func(word string, rarity int) bool {
				b.WriteString(word + " " + strconv.Itoa(total-rarity) + "\n")
				return true
			})
			piece = b.Bytes()
		}
		if pieces = append(pieces, piece); ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return pieces, nil
}

const settingsKey = "settings"

type settings struct {
	Version int    `json:"version"`
	List    string `json:"list"` // the parameters that name it in a link
}

// Current returns the list for pages whose link asks for nothing in particular.
// It blocks the first time. A list that has since been deleted gives way to English.
func (l *Library) Current() link.List {
	var current *link.List
	if l.locked(func() { current = l.current }); current == nil {
		var s settings
		if data, _ := l.Store.Get(settingsKey); json.Unmarshal(data, &s) != nil || s.Version != formatVersion {
			s = settings{}
		}
		r := link.Reader{Link: link.Parse("?" + s.List)}
		if current = new(r.List()); !current.English() {
			_ = l.Refresh() // English will do if this fails
		}
		l.locked(func() { l.current = cmp.Or(l.current, current) })
	}
	return l.Chosen()
}

// Chosen is [Library.Current] as far as it is known, without blocking.
func (l *Library) Chosen() (list link.List) {
	l.locked(func() { list = *cmp.Or(l.current, &list) })
	if e, ok := l.Find(list); ok {
		return e.List()
	}
	return link.List{Level: list.Level}
}

// Choose makes a list the current one at once. The function that it returns
// blocks, and makes the choice last.
func (l *Library) Choose(list link.List) (remember func() error) {
	l.locked(func() { l.current = &list })
	_, query, _ := strings.Cut(link.To("").WithList(list).String(), "?")
	data, _ := json.Marshal(settings{formatVersion, query})
	return func() error { return l.Store.Write(context.Background(), map[string][]byte{settingsKey: data}) }
}
