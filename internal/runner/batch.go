package runner

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"wordladder/internal/say"
	"wordladder/internal/source"
)

// A Batch is a function with all of its cases, as one program that needs no input. It prints one line:
//
//	WORDLADDER-TAG[ANSWER;ANSWER;…]END
//
// The tag ties the line to the program. An answer is JSON. The last may be !time, or ! and a line, a colon and an
// error, after which no case is run.
type Batch struct {
	Solution source.Solution
	Cases    []Case
	requests []string
	tag      string
}

const batchMark = "WORDLADDER-"

// NewBatch returns a batch for Java, C++ or Go.
func NewBatch(solution source.Solution, cases []Case) Batch {
	b := Batch{Solution: solution, Cases: cases}
	if solution.Language == source.Java {
		b.Solution = solution.Renamed("Main", "Mai_") // The batch has a class of that name.
	}
	for _, c := range cases {
		b.requests = append(b.requests, c.Request("run"))
	}
	sum := crc32.ChecksumIEEE([]byte(solution.Text + solution.Name + strings.Join(b.requests, "\n")))
	b.tag = fmt.Sprintf("%s%08x", batchMark, sum)
	return b
}

// Program returns the text to compile, in which the learner's lines keep their numbers.
func (b Batch) Program() string {
	switch b.Solution.Language {
	case source.Java:
		return b.java()
	case source.CPlusPlus:
		return b.cPlusPlus()
	}
	return b.golang()
}

// literals returns the tag and then the requests, as strings in any of the three languages.
func (b Batch) literals() string {
	return `"` + strings.Join(slices.Concat([]string{b.tag}, b.requests), "\",\n\"") + `"`
}

func driverFile(name string) string {
	content, err := batchDrivers.ReadFile("drivers/" + name)
	if err != nil {
		panic(err) // The name is that of an embedded file.
	}
	return string(content)
}

// withoutLines leaves out the lines of a text that start so, and returns them too, on one line.
func withoutLines(text, start string) (rest, removed string) {
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, start) {
			removed += strings.TrimSpace(line) + " "
		} else {
			rest += line
		}
	}
	return rest, removed
}

func (b Batch) java() string {
	driver := driverFile("java/WordLadderDriver.java") + driverFile("java/WordLadderBatch.java")
	driver, imports := withoutLines(driver, "import ")
	arguments, _ := json.Marshal(Arguments(b.Solution)) // They are strings.
	// Some compilers start the class Main, and others the first class in the file.
	main := "public class Main { public static void main(String[] args) { WordLadderBatch.run(new String[] {" +
		strings.Trim(string(arguments), "[]") + "}, WordLadderCases.ALL); } }"
	program := b.Solution.InOneJavaFile(imports, main) + "\n\n" + driver
	if !b.Solution.Declares("class", "Pair") && !b.Solution.Declares("record", "Pair") {
		pair, _ := withoutLines(driverFile("java/javafx/util/Pair.java"), "package ")
		program += strings.Replace(pair, "public class", "class", 1)
	}
	return program + "\nclass WordLadderCases {\n  static final String[] ALL = {\n" + b.literals() + "};\n}\n"
}

func (b Batch) cPlusPlus() string {
	call := strings.Replace(cPlusPlusCall(b.Solution), `#include "solution.cpp"`, "#line 1\n"+b.Solution.Completed(), 1)
	return "#define WORDLADDER_BATCH\n" + strings.NewReplacer(
		`#include "call.h"`, call,
		`#include "batch.h"`, "#define WORDLADDER_CASES "+strings.ReplaceAll(b.literals(), "\n", " \\\n")+"\n"+
			driverFile("cpp/batch.h"),
	).Replace(driverFile("cpp/driver.cpp"))
}

func (b Batch) golang() string {
	heading, driver, _ := strings.Cut(driverFile("gobatch/batch.go"), "\n)\n")
	_, imports, _ := strings.Cut(heading, "import (")
	paths := strings.Fields(imports)
	for name, path := range goPackages {
		if b.Solution.Selects(name) {
			paths = append(paths, strconv.Quote(path))
		}
	}
	slices.Sort(paths)
	paths = slices.DeleteFunc(slices.Compact(paths), b.Solution.Imports)
	main := fmt.Sprintf("func main() {\n\tBatchRun(%s, %d, []string{\n%s,\n})\n}\n",
		b.Solution.Name, b.Solution.WordsAt, b.literals())
	firstLine := "package main; import (" + strings.Join(paths, "; ") + "); "
	return firstLine + b.Solution.WithoutMain() + driver + "\n" + main
}

// Read finds the program's line in whatever has been pasted, and returns what the function did on each case that it
// came to. If it cannot, it says why.
func (b Batch) Read(pasted string) (outcomes []Outcome, refusal say.Message) {
	const end = "]END"
	pasted = strings.NewReplacer("\n", "", "\r", "").Replace(pasted) // A terminal may have wrapped the line.
	_, answers, hasTag := strings.Cut(pasted, b.tag+"[")
	answers, _, isWhole := strings.Cut(answers, end)
	switch {
	case !hasTag && strings.Contains(pasted, b.tag):
		return nil, say.Text("code.away.is-the-program")
	case !hasTag && strings.Contains(pasted, batchMark):
		return nil, say.Text("code.away.other-program")
	case !hasTag:
		return nil, say.Text("code.away.no-line")
	}
	for _, answer := range strings.SplitN(answers, ";", len(b.Cases)) {
		if trouble, isTrouble := strings.CutPrefix(answer, "!"); isTrouble && isWhole {
			return append(outcomes, b.troubleOf(trouble)), say.Message{}
		}
		isWhole = isWhole && json.Valid([]byte(answer))
		outcomes = append(outcomes, Outcome{Returned: &Value{json.RawMessage(answer)}})
	}
	if !isWhole || len(outcomes) < len(b.Cases) {
		return nil, say.Text("code.away.cut")
	}
	return outcomes, say.Message{}
}

func (b Batch) troubleOf(text string) Outcome {
	if text == "time" {
		return Outcome{Trouble: TimedOut}
	}
	place, message, _ := strings.Cut(text, ":")
	line, _ := strconv.Atoi(place)
	if line < 0 || line > b.Solution.Lines() {
		line = 0
	}
	return Outcome{Trouble: Crashed, Crash: Crash{
		Message: message, Line: line,
		OutOfMemory: strings.Contains(message, "OutOfMemory") || strings.Contains(message, "bad_alloc"),
		TooDeep:     strings.Contains(message, "StackOverflow"),
	}}
}
