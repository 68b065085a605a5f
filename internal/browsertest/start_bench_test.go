//go:build !js

package browsertest

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"wordladder/internal/site"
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

// contenders returns this site, an empty go-app program as `go build` makes it,
// and the same as wasmbuild makes it. All are served alike.
func contenders(b *testing.B) (handlers []http.Handler) {
	b.Helper()
	inputs := []site.Input{siteInput(b)}
	const floor = "./internal/browsertest/testdata/floor"
	wasm := filepath.Join(b.TempDir(), "floor.wasm")
	plain := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", wasm, floor)
	plain.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	for _, build := range []*exec.Cmd{plain, exec.Command("go", "run", "./internal/wasmbuild", wasm, floor)} {
		build.Dir = repository
		if out, err := build.CombinedOutput(); err != nil {
			b.Fatalf("%v\n%s", err, out)
		}
		in := siteInput(b)
		data, err := os.ReadFile(wasm)
		check(b, err)
		in.Wasm, in.Body = data, "<div></div>"
		inputs = append(inputs, in)
	}
	for _, in := range inputs {
		s, err := site.Build(in)
		check(b, err)
		handler := s.Handler()
		handlers = append(handlers, handler)
		// A first visit has the handler compress its files, which a host would have done already.
		server := httptest.NewServer(handler)
		check(b, open(b, coldLink, at(server.URL+"/")).browser.Close())
		server.Close()
	}
	return handlers
}

func (p *page) timeToShow() float64 {
	p.t.Helper()
	p.waitFor("window.shown")
	return p.eval("shown.at").Num()
}

func BenchmarkStart(b *testing.B) {
	needBrowser(b)
	sites := contenders(b)
	const visits = 9
	report := func(b *testing.B, times [3][]float64) {
		ours := percentile(times[0], 50)
		b.ReportMetric(ours, "ms")
		b.ReportMetric(percentile(times[1], 50), "ms-floor")
		b.ReportMetric(ours/percentile(times[1], 50), "×floor")
		b.ReportMetric(ours/percentile(times[2], 50), "×trimmed-floor")
	}
	for _, name := range []string{"unthrottled", "throttled"} {
		pace := func(s *settings) { s.throttled = name == "throttled" }
		b.Run("cold/"+name, func(b *testing.B) {
			var times [3][]float64
			for range visits {
				for i, s := range sites {
					server := httptest.NewServer(s)
					p := open(b, coldLink, at(server.URL+"/"), pace, stopwatch, unmounted)
					times[i] = append(times[i], p.timeToShow())
					if i == 0 {
						b.ReportMetric(p.eval("shown.bytes()").Num()/1e6, "MB-before-answer")
					}
					check(b, p.browser.Close())
					server.Close()
				}
			}
			report(b, times)
		})
		b.Run("offline/"+name, func(b *testing.B) {
			var times [3][]float64
			var pages []*page
			for _, s := range sites {
				server := httptest.NewServer(s)
				installed := open(b, "", at(server.URL+"/"))
				installed.waitFor(`wordLadder.offline === "ready"`)
				server.Close()
				check(b, proto.NetworkClearBrowserCache{}.Call(installed.rod))
				check(b, installed.rod.Close())
				pages = append(pages, installed)
			}
			for range visits {
				for i, installed := range pages {
					p := open(b, coldLink, at(installed.base), in(installed.browser), pace, stopwatch, unmounted)
					times[i] = append(times[i], p.timeToShow())
					check(b, p.rod.Close())
				}
			}
			report(b, times)
		})
	}
}
