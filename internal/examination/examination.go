// Package examination is what the Code page and its examiner say to each other, as JSON.
//
// The examiner is the checker in a WebAssembly program of its own, which runs in a worker. So the site's own program
// stays small, and nothing that the checker does can hold the page up.
package examination

import (
	"wordladder/internal/problem"
	"wordladder/internal/say"
	"wordladder/internal/source"
)

// An Errand is what the examiner is asked to do.
type Errand uint8

const (
	Check Errand = iota
	Watch        // Record the program on the request's one problem.
	Pack         // Write a whole program that an online compiler can run.
	Mark         // Judge the line that such a program has printed.
)

// A Request is about one program.
type Request struct {
	Errand   Errand
	Text     string
	Language source.Language
	Task     source.Task // It is Unsettled if the function is to decide.
	Call     string      // the function, or ""
	Problems []problem.Problem
	Line     string   // for Mark
	Blocked  []string // the words that no case may have
}

// MostWatched is the most words in a problem on which a program can be watched.
const MostWatched = 58

// A Result answers a request. Whatever its errand does not give is zero.
type Result struct {
	Refusal    say.Message // why the errand could not be done
	Candidates []string    // the functions to choose from, if that is why

	Verdict  string // as the command prints it
	Headline say.Message
	Reason   say.Message
	Assumed  say.Message
	Groups   []Group
	Case     *problem.Problem // the one that failed, unless it is too long to show
	Before   *problem.Problem // the case that has to come first, if it does not fail alone
	Want     string           // on the failed case, if the headline has no room for the two answers
	Got      string
	Findings []Finding
	Guess    *Guess

	Shares      map[int]int // the percentage of the time on each line
	Yours, Good []Timing
	Trace       *Trace

	Packed string // for Pack
}

// A Group is the result of one group of cases.
type Group struct {
	Name          string
	Tried, Passed bool
}

// A Finding is something that the program did.
type Finding struct {
	Kind       string
	Line       int
	Step       int    // of the trace, or -1
	Word       string // the one that it is about, or ""
	Text, Cure say.Message
	Mistake    string // its name in Learn, or ""
}

// A Guess is a mistake that would explain the answers of a program that could not be watched.
type Guess struct {
	Mistake     string
	Title, Cure say.Message
}

// A Timing is the time taken on a list of some size.
type Timing struct {
	Words    int
	Seconds  float64
	TimedOut bool
}

// A Trace is a run of the program, line by line. Its steps share their rows and marks, which seldom change.
type Trace struct {
	Problem problem.Problem
	Lanes   []Lane
	Rows    []Row // The first is empty.
	Marks   []Marks
	Steps   []Step
	Turns   []int       // the steps at which a word is taken, or joins
	Ending  say.Message // what happens at the last step
}

// A Lane is one of the program's variables.
type Lane struct {
	Name  string
	Holds Holding
}

// A Holding is what a variable holds.
type Holding uint8

const (
	Word Holding = iota
	Number
	Queue // the words that are waiting to be taken
	Collection
)

// A Row is the contents of a variable.
type Row struct {
	Words []string `json:"w,omitempty"`
	Notes []string `json:"n,omitempty"` // one for each word
}

// Marks say how the search stands, for the words of the problem.
type Marks struct {
	Current, Trying     string
	Seen, Waiting, Done []string
	Parents             map[string]string
}

// A Step is a line that has run. There are thousands, so their fields have short names.
type Step struct {
	Line    int    `json:"l"`
	Rows    []int  `json:"r"` // for each lane
	Marks   int    `json:"m"`
	Printed string `json:"p,omitempty"`
}
