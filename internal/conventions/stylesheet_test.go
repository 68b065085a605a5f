//go:build !js

package conventions

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// tooNew matches CSS that one of the oldest browsers in the README lacks.
var tooNew = regexp.MustCompile(`:has\(|:dir\(|color-mix\(|light-dark\(|@media[^{]*[<>]|subgrid|(?m)^\s*&`)

func TestStylesheetsSuitTheOldestBrowsers(t *testing.T) {
	paths, _ := filepath.Glob(repository + "/web/css/*.css")
	if paths == nil {
		t.Fatal("no stylesheets")
	}
	for _, path := range paths {
		css, err := os.ReadFile(path)
		if found := tooNew.Find(css); found != nil || err != nil {
			t.Errorf("%s uses %s (%v)", path, found, err)
		}
	}
}
