//go:build !js

package released

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// Commit is the commit of the last release.
const Commit = "bff9418"

// Binary builds the last release from the history of the clone at a path, for benchmarks to race against.
// The build is kept in the clone's .cache.
func Binary(clone string) (path string, err error) {
	dir, err := filepath.Abs(filepath.Join(clone, ".cache", "release-"+Commit))
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	archive := filepath.Join(dir, "source.tar")
	for _, command := range [][]string{
		{"git", "-C", clone, "archive", "--output", archive, Commit},
		{"tar", "-xf", archive, "-C", dir},
		{"make", "-C", dir, "build"},
	} {
		if out, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
			return "", fmt.Errorf("building %s, which needs the whole history: %w\n%s", Commit, err, out)
		}
	}
	return filepath.Join(dir, "bin", "wordladder"), nil
}
