//go:build !js

package conventions

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

const repository = "../.."

// eachSource parses every Go file of the project. Paths are from its root, with slashes.
func eachSource(t *testing.T, visit func(path string, file *ast.File, positions *token.FileSet)) {
	t.Helper()
	positions := token.NewFileSet()
	err := filepath.WalkDir(repository, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && strings.HasPrefix(entry.Name(), ".") && path != repository:
			return fs.SkipDir
		case filepath.Ext(path) != ".go":
			return nil
		}
		file, err := parser.ParseFile(positions, path, nil, 0)
		if err == nil {
			visit(strings.TrimPrefix(filepath.ToSlash(path), repository+"/"), file, positions)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// A condition may declare what it tests. Anything else is a step, which needs a line of its own.
func TestNoStepHidesInACondition(t *testing.T) {
	eachSource(t, func(_ string, file *ast.File, positions *token.FileSet) {
		for node := range ast.Preorder(file) {
			var first ast.Stmt
			switch node := node.(type) {
			case *ast.IfStmt:
				first = node.Init
			case *ast.SwitchStmt:
				first = node.Init
			case *ast.ForStmt:
				first = node.Init
			}
			assignment, isAssignment := first.(*ast.AssignStmt)
			declares := isAssignment && assignment.Tok == token.DEFINE
			if first != nil && !declares {
				t.Errorf("%s hides a step in a condition", positions.Position(first.Pos()))
			}
		}
	})
}
