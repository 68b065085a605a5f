// Package sharemenu draws the Share menu and its dialogs.
package sharemenu

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/app/internal/share"
	"wordladder/app/internal/ui"
	"wordladder/internal/picture"
	"wordladder/internal/say"
)

type menu struct{ *share.Sharing }

// Menu returns the button, with whatever it has opened.
func Menu(s *share.Sharing, class string, label say.Message) ui.Element {
	return menu{s}.render(ui.Opener(s.Host, share.Menu, "disclosure "+class, label))
}

// Tool is [Menu] for a crowded row, where a phone shows only an icon.
func Tool(s *share.Sharing) ui.Element {
	label := say.Text("action.share")
	return menu{s}.render(ui.Compact(ui.Opener(s.Host, share.Menu, "disclosure link", label), ui.Share, label))
}

func (m menu) render(opener ui.Element) ui.Element {
	h := m.Host
	return ui.Div("share no-print",
		ui.Menu(h, share.Menu, opener, m.items),
		EmbeddingDialog(m.Sharing),
		ui.Dialog(h, share.Picturing, say.Text("share.picture"), m.picturing),
		ui.Dialog(h, share.Animating, say.Text("share.animation"), m.animating),
		ui.Dialog(h, share.Printing, say.Text("share.slides"), m.printing),
	)
}

// EmbeddingDialog is for a view that offers no other way of sharing.
func EmbeddingDialog(s *share.Sharing) app.UI {
	return ui.Dialog(s.Host, share.Embedding, say.Text("share.embed"), menu{s}.embedding)
}

func (m menu) items() []app.UI {
	subject := m.Page.Subject()
	opener := func(dialog host.ID, label say.Message) app.UI {
		return ui.Button("item", label, func() { m.Open(dialog) })
	}
	label, isForPupils := say.Text("share.link"), !subject.WithAnswers.Bare()
	if isForPupils {
		label = say.Text("share.link-for-pupils")
	}
	return []app.UI{
		ui.MenuItem(m.Host, label, m.Link),
		ui.Only(isForPupils, ui.MenuItem(m.Host, say.Text("share.link-with-answers"), m.LinkWithAnswers)),
		ui.Only(subject.Text != "", ui.MenuItem(m.Host, say.Text("share.copy-text"), m.CopyText)),
		opener(share.Embedding, say.Text("share.embed")),
		ui.Only(subject.Pictures != nil, opener(share.Picturing, say.Text("share.picture"))),
		ui.Only(subject.Animation != nil, opener(share.Animating, say.Text("share.animation"))),
		ui.Only(subject.Slides != nil, opener(share.Printing, say.Text("share.slides"))),
	}
}

func sizeName(s share.Size) say.Message {
	return say.Text("share.size").Part("width", say.Integer(s.Width)).Part("height", say.Integer(s.Height))
}

func (m menu) embedding() []app.UI {
	label := say.Text("share.snippet")
	snippet := ui.Tag("code", "line snippet", app.Text(m.Snippet())).Attr("translate", "no")
	address := strings.Replace(m.EmbedAddress(), "#", "?preview#", 1) // A browser may refuse to frame a page in itself.
	frame := ui.Tag("iframe", "").Attr("title", say.Text("share.preview").String()).Attr("sandbox", share.Sandbox).
		Attr("width", m.Size.Width).Attr("height", m.Size.Height).Attr("src", address)
	return []app.UI{
		ui.Row(
			ui.Radios(say.Text("share.frame"), ui.Choices(sizeName, share.Sizes...), m.Size, m.chooseSize),
			ui.Button("primary apart", say.Text("share.copy-snippet"), m.CopySnippet),
		),
		ui.Named(label, ui.Div("scrolls", snippet)).Attr("role", "group").Attr("tabindex", 0),
		ui.Paragraph("notice warning", m.embedWarning()),
		ui.Div("frame-preview", frame),
	}
}

func (m menu) embedWarning() say.Message {
	if m.Page.Subject().Embed.Has("list") {
		return say.Text("share.needs-the-list")
	}
	return say.Message{}
}

func (m menu) chooseSize(size share.Size) { m.Size = size }

func preview(p picture.Picture) app.UI { return ui.Div("picture-preview", app.Raw(p.SVG)) }

func (m menu) picturing() []app.UI {
	var choices []ui.Choice[int]
	for i, drawing := range m.Page.Subject().Pictures {
		choices = append(choices, ui.Choice[int]{Value: i, Label: drawing.Label})
	}
	if choices == nil {
		return nil
	}
	drawing, options := m.Drawing(), &m.Options
	return []app.UI{
		preview(m.Picture()),
		ui.Row(
			ui.Only(len(choices) > 1, ui.Radios(say.Text("share.picture-of"), choices, m.Chosen, m.choosePicture)),
			ui.Only(!drawing.AlwaysBlank, ui.Checkbox(say.Text("share.blank"), options.Blank, m.toggleBlank)),
			ui.Only(drawing.HasClues, ui.Checkbox(say.Text("share.with-clues"), options.Clues, m.toggleClues)),
		),
		ui.Row(
			ui.OnceButton("primary", say.Text("share.save-png"), m.SavePNG),
			ui.OnceButton("", say.Text("share.save-svg"), m.SaveSVG),
		),
		ui.Warnings(m.Trouble),
	}
}

func (m menu) choosePicture(place int) { m.Chosen = place }

func (m menu) toggleBlank() { m.Options.Blank = !m.Options.Blank }

func (m menu) toggleClues() { m.Options.Clues = !m.Options.Clues }

func (m menu) animating() []app.UI {
	return []app.UI{
		&pictures{Frames: m.Frames[len(m.Frames)-1:], Class: "picture-preview"},
		ui.Paragraph("fine", say.Text("share.frames").Count("frames", len(m.Frames))),
		ui.Idle(m.Task.Running(), ui.OnceButton("primary", say.Text("share.save-gif"), m.SaveGIF)),
		ui.Waiting(&m.Task, say.Text("share.drawing"), m.Task.Cancel),
		ui.Warnings(m.Trouble),
	}
}

func (m menu) printing() []app.UI {
	return []app.UI{
		&pictures{Frames: m.Frames[:1], Class: "picture-preview"},
		ui.Paragraph("", say.Text("share.slides.about").Count("pages", len(m.Frames))),
		ui.Paragraph("fine", say.Text("share.slides.landscape")),
		ui.OnceButton("primary", say.Text("action.print"), m.Host.Print),
	}
}

// Slides returns the pages to print in place of everything else, while their dialog is open.
func Slides(s *share.Sharing) app.UI {
	return ui.Slot(s.Host.Panel == share.Printing,
		func() app.UI { return &pictures{Frames: s.Frames, Class: "slides"} })
}

// pictures are drawn again only for other frames: a slice that is the very same is equal, whatever it holds.
type pictures struct {
	app.Compo
	Frames []picture.Frame
	Class  string
}

func (p *pictures) Render() app.UI {
	return ui.Div(p.Class, ui.Each(p.Frames, func(_ int, f picture.Frame) app.UI { return app.Raw(f.Draw().SVG) })...)
}
