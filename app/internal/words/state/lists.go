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

// These are the elements that the lists move the focus to.
const (
	ListsHeading host.ID = "your-lists"
	UndoButton   host.ID = "undo"
)

// RenameButton names the button that starts renaming a list.
func RenameButton(id string) host.ID { return host.ID("rename-" + id) }

// Lists is the visitor's lists, and what is being done to them.
type Lists struct {
	Renaming string // an ID
	NewName  *host.Input
	Deleted  []*savedlists.Packed // in this visit, for Undo
	Trouble  say.Message
	Task     host.Task

	host    *host.Host
	changed func() // The list in use may have.
	reading host.Task
}

func newLists(h *host.Host, changed func()) *Lists {
	return &Lists{host: h, changed: changed, NewName: h.NewInput("new-name")}
}

func (l *Lists) refresh() {
	l.reading.Start(l.host, func(context.Context) func() {
		l.host.Lists.LoadChosen()
		_ = l.host.Lists.Refresh() // Saving says so, if storage is out of use.
		return func() {}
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

// work changes the library in the background, and passes the outcome on.
func (l *Lists) work(change func(context.Context) error, then func(error)) {
	l.Trouble = say.Message{}
	l.Task.Start(l.host, func(ctx context.Context) func() {
		err := change(ctx)
		return func() { then(err) }
	})
}

// save stores a list and, even if that fails, goes on to use it.
func (l *Lists) save(p *savedlists.Packed, then func()) {
	l.work(func(ctx context.Context) error { return l.host.Lists.Save(ctx, p) }, func(err error) {
		if err != nil {
			l.Trouble = say.Text("lists.not-saved").Quote("name", p.Name).Part("cause", store.Explain(err))
		} else {
			l.host.Persist()
			l.host.Say(say.Text("lists.saved").Quote("name", p.Name))
		}
		l.host.Focus(ListsHeading)
		then()
	})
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

// Rename saves the name that has been typed, unless it is empty.
func (l *Lists) Rename() {
	id, name := l.Renaming, strings.TrimSpace(l.NewName.Text())
	l.Renaming = ""
	l.host.FocusNext(RenameButton(id))
	if name != "" {
		l.edit(id, func(e *savedlists.Entry) { e.Name = name })
	}
}

// Export saves a list as a file.
func (l *Lists) Export(e savedlists.Entry) {
	l.work(func(ctx context.Context) error { return l.download(ctx, e) }, func(err error) {
		if err != nil {
			l.Trouble = say.Text("lists.not-exported").Part("cause", store.Explain(err))
		}
	})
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
	})
}

func (l *Lists) remove(ctx context.Context, e savedlists.Entry) error {
	backup, err := l.host.Lists.Load(ctx, e)
	if err != nil && !errors.Is(err, savedlists.ErrMissing) {
		return err
	}
	// From here it runs to the end, so that a list is never gone without its Undo.
	err = l.host.Lists.Delete(context.WithoutCancel(ctx), e)
	if err == nil && backup != nil {
		l.host.Do(func() {
			l.Deleted = append(l.Deleted, backup)
			l.afterChange()
			l.host.FocusNext(UndoButton)
		})
	}
	return err
}

// Undo brings back the list that was deleted last.
func (l *Lists) Undo() {
	if len(l.Deleted) == 0 {
		return
	}
	last := l.Deleted[len(l.Deleted)-1]
	l.save(last, func() {
		l.Deleted = slices.DeleteFunc(l.Deleted, func(p *savedlists.Packed) bool { return p == last })
		l.afterChange()
	})
}
