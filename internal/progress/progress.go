// Package progress lets long work say how far it has got, through its context.
package progress

import (
	"context"
	"io"
)

type key struct{}

// To returns a context whose reports go to listen.
func To(ctx context.Context, listen func(fraction float64)) context.Context {
	return context.WithValue(ctx, key{}, listen)
}

// Report says that done of total parts are finished.
func Report(ctx context.Context, done, total int) {
	if listen, ok := ctx.Value(key{}).(func(float64)); ok && total > 0 {
		listen(float64(done) / float64(total))
	}
}

// Part returns a context for work that takes the whole from one fraction to another.
func Part(ctx context.Context, from, to float64) context.Context {
	listen, ok := ctx.Value(key{}).(func(float64))
	if !ok {
		return ctx
	}
	return To(ctx, func(fraction float64) { listen(from + fraction*(to-from)) })
}

// Reader returns a reader that reports how much of some bytes has been read. Its Len method gives the rest.
func Reader(ctx context.Context, r io.Reader, size int) io.Reader {
	return &metered{Reader: r, ctx: ctx, total: size}
}

type metered struct {
	io.Reader
	ctx         context.Context
	done, total int
}

func (m *metered) Read(into []byte) (int, error) {
	n, err := m.Reader.Read(into)
	m.done += n
	Report(m.ctx, m.done, m.total)
	return n, err
}

func (m *metered) Len() int { return m.total - m.done }
