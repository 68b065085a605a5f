//go:build !js

package say

import (
	"go/ast"
	goparser "go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const repository = "../.."

// A use is a place in the source that names a message.
type use struct {
	place, id string
	arguments []string
}

// usesInGo finds each call of say.Text, with the arguments that are chained to it.
func usesInGo(t *testing.T, path string) (uses []use) {
	t.Helper()
	positions := token.NewFileSet()
	file, err := goparser.ParseFile(positions, path, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	counted := map[*ast.CallExpr]bool{} // The outermost call of a chain is met first.
	for node := range ast.Preorder(file) {
		call, isCall := node.(*ast.CallExpr)
		var chained []*ast.CallExpr
		for isCall && !isCallOfText(call, file) {
			method, isMethod := call.Fun.(*ast.SelectorExpr)
			if !isMethod {
				break
			}
			chained = append(chained, call)
			call, isCall = method.X.(*ast.CallExpr)
		}
		if !isCall || !isCallOfText(call, file) || counted[call] {
			continue
		}
		counted[call] = true
		u := use{place: positions.Position(call.Pos()).String(), id: literal(call.Args[0])}
		for _, method := range chained {
			if len(method.Args) != 2 {
				continue
			}
			u.arguments = append(u.arguments, literal(method.Args[0]))
			if text := literal(method.Args[1]); text != "" {
				t.Errorf("%s passes the fixed text %q, which belongs in the catalogue", u.place, text)
			}
		}
		slices.Sort(u.arguments)
		uses = append(uses, u)
	}
	return uses
}

func isCallOfText(call *ast.CallExpr, file *ast.File) bool {
	switch function := call.Fun.(type) {
	case *ast.Ident:
		return file.Name.Name == "say" && function.Name == "Text"
	case *ast.SelectorExpr:
		pkg, isName := function.X.(*ast.Ident)
		return isName && pkg.Name == "say" && function.Sel.Name == "Text"
	}
	return false
}

func literal(expression ast.Expr) (text string) {
	if basic, ok := expression.(*ast.BasicLit); ok && basic.Kind == token.STRING {
		text, _ = strconv.Unquote(basic.Value)
	}
	return text
}

var sayInTemplate = regexp.MustCompile(`\{\{(?:say|text) "([^"]+)"`)

func allUses(t *testing.T) (uses []use) {
	t.Helper()
	for _, dir := range []string{"app", "internal", "web/shell"} {
		err := filepath.WalkDir(filepath.Join(repository, dir), func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil || entry.IsDir() || strings.HasSuffix(path, "_test.go"):
			case strings.HasSuffix(path, ".go"):
				uses = append(uses, usesInGo(t, path)...)
			case dir == "web/shell":
				for _, match := range sayInTemplate.FindAllStringSubmatch(readFile(t, path), -1) {
					uses = append(uses, use{place: path, id: match[1]})
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return uses
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// namesIn returns the names of a pattern's arguments and of its tags, each sorted.
func namesIn(t *testing.T, id, pattern string) (arguments, tags []string) {
	t.Helper()
	pieces, err := parsePattern(pattern)
	if err != nil || strings.Contains(pattern, "'") {
		t.Errorf("%s is faulty, or has an ASCII apostrophe: %v", id, err)
	}
	for len(pieces) > 0 {
		p := pieces[0]
		pieces = pieces[1:]
		switch p.kind {
		case tagPiece:
			tags = append(tags, p.text)
		case argumentPiece, pluralPiece:
			arguments = append(arguments, p.text)
		}
		for _, form := range p.forms {
			pieces = append(pieces, form...)
		}
	}
	slices.Sort(arguments)
	slices.Sort(tags)
	return slices.Compact(arguments), slices.Compact(tags)
}

func TestTheSourceAndTheCatalogueAgree(t *testing.T) {
	patterns, unused := EnglishPatterns(), EnglishPatterns()
	for _, u := range allUses(t) {
		delete(unused, u.id)
		pattern, ok := patterns[u.id]
		if !ok {
			t.Errorf("%s: the catalogue has no message %q", u.place, u.id)
			continue
		}
		if want, _ := namesIn(t, u.id, pattern); !slices.Equal(u.arguments, want) {
			t.Errorf("%s: %s is given %q, and takes %q", u.place, u.id, u.arguments, want)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(unused)) {
		t.Errorf("%s is not used", id)
	}
}

// differences lists the ways in which a translation does not fit the English.
func differences(t *testing.T, english, translation map[string]string) (found []string) {
	t.Helper()
	for id, pattern := range english {
		wantArguments, wantTags := namesIn(t, id, pattern)
		arguments, tags := namesIn(t, id, translation[id])
		switch {
		case translation[id] == "":
			found = append(found, id+" is missing")
		case !slices.Equal(arguments, wantArguments) || !slices.Equal(tags, wantTags):
			found = append(found, id+" has other arguments or tags than its English")
		}
	}
	for id := range translation {
		if english[id] == "" {
			found = append(found, id+" is not used")
		}
	}
	slices.Sort(found)
	return found
}

func TestEveryTranslationFitsTheEnglish(t *testing.T) {
	english := map[string]string{"a": "{n}", "b": "B", "c": "{n, plural, one {#} other {#}}"}
	if found := differences(t, english, map[string]string{"a": "{m}", "c": "{n}", "d": "D"}); len(found) != 3 {
		t.Errorf("in a translation with three faults, found %q", found)
	}
	paths, _ := filepath.Glob(filepath.Join(repository, "web/languages/*/messages.json"))
	for _, path := range paths {
		translation, err := Parse([]byte(readFile(t, path)), britishLocale{})
		if err != nil {
			t.Fatal(path, err)
		}
		for _, fault := range differences(t, EnglishPatterns(), translation.Patterns) {
			t.Errorf("%s: %s", path, fault)
		}
	}
}
