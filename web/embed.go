//go:build !js

// Package web holds the files from which the site is built. It is not meant for
// other programs to import.
package web

import (
	"embed"
	"io/fs"
)

//go:embed *
var files embed.FS

// Files is this directory: "words/4.txt", "css/90-boot.css" and so on, with
// "build/app.wasm" if it had been compiled before this package was.
var Files fs.FS = files
