// Package share is the state of the Share menu, which every page fills with a subject of its own.
package share

import (
	"context"
	"strconv"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/internal/markup"
	"wordladder/internal/picture"
	"wordladder/internal/progress"
	"wordladder/internal/say"
)

// These are the menu and its dialogs.
const (
	Menu      host.ID = "share"
	Embedding host.ID = "share-embed"
	Picturing host.ID = "share-picture"
	Animating host.ID = "share-animation"
	Printing  host.ID = "share-slides"
)

// A Subject is what a page has to share. The menu leaves out whatever it lacks.
type Subject struct {
	Title       say.Message
	Name        string // of its files
	Link, Embed link.Link
	WithAnswers link.Link // the teacher's own link, if Link is one for pupils
	Text        string    // the ladder, to copy

	Pictures          []Drawing
	Animation, Slides func() []picture.Frame
}

// A Drawing is one of a subject's pictures.
type Drawing struct {
	Label       say.Message
	Draw        func(Options) picture.Picture
	HasClues    bool
	AlwaysBlank bool // The answer is not yet the visitor's to see.
}

// Options say what goes into a picture.
type Options struct{ Blank, Clues bool }

// A Page is one that has the menu.
type Page interface {
	// Subject is called whenever the menu is drawn, so it leaves the work to its functions.
	Subject() Subject
	// Once takes whatever has been typed, and acts when the page shows the result.
	Once(act func())
}

// A Sharing is the menu of one page.
type Sharing struct {
	Host *host.Host
	Page Page

	Chosen  int // of the subject's pictures
	Options Options
	Size    Size
	Frames  []picture.Frame // of the animation or the slides, while their dialog is open
	Task    host.Task
	Trouble say.Message
}

// New returns a page's menu.
func New(h *host.Host, page Page) *Sharing { return &Sharing{Host: h, Page: page, Size: Sizes[1]} }

// Link offers the subject's link.
func (s *Sharing) Link() {
	s.Page.Once(func() {
		subject := s.Page.Subject()
		s.Host.ShareLink(subject.Title, subject.Link)
	})
}

// LinkWithAnswers offers the teacher's own link.
func (s *Sharing) LinkWithAnswers() {
	s.Page.Once(func() {
		subject := s.Page.Subject()
		s.Host.ShareLink(subject.Title, subject.WithAnswers)
	})
}

// CopyText puts the subject's text on the clipboard.
func (s *Sharing) CopyText() {
	s.Page.Once(func() {
		if text := s.Page.Subject().Text; text != "" {
			s.Host.Copy(text, say.Text("solve.ladder-copied"))
		}
	})
}

// Open shows one of the dialogs, if what has been typed still has anything for it.
func (s *Sharing) Open(dialog host.ID) {
	s.Task.Cancel()
	s.Host.ClosePanel()
	s.Page.Once(func() {
		subject := s.Page.Subject()
		s.Frames, s.Trouble = nil, say.Message{}
		switch {
		case dialog == Animating && subject.Animation != nil:
			s.Frames = subject.Animation()
		case dialog == Printing && subject.Slides != nil:
			s.Frames = subject.Slides()
		case dialog == Picturing && subject.Pictures != nil, dialog == Embedding:
		default:
			return
		}
		s.Host.OpenPanel(dialog, Menu)
	})
}

// Drawing returns the picture that has been chosen, of a subject that has any.
func (s *Sharing) Drawing() Drawing {
	pictures := s.Page.Subject().Pictures
	return pictures[min(s.Chosen, len(pictures)-1)]
}

// Picture draws it with the options that have been chosen.
func (s *Sharing) Picture() picture.Picture {
	d := s.Drawing()
	return d.Draw(Options{Blank: s.Options.Blank || d.AlwaysBlank, Clues: s.Options.Clues && d.HasClues})
}

// SaveSVG downloads the picture as it is.
func (s *Sharing) SaveSVG() {
	s.Host.Download(context.Background(), s.Page.Subject().Name+".svg", "image/svg+xml", []byte(s.Picture().SVG+"\n"))
}

// SavePNG downloads it in pixels: twice its size, unless that would be more than a browser can hold.
func (s *Sharing) SavePNG() {
	const longestSide = 4096
	p := s.Picture()
	scale := min(2, longestSide/float64(max(p.Width, p.Height)))
	s.save(".png", "image/png", func(context.Context) ([]byte, error) { return s.Host.PNG(p.SVG, scale) })
}

// SaveGIF downloads the animation.
func (s *Sharing) SaveGIF() {
	const longestSide = 960
	frames := s.Frames
	s.save(".gif", "image/gif", func(ctx context.Context) ([]byte, error) {
		film := picture.NewFilm()
		for i, frame := range frames {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			progress.Report(ctx, i, len(frames))
			p := frame.Draw()
			pixels, width, err := s.Host.Paint(p.SVG, min(1, longestSide/float64(max(p.Width, p.Height))))
			if err != nil {
				return nil, err
			}
			film.Add(pixels, width, frame.Lasts)
		}
		return film.GIF(ctx.Err)
	})
}

// save makes a file in the background. Closing the dialog gives it up, as Cancel does.
func (s *Sharing) save(extension, mediaType string, makeFile func(context.Context) ([]byte, error)) {
	name, dialog := s.Page.Subject().Name+extension, s.Host.Panel
	s.Trouble = say.Message{}
	s.Task.Start(s.Host, func(ctx context.Context) func() {
		file, err := makeFile(ctx)
		return func() {
			switch {
			case err != nil:
				s.Trouble = say.Text("share.not-made").With("error", err.Error())
			case s.Host.Panel == dialog:
				s.Host.Download(context.Background(), name, mediaType, file)
				s.Host.Announce(say.Text("share.saved").With("file", name))
			}
		}
	})
}

// A Size is the width and height of the iframe that embeds a page, in CSS pixels.
type Size struct{ Width, Height int }

// Sizes are the iframe sizes on offer. The first is the least room that an embedded page needs.
var Sizes = []Size{{360, 480}, {800, 600}, {1024, 640}}

// Sandbox has what an embedded page needs: its own files, its forms, and a new tab for the full page.
const Sandbox = "allow-scripts allow-same-origin allow-forms allow-popups allow-popups-to-escape-sandbox"

// EmbedAddress returns the address of the subject without the site round it.
func (s *Sharing) EmbedAddress() string {
	return s.Host.URL(s.Page.Subject().Embed.Switch("embed", true).Address())
}

// Snippet returns the HTML that embeds the subject.
func (s *Sharing) Snippet() string {
	var w markup.Writer
	w.Element("iframe", "",
		"src", s.EmbedAddress(), "title", s.Page.Subject().Title.String(),
		"width", strconv.Itoa(s.Size.Width), "height", strconv.Itoa(s.Size.Height),
		"sandbox", Sandbox, "loading", "lazy", "style", "border:0;max-width:100%")
	return w.String()
}

// CopySnippet puts it on the clipboard.
func (s *Sharing) CopySnippet() { s.Host.Copy(s.Snippet(), say.Text("share.text-copied")) }
