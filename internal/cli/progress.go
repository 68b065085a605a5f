//go:build !js

package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"wordladder/internal/progress"
)

// showProgress returns a context whose reports show on standard error, if that
// is a terminal and the work is slow, and a function that wipes them.
func (e *env) showProgress(work string) (ctx context.Context, wipe func()) {
	if !isTerminal(e.stderr) {
		return e.ctx, func() {}
	}
	const wipeLine = "\r\x1b[K"
	last := time.Now()
	ctx = progress.To(e.ctx, func(fraction float64) {
		if time.Since(last) > time.Second {
			last = time.Now()
			_, _ = fmt.Fprintf(e.stderr, "%s%s: %.2f%%", wipeLine, work, 100*fraction)
		}
	})
	return ctx, func() { _, _ = io.WriteString(e.stderr, wipeLine) }
}

func isTerminal(w io.Writer) bool {
	file, isFile := w.(*os.File)
	if !isFile {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
