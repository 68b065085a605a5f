//go:build !js

package app

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestImportRules checks the imports of the packages that make up the wasm.
func TestImportRules(t *testing.T) {
	rules := []struct{ why, importer, imported, except string }{
		{"pages do not import each other", `^app/internal/`, `^app/internal/page/`, ``},
		{"state is plain Go", ``, `go-app|^app/internal/(ui|browser)$`, `^app$|^app/internal/(ui|browser|page/.*)$`},
		{"only browser touches JavaScript", ``, `^syscall/js$`, `^app/internal/browser$`},
		{"the library stands alone", `^solver`, `^(app|internal/|web)`, ``},
		{"the solver has no I/O, clock or chance", `^solver$`, `^(os|io|time|net|log|math/rand)`, ``},
		{"native code stays out of the wasm", ``, `kong|^net/http|^web$|^internal/site$|x/text/encoding`, ``},
	}
	list := exec.Command("go", "list", "-deps", "-f", `{{if and .Module .Module.Main}}{{.ImportPath}} {{join .Imports " "}}{{end}}`, "..")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := list.Output()
	if err != nil || !strings.Contains(string(out), "wordladder/app/internal/page/solve ") {
		t.Fatalf("go list: %v\n%s", err, out)
	}
	matches := func(pattern, path string) bool { return regexp.MustCompile(pattern).MatchString(path) }
	for line := range strings.Lines(strings.ReplaceAll(string(out), "wordladder/", "")) {
		importer, imports, _ := strings.Cut(line, " ")
		for _, rule := range rules {
			if !matches(rule.importer, importer) || rule.except != "" && matches(rule.except, importer) {
				continue
			}
			for imported := range strings.FieldsSeq(imports) {
				if matches(rule.imported, imported) {
					t.Errorf("%s imports %s, but %s", importer, imported, rule.why)
				}
			}
		}
	}
}

// go-app is a second way to JavaScript, which imports alone do not show.
func TestOnlyBrowserReachesTheWindow(t *testing.T) {
	reach := regexp.MustCompile(`app\.(Window|FuncOf|ValueOf)\(|\.JSValue\(|\.JSSrc\(|ctx\.After\(`)
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || filepath.Base(filepath.Dir(path)) == "browser" {
			return err
		}
		source, err := os.ReadFile(path)
		if found := reach.Find(source); found != nil {
			t.Errorf("%s calls %s", path, found)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
