package savedlists

import (
	"context"
	"errors"
	"maps"

	"wordladder/app/internal/store"
	"wordladder/internal/say"
)

// Unsaved returns, by key, what a backup needs of the lists that are not in the store.
func (l *Library) Unsaved() map[string][]byte {
	l.mu.Lock()
	defer l.mu.Unlock()
	records := map[string][]byte{}
	for _, p := range l.unsaved {
		records[entryKey(p.ID)] = p.encode()
		maps.Copy(records, p.parts)
	}
	return records
}

// RestoreFrom adds the lists of a backup, takes its choice of list, and says how that went.
func (l *Library) RestoreFrom(ctx context.Context, backup store.Store) (say.Message, error) {
	other := New(l.Files, backup)
	if err := other.Refresh(); err != nil {
		return say.Message{}, err
	}
	restored, damaged := 0, other.Unreadable()
	for _, e := range other.Entries() {
		p, err := other.LoadWithEarlier(ctx, e)
		if errors.Is(err, store.ErrDamaged) {
			damaged++
			continue
		}
		if err == nil {
			err = l.Restore(ctx, p)
		}
		if err != nil {
			return say.Message{}, err
		}
		restored++
	}
	if chosen := other.LoadChosen(); other.hasChosen {
		if err := l.Choose(chosen)(); err != nil {
			return say.Message{}, err
		}
	}
	if damaged > 0 {
		return say.Text("backup.lists-but-damaged").Count("lists", restored).Count("damaged", damaged), nil
	}
	return say.Text("backup.lists").Count("lists", restored), nil
}
