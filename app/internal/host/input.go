package host

import "strings"

// An Input is a text field. While it is on show its text belongs to the browser,
// which keeps the caret and an IME intact: it is read when an action needs it.
type Input struct {
	ID ID

	host  *Host
	page  string // the name of the page that has the field; another page may use the same ID
	set   string // what the page last put there, or last took from there
	held  string // the latest text, for when the field is not in the document
	drawn string // the text in the markup, which must not follow the typing

	// typedSinceOpening keeps a link that is still being opened from filling the field over the visitor's own text.
	typedSinceOpening bool
}

// NewInput returns the field with an ID on the page that is being built or is on show. It starts empty.
func (h *Host) NewInput(id ID) *Input {
	for _, input := range h.inputsOnShow() {
		if input.ID == id {
			return input
		}
	}
	input := &Input{ID: id, host: h, page: h.page}
	h.inputs[h.page] = append(h.inputs[h.page], input)
	return input
}

func (h *Host) inputsOnShow() []*Input { return h.inputs[h.page] }

// inDocument returns the text of the field's element, if it has one.
func (i *Input) inDocument() (text string, present bool) {
	if i.page != i.host.page {
		return "", false
	}
	return i.host.Input(i.ID)
}

// Text returns what the field holds now.
func (i *Input) Text() string {
	if text, present := i.inDocument(); present {
		return text
	}
	return i.held
}

// Set fills the field. While a link is being opened, text that the visitor has typed stays, as an edit of the new text.
func (i *Input) Set(text string) {
	i.set = text
	if i.host.opening && i.typedSinceOpening {
		return
	}
	i.typedSinceOpening = false
	i.show(text)
}

// SetUnlessEdited is [Input.Set] that spares an edit which no action has taken.
func (i *Input) SetUnlessEdited(text string) {
	if i.Edited() {
		i.set = text
	} else {
		i.Set(text)
	}
}

// Retype puts text in the field as if the visitor had typed it.
func (i *Input) Retype(text string) {
	i.typedSinceOpening = true
	i.show(text)
}

func (i *Input) show(text string) {
	i.held, i.drawn = text, text
	if i.page == i.host.page {
		i.host.SetInput(i.ID, text)
	}
}

// Take returns the text, and whether it had been edited. It counts as unedited from now on.
// Unlike [Input.Set], it may be called while someone is typing in the field.
func (i *Input) Take() (text string, edited bool) {
	text = i.Text()
	edited = text != i.set
	i.set = text
	return text, edited
}

// Initial returns the text with which to draw the field.
func (i *Input) Initial() string {
	if i.drawn != i.held {
		if _, present := i.inDocument(); !present {
			i.drawn = i.held
		}
	}
	return i.drawn
}

// Edited reports whether someone has changed the field since it was set.
func (i *Input) Edited() bool { return i.Text() != i.set }

// Inserted returns the text without what the page had put there, if all of that is still round it.
// People paste into a field without clearing it first.
func (i *Input) Inserted() string {
	text := i.Text()
	if len(text) <= len(i.set) {
		return text
	}
	before := 0
	for before < len(i.set) && text[before] == i.set[before] {
		before++
	}
	// The old text may start as the new does, so a paste at the very start has to be tried as well.
	for _, at := range []int{0, before} {
		if strings.HasSuffix(text, i.set[at:]) {
			return strings.ToValidUTF8(text[at:len(text)-len(i.set[at:])], "")
		}
	}
	return text
}
