package words

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/library"
	"wordladder/app/internal/link"
	"wordladder/app/internal/ui"
	"wordladder/internal/phrase"
)

const (
	renameInput browser.Element = "new-name"
	undoButton  browser.Element = "undo"
	shelfTitle  browser.Element = "your-lists"
)

// shelf shows the lists that there are.
type shelf struct {
	host     *ui.Host
	changed  func() // the list in use may have
	reading  ui.Task
	task     ui.Task
	renaming string            // an ID
	deleted  []*library.Packed // in this visit, for undo
	trouble  string
}

func (s *shelf) refresh() {
	s.reading.Start(s.host, func(context.Context) func() {
		s.host.Library.Current()
		_ = s.host.Library.Refresh() // saving says so, if storage is out of use
		return func() {}
	})
}

func (s *shelf) settle() {
	s.host.ForgetViews()
	s.changed()
}

func (s *shelf) use(list link.List) {
	s.host.Use(list)
	s.changed()
}

// do runs a change to the library, and explains if it fails.
func (s *shelf) do(failure string, work func(context.Context) (then func(), err error)) {
	s.trouble = ""
	s.task.Start(s.host, func(ctx context.Context) func() {
		then, err := work(ctx)
		return func() {
			if err != nil {
				s.trouble = failure + ": " + err.Error() + "."
			}
			if then != nil {
				then()
			}
		}
	})
}

// save stores a list and, even if that fails, goes on to use it.
func (s *shelf) save(p *library.Packed, then func()) {
	s.do(phrase.Quote(p.Name)+" works for this visit, but could not be saved", func(ctx context.Context) (func(), error) {
		err := s.host.Library.Save(ctx, p)
		return func() {
			if err == nil {
				browser.Persist()
				s.host.Say("Saved " + phrase.Quote(p.Name))
			}
			shelfTitle.Focus()
			then()
		}, err
	})
}

func (s *shelf) edit(id string, edit func(*library.Entry)) {
	s.do("The change could not be saved", func(context.Context) (func(), error) {
		return s.settle, s.host.Library.Edit(id, edit)
	})
}

// with returns a handler that works on a list as it stands when the handler runs.
func (s *shelf) with(id string, f func(library.Entry)) func() {
	return func() {
		if e, ok := s.host.Library.Find(link.List{ID: id}); ok {
			f(e)
		}
	}
}

func (s *shelf) export(e library.Entry) {
	s.do("The list could not be exported", func(ctx context.Context) (func(), error) {
		p, err := s.host.Library.Load(ctx, e)
		if err != nil {
			return nil, err
		}
		pieces, err := p.Export(ctx)
		if err == nil {
			browser.Download(ctx, e.Name+".txt", "text/plain", pieces...)
		}
		return nil, err
	})
}

func (s *shelf) remove(e library.Entry) {
	s.do("The list could not be deleted", func(ctx context.Context) (func(), error) {
		p, err := s.host.Library.Load(ctx, e)
		if err != nil && !errors.Is(err, library.ErrMissing) {
			return nil, err
		}
		// From here it runs to the end, so that a list is never gone without its Undo.
		if err := s.host.Library.Delete(context.WithoutCancel(ctx), e); err != nil || p == nil {
			return nil, err
		}
		s.host.Do(func() {
			s.deleted = append(s.deleted, p)
			s.settle()
			s.host.After(undoButton.Focus)
		})
		return nil, nil
	})
}

func (s *shelf) undo() {
	if len(s.deleted) == 0 {
		return
	}
	last := s.deleted[len(s.deleted)-1]
	s.save(last, func() {
		s.deleted = slices.DeleteFunc(s.deleted, func(p *library.Packed) bool { return p == last })
		s.settle()
	})
}

func (s *shelf) rename() {
	id, name := s.renaming, strings.TrimSpace(renameInput.Value())
	if s.renaming = ""; name != "" {
		s.edit(id, func(e *library.Entry) { e.Name = name })
	}
	s.host.After(browser.Element("rename-" + id).Focus)
}

