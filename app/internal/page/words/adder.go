package words

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/importing"
	"wordladder/app/internal/library"
	"wordladder/app/internal/link"
	"wordladder/app/internal/ui"
	"wordladder/internal/phrase"
	"wordladder/solver/wordlist"
)

const (
	fileInput    browser.Element = "file"
	pasteInput   browser.Element = "pasted"
	nameInput    browser.Element = "list-name"
	previewTitle browser.Element = "preview"
)

// adder takes a file or pasted text, and shows what it understood before saving.
type adder struct {
	host  *ui.Host
	shelf *shelf
	task  ui.Task

	source  importing.Source
	serial  int // of source
	options wordlist.Options
	preview *importing.Preview
	err     error
}

// wanted returns the ID of the list that a link is waiting for, if any.
func (a *adder) wanted() string { return a.host.Waiting.Get("list") }

func (a *adder) readFile(file browser.File) { a.begin(importing.File(file.Name, file.Size, file.Open)) }

func (a *adder) begin(source importing.Source) {
	taken := func(e library.Entry) bool { return e.Name == source.Name }
	for n, stem := 2, source.Name; slices.ContainsFunc(a.host.Library.Entries(), taken); n++ {
		source.Name = stem + " " + strconv.Itoa(n)
	}
	a.source, a.preview = source, nil
	a.serial++
	a.read(library.OptionsFor(a.wanted()), previewTitle.Focus)
}

// read leaves the last preview up until there is another, so a choice that
// fails can be taken back.
func (a *adder) read(options wordlist.Options, then func()) {
	source := a.source
	a.err, options.Decode = nil, browser.Decode
	before := a.options
	a.options = options
	a.task.Start(a.host, func(ctx context.Context) func() {
		preview, err := importing.Read(ctx, source, options)
		return func() {
			if a.err = err; err != nil {
				a.options = before
				return
			}
			if a.preview != nil {
				preview.ShowOffensive = a.preview.ShowOffensive
				a.host.Announce(phrase.Count(preview.Len(), "word"))
			}
			a.preview = preview
			a.host.After(then)
		}
	})
}

func (a *adder) reread(options wordlist.Options) { a.read(options, func() {}) }

func (a *adder) discard() {
	a.task.Cancel()
	a.preview, a.err = nil, nil
	a.host.After(fileInput.Focus)
}

func (a *adder) save() {
	if a.task.Running() || a.preview.Len() == 0 {
		return
	}
	packed := a.preview.Packed
	if name := strings.TrimSpace(nameInput.Value()); name != "" {
		packed.Name = name
	}
	twin, duplicate := a.host.Library.Find(link.List{ID: packed.ID})
	if duplicate {
		packed.Name = twin.Name
	}
	a.shelf.save(packed, func() {
		if duplicate {
			a.host.Say("You already had these words, as " + phrase.Quote(twin.Name) + ".")
		}
		a.preview = nil
		pasteInput.SetValue("")
		a.shelf.use(packed.List())
		if waiting := a.host.Waiting; packed.ID == a.wanted() {
			a.host.Waiting = link.Link{}
			browser.Visit(waiting.String())
		}
	})
}

func (a *adder) render() app.UI {
	return app.Section().Class("stack").Body(
		app.H2().Text("Add a list"),
		ui.Slot(a.wanted() != "", func() app.UI {
			return app.P().Class("notice").Text("A link is waiting for its word list. Add the file that its author used, and the link will open.")
		}),
		app.Div().Role("alert").Body(ui.Slot(a.err != nil, func() app.UI {
			return app.P().Class("notice warning").Text(phrase.Quote(a.source.Name) + " could not be read. " + phrase.Sentence(a.err.Error()))
		})),
		ui.Waiting(&a.task, "Reading…", a.discard),
		// It is hidden rather than removed, so that pasted text is there to mend.
		app.Div().Class("card stack", ui.When(a.preview != nil, "gone")).Body(
			app.Label().Class("drop").Body(
				app.Input().ID(string(fileInput)).Type("file").Class("hidden").OnChange(ui.On(func() {
					if file, ok := fileInput.TakeFile(); ok {
						a.readFile(file)
					}
				})),
				ui.Span("button primary", "Choose a file"),
				app.Text(" or drop it here"),
			),
			app.P().Class("fine").Text("Plain text, CSV, JSON, Hunspell or gzip, in any script, up to 100 MB. It never leaves this device."),
			app.Div().Class("field").Body(
				app.Label().For(string(pasteInput)).Text("Or paste words"),
				app.Textarea().ID(string(pasteInput)).Rows(4).Attr("spellcheck", "false").Attr("autocapitalize", "none").Placeholder("cat, cot, cog, dog"),
			),
			ui.Button("Preview", func() { a.begin(importing.Text(pasteInput.Value())) }),
		),
		ui.Slot(a.preview != nil, func() app.UI { return ui.Keyed(strconv.Itoa(a.serial), a.renderPreview) }),
	)
}
