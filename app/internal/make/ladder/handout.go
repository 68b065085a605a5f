package ladder

import (
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"strings"

	"wordladder/app/internal/link"
	"wordladder/app/internal/make/fill"
	"wordladder/internal/dictionary"
	"wordladder/internal/move"
	"wordladder/internal/say"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// A Handout is a ladder as pupils meet it. It needs no word list.
type Handout struct {
	Title, Instructions string
	// Rules say what a move is, if the instructions are the teacher's own. Only paper has them.
	Rules string
	Words []string
	Clues []string // one for each word, which may be empty
	Layout
}

// Handout returns the draft with the usual text wherever the teacher has written none.
func (d Draft) Handout(definitions dictionary.Definitions) Handout {
	h := Handout{
		Title:        cmp.Or(d.Title, d.UsualTitle()),
		Instructions: cmp.Or(d.Instructions, d.UsualInstructions()),
		Words:        d.Words,
		Layout:       d.Layout,
	}
	if d.Instructions != "" {
		h.Rules = d.UsualInstructions()
	}
	h.Clues = d.UsualClues(definitions)
	for at, word := range d.Words {
		if clue, written := d.Clues[word]; written {
			h.Clues[at] = clue
		}
	}
	return h
}

// UsualClues returns a clue for each rung from its definition, which may be empty. None shows a word that the
// sheet asks for. The last word is printed there, so a clue may have it; see [Handout.ClueInPlay].
func (d Draft) UsualClues(definitions dictionary.Definitions) (clues []string) {
	answers := Handout{Words: d.Words}.answersOnPaper()
	for _, word := range d.Words {
		clues = append(clues, definitions.Clue(word, answers).String())
	}
	return clues
}

// answersAfter returns the words of a ladder that are still to be found when a pupil has got as far as some rung.
func answersAfter(words []string, rung int) dictionary.Answers {
	known := words[:min(rung+1, len(words))]
	return dictionary.AnswersOf(fill.Missing(words, known))
}

// TitleAt returns the title with a blank for each word after some rung.
func (h Handout) TitleAt(rung int) string { return answersAfter(h.Words, rung).BlankedIn(h.Title) }

// IsGiven reports whether the sheet has a rung filled in. A ladder of two words still has one to find.
func (h Handout) IsGiven(at int) bool { return at == 0 || at == len(h.Words)-1 && at > 1 }

// PaperTitle returns the title with a blank for each word that the sheet asks for.
func (h Handout) PaperTitle() string { return h.answersOnPaper().BlankedIn(h.Title) }

// answersOnPaper returns the words that the sheet asks for.
func (h Handout) answersOnPaper() dictionary.Answers {
	if last := len(h.Words) - 1; h.IsGiven(last) {
		return answersAfter(h.Words[:last], 0)
	}
	return answersAfter(h.Words, 0)
}

// ClueInPlay returns a rung's clue with a blank for the last word, which Play it asks for although the sheet does not.
func (h Handout) ClueInPlay(at int) string {
	return answersAfter(h.Words, len(h.Words)-2).BlankedIn(h.Clues[at])
}

// Unclued returns the words that the sheet asks for without a clue.
func (h Handout) Unclued() (words []string) {
	for at, word := range h.Words {
		if !h.IsGiven(at) && h.Clues[at] == "" {
			words = append(words, word)
		}
	}
	return words
}

// HasClues reports whether any word that the sheet asks for has one.
func (h Handout) HasClues() bool {
	for at, clue := range h.Clues {
		if !h.IsGiven(at) && clue != "" {
			return true
		}
	}
	return false
}

// UsualTitle names the ladder by its ends.
func (d Draft) UsualTitle() string {
	if len(d.Words) < 2 {
		return ""
	}
	return say.Text("make.usual-title").With("from", d.Words[0]).With("to", d.Words[len(d.Words)-1]).String()
}

// UsualInstructions say which moves there are.
func (d Draft) UsualInstructions() string {
	if d.Rules == solver.Change {
		return say.Text("make.usual-instructions").String()
	}
	return say.Text("make.usual-instructions.with-moves").Part("moves", move.Phrase(d.Rules)).String()
}

// LowerCase reports whether the words are shown so, by choice or because they have no capitals.
func (h Handout) LowerCase() bool { return !h.Capitals || !move.HasCapitals(h.Words...) }

// Link returns the link that plays the ladder. Its code keeps the answers from a glance, and is no secret: it is the
// Base64 of a CRC-32 and of some lines, which are the title, the instructions and a "word:clue" for each rung.
func (h Handout) Link() link.Link {
	lines := []string{h.Title, h.Instructions}
	for i, word := range h.Words {
		lines = append(lines, word+":"+h.Clues[i])
	}
	text := []byte(strings.Join(lines, "\n"))
	sum := binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(text))
	code := base64.RawURLEncoding.EncodeToString(append(sum, text...))
	h.Large = false // It is for paper.
	return h.addTo(link.To("make").With("view", "play")).With("code", code)
}

// ReadHandout reads what [Handout.Link] writes. It reports false for a link that has been cut short or changed.
func ReadHandout(r *link.Reader) (h Handout, whole bool) {
	data, err := base64.RawURLEncoding.DecodeString(r.Get("code"))
	if err != nil || len(data) < crc32.Size {
		return Handout{}, false
	}
	sum, text := binary.BigEndian.Uint32(data), data[crc32.Size:]
	lines := strings.Split(strings.ToValidUTF8(string(text), ""), "\n")
	rungs := len(lines) - 2
	if sum != crc32.ChecksumIEEE(text) || rungs < 2 || rungs > MostWords {
		return Handout{}, false
	}
	h = Handout{Title: lines[0], Instructions: lines[1], Layout: readLayout(r)}
	for _, line := range lines[2:] {
		spelling, clue, _ := strings.Cut(line, ":")
		word, err := wordlist.Normalize(spelling)
		if err != nil {
			return Handout{}, false
		}
		h.Words = append(h.Words, word)
		h.Clues = append(h.Clues, clue)
	}
	return h, true
}
