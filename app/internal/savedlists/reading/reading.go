// Package reading says what was understood of a file of words, before anything is saved.
package reading

import (
	"context"
	"errors"
	"io"
	"slices"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/app/internal/savedlists"
	"wordladder/internal/dictionary"
	"wordladder/internal/progress"
	"wordladder/internal/say"
	"wordladder/solver/wordlist"
)

// A Preview is a list that has been read.
type Preview struct {
	*savedlists.Packed
	Summary   say.Message // its format and encoding
	Alarm     say.Message // if much of the file was not understood
	Sample    []string    // all of a short list, or words from across a long one; struck or not, never offensive
	Struck    []string
	Text      string   // of a small file, decoded
	LeftOut   []string // the words of that text which were not taken, apart from offensive ones
	HasCounts bool
	Guesses   []Guess
	Layout    []Guess // the other choices of format, heading and column, about which the reader had no doubt
	Notes     []say.Message
	Skipped   []say.Message
}

// An UndecidedError reports a file that is not Unicode. The page does not guess its encoding.
type UndecidedError struct{ Renderings []Rendering }

func (*UndecidedError) Error() string { return "the encoding has to be chosen" }

// Read reads a file, which can be done again with other options. They must have a Decode.
func Read(
	ctx context.Context, file host.File, o wordlist.Options, language *dictionary.BuiltIn, struck []string,
) (*Preview, error) {
	const shareOfReading = 0.7
	blocked, err := language.Blocklist()
	if err != nil {
		return nil, err
	}
	content := progress.Reader(progress.Part(ctx, 0, shareOfReading), file.Open(), file.Size)
	list, err := wordlist.Read(ctx, content, language.Spelling(o.IgnoreAccents).Reading(o))
	if found := renderings(evidence(list, err), o.Decode); found != nil {
		return nil, &UndecidedError{found}
	}
	if err != nil {
		return nil, err
	}
	packed, err := savedlists.Pack(progress.Part(ctx, shareOfReading, 1), list, o, blocked, struck...)
	if err != nil {
		return nil, err
	}
	packed.Language = link.InLanguage(language.Code).Language
	if file.Size <= savedlists.LargestSource {
		source, err := io.ReadAll(file.Open())
		if err != nil {
			return nil, err
		}
		packed.KeepSource(source, o, struck)
	}
	p := &Preview{
		Packed:    packed,
		Summary:   summary(list.Facts()),
		Struck:    struck,
		HasCounts: list.Report().Counts,
		Guesses:   Guesses(list),
		Layout:    otherChoices(list),
		Skipped:   dictionary.Skipped(list, blocked),
	}
	p.lookAtText(ctx, file, list, o.Decode, language.Spelling(o.IgnoreAccents))
	p.Sample = slices.DeleteFunc(p.Sample, blocked.Has)
	p.LeftOut = slices.DeleteFunc(p.LeftOut, blocked.Mentions)
	for _, fact := range list.Facts().Notes {
		if fact.Kind == wordlist.NoteUnread {
			p.Alarm = say.Text("reader.note.unread").Count("entries", fact.Count)
		} else {
			p.Notes = append(p.Notes, note(fact))
		}
	}
	return p, ctx.Err()
}

// evidence returns the undecoded lines from which the reader had to guess an encoding, if it did.
func evidence(list *wordlist.List, err error) string {
	if refusal, ok := errors.AsType[*wordlist.ReadError](err); ok && refusal.Fact.Kind == wordlist.RefusedBinary {
		return refusal.Fact.Text
	}
	if err != nil {
		return ""
	}
	for _, fact := range list.Facts().Guesses {
		if fact.Kind == wordlist.GuessEncoding || fact.Kind == wordlist.GuessInvalidEncoding {
			return fact.Text
		}
	}
	return ""
}
