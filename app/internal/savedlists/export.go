package savedlists

import (
	"bytes"
	"context"
	"slices"
	"strconv"
	"strings"

	"wordladder/app/internal/link"
	"wordladder/solver/wordlist"
)

// headerStart begins the comment in which an exported list names its options.
const headerStart = "# Word Ladder list, version 1:"

// Export returns the list as a file, in pieces: a word a line, shortest first, under a
// comment if it has options. A ranked list has counts that give the same ranks again.
func (p *Packed) Export(ctx context.Context) (pieces [][]byte, err error) {
	if header := p.header(); header != headerStart {
		pieces = append(pieces, []byte(header+"\n"))
	}
	for _, key := range p.partKeys() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		piece := p.parts[key]
		if p.Ranked {
			piece = withCounts(piece, p.Len())
		}
		pieces = append(pieces, piece)
	}
	return pieces, nil
}

func (e Entry) header() string {
	header := headerStart
	add := func(on bool, name string) {
		if on {
			header += " " + name
		}
	}
	add(e.IgnoreAccents, "ignore-accents")
	add(OptionsFor(e.ID).DropNames, "drop-names")
	add(e.Ranked, "ranked")
	add(e.ShowOffensive, "show-offensive")
	add(e.Language != "", "lang="+e.Language)
	return header
}

func withCounts(part []byte, total int) []byte {
	var counted bytes.Buffer
	eachWord(part, func(word string, rarity int) bool {
		counted.WriteString(word + " " + strconv.Itoa(total-rarity) + "\n")
		return true
	})
	return counted.Bytes()
}

// A Header is what an exported list says of itself.
type Header struct {
	HeaderSize    int // in bytes; 0 for any other file
	Options       wordlist.Options
	ShowOffensive bool
	Language      string
}

// ReadHeader reads the start of a file.
func ReadHeader(start string) Header {
	line, _, _ := strings.Cut(start, "\n")
	names, isHeader := strings.CutPrefix(strings.TrimPrefix(line, "\ufeff"), headerStart)
	if !isHeader {
		return Header{}
	}
	has := func(name string) bool { return slices.Contains(strings.Fields(names), name) }
	return Header{
		HeaderSize: min(len(line)+1, len(start)),
		Options: wordlist.Options{
			IgnoreAccents: has("ignore-accents"), DropNames: has("drop-names"), Ranked: has("ranked"),
		},
		ShowOffensive: has("show-offensive"),
		Language:      link.Parse("?" + strings.Join(strings.Fields(names), "&")).Language(),
	}
}

// File returns the list's source if that was kept, and otherwise its export.
func (p *Packed) File(ctx context.Context) ([]byte, error) {
	if p.Source != nil {
		return p.parts[sourceKey(p.ID)], nil
	}
	pieces, err := p.Export(ctx)
	return bytes.Join(pieces, nil), err
}

// Lines returns a list from a link as the text of a file.
func Lines(list link.List) string {
	words, ranks := list.Split(), ranksOf(list)
	var file strings.Builder
	for i, word := range words {
		file.WriteString(word)
		if ranks != nil {
			file.WriteString(" " + strconv.Itoa(slices.Max(ranks)+1-ranks[i]))
		}
		file.WriteString("\n")
	}
	return file.String()
}
