//go:build !js

package site

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// snapshot maps the name of each file under dir to its content.
func snapshot(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(data)
		return err
	}))
	return files
}

func write(t *testing.T, dir, name, text string) {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
	check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
}

func TestExportReplacesItsOwnFilesAndNoOthers(t *testing.T) {
	old := build(t, map[string]string{"words/4.txt": "old", "words/5.txt": "old", "gone/1.txt": "old"})
	next := build(t, nil)
	clean := filepath.Join(t.TempDir(), "new", "folder")
	check(t, next.Export(clean))
	want := snapshot(t, clean)
	for _, f := range next.files {
		if want[f.name] != string(f.data) {
			t.Errorf("%s was not written", f.name)
		}
	}

	dir := t.TempDir()
	check(t, old.Export(dir))
	for _, name := range []string{"CNAME", "words/mine.txt", "app.0123456789ab.css", find(t, old, "words/5.txt").name} {
		write(t, dir, name, "mine")
		want[name] = "mine"
	}
	check(t, next.Export(dir))
	if got := snapshot(t, dir); !maps.Equal(got, want) {
		t.Errorf("got\n%q\nwant, with the same content,\n%q", slices.Sorted(maps.Keys(got)),
			slices.Sorted(maps.Keys(want)))
	}
	if _, err := os.Stat(filepath.Join(dir, "gone")); err == nil {
		t.Error("an emptied directory was left")
	}
}

func TestExportChangesNothingWhenSomethingIsInTheWay(t *testing.T) {
	for _, c := range []struct {
		name, file, text, mention string
		exported                  bool
	}{
		{"another site", "index.html", "mine", "index.html", false},
		{"edited since", "index.html", "mine", "index.html", true},
		{"directory for a file", "sw.js/mine", "mine", "sw.js", false},
		{"file for a directory", "words", "mine", "words", false},
		{"damaged record", recordName, "{", recordName, true},
		{"newer record", recordName, `{"version": 2}`, recordName, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir := t.TempDir()
			if c.exported {
				check(t, build(t, map[string]string{"words/4.txt": "old"}).Export(dir))
			}
			write(t, dir, c.file, c.text)
			before := snapshot(t, dir)
			if err := build(t, nil).Export(dir); err == nil || !strings.Contains(err.Error(), c.mention) {
				t.Errorf("got %v, want an error that names %s", err, c.mention)
			}
			if !maps.Equal(snapshot(t, dir), before) {
				t.Error("the directory was changed")
			}
		})
	}
}

func TestExportStaysInsideItsDirectory(t *testing.T) {
	parent := t.TempDir()
	write(t, parent, "outside", "mine")
	write(t, parent, "site/"+recordName,
		`{"version": 1, "files": [{"name": "../outside", "sha256": "`+stableFile("", []byte("mine")).digest()+`"}]}`)
	check(t, build(t, nil).Export(filepath.Join(parent, "site")))
	if snapshot(t, parent)["outside"] != "mine" {
		t.Error("a file outside the directory was removed")
	}
}
