//go:build !js

// Codebuild makes the files of the Code page, in the folder named by its argument. Run it from the root of the module,
// once npm has fetched the packages of this folder and of the JavaScript driver.
//
// The files under code/ are fetched when the page is opened, and those under python/ when Python is first needed.
// The large ones are gzipped, under names that no host will take as a reason to unpack them.
package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

const (
	modules       = "internal/codebuild/node_modules"
	driverModules = "internal/runner/drivers/javascript/node_modules"
)

func main() {
	err := errors.New("usage: go run ./internal/codebuild FOLDER")
	if len(os.Args) == 2 {
		err = build(os.Args[1])
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "codebuild:", err)
		os.Exit(1)
	}
}

// A maker returns the content of one file.
type maker func() ([]byte, error)

var makers = map[string]maker{
	"code/page.js":                 script("page.js", api.FormatIIFE),
	"code/examiner.js":             script("examiner.js", api.FormatIIFE),
	"code/examiner.wasm.bin":       gzipped(examiner),
	"code/sandbox.html":            sandboxPage,
	"code/javascript.js.bin":       gzipped(script("javascript.js", api.FormatESModule)),
	"code/CODE-NOTICE.txt":         notices,
	"python/python.js.bin":         gzipped(script("python.js", api.FormatESModule)),
	"python/pyodide.asm.wasm.bin":  gzipped(fromPackage("pyodide/pyodide.asm.wasm")),
	"python/python_stdlib.zip.bin": gzipped(fromPackage("pyodide/python_stdlib.zip")),
}

// build leaves the folder whole or absent, since the site takes its presence to mean that the page can run code.
func build(folder string) error {
	draft := folder + ".draft"
	defer os.RemoveAll(draft)
	for name, makeFile := range makers {
		content, err := makeFile()
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		path := filepath.Join(draft, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, content, 0o644)); err != nil {
			return err
		}
	}
	return errors.Join(os.RemoveAll(folder), os.Rename(draft, folder))
}

func script(name string, format api.Format) maker {
	return func() ([]byte, error) { return bundle(name, format, nil) }
}

func bundle(name string, format api.Format, constants map[string]string) ([]byte, error) {
	nodePath, err := filepath.Abs(driverModules)
	if err != nil {
		return nil, err
	}
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{"internal/codebuild/scripts/" + name},
		Bundle:      true, Format: format, Target: api.ES2022, Define: constants, NodePaths: []string{nodePath},
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true, LegalComments: api.LegalCommentsNone,
		Loader:   map[string]api.Loader{".py": api.LoaderText},
		External: []string{"node:*", "ws"}, // Pyodide imports these only under Node.
	})
	if len(result.Errors) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles[0].Contents, nil
}

// sandboxPage allows its one script by its hash. With 'self' instead, a sandbox's import() would reach the server.
func sandboxPage() ([]byte, error) {
	bootstrap, err := bundle("bootstrap.js", api.FormatESModule, nil)
	if err != nil {
		return nil, err
	}
	frame, err := bundle("frame.js", api.FormatIIFE, map[string]string{"BOOTSTRAP": strconv.Quote(string(bootstrap))})
	hash := sha256.Sum256(frame)
	policy := "default-src 'none'; script-src 'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) +
		"' data: 'wasm-unsafe-eval' 'unsafe-eval'; worker-src data:; base-uri 'none'; form-action 'none'"
	const page = `<!doctype html><html lang="en" data-sandbox><meta charset="utf-8">` +
		`<meta http-equiv="Content-Security-Policy" content="%s"><title>Sandbox</title><script>%s</script></html>`
	return fmt.Appendf(nil, page, policy, frame), err
}

func examiner() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "codebuild")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	output := filepath.Join(scratch, "examiner.wasm")
	cmd := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-buildvcs=false", "-o", output,
		"./internal/examiner/worker")
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off"), os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, err
	}
	return os.ReadFile(output)
}

func fromPackage(name string) maker {
	return func() ([]byte, error) { return os.ReadFile(filepath.Join(modules, name)) }
}

func gzipped(plain maker) maker {
	return func() ([]byte, error) {
		content, err := plain()
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, _ = w.Write(content) // A bytes.Buffer does not fail.
		_ = w.Close()
		return packed.Bytes(), err
	}
}
