//go:build !js

package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"wordladder/internal/english"
	"wordladder/internal/lexicon"
	"wordladder/solver/wordlist"
)

// listFlags choose the words.
type listFlags struct {
	Level *string `xor:"list" enum:"common,standard,large" placeholder:"LEVEL" help:"How much of the English list to use: common, standard (the default) or large."`
	Words *string `xor:"list" placeholder:"FILE" help:"Use exactly the words in this file (- for standard input) instead."`
}

func (f *listFlags) open(e *env) (*lexicon.List, error) {
	if f.Words == nil {
		level := english.Standard
		if f.Level != nil {
			level, _ = english.ParseLevel(*f.Level)
		}
		return lexicon.English(level, lexicon.Bundled), nil
	}
	file, err := e.open(*f.Words)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(file)
	if err != nil {
		return nil, err
	}
	var words []string
	for line := range strings.Lines(string(data)) {
		if word, err := wordlist.Normalize(line); err == nil {
			words = append(words, word)
		} else if strings.TrimSpace(line) != "" {
			e.note(fmt.Sprintf("skipped: %v", err))
		}
	}
	return lexicon.Of(words, nil), nil
}

type wordsCommand struct {
	List listFlags `embed:""`
}

func (c *wordsCommand) Run(e *env) error {
	list, err := c.List.open(e)
	if err != nil {
		return err
	}
	var words []string
	for _, letters := range list.Lengths {
		g, err := list.Graph(e.ctx, letters)
		if err != nil {
			return err
		}
		for word := range g.Words(letters) {
			words = append(words, word)
		}
	}
	slices.Sort(words)
	for _, word := range words {
		e.println(word)
	}
	return nil
}
