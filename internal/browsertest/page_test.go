//go:build !js

package browsertest

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/ysmood/gson"
)

// patience is how long anything may take before its test fails.
const patience = 45 * time.Second

//go:embed helpers.js
var pageHelpers string

func quote(s string) string {
	quoted, _ := json.Marshal(s) // A string always encodes.
	return string(quoted)
}

// try evaluates a JavaScript expression, and awaits it if it is a promise.
func (p *page) try(js string) (gson.JSON, error) {
	timed := p.rod.Timeout(patience)
	defer timed.CancelTimeout()
	result, err := proto.RuntimeEvaluate{Expression: js, AwaitPromise: true, ReturnByValue: true}.Call(timed)
	if err != nil {
		return gson.JSON{}, err
	}
	if thrown := result.ExceptionDetails; thrown != nil {
		return gson.JSON{}, errors.New(thrown.Text + " " + thrown.Exception.Description)
	}
	return result.Result.Value, nil
}

// eval returns the value of a JavaScript expression: p.eval("location.hash").Str().
func (p *page) eval(js string) gson.JSON {
	p.t.Helper()
	value, err := p.try(js)
	if err != nil {
		p.t.Fatalf("%s: %v", js, err)
	}
	return value
}

// poll evaluates js until accept takes its value. Errors are retried, as the page may be loading.
func (p *page) poll(what, js string, accept func(gson.JSON) bool) gson.JSON {
	p.t.Helper()
	deadline := time.Now().Add(patience)
	for range time.Tick(20 * time.Millisecond) {
		value, err := p.try(js)
		if err == nil && accept(value) {
			return value
		}
		if time.Now().After(deadline) {
			text, _ := p.try("document.body.innerText")
			p.t.Fatalf("gave up waiting for %s\nlast value: %v\nlast error: %v\nthe page says:\n%v",
				what, value, err, text)
		}
	}
	panic("unreachable")
}

// waitFor waits until a JavaScript expression, which may use await, is truthy.
func (p *page) waitFor(js string) {
	p.t.Helper()
	p.poll(js, "(async () => Boolean(await ("+js+")))()", gson.JSON.Bool)
}

// waitText waits until the page shows text. Any run of white space matches any other.
func (p *page) waitText(text string) {
	p.t.Helper()
	p.waitFor("harness.shows(" + quote(text) + ")")
}

// waitWords waits until the list with this label holds exactly these data-words.
func (p *page) waitWords(label string, words ...string) {
	p.t.Helper()
	want := strings.Join(words, " ")
	p.poll(fmt.Sprintf("%s to be %q", label, want), "harness.words("+quote(label)+").join(' ')",
		func(got gson.JSON) bool { return got.Str() == want })
}

// value returns the text of the field with this label.
func (p *page) value(label string) string {
	p.t.Helper()
	return p.eval("harness.control(" + quote(label) + ").value").Str()
}

// click clicks, with the mouse, the control with this accessible name, once it
// is enabled, uncovered and still.
func (p *page) click(name string) {
	p.t.Helper()
	p.clickAs(name, 1)
}

// clickAs is click, as the nth of a quick series. It aims again if the control moves away before the press.
func (p *page) clickAs(name string, nth int) {
	p.t.Helper()
	const attempts = 20
	for range attempts {
		spot := p.poll("something to click named "+quote(name), "harness.spot("+quote(name)+")",
			func(spot gson.JSON) bool { return spot.Has("x") })
		check(p.t, p.rod.Mouse.MoveTo(proto.Point{X: spot.Get("x").Num(), Y: spot.Get("y").Num()}))
		check(p.t, p.rod.Mouse.Click(proto.InputMouseButtonLeft, nth))
		missed, err := p.try("harness.missed()")
		if err != nil || !missed.Bool() { // Asking fails if the click left the page.
			return
		}
	}
	p.t.Fatalf("%d clicks missed %s at %s", attempts, quote(name), p.eval("location.hash"))
}

// fill replaces the text of the field with this label, and leaves the focus there.
func (p *page) fill(label, text string) {
	p.t.Helper()
	p.click(label)
	p.eval("document.activeElement.select()")
	if text == "" {
		p.press(input.Backspace)
		return
	}
	check(p.t, p.rod.InsertText(text))
}

// press presses keys one after another: p.press(input.Tab, input.Enter).
func (p *page) press(keys ...input.Key) {
	p.t.Helper()
	check(p.t, p.rod.Keyboard.Type(keys...))
}

// axe fails the test for each breach of WCAG 2.2 AA or of axe-core's best practices.
func (p *page) axe() {
	p.t.Helper()
	source, err := os.ReadFile(filepath.Join(repository, ".cache/node_modules/axe-core/axe.min.js"))
	if errors.Is(err, fs.ErrNotExist) {
		lacking(p.t, "accessibility; `make test` installs axe-core where there is npm")
		return
	}
	check(p.t, err)
	if !p.eval(`"axe" in window`).Bool() {
		_, err := p.try(string(source) + "\n;true")
		check(p.t, err)
	}
	for _, violation := range p.eval("harness.violations()").Arr() {
		p.t.Error("axe:", violation.Str())
	}
}

// shot writes name.png, of the viewport, to the directory in WORDLADDER_SHOTS, if that is set.
func (p *page) shot(name string) {
	p.t.Helper()
	dir := os.Getenv("WORDLADDER_SHOTS")
	if dir == "" {
		return
	}
	png, err := p.rod.Timeout(patience).Screenshot(false, nil)
	if err == nil {
		err = errors.Join(os.MkdirAll(dir, 0o755), os.WriteFile(filepath.Join(dir, name+".png"), png, 0o644))
	}
	if err != nil {
		p.t.Errorf("screenshot %s: %v", name, err)
	}
}
