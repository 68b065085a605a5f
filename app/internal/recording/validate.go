package recording

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"unicode/utf8"

	"wordladder/internal/say"
	"wordladder/solver/wordlist"
)

// Each function here returns the first reason to refuse a written recording, or a zero message. Fields are named as
// the JSON has them.

func tooMany(field string, most int) say.Message {
	return say.Text("recording.too-many").Quote("field", field).Count("most", most)
}

func invalid(field, value string) say.Message {
	return say.Text("recording.invalid").Quote("field", field).Quote("value", value)
}

func (f writtenFile) validate() say.Message {
	switch {
	case f.Format != formatName:
		return invalid("format", f.Format)
	case f.Version != formatVersion:
		return invalid("version", strconv.Itoa(f.Version))
	case len(f.Steps) == 0:
		return invalid("steps", "[]")
	case len(f.Steps) > mostSteps:
		return tooMany("steps", mostSteps)
	case len(f.Code) > mostCodeLines:
		return tooMany("code", mostCodeLines)
	}
	refusal := cmp.Or(
		validateWords("from", f.From), validateWords("to", f.To), validateWords("words", f.Words...),
		validateTexts("title", longestText, f.Title), validateTexts("code", longestText, f.Code...),
	)
	for at := 0; at < len(f.Steps) && refusal.IsZero(); at++ {
		if why := f.Steps[at].validate(len(f.Code)); !why.IsZero() {
			refusal = say.Text("recording.in-step").Count("step", at).Part("why", why)
		}
	}
	return refusal
}

func (s writtenStep) validate(codeLines int) say.Message {
	if _, known := unitsByName[s.Stop]; !known {
		return invalid("stop", s.Stop)
	}
	if s.Line < 0 || s.Line > codeLines {
		return invalid("line", strconv.Itoa(s.Line))
	}
	refusal := cmp.Or(
		validateTexts("caption", longestText, s.Caption),
		validateWords("seen", s.Seen...), validateWords("waiting", s.Waiting...), validateWords("done", s.Done...),
		validateWords("way", s.Way...),
		validateWords("parents", slices.Sorted(maps.Keys(s.Parents))...),
		validateWords("parents", slices.Sorted(maps.Values(s.Parents))...),
		validateWords("current", cmp.Or(s.Current, "none")), validateWords("trying", cmp.Or(s.Trying, "none")),
	)
	for _, lane := range s.Lanes {
		refusal = cmp.Or(refusal, lane.validate())
	}
	return refusal
}

func (l writtenLane) validate() say.Message {
	role, known := rolesByName[l.Role]
	switch {
	case !known:
		return invalid("role", l.Role)
	case l.Name == "":
		return invalid("name", l.Name)
	case len(l.Words) > mostChips:
		return tooMany(l.Name, mostChips)
	case role == Variable && len(l.Words) > 1:
		return tooMany(l.Name, 1)
	case len(l.Notes) > len(l.Words):
		return tooMany("notes", len(l.Words))
	}
	return cmp.Or(
		validateTexts("name", longestLabel, l.Name), validateTexts("notes", longestLabel, l.Notes...),
		validateWords(l.Name, l.Words...),
	)
}

// validateWords accepts only words that are spelt as a list spells them.
func validateWords(field string, words ...string) say.Message {
	for _, text := range words {
		if word, err := wordlist.Normalize(text); err != nil || word != text {
			return say.Text("recording.not-a-word").Quote("field", field).Quote("value", text)
		}
	}
	return say.Message{}
}

func validateTexts(field string, longest int, texts ...string) say.Message {
	for _, text := range texts {
		if utf8.RuneCountInString(text) > longest {
			return say.Text("recording.too-long").Quote("field", field).Count("most", longest)
		}
	}
	return say.Message{}
}
