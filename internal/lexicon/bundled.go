//go:build !js

package lexicon

import (
	"io/fs"

	"wordladder/web"
)

// Bundled is the [Fetch] that reads the files inside the native binary.
func Bundled(name string) (string, error) {
	data, err := fs.ReadFile(web.Files, name)
	return string(data), err
}
