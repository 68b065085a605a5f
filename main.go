// Wordladder finds word ladders. Compiled to WebAssembly it is the site; in a
// terminal it serves and exports that site, and answers the same questions.
package main

import (
	_ "embed"

	"wordladder/app"
	"wordladder/internal/cli"
)

//go:embed wasm_exec.js
var wasmExec []byte

func main() {
	app.Run() // returns only outside a browser
	cli.Main(wasmExec)
}
