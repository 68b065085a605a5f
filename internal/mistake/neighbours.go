package mistake

import "slices"

// neighbours returns the moves that the search finds from a word, in the order in which it tries them.
func (s *search) neighbours(word int) []move {
	moves := slices.DeleteFunc(s.moves(word, s.mistake), func(m move) bool {
		return m.to == word && !s.ownNeighbour || s.leavesTheList(m)
	})
	s.countChecks(word, len(moves))
	if s.makes(ChangedList) {
		return s.removeWhileLooping(moves)
	}
	s.sort(moves, s.order)
	return moves
}

func (s *search) leavesTheList(m move) bool {
	excused := m.to == s.goal && s.makes(GoalUnchecked) || m.to == s.start && s.twoEnded
	return !s.listed[m.to] && !excused
}

// countChecks adds the work of finding some neighbours, done slowly or done in the way that cures that.
func (s *search) countChecks(word, neighbours int) {
	const otherLetters = 25
	spellings := otherLetters * len([]rune(s.words[word]))
	switch {
	case s.makes(ScanList):
		s.checks += len(s.Words)
	case s.checksLike == ScanList:
		s.checks += neighbours
	case s.makes(ListLookup): // A spelling that is listed is found halfway, on average.
		s.checks += (spellings-neighbours)*len(s.Words) + neighbours*(len(s.Words)+1)/2
	case s.checksLike == ListLookup:
		s.checks += spellings
	}
}

// removeWhileLooping goes through the list by index and removes each neighbour, so it skips the word after each.
func (s *search) removeWhileLooping(moves []move) (found []move) {
	if s.remaining == nil {
		s.remaining = s.inListedOrder()
	}
	for at := 0; at < len(s.remaining); at++ {
		isNext := func(m move) bool { return m.to == s.remaining[at] }
		if next := slices.IndexFunc(moves, isNext); next >= 0 {
			found = append(found, moves[next])
			s.remaining = slices.Delete(s.remaining, at, at+1)
		}
	}
	return found
}

func (b *Bench) inListedOrder() []int {
	ids := []int{}
	for place, word := range slices.Concat(b.Words, []string{b.To}) {
		if id := b.id(word); b.listed[id] && b.place[id] == place {
			ids = append(ids, id)
		}
	}
	return ids
}
