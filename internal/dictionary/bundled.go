//go:build !js

package dictionary

import (
	"io/fs"
	"sync"

	"wordladder/web"
)

// FilesIn returns the files of a directory that is laid out as web is.
func FilesIn(dir fs.FS) *Files {
	var names []string
	_ = fs.WalkDir(dir, ".", func(name string, _ fs.DirEntry, err error) error { // Reading reports what is missing.
		names = append(names, name)
		return err
	})
	return NewFiles(names, func(name string) (string, error) {
		data, err := fs.ReadFile(dir, name)
		return string(data), err
	})
}

// Bundled returns the default list that is inside the native binary. Its Files have the other languages.
var Bundled = sync.OnceValue(func() *BuiltIn { return FilesIn(web.Files).Language(DefaultLanguage) })
