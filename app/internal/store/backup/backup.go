// Package backup writes everything in a store to a file, and reads it back.
//
// The file is JSON Lines, so that no step has to take in all of a large list: a
// heading, a line for each key, and a last line that shows the file to be whole.
package backup

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"wordladder/app/internal/store"
	"wordladder/internal/progress"
)

const (
	format        = "wordladder-backup"
	formatVersion = 1

	// MaxBytes is the size of the largest file that is read.
	MaxBytes = 300 << 20
)

type line struct {
	Format  string `json:"format,omitempty"`
	Version int    `json:"version,omitempty"`

	Key   string `json:"key,omitempty"`
	Text  string `json:"text,omitempty"`
	Bytes []byte `json:"bytes,omitempty"` // in place of Text, for a value that is not UTF-8

	End bool `json:"end,omitempty"`
}

func (l line) encode() []byte {
	data, _ := json.Marshal(l) // It has only plain values, so this cannot fail.
	return append(data, '\n')
}

// Is reports whether a file that starts so is a backup.
func Is(start string) bool { return strings.Contains(start, `{"format":"`+format+`"`) }

// Write returns a backup in pieces: of a store, whether or not its values can be understood, and of some more.
func Write(ctx context.Context, s store.Store, more map[string][]byte) (pieces [][]byte, err error) {
	keys, err := s.Keys("")
	if err != nil && !errors.Is(err, store.ErrUnavailable) { // Where nothing can be stored, nothing has been.
		return nil, err
	}
	keys = slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(keys, maps.Keys(more)))))
	pieces = [][]byte{line{Format: format, Version: formatVersion}.encode()}
	for i, key := range keys {
		progress.Report(ctx, i, len(keys))
		value, err := more[key], ctx.Err()
		if value == nil && err == nil {
			value, err = s.Get(key)
		}
		switch {
		case err != nil:
			return nil, err
		case utf8.Valid(value):
			pieces = append(pieces, line{Key: key, Text: string(value)}.encode())
		default:
			pieces = append(pieces, line{Key: key, Bytes: value}.encode())
		}
	}
	return append(pieces, line{End: true}.encode()), nil
}

// Read returns the store that a backup holds.
func Read(ctx context.Context, file io.Reader) (store.Store, error) {
	lines := bufio.NewScanner(file)
	lines.Buffer(nil, MaxBytes)
	records := map[string][]byte{}
	for lines.Scan() && ctx.Err() == nil {
		var l line
		switch err := json.Unmarshal([]byte(strings.TrimPrefix(lines.Text(), "\ufeff")), &l); {
		case err != nil:
			return nil, store.ErrDamaged
		case l.Version > formatVersion:
			return nil, store.ErrNewerData
		case l.End:
			held := &store.Memory{}
			return held, held.Write(ctx, records)
		case l.Key != "":
			records[l.Key] = append([]byte(l.Text), l.Bytes...)
		}
	}
	return nil, cmp.Or(ctx.Err(), lines.Err(), store.ErrDamaged)
}
