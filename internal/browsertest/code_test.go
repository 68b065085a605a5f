//go:build !js

package browsertest

import (
	"io/fs"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"wordladder/web"
)

func hasCodePage() bool {
	_, err := fs.Stat(web.Files, "build/extras")
	return err == nil
}

func needCodePage(t testing.TB) {
	t.Helper()
	if !hasCodePage() {
		lacking(t, "the Code page; `make test` builds it where there is npm")
		t.SkipNow()
	}
}

// editing allows for Chromium's own styles, which it tries to give text that replaces a selection, and is refused.
var editing = expecting("style-src-attr")

func programLink(text string) string { return "#/code?program=" + url.QueryEscape(text) }

// sampleProgram returns one of those on which the command is tested.
func sampleProgram(t testing.TB, file, name string) string {
	t.Helper()
	content, err := os.ReadFile(repository + "/internal/submission/testdata/" + file)
	check(t, err)
	_, text, found := strings.Cut(string(content), "\n-- "+name+" ")
	if !found {
		t.Fatalf("%s has no %s", file, name)
	}
	_, text, _ = strings.Cut(text, "\n")
	text, _, _ = strings.Cut(text, "\n-- ")
	return text + "\n"
}

// outcomeIs is true once the verdict, and the kind and the line of any first finding, are as given.
func outcomeIs(want string) string {
	return `(() => {
		const { finding = "", line = "" } = document.querySelector("[data-finding]")?.dataset ?? {};
		return [document.querySelector("[data-verdict]")?.dataset.verdict, finding, line].join(" ").trim();
	})() === ` + quote(want)
}

func (p *page) replaceCode(text string) {
	p.t.Helper()
	p.waitFor(`document.querySelector(".cm-editor")`)
	p.click("[class~=cm-editor]") // On a phone, the middle of the text itself may be scrolled out of view.
	check(p.t, p.rod.KeyActions().Press(input.ControlLeft).Type(input.KeyA).Do())
	check(p.t, p.rod.InsertText(text))
	p.waitFor(`document.getElementById("program").value === ` + quote(text))
}

func (p *page) runs(text, want string) {
	p.t.Helper()
	p.replaceCode(text)
	p.click("Run")
	p.waitFor(outcomeIs(want))
}

// It counts how often Python is started, which only the page's own thread can see.
const countStarts = `window.starts = 0;
	new MutationObserver(() => {
		const isStarting = document.body?.innerText.includes("Starting Python");
		if (isStarting && !window.wasStarting) window.starts++;
		window.wasStarting = isStarting;
	}).observe(document, { subtree: true, childList: true, characterData: true })`

func TestPythonIsCheckedAndWatched(t *testing.T) {
	t.Parallel()
	needCodePage(t)
	p := open(t, "#/code", editing, withScript(countStarts))
	p.axe()
	p.runs(sampleProgram(t, "faulty.txt", "stack.py"), "wrong out-of-order 5")
	p.waitText("It returns 4, and the answer is 3")
	p.waitFor(`document.querySelector(".cm-line.running.blamed").textContent.includes("queue.pop()")`)
	p.waitWords("queue", "tall")
	p.axe()
	p.shot("code-wrong")
	p.click("Back")
	p.waitWords("queue", "tall", "walk")
	p.waitFor(`!document.querySelector(".cm-line.running.blamed")`)

	p.click("Your code")
	p.press(input.Space)
	p.waitText("The code has changed")
	p.waitFor(`!document.querySelector("[data-verdict], .cm-line.blamed")`)

	const heading = "def ladderLength(beginWord, endWord, wordList):\n"
	p.runs(heading+"    while True:\n        print('<b>' * 99)\n", "wrong endless-loop 2")
	p.waitText("<b><b>")
	p.runs(heading+"    hoard = []\n    while True:\n        hoard.append(bytes(1 << 28))\n", "wrong exception 4")
	p.waitText("MemoryError")
	p.runs(heading+"    return (\n", "error does-not-load 2")
	// The page's Python runs a comprehension within its function, which older ones do not.
	p.runs(sampleProgram(t, "faulty.txt", "one_parent.py"), "wrong missed-neighbour 14")

	p.runs(sampleProgram(t, "right.txt", "pairs.py"), "passed")
	p.waitText("A good solution, on this device")
	p.click("Watch it run")
	p.click("Counting layers")
	p.waitText("Your program on hit → cog")
	p.eval(`document.getElementById("forward").focus()`)
	p.press(input.ArrowRight, input.ArrowRight)
	p.waitWords("queue", "hit")
	if starts := p.eval("starts").Int(); starts != 1 {
		t.Errorf("Python was started %d times", starts)
	}
}

