package game

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"wordladder/app/internal/link"
	"wordladder/app/internal/store"
	"wordladder/internal/digest"
	"wordladder/internal/sorting"
)

const (
	gamePrefix    = "game/"
	damagedPrefix = "damaged/"
)

// A Book keeps games. Each is stored by itself and changed in one transaction,
// so tabs cannot lose each other's results. Its methods block.
type Book struct{ Store store.Store }

var errDamaged = errors.New("the record is damaged")

func decode(data []byte) (g Game, err error) {
	var head struct{ Version int }
	if json.Unmarshal(data, &head) == nil && head.Version > formatVersion {
		return g, store.ErrNewerData
	}
	if json.Unmarshal(data, &g) != nil || !g.respell() || !g.wellFormed() {
		return g, errDamaged
	}
	return g, nil
}

// respell brings a game's words up to the present spelling. It reports false if one is not a word.
func (g *Game) respell() bool {
	words, rejects := link.SplitWords(strings.Join(slices.Concat(g.Ladder, []string{g.Goal}, g.Descent), " "))
	if rejects != nil || len(words) != len(g.Ladder)+1+len(g.Descent) {
		return false
	}
	goalAt := len(g.Ladder)
	g.Ladder, g.Goal = words[:goalAt], words[goalAt]
	copy(g.Descent, words[goalAt+1:])
	return true
}

func (g Game) wellFormed() bool {
	countsInRange := g.Par >= 0 && g.Hints >= 0 && 0 <= g.Stage && g.Stage <= LastStage
	if g.Version != formatVersion || g.Key == "" || len(g.Ladder) == 0 || !countsInRange {
		return false
	}
	hasTwoEnds := g.FromGoal || len(g.Descent) > 0
	return !hasTwoEnds || !g.Over()
}

func (g Game) encode() []byte {
	data, _ := json.Marshal(g) // It has only strings and numbers, so this cannot fail.
	return data
}

// Text returns the game as it is stored, for a place other than a [Book].
func (g Game) Text() string { return string(g.encode()) }

// FromText returns the game that [Game.Text] wrote, if it is of the same puzzle as g.
func (g Game) FromText(text string) (other Game, found bool) {
	if text == "" {
		return g, false // This spares the start of most games package json.
	}
	other, err := decode([]byte(text))
	if err != nil || other.Key != g.Key {
		return g, false
	}
	return other, true
}

// setAside returns the changes that move damaged data out of a key, to where nothing overwrites it.
func setAside(key string, data []byte) map[string][]byte {
	sum := digest.Of(data)
	return map[string][]byte{key: nil, damagedPrefix + hex.EncodeToString(sum[:8]): append([]byte{}, data...)}
}

// Merge stores a game unless the stored copy outranks it, and returns whichever
// is kept. A game that has not begun is never stored, so merging one loads it.
func (b Book) Merge(g Game) (kept Game, damaged bool, err error) {
	key, kept := gamePrefix+g.Key, g
	var refusal error
	err = b.Store.Update(key, func(old []byte) map[string][]byte {
		changes := map[string][]byte{}
		stored, err := decode(old)
		switch {
		case old == nil:
		case errors.Is(err, store.ErrNewerData):
			refusal = err
			return nil
		case err != nil || stored.Start() != g.Start() || stored.Goal != g.Goal:
			changes, damaged = setAside(key, old), true
		case stored.Outranks(g):
			kept = stored
			return nil
		}
		if g.Revision > 0 {
			changes[key] = g.encode()
		}
		return changes
	})
	return kept, damaged, cmp.Or(err, refusal)
}

// History reads every game, in the order in which they were last played, and sets aside any that is damaged.
func (b Book) History() (h History, err error) {
	stored, err := b.Store.All(gamePrefix)
	for key, data := range stored {
		switch g, fault := decode(data); {
		case fault == nil:
			h.Games = append(h.Games, g)
		case errors.Is(fault, store.ErrNewerData):
			h.Newer = append(h.Newer, data)
		default:
			err = cmp.Or(err, b.setAsideIfDamaged(key))
		}
	}
	sorting.Sort(h.Games, func(a, b Game) int {
		// Of one day's games that have no time, the daily puzzle comes last.
		return cmp.Or(cmp.Compare(a.Played, b.Played), cmp.Compare(a.Started, b.Started), cmp.Compare(b.Key, a.Key))
	})
	aside, asideErr := b.Store.All(damagedPrefix)
	for _, data := range aside {
		h.Damaged = append(h.Damaged, string(data))
	}
	slices.Sort(h.Damaged)
	return h, cmp.Or(err, asideErr)
}

// setAsideIfDamaged looks again, as another tab may have mended the record.
func (b Book) setAsideIfDamaged(key string) error {
	return b.Store.Update(key, func(data []byte) map[string][]byte {
		if _, fault := decode(data); data != nil && errors.Is(fault, errDamaged) {
			return setAside(key, data)
		}
		return nil
	})
}
