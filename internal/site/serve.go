//go:build !js

package site

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"
)

// mediaTypes is fixed here because the system's own table differs between machines.
var mediaTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".txt":         "text/plain; charset=utf-8",
	".woff2":       "font/woff2",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

// Serve serves s at addr ("host:port") until ctx ends, and then returns nil.
// It calls ready with the site's URL as soon as connections are accepted.
func Serve(ctx context.Context, s *Site, addr string, ready func(url string)) error {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return listenError(addr, err)
	}
	server := &http.Server{Handler: s.Handler(), ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if ready != nil {
		ready(browsableURL(listener.Addr().(*net.TCPAddr)))
	}
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return fmt.Errorf("serving at %s: %w", addr, err)
	}
	return nil
}

func listenError(addr string, err error) error {
	const windowsAddrInUse = syscall.Errno(10048)
	var malformed *net.AddrError
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddrInUse):
		host, _, _ := net.SplitHostPort(addr)
		return fmt.Errorf("%s is already in use; stop the program that has the port, "+
			"or pick another with --addr (%s takes any free one)",
			addr, net.JoinHostPort(host, "0"))
	case errors.As(err, &malformed):
		return fmt.Errorf("cannot listen on %q: %s; an address looks like 127.0.0.1:8080", addr, malformed.Err)
	}
	return fmt.Errorf("cannot listen on %s: %w", addr, err)
}

func browsableURL(addr *net.TCPAddr) string {
	if addr.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d/", addr.Port)
	}
	return "http://" + addr.String() + "/"
}

// Handler serves the site at "/", with compression, ETags and cache headers.
func (s *Site) Handler() http.Handler {
	routes := map[string]http.Handler{}
	for _, f := range s.files {
		routes["/"+f.name] = f.handler()
	}
	routes["/"] = routes["/"+pageName]
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		route, found := routes[r.URL.Path]
		switch {
		case !found:
			http.NotFound(w, r)
		case r.Method != http.MethodGet && r.Method != http.MethodHead:
			w.Header().Set("Allow", "GET, HEAD")
			http.Error(w, "405 method not allowed", http.StatusMethodNotAllowed)
		default:
			route.ServeHTTP(w, r)
		}
	})
}

func (f file) handler() http.HandlerFunc {
	compressed := sync.OnceValue(func() []byte {
		if f.packed != nil {
			return f.packed.data
		}
		return compress(f.data)
	})
	mediaType := cmp.Or(mediaTypes[path.Ext(f.name)], "application/octet-stream")
	caching := "no-cache"
	if f.hashed {
		caching = "public, max-age=31536000, immutable"
	}
	return func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Type", mediaType)
		h.Set("Cache-Control", caching)
		h.Set("Content-Security-Policy", f.policy())
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Vary", "Accept-Encoding")
		body, tag := f.data, f.digest()
		if acceptsGzip(r) && r.Header.Get("Range") == "" && len(compressed()) < len(body) {
			body, tag = compressed(), tag+"-gzip"
			h.Set("Content-Encoding", "gzip")
		}
		h.Set("ETag", `"`+tag+`"`)
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
	}
}

// policy is the site's, except for the sandbox's page, which needs another and states it.
func (f file) policy() string {
	if !strings.HasPrefix(f.name, "code/sandbox.") {
		return policy
	}
	_, stated, _ := strings.Cut(string(f.data), `"Content-Security-Policy" content="`)
	stated, _, _ = strings.Cut(stated, `"`)
	return stated
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(strings.ToLower(r.Header.Get("Accept-Encoding")), ",") {
		coding, weight, _ := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		if coding == "gzip" {
			q, err := strconv.ParseFloat(cmp.Or(weight, "1"), 64)
			return err == nil && q > 0
		}
	}
	return false
}

func compress(data []byte) []byte {
	var out bytes.Buffer
	const level = 8 // The highest takes a third longer, and saves a kilobyte of the wasm.
	w, _ := gzip.NewWriterLevel(&out, level)
	_, _ = w.Write(data) // A bytes.Buffer does not fail.
	_ = w.Close()
	return out.Bytes()
}
