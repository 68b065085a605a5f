package question

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"wordladder/internal/move"
	"wordladder/internal/problem"
	"wordladder/internal/say"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// Explain words an obstacle.
func (q Question) Explain(p Obstacle) say.Message {
	switch p.Cause {
	case NotAWord:
		return ExplainWord(p.Err, p.Field.prompt())
	case OtherLength:
		return q.explainLength(p)
	case Avoided:
		return explainConflict(p)
	case NoLadder:
		return say.Text("problem.no-ladder").Quote("from", p.Island.Leg[0]).Quote("to", p.Island.Leg[1])
	}
	if p.Field == Via {
		return say.Text("problem.waypoint-unlisted").Quote("word", p.Word)
	}
	return say.Text("problem.unlisted").Quote("word", p.Word)
}

// Output answers the question as a judge wants it. It searches, unless the question's words were too faulty to load.
func (p Posed) Output(ctx context.Context, counts problem.Output) say.Message {
	var all *solver.Ladders
	if p.Graph != nil {
		all, _ = p.Shortest(ctx) // A judge has one answer for every reason that there is no ladder.
	}
	words := 0
	if all != nil {
		words = len(all.Best())
	}
	output := say.Integer(counts.Of(words))
	if counts == problem.Ladders {
		output = say.Verbatim(printLadders(all))
	}
	switch {
	case words > 1 && counts == problem.Ladders:
		return say.Text("output.ladders").Part("output", output).
			BigCount("ladders", say.DigitsOf(all.Count())).Count("words", words)
	case words > 1:
		return say.Text("output.ladder").Part("output", output).Count("words", words).Count("moves", words-1)
	case p.From == p.To:
		return say.Text("output.same-word").Part("output", say.Integer(0))
	case p.Graph != nil && p.Ends < To.ExcusedBy() && !p.Lists(p.To):
		return say.Text("output.unlisted").Part("output", output).Word("word", p.To)
	case p.Graph != nil && p.Ends < From.ExcusedBy() && !p.Lists(p.From):
		return say.Text("output.unlisted").Part("output", output).Word("word", p.From)
	}
	return say.Text("output.no-ladder").Part("output", output).Word("from", p.From).Word("to", p.To)
}

// printLadders writes ladders, of which there may be none, as LeetCode does. Dots stand for any after the first few.
func printLadders(all *solver.Ladders) string {
	const mostBytes = 600
	if all == nil {
		return "[]"
	}
	var printed []string
	size := 0
	for ladder := range all.All() {
		if size > mostBytes {
			printed = append(printed, "…")
			break
		}
		printed = append(printed, `["`+strings.Join(ladder, `","`)+`"]`)
		size += len(printed[len(printed)-1])
	}
	return "[" + strings.Join(printed, ",") + "]"
}

func (f Field) prompt() say.Message {
	if f == From {
		return say.Text("problem.type-a-start")
	}
	return say.Text("problem.type-a-goal")
}

// ExplainWord words an error from [wordlist.Normalize].
func ExplainWord(err error, ifEmpty say.Message) say.Message {
	bad, ok := errors.AsType[*wordlist.WordError](err)
	switch {
	case !ok || bad.Fault == wordlist.Empty:
		return ifEmpty
	case bad.Fault == wordlist.TooLong:
		return say.Text("problem.too-long").Count("most", wordlist.MaxLetters)
	case unicode.IsSpace(bad.Char):
		return say.Text("problem.has-a-space")
	case !unicode.IsGraphic(bad.Char):
		return say.Text("problem.hidden-character").With("code", fmt.Sprintf("%U", bad.Char))
	}
	return say.Text("problem.not-a-letter").Quote("character", string(bad.Char))
}

func (q Question) explainLength(p Obstacle) say.Message {
	letters := wordlist.Letters(q.From)
	if p.Field == Via {
		return say.Text("problem.waypoint-length").Quote("word", p.Word).Count("letters", letters)
	}
	return say.Text("problem.unequal-lengths").
		Quote("from", q.From).Count("fromLetters", letters).
		Quote("to", q.To).Count("toLetters", wordlist.Letters(q.To))
}

func explainConflict(p Obstacle) say.Message {
	switch p.Field {
	case From:
		return say.Text("problem.avoiding-the-start").Quote("word", p.Word)
	case To:
		return say.Text("problem.avoiding-the-goal").Quote("word", p.Word)
	}
	return say.Text("problem.avoiding-a-waypoint").Quote("word", p.Word)
}

// Explain words the island.
func (i Island) Explain() say.Message {
	others := say.And(say.Each(i.Others, say.Verbatim))
	switch {
	case i.Size == 1 && i.Avoiding:
		return say.Text("island.avoiding.alone").Quote("word", i.Word)
	case i.Size == 1:
		return say.Text("island.alone").Quote("word", i.Word)
	case i.Others != nil && i.Avoiding:
		return say.Text("island.avoiding.small").Quote("word", i.Word).Count("size", i.Size).Part("others", others)
	case i.Others != nil:
		return say.Text("island.small").Quote("word", i.Word).Count("size", i.Size).Part("others", others)
	case i.Avoiding:
		return say.Text("island.avoiding.large").Quote("word", i.Word).Count("size", i.Size).Quote("beyond", i.Beyond)
	}
	return say.Text("island.large").Quote("word", i.Word).Count("size", i.Size).Quote("beyond", i.Beyond)
}

// Label words the remedy as an offer.
func (r Remedy) Label() say.Message {
	switch {
	case r.StopAvoiding:
		return say.Text("remedy.stop-avoiding").Count("moves", r.Moves)
	case r.LargestList && r.Allow == 0:
		return say.Text("remedy.large-list").Count("moves", r.Moves)
	case r.LargestList:
		return say.Text("remedy.every-move-and-large-list").Count("moves", r.Moves)
	}
	for _, kind := range move.Kinds {
		if kind.Rule == r.Allow {
			return say.Text("remedy.allow-move").Part("move", kind.Phrase).Count("moves", r.Moves)
		}
	}
	return say.Text("remedy.every-move").Count("moves", r.Moves)
}
