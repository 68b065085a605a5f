//go:build !js

package site

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// request takes headers as alternating names and values.
func request(s *Site, method, path string, headers ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, path, nil)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	w := httptest.NewRecorder()
	s.Handler().ServeHTTP(w, r)
	return w
}

func TestHeaders(t *testing.T) {
	s := build(t, nil)
	const forever = "public, max-age=31536000, immutable"
	for _, c := range []struct{ source, mediaType, caching string }{
		{"index.html", "text/html; charset=utf-8", "no-cache"},
		{"sw.js", "text/javascript; charset=utf-8", "no-cache"},
		{"manifest.webmanifest", "application/manifest+json", "no-cache"},
		{"app.wasm", "application/wasm", forever},
		{"words/4.txt", "text/plain; charset=utf-8", forever},
	} {
		h := request(s, http.MethodGet, "/"+find(t, s, c.source).name).Header()
		if h.Get("Content-Type") != c.mediaType || h.Get("Cache-Control") != c.caching ||
			h.Get("Content-Security-Policy") != policy {
			t.Errorf("%s: %v", c.source, h)
		}
	}
}

func TestStatuses(t *testing.T) {
	s := build(t, nil)
	for _, c := range []struct {
		method, path string
		want         int
	}{
		{http.MethodGet, "/?from=x", http.StatusOK},
		{http.MethodHead, "/index.html", http.StatusOK},
		{http.MethodGet, "/words/", http.StatusNotFound},
		{http.MethodGet, "/embed.go", http.StatusNotFound},
		{http.MethodPost, "/", http.StatusMethodNotAllowed},
	} {
		if got := request(s, c.method, c.path).Code; got != c.want {
			t.Errorf("%s %s: %d, want %d", c.method, c.path, got, c.want)
		}
	}
}

func TestCompressionAndETags(t *testing.T) {
	s := build(t, nil)
	wasm := find(t, s, "app.wasm")
	tags := map[bool]string{}
	for offer, compressed := range map[string]bool{
		"": false, "br": false, "gzip;q=0": false, "gzip": true, "br, GZIP; q=0.5": true,
	} {
		w := request(s, http.MethodGet, "/"+wasm.name, "Accept-Encoding", offer)
		if got := w.Header().Get("Content-Encoding") == "gzip"; got != compressed {
			t.Fatalf("Accept-Encoding %q: compressed is %v", offer, got)
		}
		body := w.Body.Bytes()
		if compressed {
			r, err := gzip.NewReader(w.Body)
			check(t, err)
			body, err = io.ReadAll(r)
			check(t, err)
		}
		if !bytes.Equal(body, wasm.data) {
			t.Errorf("Accept-Encoding %q: wrong body", offer)
		}
		tags[compressed] = w.Header().Get("ETag")
		again := request(s, http.MethodGet, "/"+wasm.name, "Accept-Encoding", offer, "If-None-Match", tags[compressed])
		if again.Code != http.StatusNotModified {
			t.Errorf("Accept-Encoding %q: revalidation gave %d", offer, again.Code)
		}
	}
	if tags[true] == tags[false] {
		t.Error("two encodings share an ETag")
	}
}

func TestServe(t *testing.T) {
	s := build(t, nil)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	urls, done := make(chan string, 1), make(chan error, 1)
	go func() { done <- Serve(ctx, s, "127.0.0.1:0", func(url string) { urls <- url }) }()
	var url string
	select {
	case url = <-urls:
	case err := <-done:
		t.Fatal(err)
	}

	response, err := http.Get(url)
	check(t, err)
	defer response.Body.Close()
	if body, err := io.ReadAll(response.Body); err != nil || !bytes.Equal(body, find(t, s, pageName).data) {
		t.Errorf("%s is not the page (%v)", url, err)
	}

	taken := response.Request.URL.Host
	if err := Serve(ctx, s, taken, nil); err == nil || !strings.Contains(err.Error(), taken+" is already in use") {
		t.Errorf("a second server on the port: %v", err)
	}
	if err := Serve(ctx, s, "8080", nil); err == nil || !strings.Contains(err.Error(), "an address looks like") {
		t.Errorf("a bare port: %v", err)
	}
	cancel()
	check(t, <-done)
}
