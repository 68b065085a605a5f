//go:build !js

// Spanish writes the built-in Spanish word list. Run it from the repository
// root, with "make words". The page docs/words-es.md describes the method.
package main

import (
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"wordladder/internal/dictionary"
	"wordladder/internal/generate/lengths"
)

const (
	language       = "es"
	defaultModules = ".cache/words/es/node_modules"
)

func main() {
	modules := flag.String("modules", defaultModules, "the node_modules `folder` that has the two sources")
	web := flag.String("web", "web", "the site's `folder`")
	calendar := flag.Bool("calendar", false, "print a new calendar of daily puzzles, and write no words")
	flag.Parse()
	log.SetFlags(0)

	spanish, err := dictionary.LoadBuiltIn(dictionary.FilesIn(os.DirFS(*web)), language)
	if err != nil {
		log.Fatal(err)
	}
	if *calendar {
		err = printCalendar(os.Stdout, spanish)
	} else {
		err = writeWords(spanish, *modules, *web)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func writeWords(spanish *dictionary.BuiltIn, modules, web string) error {
	files, err := generate(spanish, modules)
	if err != nil {
		return err
	}
	if err := lengths.Write(filepath.Join(web, spanish.Words), files); err != nil {
		return err
	}
	return writeSpellings(spanish, modules, web)
}

func writeSpellings(spanish *dictionary.BuiltIn, modules, web string) error {
	from, words, err := load(spanish, modules)
	if err != nil {
		return err
	}
	spelt, err := spell(slices.Collect(maps.Keys(words)), from.byFrequency)
	if err != nil {
		return err
	}
	return lengths.Write(filepath.Join(web, spanish.Accents), lengths.Definitions(spelt))
}

// generate returns the contents of the folder of words.
func generate(spanish *dictionary.BuiltIn, modules string) (lengths.Files, error) {
	_, words, err := load(spanish, modules)
	return lengths.Words(words), err
}

func load(spanish *dictionary.BuiltIn, modules string) (sources, rarities, error) {
	from, err := readSources(modules, spanish.Spelling(spanish.IgnoreAccents))
	if err != nil {
		return from, nil, fmt.Errorf("reading the sources, which make words installs: %w", err)
	}
	blocked, err := spanish.Blocklist()
	if err != nil {
		return from, nil, err
	}
	return from, rate(from, blocked), nil
}
