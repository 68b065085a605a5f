//go:build !js

package browsertest

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"wordladder/web"
)

const (
	readyOffline  = "Ready offline"
	updateOffered = "A new version is ready."

	// backOnline is what prompts a page to retry, to recheck its cache and to look for an update.
	backOnline = `dispatchEvent(new Event("online"))`
)

// edition is a change to deploy: a data file that tells one version from another.
func edition(name string) map[string]string { return map[string]string{"extra/edition.txt": name} }

func (p *page) wantEdition(want string) {
	p.t.Helper()
	got := p.eval(`wordLadder.load("extra/edition.txt").then((bytes) => new TextDecoder().decode(bytes))`).Str()
	if got != want {
		p.t.Errorf("the page loads the %s edition's data, want the %s", got, want)
	}
}

// installed returns a host of the first edition, and a page that has saved it.
func installed(t *testing.T) (*host, *page) {
	t.Helper()
	h := newHost(t, "/repo/")
	h.deploy(edition("first"))
	p := open(t, catToCot, at(h.url))
	p.waitText(readyOffline)
	return h, p
}

func TestWorksOfflineAtAnyPath(t *testing.T) {
	t.Parallel()
	for _, path := range []string{"/", "/repo/", "/a/b c/"} {
		t.Run(path, func(t *testing.T) {
			h := newHost(t, path)
			p := open(t, catToCot, at(h.url))
			p.waitWords("Ladder", "cat", "cot")
			p.waitText(readyOffline)
			for _, served := range h.takeServed() {
				if !strings.HasPrefix(served, path) {
					t.Errorf("asked for %s, outside the site", served)
				}
			}
			h.goOffline(p)
			for _, document := range []string{"", "?utm_source=class", "index.html"} {
				p.visit(document + "#/solve?from=better&to=letter")
				p.waitWords("Ladder", "better", "letter")
				p.waitText(readyOffline)
			}
		})
	}
}

func TestEveryWordFileAndNoticeIsThereOffline(t *testing.T) {
	t.Parallel()
	h, p := installed(t)
	h.goOffline(p)
	names, err := fs.Glob(web.Files, "words/[0-9]*.txt")
	if err != nil || len(names) == 0 {
		t.Fatal("no word files:", err)
	}
	for _, name := range names {
		data, err := fs.ReadFile(web.Files, name)
		check(t, err)
		if got := p.eval(`wordLadder.load(` + quote(name) + `).then((bytes) => bytes.length)`).Int(); got != len(data) {
			t.Errorf("%s has %d bytes, want %d", name, got, len(data))
		}
	}
	for name, text := range map[string]string{
		"notices.txt":            "The Go Authors",
		"words/SCOWL-NOTICE.txt": "Kevin Atkinson",
	} {
		check(t, p.rod.Navigate(h.url+name))
		p.waitText(text)
	}
}

func TestFailedSaveIsAdmittedAndRetried(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/")
	h.intercept(`words/9\.`, fallbackPage)
	p := open(t, "", at(h.url))
	p.waitFor(`wordLadder.offline === "failed" && !harness.shows("Ready offline")`)
	h.restore()
	p.eval(backOnline)
	p.waitText(readyOffline)
	h.goOffline(p)
	p.visit("#/solve?from=objection&to=abjection&ends=none")
	p.waitWords("Ladder", "objection", "abjection")
}

func TestEvictedCacheIsNoticedAndRefilled(t *testing.T) {
	t.Parallel()
	h, p := installed(t)
	h.intercept(`.`, unavailable)
	p.eval(`caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))`)
	p.eval(backOnline)
	p.waitFor(`wordLadder.offline === "failed" && !harness.shows("Ready offline")`)
	h.restore()
	p.eval(backOnline)
	p.waitText(readyOffline)
	h.goOffline(p)
	p.reload()
	p.waitWords("Ladder", "cat", "cot")
}

func TestUpdateIsOfferedAndFetchesOnlyWhatChanged(t *testing.T) {
	t.Parallel()
	h, p := installed(t)
	h.deploy(edition("second"))
	check(t, proto.NetworkClearBrowserCache{}.Call(p.rod))
	h.takeServed()
	p.reload()
	p.waitText(updateOffered)
	p.wantEdition("first")
	if again := matching(wasmPath+`|words/\d`, h.takeServed()); len(again) > 0 {
		t.Errorf("the update fetched unchanged files: %q", again)
	}

	h.goOffline(p)
	p.reloadsAfter(func() { p.click("Update") })
	p.wantEdition("second")
	p.waitWords("Ladder", "cat", "cot")
	p.waitText(readyOffline)
	p.waitFor(`!wordLadder.update && (await caches.keys()).length === 1`)
}

