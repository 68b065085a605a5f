//go:build !js

package browsertest

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

var coldToWarm = []string{"cold", "cord", "card", "ward", "warm"}

func (p *page) solve(from, to string) {
	p.t.Helper()
	p.fill("From", from)
	p.fill("To", to)
	p.press(input.Enter)
}

func (p *page) share(item string) {
	p.t.Helper()
	p.click("Share")
	p.click(item)
}

// waitShown waits until so many rungs of the ladder have appeared.
func (p *page) waitShown(rungs string) {
	p.t.Helper()
	p.waitFor(`document.querySelectorAll(".rung:not(.ahead)").length === ` + rungs)
}

// fitsAcross fails if the page scrolls sideways.
func (p *page) fitsAcross() {
	p.t.Helper()
	if width := p.eval("document.documentElement.scrollWidth").Int(); width > p.width {
		culprits := p.eval(fmt.Sprintf("harness.widerThan(%d)", p.width))
		p.t.Errorf("the page is %d px wide in a window of %d, because of %v", width, p.width, culprits)
	}
}

// recordCopies stands in for the clipboard, which headless browsers guard.
var recordCopies = withScript(`navigator.share = undefined;
	if (navigator.clipboard) navigator.clipboard.writeText = async (text) => { window.copied = text }`)

func TestSolvingAndHistory(t *testing.T) {
	t.Parallel()
	p := open(t, "", recordCopies)
	p.waitWords("Ladder", coldToWarm...)
	p.waitText("4 moves 5 words · one of 4 shortest ladders")
	p.axe()

	p.solve("  Cat ", "ＤＯＧ")
	p.waitWords("Ladder", "cat", "cot", "dot", "dog")
	p.waitFor(`location.hash === "#/solve?from=cat&to=dog" && document.title.startsWith("cat → dog")`)
	p.share("Copy the ladder as text")
	p.waitFor(`window.copied === "cat → cot → dot → dog (3 moves)"`)
	p.share("Link")
	p.waitFor(`window.copied === location.href`)

	p.click("Swap the words")
	p.waitWords("Ladder", "dog", "dot", "cot", "cat")
	p.eval("history.go(-2)")
	p.waitWords("Ladder", coldToWarm...)
	p.waitFor(`harness.control("From").value === "cold"`)
	p.eval("history.forward()")
	p.waitWords("Ladder", "cat", "cot", "dot", "dog")
	p.reload()
	p.waitWords("Ladder", "cat", "cot", "dot", "dog")

	p.click("Surprise me")
	p.waitFor(`harness.words("Ladder").length > 4 && harness.words("Ladder")[0] === harness.control("From").value`)
}

func TestPlayback(t *testing.T) {
	t.Parallel()
	p := open(t, "#/solve?from=chaos&to=order")
	p.click("Pause")
	p.click("Skip to the end")
	p.waitShown(`harness.words("Ladder").length`)
	p.click("Step back")
	p.click("Step back")
	p.click("Step forward")
	p.waitShown(`harness.words("Ladder").length - 1`)
	p.click("Play")
	p.click("Replay")
	p.waitShown("2")

	// New input ends the old animation, and none of its words remains.
	p.solve("cat", "dog")
	p.waitWords("Ladder", "cat", "cot", "dot", "dog")
	p.waitText("Replay")
	p.waitShown("4")
}

func TestReducedMotionShowsTheWholeLadder(t *testing.T) {
	t.Parallel()
	p := open(t, "#/solve?from=cold&to=warm", reducedMotion, dark)
	p.waitWords("Ladder", coldToWarm...)
	if p.eval(`document.querySelector(".ahead") !== null || document.getAnimations().length > 0`).Bool() {
		t.Error("the ladder is being animated")
	}
	p.click("Options")
	p.waitText("Only the last")
	p.axe()
}

