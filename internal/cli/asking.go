//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"wordladder/internal/dictionary"
	"wordladder/internal/problem"
	"wordladder/internal/question"
)

// askingFlags give two words and their list, or a problem that has all three.
type askingFlags struct {
	From *string `arg:"" optional:"" help:"The first word."`
	To   *string `arg:"" optional:"" help:"The last word."`

	Problem string    `placeholder:"FILE" help:"Take the words, the list and the --ends rule from a problem as LeetCode prints it (- for standard input)."`
	Terms   termFlags `embed:""`
	List    listFlags `embed:""`

	output problem.Output
}

// open returns the list. With a problem, it fills in the other flags too.
func (f *askingFlags) open(e *env) (*dictionary.List, error) {
	if f.Problem == "" {
		return f.List.open(e)
	}
	if f.From != nil || f.List != (listFlags{}) {
		return nil, errors.New("--problem has the two words and the list, so give no others with it")
	}
	p, err := readProblem(e, f.Problem)
	if err != nil {
		return nil, fmt.Errorf("--problem %s: %w", f.Problem, err)
	}
	f.From, f.To, f.output = &p.From, &p.To, p.Output
	if f.Terms.Ends == nil {
		f.Terms.Ends = &p.Ends
	}
	return dictionary.Of(p.Words, nil), nil
}

func readProblem(e *env, name string) (problem.Problem, error) {
	const mostBytes = 16 << 20
	file, err := e.open(name)
	if err != nil {
		return problem.Problem{}, err
	}
	defer func() { _ = file.Close() }()
	decoded := transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	text, err := io.ReadAll(io.LimitReader(decoded, mostBytes+1))
	switch {
	case err != nil:
		return problem.Problem{}, err
	case len(text) > mostBytes:
		return problem.Problem{}, errors.New("it is larger than 16 MB; give so long a list with --words")
	}
	return problem.Parse(string(text))
}

// noteOutput answers a problem in its own terms.
func (f *askingFlags) noteOutput(e *env, posed question.Posed) {
	if f.output == problem.Unasked {
		return
	}
	e.note(posed.Output(e.ctx, f.output).String())
}
