//go:build !js

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestTheRuntimeWorksWithoutLineNumbers runs a program that this Go has compiled, so a change in the runtime's tables
// fails it. Growing a stack, collecting garbage and unwinding a panic all read the tables that must be kept.
func TestTheRuntimeWorksWithoutLineNumbers(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") == "" {
		t.Skip("node is not installed")
	}
	t.Chdir("../..")
	wasm := filepath.Join(t.TempDir(), "unwind.wasm")
	if err := build(wasm, "./internal/wasmbuild/testdata/unwind"); err != nil {
		t.Fatal(err)
	}
	root, err := goCommand("env", "GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	run := exec.Command("node", filepath.Join(strings.TrimSpace(string(root)), "lib/wasm/wasm_exec_node.js"), wasm)
	run.Env = []string{} // The runtime has little room for an environment.
	got, err := run.CombinedOutput()
	if want := "sum 500500\nrecovered in main.descend at line 0\n"; err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
