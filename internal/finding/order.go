package finding

import (
	"slices"

	"wordladder/internal/mistake"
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
			found := s.at(t.step, OutOfOrder,
				"Line %d takes %s, which is %s from the start, while %s, which is %s from it, is still waiting.",
				s.line(t.step), t.word, moves(s.distance[t.word]), nearer.word, moves(s.distance[nearer.word]))
			if t.newest && s.holders[t.source].Shape == List {
				return found.adding("It takes the newest word, as a stack does.").named(mistake.Stack)
			}
			return found.cured("Take the words in the order in which they joined, so that nearer ones come first.")
		}
		isTaken[t.word] = true
	}
	return nil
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
			return s.at(t.step, OutOfOrder,
				"Line %d goes deeper before it has tried the nearer words. It comes to %s after %s, "+
					"and never comes back to it by the short way, which is %s.",
				s.line(t.step), t.word, moves(t.nesting), moves(shortest)).named(mistake.GoingDeep)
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
			isTaken := slices.ContainsFunc(
				all[:at],
				func(t take) bool { return t.word == c.word && t.source == c.holder },
			)
			return c.entered && c.holder == before.source && c.step < now.step && !isTaken &&
				depth[c.word] == depth[before.word]
		}
		if waiting := first(s.changes, isLeftWaiting); waiting != nil {
			return s.at(now.step, OutOfOrder,
				"After %s, line %d turns to the other end, while %s still waits in the same layer. "+
					"The first place where the two ends meet is then not always the best.",
				before.word, s.line(now.step), waiting.word).named(mistake.FirstMeeting)
		}
	}
	return nil
}
