package listing

import (
	"strings"

	"wordladder/internal/say"
)

// A Problem is what a program is to solve. Its words are only letters, so they need no escaping.
type Problem struct {
	From, To   string
	Words      []string
	Ladder     []string // the answer, or nil
	OtherRules bool     // The programs only change a letter, so their answer may be another.
}

// Each program has one line with this pair and this list.
const examplePair, exampleWords = `"hit", "cog"`, `"hot", "dot", "dog", "lot", "log", "cog"`

// Program returns the text to copy: in a real language, one that runs as it stands on a problem.
func (l Listing) Program(p Problem) string {
	var program strings.Builder
	for line := range strings.Lines(l.whole) {
		if strings.Contains(line, examplePair) {
			margin := strings.TrimSuffix(line, strings.TrimLeft(line, " \t"))
			program.WriteString(margin + languages[l.Language].comment + p.answer().String() + "\n")
			replacer := strings.NewReplacer(exampleWords, quoted(p.Words...), examplePair, quoted(p.From, p.To))
			line = replacer.Replace(line)
		}
		program.WriteString(line)
	}
	return program.String()
}

func quoted(words ...string) string {
	if len(words) == 0 {
		return ""
	}
	return `"` + strings.Join(words, `", "`) + `"`
}

func (p Problem) answer() say.Message {
	switch {
	case p.OtherRules:
		return say.Text("listing.only-changes")
	case len(p.Ladder) == 0:
		return say.Text("listing.no-ladder")
	}
	return say.Text("listing.answer").With("ladder", strings.Join(p.Ladder, " "))
}
