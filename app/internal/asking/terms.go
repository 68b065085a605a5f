package asking

import (
	"slices"
	"strings"

	"wordladder/internal/phrase"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// respell puts the words of a list into the form that the question's list uses.
func (q Question) respell(words []string) string {
	for i, text := range words {
		if word, err := q.Source.Normalize(text); err == nil {
			words[i] = word
		}
	}
	return strings.Join(words, ",")
}

// WithoutWaypoint offers to drop a waypoint.
func (q Question) WithoutWaypoint(word string) Fix {
	q.Via = strings.Join(slices.DeleteFunc(q.Query().Via, func(other string) bool { return other == word }), ",")
	return Fix{"Remove the waypoint " + phrase.Quote(word), q.Pair}
}

// conflict names the first way in which the waypoints or the avoided words
// make a ladder impossible.
func (q Question) conflict() []Problem {
	asked := q.Query()
	for _, word := range asked.Avoid {
		p := Problem{Fixes: []Fix{{"Stop avoiding " + phrase.Quote(word), q.Allowing(word)}}}
		switch {
		case word == q.From:
			p.Field, p.Text = From, "You are avoiding "+phrase.Quote(word)+", but the ladder starts there."
		case word == q.To:
			p.Field, p.Text = To, "You are avoiding "+phrase.Quote(word)+", but the ladder ends there."
		case slices.Contains(asked.Via, word):
			p.Field, p.Text = Via, phrase.Quote(word)+" cannot be both a waypoint and avoided."
		default:
			continue
		}
		return []Problem{p}
	}
	for _, word := range asked.Via {
		p := Problem{Field: Via, Text: "The waypoint " + phrase.Quote(word), Fixes: []Fix{q.WithoutWaypoint(word)}}
		if letters := wordlist.Letters(q.From); q.Rules&solver.Resize == 0 && wordlist.Letters(word) != letters {
			p.Text += " does not have " + phrase.Count(letters, "letter") + ", as the ladder’s words must."
		} else if _, listed := q.Graph.Rarity(word); !listed {
			p.Text += " is not in the word list."
		} else {
			continue
		}
		return []Problem{p}
	}
	return nil
}
