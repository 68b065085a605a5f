//go:build !js

package browsertest

import (
	"fmt"
	"net/http"
	"path"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

const (
	catToCot       = "#/solve?from=cat&to=cot"
	downloadFailed = "The solver could not be downloaded"
	stopped        = "Word Ladder has stopped"
)

func TestWasmIsWithinItsBudget(t *testing.T) {
	t.Parallel()
	const budget = 2_700_000
	size := len(siteInput(t).Wasm.Packed)
	t.Logf("%d bytes gzipped", size)
	if size > budget {
		t.Errorf("the wasm is %d bytes gzipped; the budget is %d", size, budget)
	}
}

func TestPageWorksWhileTheWasmDownloads(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/")
	release := h.holdWasm()
	p := open(t, "", at(h.url), unmounted, phone)

	p.waitText("Loading… 50%")
	if progress := p.eval(`document.querySelector("#boot-progress").position`).Num(); progress < 0.5 ||
		progress > 0.501 {
		t.Errorf("progress is %v with half of the wasm sent", progress)
	}
	p.waitFor(`harness.words("Ladder").at(0) === "cold" && harness.words("Ladder").at(-1) === "warm"`)
	p.axe()
	p.shot("boot-loading")

	p.fill("From", "cat")
	p.fill("To", "cot")
	p.press(input.Enter)
	p.waitFor(`!harness.shows("4 moves")`)
	release()
	p.waitMounted()
	p.waitWords("Ladder", "cat", "cot")
	if from, to := p.value("From"), p.value("To"); from != "cat" || to != "cot" {
		t.Errorf("the inputs hold %q and %q, not what was typed", from, to)
	}
	p.waitFor(`document.activeElement === harness.control("To")`)
	p.waitFor(`!document.querySelector("#boot-progress").checkVisibility()`)
}

func TestEarlyTapsAreNotLost(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/")
	release := h.holdWasm()
	p := open(t, "#/learn", at(h.url), unmounted)
	p.waitFor(`document.querySelector("nav [aria-current]")?.text === "Learn" && !harness.control("From")`)
	p.axe()
	p.shot("boot-other-page")

	p.click("Solve")
	p.waitText("4 moves")
	p.click("Options")
	p.click("Swap the words")
	release()
	p.waitFor(`harness.words("Ladder").at(0) === "warm" && harness.shows("Must the first and last")`)
}

func TestDeepLinkFetchesOnlyItsOwnWordsBeforeAnswering(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/")
	release := h.holdWasm()
	p := open(t, "#/solve?from=+%EF%BC%A3at&to=cot", at(h.url), unmounted)
	p.waitFor(`harness.control("To")?.value === "cot" && !harness.shows("4 moves")`)
	p.waitFor(`performance.getEntriesByType("resource").some((entry) => entry.name.includes("words/3."))`)
	p.waitText("50%")
	if early := matching(`words/|sw\.js`, h.takeServed()); len(early) != 1 {
		t.Errorf("asked for %q before the wasm had come; want only the three-letter words", early)
	}
	release()
	p.waitWords("Ladder", "cat", "cot")
	if words := matching(`words/`, p.requested()); len(words) != 1 {
		t.Errorf("the page asked for %q; want the three-letter words, once", words)
	}
}

func TestFailedDownloadCanBeRetried(t *testing.T) {
	t.Parallel()
	cutShort := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "1000000")
		_, _ = w.Write(siteInput(t).Wasm.Packed[:1000])
	}
	for _, c := range []struct {
		name, pattern string
		handler       http.HandlerFunc
	}{
		{"server error", wasmPath, unavailable},
		{"cut short", wasmPath, cutShort},
		{"cached fallback page", wasmPath, fallbackPage},
		{"no wasm_exec", `wasm_exec`, unavailable},
	} {
		t.Run(c.name, func(t *testing.T) {
			h := newHost(t, "/")
			h.intercept(c.pattern, c.handler)
			p := open(t, "", at(h.url), unmounted, phone, dark)
			p.waitText(downloadFailed)
			p.axe()
			p.shot("boot-download-failed")
			p.fill("From", "kept")
			h.restore()
			p.click("Retry")
			p.waitMounted()
			p.waitFor(`harness.control("From").value === "kept" && !harness.shows(` + quote(downloadFailed) + `)`)
		})
	}
}

func TestMissingBootScriptIsExplained(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/")
	h.intercept(`/boot\.`, unavailable)
	p := open(t, "", at(h.url), unmounted)
	p.waitText("The page did not load completely")
	h.restore()
	p.reloadsAfter(func() { p.click("Load it again") })
	p.waitFor(`!harness.shows("did not load completely")`)
}

func TestABrowserThatCannotUnpackGetsThePlainWasm(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/")
	h.intercept(`\.bin$`, unavailable)
	p := open(t, catToCot, at(h.url), withScript("delete window.DecompressionStream"))
	p.waitWords("Ladder", "cat", "cot")
}

