//go:build !js

package conventions

import (
	"go/ast"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// importRules are regular expressions on paths within the module. An empty one matches any importer.
// A rule does not apply to an importer that matches except, nor to an import that matches allowed.
var importRules = []struct{ why, importer, imported, except, allowed string }{
	{
		why:      "only markup uses go-app; state is plain Go",
		imported: `go-app|^app/internal/(ui|browser)$`,
		except:   `^app$|^app/internal/(ui|browser|ladderview|pairform|sharemenu|stage|` + pages + `)$`,
	},
	{
		why: "only browser touches JavaScript, but for Unicode's normal forms", imported: `^syscall/js$`,
		except: `^app/internal/browser$|^solver/wordlist$`,
	},
	{why: "the library stands alone", importer: `^solver|^internal/pasted$`, imported: `^(app|internal/|web)`,
		allowed: `^internal/(pasted|sorting)$`},
	{why: "the solver has no I/O, clock or chance", importer: `^solver$`, imported: `^(os|io|time|net|log|math/rand)`},
	{why: "native code stays out of the wasm", imported: `kong|chardet|htmlindex|^net/http|^web$|^internal/site$`},
}

const pages = "solve|learn|code|play|make|words"

// wasmImports returns the imports of each of the module's packages that the wasm has.
func wasmImports(t *testing.T) map[string][]string {
	t.Helper()
	const format = `{{if and .Module .Module.Main}}{{.ImportPath}} {{join .Imports " "}}{{end}}`
	list := exec.Command("go", "list", "-deps", "-f", format, repository)
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := list.Output()
	imports := map[string][]string{}
	for line := range strings.Lines(strings.ReplaceAll(string(out), "wordladder/", "")) {
		paths := strings.Fields(line)
		imports[paths[0]] = paths[1:]
	}
	if err != nil || imports["app/internal/solve"] == nil {
		t.Fatalf("go list: %v\n%s", err, out)
	}
	return imports
}

func TestImportRules(t *testing.T) {
	matches := func(pattern, path string) bool { return regexp.MustCompile(pattern).MatchString(path) }
	for importer, imports := range wasmImports(t) {
		for _, rule := range importRules {
			excepted := rule.except != "" && matches(rule.except, importer)
			if excepted || !matches(rule.importer, importer) {
				continue
			}
			for _, imported := range imports {
				allowed := rule.allowed != "" && matches(rule.allowed, imported)
				if matches(rule.imported, imported) && !allowed {
					t.Errorf("%s imports %s, but %s", importer, imported, rule.why)
				}
			}
		}
	}
}

func TestAPagesFolderIsItsOwn(t *testing.T) {
	pageOf := regexp.MustCompile(`^app/internal/(` + pages + `)\b`).FindString
	for importer, imports := range wasmImports(t) {
		for _, imported := range imports {
			page := pageOf(imported)
			listsThePage := importer == "app" && imported == page
			if page != "" && page != pageOf(importer) && !listsThePage {
				t.Errorf("%s imports %s; what two pages share belongs beside them", importer, imported)
			}
		}
	}
}

// go-app is a second way to JavaScript, which imports alone do not show.
func TestOnlyBrowserReachesTheWindow(t *testing.T) {
	eachSource(t, func(path string, file *ast.File, positions *token.FileSet) {
		if !strings.HasPrefix(path, "app/") || strings.HasPrefix(path, "app/internal/browser/") {
			return
		}
		for node := range ast.Preorder(file) {
			selector, isSelector := node.(*ast.SelectorExpr)
			if isSelector && reachesTheWindow(selector) {
				t.Errorf("%s uses %s", positions.Position(node.Pos()), selector.Sel)
			}
		}
	})
}

func reachesTheWindow(selector *ast.SelectorExpr) bool {
	functions := []string{"app.Window", "app.FuncOf", "app.ValueOf", "ctx.After"}
	methods := []string{"JSValue", "JSSrc"}
	return slices.Contains(functions, types.ExprString(selector)) || slices.Contains(methods, selector.Sel.Name)
}
