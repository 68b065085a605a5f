package savedlists

import (
	"cmp"
	"context"
	"hash/crc32"
	"maps"
	"slices"
	"strings"

	"wordladder/app/internal/link"
	"wordladder/app/internal/store"
	"wordladder/internal/digest"
	"wordladder/internal/progress"
	"wordladder/internal/sorting"
)

// Refresh reads the entries again, as another tab may have changed them.
func (l *Library) Refresh() error {
	stored, err := l.Store.All(entryKey(""))
	l.noteTrouble(err)
	if err != nil {
		return err
	}
	var entries []Entry
	for key, data := range stored {
		if e, ok := decodeEntry(data); ok && key == entryKey(e.ID) {
			entries = append(entries, e)
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.entries = entries
	l.unreadable = len(stored) - len(entries)
	return nil
}

func (l *Library) noteTrouble(err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.trouble = err
}

// Trouble returns why the store could not be read, when that was last tried.
func (l *Library) Trouble() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.trouble
}

// Entries returns the visitor's lists, by name.
func (l *Library) Entries() []Entry {
	all := l.allEntries()
	var onOffer []Entry
	for _, e := range all {
		// If its replacement has gone some other way, a list is on offer again, and so can be deleted.
		if !slices.ContainsFunc(all, func(other Entry) bool { return other.ID == e.ReplacedBy }) {
			onOffer = append(onOffer, e)
		}
	}
	return onOffer
}

// allEntries is [Library.Entries] with those that have been replaced.
func (l *Library) allEntries() []Entry {
	l.mu.Lock()
	defer l.mu.Unlock()
	entries := slices.DeleteFunc(slices.Clone(l.entries), func(e Entry) bool { return l.unsaved[e.ID] != nil })
	for _, p := range l.unsaved {
		entries = append(entries, p.Entry)
	}
	sorting.Sort(entries, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ReplacedBy, b.ReplacedBy), cmp.Compare(a.ID, b.ID))
	})
	return entries
}

// Unreadable counts stored lists that are damaged or from a later version. They are left as they are.
func (l *Library) Unreadable() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.unreadable
}

// Save stores a list. If that fails, other than by being cancelled, the list
// is kept for this visit.
func (l *Library) Save(ctx context.Context, p *Packed) error {
	changes := maps.Clone(p.parts)
	changes[entryKey(p.ID)] = p.encode()
	for _, earlier := range p.earlier {
		maps.Copy(changes, earlier.parts)
		changes[entryKey(earlier.ID)] = earlier.encode()
	}
	err := l.Store.Write(ctx, changes)
	switch {
	case err == nil:
		l.dropUnsaved(p.ID)
	case ctx.Err() != nil:
		return err
	default:
		l.keepUnsaved(*p)
	}
	return cmp.Or(err, l.Refresh())
}

// Restore is [Library.Save] for a list that may have been added again since, which then stays as it is.
func (l *Library) Restore(ctx context.Context, p *Packed) error {
	if err := l.Refresh(); err == nil {
		if again, ok := l.Find(link.List{ID: p.ID}); ok {
			p.Name, p.ShowOffensive = again.Name, again.ShowOffensive
		}
	}
	return l.Save(ctx, p)
}

func (l *Library) keepUnsaved(p Packed) {
	l.mu.Lock()
	defer l.mu.Unlock()
	p.Unsaved = true
	l.unsaved[p.ID] = &p
}

func (l *Library) dropUnsaved(id string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.unsaved, id)
}

func (l *Library) editUnsaved(id string, edit func(*Entry)) (found bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	p, found := l.unsaved[id]
	if found {
		edit(&p.Entry)
	}
	return found
}

// Edit changes a list's name or its switch. It does not bring back a list that
// another tab has deleted, nor undo that tab's other changes.
func (l *Library) Edit(id string, edit func(*Entry)) error {
	if l.editUnsaved(id, edit) {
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

// Load reads a whole list into memory. It fails if the list is damaged.
func (l *Library) Load(ctx context.Context, e Entry) (*Packed, error) {
	p := &Packed{Entry: e, parts: map[string][]byte{}}
	p.Unsaved, p.Sums = false, nil
	hash, keys := digest.New(), e.partKeys()
	for i, key := range keys {
		progress.Report(ctx, i, len(keys))
		part, err := l.part(e, key)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		p.parts[key] = part
		p.Sums = append(p.Sums, crc32.ChecksumIEEE(part))
		if e.Sums == nil {
			hash.Add(part)
		}
	}
	if e.Sums == nil && !strings.HasPrefix(e.ID, idOf(hash)) {
		return nil, store.ErrDamaged
	}
	if source, err := l.part(e, sourceKey(e.ID)); err == nil && source != nil {
		p.parts[sourceKey(e.ID)] = source
	} else {
		p.Source = nil // The words will do.
	}
	if e.Sums == nil {
		return p.respelt(ctx)
	}
	return p, nil
}

// Delete removes a list, and frees its space at once. Saving what LoadWithEarlier returned
// beforehand undoes it.
func (l *Library) Delete(ctx context.Context, e Entry) error {
	if e.Unsaved {
		l.dropUnsaved(e.ID)
		return nil
	}
	changes := map[string][]byte{}
	for _, gone := range append(l.earlierVersions(e), e) {
		for _, key := range gone.keys() {
			changes[key] = nil
		}
	}
	return cmp.Or(l.Store.Write(ctx, changes), l.Refresh())
}
