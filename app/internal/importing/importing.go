// Package importing is the state of adding a word list: what was understood of
// a file, before anything is saved.
package importing

import (
	"context"
	"io"
	"path"
	"strings"

	"wordladder/app/internal/library"
	"wordladder/internal/english"
	"wordladder/internal/progress"
	"wordladder/solver/wordlist"
)

// A Source is a file or pasted text, which can be read again with other options.
type Source struct {
	Name string // for the list
	Size int
	Open func() io.Reader
}

// File returns the source of a file, named after it.
func File(name string, size int, open func() io.Reader) Source {
	name = strings.TrimSuffix(name, ".gz")
	if bare := strings.TrimSuffix(name, path.Ext(name)); bare != "" {
		name = bare
	}
	return Source{name, size, open}
}

// Text returns the source of pasted text.
func Text(text string) Source {
	return Source{"Pasted words", len(text), func() io.Reader { return strings.NewReader(text) }}
}

// A Preview is a list that has been read and not yet saved.
type Preview struct {
	*library.Packed
	Report wordlist.Report
	Sample []string // from all through the list, and never offensive
}

// metered reports progress, and tells the reader the size in advance.
type metered struct {
	io.Reader
	ctx         context.Context
	done, total int
}

func (m *metered) Read(into []byte) (int, error) {
	n, err := m.Reader.Read(into)
	m.done += n
	progress.Report(m.ctx, m.done, m.total)
	return n, err
}

func (m *metered) Len() int { return m.total - m.done }

// Read reads a source.
func Read(ctx context.Context, s Source, o wordlist.Options) (*Preview, error) {
	list, err := wordlist.Read(ctx, &metered{Reader: s.Open(), ctx: progress.Part(ctx, 0, 0.7), total: s.Size}, o)
	if err != nil {
		return nil, err
	}
	p := &Preview{Report: list.Report()}
	if p.Packed, err = library.Pack(progress.Part(ctx, 0.7, 1), list, o); err != nil {
		return nil, err
	}
	p.Name = s.Name

	const wanted = 24
	stride, count := max((list.Len()+wanted-1)/wanted, 1), 0
	for _, letters := range list.Lengths() {
		for word := range list.Words(letters) {
			if count%stride == 0 && !english.Offensive(word) {
				p.Sample = append(p.Sample, word)
			}
			if count++; count%4096 == 0 && ctx.Err() != nil {
				return nil, ctx.Err()
			}
		}
	}
	return p, nil
}
