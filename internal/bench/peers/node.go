//go:build !js

package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

// raceInNode builds ./wasm and has race.cjs time it against the JavaScript peers.
func (t *table) raceInNode(root string, courses []*course) error {
	root, err := filepath.Abs(root)
	if err != nil {
		return err
	}
	here, cache := filepath.Join(root, "internal/bench/peers"), filepath.Join(root, ".cache/peers")
	flags, err := inliningFlags(root)
	if err != nil {
		return err
	}
	wasm := filepath.Join(cache, "solver.wasm")
	build := exec.Command("go", append(append([]string{"build", "-o", wasm}, flags...), "./wasm")...)
	build.Dir, build.Env, build.Stderr = here, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := build.Run(); err != nil {
		return fmt.Errorf("building the wasm: %w", err)
	}

	input, err := json.Marshal(courses)
	if err != nil {
		return err
	}
	node := exec.Command("node", filepath.Join(here, "race.cjs"), filepath.Join(root, "wasm_exec.js"), wasm)
	node.Env = append(os.Environ(), "NODE_PATH="+filepath.Join(cache, "node_modules"))
	node.Stdin, node.Stderr = bytes.NewReader(input), os.Stderr
	output, err := node.Output()
	if err != nil {
		return fmt.Errorf("running node: %w", err)
	}
	var result struct {
		Version string
		Seconds []struct{ Solver, Graphology, Typed float64 }
	}
	if err := json.Unmarshal(output, &result); err != nil {
		return fmt.Errorf("reading node's results: %w", err)
	}
	graphology := t.row("Distance, wasm", "graphology-shortest-path", pairsPerLength, 15)
	typed := t.row("Distance, wasm", "typed-array JavaScript", pairsPerLength, 0.8)
	for _, s := range result.Seconds {
		graphology.add(s.Solver, s.Graphology)
		typed.add(s.Solver, s.Typed)
	}
	t.notes = append(t.notes, "The wasm and its peers ran in node "+result.Version+".")
	return nil
}

// inliningFlags reads which packages the site's build inlines, so that the
// solver measured is the solver shipped.
func inliningFlags(root string) ([]string, error) {
	source, err := os.ReadFile(filepath.Join(root, "internal/wasmbuild/main.go"))
	if err != nil {
		return nil, err
	}
	list := regexp.MustCompile(`inlined = \[\]string\{([^}]*)\}`).FindSubmatch(source)
	if list == nil {
		return nil, errors.New("internal/wasmbuild/main.go has no list named inlined")
	}
	flags := []string{"-gcflags=all=-l"}
	for _, pattern := range regexp.MustCompile(`"[^"]*"`).FindAllString(string(list[1]), -1) {
		flags = append(flags, "-gcflags="+strings.Trim(pattern, `"`)+"=")
	}
	return flags, nil
}
