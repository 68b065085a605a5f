//go:build !js

// Wasmbuild compiles the site's program to the file named by its argument. Run
// it from the root of the module.
//
// It is `GOOS=js GOARCH=wasm go build` with five changes to go-app, made through
// Go's -overlay flag so that nothing on disk changes:
//
//   - Its HTTP server is left out. That never runs in a browser, but importing
//     net/http keeps every cipher's start-up code, 0.4 MB of the gzipped download.
//   - Its router no longer keeps the regexp package, another 0.1 MB.
//   - It escapes text without package html, whose table of entities is 0.03 MB.
//   - Its encrypted and broadcast state is left out. The site keeps none, but the
//     ciphers and the random identifiers behind it are linked all the same.
//   - It renders as soon as no handler is waiting, not on an 8 ms timer, so an
//     event shows in the frame in which it happened. Without this, a quarter of
//     Learn's frames show no new step, and a seek takes more than a frame.
package main

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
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
		"runtime", "internal/runtime/...", "internal/abi", "internal/bytealg", "sync/...", "math/bits", "unicode/utf8",
		"wordladder/solver/...", "wordladder/app/internal/scene", "wordladder/app/internal/learn/timeline",
		"wordladder/internal/markup", "wordladder/internal/digest",
	}
	leftOut = []string{"crypto.go", "http.go", "static.go", "wasm.go"}

	context = filepath.Join(standIn, "pkg/app/context.go")
	state   = filepath.Join(standIn, "pkg/app/state.go")
	engine  = filepath.Join(standIn, "pkg/app/engine.go")
	node    = filepath.Join(standIn, "pkg/app/node.go")
	update  = filepath.Join(standIn, "pkg/app/update.go")
	edits   = []struct{ file, old, with string }{
		{"go.mod", `\z`, "\nreplace " + goApp + " => " + standIn + "\n"},
		// These lines make a local directory servable.
		{filepath.Join(standIn, "pkg/app/resource.go"), `(?m)^.*("net/http"|http\.Handler|http\.FileServer).*\n`, ""},
		// A field of this type keeps the whole regexp package, although no route has a pattern.
		{filepath.Join(standIn, "pkg/app/route.go"), `\*regexp\.Regexp`, "interface{ MatchString(string) bool }"},
		// This is the only use of package html.
		{node, `\t"html"`, `"strings"`},
		{node, `html\.EscapeString`,
			`strings.NewReplacer("&", "&amp;", "'", "&#39;", "<", "&lt;", ">", "&gt;", "\"", "&#34;").Replace`},
		// These lines are the only uses of the ciphers and of random identifiers.
		{context, `(en|de)crypt\(ctx.cryptoKey\(\), \w+\)`,
			`[]byte(nil), error(errors.New("it is left out of this build"))`},
		{context, `(?m)^.*/uuid"\n|^\tid = uuid.*\n`, ""},
		{state, `(?m)^.*/uuid"\n`, ""},
		{state, `uuid\.NewString\(\)`, `""`},
		// After a handler, the goroutines that it started get a turn, so quick work costs one render.
		{engine, `"reflect"`, `$0; "runtime"`},
		{engine, `case <-frames\.C:`, `
			if runtime.Gosched(); len(e.dispatches) == 0 {
				e.processFrame()
				frames.Reset(iddleFrameDuration)
				currentFrameDuration = iddleFrameDuration
			}
			$0`},
	}
)

// readSources has the SHA-256 of each file of go-app's whose private behaviour the site relies on: the scheduler,
// for its edit, and the counters of updates, for browser.Moving. Any other version must be read first.
var readSources = map[string]string{
	engine:  "8400019d85d00fb6a904a9214ab78e1874ead07bb7ec719c2c254955864db5b2",
	context: "1165dc862aad17ba47a7050c7ce32401e6e86eecce1222bf22235f78cccbd1d4",
	update:  "2ebe62805fda902d0f64cad04b38d9717eb356fedf74596b275f0536dfbd1550",
}

func checkSource(path, wanted string) error {
	source, err := os.ReadFile(path)
	if hash := fmt.Sprintf("%x", sha256.Sum256(source)); err == nil && hash != wanted {
		return fmt.Errorf("%s has changed: check what readSources says of it, and set its hash to %s", path, hash)
	}
	return err
}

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
	if err := keepToTheFirstJSON(); err != nil {
		return err
	}
	// With these flags, the result depends on the sources alone.
	args := []string{"build", "-overlay", overlay, "-trimpath", "-ldflags=-s -w", "-buildvcs=false", "-gcflags=all=-l"}
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=")
	}
	linked := filepath.Join(scratch, "linked.wasm")
	if _, err := goCommand(append(args, "-o", linked, pkg)...); err != nil {
		return err
	}
	module, err := os.ReadFile(linked)
	if err == nil {
		module, err = joinSegments(module, dropLineNumbers)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(output, module, 0o644)
}

// keepToTheFirstJSON turns off the second version of package json where it is the default, as it is from Go 1.27.
// It adds 0.18 MB to the gzipped download.
func keepToTheFirstJSON() error {
	imports, err := goCommand("list", "-deps", "encoding/json")
	if err != nil || !strings.Contains(string(imports), "encoding/json/v2") {
		return err
	}
	if err := os.Setenv("GOEXPERIMENT", strings.TrimPrefix(os.Getenv("GOEXPERIMENT")+",nojsonv2", ",")); err != nil {
		return err
	}
	if _, err := goCommand("list", "encoding/json"); err != nil {
		return fmt.Errorf("%s cannot turn JSON v2 off, so the wasm would be too large: build with GOTOOLCHAIN=go1.27.0",
			runtime.Version())
	}
	return nil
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
			if !file.IsDir() && !slices.Contains(leftOut, file.Name()) {
				replace[filepath.Join(standIn, dir, file.Name())] = filepath.Join(source, dir, file.Name())
			}
		}
	}

	for file, hash := range readSources {
		if err := checkSource(replace[file], hash); err != nil {
			return "", err
		}
	}
	for _, e := range edits {
		text, err := os.ReadFile(cmp.Or(replace[e.file], e.file))
		if err != nil {
			return "", err
		}
		old := regexp.MustCompile(e.old)
		if !old.Match(text) {
			return "", fmt.Errorf("%s has changed: nothing in it matches %s", e.file, old)
		}
		replace[e.file] = filepath.Join(scratch, filepath.Base(e.file))
		if err := os.WriteFile(replace[e.file], old.ReplaceAll(text, []byte(e.with)), 0o600); err != nil {
			return "", err
		}
	}

	overlay := filepath.Join(scratch, "overlay.json")
	encoded, err := json.Marshal(map[string]map[string]string{"Replace": replace})
	return overlay, errors.Join(err, os.WriteFile(overlay, encoded, 0o600))
}
