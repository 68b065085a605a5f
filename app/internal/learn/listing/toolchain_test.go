//go:build !js

package listing

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// A toolchain builds and runs one file. In its commands, DIR stands for the file's directory.
type toolchain struct{ file, compile, run string }

// The Java options only make it start sooner.
var toolchains = map[Language]toolchain{
	Python:     {file: "ladder.py", run: "python3 DIR/ladder.py"},
	JavaScript: {file: "ladder.js", run: "node DIR/ladder.js"},
	Java: {
		file:    "Ladder.java",
		compile: "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 DIR/Ladder.java",
		run:     "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp DIR Ladder",
	},
	CPP: {
		file:    "ladder.cpp",
		compile: "g++ -std=c++17 -Wall -Wextra -o DIR/ladder DIR/ladder.cpp",
		run:     "DIR/ladder",
	},
	Go: {file: "ladder.go", compile: "go build -ldflags=-s -o DIR/ladder DIR/ladder.go", run: "DIR/ladder"},
}

// eachRunnable tests each listing in a real language, in parallel.
func eachRunnable(t *testing.T, test func(*testing.T, Listing)) {
	t.Parallel()
	eachListing(func(l Listing) {
		if l.Language == Pseudocode {
			return
		}
		t.Run(l.Language.String()+"/"+l.Algorithm.String(), func(t *testing.T) {
			t.Parallel()
			requireTools(t, toolchains[l.Language])
			test(t, l)
		})
	})
}

func requireTools(t *testing.T, tools toolchain) {
	t.Helper()
	for _, command := range []string{tools.compile, tools.run} {
		program, _, _ := strings.Cut(command, " ")
		if program == "" || strings.HasPrefix(program, "DIR") {
			continue
		}
		_, err := exec.LookPath(program)
		if err != nil && os.Getenv("CI") != "" {
			t.Fatalf("%s is not installed", program)
		}
		if err != nil {
			t.Skipf("NOT TESTED: %s is not installed", program)
		}
	}
}

// build compiles a text, which must draw no warning, and returns the command that runs it.
func build(t *testing.T, language Language, text string) []string {
	t.Helper()
	tools, dir := toolchains[language], t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, tools.file), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	if tools.compile != "" {
		compile := commandIn(dir, tools.compile)
		complaints, err := exec.Command(compile[0], compile[1:]...).CombinedOutput()
		if err != nil || strings.Contains(string(complaints), "warning") {
			t.Fatalf("%v\n%s\n%s", err, complaints, text)
		}
	}
	return commandIn(dir, tools.run)
}

func commandIn(dir, template string) (command []string) {
	for argument := range strings.FieldsSeq(template) {
		command = append(command, strings.Replace(argument, "DIR", dir, 1))
	}
	return command
}

// outputLines runs a command, and returns the lines that it prints. A nil input is the null device.
func outputLines(t *testing.T, command []string, input io.Reader) (lines []string) {
	t.Helper()
	// This catches a program that blocks or takes exponential time, yet allows for a busy machine.
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	var complaints strings.Builder
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Stdin, cmd.Stderr = input, &complaints
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &complaints)
	}
	for line := range strings.Lines(string(output)) {
		lines = append(lines, strings.TrimRight(line, "\r\n"))
	}
	return lines
}