func TestFailedUpdateLeavesTheOldVersionWorking(t *testing.T) {
	t.Parallel()
	h, p := installed(t)
	h.deploy(edition("second"))
	h.intercept(`edition`, fallbackPage)
	p.eval(`navigator.serviceWorker.ready.then((registration) => registration.addEventListener("updatefound", () => {
		const worker = registration.installing;
		worker.addEventListener("statechange", () => (window.outcome = worker.state));
	}))`)
	p.eval(backOnline)
	p.waitFor(`window.outcome === "redundant"`)

	h.goOffline(p)
	p.reload()
	p.waitText(readyOffline)
	p.wantEdition("first")
	p.waitWords("Ladder", "cat", "cot")
	if p.eval(`wordLadder.update`).Bool() {
		t.Error("a failed update is on offer")
	}
}

func TestSecondTabKeepsItsVersionThroughAnUpdate(t *testing.T) {
	t.Parallel()
	h, first := installed(t)
	first.eval(`window.untouched = true`)
	h.deploy(edition("second"))
	second := open(t, catToCot, at(h.url), in(first.browser))
	second.waitText(updateOffered)
	second.reloadsAfter(func() { second.click("Update") })
	second.waitText(readyOffline)
	second.wantEdition("second")

	h.goOffline(first)
	_, err := first.rod.Activate()
	check(t, err)
	first.waitText(updateOffered)
	first.waitFor(`window.untouched`)
	first.wantEdition("first")
	first.reloadsAfter(func() { first.click("Update") })
	first.wantEdition("second")
}

func TestForcedReloadTakesTheNewVersionWithoutAnOffer(t *testing.T) {
	t.Parallel()
	h, p := installed(t)
	h.deploy(edition("second"))
	p.reloadsAfter(func() { check(t, proto.PageReload{IgnoreCache: true}.Call(p.rod)) })
	p.waitText(readyOffline)
	p.waitFor(`!wordLadder.update`)
	h.goOffline(p)
	p.wantEdition("second")
	p.reload()
	p.wantEdition("second")
}

func TestOtherAppsOnTheOriginAreLeftAlone(t *testing.T) {
	t.Parallel()
	h, p := installed(t)
	// The second is what another copy of this site, further down, would call its cache.
	others := `["another app", ` + quote("wordladder "+h.url+"below/ 0123456789ab") + `]`
	p.eval(`Promise.all(` + others + `.map((name) => caches.open(name))).then(() => true)`)
	h.deploy(edition("second"))
	p.eval(backOnline)
	p.reloadsAfter(func() { p.click("Update") })
	p.waitText(readyOffline)
	p.waitFor(`caches.keys().then((names) => names.length === 3 &&
		` + others + `.every((name) => names.includes(name)))`)

	h.intercept(`/below/`, fallbackPage)
	check(t, p.rod.Navigate(h.url+"below/"))
	p.waitText("Something else")
}

func TestInstallable(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/repo/")
	// Nothing can be installed from an incognito window.
	browser, stop, err := launch(nil)
	t.Cleanup(stop)
	check(t, err)
	p := open(t, "", at(h.url), in(browser))
	p.waitText(readyOffline)

	manifest, err := proto.PageGetAppManifest{}.Call(p.rod)
	check(t, err)
	for _, fault := range manifest.Errors {
		t.Error("manifest:", fault.Message)
	}
	if manifest.Manifest.Scope != h.url || manifest.Manifest.StartURL != h.url {
		t.Errorf("scope %s and start %s, want %s", manifest.Manifest.Scope, manifest.Manifest.StartURL, h.url)
	}
	faults, err := proto.PageGetInstallabilityErrors{}.Call(p.rod)
	check(t, err)
	for _, fault := range faults.InstallabilityErrors {
		t.Error("not installable:", fault.ErrorID)
	}

	// The browser's dialog is out of a test's reach, so its prompt is stood in for.
	p.waitFor(`wordLadder.installable`)
	p.eval(`dispatchEvent(Object.assign(new Event("beforeinstallprompt"),
		{ prompt: async () => (window.prompted = true) }))`)
	p.click("About")
	p.click("Install")
	p.waitFor(`window.prompted && !harness.control("Install")`)
}

func TestAnInstalledAppOpensWhereItWasLeft(t *testing.T) {
	t.Parallel()
	asAnApp := withScript(`navigator.standalone = true`)
	p := open(t, "#/play?view=history", asAnApp)
	p.waitText("Your results")
	check(t, p.rod.Navigate("about:blank"))

	inATab := open(t, "", in(p.browser))
	inATab.waitWords("Ladder", "cold", "cord", "card", "ward", "warm")
	launched := open(t, "", in(p.browser), asAnApp)
	launched.waitText("Your results")
}
