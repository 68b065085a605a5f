//go:build !js

package site

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

const (
	recordName    = ".wordladder-export.json"
	recordVersion = 1
)

// record lists what an export wrote. A file is the export's own only while
// both its name and its content are listed, so one edited since is left alone.
type record struct {
	Version int     `json:"version"`
	Files   []entry `json:"files"`
}

type entry struct {
	Name   string `json:"name"`
	SHA256 string `json:"sha256"`
}

func (f file) entry() entry { return entry{Name: f.name, SHA256: f.digest()} }

// Export writes the site to dir, which it creates if need be, and removes what
// remains of an earlier export. It touches no other file: if one is in the way,
// it reports that before changing anything.
func (s *Site) Export(dir string) error {
	if err := s.export(dir); err != nil {
		return fmt.Errorf("cannot export to %q: %w", dir, err)
	}
	return nil
}

func (s *Site) export(dir string) error {
	if dir == "" {
		return errors.New("the directory's name is empty")
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()

	earlier, err := readRecord(root)
	if err != nil {
		return err
	}
	changed, err := s.changes(root, earlier)
	if err != nil {
		return err
	}
	var current []entry
	for _, f := range s.files {
		current = append(current, f.entry())
	}
	stale := slices.DeleteFunc(earlier, func(e entry) bool { return slices.Contains(current, e) })

	// Both versions are on record meanwhile, so an interrupted export can be run again.
	if err := writeRecord(root, slices.Concat(stale, current)); err != nil {
		return err
	}
	for _, f := range changed {
		if err := replace(root, f.name, f.data); err != nil {
			return err
		}
	}
	for _, e := range stale {
		if found, err := inspect(root, e.Name); err != nil || found != e {
			continue
		}
		if err := root.Remove(e.Name); err != nil {
			return err
		}
		if parent, err := root.Lstat(path.Dir(e.Name)); err == nil && parent.IsDir() {
			_ = root.Remove(path.Dir(e.Name)) // Succeeds only once it is empty.
		}
	}
	return writeRecord(root, current)
}

// changes returns the files that must be written, or an error if any would replace a stranger.
func (s *Site) changes(root *os.Root, own []entry) ([]file, error) {
	var changed []file
	var strangers []string
	for _, f := range s.files {
		found, err := inspect(root, f.name)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			changed = append(changed, f)
		case err != nil:
			return nil, err
		case found == f.entry():
		case slices.Contains(own, found):
			changed = append(changed, f)
		default:
			strangers = append(strangers, f.name)
		}
	}
	if len(strangers) > 0 {
		return nil, fmt.Errorf("it would overwrite what an export did not write, or what was edited since: %s; "+
			"move that away or choose another directory (nothing was changed)", strings.Join(strangers, ", "))
	}
	return changed, nil
}

// inspect describes what is at name. Anything but a regular file has no hash.
func inspect(root *os.Root, name string) (entry, error) {
	info, err := root.Lstat(name)
	if err != nil || !info.Mode().IsRegular() {
		return entry{}, err
	}
	data, err := root.ReadFile(name)
	return stableFile(name, data).entry(), err
}

func readRecord(root *os.Root) ([]entry, error) {
	data, err := root.ReadFile(recordName)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var r record
	if err := json.Unmarshal(data, &r); err != nil || r.Version != recordVersion {
		return nil, fmt.Errorf("%s, the list of an earlier export's files, is damaged or from a newer wordladder; "+
			"remove that export or choose another directory", recordName)
	}
	return slices.DeleteFunc(r.Files, func(e entry) bool { return e.SHA256 == "" }), nil
}

func writeRecord(root *os.Root, files []entry) error {
	data, err := json.MarshalIndent(record{Version: recordVersion, Files: files}, "", "  ")
	if err != nil {
		return err
	}
	return replace(root, recordName, append(data, '\n'))
}

// replace writes a file in one step, so that a running server never sends half of it.
func replace(root *os.Root, name string, data []byte) error {
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	draft := name + "." + rand.Text() + ".tmp"
	err := root.WriteFile(draft, data, 0o644)
	if err == nil {
		err = root.Rename(draft, name)
	}
	if err != nil {
		_ = root.Remove(draft)
	}
	return err
}