func (s *shelf) render() app.UI {
	chosen, unreadable := s.host.Library.Chosen(), s.host.Library.Unreadable()
	return app.Section().Class("stack").Body(
		app.H2().ID(string(shelfTitle)).TabIndex(-1).Text("Your lists"),
		app.Div().Class("stack").Role("alert").Body(
			ui.Slot(s.trouble != "", func() app.UI { return app.P().Class("notice warning").Text(s.trouble) }),
			ui.Slot(unreadable > 0, func() app.UI {
				return app.P().Class("notice warning").Text("This version of the site cannot read " + phrase.Count(unreadable, "stored list") + ". Nothing has been deleted.")
			}),
			ui.Slot(len(s.deleted) > 0, func() app.UI {
				return app.P().Class("notice row").Body(
					app.Text("Deleted "+phrase.Quote(s.deleted[len(s.deleted)-1].Name)+"."),
					ui.Button("Undo", s.undo).ID(string(undoButton)).Class("small apart"),
				)
			}),
		),
		ui.Waiting(&s.task, "Working…", s.task.Cancel),
		app.Ul().Class("stack").Body(append(
			ui.Each(s.host.Library.Entries(), func(_ int, e library.Entry) app.UI { return s.entry(e, e.Is(chosen)) }),
			app.Li().Class("card list", ui.When(chosen.English(), "chosen")).Body(
				app.Div().Class("row").Body(app.H3().Text("English"), inUse(chosen.English())),
				ui.Radios("Built in, and filtered for a classroom", ui.Levels(), chosen, s.use),
			),
		)...),
	)
}

func inUse(chosen bool) app.UI {
	return ui.Slot(chosen, func() app.UI {
		return app.P().Class("apart in-use").Body(
			app.Text("In use: "), app.A().Href("#/solve").Text("solve"), app.Text(" or "), app.A().Href("#/learn").Text("learn"),
		)
	})
}

func (s *shelf) entry(e library.Entry, chosen bool) app.UI {
	action := func(label string, f func(library.Entry)) app.HTMLButton {
		return ui.Button(label, s.with(e.ID, f), e.ID).Class("small").Aria("describedby", "name-"+e.ID)
	}
	facts := phrase.Count(e.Len(), "word") + ui.When(e.Ranked, " · ranked by count") + ui.When(e.IgnoreAccents, " · accents ignored") +
		ui.When(e.Unsaved, " · not saved: it goes when this tab closes")
	return app.Li().Class("card list", ui.When(chosen, "chosen")).Body(
		app.Div().Class("row").Body(app.H3().ID("name-"+e.ID).Dir("auto").Text(e.Name), inUse(chosen)),
		app.P().Class("fine").Text(facts),
		ui.Slot(s.renaming == e.ID, func() app.UI {
			return ui.Form(s.rename).Class("row").Body(
				app.Input().ID(string(renameInput)).Type("text").MaxLength(80).Aria("label", "New name").Value(e.Name),
				app.Button().Type("submit").Class("button primary").Text("Save name"),
			)
		}),
		ui.Slot(e.Offensive > 0, func() app.UI {
			return ui.OffensiveSwitch(e.Offensive, e.ShowOffensive, func() {
				s.edit(e.ID, func(e *library.Entry) { e.ShowOffensive = !e.ShowOffensive })
			}, e.ID)
		}),
		app.Div().Class("row").Body(
			action("Use", func(e library.Entry) { s.use(e.List()) }).Aria("pressed", chosen),
			action("Rename", func(e library.Entry) {
				s.renaming = e.ID
				s.host.After(renameInput.Focus)
			}).ID("rename-"+e.ID),
			action("Export", s.export),
			action("Delete", s.remove).Class("apart"),
		),
	)
}
