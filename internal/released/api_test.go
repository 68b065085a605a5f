//go:build !js

package released

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestEveryExportedNameIsKept(t *testing.T) {
	var present []string
	for _, path := range []string{"wordladder/app", "wordladder/solver", "wordladder/solver/wordlist"} {
		present = append(present, exported(t, path)...)
	}
	for _, commit := range Commits {
		for line := range strings.Lines(string(recording(t, commit, "api.txt"))) {
			line = strings.TrimSpace(line)
			if !slices.Contains(present, line) {
				t.Errorf("gone or changed since %s: %s", commit, line)
			}
		}
	}
}

func recording(t *testing.T, commit, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", commit, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// exported describes a package's API, a line for each thing that a program can rely on.
func exported(t *testing.T, path string) (lines []string) {
	t.Helper()
	pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", openCompiled).Import(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		if !object.Exported() {
			continue
		}
		name = pkg.Name() + "." + name
		switch object := object.(type) {
		case *types.Const:
			lines = append(lines, fmt.Sprintf("const %s %s = %s", name, spell(object.Type()), object.Val()))
		case *types.Var:
			lines = append(lines, fmt.Sprintf("var %s %s", name, spell(object.Type())))
		case *types.Func:
			lines = append(lines, fmt.Sprintf("func %s %s", name, spell(object.Type())))
		case *types.TypeName:
			lines = append(lines, describeType(name, object.Type())...)
		}
	}
	return lines
}

func openCompiled(path string) (io.ReadCloser, error) {
	file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
	if err != nil {
		return nil, err
	}
	return os.Open(strings.TrimSpace(string(file)))
}

func describeType(name string, t types.Type) (lines []string) {
	switch underlying := t.Underlying().(type) {
	case *types.Struct:
		lines = append(lines, "type "+name+" struct")
		for field := range underlying.Fields() {
			if field.Exported() {
				lines = append(lines, fmt.Sprintf("field %s.%s %s", name, field.Name(), spell(field.Type())))
			}
		}
	case *types.Interface:
		lines = append(lines, "type "+name+" interface")
	default:
		lines = append(lines, "type "+name+" "+spell(underlying))
	}
	if types.Comparable(t) {
		lines = append(lines, "comparable "+name)
	}
	for _, receiver := range []types.Type{t, types.NewPointer(t)} {
		for selection := range types.NewMethodSet(receiver).Methods() {
			if method := selection.Obj(); method.Exported() {
				lines = append(lines,
					fmt.Sprintf("method (%s).%s %s", spell(receiver), method.Name(), spell(method.Type())))
			}
		}
	}
	return lines
}

// spell writes a type without the names of parameters, which callers cannot depend on.
func spell(t types.Type) string {
	signature, isFunc := t.(*types.Signature)
	if !isFunc {
		return types.TypeString(t, (*types.Package).Name)
	}
	spellAll := func(tuple *types.Tuple) string {
		var spelt []string
		for variable := range tuple.Variables() {
			spelt = append(spelt, spell(variable.Type()))
		}
		return strings.Join(spelt, ", ")
	}
	parameters := spellAll(signature.Params())
	if signature.Variadic() {
		parameters += "..."
	}
	return "func(" + parameters + ") (" + spellAll(signature.Results()) + ")"
}
