package state

import (
	"context"
	"slices"

	"wordladder/app/internal/host"
	"wordladder/app/internal/make/saved"
	"wordladder/app/internal/store"
	"wordladder/internal/say"
)

// These are the dialog of saved ladders, and its button that undoes a deletion.
const (
	SavedPanel host.ID = "saved-ladders"
	UndoDelete host.ID = "undo-delete"
)

// SavedLadders are those on this device.
type SavedLadders struct {
	saved.Contents
	Deleted *saved.Entry // the last, which can be put back
	Trouble say.Message  // with the last change

	host    *host.Host
	editor  *Editor
	reading host.Task
	err     error // from reading
}

func newSavedLadders(h *host.Host, editor *Editor) *SavedLadders {
	s := &SavedLadders{host: h, editor: editor}
	editor.titleSavedAs = s.titleOf
	h.Restorers = append(h.Restorers, s.restore)
	return s
}

func (s *SavedLadders) book() saved.Book { return saved.Book{Store: s.host.Lists.Store} }

func (s *SavedLadders) titleOf(id string) string {
	if at := slices.IndexFunc(s.Entries, func(e saved.Entry) bool { return e.ID == id }); at >= 0 {
		return s.Entries[at].Draft.Title
	}
	return ""
}

func (s *SavedLadders) restore(ctx context.Context, backup store.Store) (say.Message, error) {
	found, err := s.book().Restore(ctx, backup)
	switch {
	case err != nil:
		return say.Message{}, err
	case found.Unreadable > 0:
		return say.Text("backup.ladders-but-unreadable").
			Count("ladders", len(found.Entries)).Count("unreadable", found.Unreadable), nil
	}
	return say.Text("backup.ladders").Count("ladders", len(found.Entries)), nil
}

func (s *SavedLadders) load() {
	s.host.CheckEviction()
	s.reading.Start(s.host, func(context.Context) func() {
		contents, err := s.book().Read()
		return func() { s.Contents, s.err = contents, err }
	})
}

// Warnings returns what there is to say besides the ladders.
func (s *SavedLadders) Warnings() (warnings []say.Message) {
	if s.err != nil {
		warnings = append(warnings, say.Text("make.saved.not-read").Part("cause", store.Explain(s.err)))
	}
	if s.Unreadable > 0 {
		warnings = append(warnings, say.Text("make.saved.unreadable").Count("ladders", s.Unreadable))
	}
	return append(warnings, s.Trouble)
}

// Show opens the dialog.
func (s *SavedLadders) Show() {
	s.editor.Submit() // Whatever was typed is then a step that Back returns to.
	s.Trouble = say.Message{}
	s.host.OpenPanel(SavedPanel, SavedPanel)
	s.load()
}

// HasCurrent reports whether the editor's ladder is saved just as it stands.
func (s *SavedLadders) HasCurrent() bool {
	id := saved.NewEntry(s.editor.Draft, s.host.Wall()).ID
	return !s.editor.Words.Edited() && slices.ContainsFunc(s.Entries, func(e saved.Entry) bool { return e.ID == id })
}

// Save stores the editor's ladder, in place of the one that it is an edit of.
func (s *SavedLadders) Save() {
	e := s.editor
	e.Once(func() {
		entry, replaces := saved.NewEntry(e.Draft, s.host.Wall()), e.savedAs
		s.write(func() error { return s.book().Save(entry, replaces) }, func() {
			s.host.Say(say.Text("make.saved.done"))
			stillOnShow := s.host.Link.String() == e.address.String() && slices.Equal(e.Draft.Use, entry.Draft.Use)
			if stillOnShow {
				e.savedAs = entry.ID
				e.writeLink(false)
			}
		})
	})
}

// Open puts a ladder in the editor.
func (s *SavedLadders) Open(entry saved.Entry) {
	s.host.ClosePanel()
	s.host.Follow(entry.Draft.Link().With("saved", entry.ID))
}

// Delete removes a ladder, in a way that can be undone.
func (s *SavedLadders) Delete(entry saved.Entry) {
	s.write(func() error { return s.book().Delete(entry.ID) }, func() {
		s.Deleted = &entry
		s.host.FocusNext(UndoDelete)
	})
}

// Undo puts back the ladder that was last deleted.
func (s *SavedLadders) Undo() {
	if entry := s.Deleted; entry != nil {
		s.write(func() error { return s.book().Save(*entry, "") }, func() { s.Deleted = nil })
	}
}

// write is no task, since a later change must not cancel an earlier one.
func (s *SavedLadders) write(change func() error, done func()) {
	s.host.Go(func() {
		err := change()
		contents, readErr := s.book().Read() // The list changes with the rest, so that no button moves under a click.
		s.host.Do(func() {
			s.reading.Cancel()
			s.Contents, s.err, s.Trouble = contents, readErr, say.Message{}
			if err != nil {
				s.Trouble = say.Text("make.saved.not-changed").Part("cause", store.Explain(err))
				s.host.Say(s.Trouble)
				return
			}
			done()
		})
	})
}
