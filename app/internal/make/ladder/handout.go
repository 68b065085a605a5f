package ladder

import (
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strings"

	"wordladder/app/internal/link"
	"wordladder/app/internal/make/fill"
	"wordladder/app/internal/savedlists"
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
	Wording
	// SheetLanguage is that of the cues. It is "" in a link that leaves them to the interface.
	SheetLanguage string
}

// Say returns a message in the language of the sheet.
func (w Wording) Say(m say.Message) say.Message { return m.In(w.Voice) }

// Spell returns a word as the sheet shows it.
func (w Wording) Spell(word string) string { return cmp.Or(w.Spelt[word], word) }

// HasAccents reports whether any word is shown with an accent that the moves ignore.
func (h Handout) HasAccents() bool {
	return slices.ContainsFunc(h.Words, func(word string) bool { return h.Spell(word) != word })
}

// Sounds returns the pinyin to print on a rung's tiles, or nil.
func (h Handout) Sounds(at int) []string {
	if !h.Pinyin {
		return nil
	}
	return h.Definitions.Sounds(h.Words[at])
}

// Handout returns the draft with the usual text wherever the teacher has written none.
func (d Draft) Handout(w Wording) Handout {
	h := Handout{
		Title:        cmp.Or(d.Title, d.UsualTitle(w)),
		Instructions: cmp.Or(d.Instructions, d.UsualInstructions(w)),
		Words:        d.Words,
		Layout:       d.Layout,
		Wording:      w,
	}
	if w.Voice != nil {
		h.SheetLanguage = w.Voice.Code
	}
	if d.Instructions != "" {
		h.Rules = d.UsualInstructions(w)
	}
	h.Clues = d.UsualClues(w)
	for at, word := range d.Words {
		if clue, written := d.Clues[word]; written {
			h.Clues[at] = clue
		}
	}
	return h
}

// UsualClues returns a clue for each rung from its definition, which may be empty. None shows a word that the
// sheet asks for. The last word is printed there, so a clue may have it; see [Handout.ClueInPlay].
func (d Draft) UsualClues(w Wording) (clues []string) {
	answers := Handout{Words: d.Words}.answersOnPaper()
	for _, word := range d.Words {
		clues = append(clues, w.Say(w.Definitions.Clue(word, answers)).String())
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
func (d Draft) UsualTitle(w Wording) string {
	if len(d.Words) < 2 {
		return ""
	}
	from, to := w.Spell(d.Words[0]), w.Spell(d.Words[len(d.Words)-1])
	return w.Say(say.Text("make.usual-title").With("from", from).With("to", to)).String()
}

// UsualInstructions say which moves there are.
func (d Draft) UsualInstructions(w Wording) string {
	if d.Rules == solver.Change {
		return w.Say(say.Text("make.usual-instructions")).String()
	}
	return w.Say(say.Text("make.usual-instructions.with-moves").Part("moves", move.Phrase(d.Rules))).String()
}

// LowerCase reports whether the words are shown so, by choice or because they have no capitals.
func (h Handout) LowerCase() bool { return !h.Capitals || !move.HasCapitals(h.Words...) }

// Link returns the link that plays the ladder. Its code keeps the answers from a glance, and is no secret: it is the
// Base64 of a CRC-32 and of some lines, which are the title, the instructions and a "word:clue" for each rung.
func (h Handout) Link() link.Link {
	lines := []string{h.Title, h.Instructions}
	for i, word := range h.Words {
		lines = append(lines, h.Spell(word)+":"+h.Clues[i])
	}
	text := []byte(strings.Join(lines, "\n"))
	sum := binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(text))
	code := base64.RawURLEncoding.EncodeToString(append(sum, text...))
	h.Large, h.Pinyin = false, false // They are for paper.
	l := WithSheetLanguage(h.addTo(link.To("make").With("view", "play")), h.SheetLanguage)
	if h.Spelling.IgnoreAccents {
		l = l.Unless("lang", link.InLanguage(h.Spelling.Language).Language, "").Switch("ignore-accents", true)
	}
	return l.With("code", code)
}

// ReadHandout reads what [Handout.Link] writes. It reports false for a link that has been cut short or changed.
func ReadHandout(r *link.Reader, lists *savedlists.Library) (h Handout, whole bool) {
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
	h.SheetLanguage, h.Spelt = ReadSheetLanguage(r.Link), map[string]string{}
	h.Spelling = lists.Files.Language(r.Language()).Spelling(r.Switch("ignore-accents"))
	for _, line := range lines[2:] {
		written, clue, _ := strings.Cut(line, ":")
		spelt, err := wordlist.Normalize(written)
		if err != nil {
			return Handout{}, false
		}
		word := h.Spelling.Spell(spelt)
		if word != spelt {
			h.Spelt[word] = spelt
		}
		h.Words = append(h.Words, word)
		h.Clues = append(h.Clues, clue)
	}
	return h, true
}
