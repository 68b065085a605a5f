//go:build unix

package cli

import (
	"bufio"
	"encoding/csv"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const searchInPython = `def ladderLength(beginWord, endWord, wordList):
    words, queue = set(wordList), [(beginWord, 1)]
    for word, length in queue:
        if word == endWord:
            return length
        for new in {word[:i] + c + word[i + 1:] for i in range(len(word)) for c in ascii_lowercase} & words:
            words.remove(new)
            queue.append((new, length + 1))
    return 0
`

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") == "" {
		t.Skip("SKIPPED, as python3 is not installed")
	}
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func checkCode(t *testing.T, args ...string) (status int, stdout, stderr string) {
	t.Helper()
	var out, notes strings.Builder
	e := &env{ctx: t.Context(), stdout: bufio.NewWriter(&out), stderr: &notes}
	status = run(append([]string{"check", "--code"}, args...), e)
	return status, out.String(), notes.String()
}

func TestAClassIsMarkedRowByRow(t *testing.T) {
	dir := folderOf(t, map[string]string{
		"=1+1.py":          searchInPython,
		"ana/helpers.py":   "ONE = 1\ndef unused(a, b, c): pass",
		"ana/ladder.py":    "from helpers import ONE\n" + strings.Replace(searchInPython, "+ 1))", "+ ONE))", 1),
		`bo, "b".py`:       strings.Replace(searchInPython, "ascii_lowercase", "ascii_lowercase.replace('q', '')", 1),
		"cy.py":            "def ladderLength(a, b, c):\n    while a == 'tone': pass\n    return -1",
		"di.py":            "def ladderLength(a, b, c)",
		"empty/essay.docx": "",
		"notes.txt":        "",
	})
	status, stdout, stderr := checkCode(t, dir, "--csv", "--no-speed", "--timeout", "700ms")
	rows, err := csv.NewReader(strings.NewReader(stdout)).ReadAll()
	if status != failed || err != nil || !strings.Contains(stderr, "notes.txt") || !strings.Contains(stderr, "6 of 6") {
		t.Fatalf("got %d, %v\n%s%s", status, err, stdout, stderr)
	}
	want := []string{
		"file|verdict|examples|detours|letters|ends|random|case|finding",
		"'=1+1.py|passed|true|true|true|true|true||",
		"ana/ladder.py|passed|true|true|true|true|true||",
		`bo, "b".py|wrong|true|true|false|true|false|beginWord = `,
		"cy.py|wrong|false|false|false|false|false|beginWord = ",
		"di.py|error|false|false|false|false|false||The program does not compile or load. Line 1: SyntaxError",
		"empty/|error|false|false|false|false|false||The program cannot be checked: it has no file that ends in .py",
	}
	for i, row := range rows {
		if got := strings.Join(row, "|"); len(rows) != len(want) || !strings.HasPrefix(got, want[i]) {
			t.Fatalf("row %d of %d is %s", i, len(rows), got)
		}
	}
}

func TestAFunctionThatTakesAPathIsGivenTheCoursesFile(t *testing.T) {
	const opens = "def ladderLength(beginWord, endWord, filename):\n    wordList = open(filename).read().split()\n" +
		"    assert 'marker' not in wordList\n"
	_, body, _ := strings.Cut(searchInPython, "\n")
	dir := folderOf(t, map[string]string{"a.py": opens + body, "words.txt": "cat\r\ncot\r\ndot\r\nmarker\r\n"})
	status, stdout, _ := checkCode(t, dir+"/a.py", "--words", dir+"/words.txt", "--csv", "--no-speed")
	failsOnlyTheLast := strings.Contains(stdout, "random,dictionary,") && strings.Contains(stdout, "true,true,false,")
	if status != failed || !failsOnlyTheLast {
		t.Errorf("got %d\n%s", status, stdout)
	}
}

func TestAMissingToolIsNamed(t *testing.T) {
	dir := folderOf(t, map[string]string{"A.java": "int ladderLength(String a, String b, List c) { return 0; }"})
	t.Setenv("PATH", dir)
	status, _, stderr := checkCode(t, dir+"/A.java")
	if status != badInput || !strings.Contains(stderr, "checking Java needs javac") {
		t.Errorf("got %d, %s", status, stderr)
	}
}

func TestAReportSaysWhatHappenedBeforeHowToMendIt(t *testing.T) {
	dir := folderOf(t, map[string]string{"a.py": strings.Replace(searchInPython, "Word, 1)", "Word, 0)", 1)})
	check(t, []call{{args: "check --site / --code " + dir + "/a.py", status: failed, stdout: functionReport}})
}

const functionReport = `Checking ladderLength (Python, line 1) as LeetCode 127: ` +
	`it returns the number of words in a shortest ladder, and the goal must be in the list.

Failed on case 1. The answer is too small: a shortest ladder has 2 words.

Input:
  beginWord = "tone", endWord = "zone", wordList = ["zone"]

Right answer:
  2

The program's answer:
  1

What happened:
  5 | return length
  The search finds a shortest ladder, but line 5 returns 1, and the answer is 2. ` +
	"It is out by the same amount on other ladders too. `length` starts at 0, on line 2." + `

To mend it:
  The answer counts words, both ends included, so two neighbours make a ladder of 2.

See it in Learn:
  /#/learn?sealed=1&from=tone&to=zone&ends=goal&words=zone&seal=1
`
