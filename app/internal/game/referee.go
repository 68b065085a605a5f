package game

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"wordladder/app/internal/asking"
	"wordladder/app/internal/library"
	"wordladder/app/internal/move"
	"wordladder/internal/phrase"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// A Referee judges play on one pair. Par comes from the question's list, but a
// move may use any word of the large list, so nobody's real word is refused.
type Referee struct {
	asking.Question
	ListName string
	allowed  *solver.Graph
}

// NewReferee loads the words that a player may use.
func NewReferee(ctx context.Context, lib *library.Library, q asking.Question) (r *Referee, err error) {
	r = &Referee{Question: q, ListName: lib.Name(q.List), allowed: q.Graph}
	if _, larger := q.Larger(lib); larger != nil {
		r.allowed, err = q.Query().Graph(ctx, larger)
	}
	return r, err
}

// onward returns the best ladder from a word to the goal without some words, or nil.
// It keeps to the list that par is from, unless rarer words do better.
func (r *Referee) onward(word string, without []string) []string {
	options := []solver.Option{solver.EndsNone, r.Rules, solver.Avoid(without...)}
	ladder, _ := r.allowed.Ladder(word, r.To, options...)
	if listed, _ := r.Graph.Ladder(word, r.To, options...); len(listed) == len(ladder) {
		return listed
	}
	return ladder
}

// unlisted returns the words between a ladder's ends that are not in the list that par is from.
func (r *Referee) unlisted(ladder []string) (words []string) {
	for _, word := range ladder[1:] {
		if _, listed := r.Graph.Rarity(word); !listed && word != r.To {
			words = append(words, phrase.Quote(word))
		}
	}
	return words
}

// Judge returns typed text as the next word of a ladder, or else why it is refused.
func (r *Referee) Judge(ladder []string, text string) (word, refusal string) {
	word, err := r.Source.Normalize(text)
	if err != nil {
		return "", asking.NotAWord(err, "Type the next word.")
	}
	last, quoted := ladder[len(ladder)-1], phrase.Quote(word)
	_, listed := r.allowed.Rarity(word)
	// In a graph of no words, two words are joined only if they are one move apart.
	_, err = new(solver.Graph).Distance(last, word, solver.EndsNone, r.Rules)
	_, unequal := errors.AsType[*solver.LengthError](err)
	switch {
	case word == last:
		return "", "That is the word you are on: change it."
	case slices.Contains(ladder, word):
		return "", quoted + " is already in your ladder. Undo to go back to it."
	case unequal:
		return "", fmt.Sprintf("%s has %s; use %d.", quoted, phrase.Count(wordlist.Letters(word), "letter"), wordlist.Letters(last))
	case err != nil && r.Rules == 0:
		return "", fmt.Sprintf("%s changes %d letters of %s; change just one.", quoted, changes(last, word), phrase.Quote(last))
	case err != nil:
		return "", quoted + " is not one move from " + phrase.Quote(last) + "."
	case !listed && word != r.To:
		return "", quoted + " is not a word in the list."
	}
	return word, ""
}

func changes(a, b string) (n int) {
	other := []rune(b)
	for i, r := range []rune(a) {
		if r != other[i] {
			n++
		}
	}
	return n
}

// Hint says as much as the game's stage allows about the way on from its last word.
func (r *Referee) Hint(g Game) string {
	if g.Stage == 0 || g.Over() {
		return ""
	}
	rest := r.onward(g.Last(), g.Ladder[:g.Moves()])
	if rest == nil {
		return "There is no way on from here without using a word again. Undo a move."
	}
	hint := "You can finish in " + phrase.Count(len(rest)-1, "more move")
	if r.unlisted(rest) != nil {
		hint += ", with a rare word"
	}
	letters, _ := move.Between(g.Last(), rest[1])
	at := slices.IndexFunc(letters, func(l move.Letter) bool { return l.Kind != move.Kept || l.Lost != 0 })
	switch l := letters[at]; {
	case g.Stage == 1:
		return hint + "."
	case g.Stage == LastStage:
		return hint + ". Try *" + rest[1] + "*."
	case l.Kind == move.Changed:
		return fmt.Sprintf("%s. Change letter %d, the *%c*.", hint, at+1, unicode.ToUpper(l.Was))
	case l.Kind == move.Added:
		return fmt.Sprintf("%s. Add a letter, as letter %d.", hint, at+1)
	case l.Lost != 0:
		return fmt.Sprintf("%s. Drop the *%c*.", hint, unicode.ToUpper(l.Lost))
	}
	return hint + ". Rearrange the letters."
}

// A Review is a ladder measured against par.
type Review struct {
	Nearer  []bool   // for each move, whether it came nearer the goal
	Left    []int    // for each word, the fewest moves from it to the goal
	Lost    int      // the move that lost par, from 1; or 0
	Better  []string // a ladder that keeps par and as much of the player's as it can, if theirs did not
	Verdict string
}

// Review judges a legal ladder, finished or not.
func (r *Referee) Review(ladder []string, par int) Review {
	var v Review
	kept := 0 // moves after which par could still be made
	for i, word := range ladder {
		v.Left = append(v.Left, len(r.onward(word, nil))-1)
		if i > 0 {
			v.Nearer = append(v.Nearer, v.Left[i] < v.Left[i-1])
		}
		if i+v.Left[i] <= par {
			kept = i
		}
	}
	moves, won := len(ladder)-1, ladder[len(ladder)-1] == r.To
	if kept < moves || !won {
		v.Better = append(slices.Clone(ladder[:kept]), r.onward(ladder[kept], nil)...)
		// Par was set without rare words, so show it without them if it can be.
		if listed, err := r.Graph.Ladder(ladder[kept], r.To, solver.EndsNone, r.Rules); err == nil && kept+len(listed)-1 <= par {
			v.Better = append(v.Better[:kept], listed...)
		}
	}
	switch rare := r.unlisted(ladder); {
	case kept < moves:
		v.Lost = kept + 1
		v.Verdict = fmt.Sprintf("Move %d, to *%s*, lost par. From *%s*, *%s* would have kept it.", v.Lost, ladder[v.Lost], ladder[kept], v.Better[v.Lost])
	case !won:
		v.Verdict = "Par was still within reach, by *" + v.Better[kept+1] + "*."
	case moves < par && rare != nil:
		v.Verdict = "Congratulations: you beat par! It was set on " + strings.ReplaceAll(r.ListName, "*", "") + ", and you used the rarer " +
			phrase.Plural(len(rare), "word ", "words ") + phrase.List(rare) + "."
	case moves < par:
		v.Verdict = "Congratulations: you beat par! The word list has grown since it was set."
	default:
		v.Verdict = "Well played: every move kept par."
	}
	return v
}

// Split returns the words of a ladder that was pasted, with any numbers,
// arrows or punctuation between them, and without a closing "(4 moves)".
func Split(text string) []string {
	if at := strings.LastIndex(text, "("); at > 0 && strings.Contains(text[at:], "move") {
		text = text[:at]
	}
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
}

// Replay judges each move of a pasted ladder. It stops at the first that is refused.
func (r *Referee) Replay(words []string) (ladder []string, refusal string) {
	ladder = []string{r.From}
	for i, text := range words[1:] {
		word, refusal := r.Judge(ladder, text)
		if refusal != "" {
			return nil, fmt.Sprintf("Move %d is not allowed: %s", i+1, strings.TrimSuffix(refusal, " Undo to go back to it."))
		}
		ladder = append(ladder, word)
	}
	return ladder, ""
}
