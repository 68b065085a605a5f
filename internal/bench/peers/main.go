//go:build !js

// Peers races the solver against other ways of doing its work, natively and as
// WebAssembly, and prints how many times faster it is. It fails if any two
// contenders disagree. `make bench` runs it.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"
	"strings"
	"text/tabwriter"
)

func main() {
	root := flag.String("root", "../../..", "the repository")
	file := flag.String("words", "", "a word list, relative to the repository (default: the built-in list)")
	flag.Parse()
	if err := run(*root, *file); err != nil {
		fmt.Fprintln(os.Stderr, "peers:", err)
		os.Exit(1)
	}
}

func run(root, file string) error {
	list, err := load(root, file)
	if err != nil {
		return err
	}
	courses := list.courses()
	if len(courses) == 0 {
		return errors.New("no two words of 3 to 8 letters are joined by a ladder")
	}
	graph, err := list.graph()
	if err != nil {
		return err
	}
	var results table
	if err := results.raceQueries(graph, courses); err != nil {
		return err
	}
	if err := results.raceInNode(root, courses); err != nil {
		return err
	}
	if err := results.raceIndexes(list); err != nil {
		return err
	}
	if err := results.raceDiameters(graph, courses); err != nil {
		return err
	}

	var lengths []int
	for _, c := range courses {
		lengths = append(lengths, c.Letters)
	}
	fmt.Printf("%s, %d words; %s %s/%s. All contenders agree.\n",
		list.name, len(list.words), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	fmt.Printf("Best of interleaved rounds; geometric mean over lengths %v, with seeded connected pairs for each.\n\n",
		lengths)
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, "Measure\tAgainst\tPairs\tSolver\tPeer\tFaster\tENABLE target\tBy length")
	for _, r := range results.rows {
		fmt.Fprintln(out, r)
	}
	if err := out.Flush(); err != nil {
		return err
	}
	fmt.Printf("\n%s\n", strings.Join(results.notes, "\n"))
	return nil
}
