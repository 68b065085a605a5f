//go:build !js

package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wordladder/internal/dictionary"
	"wordladder/internal/generate/lengths"
)

func tempDirWith(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// fakeSCOWL returns a directory with the given lists, and every other list empty.
func fakeSCOWL(t *testing.T, lists map[string]string) string {
	t.Helper()
	files := map[string]string{}
	for _, spelling := range spellings {
		for _, size := range sizes {
			files[fmt.Sprintf("%s-words.%d", spelling, size)] = ""
		}
	}
	maps.Copy(files, lists)
	return tempDirWith(t, files)
}

// textFiles returns the content of dir's .txt files, by name.
func textFiles(t *testing.T, dir string) map[string]string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, "*.txt"))
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files[filepath.Base(path)] = string(content)
	}
	return files
}

func writeWords(scowlDir, outDir string) error {
	words, err := listWords(scowlDir)
	if err != nil {
		return err
	}
	return lengths.Write(outDir, lengths.Words(words))
}

func TestWordFiles(t *testing.T) {
	scowl := fakeSCOWL(t, map[string]string{
		"english-words.10":  "warm\ncold\nb\nRome\nit's\nshes\nhewn\n" + dictionary.ROT13("fuvg\nxvyy\nwrex\n"),
		"british-words.20":  "grey\ncafé\n",
		"american-words.35": "cold\ncafe\n",
		"english-words.70":  "grey\nfoci\nzarf\n" + dictionary.ROT13("uryy\n"),
		"english-words.80":  "zyme\n",
		"english-upper.10":  "utah\n",
	})
	out := tempDirWith(t, map[string]string{"4.txt": "gone 10\n", "19.txt": "stale", "NOTICE.txt": "kept"})
	if err := writeWords(scowl, out); err != nil {
		t.Fatal(err)
	}
	got := textFiles(t, out)
	for name, want := range map[string]string{
		"1.txt": "a 10\ni 10\no 40\n",
		"4.txt": "cafe 20\ncold 10\nfoci 50\ngrey 20\n" + dictionary.ROT13("uryy 70\nurja 10\nwrex 50\nxvyy 35\n") +
			"sawn 40\nwarm 10\nzarf 70\n",
		"NOTICE.txt": "kept",
	} {
		if got[name] != want {
			t.Errorf("%s is %q, want %q", name, got[name], want)
		}
	}
	if _, ok := got["19.txt"]; ok {
		t.Error("the stale 19.txt is still there")
	}
}

func TestBadInputNamesTheCauseAndChangesNothing(t *testing.T) {
	for _, test := range []struct{ scowl, want string }{
		{filepath.Join(t.TempDir(), "absent"), "apt-get install scowl"},
		{tempDirWith(t, map[string]string{"english-words.10": "cold\n"}), "american-words.10 is missing"},
		{fakeSCOWL(t, map[string]string{"english-words.35": "caf\xe9\n"}), "english-words.35 is not UTF-8"},
	} {
		before := map[string]string{"4.txt": "kept 10\n"}
		out := tempDirWith(t, before)
		if err := run(test.scowl, debianWordNet, out); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got error %v, want %q in it", err, test.want)
		}
		if after := textFiles(t, out); !maps.Equal(after, before) {
			t.Errorf("%s: the output became %v", test.want, after)
		}
	}
}

func TestMissingOutputDirectory(t *testing.T) {
	err := writeWords(fakeSCOWL(t, nil), filepath.Join(t.TempDir(), "absent"))
	if err == nil || !strings.Contains(err.Error(), "repository root") {
		t.Errorf("got error %v, want advice to run from the repository root", err)
	}
}

// A blocked word in another list would either be unreachable or stand in plain text.
func TestInputListsHoldNoBlockedWord(t *testing.T) {
	for word := range strings.FieldsSeq(additions + junk + dictionary.ROT13(insults+awkward)) {
		if blocked().Has(word) {
			t.Errorf("ROT13 %q is also in the block list", dictionary.ROT13(word))
		}
	}
}

func TestCommittedDataIsCurrent(t *testing.T) {
	if _, err := os.Stat(debianSCOWL); err != nil {
		t.Skipf("Debian's scowl package is not installed: %v", err)
	}
	out := t.TempDir()
	if err := writeWords(debianSCOWL, out); err != nil {
		t.Fatal(err)
	}
	committed := textFiles(t, "../../../web/words")
	maps.DeleteFunc(committed, func(name, _ string) bool { return strings.Contains(name, "NOTICE") })
	if !maps.Equal(committed, textFiles(t, out)) {
		t.Error(`web/words differs from what the generator makes: run "make words"`)
	}
}
