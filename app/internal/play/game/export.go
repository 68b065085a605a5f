package game

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"wordladder/app/internal/link"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/store"
	"wordladder/internal/progress"
	"wordladder/solver"
)

const exportFormat = "wordladder-history"

type export struct {
	Format  string            `json:"format"`
	Version int               `json:"version"`
	Games   []json.RawMessage `json:"games"`
	Damaged []string          `json:"damaged,omitempty"`
}

// Export returns the history as a file, with whatever could not be read.
func (h History) Export() ([]byte, error) {
	file := export{exportFormat, formatVersion, append([]json.RawMessage{}, h.Newer...), h.Damaged}
	for _, g := range h.Games {
		file.Games = append(file.Games, g.encode())
	}
	return json.MarshalIndent(file, "", " ")
}

// ErrNotAHistory reports a file that [History.Export] did not write.
var ErrNotAHistory = errors.New("the file is not an exported history")

// A BadGameError reports a game in a file that cannot be read, or that nobody could have played.
type BadGameError struct {
	Number int
	Game   *Game // It is nil if it cannot be read.
}

func (e *BadGameError) Error() string { return fmt.Sprintf("game %d is not valid", e.Number) }

// Import merges an exported history into the book, and counts the games that
// were new or further on. A file with any fault changes nothing.
func (b Book) Import(ctx context.Context, lists *savedlists.Library, data []byte) (added int, err error) {
	games, err := readExport(data)
	if err != nil {
		return 0, err
	}
	for i, g := range games {
		progress.Report(ctx, i, len(games))
		genuine, err := g.genuine(ctx, lists)
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return 0, err
		}
		if !genuine {
			return 0, &BadGameError{i + 1, &g}
		}
	}
	return b.mergeAll(ctx, games)
}

// Restore is [Book.Import] for the games of a backup, which also has any that were set aside.
func (b Book) Restore(ctx context.Context, backup store.Store) (restored int, err error) {
	h, err := Book{backup}.History()
	if err != nil {
		return 0, err
	}
	aside, err := backup.All(damagedPrefix)
	if err == nil {
		err = b.Store.Write(ctx, aside)
	}
	if err == nil {
		_, err = b.mergeAll(ctx, h.Games)
	}
	return len(h.Games), err
}

// mergeAll writes the games that are new in one transaction, as there may be thousands.
func (b Book) mergeAll(ctx context.Context, games []Game) (added int, err error) {
	stored, err := b.Store.All(gamePrefix)
	if err != nil {
		return 0, err
	}
	fresh := map[string][]byte{}
	for _, g := range games {
		old, present := stored[gamePrefix+g.Key]
		if !present {
			fresh[gamePrefix+g.Key] = g.encode()
			continue
		}
		if kept, fault := decode(old); fault == nil && kept.Outranks(g) {
			continue
		}
		if _, _, err := b.Merge(g); err != nil {
			return added, err
		}
		added++
	}
	return added + len(fresh), b.Store.Write(ctx, fresh)
}

// genuine reports whether a game is of the puzzle that its key names, with moves that would be allowed.
// Without its word list, only the shape of the moves can be judged.
func (g Game) genuine(ctx context.Context, lists *savedlists.Library) (bool, error) {
	pair := link.Read(g.Link).Pair()
	var table Table
	if g.Day != nil {
		table = SetUpDaily(ctx, lists, g.Language, *g.Day)
	} else {
		table = SetUp(ctx, lists, pair)
	}
	if errors.Is(table.Err, savedlists.ErrMissing) {
		return g.Key == pairKey(g.Link) && g.movesFollow(pair.Question().Rules), nil
	}
	if !table.Ready() {
		return false, table.Err
	}
	set := table.Game
	_, refusal := table.Referee.Replay(g.Ladder)
	samePuzzle := g.Key == set.Key && g.Start() == set.Start() && g.Goal == set.Goal
	return samePuzzle && refusal.Foul == NoFoul && table.Referee.allowsDescent(g), nil
}

func (r *Referee) allowsDescent(g Game) bool {
	played := []string{g.Goal}
	for _, word := range g.Descent {
		if _, refusal := r.Judge(played, word); refusal.Foul != NoFoul || slices.Contains(g.Ladder, word) {
			return false
		}
		played = append(played, word)
	}
	return true
}

func (g Game) movesFollow(rules solver.Rules) bool {
	working, other := g.Ends()
	for _, words := range [][]string{working, other} {
		for i := 1; i < len(words); i++ {
			if !rules.Adjacent(words[i-1], words[i]) {
				return false
			}
		}
	}
	return true
}

func readExport(data []byte) (games []Game, err error) {
	var file export
	if json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &file) != nil || file.Format != exportFormat {
		return nil, ErrNotAHistory
	}
	if file.Version > formatVersion {
		return nil, store.ErrNewerData
	}
	for i, record := range file.Games {
		g, err := decode(record)
		if err != nil {
			return nil, &BadGameError{Number: i + 1}
		}
		games = append(games, g)
	}
	return games, nil
}
