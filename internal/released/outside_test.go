//go:build !js

package released

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The README's commands and its program are run as they stand, in a module beside a link to this one.
func TestTheReadmesLibraryExampleWorksFromOutside(t *testing.T) {
	repository, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	readme, err := os.ReadFile(filepath.Join(repository, "README.md"))
	if err != nil {
		t.Fatal(err)
	}
	commands := regexp.MustCompile(`(?m)^go mod (edit|tidy).*`).FindAllString(string(readme), -1)
	program := regexp.MustCompile("(?s)```go\r?\n(package main.*?)```").FindSubmatch(readme)
	if commands == nil || program == nil {
		t.Fatal("the README has no commands, or no program")
	}

	outside := filepath.Join(t.TempDir(), "outside")
	for _, err := range []error{
		os.Mkdir(outside, 0o700),
		os.Symlink(repository, filepath.Join(outside, "..", "wordladder")),
		os.WriteFile(filepath.Join(outside, "main.go"), program[1], 0o600),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	var out []byte
	for _, command := range append(append([]string{"go mod init outside"}, commands...), "go run .") {
		cmd := exec.Command("go", strings.Fields(command)[1:]...)
		cmd.Dir = outside
		out, err = cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", command, err, out)
		}
	}
	if want := "[hit hot dot dog cog]"; !strings.Contains(string(out), want) {
		t.Errorf("it prints %q, want %s", out, want)
	}
}
