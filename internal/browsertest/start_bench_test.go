//go:build !js

package browsertest

import (
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

const coldLink = "#/solve?from=black&to=white"

// stopwatch notes when the program has mounted with its answer, if it has one
// to give, and the bytes that had been asked for by then.
var stopwatch = withScript(`new MutationObserver((_, observer) => {
	const root = document.querySelector("[data-live]");
	if (!root || root.firstChild && !root.querySelector("[data-word=white]")) return;
	observer.disconnect();
	const now = performance.now();
	window.shown = {at: now, bytes: () => performance.getEntries().filter((e) => e.startTime < now)
		.reduce((sum, e) => sum + (e.transferSize ?? 0), 0)};
}).observe(document, {childList: true, subtree: true, attributes: true})`)

func (p *page) timeToShow() float64 {
	p.t.Helper()
	p.waitFor("window.shown")
	return p.eval("shown.at").Num()
}

func TestAHostThatCompressesNothingSendsLittleBeforeTheAnswer(t *testing.T) {
	t.Parallel()
	const budget = 3_000_000
	p := open(t, coldLink, at(newHost(t, "/").url), stopwatch)
	p.waitFor("window.shown")
	sent := p.eval("shown.bytes()").Int()
	t.Logf("%d bytes", sent)
	if wasm := len(siteInput(t).Wasm.Packed); sent < wasm || sent > budget {
		t.Errorf("%d bytes came before the answer; the wasm has %d, and the budget is %d", sent, wasm, budget)
	}
}

// A visit opens the link on one contender, and returns the milliseconds until its answer.
type visit func() float64

func coldVisit(b *testing.B, c contender, pace option) visit {
	return func() float64 {
		server := c.serve(b)
		defer server.Close()
		p := open(b, coldLink, at(server.URL+"/"), pace, stopwatch, unmounted)
		defer func() { check(b, p.browser.Close()) }()
		return p.timeToShow()
	}
}

func offlineVisit(b *testing.B, c contender, pace option) visit {
	server := c.serve(b)
	installed := open(b, "", at(server.URL+"/"))
	installed.waitFor(`wordLadder.offline === "ready"`)
	server.Close()
	check(b, proto.NetworkClearBrowserCache{}.Call(installed.rod))
	check(b, installed.rod.Close())
	return func() float64 {
		p := open(b, coldLink, at(installed.base), in(installed.browser), pace, stopwatch, unmounted)
		defer func() { check(b, p.rod.Close()) }()
		return p.timeToShow()
	}
}

func BenchmarkStart(b *testing.B) {
	const rounds = 11
	ours, release, empty := thisSite(b), lastRelease(b), floor(b)
	for _, c := range []struct {
		name    string
		prepare func(*testing.B, contender, option) visit
		pace    option
	}{
		{"cold/unthrottled", coldVisit, slowed(1)},
		{"cold/throttled", coldVisit, throttled},
		{"offline/unthrottled", offlineVisit, slowed(1)},
		{"offline/throttled", offlineVisit, throttled},
	} {
		b.Run(c.name, func(b *testing.B) {
			visits := []visit{c.prepare(b, ours, c.pace), c.prepare(b, release, c.pace), c.prepare(b, empty, c.pace)}
			times := make([][]float64, len(visits))
			for range rounds {
				for i, visit := range visits {
					times[i] = append(times[i], visit())
				}
			}
			reportAgainst(b, "median", 50, times[0], times[1])
			b.ReportMetric(percentile(times[0], 50)/percentile(times[2], 50), "×floor")
		})
	}
}
