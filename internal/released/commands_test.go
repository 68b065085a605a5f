//go:build !js

package released

import (
	"encoding/json"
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
	recorded, err := os.ReadFile("testdata/commands.json")
	if err != nil {
		t.Fatal(err)
	}
	var calls []call
	if err := json.Unmarshal(recorded, &calls); err != nil || len(calls) == 0 {
		t.Fatal("no commands were recorded:", err)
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
		if status := command.ProcessState.ExitCode(); status != want.Status || stdout.String() != want.Stdout {
			t.Errorf("%s\n got %d %q\nwant %d %q", want.Args, status, stdout.String(), want.Status, want.Stdout)
		}
		for note := range strings.Lines(want.Stderr) {
			if !strings.Contains(stderr.String(), strings.TrimSpace(note)) {
				t.Errorf("%s\n got the notes %q\nwithout %q", want.Args, stderr.String(), note)
			}
		}
	}
}
