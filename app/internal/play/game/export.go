package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"wordladder/app/internal/store"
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
	file := export{exportFormat, formatVersion, slices.Clone(h.Newer), h.Damaged}
	for _, g := range h.Games {
		file.Games = append(file.Games, g.encode())
	}
	return json.MarshalIndent(file, "", " ")
}

// ErrNotAHistory reports a file that [History.Export] did not write.
var ErrNotAHistory = errors.New("the file is not an exported history")

// A BadGameError reports a game in a file that cannot be read.
type BadGameError struct{ Number int }

func (e *BadGameError) Error() string { return fmt.Sprintf("game %d cannot be read", e.Number) }

// Import merges an exported history into the book, and counts the games that
// were new or further on. A file with any fault changes nothing.
func (b Book) Import(data []byte) (added int, err error) {
	games, err := readExport(data)
	if err != nil {
		return 0, err
	}
	for _, g := range games {
		old, _ := b.Store.Get(gamePrefix + g.Key) // Merging reports a failure.
		if stored, fault := decode(old); fault == nil && stored.Outranks(g) {
			continue
		}
		if _, _, err := b.Merge(g); err != nil {
			return added, err
		}
		added++
	}
	return added, nil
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
			return nil, &BadGameError{i + 1}
		}
		games = append(games, g)
	}
	return games, nil
}
