//go:build !js

package browsertest

import (
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

// solveQuickly is JavaScript that submits the nth of some pairs, and promises
// the milliseconds until its ladder is in the document.
const solveQuickly = `window.solveQuickly = (n) => new Promise((done) => {
	const [from, to] = ["head tail", "work play", "lead gold", "love hate", "fire cold", "milk wine"][n % 6].split(" ");
	const form = document.querySelector("form"), start = performance.now();
	[form.from.value, form.to.value] = [from, to];
	new MutationObserver((_, observer) => {
		if (document.querySelector(".rung:last-child")?.dataset.word !== to) return;
		observer.disconnect();
		done(performance.now() - start);
	}).observe(document, {childList: true, subtree: true, attributes: true});
	form.requestSubmit();
})`

func BenchmarkEnter(b *testing.B) {
	ours, release := race(b, 3, func(site option) []float64 {
		p := open(b, "", site, slowed(2), withScript(solveQuickly))
		defer func() { check(b, p.browser.Close()) }()
		p.waitText("Ready offline")
		return p.samples(`(async () => {
			const times = [];
			for (let n = 0; n < 60; n++) {
				for (let rest = 0; rest < 4; rest++) await new Promise(requestAnimationFrame);
				const scripted = await solveQuickly(n), start = performance.now();
				document.body.offsetHeight; // style and layout
				times.push(scripted + performance.now() - start);
			}
			return times;
		})()`)
	})
	reportAgainst(b, "median", 50, ours, release)
	reportAgainst(b, "p95", 95, ours, release)
}

// BenchmarkLongUse compares peak memory in the second half of 1,000 solves and
// 100 page changes with that in the first, and then counts the timers that fire
// in five idle seconds. Peaks, because old nodes live until Go next collects.
func BenchmarkLongUse(b *testing.B) {
	p := open(b, "", installing, withScript(solveQuickly), withScript(`window.fired = 0;
		for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
			const real = window["real" + name] = window[name].bind(window);
			window[name] = (f, ...rest) => real((...args) => { fired++; f(...args) }, ...rest);
		}
		const instantiate = WebAssembly.instantiate;
		WebAssembly.instantiate = async (...args) => window.instance = await instantiate(...args)`))
	p.waitText("Ready offline")
	use := func() (wasm, heap, nodes float64) {
		for range 10 {
			p.eval(`(async () => {
				for (let n = 0; n < 50; n++) await solveQuickly(n);
				for (const [page, sign] of [["learn", ".node"], ["play", ".entry"], ["words", ".drop"],
					["learn?from=black&to=white", "canvas"], ["solve", ".gloss"]]) {
					location.hash = "#/" + page;
					while (!document.querySelector(sign)) await new Promise(requestAnimationFrame);
				}
			})()`)
			check(b, proto.HeapProfilerCollectGarbage{}.Call(p.rod))
			usage, err := proto.RuntimeGetHeapUsage{}.Call(p.rod)
			check(b, err)
			counters, err := proto.MemoryGetDOMCounters{}.Call(p.rod)
			check(b, err)
			heap, nodes = max(heap, usage.UsedSize), max(nodes, float64(counters.Nodes))
		}
		return p.eval("instance.exports.mem.buffer.byteLength").Num(), heap, nodes
	}
	for b.Loop() {
		wasm, heap, nodes := use()
		wasmAfter, heapAfter, nodesAfter := use()
		b.ReportMetric(wasmAfter/1e6, "MB-wasm")
		b.ReportMetric(wasmAfter/wasm, "×wasm-memory")
		b.ReportMetric(heapAfter/heap, "×JS-heap")
		b.ReportMetric(nodesAfter/nodes, "×DOM-nodes")
		b.ReportMetric(p.eval(`(async () => {
			const rest = (ms) => new Promise((done) => realsetTimeout(done, ms));
			await rest(1000);
			fired = 0;
			await rest(5000);
			return fired;
		})()`).Num(), "idle-timers")
	}
}

// BenchmarkMakeOffers times twenty spelling words, from their button until the offers for those left out are on show.
func BenchmarkMakeOffers(b *testing.B) {
	const words = "because friend people school would could their there where which " +
		"about again always before every first found great house laugh"
	ours, release := race(b, 3, func(site option) []float64 {
		p := open(b, "#/make", site)
		defer func() { check(b, p.browser.Close()) }()
		p.waitText("Ready offline")
		return p.samples(`new Promise((done) => {
			const start = performance.now(), field = document.getElementById("use");
			field.value = ` + quote(words) + `;
			new MutationObserver(() => {
				if (document.querySelector(".notes .warning .button")) done([performance.now() - start]);
			}).observe(document, {childList: true, subtree: true});
			document.querySelector(".words-to-use button").click();
		})`)
	})
	reportAgainst(b, "median", 50, ours, release)
}
