// Package state is the state of the Code page.
package state

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"wordladder/app/internal/code/drafts"
	"wordladder/app/internal/code/samples"
	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/app/internal/share"
	"wordladder/app/internal/store"
	"wordladder/internal/say"
	"wordladder/internal/source"
)

// These elements take the focus.
const (
	Editor  host.ID = "editor"
	Outcome host.ID = "outcome"
)

// A Page has a program, and whatever has been found out about it.
type Page struct {
	Host    *host.Host
	Sharing *share.Sharing

	ProgramInput, CaseInput *host.Input
	WatchInput, LineInput   *host.Input // a problem to watch the program on; the line from an online compiler

	Program drafts.Program
	Shelf
	Tools
	Running
	Playback
	Hints int // that have been shown
}

var (
	_ host.KeyTaker  = (*Page)(nil)
	_ host.Refresher = (*Page)(nil)
	_ share.Page     = (*Page)(nil)
)

// New returns the page. Its workbench is nil while it is only prerendered.
func New(h *host.Host, bench Workbench) *Page {
	p := &Page{
		Host: h, ProgramInput: h.NewInput("program"), CaseInput: h.NewInput("case"),
		WatchInput: h.NewInput("watch"), LineInput: h.NewInput("line"),
	}
	p.bench, p.Sharing = bench, share.New(h, p)
	h.Restorers = append(h.Restorers, func(ctx context.Context, backup store.Store) (say.Message, error) {
		count, err := drafts.Restore(ctx, h.Lists.Store, backup)
		if count == 0 {
			return say.Message{}, err
		}
		return say.Text("backup.programs").Count("programs", count), err
	})
	return p
}

// Open shows the link's program, or else the visitor's own. It runs nothing.
func (p *Page) Open(r *link.Reader) {
	p.Stop()
	p.LoadTools()
	p.wanted = moment{step: r.Int("step", 0, 1<<30, -1), watch: r.Get("watch")}
	language := r.OneOf("language", drafts.LanguageNames...)
	sample := r.OneOf("sample", append([]string{"", samples.Skeleton}, samples.Faulty...)...)
	switch {
	case r.Has("program"):
		p.borrow(drafts.Program{
			Text: r.Get("program"), Language: language, Problem: r.OneOf("problem", drafts.ProblemNames...),
			Call: r.Get("call"), Case: r.Get("case"),
		})
	case sample != "":
		p.borrow(samples.Find(sample, language))
	default:
		p.openOwn()
	}
}

// show puts a program in the fields. Those may keep text that was typed before the page was ready for it.
func (p *Page) show(program drafts.Program) {
	program.Text, program.Case = normalized(program.Text), normalized(program.Case)
	if program != p.Program && p.Examined != program {
		p.forgetResult()
	}
	p.Program = program
	p.ProgramInput.Set(program.Text)
	p.CaseInput.Set(program.Case)
	if p.ProgramInput.Edited() {
		p.draft, p.grownFrom = drafts.Draft{}, drafts.Draft{} // What was typed is not an edit of this program.
	}
	p.TakeTyping()
	p.prepare()
}

// normalized ends lines as a field does.
func normalized(text string) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
}

// Close stops the program, and whatever is playing.
func (p *Page) Close() { p.Stop() }

func (*Page) Title() say.Message { return say.Text("code.title") }

func (p *Page) List() link.List { return p.Host.Lists.Chosen() }

// Refresh catches up with the programs that other tabs have stored, and with the offline copy.
func (p *Page) Refresh() {
	p.listDrafts(func() {})
	p.checkPython()
}

// Language returns the one that has been chosen or, failing that, the one that the code looks like.
func (p *Page) Language() source.Language {
	return cmp.Or(p.Program.ChosenLanguage(), source.Detect(p.Program.Text), source.Python)
}

// TakeTyping is told of each change to the program or to its case.
func (p *Page) TakeTyping() {
	text, _ := p.ProgramInput.Take()
	pasted, _ := p.CaseInput.Take()
	p.edit(func(program *drafts.Program) { program.Text, program.Case = text, pasted })
}

func (p *Page) edit(change func(*drafts.Program)) {
	before := p.Program
	change(&p.Program)
	if p.Program == before {
		return
	}
	if p.Program.Call != "" && !strings.Contains(p.Program.Text, p.Program.Call) {
		p.Program.Call = ""
	}
	p.pause()
	p.wanted = moment{step: -1}
	p.keep()
}

// ChooseLanguage takes one of [drafts.LanguageNames]. A skeleton that has not been touched follows it.
func (p *Page) ChooseLanguage(name string) {
	if p.Host.Link.Get("sample") == samples.Skeleton {
		p.Host.Follow(SampleLink(samples.Skeleton).Unless("language", name, ""))
		return
	}
	p.edit(func(program *drafts.Program) { program.Language = name })
}

// ChooseProblem takes one of [drafts.ProblemNames].
func (p *Page) ChooseProblem(name string) {
	p.edit(func(program *drafts.Program) { program.Problem = name })
}

// ChooseFunction settles which of several is the solution, and runs that.
func (p *Page) ChooseFunction(name string) {
	p.edit(func(program *drafts.Program) { program.Call = name })
	p.Run()
}

// SampleLink leads to one of the programs of package samples.
func SampleLink(name string) link.Link { return link.To("code").With("sample", name) }

// ShowHint shows one more.
func (p *Page) ShowHint() { p.Hints = min(p.Hints+1, len(samples.Hints)) }

// Paste puts the clipboard's text in the editor, if the browser allows that.
func (p *Page) Paste() {
	p.Host.Go(func() {
		text := p.bench.ReadClipboard()
		p.Host.Do(func() {
			if text == "" {
				p.Host.Say(say.Text("code.paste-yourself"))
				p.Host.Focus(Editor)
				return
			}
			p.ProgramInput.Retype(normalized(text))
			p.TakeTyping()
		})
	})
}

// Subject leads to the program as it now stands, and to the step on show.
func (p *Page) Subject() share.Subject {
	program := p.Program
	l := link.To("code").Unless("language", program.Language, "").Unless("problem", program.Problem, "").
		Unless("call", program.Call, "")
	if p.Player != nil && !p.IsStale() {
		l = l.With("step", strconv.Itoa(p.Player.Step())).Unless("watch", p.watching, "")
	}
	l = l.Unless("case", program.Case, "").With("program", program.Text)
	return share.Subject{Title: p.Title(), Name: "code", Link: l, Embed: l}
}

func (p *Page) Once(act func()) {
	p.TakeTyping()
	act()
}
