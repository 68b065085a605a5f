//go:build !js

package cli

import (
	"os"
	"os/signal"
	"syscall"

	"wordladder/app"
	"wordladder/internal/site"
	"wordladder/web"
)

type serveCommand struct {
	Addr string `default:"127.0.0.1:8080" help:"Listen at this host and port. Use :8080 to let other devices in."`
}

func (c *serveCommand) Run(e *env) error {
	s, err := buildSite(e)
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
	Dir string `arg:"" help:"Where to write it. Files that an export did not make are left alone."`
}

func (c *exportCommand) Run(e *env) error {
	s, err := buildSite(e)
	if err != nil {
		return err
	}
	if err := s.Export(c.Dir); err != nil {
		return err
	}
	e.note("exported the site to " + c.Dir)
	return nil
}

func buildSite(e *env) (*site.Site, error) {
	wasm, err := site.EmbeddedWasm(web.Files)
	if err != nil {
		return nil, err
	}
	body, err := app.Prerender()
	if err != nil {
		return nil, err
	}
	return site.Build(site.Input{Files: web.Files, Wasm: wasm, WasmExec: e.wasmExec, Body: body})
}
