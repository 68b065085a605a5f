package state

import (
	"context"
	"errors"
	"slices"
	"strings"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/store"
	"wordladder/internal/say"
)

// ListsHeading takes the focus when the lists have changed.
const ListsHeading host.ID = "your-lists"

// RenameButton names the button that starts renaming a list.
func RenameButton(id string) host.ID { return host.ID("rename-" + id) }

// UndoButton names the button that brings a list back.
func UndoButton(id string) host.ID { return host.ID("undo-" + id) }

// Lists is the visitor's lists, and what is being done to them.
type Lists struct {
	Renaming string // an ID
	NewName  *host.Input
	Deleted  []*savedlists.Packed // in this visit, for Undo
	Trouble  say.Message
	Restored []say.Message // what a backup has brought

	host    *host.Host
	changed func()       // The list in use may have.
	tasks   []*host.Task // Each piece of work has its own, so that none cancels another.
}

func newLists(h *host.Host, changed func()) *Lists {
	return &Lists{host: h, changed: changed, NewName: h.NewInput("new-name")}
}

func (l *Lists) refresh(then func()) {
	l.host.CheckEviction()
	l.host.Go(func() {
		_ = l.host.Lists.Refresh() // The library keeps the reason, which the page shows.
		l.host.Do(then)
	})
}

// afterChange brings the pages that show a list up to date with it.
func (l *Lists) afterChange() {
	l.host.ForgetViews()
	l.changed()
}

// Use makes a list the one that the pages open with.
func (l *Lists) Use(list link.List) {
	l.host.Use(list)
	l.changed()
}

// InUse reports whether a list is the chosen one. Of two with the same words, only the first is.
func (l *Lists) InUse(e savedlists.Entry) bool {
	chosen, found := l.host.Lists.Find(l.host.Lists.Chosen())
	return found && chosen.ID == e.ID
}

// Busy returns the task that has been running longest, or an idle one.
func (l *Lists) Busy() *host.Task {
	if i := slices.IndexFunc(l.tasks, (*host.Task).Running); i >= 0 {
		return l.tasks[i]
	}
	return &host.Task{}
}

// Cancel stops that task.
func (l *Lists) Cancel() { l.Busy().Cancel() }

// work changes the library in the background, and passes the outcome on.
func (l *Lists) work(change func(context.Context) error, then func(error)) *host.Task {
	l.Trouble = say.Message{}
	task := &host.Task{}
	l.tasks = append(slices.DeleteFunc(l.tasks, func(t *host.Task) bool { return !t.Running() }), task)
	task.Start(l.host, func(ctx context.Context) func() {
		err := change(ctx)
		return func() { then(err) }
	})
	return task
}

func (l *Lists) reportSaving(p *savedlists.Packed, err error) {
	if err != nil {
		l.Trouble = say.Text("lists.not-saved").Quote("name", p.Name).Part("cause", store.Explain(err))
	} else {
		l.host.Say(say.Text("lists.saved").Quote("name", p.Name))
	}
	l.host.Focus(ListsHeading)
}

func (l *Lists) edit(id string, edit func(*savedlists.Entry)) {
	l.work(func(context.Context) error { return l.host.Lists.Edit(id, edit) }, func(err error) {
		if err != nil {
			l.Trouble = say.Text("lists.change-not-saved").Part("cause", store.Explain(err))
		}
		l.afterChange()
	})
}

// UseEntry is [Lists.Use] for one of the visitor's lists.
func (l *Lists) UseEntry(e savedlists.Entry) { l.Use(e.List()) }

// ToggleOffensive hides or shows a list's offensive words.
func (l *Lists) ToggleOffensive(e savedlists.Entry) {
	l.edit(e.ID, func(e *savedlists.Entry) { e.ShowOffensive = !e.ShowOffensive })
}

// StartRenaming opens the field for a list's name.
func (l *Lists) StartRenaming(e savedlists.Entry) {
	l.Renaming = e.ID
	l.NewName.Set(e.Name)
	l.host.FocusNext(l.NewName.ID)
}

// StopRenaming closes it.
func (l *Lists) StopRenaming() {
	l.host.FocusNext(RenameButton(l.Renaming))
	l.Renaming = ""
}

// Rename saves the name that has been typed, unless it is empty.
func (l *Lists) Rename() {
	if name := strings.TrimSpace(l.NewName.Text()); name != "" {
		l.edit(l.Renaming, func(e *savedlists.Entry) { e.Name = name })
	}
	l.StopRenaming()
}

// Export saves a list as a file.
func (l *Lists) Export(e savedlists.Entry) {
	l.work(func(ctx context.Context) error { return l.download(ctx, e) }, l.reportExport)
}

func (l *Lists) reportExport(err error) {
	if err != nil {
		l.Trouble = say.Text("lists.not-exported").Part("cause", store.Explain(err))
	}
}

func (l *Lists) download(ctx context.Context, e savedlists.Entry) error {
	packed, err := l.host.Lists.Load(ctx, e)
	if err != nil {
		return err
	}
	pieces, err := packed.Export(ctx)
	if err == nil {
		l.host.Download(ctx, e.Name+".txt", "text/plain", pieces...)
	}
	return err
}

// Delete removes a list, and keeps it in memory for Undo.
func (l *Lists) Delete(e savedlists.Entry) {
	l.work(func(ctx context.Context) error { return l.remove(ctx, e) }, func(err error) {
		if err != nil {
			l.Trouble = say.Text("lists.not-deleted").Part("cause", store.Explain(err))
		}
		l.afterChange()
	})
}

func (l *Lists) remove(ctx context.Context, e savedlists.Entry) error {
	kept, err := l.host.Lists.LoadWithEarlier(ctx, e)
	pastSaving := errors.Is(err, savedlists.ErrMissing) || errors.Is(err, store.ErrDamaged)
	if err != nil && !pastSaving {
		return err
	}
	// From here it runs to the end, so that a list is never gone without its Undo.
	err = l.host.Lists.Delete(context.WithoutCancel(ctx), e)
	if err == nil && kept != nil {
		l.host.Do(func() {
			l.forgetDeleted(kept.ID)
			l.Deleted = append(l.Deleted, kept)
			l.host.FocusNext(UndoButton(kept.ID))
		})
	}
	return err
}

func (l *Lists) forgetDeleted(id string) {
	l.Deleted = slices.DeleteFunc(l.Deleted, func(p *savedlists.Packed) bool { return p.ID == id })
}

// Undo brings back a list that was deleted.
func (l *Lists) Undo(id string) {
	at := slices.IndexFunc(l.Deleted, func(p *savedlists.Packed) bool { return p.ID == id })
	if at < 0 {
		return
	}
	p := *l.Deleted[at]
	l.work(func(ctx context.Context) error { return l.host.Lists.Restore(ctx, &p) }, func(err error) {
		l.reportSaving(&p, err)
		l.forgetDeleted(id)
		l.afterChange()
	})
}
