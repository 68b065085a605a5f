package app

import (
	"context"
	"maps"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/app/internal/pairform"
	"wordladder/app/internal/ui"
	"wordladder/internal/dictionary"
	"wordladder/internal/say"
)

const (
	languagePanel host.ID = "language"
	listsPanel    host.ID = "lists-menu"
)

// useVisitorsLanguage starts to load the interface in the language that the boot script has chosen.
// The page does not wait long for it, and is in English until it comes.
func (s *shell) useVisitorsLanguage() {
	if code := browser.Language(); code != dictionary.DefaultLanguage {
		s.Host.Lists.SetUsualLanguage(code)
		s.translate(code, func() {})
	}
}

// translate changes the interface's language, and keeps what has been typed. It calls then if that works.
func (s *shell) translate(code string, then func()) {
	h := s.Host
	s.translating.Start(h, func(context.Context) func() {
		messages, err := h.Messages(code)
		return func() {
			if err != nil {
				s.stopTranslating()
				h.Say(say.Text("language.not-loaded"))
				return
			}
			h.HoldInputs()
			say.Use(messages)
			s.language = code
			then()
		}
	})
}

// stopTranslating leaves the interface in the language that it is in.
func (s *shell) stopTranslating() {
	s.translating.Cancel()
	browser.ShowLanguage(s.language)
	s.Host.Lists.SetUsualLanguage(s.language)
}

// speak takes the visitor's choice of a language for the interface.
func (s *shell) speak(code string) {
	h := s.Host
	h.ClosePanel()
	s.translate(code, func() {
		browser.RememberLanguage(code)
		h.Lists.SetUsualLanguage(code)
		s.Refresh()
		h.Amend(h.Link) // This takes any ui out of the address.
	})
}

// useWords opens the page afresh on a built-in list.
func (s *shell) useWords(list link.List) {
	h := s.Host
	h.Use(list)
	h.ClosePanel()
	h.Record(link.To(s.Current.Name).WithList(list))
	s.Open(h.Link.Address())
}

// languageMenu has the two choices, which are separate: a Chinese student solves hit → cog.
func (s *shell) languageMenu() app.UI {
	h, files := s.Host, s.Host.Lists.Files
	name := say.Verbatim(files.Language(s.language).Name)
	opener := ui.Compact(ui.Opener(h, languagePanel, "disclosure", name), ui.Globe, name)
	opener = ui.Named(say.Text("language.menu").Part("language", name), opener)
	return ui.Menu(h, languagePanel, opener.Attr("translate", "no"), func() []app.UI {
		interfaces := pairform.LanguageChoices(files.WithInterface())
		return append([]app.UI{ui.Radios(say.Text("language.interface"), interfaces, s.language, s.speak)},
			s.listChoices()...)
	})
}

// listsMenu names the list in use. A phone has no room for it, so the language menu has its items too.
func (s *shell) listsMenu() app.UI {
	h := s.Host
	name := h.Lists.Name(s.Current.Page.List())
	opener := ui.Opener(h, listsPanel, "disclosure", name).Body(ui.Span("", name))
	opener = ui.Named(say.Text("shell.lists").Part("list", name), opener)
	return ui.Menu(h, listsPanel, opener, s.listChoices).Attr("class", "lists-menu")
}

func (s *shell) listChoices() []app.UI {
	words := s.Routes[len(s.Routes)-1]
	return []app.UI{
		pairform.LanguagePicker(s.Host.Lists, s.Current.Page.List(), s.useWords),
		ui.Tag("a", "button item", ui.Text(words.Label), ui.Span("fine", say.Text("shell.words-page"))).
			Attr("href", s.AddressOf(words)),
	}
}

// credits has a line for each built-in list that names its sources.
func (s *shell) credits() (lines []app.UI) {
	for _, language := range s.Host.Lists.Files.WithWords() {
		line := []app.UI{ui.Text(say.Text("about.words-from").With("language", language.Name))}
		for i, source := range slices.Sorted(maps.Keys(language.Credits)) {
			notice := ui.Tag("a", "", app.Text(source)).Attr("href", language.Credits[source]).Attr("translate", "no")
			line = append(line, app.Text(ui.When(i > 0, ";")+" "), notice)
		}
		if len(line) > 1 {
			lines = append(lines, ui.Tag("p", "fine", line...))
		}
	}
	return lines
}
