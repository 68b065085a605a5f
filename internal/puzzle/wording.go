package puzzle

import "wordladder/internal/say"

// Explain words the shortfall for a page.
func (s *Shortfall) Explain() say.Message {
	kind := say.Text("shortfall.kind").Count("letters", s.Letters).Count("moves", s.Moves)
	if s.Unique {
		kind = say.Text("shortfall.unique-kind").Count("letters", s.Letters).Count("moves", s.Moves)
	}
	switch s.Lack() {
	case TooFew:
		return say.Text("shortfall.too-few").Count("found", s.Found).Part("kind", kind)
	case NoneUnique:
		return say.Text("shortfall.none-unique").Part("kind", kind)
	case NoneSoLong:
		return say.Text("shortfall.none-so-long").Part("kind", kind).Count("longest", s.Longest)
	case NoneOfLength:
		return say.Text("shortfall.none-of-length").Count("letters", s.Letters).Count("instead", s.Instead)
	}
	return say.Text("shortfall.none-at-all")
}
