package game

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"wordladder/app/internal/store"
	"wordladder/solver/wordlist"
)

const (
	gamePrefix    = "game/"
	damagedPrefix = "damaged/"
)

// A Book keeps games. Each is stored by itself and changed in one transaction,
// so tabs cannot lose each other's results. Its methods block.
type Book struct{ Store store.Store }

var (
	errDamaged = errors.New("damaged")
	// ErrNewer reports data from a later release, which is left alone.
	ErrNewer = errors.New("it was made by a newer version of the site")
)

func decode(data []byte) (g Game, err error) {
	var head struct{ Version int }
	if json.Unmarshal(data, &head) == nil && head.Version > formatVersion {
		return g, ErrNewer
	}
	if json.Unmarshal(data, &g) != nil || g.Version != formatVersion || g.Key == "" || g.Par < 0 || len(g.Ladder) == 0 ||
		g.Hints < 0 || g.Stage < 0 || g.Stage > LastStage {
		return g, errDamaged
	}
	for _, text := range append([]string{g.Goal}, g.Ladder...) {
		if word, _ := wordlist.Normalize(text); word != text || word == "" {
			return g, errDamaged
		}
	}
	return g, nil
}

// setAside returns the changes that move damaged data out of a key, to where nothing overwrites it.
func setAside(key string, data []byte) map[string][]byte {
	sum := sha256.Sum256(data)
	return map[string][]byte{key: nil, damagedPrefix + hex.EncodeToString(sum[:8]): append([]byte{}, data...)}
}

// Outranks reports whether g is to be kept rather than another copy of the same
// game. A result is final, so a puzzle counts as it was first played.
func (g Game) Outranks(other Game) bool {
	return g.Over() || !other.Over() && g.Revision >= other.Revision
}

// Merge stores a game unless the stored copy outranks it, and returns whichever
// is kept. A game that has not begun is never stored, so merging one loads it.
func (b Book) Merge(g Game) (kept Game, damaged bool, err error) {
	key, kept := gamePrefix+g.Key, g
	var refusal error
	err = b.Store.Update(key, func(old []byte) map[string][]byte {
		changes := map[string][]byte{}
		switch stored, err := decode(old); {
		case old == nil:
		case errors.Is(err, ErrNewer):
			refusal = err
			return nil
		case err != nil || stored.Ladder[0] != g.Ladder[0] || stored.Goal != g.Goal:
			changes, damaged = setAside(key, old), true
		case stored.Outranks(g):
			kept = stored
			return nil
		}
		if g.Revision > 0 {
			changes[key], _ = json.Marshal(g) // of strings and numbers, so it cannot fail
		}
		return changes
	})
	return kept, damaged, cmp.Or(err, refusal)
}

// History reads every game, oldest first, and sets aside any that is damaged.
func (b Book) History() (h History, err error) {
	stored, err := b.Store.All(gamePrefix)
	for key, data := range stored {
		switch g, bad := decode(data); {
		case bad == nil:
			h.Games = append(h.Games, g)
		case errors.Is(bad, ErrNewer):
			h.Newer = append(h.Newer, data)
		default:
			err = errors.Join(err, b.Store.Update(key, func(now []byte) map[string][]byte {
				if _, bad := decode(now); now == nil || !errors.Is(bad, errDamaged) {
					return nil
				}
				return setAside(key, now)
			}))
		}
	}
	slices.SortFunc(h.Games, func(a, b Game) int { return cmp.Or(cmp.Compare(a.Started, b.Started), cmp.Compare(a.Key, b.Key)) })
	aside, failed := b.Store.All(damagedPrefix)
	for _, data := range aside {
		h.Damaged = append(h.Damaged, string(data))
	}
	slices.Sort(h.Damaged)
	return h, cmp.Or(err, failed)
}

const exportFormat = "wordladder-history"

type export struct {
	Format  string            `json:"format"`
	Version int               `json:"version"`
	Games   []json.RawMessage `json:"games"`
	Damaged []string          `json:"damaged,omitempty"`
}

// Export returns the history as a file, with whatever could not be read.
func (h History) Export() ([]byte, error) {
	file := export{exportFormat, formatVersion, slices.Clone(h.Newer), h.Damaged}
	for _, g := range h.Games {
		data, _ := json.Marshal(g)
		file.Games = append(file.Games, data)
	}
	return json.MarshalIndent(file, "", " ")
}

// Import merges an exported history into the book, and counts the games that
// were new or further on. A file with any fault changes nothing.
func (b Book) Import(data []byte) (added int, err error) {
	var file export
	if json.Unmarshal([]byte(strings.TrimPrefix(string(data), "\ufeff")), &file) != nil || file.Format != exportFormat {
		return 0, errors.New("it is not a history exported from Word Ladder")
	}
	if file.Version > formatVersion {
		return 0, ErrNewer
	}
	games := make([]Game, len(file.Games))
	for i, data := range file.Games {
		if games[i], err = decode(data); err != nil {
			return 0, fmt.Errorf("game %d in it cannot be read (%w)", i+1, err)
		}
	}
	for _, g := range games {
		old, _ := b.Store.Get(gamePrefix + g.Key)
		if stored, bad := decode(old); bad == nil && stored.Outranks(g) {
			continue
		}
		if _, _, err := b.Merge(g); err != nil {
			return added, err
		}
		added++
	}
	return added, nil
}
