//go:build unix

package examiner_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"wordladder/internal/examination"
	"wordladder/internal/examiner"
	"wordladder/internal/examiner/examinertest"
	"wordladder/internal/problem"
	"wordladder/internal/runner"
	"wordladder/internal/source"
)

const rightPython = `def ladderLength(beginWord, endWord, wordList):
    seen, queue = {beginWord}, deque([(beginWord, 1)])
    while queue:
        word, length = queue.popleft()
        print("took", word)
        if word == endWord:
            return length
        for other in wordList:
            if other not in seen and sum(a != b for a, b in zip(word, other)) == 1:
                seen.add(other)
                queue.append((other, length + 1))
    return 0
`

func examine(t *testing.T, request examination.Request) examination.Result {
	t.Helper()
	result, err := examiner.Examine(t.Context(), request, examinertest.Sandbox(t))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestATraceShowsTheProgramsOwnVariables(t *testing.T) {
	t.Parallel()
	examinertest.Need(t, "python3")
	trace := examine(t, examination.Request{
		Errand: examination.Watch, Text: rightPython, Language: source.Python,
		Problems: []problem.Problem{problem.Textbook},
	}).Trace
	queue := slices.Index(trace.Lanes, examination.Lane{Name: "queue", Holds: examination.Queue})
	var queues, printed []string
	for _, step := range trace.Steps {
		row, marks := trace.Rows[step.Rows[queue]], trace.Marks[step.Marks]
		queues = append(queues, strings.Join(slices.Concat(row.Words, row.Notes), " "))
		if !slices.Equal(slices.Sorted(slices.Values(row.Words)), marks.Waiting) {
			t.Fatalf("on line %d the queue has %v, and the picture has %v waiting", step.Line, row.Words, marks.Waiting)
		}
		if step.Printed != "" && (step.Line != 5 || step.Printed != "took "+marks.Current+"\n") {
			t.Errorf("line %d prints %q in the turn of %s", step.Line, step.Printed, marks.Current)
		}
		printed = append(printed, strings.Fields(step.Printed)...)
	}
	const want = "|hit 1||hot 2||dot 3|dot lot 3 3|lot 3|lot dog 3 4|dog 4|dog log 4 4|log 4|log cog 4 5|cog 5|"
	if got := strings.Join(slices.Compact(queues), "|"); got != want || len(printed) != 14 {
		t.Errorf("the queue goes %s, and it prints %v", got, printed)
	}
	if got := trace.Ending.String(); got != "It returns 5." {
		t.Errorf("it ends with %q", got)
	}
}

func TestTheJudgesCaseIsRunFirst(t *testing.T) {
	t.Parallel()
	examinertest.Need(t, "python3")
	request := examination.Request{
		Text:     strings.Replace(rightPython, "return length", `return 0 if word == "zoo" else length`, 1),
		Language: source.Python, Problems: []problem.Problem{problem.Classic("too", "zoo", "zoo top")},
	}
	got := examine(t, request)
	failedFirst := examination.Group{Name: "own", Tried: true}
	if got.Verdict != "wrong" || got.Groups[0] != failedFirst || got.Case.To != "zoo" {
		t.Errorf("got %+v", got)
	}
	request.Problems[0].Words = []string{"zoom"}
	if got := examine(t, request).Refusal.String(); !strings.Contains(got, "zoom is not") {
		t.Errorf("a word of another length gives %q", got)
	}
}

// A forger changes numbers in a real driver's recordings, as a hostile program could.
type forger struct {
	runner.Driver
	random *rand.Rand
}

func (f forger) Ask(ctx context.Context, mode string, c runner.Case, limit time.Duration) ([]byte, error) {
	reply, err := f.Driver.Ask(ctx, mode, c, limit)
	forgeries := []string{"-1", "0", "2", "9999", "null", `"x"`}
	fields := strings.SplitAfter(string(reply), ": ")
	for range 3 {
		at := f.random.IntN(len(fields))
		if rest := strings.TrimLeft(fields[at], "0123456789"); mode == "record" && rest != fields[at] {
			fields[at] = forgeries[f.random.IntN(len(forgeries))] + rest
		}
	}
	return []byte(strings.Join(fields, "")), err
}

func TestAForgedRecordingIsRefusedOrDrawable(t *testing.T) {
	t.Parallel()
	examinertest.Need(t, "python3")
	refused := 0
	for seed := range uint64(25) {
		sandbox := func(s source.Solution) runner.Driver {
			return forger{examinertest.Sandbox(t)(s), rand.New(rand.NewPCG(seed, 0))}
		}
		result, err := examiner.Examine(t.Context(), examination.Request{
			Errand: examination.Watch, Text: rightPython, Language: source.Python,
			Problems: []problem.Problem{problem.Classic("cat", "cog", "cot cog")},
		}, sandbox)
		if _, unsendable := json.Marshal(result); err != nil || unsendable != nil {
			t.Fatal(err, unsendable)
		}
		if result.Trace == nil {
			refused++
			continue
		}
		for _, step := range result.Trace.Steps {
			if step.Line < 1 || step.Line > 13 {
				t.Fatalf("seed %d: a step is on line %d", seed, step.Line)
			}
		}
	}
	if refused == 0 || refused == 25 {
		t.Errorf("%d were refused", refused)
	}
}

// It has two loops on one line, and a walk back after its search.
const everyLadder = `function findLadders(from, to, list) {
  const words = new Set(list), parents = new Map(), ladders = [];
  console.log({ from, far: Infinity }, [undefined], new Set([1]));
  let layer = new Set([from]);
  while (layer.size && !layer.has(to)) {
    for (const word of layer) words.delete(word);
    const next = new Set();
    for (const word of layer) for (const other of spellings(word)) if (words.has(other)) {
      next.add(other);
      parents.set(other, [...(parents.get(other) ?? []), word]);
    }
    layer = next;
  }
  const walkBack = (path) => {
    if (path[0] === from) ladders.push(path);
    for (const parent of parents.get(path[0]) ?? []) walkBack([parent, ...path]);
  };
  walkBack([to]);
  return ladders;
}
function* spellings(word) {
  for (let i = 0; i < word.length; i++) {
    for (const c of "abcdefghijklmnopqrstuvwxyz") yield word.slice(0, i) + c + word.slice(i + 1);
  }
}`

// Its two loops over a layer share a variable.
const glancesFirst = `def ladderLength(beginWord, endWord, wordList):
    words, layer, length = set(wordList), [beginWord], 1
    while layer:
        for word in layer:
            if word == endWord:
                return length
        following = []
        for word in layer:
            for new in [word[:i] + c + word[i + 1:] for i in range(3) for c in ascii_lowercase]:
                if new in words:
                    words.remove(new)
                    following.append(new)
        layer, length = following, length + 1
`

func watch(t *testing.T, language source.Language, text string) *examination.Trace {
	t.Helper()
	examinertest.Need(t, "python3", "node")
	if !runner.HasJavaScriptParser() {
		t.Skip("SKIPPED for want of `make code`")
	}
	return examine(t, examination.Request{
		Errand: examination.Watch, Text: text, Language: language, Problems: []problem.Problem{problem.Textbook},
	}).Trace
}

func TestATraceDrawsOnlyTheMovesThatWereMade(t *testing.T) {
	t.Parallel()
	const moves = "hit-hot hot-hit hot-dot dot-hot hot-lot lot-hot dot-lot lot-dot " +
		"dot-dog dog-dot lot-log log-lot dog-log log-dog dog-cog log-cog"
	programs := map[source.Language]string{source.JavaScript: everyLadder, source.Python: glancesFirst}
	for language, text := range programs {
		drawn := map[string]bool{}
		for _, marks := range watch(t, language, text).Marks {
			for word, parent := range marks.Parents {
				drawn[parent+"-"+word] = true
			}
			if marks.Trying != "" {
				drawn[marks.Current+"-"+marks.Trying] = true
			}
		}
		for move := range drawn {
			if !strings.Contains(moves, move) {
				t.Errorf("%s draws %s", language, move)
			}
		}
		if !drawn["dog-cog"] {
			t.Errorf("%s draws only %v", language, drawn)
		}
	}
}

func TestJavaScriptPrintsAsAConsoleDoes(t *testing.T) {
	t.Parallel()
	printed := ""
	for _, step := range watch(t, source.JavaScript, everyLadder).Steps {
		printed += step.Printed
	}
	if printed != `{from: "hit", far: Infinity} [undefined] Set {1}`+"\n" {
		t.Errorf("it prints %q", printed)
	}
}
