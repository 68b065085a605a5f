//go:build !js

package browsertest

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/go-rod/rod/lib/proto"

	"wordladder/app"
	"wordladder/internal/site"
)

// host is a plain file server with an export on it, which a test can redeploy, upset or stop.
type host struct {
	t      *testing.T
	server *httptest.Server
	url    string

	mu       sync.Mutex
	dir      string
	pattern  *regexp.Regexp
	override http.HandlerFunc
	served   []string
}

// newHost serves the site at a path such as "/" or "/repo/".
func newHost(t *testing.T, path string) *host {
	t.Helper()
	needBrowser(t)
	dir, err := sharedExport()
	check(t, err)
	h := &host{t: t, dir: dir}
	h.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.mu.Lock()
		handler := http.StripPrefix(strings.TrimSuffix(path, "/"), http.FileServer(http.Dir(h.dir)))
		h.served = append(h.served, r.URL.Path)
		if h.override != nil && h.pattern.MatchString(r.URL.Path) {
			handler = h.override
		}
		h.mu.Unlock()
		// Deploys come within a second of each other, which dates cannot tell apart.
		r.Header.Del("If-Modified-Since")
		handler.ServeHTTP(w, r)
	}))
	t.Cleanup(h.stop)
	h.url = h.server.URL + (&url.URL{Path: path}).EscapedPath()
	return h
}

// deploy replaces the site being served by one with these files added or replaced. A test that changes
// a language must do so before it turns parallel, since prerendering switches the whole process's catalogue.
func (h *host) deploy(changes map[string]string) {
	h.t.Helper()
	in := siteInput(h.t)
	var err error
	files := fstest.MapFS{}
	check(h.t, fs.WalkDir(in.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = &fstest.MapFile{}
			files[name].Data, err = fs.ReadFile(in.Files, name)
		}
		return err
	}))
	for name, text := range changes {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	in.Files = files
	for name := range changes {
		if strings.HasPrefix(name, "languages/") {
			in.Pages, err = app.PrerenderEvery(files)
			check(h.t, err)
			break
		}
	}
	s, err := site.Build(in)
	check(h.t, err)
	dir := h.t.TempDir()
	check(h.t, s.Export(dir))
	h.mu.Lock()
	defer h.mu.Unlock()
	h.dir = dir
}

// intercept gives handler the paths that match pattern, until restore.
func (h *host) intercept(pattern string, handler http.HandlerFunc) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.pattern, h.override = regexp.MustCompile(pattern), handler
}

func (h *host) restore() { h.intercept("", nil) }

// takeServed returns the paths asked for since it was last called.
func (h *host) takeServed() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	served := h.served
	h.served = nil
	return served
}

func (h *host) stop() {
	_ = h.server.Config.Close()
	h.server.Close()
}

// goOffline leaves p with nothing but its worker's cache. The browser's own
// offline emulation would not do, as it does not reach the worker.
func (h *host) goOffline(p *page) {
	h.t.Helper()
	h.stop()
	check(h.t, proto.NetworkClearBrowserCache{}.Call(p.rod))
}

// wasmPath matches the wasm in either form.
const wasmPath = `/app\.wasm\.|\.wasm$`

// holdWasm sends only the first half of the wasm until release is called.
func (h *host) holdWasm() (release func()) {
	wasm := siteInput(h.t).Wasm.Packed
	released := make(chan struct{})
	h.intercept(wasmPath, func(w http.ResponseWriter, r *http.Request) {
		half := len(wasm)/2 + 1
		_, _ = w.Write(wasm[:half])
		_ = http.NewResponseController(w).Flush()
		select {
		case <-released:
			_, _ = w.Write(wasm[half:])
		case <-r.Context().Done():
		}
	})
	return func() { close(released) }
}

func unavailable(w http.ResponseWriter, _ *http.Request) {
	w.WriteHeader(http.StatusServiceUnavailable)
}

// fallbackPage answers as single-page hosts do for a file that they lack, and asks to be cached.
func fallbackPage(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/html")
	w.Header().Set("Cache-Control", "max-age=3600")
	_, _ = w.Write([]byte("<!doctype html><title>Something else</title><p>Something else"))
}

func matching(pattern string, texts []string) []string {
	re := regexp.MustCompile(pattern)
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return !re.MatchString(text) })
}
