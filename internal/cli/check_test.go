//go:build unix

package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// script returns a command that runs some lines of shell.
func script(t *testing.T, lines string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "program.sh")
	if err := os.WriteFile(path, []byte(lines), 0o600); err != nil {
		t.Fatal(err)
	}
	return "sh " + path
}

// awkSearch counts from its argument: 1 is right, and 0 counts moves.
const awkSearch = `exec awk -v first="$1" '
	NR == 1 { queue[n = 1] = $1; size[$1] = first; goal = $2 }
	NR == 2 {
		for (head = 1; head <= n; head++) {
			word = queue[head]
			for (i = 1; i <= NF; i++) {
				if ($i in size) continue
				changes = 0
				for (at = 1; at <= length(word); at++) changes += substr(word, at, 1) != substr($i, at, 1)
				if (changes == 1) { queue[++n] = $i; size[$i] = size[word] + 1 }
			}
		}
		print size[goal] + 0
	}'`

func groupsJSON(passed string) string {
	const groups = `"groups":[{"name":"examples","passed":?},{"name":"detours","passed":?},` +
		`{"name":"letters","passed":?},{"name":"ends","passed":?},{"name":"random","passed":?}]`
	return strings.ReplaceAll(groups, "?", passed)
}

func TestCheck(t *testing.T) {
	search := script(t, awkSearch)
	check(t, []call{
		{args: "check --no-speed --timeout 30s -- " + search + " 1", stdout: "Passed all 60 cases.\n"},
		{
			args:   "check --no-speed --timeout 30s --seed 7 --json -- " + search + " 1",
			stdout: `{"passed":true,"cases":60,"verdict":"passed",` + groupsJSON("true") + "}\n",
		},
		{
			args:   "check --no-speed --json --site https://example.org/ -- " + search + " 0",
			status: failed,
			stdout: `{"passed":false,"cases":1,"verdict":"wrong",` + groupsJSON("false") + `,` +
				`"failure":{"from":"tone","to":"zone","words":["zone"],` +
				`"want":"2","got":"1","mistake":"moves","link":"https://example.org/#/learn?sealed=1&mode=mistakes&` +
				`mistake=moves&from=tone&to=zone&ends=goal&words=zone&seal=1","kind":"too-short",` +
				`"reason":"The answer is too small: a shortest ladder has 2 words.","findings":[]}}` + "\n",
		},
		{
			args: "check --no-speed --json --answer ladder --ends none -- " +
				script(t, `echo "$@" >&2; exit 3`) + " --help a,b",
			status: failed,
			stdout: `{"passed":false,"cases":1,"verdict":"wrong",` + groupsJSON("false") + `,` +
				`"failure":{"from":"tone","to":"zone","words":["zone"],` +
				`"want":"tone zone","got":"(crashed: exit status 3)","mistake":null,` +
				`"link":"http://127.0.0.1:8080/#/learn?sealed=1&from=tone&to=zone&ends=none&words=zone&seal=1",` +
				`"kind":"crashed",` +
				`"reason":"The program crashed (exit status 3).","stderr":"--help a,b","findings":[]}}` + "\n",
		},
		{args: "check -- " + search + " 0", status: failed, stdout: movesReport},
	})
}

const movesReport = `Failed on case 1. The answer is too small: a shortest ladder has 2 words.

Input:
  tone zone
  zone

As LeetCode writes it:
  beginWord = "tone", endWord = "zone", wordList = ["zone"]

Right answer:
  2

The program's answer:
  1

One possible cause:
  Moves for words (moves)
  The answer counts words, and the start is one. Begin the count at 1.

See it in Learn, while ` + "`wordladder serve`" + ` is running:
  http://127.0.0.1:8080/#/learn?sealed=1&mode=mistakes&mistake=moves&from=tone&to=zone&ends=goal&words=zone&seal=1
`

func TestCheckWithoutAVerdict(t *testing.T) {
	check(t, []call{
		{args: "check", status: badInput, stderr: "<command>"},
		{args: "check -- no-such-program", status: badInput, stderr: "cannot start no-such-program: executable file"},
		{args: "check -- ./check.go", status: badInput, stderr: "permission denied"},
		{args: "check --code a.py -- true", status: badInput, stderr: "not both"},
		{args: "check --code nowhere.py", status: badInput, stderr: "no such file"},
		{args: "check --code ../../README.md", status: badInput, stderr: "must end in .py"},
		{args: "check --call f -- true", status: badInput, stderr: "--call names"},
		{args: "check --json --csv -- true", status: badInput, stderr: "together"},
		{args: "check --answer some -- true", status: badInput, stderr: "--answer"},
		{args: "check --timeout 0s -- true", status: badInput, stderr: "--timeout"},
		{args: "check -- " + script(t, "kill -INT $PPID; sleep 60"), status: badInput, stderr: "interrupted"},
	})
}
