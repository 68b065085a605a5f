package finding

import (
	"slices"

	"wordladder/internal/mistake"
	"wordladder/internal/say"
	"wordladder/internal/source"
)

// These rules explain a ladder that is longer than it need be.

// takesOutOfOrder looks for a far word that is taken while a nearer one waits.
func takesOutOfOrder(s *search) *Finding {
	if !s.isPlain() || s.recursive {
		return nil
	}
	isTaken := map[string]bool{}
	for _, t := range s.takes {
		waits := func(c change) bool {
			isWaiting := !isTaken[c.word] || t.newest && slices.Contains(t.rest, c.word)
			return c.step < t.step && isWaiting && s.distance[c.word] < s.distance[t.word]
		}
		if nearer := first(s.joins, waits); nearer != nil {
			return s.takenTooSoon(t, nearer.word).about(nearer.word)
		}
		isTaken[t.word] = true
	}
	return nil
}

func (s *search) takenTooSoon(t take, nearer string) *Finding {
	found := s.at(t.step, OutOfOrder, say.Text("finding.out-of-order").Count("line", s.line(t.step)).
		Word("word", t.word).Part("far", moves(s.distance[t.word])).
		Word("nearer", nearer).Part("near", moves(s.distance[nearer])))
	switch {
	case s.says(t.step, "heappop"):
		return found.cured(say.Text("cure.count-first"))
	case !t.newest || s.holders[t.source].Shape != List:
		return found.cured(say.Text("cure.in-order"))
	case s.Program.Language == source.JavaScript:
		found.cured(say.Text("cure.shift"))
	}
	return found.adding(say.Text("finding.takes-newest")).named(mistake.Stack)
}

// goesDeep looks for a word of a shortest ladder that a recursion enters only by a long way.
func goesDeep(s *search) *Finding {
	if !s.isPlain() || !s.recursive {
		return nil
	}
	for _, t := range s.takes {
		shortest := s.distance[t.word]
		isShort := func(other take) bool { return other.word == t.word && other.nesting == shortest }
		isOnALadder := shortest+s.left[t.word] == s.distance[s.To]
		if t.nesting > shortest && isOnALadder && !slices.ContainsFunc(s.takes, isShort) {
			text := say.Text("finding.goes-deep").Count("line", s.line(t.step)).
				Word("word", t.word).Part("far", moves(t.nesting)).Part("near", moves(shortest))
			return s.at(t.step, OutOfOrder, text).named(mistake.GoingDeep)
		}
	}
	return nil
}

// meetsTooSoon looks for a search from both ends that changes sides in the middle of a layer.
func meetsTooSoon(s *search) *Finding {
	if !s.twoEnded || s.recursive {
		return nil
	}
	all := slices.Clone(s.takes)
	for _, c := range s.courses {
		if c.takes[0].word == s.To && s.line(c.takes[0].step) != s.line(s.takes[0].step) {
			all = append(all, c.takes...)
		}
	}
	slices.SortFunc(all, func(a, b take) int { return a.step - b.step })
	for at := 1; at < len(all); at++ {
		before, now := all[at-1], all[at]
		if before.source == now.source {
			continue
		}
		depth := s.distance
		if first(all, func(t take) bool { return t.source == before.source }).word == s.To {
			depth = s.left
		}
		isLeftWaiting := func(c change) bool {
			isTaken := slices.ContainsFunc(all[:at], func(t take) bool {
				return t.word == c.word && t.source == c.holder
			})
			return c.entered && c.holder == before.source && c.step < now.step && !isTaken &&
				depth[c.word] == depth[before.word]
		}
		if waiting := first(s.changes, isLeftWaiting); waiting != nil {
			text := say.Text("finding.meets-too-soon").
				Word("word", before.word).Count("line", s.line(now.step)).Word("waiting", waiting.word)
			return s.at(now.step, OutOfOrder, text).named(mistake.FirstMeeting)
		}
	}
	return nil
}
