package host

import (
	"strings"

	"wordladder/app/internal/link"
)

// This file keeps text that has been typed and not yet submitted, through a change of page and a reload.
//
// The text is kept for the tab, under "typed/PAGE": the link that was on show, a line break, and the text of each field
// as the parameters of a link. It comes back when that link is next opened. The boot script writes the same record,
// with no link, for what is typed before the program starts.

func typedKey(page string) string { return "typed/" + page }

// NoteTyping is told of each change that the visitor makes to a field.
func (h *Host) NoteTyping(id ID, text string) {
	for _, input := range h.inputsOnShow() {
		if input.ID == id {
			input.held, input.typedSinceOpening = text, true
		}
	}
}

// HoldInputs keeps what has been typed on the page on show, whose elements are about to be replaced.
func (h *Host) HoldInputs() {
	for _, input := range h.inputsOnShow() {
		input.held = input.Text()
		input.drawn = input.held
	}
}

// KeepTyping sets aside what has been typed, as the visitor is leaving the view or the tab.
func (h *Host) KeepTyping() {
	var typed link.Link
	for _, input := range h.inputsOnShow() {
		if input.Edited() {
			typed = typed.With(string(input.ID), input.Text())
		}
	}
	if !typed.Bare() {
		h.Keep(typedKey(h.page), h.Link.Address()+"\n"+typed.String())
	}
}

// ResumeTyping puts back what was set aside for the link on show.
func (h *Host) ResumeTyping() {
	address, fields, found := strings.Cut(h.Kept(typedKey(h.page)), "\n")
	if !found || address != "" && address != h.Link.Address() {
		return
	}
	h.dropKeptTyping()
	for id, text := range link.Parse(fields).All() {
		h.NewInput(ID(id)).Retype(text)
	}
}

func (h *Host) dropKeptTyping() { h.Keep(typedKey(h.page), "") }

// whileOpening runs f as part of opening a link, or not. See [Input.Set].
func (h *Host) whileOpening(opening bool, f func()) {
	defer func(before bool) { h.opening = before }(h.opening)
	h.opening = opening
	f()
}
