package state

import (
	"context"
	"errors"

	"wordladder/app/internal/host"
	"wordladder/internal/progress"
	"wordladder/internal/say"
	"wordladder/internal/source"
)

// A Workbench is the editor's script, the examiner and Python, none of which is fetched before it is needed.
// An error of its has a method Name if the script has given it one. All but the first three methods block.
type Workbench interface {
	// IsBuilt reports whether the site has those parts at all.
	IsBuilt() bool
	// Prepare starts whatever it can for a language without downloading Python.
	Prepare(language source.Language)
	// Stop makes Examine return at once.
	Stop()

	Load() error
	// Examine takes and returns the JSON of package examination.
	Examine(request []byte, report func(stage string, fraction float64)) (result []byte, err error)
	FetchPython(report func(stage string, fraction float64)) error
	HasPython() bool
	// ReadClipboard returns "" if it is not allowed to.
	ReadClipboard() string
}

// Tools say which parts of the workbench are here.
type Tools struct {
	HasEditor     bool
	EditorTrouble say.Message
	HasPython     bool // in the offline copy
	Fetching      host.Task
	FetchTrouble  say.Message

	bench   Workbench
	loading host.Task
}

// IsMissing reports whether the site was built without the means to run code.
func (t *Tools) IsMissing() bool { return t.bench != nil && !t.bench.IsBuilt() }

// LoadTools fetches the editor, unless it is here.
func (p *Page) LoadTools() {
	if p.bench == nil || p.IsMissing() || p.HasEditor {
		return
	}
	p.EditorTrouble = say.Message{}
	p.loading.StartSoon(p.Host, func(context.Context) func() {
		err := p.bench.Load()
		return func() {
			if err != nil {
				p.EditorTrouble = say.Text("code.no-editor")
				return
			}
			p.takeTools()
		}
	})
}

func (p *Page) takeTools() {
	p.HasEditor, p.EditorTrouble = true, say.Message{}
	p.prepare()
	p.checkPython()
}

func (p *Page) prepare() {
	if p.HasEditor {
		p.bench.Prepare(p.Language())
	}
}

func (p *Page) checkPython() {
	if !p.HasEditor {
		return
	}
	p.Host.Go(func() {
		has := p.bench.HasPython()
		p.Host.Do(func() { p.HasPython = has })
	})
}

// FetchPython puts Python in the offline copy, ahead of need.
func (p *Page) FetchPython() {
	p.FetchTrouble = say.Message{}
	p.Fetching.Start(p.Host, func(ctx context.Context) func() {
		const whole = 1000
		report := func(_ string, fraction float64) { progress.Report(ctx, int(fraction*whole), whole) }
		err := p.bench.FetchPython(report)
		has := p.bench.HasPython()
		return func() {
			p.HasPython = has
			switch {
			case err != nil:
				p.FetchTrouble = explain(err)
			case !has:
				p.FetchTrouble = say.Text("code.python.not-kept")
			}
		}
	})
}

// explain words a failure of the workbench.
func explain(err error) say.Message {
	var named interface{ Name() string }
	if errors.As(err, &named) {
		switch named.Name() {
		case "NotDownloaded":
			return say.Text("code.not-downloaded")
		case "NotIsolated":
			return say.Text("code.not-isolated").With("detail", err.Error())
		case "Forbidden":
			return say.Text("code.forbidden")
		case "Unsupported":
			return say.Text("code.unsupported").With("detail", err.Error())
		}
	}
	return say.Text("code.check-failed").With("detail", err.Error())
}
