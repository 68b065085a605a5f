package reading

import (
	"context"
	"io"
	"slices"

	"wordladder/app/internal/host"
	"wordladder/internal/dictionary"
	"wordladder/internal/pasted"
	"wordladder/solver/wordlist"
)

const (
	// longestText is the size of the largest file whose every word is accounted for. Of a larger one, the reader's
	// counts of what it skipped have to do.
	longestText    = 256 << 10
	mostShownWhole = 300 // words
	sampleSize     = 24
)

// lookAtText compares a list with the text that it was read from, to fill in the sample and what was left out.
func (p *Preview) lookAtText(
	ctx context.Context, file host.File, list *wordlist.List, decode Decoder, spelling dictionary.Spelling,
) {
	text := startOf(file, list.Facts(), decode)
	isWhole := text != "" && file.Size <= longestText
	// A heading that was taken for a word is near the top, and has to be in the sample to be struck out.
	const top = 60 // bytes
	nearTheTop := map[string]bool{}
	for word := range pasted.Words(text[:min(len(text), top)]) {
		nearTheTop[spelling.Spell(word)] = true
	}
	stride := 1
	if list.Len() > mostShownWhole {
		stride = list.Len() / sampleSize
	}
	var taken []string
	passed := 0
	for _, letters := range list.Lengths() {
		for word := range dictionary.Polling(ctx, list.Words(letters)) {
			if passed%stride == 0 || nearTheTop[word] || slices.Contains(p.Struck, word) {
				p.Sample = append(p.Sample, word)
			}
			if isWhole {
				taken = append(taken, word)
			}
			passed++
		}
	}
	if isWhole {
		p.Text, p.LeftOut = text, pasted.LeftOut(text, spelling.Spell, taken...)
	}
}

// startOf returns up to longestText bytes of a file, decoded. It returns "" if the file is gzipped or cannot be read.
func startOf(file host.File, facts wordlist.Facts, decode Decoder) string {
	if facts.Gzipped {
		return ""
	}
	decoded, err := decode(facts.Encoding, io.LimitReader(file.Open(), longestText))
	if err != nil {
		return ""
	}
	text, _ := io.ReadAll(decoded) // The reader has just read the same.
	return string(text)
}
