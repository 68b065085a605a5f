package host

// An Input is a text field. While it is on show its text belongs to the browser,
// which keeps the caret and an IME intact: it is read when an action needs it.
type Input struct {
	ID       ID
	document Document
	set      string // what the page last put there
	held     string // that, or what was typed into an element that has gone
}

// NewInput returns an empty field.
func (h *Host) NewInput(id ID) *Input {
	input := &Input{ID: id, document: h.Window}
	h.inputs = append(h.inputs, input)
	return input
}

// HoldInputs keeps what has been typed on the page on show, whose elements are about to be replaced.
func (h *Host) HoldInputs() {
	for _, input := range h.inputs {
		input.held = input.Text()
	}
}

// Text returns what the field holds now.
func (i *Input) Text() string {
	if text, present := i.document.Input(i.ID); present {
		return text
	}
	return i.held
}

// Set fills the field.
func (i *Input) Set(text string) {
	i.set, i.held = text, text
	i.document.SetInput(i.ID, text)
}

// Adopt takes over what was typed into an element that is about to go.
func (i *Input) Adopt(typed string) { i.held = typed }

// Initial returns the text with which to draw the field.
func (i *Input) Initial() string { return i.held }

// Edited reports whether someone has changed the field since it was set.
func (i *Input) Edited() bool { return i.Text() != i.set }
