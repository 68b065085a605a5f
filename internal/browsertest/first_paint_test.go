//go:build !js

package browsertest

import (
	"slices"
	"strings"
	"testing"
)

// heldBack keeps the program from starting until the page's release is called.
var heldBack = withScript(`{
	const released = new Promise((resolve) => (window.release = resolve));
	const instantiate = WebAssembly.instantiate;
	WebAssembly.instantiate = (...args) => released.then(() => instantiate(...args));
}`)

// boxes lists what is on show, a line each, with its place. Play's guide gives way to the day's puzzle.
const boxes = `[...document.querySelectorAll(".app *")]
	.filter((e) => e.matches("input, select, textarea, button, a, h2, p, .tile, .gloss, .bead"))
	.filter((e) => e.checkVisibility({ visibilityProperty: true }) && !e.closest(".how-to-play"))
	.map((e) => JSON.stringify([e.textContent, e.value, e.getBoundingClientRect()])).join("\n")`

// keepFirstBoxes stores the boxes of the program's first render as first.
const keepFirstBoxes = `new MutationObserver(() => {
	if (document.querySelector("[data-live]")) window.first ??= ` + boxes + `;
}).observe(document.body, {attributes: true, childList: true, subtree: true})`

func TestEachPageIsPaintedBeforeTheProgramAndNothingShiftsWhenItStarts(t *testing.T) {
	t.Parallel()
	desktop := sized(1280, 720)
	for _, c := range []struct {
		page, language string
		size           option
		shows          string
	}{
		{"solve", "en", desktop, "a line of twisted fibres"},
		{"solve", "en", phone, "a line of twisted fibres"},
		{"learn", "en", desktop, "Front of the queue"},
		{"play", "en", phone, "How to play"},
		{"make", "en", desktop, "a pet that purrs"},
		{"code", "en", desktop, "Start from a skeleton"},
		{"words", "en", phone, "Add a list"},
		{"learn", "zh-CN", phone, "队列"},
		{"play", "zh-CN", desktop, "玩法"},
		{"solve", "es-MX", phone, "Hasta"},
		{"words", "es-MX", desktop, "Español"},
	} {
		t.Run(c.page+" "+c.language, func(t *testing.T) {
			if c.page == "code" {
				needCodePage(t)
			}
			p := open(t, "#/"+c.page, c.size, browserIn(c.language), heldBack, unmounted)
			p.waitText(c.shows)
			p.waitFor(`document.fonts.ready.then(() => [...document.fonts].some((font) => font.status === "loaded"))`)
			before := strings.Split(p.eval(boxes).Str(), "\n")
			p.eval(keepFirstBoxes)
			p.eval("release()")
			p.waitFor(`wordLadder.offline`)
			p.waitFor(`!document.querySelector(".source textarea:not(.behind)")`) // Code's editor comes last.
			p.eval(twoFrames)
			for when, js := range map[string]string{"at first": "first", "at rest": boxes} {
				after := strings.Split(p.eval(js).Str(), "\n")
				hasMoved := func(box string) bool { return !slices.Contains(after, box) }
				if i := slices.IndexFunc(before, hasMoved); i >= 0 {
					t.Errorf("%s, this had moved or gone: %s", when, before[i])
				}
			}
		})
	}
}
