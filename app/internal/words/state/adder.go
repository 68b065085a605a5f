package state

import (
	"context"
	"errors"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/savedlists/reading"
	"wordladder/internal/say"
	"wordladder/solver/wordlist"
)

// These are the elements that the adder moves the focus to.
const (
	FileInput       host.ID = "file"
	PreviewHeading  host.ID = "preview"
	EncodingHeading host.ID = "which-encoding"
)

// An Adder takes a file or pasted text, and shows what it understood before saving.
type Adder struct {
	Pasted, Name *host.Input
	File         host.File
	Options      wordlist.Options
	Preview      *reading.Preview
	Renderings   []reading.Rendering // to choose from, for a file that is not Unicode
	Err          error
	Task         host.Task

	host  *host.Host
	lists *Lists
}

func newAdder(h *host.Host, lists *Lists) *Adder {
	return &Adder{host: h, lists: lists, Pasted: h.NewInput("pasted"), Name: h.NewInput("list-name")}
}

// Wanted returns the ID of the list that a link is waiting for, if any.
func (a *Adder) Wanted() string { return a.host.Awaiting.Get("list") }

// TakeFile starts on a file, and names the list after it.
func (a *Adder) TakeFile(file host.File) {
	name := strings.TrimSuffix(file.Name, ".gz")
	if bare := strings.TrimSuffix(name, path.Ext(name)); bare != "" {
		name = bare
	}
	file.Name = name
	a.begin(file)
}

// TakePasted starts on the text that has been pasted.
func (a *Adder) TakePasted() {
	text := a.Pasted.Text()
	open := func() io.Reader { return strings.NewReader(text) }
	a.begin(host.File{Name: say.Text("adder.pasted-words").String(), Size: len(text), Open: open})
}

func (a *Adder) begin(file host.File) {
	a.File, a.Preview, a.Renderings = file, nil, nil
	a.Name.Set(a.freeName(file.Name))
	a.read(savedlists.OptionsFor(a.Wanted()))
}

// freeName numbers a name that another list has.
func (a *Adder) freeName(stem string) string {
	name := stem
	taken := func(e savedlists.Entry) bool { return e.Name == name }
	for n := 2; slices.ContainsFunc(a.host.Lists.Entries(), taken); n++ {
		name = stem + " " + strconv.Itoa(n)
	}
	return name
}

// read leaves the last preview up until there is another, so a choice that
// fails can be taken back.
func (a *Adder) read(options wordlist.Options) {
	options.Decode = a.host.Decode
	file, before := a.File, a.Options
	a.Options, a.Err = options, nil
	a.Task.Start(a.host, func(ctx context.Context) func() {
		preview, err := a.readFile(ctx, file, options)
		return func() {
			undecided, isUndecided := errors.AsType[*reading.UndecidedError](err)
			switch {
			case isUndecided:
				a.Renderings = undecided.Renderings
				a.host.FocusNext(EncodingHeading)
			case err != nil:
				a.Options, a.Err = before, err
			default:
				a.show(preview)
			}
		}
	})
}

func (a *Adder) readFile(ctx context.Context, file host.File, options wordlist.Options) (*reading.Preview, error) {
	blocked, err := a.host.Lists.BuiltIn.Blocklist()
	if err != nil {
		return nil, err
	}
	return reading.Read(ctx, file, options, blocked)
}

func (a *Adder) show(preview *reading.Preview) {
	if a.Preview == nil {
		a.host.FocusNext(PreviewHeading)
	} else {
		preview.ShowOffensive = a.Preview.ShowOffensive
		a.host.Announce(say.Text("count.words").Count("words", preview.Len()))
	}
	a.Preview, a.Renderings = preview, nil
}

// Reread reads the file again, with a change to the options.
func (a *Adder) Reread(edit func(*wordlist.Options)) {
	options := a.Options
	edit(&options)
	a.read(options)
}

// ChooseEncoding reads the file as one of the renderings has it.
func (a *Adder) ChooseEncoding(label string) {
	a.Reread(func(o *wordlist.Options) { o.Encoding = label })
}

// ToggleOffensive sets whether the list's offensive words will be hidden.
func (a *Adder) ToggleOffensive() { a.Preview.ShowOffensive = !a.Preview.ShowOffensive }

// Notes returns what there is to know before saving, most pressing first.
func (a *Adder) Notes() (notes []say.Message) {
	if a.Wanted() != "" && a.Wanted() != a.Preview.ID {
		notes = append(notes, say.Text("adder.not-the-wanted-words"))
	}
	if twin, ok := a.twin(); ok {
		notes = append(notes, say.Text("adder.have-these-words").Quote("name", twin.Name))
	}
	return append(notes, a.Preview.Notes...)
}

func (a *Adder) twin() (savedlists.Entry, bool) {
	return a.host.Lists.Find(link.List{ID: a.Preview.ID})
}

// Discard drops the file.
func (a *Adder) Discard() {
	a.Task.Cancel()
	a.Preview, a.Renderings, a.Err = nil, nil, nil
	a.host.FocusNext(FileInput)
}

// CanSave reports whether there are words to save, read as the options say.
func (a *Adder) CanSave() bool { return a.Preview != nil && a.Preview.Len() > 0 && !a.Task.Running() }

// Save keeps the list and uses it, and opens any link that was waiting for it.
func (a *Adder) Save() {
	if !a.CanSave() {
		return
	}
	packed := a.Preview.Packed
	twin, duplicate := a.twin()
	switch name := strings.TrimSpace(a.Name.Text()); {
	case duplicate:
		packed.Name = twin.Name
	case name == "":
		packed.Name = a.freeName(a.File.Name)
	default:
		packed.Name = name
	}
	a.lists.save(packed, func() {
		if duplicate {
			a.host.Say(say.Text("adder.had-these-words").Quote("name", twin.Name))
		}
		a.Preview = nil
		a.Pasted.Set("")
		a.lists.Use(packed.List())
		if awaiting := a.host.Awaiting; packed.ID == a.Wanted() {
			a.host.Awaiting = link.Link{}
			a.host.Follow(awaiting)
		}
	})
}
