//go:build !js

// Package cli is the wordladder command line.
package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"

	"wordladder/internal/move"
	"wordladder/solver"
)

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Serve    serveCommand    `cmd:"" help:"Serve the site."`
	Export   exportCommand   `cmd:"" help:"Write the site to a directory, for any static host."`
	Solve    solveCommand    `cmd:"" help:"Find a shortest ladder between two words."`
	Trace    traceCommand    `cmd:"" help:"Print each step of a textbook search, as CSV."`
	Stats    statsCommand    `cmd:"" help:"Describe the words of one length, or the view from one word."`
	Puzzle   puzzleCommand   `cmd:"" help:"Print puzzles: from, to and par."`
	Picture  pictureCommand  `cmd:"" help:"Draw a shortest ladder, as SVG."`
	Check    checkCommand    `cmd:"" help:"Test your own program. The exit status is 1 if it fails."`
	Exercise exerciseCommand `cmd:"" help:"Print searches to do by hand, with their keys."`
	Words    wordsCommand    `cmd:"" help:"Print the word list as it was read: sorted, a word a line."`
}

const description = "Find word ladders, such as cold -> cord -> card -> ward -> warm.\n\n" +
	"Results go to standard output and notes to standard error. " +
	"The exit status is 0 when done, 1 when there is no ladder or a check fails, and 2 for bad input."

// Exit statuses.
const (
	done     = 0
	noLadder = 1
	failed   = 1 // of a program that is checked
	badInput = 2
)

// An env is what a command may use of the outside world.
type env struct {
	ctx      context.Context
	stdin    io.Reader
	stdout   *bufio.Writer // keeps its first error for Flush to report
	stderr   io.Writer
	wasmExec []byte
}

// print reports whether anyone is still reading.
func (e *env) print(text string) bool {
	_, err := e.stdout.WriteString(text)
	return err == nil
}

func (e *env) println(line string) { e.print(line + "\n") }

func (e *env) note(text string) { _, _ = fmt.Fprintln(e.stderr, "wordladder:", text) }

// open opens a file, or standard input for "-".
func (e *env) open(name string) (io.ReadCloser, error) {
	if name == "-" {
		return io.NopCloser(e.stdin), nil
	}
	return os.Open(name)
}

// Main runs the command in os.Args, and exits.
func Main(wasmExec []byte) {
	e := &env{context.Background(), os.Stdin, bufio.NewWriter(os.Stdout), os.Stderr, wasmExec}
	os.Exit(run(os.Args[1:], e))
}

func run(args []string, e *env) (status int) {
	err := errors.Join(dispatch(args, e), e.stdout.Flush())
	if err == nil {
		return done
	}
	if errors.Is(err, errCheckFailed) {
		return failed
	}
	e.note(err.Error())
	if errors.Is(err, solver.ErrNoLadder) {
		return noLadder
	}
	return badInput
}

func dispatch(args []string, e *env) error {
	answered := false // The parser itself answers --help and --version.
	parser := kong.Must(&commands{},
		kong.Name("wordladder"),
		kong.Description(description),
		kong.Vars{
			"version":   version(),
			"languages": builtInCodes(),
			"rules":     "What a move may do: any of " + and(move.Names()) + ", with commas between.",
		},
		kong.Writers(e.stdout, e.stderr),
		kong.Exit(func(int) { answered = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}),
	)
	if len(args) == 0 || args[0] == "help" {
		args = append(args[min(len(args), 1):], "--help")
	}
	command, err := parser.Parse(args)
	switch {
	case answered:
		return nil
	case err != nil:
		return fmt.Errorf("%w (see --help)", err)
	}
	return command.Run(e)
}