func TestJavaScriptIsCheckedOnAPhone(t *testing.T) {
	t.Parallel()
	needCodePage(t)
	p := open(t, "#/code?sample=4", editing, phone, dark)
	p.click("Run")
	p.waitFor(outcomeIs("wrong wrong-count 14"))
	p.waitFor(`harness.inView("#outcome") === 1 && document.querySelector(".excerpt .running").checkVisibility()`)
	p.waitFor(`document.documentElement.scrollWidth === 360`)
	p.axe()
	p.shot("code-phone")

	p.runs(sampleProgram(t, "faulty.txt", "includes.js"), "too-slow slow-line 13")
	p.waitFor(`parseInt(document.querySelector(".note-share").textContent) > 0`)
	p.waitText("stopped after")
	p.axe()
	if fetched := matching("/python/", p.requested()); len(fetched) > 0 {
		t.Errorf("JavaScript needed %v", fetched)
	}
}

func TestJavaScriptThatHoardsMemoryLeavesTheTabAlive(t *testing.T) {
	t.Parallel()
	needCodePage(t)
	p := open(t, programLink(`function ladderLength(a, b, words) {
		const hoard = [];
		for (;;) hoard.push(new Array(1e6).fill(0.5));
	}`), editing)
	p.click("Run")
	p.waitFor(outcomeIs("wrong endless-loop 3"))
}

// The script is asked for again if the page is opened again while it is on its way.
func TestThereIsOneEditorThoughItsScriptRunsTwice(t *testing.T) {
	t.Parallel()
	needCodePage(t)
	p := open(t, "#/code?sample=4")
	p.waitFor(`document.querySelector(".cm-editor")`)
	p.eval(`new Promise((onload) => {
		const src = wordLadder.data["code/page.js"].url;
		document.head.append(Object.assign(document.createElement("script"), { src, onload }));
	}).then(Boolean)`)
	p.click("Run")
	p.waitFor(`document.querySelector(".cm-line.blamed")`)
	if editors := p.eval(`document.querySelectorAll(".cm-editor").length`).Int(); editors != 1 {
		t.Errorf("there are %d editors", editors)
	}
}

func TestStopEndsAProgramThatNothingElseWould(t *testing.T) {
	t.Parallel()
	needCodePage(t)
	p := open(t, programLink("function ladderLength(a, b, words) { for (;;) try { for (;;); } catch {} }"), editing)
	p.click("Run")
	p.waitText("Running your code")
	p.click("Stop")
	p.waitFor(`!harness.shows("Running your code") && !document.querySelector("[data-verdict]")`)
	p.runs(sampleProgram(t, "faulty.txt", "stack.js"), "wrong out-of-order 8")
}

func TestCodeIsKeptAndALinkDoesNotReplaceIt(t *testing.T) {
	t.Parallel()
	needCodePage(t)
	h := newHost(t, "/")
	release := h.holdWasm()
	p := open(t, "#/code", at(h.url), unmounted)
	p.fill("Your code", "def early(")
	release()
	p.waitFor(`document.querySelector(".cm-content")?.textContent === "def early("`)
	check(t, p.rod.InsertText("a):"))
	const mine = `document.querySelector(".cm-content")?.textContent === "def early(a):"`
	p.waitFor(mine)
	p.reload()
	p.waitFor(mine)

	p.follow(programLink("def theirs():"))
	p.waitText("This program came with the link")
	p.eval("history.back()")
	p.waitFor(mine)
	open(t, "#/code", at(h.url), in(p.browser)).waitFor(mine)
}

func TestCodeIsFetchedOnDemandAndThenWorksOffline(t *testing.T) {
	t.Parallel()
	needCodePage(t)
	h := newHost(t, "/repo/")
	p := open(t, "", at(h.url))
	p.waitFor(`wordLadder.offline === "ready"`)
	if fetched := matching("/(code|python)/", h.takeServed()); len(fetched) > 0 {
		t.Errorf("before the page was opened, it fetched %v", fetched)
	}

	h.intercept("/python/pyodide", fallbackPage)
	p.follow("#/code?sample=2")
	p.waitText("Get Python")
	if fetched := matching("/python/", h.takeServed()); len(fetched) > 0 {
		t.Errorf("before Python was needed, it fetched %v", fetched)
	}
	p.click("Get Python for use offline (6 MB)")
	p.waitText("could not be downloaded")
	h.restore()
	p.click("Retry")
	p.waitText("Python is on this device")

	h.deploy(map[string]string{"css/99-new.css": "p { margin: 0; }"})
	p.reload()
	p.reloadsAfter(func() { p.click("Update") })
	p.waitFor(`wordLadder.offline === "ready"`)
	h.goOffline(p)
	p.reload()
	p.waitText("Python is on this device")
	p.click("Run")
	p.waitFor(outcomeIs("wrong out-of-order 5"))
}

func TestNothingRunsInASandboxThatLeaks(t *testing.T) {
	t.Parallel()
	needCodePage(t)
	h := newHost(t, "/")
	const name = "build/extras/code/sandbox.html"
	page, err := fs.ReadFile(web.Files, name)
	check(t, err)
	h.deploy(map[string]string{name: strings.Replace(string(page), "default-src 'none'", "default-src data:", 1)})
	p := open(t, "#/code?sample=4", at(h.url))
	p.click("Run")
	p.waitText("cannot keep a program away from your data and the network (fetch), so nothing has been run")
}
