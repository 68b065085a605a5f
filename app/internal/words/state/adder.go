package state

import (
	"context"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/savedlists/reading"
	"wordladder/app/internal/store/backup"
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
	Language     string // as in a link
	Preview      *reading.Preview
	Renderings   []reading.Rendering // to choose from, for a file that is not Unicode
	Refusal      say.Message
	Task         host.Task

	host          *host.Host
	lists         *Lists
	replacing     *savedlists.Entry // the list whose options are being changed
	previewed     wordlist.Options  // those of the preview, while it is read again with others
	showOffensive bool              // for the first preview
	struck        []string          // the words that have been taken out by hand
	saving        *host.Task
}

func newAdder(h *host.Host, lists *Lists) *Adder {
	return &Adder{host: h, lists: lists, Pasted: h.NewInput("pasted"), Name: h.NewInput("list-name")}
}

// Wanted returns the ID of the list that a link is waiting for, if any.
func (a *Adder) Wanted() string { return a.host.Awaiting.Get("list") }

// ForgetLink stops waiting for it.
func (a *Adder) ForgetLink() { a.host.Awaiting = link.Link{} }

// TakeFile starts on a file. One that the site itself exported is known by its first line.
func (a *Adder) TakeFile(file host.File) {
	a.Task.Start(a.host, func(context.Context) func() {
		const enough = 256
		start, _ := io.ReadAll(io.LimitReader(file.Open(), enough)) // Reading the rest reports a failure.
		return func() { a.recognise(file, string(start)) }
	})
}

func (a *Adder) recognise(file host.File, start string) {
	header := savedlists.ReadHeader(start)
	switch {
	case backup.Is(start):
		a.lists.restore(file)
	case strings.Contains(start, `"wordladder-history"`):
		a.Refusal = say.Text("adder.is-a-history").Quote("name", file.Name)
	case header.HeaderSize > 0:
		a.begin(withoutStart(file, header.HeaderSize), stem(file.Name), header.Options, header.Language)
		a.showOffensive = header.ShowOffensive
	case a.kept().isOf(file):
		a.resume(a.kept(), file)
	default:
		a.begin(file, stem(file.Name), savedlists.OptionsFor(a.Wanted()), a.host.Awaiting.Language())
	}
}

func stem(fileName string) string {
	name := strings.TrimSuffix(fileName, ".gz")
	if bare := strings.TrimSuffix(name, path.Ext(name)); bare != "" {
		return bare
	}
	return name
}

func withoutStart(file host.File, bytes int) host.File {
	open := func() io.Reader {
		r := file.Open()
		_, _ = io.CopyN(io.Discard, r, int64(bytes)) // Reading the rest reports a failure.
		return r
	}
	return host.File{Name: file.Name, Size: file.Size - bytes, Open: open}
}

// TakePasted starts on the text that has been pasted.
func (a *Adder) TakePasted() {
	a.TakeFile(host.TextFile(pastedName(), a.Pasted.Text()))
}

func pastedName() string { return say.Text("adder.pasted-words").String() }

// Carried returns the last list that came in a link, unless it has been saved.
func (a *Adder) Carried() (list link.List, onOffer bool) {
	list = a.host.Carried
	_, saved := a.host.Lists.Find(list)
	return list, list.Words != "" && !saved
}

// KeepCarried starts on that list.
func (a *Adder) KeepCarried() {
	list, name := a.host.Carried, say.Text("adder.words-from-a-link").String()
	options := wordlist.Options{IgnoreAccents: list.IgnoreAccents, Ranked: list.Ranks != "", Heading: "no"}
	a.begin(host.TextFile(name, savedlists.Lines(list)), name, options, list.Language)
	a.showOffensive = list.ShowOffensive
}

