//go:build !js

package cli

import (
	"errors"
	"net/url"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"wordladder/app"
	"wordladder/internal/site"
	"wordladder/web"
)

type serveCommand struct {
	Addr string `default:"127.0.0.1:8080" help:"Listen at this host and port. Use :8080 to let other devices in."`
}

func (c *serveCommand) Run(e *env) error {
	s, err := buildSite(e, "")
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(e.ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	return site.Serve(ctx, s, c.Addr, func(url string) {
		e.println("Word Ladder is at " + url + " (Ctrl-C stops it)")
		_ = e.stdout.Flush()
	})
}

type exportCommand struct {
	Dir  string   `arg:"" help:"Where to write it. Files that an export did not make are left alone."`
	Site *url.URL `placeholder:"URL" help:"The address that the site will have, which link previews need for their image."`
}

func (c *exportCommand) Validate() error {
	if c.Site != nil && (c.Site.Host == "" || c.Site.Scheme != "https" && c.Site.Scheme != "http") {
		return errors.New("--site must be a whole address, such as https://example.org/ladder/")
	}
	return nil
}

// address returns the URL of the site's folder, or "" if --site was not given.
func (c *exportCommand) address() string {
	if c.Site == nil {
		return ""
	}
	folder := strings.TrimSuffix(strings.TrimSuffix(c.Site.Path, "index.html"), "/") + "/"
	return (&url.URL{Scheme: c.Site.Scheme, Host: c.Site.Host, Path: folder}).String()
}

func (c *exportCommand) Run(e *env) error {
	s, err := buildSite(e, c.address())
	if err != nil {
		return err
	}
	if err := s.Export(c.Dir); err != nil {
		return err
	}
	e.note("exported the site to " + c.Dir)
	return nil
}

func buildSite(e *env, address string) (*site.Site, error) {
	wasm, err := site.EmbeddedWasm(web.Files)
	if err != nil {
		return nil, err
	}
	body, err := app.Prerender()
	if err != nil {
		return nil, err
	}
	pages, err := app.PrerenderEvery(web.Files)
	if err != nil {
		return nil, err
	}
	return site.Build(site.Input{
		Files: web.Files, Wasm: wasm, WasmExec: e.wasmExec, Address: address, Body: body, Pages: pages,
	})
}
