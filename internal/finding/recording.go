package finding

import (
	"encoding/json"
	"slices"
	"strconv"
)

// A Recording is what a recorder saw of one call of a learner's function.
type Recording struct {
	Steps     []Step
	Finished  bool   // The function returned, and was not stopped by the recorder or by an exception.
	Returned  string // as a program would print it
	Error     string // the exception that ended it, or ""
	ErrorLine int
}

// A Step is a line that has run, or the start of a call, with whatever has changed since the step before.
type Step struct {
	Line  int   `json:"line"`
	Depth int   `json:"depth"` // of calls, from 1
	Call  *Call `json:"call"`  // nil unless the step starts one
	// Set has the variables of the innermost call that hold something new. An object's field is named like self.seen.
	Set map[string]Held `json:"set"`
	// Collections has the collections that are new or have changed, by a number that each keeps for life.
	Collections map[int]Collection `json:"collections"`
	Printed     string             `json:"printed"` // since the step before
}

// A Call is the start of a function, whose line is that of its step.
type Call struct {
	From   int      `json:"from"` // the line that made the call
	Params []string `json:"params"`
}

// Held is what a variable holds. It is zero for anything but a short string, a whole number or a collection.
type Held struct {
	Word       string `json:"word"` // a string as long as the case's words
	Text       string `json:"text"` // any other
	Number     *int   `json:"number"`
	Collection int    `json:"collection"`
}

// A Shape is a sort of collection. Queues, stacks, heaps and tuples are lists.
type Shape string

const (
	List Shape = "list"
	Set  Shape = "set"
	Map  Shape = "map"
)

// A Collection holds items. Each item of a map is a key and its value.
type Collection struct {
	Shape Shape  `json:"shape"`
	Items []Item `json:"items"`
}

// An Item is a string, a whole number, some items, or none of those.
type Item struct {
	Text   string
	Number *int
	Items  []Item
}

func (i *Item) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		return json.Unmarshal(data, &i.Text)
	case '[':
		return json.Unmarshal(data, &i.Items)
	}
	if number, err := strconv.Atoi(string(data)); err == nil {
		i.Number = &number
	}
	return nil
}

// scalar returns a string or a number as text, and "" for anything else.
func (i Item) scalar() string {
	if i.Number != nil {
		return strconv.Itoa(*i.Number)
	}
	return i.Text
}

// word returns the word that an item stands for in a search between two ends, or "".
// That is the item itself, the word of a pair such as (word, length), or the end of a path.
func (i Item) word(from, to string) string {
	isWord := func(item Item) bool { return len(item.Text) == len(from) }
	if isWord(i) {
		return i.Text
	}
	first := slices.IndexFunc(i.Items, isWord)
	isPath := first == 0 && (i.Items[0].Text == from || i.Items[0].Text == to) && isWord(i.Items[len(i.Items)-1])
	switch {
	case isPath:
		return i.Items[len(i.Items)-1].Text
	case first >= 0:
		return i.Items[first].Text
	}
	for _, inner := range i.Items {
		if word := inner.word(from, to); word != "" {
			return word
		}
	}
	return ""
}

// A Profile is what each line cost on one case.
type Profile struct {
	Words    int    // in the case's list
	Costs    []Cost // in the order in which their lines first ran
	Finished bool
}

// A Cost is how often one line ran, and the time that it took.
type Cost struct {
	Line    int     `json:"line"`
	Runs    int     `json:"runs"`
	Seconds float64 `json:"seconds"`
	Large   []Large `json:"large"`
}

// Large describes a variable that held many items when a line ran.
type Large struct {
	Name  string `json:"name"`
	Shape Shape  `json:"shape"`
	Size  int    `json:"size"`
}
