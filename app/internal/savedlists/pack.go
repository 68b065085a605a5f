package savedlists

import (
	"bytes"
	"cmp"
	"context"
	"encoding/hex"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"wordladder/internal/dictionary"
	"wordladder/internal/digest"
	"wordladder/internal/progress"
	"wordladder/solver/wordlist"
)

const (
	partSize      = 256 << 10 // bytes; a part is stored or loaded without a noticeable pause
	idBytes       = 10
	mostParts     = 2 * wordlist.MaxBytes / partSize
	longestInline = 2000 // bytes of words in a link that every chat program will carry
)

// A Packed list is an entry with all of its words, in memory.
type Packed struct {
	Entry
	parts      map[string][]byte // by key, with the source if that is kept
	earlier    []*Packed         // the lists that it has replaced, if they were loaded with it
	wasRespelt bool
}

// LargestSource is the size of the largest file that is kept beside its list.
const LargestSource = 4 << 20

// KeepSource adds the file that the list was read from, with some options.
func (p *Packed) KeepSource(file []byte, o wordlist.Options, struck []string) {
	p.Source = &Source{Encoding: o.Encoding, Format: o.Format, Heading: o.Heading, Column: o.Column, Struck: struck}
	p.parts[sourceKey(p.ID)] = file
}

// A packer cuts the words of a list into parts.
type packer struct {
	Entry
	parts        [][]byte
	open         []byte   // the part being filled
	words, ranks []string // for as long as they would fit in a link
	done, size   int      // in words, and in bytes
}

// Pack puts a list, read with the given options, into its stored form, without any words that have been struck out.
//
// The ID is the start of the SHA-256 of the parts, so the same words have the
// same ID whatever file they came in. Letters after a hyphen record the options,
// for whoever has to read the file again.
func Pack(
	ctx context.Context, list *wordlist.List, o wordlist.Options, blocked dictionary.Blocklist, struck ...string,
) (*Packed, error) {
	return packAs(ctx, "", list, o, blocked, struck...)
}

// packAs is [Pack] with an ID, unless that is empty.
func packAs(
	ctx context.Context, id string, list *wordlist.List, o wordlist.Options, blocked dictionary.Blocklist,
	struck ...string,
) (*Packed, error) {
	o.Ranked = o.Ranked && list.Report().Counts
	p := packer{Entry: Entry{Version: formatVersion, Ranked: o.Ranked, IgnoreAccents: o.IgnoreAccents}}
	for _, letters := range list.Lengths() {
		p.Sections = append(p.Sections, Section{Letters: letters})
		for word, rarity := range dictionary.Polling(ctx, list.Words(letters)) {
			if slices.Contains(struck, word) {
				continue
			}
			p.add(word, rarity)
			if blocked.Has(word) {
				p.Offensive++
			}
			if p.done%1024 == 0 {
				progress.Report(ctx, p.done, list.Len())
			}
		}
		if last := len(p.Sections) - 1; p.Sections[last].Words == 0 {
			p.Sections = p.Sections[:last]
		} else {
			p.closePart()
		}
	}
	if p.size <= longestInline {
		p.Words = strings.Join(p.words, ",")
		if p.Ranked {
			p.Ranks = strings.Join(p.ranks, ",")
		}
	}
	p.ID = cmp.Or(id, idOfParts(ctx, p.parts)+optionLetters(o))
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	packed := &Packed{Entry: p.Entry, parts: map[string][]byte{}}
	for i, key := range p.partKeys() {
		packed.parts[key] = p.parts[i]
	}
	return packed, nil
}

func (p *packer) add(word string, rarity int) {
	p.done++
	p.Sections[len(p.Sections)-1].Words++
	p.size += len(word) + 1
	if p.size <= longestInline {
		p.words = append(p.words, word)
		p.ranks = append(p.ranks, strconv.Itoa(rarity))
	}
	if len(p.open) >= partSize {
		p.closePart()
	}
	p.open = append(p.open, word...)
	if rarity != 0 {
		p.open = strconv.AppendInt(append(p.open, ' '), int64(rarity), 10)
	}
	p.open = append(p.open, '\n')
}

func (p *packer) closePart() {
	p.parts = append(p.parts, bytes.Clone(p.open))
	p.Sums = append(p.Sums, crc32.ChecksumIEEE(p.open))
	p.open = p.open[:0]
	p.Sections[len(p.Sections)-1].Parts++
}

// idOfParts is of no use if ctx is done.
func idOfParts(ctx context.Context, parts [][]byte) string {
	hash := digest.New()
	for i := 0; i < len(parts) && ctx.Err() == nil; i++ {
		hash.Add(parts[i])
	}
	return idOf(hash)
}

func optionLetters(o wordlist.Options) string {
	letters := "-"
	if o.IgnoreAccents {
		letters += "a"
	}
	if o.DropNames {
		letters += "n"
	}
	if o.Ranked {
		letters += "r"
	}
	return strings.TrimSuffix(letters, "-")
}

// OptionsFor returns the options with which the list that has an ID was read.
func OptionsFor(id string) wordlist.Options {
	_, letters, _ := strings.Cut(id, "-")
	return wordlist.Options{
		IgnoreAccents: strings.Contains(letters, "a"),
		DropNames:     strings.Contains(letters, "n"),
		Ranked:        strings.Contains(letters, "r"),
	}
}

func idOf(hash *digest.Hash) string {
	sum := hash.Sum()
	return hex.EncodeToString(sum[:idBytes])
}
