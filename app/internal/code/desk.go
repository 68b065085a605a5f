package code

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/code/drafts"
	"wordladder/app/internal/code/samples"
	"wordladder/app/internal/code/state"
	"wordladder/app/internal/host"
	"wordladder/app/internal/sharemenu"
	"wordladder/app/internal/ui"
	"wordladder/internal/problem"
	"wordladder/internal/say"
	"wordladder/internal/source"
)

// This file draws the side of the page that has the program.

const (
	editorPlace   host.ID = "editor-place"
	editorKeys    host.ID = "editor-keys"
	programsPanel host.ID = "programs"
)

func (p page) desk() app.UI {
	return ui.Div("desk",
		ui.Form("", p.Run, p.toolbar(), p.editor()),
		ui.Slot(!p.EditorTrouble.IsZero(), func() app.UI { return ui.Missing(p.EditorTrouble, p.LoadTools) }),
		ui.Warnings(p.Unsaved),
		p.judgesCase(),
		p.smallPrint(),
	)
}

func (p page) languageName(name string) say.Message {
	if name != "" {
		return say.Verbatim(string(drafts.Program{Language: name}.ChosenLanguage()))
	}
	if detected := source.Detect(p.Program.Text); detected != "" {
		return say.Text("code.language.detected").With("language", string(detected))
	}
	return say.Text("code.language.any")
}

func problemName(name string) say.Message {
	switch (drafts.Program{Problem: name}).Task() {
	case source.Length:
		return say.Text("code.problem.127")
	case source.AllLadders:
		return say.Text("code.problem.126")
	case source.Mutations:
		return say.Text("code.problem.433")
	case source.UnlistedGoal:
		return say.Text("code.problem.120")
	case source.OneLadder:
		return say.Text("code.problem.ladder")
	}
	return say.Text("code.problem.any")
}

func (p page) toolbar() app.UI {
	run := ui.Submit("primary run", say.Message{}).Body(ui.Play.Render(), ui.Span("", say.Text("code.run")))
	stop := ui.OnceButton("run", say.Text("code.stop"), p.Stop)
	languages := ui.Choices(p.languageName, drafts.LanguageNames...)
	problems := ui.Choices(problemName, drafts.ProblemNames...)
	return ui.Div("desk-top",
		ui.Div("settings",
			ui.Select(say.Text("code.language"), languages, p.Program.Language, p.ChooseLanguage),
			ui.Select(say.Text("code.problem"), problems, p.Program.Problem, p.ChooseProblem),
		),
		p.programsMenu(),
		sharemenu.Tool(p.Sharing),
		ui.Only(p.Task.Running(), stop),
		ui.Only(!p.Task.Running(), run),
	)
}

// editor draws a plain field, which is hidden behind the real editor once the script has come.
func (p page) editor() app.UI {
	label := say.Text("code.your-code").String()
	field := ui.WordsArea(p.ProgramInput, 12, "").Attr("wrap", "off")
	if p.HasEditor {
		view := p.editorView(label)
		p.Host.AfterDraw(func() { browser.ShowEditor(p.ProgramInput.ID, editorPlace, view) })
		field = field.Attr("class", "behind").Attr("tabindex", -1).Attr("aria-hidden", true)
	} else {
		field = field.Attr("aria-label", label)
	}
	keys := say.Text("code.editor-keys")
	return ui.Div("source",
		ui.On(field, "input", p.TakeTyping),
		ui.Div("").Attr("id", string(editorPlace)).Attr("translate", "no"),
		ui.Span("gone", keys).Attr("id", string(editorKeys)),
		ui.Slot(p.Program.Text == "", p.invitation),
	)
}

func (p page) invitation() app.UI {
	return ui.Div("invitation",
		ui.Button("primary", say.Text("code.paste"), p.Paste),
		ui.Paragraph("", say.Text("code.languages")),
	)
}

// editorView marks no line of a program that has been edited since its result.
func (p page) editorView(label string) browser.EditorView {
	view := browser.EditorView{Label: label, Description: editorKeys, Language: p.Language()}
	if p.Result == nil || p.IsStale() {
		return view
	}
	for _, found := range p.Result.Findings {
		view.Blamed = append(view.Blamed, found.Line)
	}
	view.Shares = p.Result.Shares
	if p.Player != nil {
		view.Running = p.Recording.Trace.Steps[p.Player.Step()].Line
	}
	return view
}

func faultyName(name string) say.Message {
	language := source.Detect(samples.Find(name, "").Text)
	return say.Text("code.faulty").With("number", name).With("language", string(language))
}

func (p page) programsMenu() app.UI {
	h, label := p.Host, say.Text("code.open")
	opener := ui.Compact(ui.Opener(h, programsPanel, "disclosure link", label), ui.More, label)
	return ui.Menu(h, programsPanel, opener, func() []app.UI {
		items := []app.UI{
			ui.MenuItem(h, say.Text("code.blank"), func() { p.OpenDraft(drafts.Draft{}) }),
			ui.Link("button item", p.skeletonLink(), say.Text("code.skeleton")),
		}
		for _, name := range samples.Faulty {
			items = append(items, ui.Link("button item", state.SampleLink(name), faultyName(name)))
		}
		for _, d := range p.Others() {
			items = append(items, ui.MenuItem(h, draftName(d), func() { p.OpenDraft(d) }, d.ID))
		}
		return items
	})
}

func draftName(d drafts.Draft) say.Message {
	lines := strings.Count(strings.TrimSpace(d.Text), "\n") + 1
	return say.Text("code.draft").Date("day", time.UnixMilli(d.Edited)).Count("lines", lines)
}

func (p page) judgesCase() app.UI {
	label := say.Text("code.case")
	field := ui.Named(label, ui.WordsArea(p.CaseInput, 3, problem.Textbook.String()))
	isInUse := p.Program.Case != "" || p.Host.Focused() == p.CaseInput.ID
	return ui.Tag("details", "judges-case",
		ui.Tag("summary", "", ui.Text(say.Text("code.case.add"))),
		ui.On(field, "input", p.TakeTyping),
	).Attr("open", ui.When(isInUse, "open"))
}

func (p page) smallPrint() app.UI {
	privacy := say.Text("code.privacy")
	if p.Borrowed {
		privacy = say.Text("code.borrowed")
	}
	python := ui.Nothing()
	switch {
	case p.HasPython:
		python = ui.Span("", say.Text("code.python.here"))
	case p.HasEditor && !p.Host.Embedded():
		python = ui.Button("small link", say.Text("code.python.fetch"), p.FetchPython)
	}
	return ui.Div("small-print",
		ui.Paragraph("fine", privacy),
		ui.Div("fine offline-python", python),
		ui.Waiting(&p.Fetching, fetchingPython(), p.Fetching.Cancel),
		ui.Slot(!p.FetchTrouble.IsZero(), func() app.UI { return ui.Missing(p.FetchTrouble, p.FetchPython) }),
	)
}
