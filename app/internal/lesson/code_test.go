//go:build !js

package lesson

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"wordladder/app/internal/link"
	"wordladder/solver"
)

// Each listing is run as it is copied, with its example repeated for more pairs.
func TestListingsFindTheSameLadders(t *testing.T) {
	pairs := []link.Pair{on("cat", "cat", "cat", solver.EndsBoth), on("mère", "pure", "mère père pure", solver.EndsBoth)}
	for _, l := range Catalogue()[:5] {
		pairs = append(pairs, l.Pair)
	}
	example := regexp.MustCompile(`(?m)^(.*)"hit", "cog"(.*)"hot".*"cog"(.*\n)`)
	for language, command := range map[Language][]string{
		Go:     {"go", "run", "ladder.go"},
		Python: {"python3", "ladder.py"},
		Java:   {"java", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "Ladder.java"},
	} {
		t.Run(language.String(), func(t *testing.T) {
			t.Parallel()
			if _, err := exec.LookPath(command[0]); err != nil && (os.Getenv("CI") == "" || language == Java) {
				t.Skipf("%s is not installed", command[0])
			}
			_, source := Listing(solver.BreadthFirst, language)
			calls, want := "$0", "hit hot dot dog cog\n"
			for _, pair := range pairs {
				calls += fmt.Sprintf(`${1}%q, %q${2}"%s"${3}`, pair.From, pair.To, strings.Join(pair.List.Split(), `", "`))
				line := runOf(t, pair, solver.BreadthFirst).Timeline
				want += strings.Join(line.Texts(line.Ladder), " ") + "\n"
			}
			cmd := exec.Command(command[0], command[1:]...)
			cmd.Dir = t.TempDir()
			if err := os.WriteFile(filepath.Join(cmd.Dir, command[len(command)-1]), []byte(example.ReplaceAllString(source, calls)), 0o600); err != nil {
				t.Fatal(err)
			}
			out, err := cmd.CombinedOutput()
			if got := regexp.MustCompile(`[][',\r]|None`).ReplaceAllString(string(out), ""); err != nil || got != want {
				t.Errorf("%v\n%s\nwant\n%s", err, out, want)
			}
		})
	}
}
