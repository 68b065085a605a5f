//go:build !js

package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// A part is a part of speech, by WordNet's letter for it.
type part byte

const (
	noun      part = 'n'
	verb      part = 'v'
	adjective part = 'a'
	adverb    part = 'r'
	other     part = 'x' // in overrides only; never inflected
)

// parts is in order of preference, for a word whose counts do not decide.
var parts = []part{noun, adjective, verb, adverb}

var partFiles = map[part]string{noun: "noun", verb: "verb", adjective: "adj", adverb: "adv"}

// A lemma is an uninflected word as one part of speech.
type lemma struct {
	word string
	part part
}

// A synset is one meaning, with the words that have it.
type synset struct {
	words      []string // with their capitals, and spaces between a phrase's words
	definition string   // without examples
	kind       string   // offset of the first hypernym, or ""
	topic      string   // the number of its lexicographer file
	usages     []string // offsets of nouns such as "slang"
}

// Topics of nouns, from lexnames(5).
const (
	animals = "05"
	people  = "18"
)

type sense struct {
	*synset
	count int // uses in WordNet's tagged texts
}

type wordNet struct {
	synsets   map[part]map[string]*synset // by offset
	senses    map[lemma][]sense           // commonest first
	irregular map[string][]lemma          // the bases of forms such as "geese"
}

// readWordNet reads the files that wndb(5) and cntlist(5) describe.
func readWordNet(dir string) (*wordNet, error) {
	wn := &wordNet{map[part]map[string]*synset{}, map[lemma][]sense{}, map[string][]lemma{}}
	for _, p := range parts {
		wn.synsets[p] = map[string]*synset{}
		for _, file := range []struct {
			name string
			add  func(part, string) bool
		}{{"data.%s", wn.addSynset}, {"index.%s", wn.addLemma}, {"%s.exc", wn.addIrregular}} {
			path := filepath.Join(dir, fmt.Sprintf(file.name, partFiles[p]))
			if err := eachLine(path, func(line string) bool { return file.add(p, line) }); err != nil {
				return nil, err
			}
		}
	}
	return wn, eachLine(filepath.Join(dir, "cntlist.rev"), wn.addCount)
}

// eachLine skips the licence, which is indented, and fails when add does.
func eachLine(path string, add func(line string) bool) error {
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is missing: apt-get install wordnet-base, or give -wordnet", path)
	}
	if err != nil {
		return err
	}
	n := 0
	for line := range strings.Lines(string(content)) {
		n++
		if line[0] != ' ' && !add(line) {
			return fmt.Errorf("%s:%d is not in WordNet 3.0's format", path, n)
		}
	}
	return nil
}

func (wn *wordNet) addSynset(p part, line string) bool {
	head, gloss, _ := strings.Cut(line, " | ")
	fields := strings.Fields(head)
	if len(fields) < 4 {
		return false
	}
	n, err := strconv.ParseUint(fields[3], 16, 8)
	end := 4 + 2*int(n)
	if err != nil || len(fields) <= end {
		return false
	}
	definition, _, _ := strings.Cut(gloss, `"`)
	s := &synset{topic: fields[1], definition: strings.TrimSpace(definition)}
	for i := 4; i < end; i += 2 {
		word, _, _ := strings.Cut(fields[i], "(")
		s.words = append(s.words, strings.ReplaceAll(word, "_", " "))
	}
	for i := end + 1; i+1 < len(fields); i += 4 {
		switch {
		case fields[i] == "@" && s.kind == "":
			s.kind = fields[i+1]
		case fields[i] == ";u":
			s.usages = append(s.usages, fields[i+1])
		}
	}
	wn.synsets[p][fields[0]] = s
	return true
}

func (wn *wordNet) addLemma(p part, line string) bool {
	fields := strings.Fields(line)
	if len(fields) < 3 {
		return false
	}
	n, err := strconv.Atoi(fields[2])
	if err != nil || n < 0 || n > len(fields) {
		return false
	}
	l := lemma{fields[0], p}
	for _, offset := range fields[len(fields)-n:] {
		s := wn.synsets[p][offset]
		if s == nil {
			return false
		}
		wn.senses[l] = append(wn.senses[l], sense{synset: s})
	}
	return true
}

func (wn *wordNet) addIrregular(p part, line string) bool {
	fields := strings.Fields(line)
	if len(fields) < 2 {
		return false
	}
	for _, base := range fields[1:] {
		wn.irregular[fields[0]] = append(wn.irregular[fields[0]], lemma{base, p})
	}
	return true
}

// addCount reads a line such as "cord%1:06:00:: 1 5": key, sense number, count.
func (wn *wordNet) addCount(line string) bool {
	var key string
	var number, count int
	_, err := fmt.Sscan(line, &key, &number, &count)
	word, code, _ := strings.Cut(key, "%")
	if err != nil || code == "" || code[0] < '1' || code[0] > '5' {
		return false
	}
	// The file also counts senses that WordNet no longer has.
	if senses := wn.senses[lemma{word, part("nvara"[code[0]-'1'])}]; 0 < number && number <= len(senses) {
		senses[number-1].count += count
	}
	return true
}

// taggedOffensive reports whether WordNet marks a meaning as a slur or an obscenity.
func (wn *wordNet) taggedOffensive(s *synset) bool {
	return slices.ContainsFunc(s.usages, func(offset string) bool {
		usage := wn.synsets[noun][offset]
		return usage != nil && slices.ContainsFunc(usage.words, func(name string) bool {
			return name == "obscenity" || name == "ethnic slur" || name == "disparagement"
		})
	})
}
