// Package saved keeps the ladders that someone has made.
//
// A ladder's ID comes from its content, so what is under a key never changes. Saving an edit writes a new key and
// deletes the old one. Two tabs that edit one ladder therefore each keep their own, and a backup merges as a union.
package saved

import (
	"cmp"
	"context"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"wordladder/app/internal/link"
	"wordladder/app/internal/make/ladder"
	"wordladder/app/internal/store"
	"wordladder/internal/digest"
	"wordladder/internal/sorting"
)

const (
	prefix        = "ladder/"
	formatVersion = 1
)

type record struct {
	Version int    `json:"version"`
	Link    string `json:"link"`  // that opens the ladder in the editor
	Saved   int64  `json:"saved"` // in Unix milliseconds
}

// An Entry is a saved ladder.
type Entry struct {
	ID    string
	Draft ladder.Draft
	Saved time.Time
}

// NewEntry returns the entry that a draft would have.
func NewEntry(d ladder.Draft, now time.Time) Entry {
	sum := digest.Of([]byte(d.Link().String()))
	return Entry{ID: hex.EncodeToString(sum[:8]), Draft: d, Saved: now}
}

func (e Entry) encode() []byte {
	r := record{Version: formatVersion, Link: e.Draft.Link().String(), Saved: e.Saved.UnixMilli()}
	data, _ := json.Marshal(r) // It has only plain values, so this cannot fail.
	return data
}

func decode(key string, data []byte) (Entry, error) {
	var r record
	err := json.Unmarshal(data, &r) // It reads the version even if other fields have changed their types.
	if r.Version > formatVersion {
		return Entry{}, store.ErrNewerData
	}
	d := ladder.ReadDraft(link.Read(r.Link), ladder.Draft{})
	if err != nil || r.Version != formatVersion || len(d.Words) < 2 {
		return Entry{}, store.ErrDamaged
	}
	return Entry{ID: strings.TrimPrefix(key, prefix), Draft: d, Saved: time.UnixMilli(r.Saved)}, nil
}

// A Book keeps ladders. It leaves alone any that it cannot read. Its methods block.
type Book struct{ Store store.Store }

// Contents are a book's ladders, the latest first, and a count of those that are damaged or from a later release.
type Contents struct {
	Entries    []Entry
	Unreadable int
}

// Read returns the contents.
func (b Book) Read() (c Contents, err error) {
	stored, err := b.Store.All(prefix)
	for key, data := range stored {
		if e, fault := decode(key, data); fault == nil {
			c.Entries = append(c.Entries, e)
		} else {
			c.Unreadable++
		}
	}
	sorting.Sort(c.Entries, func(a, b Entry) int {
		return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(a.ID, b.ID))
	})
	return c, err
}

// Save stores a ladder, and then deletes the one that it is an edit of, if that has an ID.
func (b Book) Save(e Entry, replaces string) error {
	err := b.set(e.ID, e.encode())
	if err == nil && replaces != "" && replaces != e.ID {
		_ = b.Delete(replaces) // At worst, both are kept.
	}
	return err
}

// Delete removes a ladder.
func (b Book) Delete(id string) error { return b.set(id, nil) }

func (b Book) set(id string, data []byte) error {
	key := prefix + id
	var refusal error
	err := b.Store.Update(key, func(old []byte) map[string][]byte {
		if _, fault := decode(key, old); old != nil && fault != nil {
			refusal = fault
			return nil
		}
		return map[string][]byte{key: data}
	})
	return cmp.Or(err, refusal)
}

// Restore adds the ladders of a backup that the book lacks, and returns the backup's contents.
func (b Book) Restore(ctx context.Context, backup store.Store) (Contents, error) {
	c, err := Book{backup}.Read()
	if err != nil {
		return Contents{}, err
	}
	present, err := b.Store.Keys(prefix)
	if err != nil {
		return Contents{}, err
	}
	fresh := map[string][]byte{}
	for _, e := range c.Entries {
		if !slices.Contains(present, prefix+e.ID) {
			fresh[prefix+e.ID] = e.encode()
		}
	}
	return c, b.Store.Write(ctx, fresh)
}
