//go:build !js

package listing

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"wordladder/solver"
)

// problems have no ladder, one word, accents, and those of the lessons.
var problems = []struct{ from, to, words, ladder string }{
	{"cat", "cat", "cat", "cat"},
	{"mère", "pure", "mère père pure", "mère père pure"},
	{"hit", "cog", "hot dot dog lot log", ""},
	{"damp", "like", "damp camp dump lamp lump limp lime like line time", "damp lamp limp lime like"},
	{"cold", "warm", "cold bold gold cord card cart word work worm ward wart warm", "cold cord card ward warm"},
}

// Each listing is run as it is copied, with its example repeated for more pairs.
func TestListingsFindTheSameLadders(t *testing.T) {
	example := regexp.MustCompile(`(?m)^(.*)"hit", "cog"(.*)"hot".*"cog"(.*\n)`)
	calls, want := "$0", "hit hot dot dog cog\n"
	for _, p := range problems {
		calls += fmt.Sprintf(`${1}%q, %q${2}"%s"${3}`, p.from, p.to, strings.ReplaceAll(p.words, " ", `", "`))
		want += p.ladder + "\n"
	}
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
			out := run(t, command, example.ReplaceAllString(Of(solver.BreadthFirst, language).Whole, calls))
			if got := regexp.MustCompile(`[][',\r]|None`).ReplaceAllString(out, ""); got != want {
				t.Errorf("got\n%s\nwant\n%s", out, want)
			}
		})
	}
}

// run saves a program under the name that ends its command, and returns its output.
func run(t *testing.T, command []string, program string) string {
	t.Helper()
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(cmd.Dir, command[len(command)-1]), []byte(program), 0o600); err != nil {
		t.Fatal(err)
	}
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return string(out)
}
