// Package samples has programs to start from: a skeleton in each language, and some with a fault to mend.
package samples

import (
	_ "embed"
	"strings"

	"wordladder/app/internal/code/drafts"
	"wordladder/internal/say"
)

// Each program follows a line with its name and its language.
//
//go:embed samples.txt
var file string

// Skeleton is the name of the programs that are only begun.
const Skeleton = "skeleton"

// Faulty has the names of those with a fault. They are numbers, so as to give nothing away.
var Faulty = []string{"1", "2", "3", "4", "5"}

// Find returns a program by its name, in a language if it has that one.
func Find(name, language string) (p drafts.Program) {
	for section := range strings.SplitSeq("\n"+file, "\n-- ") {
		heading, text, _ := strings.Cut(section, "\n")
		if heading == name+" "+language || p.Text == "" && strings.HasPrefix(heading, name+" ") {
			p.Text = strings.TrimRight(text, "\n") + "\n"
		}
	}
	return p
}

// Hints lead from a skeleton to a solution, a little at a time.
var Hints = []say.Message{
	say.Text("code.hint.queue"),
	say.Text("code.hint.goal"),
	say.Text("code.hint.neighbours"),
	say.Text("code.hint.join"),
	say.Text("code.hint.mark"),
	say.Text("code.hint.none"),
}