func TestEachFailureHasItsSentence(t *testing.T) {
	t.Parallel()
	p := open(t, "", phone)
	for _, c := range []struct{ from, to, field, sentence string }{
		{"", "warm", "From", "Type a word to start from."},
		{"cold", "w4rm", "To", "“4” is not a letter."},
		{"<b>", "warm", "From", "“<” is not a letter."},
		{strings.Repeat("a", 65), "warm", "From", "at most 64 letters"},
		{"cold", "cat", "To", "“cold” has 4 letters and “cat” has 3."},
		{"airplane", "tricycle", "To", "No ladder joins “airplane” and “tricycle”"},
		{"Cold ", "wamr", "To", "“wamr” is not in the word list."},
	} {
		p.solve(c.from, c.to)
		field := "harness.control(" + quote(c.field) + ")"
		description := `document.getElementById(` + field + `.getAttribute("aria-describedby"))`
		p.waitFor(description + `?.textContent.includes(` + quote(c.sentence) + `)`)
		p.waitFor("document.activeElement === " + field)
		p.waitWords("Ladder")
		p.fitsAcross()
		if p.value("From") != c.from || p.value("To") != c.to {
			t.Errorf("typed %q and %q; the inputs hold %q and %q", c.from, c.to, p.value("From"), p.value("To"))
		}
	}
	p.axe()
	p.click("warm")
	p.waitWords("Ladder", coldToWarm...)

	p.solve("cold", "colx")
	p.click("Use it anyway")
	p.waitWords("Ladder", "cold", "colx")
	// The exception was for that word alone.
	p.solve("cold", "coly")
	p.waitText("“coly” is not in the word list.")
}

func TestOptions(t *testing.T) {
	t.Parallel()
	p := open(t, "#/solve?from=chaos&to=order&level=common", reducedMotion)
	p.waitText("No ladder joins")
	p.click("Options")
	p.click("Standard")
	p.waitText("13 moves")
	p.click("Neither")
	p.waitFor(`location.hash === "#/solve?from=chaos&to=order&ends=none"`)
}

func TestComposingWithAnIME(t *testing.T) {
	t.Parallel()
	p := open(t, "#/solve?from=中国&to=美元&words=中国,美国,美元,中文", reducedMotion)
	p.waitWords("Ladder", "中国", "美国", "美元")
	p.fill("To", "")
	for _, text := range []string{"z", "zhong", "zhongwen"} {
		check(t,
			proto.InputImeSetComposition{Text: text, SelectionStart: len(text), SelectionEnd: len(text)}.Call(p.rod))
		p.waitFor(`new Promise(requestAnimationFrame).then(() => harness.control("To").value === ` + quote(text) + `)`)
	}
	check(t, p.rod.InsertText("中文"))
	p.press(input.Enter)
	p.waitWords("Ladder", "中国", "中文")
}

// The boot script has a part in these two. What other mangled links say is tested in package app.
func TestMangledLinks(t *testing.T) {
	t.Parallel()
	p := open(t, "#100%")
	p.waitText("there is no page called “100%”")
	p.waitWords("Ladder", coldToWarm...)
	p.follow("#/solve?from=co%ld&to=%ff")
	p.waitText("“%” is not a letter")
	p.axe()
}
func TestLongLaddersAndWordsFitAPhone(t *testing.T) {
	t.Parallel()
	// Fifteen letters, each changed in turn, four times over.
	word := []byte(strings.Repeat("a", 15))
	words := []string{string(word)}
	for move := range 50 {
		word[move%15]++
		words = append(words, string(word))
	}
	p := open(t,
		"#/solve?"+url.Values{"from": words[:1], "to": words[50:], "words": {strings.Join(words, ",")}}.Encode(), phone)
	p.waitWords("Ladder", words...)
	p.click("Skip to the end")
	p.waitShown("51")
	p.fitsAcross()
	const wraps = `(row) => row.firstChild.offsetTop !== row.lastChild.offsetTop`
	if p.eval(`[...document.querySelectorAll(".tiles")].some(` + wraps + `)`).Bool() {
		t.Error("a word is broken over two lines")
	}
}

func TestFailedWordsCanBeRetried(t *testing.T) {
	t.Parallel()
	p := open(t, "", withScript(`const realFetch = fetch;
		window.fetch = (url, options) =>
			window.down ? Promise.reject(new TypeError("down")) : realFetch(url, options)`))
	p.eval("window.down = true")
	p.solve("cat", "dog")
	p.waitText("The words could not be loaded")
	p.axe()
	p.eval("window.down = false")
	p.click("Retry")
	p.waitWords("Ladder", "cat", "cot", "dot", "dog")
}

func TestAClickAfterTypingIsNotLost(t *testing.T) {
	t.Parallel()
	p := open(t, "#/solve?from=cold&to=warm", reducedMotion, recordCopies, withScript(`window.print = () => {
		window.printed = document.querySelectorAll(".exercises > li").length }`))
	p.click("Options")
	p.fill("Avoid these words", "card")
	p.share("Copy the ladder as text")
	p.waitFor(`window.copied === "cold → cord → word → ward → warm (4 moves)"`)

	p.follow("#/play?view=worksheet&letters=3")
	p.fill("Puzzles", "2")
	p.click("Print")
	p.waitFor(`window.printed === 2`)
}
