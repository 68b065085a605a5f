package state

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"wordladder/app/internal/code/drafts"
	"wordladder/app/internal/host"
	"wordladder/internal/dictionary"
	"wordladder/internal/examination"
	"wordladder/internal/problem"
	"wordladder/internal/say"
)

// Running is an errand that is under way, and the result of the last check.
type Running struct {
	Task     host.Task
	Stage    string // as the workbench names it
	Fraction float64
	Trouble  say.Message // why the last errand failed
	Refusal  say.Message // why something that was typed cannot be used

	Examined drafts.Program // what the result is of
	Result   *examination.Result
	Packed   string // the program for an online compiler

	retry func()
}

// IsStale reports whether the program has been edited since its result.
func (p *Page) IsStale() bool { return p.Program != p.Examined }

func (p *Page) forgetResult() {
	p.Result, p.Packed, p.Trouble, p.Refusal = nil, "", say.Message{}, say.Message{}
	p.play(nil, nil, "")
}

// Run checks the program or, if the browser cannot run its language, packs it for an online compiler.
func (p *Page) Run() {
	p.TakeTyping()
	if strings.TrimSpace(p.Program.Text) == "" {
		p.Host.Say(say.Text("code.nothing-to-run"))
		p.Host.Focus(Editor)
		return
	}
	errand := examination.Check
	if !p.Language().RunsInABrowser() {
		errand = examination.Pack
	}
	p.check(errand, p.Run)
}

// Mark judges the line that an online compiler has printed.
func (p *Page) Mark() {
	if strings.TrimSpace(p.LineInput.Text()) != "" && !p.IsStale() {
		p.check(examination.Mark, p.Mark)
	}
}

func (p *Page) check(errand examination.Errand, retry func()) {
	problems, isRead := p.read(p.Program.Case)
	if !isRead {
		p.Host.FocusNext(p.CaseInput.ID)
		return
	}
	program, wanted := p.Program, p.wanted
	p.send(errand, problems, retry, func(result *examination.Result) {
		if errand != examination.Mark {
			p.Packed = result.Packed
			p.LineInput.Set("")
		}
		p.Examined, p.Result, p.wanted = program, result, moment{step: -1}
		p.ShowFailure()
		p.Host.Announce(result.Headline)
		p.Host.RevealNext(Outcome)
		if wanted.watch != "" && result.Verdict != "" {
			p.watch(wanted.watch, wanted.step)
		} else if wanted.step >= 0 {
			p.Seek(wanted.step)
		}
	})
}

// read returns the problems in some pasted text. If it cannot, it says why.
func (p *Page) read(text string) (problems []problem.Problem, isRead bool) {
	p.Refusal = say.Message{}
	if strings.TrimSpace(text) == "" {
		return nil, true
	}
	cases, err := problem.ParseAll(text)
	if unread, isUnread := errors.AsType[*problem.Error](err); isUnread {
		p.Refusal = unread.Explain()
	}
	for _, c := range cases {
		problems = append(problems, c.Problem)
	}
	return problems, err == nil
}

// send gives the examiner an errand about the program as it now stands.
func (p *Page) send(errand examination.Errand, about []problem.Problem, retry func(), then func(*examination.Result)) {
	if p.bench == nil || p.IsMissing() {
		return
	}
	p.Stop()
	p.Stage, p.Fraction, p.Trouble, p.retry = "", 0, say.Message{}, retry
	request := examination.Request{
		Errand: errand, Text: p.Program.Text, Language: p.Language(), Task: p.Program.Task(), Call: p.Program.Call,
		Problems: about, Line: p.LineInput.Text(),
	}
	p.Task.Start(p.Host, func(ctx context.Context) func() {
		result, err := p.examine(ctx, request)
		return func() {
			switch {
			case err != nil:
				p.Trouble = explain(err)
				p.Host.RevealNext(Outcome)
			case !result.Refusal.IsZero():
				p.Refusal = result.Refusal
			default:
				p.takeTools()
				then(result)
			}
		}
	})
}

// notDownloaded is a failure to fetch something before the workbench has been asked.
type notDownloaded struct{ error }

func (notDownloaded) Name() string { return "NotDownloaded" }

// examine blocks, and touches the page's state only through Do.
func (p *Page) examine(ctx context.Context, request examination.Request) (*examination.Result, error) {
	blocked, err := p.Host.Lists.Files.Language(dictionary.DefaultLanguage).Blocklist()
	if err == nil {
		err = p.bench.Load()
	}
	if err != nil || ctx.Err() != nil {
		return nil, notDownloaded{cmp.Or(err, ctx.Err())}
	}
	request.Blocked = slices.Collect(maps.Keys(blocked))
	encoded, _ := json.Marshal(request) // It has only plain values, so this cannot fail.
	encoded, err = p.bench.Examine(encoded, func(stage string, fraction float64) {
		p.Host.Do(func() { p.Stage, p.Fraction = stage, fraction })
	})
	if err != nil {
		return nil, err
	}
	result := &examination.Result{}
	return result, json.Unmarshal(encoded, result)
}

// Retry does the last errand again.
func (p *Page) Retry() { p.retry() }

// Stop ends whatever is running or playing. The last result stays.
func (p *Page) Stop() {
	p.pause()
	if p.Task.Running() {
		p.Task.Cancel()
		p.bench.Stop()
	}
}

// CopyPacked puts the program for an online compiler on the clipboard.
func (p *Page) CopyPacked() { p.Host.Copy(p.Packed, say.Text("code.away.copied")) }

// CopyCase puts the failed case on the clipboard, as a judge's test box takes it.
func (p *Page) CopyCase() {
	p.Host.Copy(p.Result.Case.TestCase(), say.Text("mistakes.cases-copied").Count("cases", 1))
}
