//go:build !js

// Wasmbuild compiles the site's program to the file named by its argument. Run
// it from the root of the module.
//
// It is `GOOS=js GOARCH=wasm go build` without go-app's HTTP server. The server
// never runs in a browser, but importing net/http keeps the start-up code of
// every cipher alive, which is 0.4 MB of the gzipped download. Go's -overlay
// flag hides the server's files from the compiler; nothing on disk changes.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const (
	goApp = "github.com/maxence-charriere/go-app/v10"
	// Files in the module cache cannot be overlaid, so go-app appears here instead.
	standIn = "./.cache/go-app-without-server"
)

var (
	// Inlining costs 0.15 MB, so only the packages with inner loops get it.
	inlined = []string{
		"runtime", "internal/...", "sync/...", "math/bits", "unicode/utf8",
		"wordladder/solver/...", "wordladder/app/internal/scene", "wordladder/app/internal/timeline",
	}
	serverFiles = []string{"http.go", "static.go", "wasm.go"}
	// In resource.go, the lines that make a local directory servable.
	serverLines = regexp.MustCompile(`(?m)^.*("net/http"|http\.Handler|http\.FileServer).*\n`)
)

func main() {
	err := errors.New("usage: go run ./internal/wasmbuild OUTPUT [PACKAGE]")
	if args := append(os.Args[1:], "."); len(args) == 2 || len(args) == 3 {
		err = build(args[0], args[1])
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "wasmbuild:", err)
		os.Exit(1)
	}
}

func goCommand(args ...string) ([]byte, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off")
	cmd.Stderr = os.Stderr
	return cmd.Output()
}

func build(output, pkg string) error {
	scratch, err := os.MkdirTemp("", "wasmbuild")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	overlay, err := writeOverlay(scratch)
	if err != nil {
		return err
	}
	// With these flags, the result depends on the sources alone.
	args := []string{"build", "-overlay", overlay, "-trimpath", "-ldflags=-s -w", "-buildvcs=false", "-gcflags=all=-l"}
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=")
	}
	_, err = goCommand(append(args, "-o", output, pkg)...)
	return err
}

func writeOverlay(scratch string) (string, error) {
	listed, err := goCommand("list", "-f", "{{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return "", err
	}
	source := strings.TrimSpace(string(listed))
	replace := map[string]string{filepath.Join(standIn, "go.mod"): filepath.Join(source, "go.mod")}
	for _, dir := range []string{"pkg/app", "pkg/errors", "pkg/logs"} {
		files, err := os.ReadDir(filepath.Join(source, dir))
		if err != nil {
			return "", err
		}
		for _, file := range files {
			if !file.IsDir() && !slices.Contains(serverFiles, file.Name()) {
				replace[filepath.Join(standIn, dir, file.Name())] = filepath.Join(source, dir, file.Name())
			}
		}
	}

	edit := func(name, original string, change func(string) string) error {
		text, err := os.ReadFile(original)
		if err != nil {
			return err
		}
		replace[name] = filepath.Join(scratch, filepath.Base(name))
		return os.WriteFile(replace[name], []byte(change(string(text))), 0o600)
	}
	resource := filepath.Join(standIn, "pkg/app/resource.go")
	if err := errors.Join(
		edit(resource, replace[resource], func(text string) string { return serverLines.ReplaceAllString(text, "") }),
		edit("go.mod", "go.mod", func(text string) string { return text + "\nreplace " + goApp + " => " + standIn + "\n" }),
	); err != nil {
		return "", err
	}

	overlay := filepath.Join(scratch, "overlay.json")
	encoded, err := json.Marshal(map[string]map[string]string{"Replace": replace})
	return overlay, errors.Join(err, os.WriteFile(overlay, encoded, 0o600))
}
