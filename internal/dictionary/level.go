package dictionary

import "fmt"

// A Level says how much of a built-in list is used.
type Level uint8

// The levels. Their numeric order means nothing; see [Levels].
const (
	Standard Level = iota // the default
	Common
	Large
	Young // for young readers; not every language has it
)

// Levels returns every level, smallest first. Each contains the smaller ones.
func Levels() []Level { return []Level{Young, Common, Standard, Large} }

// String returns the level's name in flags, links and descriptions.
func (l Level) String() string { return [...]string{"standard", "common", "large", "young"}[l] }

// UnmarshalText accepts what [Level.String] returns.
func (l *Level) UnmarshalText(text []byte) error {
	for _, level := range Levels() {
		if level.String() == string(text) {
			*l = level
			return nil
		}
	}
	return fmt.Errorf("there is no level %q", text)
}
