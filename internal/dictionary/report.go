package dictionary

import (
	"strings"

	"wordladder/internal/say"
	"wordladder/solver/wordlist"
)

// Skipped words the entries that the reader left out of a file, a message for
// each reason. It gives no example that mentions a word of hidden.
func Skipped(file *wordlist.List, hidden Blocklist) (messages []say.Message) {
	for i, skip := range file.Report().Skipped {
		var examples []string
		for _, example := range skip.Examples {
			if !hidden.Mentions(example) {
				examples = append(examples, say.Quote(example).String())
			}
		}
		reason := skipReason(file.Facts().Skipped[i])
		if examples == nil {
			messages = append(messages, say.Text("reader.skipped").Count("count", skip.Count).Part("reason", reason))
			continue
		}
		if skip.Count > len(examples) {
			examples = append(examples, "…")
		}
		messages = append(messages, say.Text("reader.skipped-such-as").
			Count("count", skip.Count).Part("reason", reason).With("examples", strings.Join(examples, ", ")))
	}
	return messages
}

func skipReason(kind wordlist.Kind) say.Message {
	switch kind {
	case wordlist.SkipTooLong:
		return say.Text("reader.skip.too-long").Count("most", wordlist.MaxLetters)
	case wordlist.SkipBadBytes:
		return say.Text("reader.skip.bad-bytes")
	case wordlist.SkipName:
		return say.Text("reader.skip.name")
	case wordlist.SkipTitle:
		return say.Text("reader.skip.title")
	case wordlist.SkipTotals:
		return say.Text("reader.skip.totals")
	case wordlist.SkipComment:
		return say.Text("reader.skip.comment")
	case wordlist.SkipEmptyCell:
		return say.Text("reader.skip.empty-cell")
	case wordlist.SkipOtherShape:
		return say.Text("reader.skip.other-shape")
	case wordlist.SkipOtherPlace:
		return say.Text("reader.skip.other-place")
	case wordlist.SkipUnquoted:
		return say.Text("reader.skip.unquoted")
	}
	return say.Text("reader.skip.not-letters")
}
