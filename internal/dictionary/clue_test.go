package dictionary

import "testing"

func TestAClueDoesNotNameItsWord(t *testing.T) {
	for _, test := range []struct{ word, definition, want string }{
		{"cords", "cord: a rope; corded cloth", "a rope; ___ cloth (ends in -s)"},
		{"sun", "the star that gives Sunlight", "the star that gives ___"},
		{"happy", "glad, and not (unhappy)", "glad, and not (___)"},
		{"cried", "cry: to shed tears", "to shed tears (ends in -ed)"},
		{"going", "go: to go to a good place", "to ___ to a good place (ends in -ing)"},
		{"ran", "he ___ fast and won", "he ___ fast and won"},
		{"sadly", "", ""},
		{"happy", "not unhappy", ""},
		{"ends", "end: the last part", ""},
		{"was", "be: to exist", ""},
		{"fed", "feed: to give food to", "to give food to (in the past)"},
		{"mice", "mouse: a small rodent", "a small rodent (more than one)"},
		{"braid", "to make by braiding or interlacing", "to make by interlacing"},
		{"pat", "to tap Dogs with a hand", "to tap ___ with a hand"},
		{"pup", "young dog", ""},
	} {
		clue := Definitions{test.word: test.definition}.Clue(test.word, Answers{"dog": true})
		if clue.IsZero() != (test.want == "") || !clue.IsZero() && clue.String() != test.want {
			t.Errorf("%s: got %q, want %q", test.word, clue, test.want)
		}
	}
}
