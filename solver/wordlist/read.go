package wordlist

import (
	"bufio"
	"context"
	"io"
)

const (
	MaxBytes = 100 << 20 // the size of the largest input, before and after unzipping
	MaxWords = 5_000_000 // the most distinct words in a list
)

// Read reads a word list.
func Read(ctx context.Context, r io.Reader, o Options) (*List, error) {
	p, l := &pacer{ctx: ctx}, &List{report: Report{Format: "A word a line", Encoding: "UTF-8"}}
	lines := bufio.NewScanner(r)
	for lines.Scan() && !p.stopped(1) {
		if word, err := Normalize(lines.Text()); err == nil {
			if o.IgnoreAccents {
				word = StripAccents(word)
			}
			l.shelves[Letters(word)].add(word, 0)
		}
	}
	p.fail(lines.Err())
	if l.settle(p); o.Ranked {
		l.rank(p)
	}
	if p.err != nil {
		return nil, p.err
	}
	return l, nil
}
