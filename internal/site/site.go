//go:build !js

// Package site assembles the static site in memory, then serves or exports it.
//
// A file's published name holds a hash of its content, so two versions of the
// site cannot mix. The exceptions are those that are found by name: the page,
// the service worker, the web manifest and the notices.
package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

const (
	pageName       = "index.html"
	workerName     = "sw.js"
	packedWasmName = "app.wasm.bin"

	// hashDigits is the length of the hash in a name; web/shell/sw.js knows it too.
	hashDigits = 12

	policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
		"font-src 'self'; frame-src 'self'; " +
		"connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'"
)

// Input is everything that a site is made from.
type Input struct {
	Files    fs.FS // laid out as the web directory is
	Wasm     Wasm
	WasmExec []byte            // Go's wasm_exec.js
	Address  string            // where the site will be, ending in "/", if that is known
	Body     string            // trusted HTML: the element that the program replaces
	Pages    map[string]string // others to put in its place, by LANGUAGE/PAGE
}

// Site is a built site. It does not change, and is safe for concurrent use.
type Site struct {
	// A file comes after those that it refers to, which makes this the order
	// in which to publish them.
	files []file
}

// Build assembles a site. The same input gives the same bytes.
func Build(in Input) (*Site, error) {
	if len(in.Wasm.Plain) == 0 {
		return nil, ErrNoWasm
	}
	b := builder{in: in, bySource: map[string]file{}, data: map[string]reference{}, inline: map[string]string{}}
	for _, step := range []func() error{b.addDirectories, b.addPages, b.addCode, b.addProgram, b.addShell} {
		if err := step(); err != nil {
			return nil, fmt.Errorf("building the site: %w", err)
		}
	}
	return &Site{files: b.files}, nil
}

// file is one published file.
type file struct {
	name   string // relative to the site's root
	data   []byte
	sum    [sha256.Size]byte
	pack   string // the pack that it belongs to; "" if everyone needs it
	packed *file  // the same, gzipped, which is fetched instead where it can be unpacked
	hashed bool   // whether name holds the content's hash
}

func stableFile(name string, data []byte) file {
	return file{name: name, data: data, sum: sha256.Sum256(data)}
}

// hashedFile turns the name "words/4.txt" into "words/4.0123456789ab.txt".
func hashedFile(name string, data []byte) file {
	f := stableFile(name, data)
	ext := path.Ext(name)
	f.name = strings.TrimSuffix(name, ext) + "." + f.digest()[:hashDigits] + ext
	f.hashed = true
	return f
}

func (f file) digest() string { return hex.EncodeToString(f.sum[:]) }

// reference tells a script where a file is and how to check it.
type reference struct {
	URL       string `json:"url"`
	Integrity string `json:"integrity"`
	Pack      string `json:"pack,omitempty"`
	Size      int    `json:"size,omitempty"`

	Packed *reference `json:"packed,omitempty"`
}

func (f file) reference() reference {
	r := reference{URL: f.name, Pack: f.pack, Integrity: "sha256-" + base64.StdEncoding.EncodeToString(f.sum[:])}
	if f.packed != nil {
		r.Packed = new(f.packed.reference())
		r.Size, r.Packed.Size = len(f.data), len(f.packed.data)
	}
	return r
}
