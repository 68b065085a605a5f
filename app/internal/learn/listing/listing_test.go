//go:build !js

package listing

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"wordladder/solver"
)

// problems have no ladder, one word, accents, letters beyond 16 bits, and a tie.
var problems = []struct{ from, to, words, ladder string }{
	{"hit", "cog", "hot dot dog lot log", ""},
	{"cat", "cat", "cat", "cat"},
	{"𠀀è", "ab", "ab aè 𠀀è", "𠀀è aè ab"},
	{"cold", "warm", "cold bold gold cord card cart word work worm ward wart warm", "cold cord card ward warm"},
}

func TestProgramsGiveTheAnswerThatTheyState(t *testing.T) {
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
			for _, p := range problems {
				problem := Problem{From: p.from, To: p.to}
				problem.Words, problem.Ladder = strings.Fields(p.words), strings.Fields(p.ladder)
				program := Of(solver.BreadthFirst, language).Program(problem)
				got := regexp.MustCompile(`[][',\r\n]|None`).ReplaceAllString(run(t, command, program), "")
				if got != p.ladder || !strings.Contains(program, "The answer: "+p.ladder) {
					t.Errorf("%s → %s gives %q, from\n%s", p.from, p.to, got, program)
				}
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
