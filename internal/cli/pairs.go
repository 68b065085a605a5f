//go:build !js

package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"wordladder/internal/dictionary"
)

const longestPair = 64 << 10 // bytes

// answerPairs skips blank lines. Any other line gets a line of output, even
// one that is not a pair, so that answers stay beside their questions.
func (c *solveCommand) answerPairs(e *env, list *dictionary.List) error {
	file, err := e.open(c.Pairs)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	lines, unanswered := bufio.NewReaderSize(file, longestPair), 0
	for number := 1; err == nil; number++ {
		// Another program may be waiting for the last answer before it asks again.
		if lines.Buffered() == 0 && e.stdout.Flush() != nil {
			return nil // The next Flush reports it.
		}
		var line []byte
		line, err = lines.ReadSlice('\n')
		if errors.Is(err, bufio.ErrBufferFull) {
			return fmt.Errorf("line %d is longer than 64 KB, which is the limit: give a pair a line", number)
		}
		switch words := splitPair(string(line)); len(words) {
		case 0:
		case 2:
			e.println(c.format(c.solve(e, list, words[0], words[1])))
		default:
			unanswered++
			fault := fmt.Errorf("line %d should have two words, but has %d", number, len(words))
			e.note(fault.Error())
			e.println(c.format(answer{}.failing(fault)))
		}
	}
	switch {
	case !errors.Is(err, io.EOF):
		return err
	case unanswered > 0:
		return fmt.Errorf("%s could not be read as a pair", count(unanswered, "line"))
	}
	return nil
}

func splitPair(line string) []string {
	return strings.FieldsFunc(strings.ReplaceAll(line, "->", " "), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(",，;→\"\ufeff", r)
	})
}
