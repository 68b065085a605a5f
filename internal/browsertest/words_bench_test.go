//go:build !js

package browsertest

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// BenchmarkHugeList adds, saves and searches 1.7 million words, and reports the
// longest that the page went without running a timer.
func BenchmarkHugeList(b *testing.B) {
	rng, text := rand.New(rand.NewPCG(1, 1)), []byte("aaaaaaaaaaa\naaaaaaaaaab\n")
	letters := []rune("aąbcćdeęfghijklłmnńoóprsśtuwyzźż")
	for range 1_700_000 {
		for range 8 + rng.IntN(4) + rng.IntN(4) {
			text = append(text, string(letters[rng.IntN(len(letters))])...)
		}
		text = append(text, '\n')
	}
	path := filepath.Join(b.TempDir(), "huge.txt")
	check(b, os.WriteFile(path, text, 0o600))

	var stalls []float64
	for b.Loop() {
		p := open(b, "#/words")
		p.waitText("Ready offline")
		p.eval(`window.stalls = []; { let last = performance.now();
			setInterval(() => { stalls.push(performance.now() - last); last = performance.now() }, 4) }`)
		p.uploadPath(path)
		p.click("Save and use")
		p.waitText("Saved")
		p.click("solve")
		p.waitFor(`!document.querySelector(".waiting")`)
		p.solve("aaaaaaaaaaa", "aaaaaaaaaab")
		p.waitWords("Ladder", "aaaaaaaaaaa", "aaaaaaaaaab")
		stalls = append(stalls, p.samples("stalls")...)
	}
	b.ReportMetric(slices.Max(stalls), "ms-longest-stall")
}
