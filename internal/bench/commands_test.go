//go:build !js

package bench

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"wordladder/internal/released"
)

const repository = "../.."

func check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func thisBinary(b *testing.B) string {
	binary := filepath.Join(b.TempDir(), "wordladder")
	check(b, exec.Command("go", "build", "-o", binary, repository).Run())
	return binary
}

func fileOf(b *testing.B, text string) string {
	path := filepath.Join(b.TempDir(), "input.txt")
	check(b, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// A result is what a command printed, and the least time that it took.
type result struct {
	output  []byte
	seconds float64
}

// raceCommands runs some commands in turn, a few times each.
func raceCommands(b *testing.B, commands ...[]string) []result {
	const rounds = 5
	results := make([]result, len(commands))
	for round := range rounds {
		for i, command := range commands {
			start := time.Now()
			output, err := exec.Command(command[0], command[1:]...).Output()
			check(b, err)
			if seconds := time.Since(start).Seconds(); round == 0 || seconds < results[i].seconds {
				results[i] = result{output, seconds}
			}
		}
	}
	return results
}

// BenchmarkLengthsOfPairs races solve --pairs --length against the last release's. It should be no slower.
func BenchmarkLengthsOfPairs(b *testing.B) {
	const pairs = 200_000
	text := enable(b)
	list := read(b, text)
	random := rand.New(rand.NewPCG(1, 1))
	var lines strings.Builder
	for _, letters := range []int{4, 5} {
		var words []string
		for word := range list.Words(letters) {
			words = append(words, word)
		}
		for range pairs / 2 {
			fmt.Fprintln(&lines, words[random.IntN(len(words))], words[random.IntN(len(words))])
		}
	}
	release, err := released.Binary(repository)
	check(b, err)
	arguments := []string{"solve", "--length", "--pairs", fileOf(b, lines.String()), "--words", fileOf(b, text)}
	results := raceCommands(b, slices.Insert(arguments, 0, thisBinary(b)), slices.Insert(arguments, 0, release))
	if !bytes.Equal(results[0].output, results[1].output) {
		b.Fatal("the release gives other lengths")
	}
	b.ReportMetric(results[0].seconds, "s")
	b.ReportMetric(results[1].seconds/results[0].seconds, "×faster")
}

// BenchmarkEveryRule times cold → planet under all three rules against cold → warm, each as a whole
// command on ENABLE and 1.7 million more words. The target is at most 3.
func BenchmarkEveryRule(b *testing.B) {
	const ladders = "cold cord card ward warm colt clot plot plat plant planet" // Generated words would lack these.
	words := fileOf(b, enable(b)+polish(b)+strings.ReplaceAll(ladders, " ", "\n"))
	solve := []string{thisBinary(b), "solve", "--words", words}
	results := raceCommands(b,
		slices.Concat(solve, []string{"cold", "planet", "--rules", "change,resize,anagram"}),
		slices.Concat(solve, []string{"cold", "warm"}),
	)
	b.ReportMetric(results[0].seconds, "s")
	b.ReportMetric(results[0].seconds/results[1].seconds, "×plain")
}
