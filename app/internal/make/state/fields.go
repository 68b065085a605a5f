package state

import (
	"slices"
	"strconv"
	"strings"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/app/internal/make/fill"
	"wordladder/app/internal/make/ladder"
	"wordladder/internal/dictionary"
	"wordladder/internal/pasted"
)

// Fields are all that can be typed in the editor.
type Fields struct {
	Words, Title, Instructions *host.Input
	Clues                      []*host.Input // one for each rung on show

	typingIn host.ID // Keystrokes in one field are one step in the history.
}

func newFields(h *host.Host) Fields {
	return Fields{Words: h.NewInput("use"), Title: h.NewInput("title"), Instructions: h.NewInput("instructions")}
}

// Type follows a keystroke, so that the sheet shows it and a reload keeps it. The words to use wait for an action.
func (e *Editor) Type(in host.ID) {
	e.takeTexts()
	e.writeLink(e.typingIn != in)
	e.typingIn = in
}

func (e *Editor) takeTexts() {
	shown := e.Shown()
	if title, edited := e.Title.Take(); edited {
		e.Draft.Title = unlessUsual(pasted.Tidy(title), shown.UsualTitle(e.wording))
	}
	if instructions, edited := e.Instructions.Take(); edited {
		e.Draft.Instructions = unlessUsual(pasted.Tidy(instructions), shown.UsualInstructions(e.wording))
	}
	for at, field := range e.Clues {
		if clue, edited := field.Take(); edited {
			e.setClue(at, pasted.Tidy(clue))
		}
	}
}

// setClue also fills in the field of any other rung that has the same word.
func (e *Editor) setClue(at int, clue string) {
	word := e.settled.Words[at]
	e.Draft.SetClue(word, clue, e.settled.UsualClues(e.wording)[at])
	for other, field := range e.Clues {
		if other != at && e.settled.Words[other] == word {
			field.Set(clue)
		}
	}
}

func unlessUsual(text, usual string) string {
	if text == usual {
		return ""
	}
	return text
}

// takeWords reports whether they had been edited.
func (e *Editor) takeWords() bool {
	text, edited := e.Words.Take()
	if !edited {
		return false
	}
	list := ladder.ReadWords(text, e.spelling(e.Draft.List))
	// A title that came with other words, or was saved with them, goes when most of the words are new.
	mostlyNew := 2*len(fill.Missing(list.Items, e.Draft.Use)) > len(list.Items)
	if mostlyNew && slices.Contains([]string{e.Paste.list.Title, e.titleSavedAs(e.savedAs)}, e.Draft.Title) {
		e.Draft.Title = ""
	}
	if !slices.Equal(list.Items, e.Draft.Use) {
		e.savedAs = "" // This week's words must not be saved over last week's.
	}
	e.Draft.Take(list)
	e.Draft.NoteSpellings(ladder.ReadWords(text, dictionary.Spelling{Language: e.Draft.List.Language}).Items,
		e.spelling(e.Draft.List))
	e.keepPaste(text, list)
	return true
}

func (e *Editor) spelling(list link.List) dictionary.Spelling {
	return ladder.SpellingOf(e.host.Lists, list)
}

func (e *Editor) fillWords() { e.Words.Set(strings.Join(e.Draft.AsTyped(e.Draft.Use), ", ")) }

func (e *Editor) fillTexts() {
	handout := e.Handout()
	e.Title.Set(handout.Title)
	e.Instructions.Set(handout.Instructions)
	e.Clues = nil
	for at, clue := range handout.Clues {
		field := e.host.NewInput(host.ID("clue-" + strconv.Itoa(at)))
		field.Set(clue)
		e.Clues = append(e.Clues, field)
	}
}

// key lets Enter submit one line of words. In a list that has a word to a line, it starts the next.
func (e *Editor) key(key host.Key) (action func()) {
	if key.Name != "Enter" || key.Shift || e.host.Focused() != e.Words.ID {
		return nil
	}
	text := e.Words.Text()
	if strings.Contains(text, "\n") || len(pasted.Read(text).Items) < 2 {
		return nil
	}
	return e.Submit
}
