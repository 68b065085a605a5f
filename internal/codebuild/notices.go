//go:build !js

package main

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// pythonNotice stands in for the licence files that Pyodide's package lacks.
//
//go:embed python-notice.txt
var pythonNotice string

// notices returns the licence of every package that is bundled.
func notices() ([]byte, error) {
	text := []byte(pythonNotice)
	plain, _ := filepath.Glob(modules + "/*/LICENSE*") // The patterns are well formed.
	scoped, _ := filepath.Glob(modules + "/@*/*/LICENSE*")
	for _, file := range slices.Concat(plain, scoped, []string{driverModules + "/acorn/LICENSE"}) {
		_, name, _ := strings.Cut(filepath.ToSlash(filepath.Dir(file)), "node_modules/")
		if name == "ws" || strings.HasPrefix(name, "@types/") {
			continue
		}
		licence, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "\n\n%s\n%s\n\n%s", name, strings.Repeat("=", len(name)), licence)
	}
	return text, nil
}
