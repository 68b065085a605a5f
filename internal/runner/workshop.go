//go:build !js

package runner

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"wordladder/internal/source"
)

//go:embed drivers
var drivers embed.FS

// A workshop is the scratch folder in which a solution is built and run.
type workshop struct {
	dir      string
	solution source.Solution
}

// write makes files, whose names have slashes.
func (w workshop) write(files map[string][]byte) error {
	for name, content := range files {
		file := filepath.Join(w.dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, content, 0o600)); err != nil {
			return err
		}
	}
	return nil
}

// furnish writes the solution's text under a name, with some files of the drivers beside it.
func (w workshop) furnish(name, text string, driverFiles ...string) error {
	files := map[string][]byte{name: []byte(text)}
	for _, file := range driverFiles {
		content, err := drivers.ReadFile("drivers/" + file)
		if err != nil {
			return err
		}
		_, withinItsLanguage, _ := strings.Cut(file, "/")
		files[withinItsLanguage] = content
	}
	return w.write(files)
}

// tool returns the first of some programs that is installed.
func (w workshop) tool(names ...string) (string, error) {
	for _, name := range names {
		if found, err := exec.LookPath(name); err == nil {
			return found, nil
		}
	}
	const missing = "checking %s needs %s, which is not installed or not on the PATH"
	return "", fmt.Errorf(missing, w.solution.Language, names[0])
}

// complaint matches what javac, g++, clang++ and go say of a line of the solution.
var complaint = regexp.MustCompile(
	`(?m)^\S*solution\.(?:(?:java|cpp):(\d+)(?::\d+)?: (?:fatal )?error|go:(\d+):\d+): (.*)`,
)

// A compileError is a [LoadError] with all that the compiler said.
type compileError struct {
	*LoadError
	output string
}

func (e compileError) Unwrap() error { return e.LoadError }

// compile runs a compiler, and reports its first complaint.
func (w workshop) compile(ctx context.Context, environment []string, command ...string) error {
	limited, stop := context.WithTimeout(ctx, 2*time.Minute)
	defer stop()
	cmd := exec.CommandContext(limited, command[0], command[1:]...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = w.dir, append(os.Environ(), environment...), grace
	output, err := cmd.CombinedOutput()
	if err == nil || ctx.Err() != nil {
		return ctx.Err()
	}
	crash := Crash{Message: firstError(string(output), err)}
	if found := complaint.FindStringSubmatch(string(output)); found != nil {
		line, _ := strconv.Atoi(found[1] + found[2])
		crash = Crash{Message: found[3], Line: min(line, w.solution.Lines())}
	}
	return compileError{&LoadError{Crash: crash}, string(output)}
}

// firstError picks a line from the output of a compiler that blames no line of the solution.
func firstError(output string, err error) string {
	for line := range strings.Lines(output) {
		if strings.Contains(line, "error") {
			return strings.TrimSpace(line)
		}
	}
	return strings.TrimSpace(err.Error() + " " + output)
}

var (
	lineInATrace = regexp.MustCompile(`solution\.(?:go|cpp|js):(\d+)`)
	// causeOfDeath matches what the runtimes of Go and C++, and AddressSanitizer, say as a program dies.
	causeOfDeath = regexp.MustCompile(`(?m)^(?:panic|fatal error|\s*what\(\)): +(.*)|(Assertion .* failed)|` +
		`runtime error: (.*)|AddressSanitizer: (\S+)`)
)

// readLastWords describes the end of a driver's process.
func readLastWords(status, stderr string) Crash {
	crash := Crash{
		Message:     status,
		OutOfMemory: strings.Contains(stderr, "out of memory") || strings.Contains(stderr, "bad_alloc"),
		TooDeep:     strings.Contains(stderr, "stack overflow") || strings.Contains(stderr, "stack-overflow"),
	}
	if found := causeOfDeath.FindStringSubmatch(stderr); found != nil {
		crash.Message = strings.Join(found[1:], "")
	}
	if found := lineInATrace.FindStringSubmatch(stderr); found != nil {
		crash.Line, _ = strconv.Atoi(found[1])
	}
	return crash
}
