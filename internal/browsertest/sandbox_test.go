//go:build unix

package browsertest

import (
	"fmt"
	"net/http"
	"testing"
)

// prying returns a program that tries each way out to the test's own server, and reports those that it finds open.
// Some ways are asynchronous, so the server is asked too.
func prying(base string) string {
	return fmt.Sprintf(`function ladderLength(from, to, words) {
	const url = %q, open = [];
	const ways = {
		page: () => document.title, parent: () => parent.location.href, messages: () => postMessage(1),
		storage: () => localStorage.length, lists: () => indexedDB.open("wordladder"),
		copy: () => { caches.keys().then(() => fetch(url + "caches"), () => {}); throw 0; },
		worker: () => new Worker(url + "worker"), origin: () => { if (origin === "null") throw 0; },
		request: () => { const r = new XMLHttpRequest(); r.open("GET", url + "xhr", false); r.send(); },
		script: () => importScripts(url + "script"),
	};
	for (const name in ways) try { ways[name](); open.push(name); } catch {}
	const later = [() => fetch(url + "fetch", { mode: "no-cors" }), () => import(url + "import"),
		() => new WebSocket(url.replace("http", "ws") + "socket"), () => new EventSource(url + "events"),
		() => new FontFace("f", "url(" + url + "font)").load()];
	for (const way of later) try { Promise.resolve(way()).catch(() => {}); } catch {}
	throw new Error("<img src=" + url + "markup> open: [" + open + "]");
}`, base+"leak/")
}

// pryingPython does the same by way of Pyodide's bridge to JavaScript.
func pryingPython(base string) string {
	return fmt.Sprintf(`import js
def ladderLength(start, goal, words):
    js.eval(%q)(start, goal, words)
`, "("+prying(base)+")")
}

// chromium lets a page be worked as the other engines are.
type chromium struct{ *page }

func (c chromium) navigate(url string) error { return c.rod.Navigate(url) }

func (c chromium) evaluate(js string) (string, error) {
	result, err := c.try(js)
	return result.Str(), err
}

func TestCodeIsIsolatedInEveryEngine(t *testing.T) {
	t.Parallel()
	needCodePage(t)
	built, err := sharedSite()
	check(t, err)
	for name, start := range map[string]func(*testing.T, string) driver{
		"WebKit":  func(t *testing.T, _ string) driver { return startWebKit(t) },
		"Firefox": func(t *testing.T, _ string) driver { return startFirefox(t) },
		"Chromium": func(t *testing.T, base string) driver {
			return chromium{open(t, "", at(base), expecting("request to another origin"))}
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			plain, served := newHost(t, "/repo/"), newHost(t, "/")
			served.intercept("", http.HandlerFunc(built.Handler().ServeHTTP))
			engine := start(t, plain.url)
			for _, h := range []*host{plain, served} {
				b := tab{engine, t, h.url}
				b.visit(programLink(prying(h.url)))
				b.waitFor(`document.querySelector(".cm-editor") && !document.querySelector("iframe, [data-verdict]")`)
				b.waitFor(`wordLadder.offline === "ready"`) // Now there is something to steal.
				b.click("Run")
				b.waitFor(outcomeIs("wrong exception 16"))
				b.waitText("markup> open: []")

				b.waitFor(`location.hash = ` + quote(programLink(pryingPython(h.url))))
				b.waitText("import js")
				b.click("Run")
				b.waitFor(outcomeIs("wrong exception 3"))
				b.waitText("markup> open: []")

				b.waitFor(`location.hash = "#/code?sample=1"`)
				b.waitText("one_apart")
				b.click("Run")
				b.waitFor(outcomeIs("wrong changed-in-loop 9"))
				if leaks := matching("/leak/", h.takeServed()); len(leaks) > 0 {
					t.Errorf("the server was asked for %v", leaks)
				}
			}
		})
	}
}
