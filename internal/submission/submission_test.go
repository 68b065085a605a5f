//go:build unix

package submission

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"wordladder/internal/checker"
	"wordladder/internal/runner"
	"wordladder/internal/source"
)

type sample struct {
	name    string
	heading []string // the rest of it
	text    string
}

func samples(t *testing.T, file string) (all []sample) {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("testdata", file))
	if err != nil {
		t.Fatal(err)
	}
	for _, section := range strings.Split(string(content), "\n-- ")[1:] {
		heading, text, _ := strings.Cut(section, "\n")
		fields := strings.Fields(heading)
		all = append(all, sample{fields[0], fields[1:], text + "\n"})
	}
	return all
}

func write(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// check skips a language whose tools are missing, unless CI is set.
func (s sample) check(t *testing.T, o checker.Options) Result {
	t.Helper()
	file, err := File(write(t, t.TempDir(), s.name, s.text))
	if err != nil {
		t.Fatal(err)
	}
	result, err := file.Check(t.Context(), "", o)
	lacksATool := err != nil && strings.Contains(err.Error(), "not installed")
	lacksTheParser := strings.HasSuffix(s.name, ".js") && !runner.HasJavaScriptParser()
	if (lacksATool || lacksTheParser) && os.Getenv("CI") == "" {
		t.Skipf("SKIPPED for want of a tool, or of `make code`: %v", err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// patient is for programs that end, however busy the machine is.
const patient = time.Minute

func TestRightProgramsPassOnTheirOwnTerms(t *testing.T) {
	t.Parallel()
	for _, s := range samples(t, "right.txt") {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			got := s.check(t, checker.Options{Timeout: patient})
			problem := strings.Join(s.heading, " ")
			if got.Verdict != checker.Passed || !strings.Contains(got.Assumed.String(), problem) {
				t.Errorf("%s\n%s: %+v", got.Assumed, got.Verdict, got.Failure)
			}
		})
	}
}

// blamed returns the line that has a comment starting with !, and the rest of that comment.
func (s sample) blamed() (line int, topic string) {
	for i, text := range strings.Split(s.text, "\n") {
		if _, topic, found := strings.Cut(strings.Replace(text, "// !", "# !", 1), "# !"); found {
			return i + 1, topic
		}
	}
	return 0, ""
}

func TestFaultyProgramsAreExplainedAtTheirLine(t *testing.T) {
	t.Parallel()
	for _, s := range samples(t, "faulty.txt") {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			o := checker.Options{Timeout: patient}
			if s.heading[0] == "too-slow" || strings.Contains(s.name, "no_marks") || strings.Contains(s.name, "never") {
				o.Timeout = 700 * time.Millisecond
			}
			got := s.check(t, o)
			if got.Failure == nil {
				t.Fatal("it passed")
			}
			heading, line, topic := []string{string(got.Verdict)}, 0, ""
			if got.Failure.Mistake != nil {
				heading = append(heading, got.Failure.Mistake.String())
			}
			if findings := got.Failure.Findings; findings != nil {
				line, topic = findings[0].Line, string(findings[0].Topic)
				t.Log(findings[0].Text)
			}
			wantLine, wantTopic := s.blamed()
			if !slices.Equal(heading, s.heading) || line != wantLine || topic != wantTopic {
				t.Errorf("got %v, %q on line %d; want %v, %q on line %d\n%.300s\n%s",
					heading, topic, line, s.heading, wantTopic, wantLine, got.Failure.Problem, got.Failure.Reason)
			}
		})
	}
}

func TestAFunctionThatFallsOffItsEndIsToldWhatToReturn(t *testing.T) {
	t.Parallel()
	faulty := samples(t, "faulty.txt")
	s := faulty[slices.IndexFunc(faulty, func(s sample) bool { return s.name == "no_return.py" })]
	cure := s.check(t, checker.Options{Timeout: patient}).Failure.Findings[0].Cure
	if !strings.HasSuffix(cure.String(), "there is no ladder, so return 0.") {
		t.Errorf("the cure is %q", cure)
	}
}

func TestALanguageIsToldFromTheTextAlone(t *testing.T) {
	t.Parallel()
	languages := map[string]source.Language{
		".py": source.Python, ".js": source.JavaScript,
		".java": source.Java, ".cpp": source.CPlusPlus, ".go": source.Go,
	}
	for _, s := range append(samples(t, "right.txt"), samples(t, "faulty.txt")...) {
		if got := source.Detect(s.text); got != languages[filepath.Ext(s.name)] && s.name != "no_function.py" {
			t.Errorf("%s is taken for %q", s.name, got)
		}
	}
}
