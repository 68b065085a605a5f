package runner

import (
	"bytes"
	"encoding/json"
)

// A Value is what a function returned, as JSON. What is no number or list comes as a string that describes it.
type Value struct{ json.RawMessage }

// IsNothing reports whether the function returned None, null or nothing at all.
func (v Value) IsNothing() bool {
	return v.RawMessage == nil || bytes.Equal(v.RawMessage, []byte("null"))
}

// Number returns the value if it is a whole number.
func (v Value) Number() (number int, ok bool) {
	err := json.Unmarshal(v.RawMessage, &number)
	return number, err == nil && !v.IsNothing()
}

// Ladder returns the value if it is a list of strings. Nothing counts as an empty list.
func (v Value) Ladder() (words []string, ok bool) {
	err := json.Unmarshal(v.RawMessage, &words)
	return words, err == nil || v.IsNothing()
}

// Ladders returns the value if it is a list of lists of strings. Nothing counts as an empty list.
func (v Value) Ladders() (ladders [][]string, ok bool) {
	err := json.Unmarshal(v.RawMessage, &ladders)
	return ladders, err == nil || v.IsNothing()
}

// String returns the value as a program would print it.
func (v Value) String() string {
	if v.IsNothing() {
		return "nothing"
	}
	var description string
	if json.Unmarshal(v.RawMessage, &description) == nil {
		return description
	}
	var compact bytes.Buffer
	_ = json.Compact(&compact, v.RawMessage) // It has been read as JSON already.
	return compact.String()
}
