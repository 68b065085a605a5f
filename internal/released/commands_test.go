//go:build !js

package released

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const repository = "../.."

// A call is a command line, run in testdata, and what it did.
type call struct {
	Args, Stdin    string
	Status         int
	Stdout, Stderr string
	SHA256         string // of an output that is too long to keep, in place of Stdout
}

func buildCommand(t *testing.T) (path string) {
	t.Helper()
	// The cache of go test knows only of the sources that a test imports or looks at.
	for _, dir := range []string{"internal", "solver", "web"} {
		look := func(_ string, _ fs.DirEntry, err error) error { return err }
		if err := fs.WalkDir(os.DirFS(repository), dir, look); err != nil {
			t.Fatal(err)
		}
	}
	path = filepath.Join(t.TempDir(), "wordladder.exe")
	if out, err := exec.Command("go", "build", "-o", path, repository).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return path
}

// Results and exit statuses must be the same. Notes may be added to.
func TestCommandsAnswerAsTheyDid(t *testing.T) {
	var calls []call
	for _, commit := range Commits {
		var recorded []call
		if err := json.Unmarshal(recording(t, commit, "commands.json"), &recorded); err != nil || len(recorded) == 0 {
			t.Fatalf("no commands were recorded from %s: %v", commit, err)
		}
		calls = append(calls, recorded...)
	}
	binary := buildCommand(t)
	for _, want := range calls {
		var stdout, stderr strings.Builder
		command := exec.Command(binary, strings.Fields(want.Args)...)
		command.Dir = "testdata"
		command.Stdin, command.Stdout, command.Stderr = strings.NewReader(want.Stdin), &stdout, &stderr
		if err := command.Run(); command.ProcessState == nil {
			t.Fatal(err)
		}
		output := stdout.String()
		if want.SHA256 != "" {
			output, want.Stdout = fmt.Sprintf("%x", sha256.Sum256([]byte(output))), want.SHA256
		}
		if status := command.ProcessState.ExitCode(); status != want.Status || output != want.Stdout {
			t.Errorf("%s\n got %d %q\nwant %d %q", want.Args, status, output, want.Status, want.Stdout)
		}
		for note := range strings.Lines(want.Stderr) {
			if !strings.Contains(stderr.String(), strings.TrimSpace(note)) {
				t.Errorf("%s\n got the notes %q\nwithout %q", want.Args, stderr.String(), note)
			}
		}
	}
}