// Reopen starts on a saved list again, so that its options can be changed.
func (a *Adder) Reopen(e savedlists.Entry) {
	var content []byte
	a.lists.work(func(ctx context.Context) error {
		packed, err := a.host.Lists.Load(ctx, e)
		if err == nil {
			e = packed.Entry
			content, err = packed.File(ctx)
		}
		return err
	}, func(err error) {
		if err != nil {
			a.lists.reportExport(err)
			return
		}
		header := savedlists.ReadHeader(string(content))
		file := host.TextFile(e.Name, string(content[header.HeaderSize:]))
		a.begin(file, e.Name, e.Options(), e.Language, e.Struck()...)
		a.replacing, a.showOffensive = &e, e.ShowOffensive
		a.Name.Set(e.Name)
	})
}

func (a *Adder) begin(file host.File, name string, options wordlist.Options, language string, struck ...string) {
	file.Name, a.Language, a.struck = name, language, struck
	a.File, a.Preview, a.Renderings, a.replacing, a.showOffensive = file, nil, nil, nil, false
	a.Name.Set(a.freeName(name))
	a.read(options)
}

// read leaves the last preview up until there is another, so a choice that
// fails or is cancelled can be taken back.
func (a *Adder) read(options wordlist.Options) {
	options.Decode = a.host.Decode
	file, struck, language := a.File, a.struck, a.host.Lists.Files.Language(a.Language)
	a.Options, a.Refusal = options, say.Message{}
	a.Task.Start(a.host, func(ctx context.Context) func() {
		preview, err := reading.Read(ctx, file, options, language, struck)
		return func() {
			undecided, isUndecided := errors.AsType[*reading.UndecidedError](err)
			switch {
			case isUndecided:
				a.Renderings = undecided.Renderings
				a.host.FocusNext(EncodingHeading)
			case err != nil:
				a.Cancel()
				a.Refusal = say.Text("adder.not-read").Quote("name", file.Name).Part("why", reading.Refusal(err))
			default:
				a.show(preview)
			}
		}
	})
}

func (a *Adder) show(preview *reading.Preview) {
	preview.ShowOffensive = a.showOffensive
	if a.Preview == nil {
		a.host.FocusNext(PreviewHeading)
	} else {
		a.host.Announce(say.Text("count.words").Count("words", preview.Len()))
	}
	a.Preview, a.previewed, a.Renderings = preview, a.Options, nil
	a.keep(a.draft())
}

// Cancel stops reading, and goes back to the last preview if there is one.
func (a *Adder) Cancel() {
	a.Task.Cancel()
	if a.Preview != nil {
		a.Options, a.Language, a.struck = a.previewed, a.Preview.Language, a.Preview.Struck
	}
}

// Reread reads the file again, with a change to the options.
func (a *Adder) Reread(edit func(*wordlist.Options)) {
	options := a.Options
	edit(&options)
	a.read(options)
}

// ToggleStruck takes a word of the preview out of the list, or puts it back.
func (a *Adder) ToggleStruck(word string) {
	if at := slices.Index(a.struck, word); at >= 0 {
		a.struck = slices.Delete(slices.Clone(a.struck), at, at+1)
	} else {
		a.struck = append(slices.Clip(a.struck), word)
	}
	a.read(a.Options)
}

// EditText puts the preview's text in the field, to be mended and previewed again.
func (a *Adder) EditText() {
	edited := a.draft().beingEdited()
	a.Pasted.Retype(a.Preview.Text)
	a.Discard()
	a.keep(edited)
	a.host.FocusNext(a.Pasted.ID)
}

// ChooseLanguage reads it again as a list in another language.
func (a *Adder) ChooseLanguage(code string) {
	a.Language = link.InLanguage(code).Language
	a.read(a.Options)
}

// ChooseEncoding reads the file as one of the renderings has it.
func (a *Adder) ChooseEncoding(label string) {
	a.Reread(func(o *wordlist.Options) { o.Encoding = label })
}

// ToggleOffensive sets whether the list's offensive words will be hidden.
func (a *Adder) ToggleOffensive() {
	a.showOffensive = !a.showOffensive
	a.Preview.ShowOffensive = a.showOffensive
	a.keep(a.draft())
}

// Discard drops the file.
func (a *Adder) Discard() {
	a.Task.Cancel()
	a.Preview, a.Renderings, a.Refusal = nil, nil, say.Message{}
	a.dropDraft()
	a.host.FocusNext(FileInput)
}