func TestTheWasmIsDownloadedOnceInTheSmallestFormThatAHostHas(t *testing.T) {
	t.Parallel()
	s, err := sharedSite()
	check(t, err)
	for _, c := range []struct{ name, compressed, want string }{
		{"everything", `.`, ".wasm"},
		{"only scripts", `\.js$`, ".wasm .bin"}, // The first is given up at its headers.
		{"nothing", `^$`, ".bin"},
	} {
		t.Run("compressing "+c.name, func(t *testing.T) {
			h := newHost(t, "/")
			h.intercept(c.compressed, s.Handler().ServeHTTP)
			open(t, "", at(h.url)).waitText(readyOffline)
			var forms []string
			for _, served := range matching(wasmPath, h.takeServed()) {
				forms = append(forms, path.Ext(served))
			}
			if got := strings.Join(forms, " "); got != c.want {
				t.Errorf("the host was asked for %q", got)
			}
		})
	}
}

func TestLoadRefusesAFallbackPageAndTriesAgain(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/")
	h.intercept(`words/7\.`, fallbackPage)
	p := open(t, "", at(h.url))
	loads := func(name string) bool {
		return p.eval(
			fmt.Sprintf(`wordLadder.load(%q).then((bytes) => bytes instanceof Uint8Array, () => false)`, name),
		).Bool()
	}
	if loads("words/7.txt") || loads("words/999.txt") {
		t.Error("load accepted something that is not a word file")
	}
	h.restore()
	if !loads("words/7.txt") {
		t.Error("load still fails with the server mended")
	}
}

func TestWithoutWebAssembly(t *testing.T) {
	t.Parallel()
	p := open(t, "", unmounted, withScript("delete window.WebAssembly"))
	p.waitText("Word Ladder needs WebAssembly")
	p.axe()
}

func TestWithoutJavaScript(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	check(t, proto.EmulationSetScriptExecutionDisabled{Value: true}.Call(p.rod))
	check(t, proto.PageReload{}.Call(p.rod))
	p.waitText("JavaScript is turned off")
}

func TestPanicOffersAWayOut(t *testing.T) {
	t.Parallel()
	// An exception in a call from Go is a panic there, and go-app calls this hook as it starts.
	const sabotage = `if (location.hash) Object.defineProperty(window, "goappGetenv",
		{ value: () => { throw new Error("sabotage"); } })`
	p := open(t, catToCot, unmounted, withScript(sabotage), expecting("sabotage", "Go program"))
	p.waitText(stopped)
	p.axe()
	p.shot("boot-stopped")

	p.eval(`window.beforeReload = true`)
	p.click("Reload")
	p.waitFor(`!window.beforeReload && location.hash === ` + quote(catToCot))
	p.waitText(stopped)

	p.reloadsAfter(func() { p.click("Start afresh") })
	p.waitFor(`!location.hash.includes("cat") && !harness.shows(` + quote(stopped) + `)`)
}

func TestBrokenEscapeInTheFragmentDoesNotStopTheProgram(t *testing.T) {
	t.Parallel()
	p := open(t, "#100%")
	p.fill("From", "cat")
	p.fill("To", "cot")
	p.click("Solve")
	p.waitWords("Ladder", "cat", "cot")
}

func TestSolvesWithSiteDataBlocked(t *testing.T) {
	t.Parallel()
	needBrowser(t)
	browser, stop, err := launch([]byte(`{"profile": {"default_content_setting_values": {"cookies": 2}}}`))
	t.Cleanup(stop)
	check(t, err)
	p := open(t, catToCot, in(browser), installing, withScript(`try { localStorage } catch { window.blocked = true }`))
	p.waitFor("window.blocked")
	p.waitWords("Ladder", "cat", "cot")
	p.waitFor(`wordLadder.offline === "unavailable" && !harness.shows("Ready offline")`)
}

func TestABrowserThatRefusesWebAssemblyIsToldSo(t *testing.T) {
	t.Parallel()
	p := open(t, "", unmounted, withScript(`WebAssembly.instantiate = async () => { throw new EvalError("refused") }`))
	p.waitText("Word Ladder needs WebAssembly")
}

func TestTryingAgainMakesANewRequest(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/")
	h.intercept(`words/3\.`, func(_ http.ResponseWriter, r *http.Request) {
		h.intercept(`glosses/3\.`, unavailable) // Only the first request hangs.
		<-r.Context().Done()
	})
	p := open(t, catToCot, at(h.url), withScript(`delete Navigator.prototype.serviceWorker`))
	p.click("Cancel")
	p.click("Try again")
	p.waitWords("Ladder", "cat", "cot")
	p.waitText("The definitions could not be loaded")
	h.restore()
	p.click("Retry")
	p.waitText("a small bed")
}
