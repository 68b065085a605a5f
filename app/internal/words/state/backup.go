package state

import (
	"context"
	"errors"

	"wordladder/app/internal/host"
	"wordladder/app/internal/store"
	"wordladder/app/internal/store/backup"
	"wordladder/internal/progress"
	"wordladder/internal/say"
)

// ExportEverything saves all that the site has stored as one file.
func (l *Lists) ExportEverything() {
	name := "word-ladder-" + l.host.Today().String() + ".jsonl"
	l.work(func(ctx context.Context) error {
		pieces, err := backup.Write(ctx, l.host.Lists.Store, l.host.Lists.Unsaved())
		if err == nil {
			l.host.Download(ctx, name, "application/jsonl", pieces...)
		}
		return err
	}, l.reportExport)
}

// restore merges such a file with what is here. Lists come first, as the rest may need them.
func (l *Lists) restore(file host.File) {
	l.Restored = nil
	if file.Size > backup.MaxBytes {
		l.Trouble = say.Text("file.too-big").Quote("file", file.Name).Count("megabytes", backup.MaxBytes>>20)
		return
	}
	var outcomes []say.Message
	started := false
	l.work(func(ctx context.Context) error {
		held, err := backup.Read(ctx, progress.Reader(ctx, file.Open(), file.Size))
		for _, restore := range append([]host.Restorer{l.host.Lists.RestoreFrom}, l.host.Restorers...) {
			if err != nil {
				break
			}
			var outcome say.Message
			started = true
			outcome, err = restore(ctx, held)
			outcomes = append(outcomes, outcome)
		}
		return err
	}, func(err error) {
		l.Restored = outcomes
		switch {
		case err == nil:
		case started:
			l.Trouble = say.Text("backup.not-imported").Quote("file", file.Name).Part("cause", store.Explain(err))
		case errors.Is(err, store.ErrDamaged):
			l.Trouble = say.Text("backup.cut-short").Quote("file", file.Name)
		default:
			l.Trouble = say.Text("history.not-imported").Quote("file", file.Name).Part("cause", store.Explain(err))
		}
		l.host.Focus(ListsHeading)
		l.afterChange()
	})
}
