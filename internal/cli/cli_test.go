//go:build !js

package cli

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A call is a command line and what it should do. LIST stands for a file that
// holds the list; stderr is a part of what goes there.
type call struct {
	args, list, stdin string
	status            int
	stdout, stderr    string
}

func (c call) run(t *testing.T) (status int, stdout, stderr string) {
	t.Helper()
	args := strings.Fields(c.args)
	for i, arg := range args {
		if arg == "LIST" {
			args[i] = filepath.Join(t.TempDir(), "list")
			if err := os.WriteFile(args[i], []byte(c.list), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
	var out, notes strings.Builder
	status = run(args,
		&env{ctx: t.Context(), stdin: strings.NewReader(c.stdin), stdout: bufio.NewWriter(&out), stderr: &notes})
	return status, out.String(), notes.String()
}

func check(t *testing.T, calls []call) {
	t.Helper()
	for _, c := range calls {
		status, stdout, stderr := c.run(t)
		if status != c.status || stdout != c.stdout || !strings.Contains(stderr, c.stderr) {
			t.Errorf("wordladder %s\n got %d %q %q\nwant %d %q %q",
				c.args, status, stdout, stderr, c.status, c.stdout, c.stderr)
		}
	}
}

const leetCode = "hot\ndot\ndog\nlot\nlog\ncog\n"

func TestSolve(t *testing.T) {
	check(t, []call{
		{args: "solve COLD warm", stdout: "cold -> cord -> card -> ward -> warm\n"},
		{args: "solve cold cold", stdout: "cold\n"},
		{args: "solve --length cold cold", stdout: "0\n"},
		{args: "solve --ends goal hit cog --words LIST --json", list: leetCode,
			stdout: `{"from":"hit","to":"cog","moves":4,"ladder":["hit","hot","dot","dog","cog"],"count":"2"}` + "\n"},
		{args: "solve hit cog --words - --ends goal --length", stdin: leetCode, stdout: "5\n"},
		{
			args:   "solve hit cog --words LIST --length",
			list:   leetCode,
			stdout: "0\n",
			stderr: `"hit" is not in the word list`,
		},
		{args: "solve hit hot --words LIST --ends none --length", stdout: "2\n"},
		{
			args:   "solve cat dog --words LIST --json",
			list:   "cat\ndog\n",
			status: noLadder,
			stdout: `{"from":"cat","to":"dog","moves":null,"ladder":[],"count":"0",` +
				`"reason":"no ladder joins the two words"}` + "\n",
		},
		{args: "solve chaos order --level common", status: noLadder, stderr: "no ladder"},
		{args: "solve cold wamr", status: badInput, stderr: "Near it: warm"},
		{args: "solve cold cat", status: badInput, stderr: "4 and 3 letters"},
		{args: "solve c0ld warm", status: badInput, stderr: "'0' is not a letter"},
	})
}

func TestPairs(t *testing.T) {
	check(t, []call{
		{args: "solve --pairs - --words LIST", list: leetCode, stdin: "\ufeffhot cog\r\n\nDOT,log\nhit -> cog",
			stdout: "hot -> dot -> dog -> cog\ndot -> dog -> log\nnone: \"hit\" is not in the word list\n"},
		{
			args:   "solve --pairs - --length",
			stdin:  "cold warm\ncold\ncat cot\n",
			status: badInput,
			stdout: "5\n0\n2\n",
			stderr: "line 2",
		},
	})
}

func TestBadUsage(t *testing.T) {
	check(t, []call{
		{args: "solve cold", status: badInput, stderr: "two words"},
		{args: "solve a b --pairs x", status: badInput, stderr: "not both"},
		{args: "solve --pairs - --words -", status: badInput, stderr: "standard input"},
		{args: "solve a b --json --length", status: badInput, stderr: "--json"},
		{args: "solve a b --level large --words x", status: badInput, stderr: "--level"},
		{args: "solve a b --level yung", status: badInput, stderr: "--level young"},
		{args: "puzzle --date 2026-12-07 --level young", status: badInput, stderr: "young readers"},
		{args: "puzzle --date 2026-12-07 --level huge", status: badInput, stderr: "huge"},
		{args: "solve a b --level huge", status: badInput, stderr: "huge"},
		{args: "solve a b --ends some", status: badInput, stderr: "both, goal or none"},
		{args: "solve a b --words nowhere.txt", status: badInput, stderr: "nowhere.txt"},
		{args: "slove", status: badInput, stderr: "did you mean"},
	})
}

func TestWords(t *testing.T) {
	check(
		t,
		[]call{
			{
				args:   "words --words LIST",
				list:   "Zoo\nbe\nr2d2\n\napple\nzoo\n",
				stdout: "apple\nbe\nzoo\n",
				stderr: "r2d2",
			},
		},
	)
}

func TestAFieldNamedWordsBeatsItsSiblings(t *testing.T) {
	check(
		t,
		[]call{
			{
				args:   "words --words LIST",
				list:   `{"name":"animals","lang":"en","words":["cat","cot"]}`,
				stdout: "cat\ncot\n",
			},
		},
	)
}

func TestHelp(t *testing.T) {
	for args, want := range map[string]string{
		"": "exit status", "--help": "export", "solve --help": "--pairs", "help serve": "--addr",
	} {
		if status, stdout, _ := (call{args: args}).run(t); status != done || !strings.Contains(stdout, want) {
			t.Errorf("wordladder %s: status %d, and no %q in\n%s", args, status, want, stdout)
		}
	}
}

func TestVersion(t *testing.T) {
	check(t, []call{{args: "--version", stdout: "wordladder " + release + "\n"}})
}

func TestTrace(t *testing.T) {
	check(t, []call{
		{
			args: "trace hit cog --words LIST --ends goal",
			list: leetCode,
			stdout: "step,word,depth,found,queue\n1,hit,0,hot,hot\n2,hot,1,dot lot,dot lot\n" +
				"3,dot,2,dog,lot dog\n4,lot,2,log,dog log\n5,dog,3,cog,log\n",
		},
		{args: "trace hot dog --words LIST --method dfs", list: leetCode,
			stdout: "step,word,depth,found,queue\n1,hot,0,dot,dot hot\n2,dot,1,dog,dot hot\n"},
		{
			args:   "trace cat dog --words LIST --json",
			list:   "cat\ncot\ndog\n",
			status: noLadder,
			stdout: `{"steps":[{"word":"cat","depth":0,"found":["cot"]},{"word":"cot","depth":1,"found":[]}],` +
				`"ladder":[]}` + "\n",
		},
		{args: "trace cat cat --json", stdout: `{"steps":[],"ladder":["cat"]}` + "\n"},
		{args: "trace cta dog", status: badInput, stderr: "Near it: cat"},
	})
}

func TestPuzzlersQuestions(t *testing.T) {
	check(t, []call{
		{
			args:   "solve hot cog --words LIST --all",
			list:   leetCode,
			stdout: "hot -> dot -> dog -> cog\nhot -> lot -> log -> cog\n",
		},
		{
			args: "solve hot cog --words LIST --all --json --avoid dog,zzz",
			list: leetCode,
			stdout: `{"from":"hot","to":"cog","moves":3,"ladder":["hot","lot","log","cog"],"count":"1",` +
				`"ladders":[["hot","lot","log","cog"]]}` + "\n",
		},
		{
			args:   "solve hot cog --words LIST --all --json --avoid dog --avoid log",
			list:   leetCode,
			status: noLadder,
			stderr: "Leaving out --avoid joins them",
			stdout: `{"from":"hot","to":"cog","moves":null,"ladder":[],"count":"0",` +
				`"reason":"no ladder joins the two words","ladders":[]}` + "\n",
		},
		{
			args:   "solve dot dog --words LIST --via HOT",
			list:   leetCode,
			stdout: "dot -> hot -> dot -> dog\n",
			stderr: "repeats dot",
		},
		{
			args:   "solve aaa bba --words LIST --ranked --prefer common",
			list:   "aaa 9\naba 1\naac 8\ncac 8\ncbc 8\ncba 8\nbba 9\n",
			stdout: "aaa -> aac -> cac -> cbc -> cba -> bba\n",
		},
		{
			args:   "solve tea heat --words LIST --rules resize,anagram",
			list:   "tea eat heat",
			stdout: "tea -> eat -> heat\n",
		},
		{args: "solve cat coat", status: badInput, stderr: "--rules change,resize joins them in 1 move"},
		{args: "solve cold warm --avoid warm", status: badInput, stderr: `"warm" cannot be avoided`},
		{args: "solve cold warm --via cxrd", status: badInput, stderr: "A waypoint has to be listed"},
		{args: "solve cold warm --rules swap", status: badInput, stderr: `"swap"`},
		{args: "stats --letters 3 --words LIST --json", list: leetCode + "zzz\n",
			stdout: `{"words":7,"edges":8,"components":2,"isolated":1,"largest":6,"diameter":3}` + "\n"},
		{
			args:   "stats --word hot --words LIST",
			list:   leetCode,
			stdout: "neighbours  dot lot\nlayers      1 2 2 1\nfarthest    cog\n",
		},
		{args: "stats", status: badInput, stderr: "--letters"},
	})
}

// closing accepts a few writes, and then fails as a closed pipe does.
type closing struct{ writes int }

func (c *closing) Write(data []byte) (int, error) {
	c.writes++
	if c.writes > 2 {
		return 0, io.ErrClosedPipe
	}
	return len(data), nil
}

func TestAllStopsWhenNobodyIsReading(t *testing.T) {
	// There are 2⁶⁰ ladders.
	var words []string
	for _, sweep := range []string{"ab", "bc"} {
		for done := 0; done < 60; done += 2 {
			for i := range 4 {
				words = append(
					words,
					strings.Repeat(
						sweep[1:],
						done,
					)+string(
						[]byte{sweep[i/2], sweep[i%2]},
					)+strings.Repeat(
						sweep[:1],
						58-done,
					),
				)
			}
		}
	}
	out := &closing{}
	run(
		[]string{"solve", words[0], words[len(words)-1], "--all", "--words", "-"},
		&env{
			ctx:    t.Context(),
			stdin:  strings.NewReader(strings.Join(words, "\n")),
			stdout: bufio.NewWriter(out),
			stderr: io.Discard,
		},
	)
	if out.writes != 3 {
		t.Errorf("%d writes, want 3", out.writes)
	}
}

func TestPuzzle(t *testing.T) {
	check(t, []call{
		{args: "puzzle --date 2026-12-07 --count 2", stdout: "hole film 4\nmode hint 5\n"},
		{args: "puzzle --date 2026-12-07 --level large --json", stdout: `{"from":"hole","to":"film","moves":4}` + "\n"},
		{args: "puzzle --date 2026-13-07", status: badInput, stderr: "YYYY-MM-DD"},
		{args: "puzzle --date 2026-12-07 --seed 1", status: badInput, stderr: "date alone"},
		{
			args:   "puzzle --words LIST --moves 9 --seed 1",
			list:   leetCode,
			status: badInput,
			stderr: "the longest found has 3 moves",
		},
		{args: "puzzle --count 0", status: badInput, stderr: "--count"},
	})
}

func TestAnEndlessLineOfPairsIsRefused(t *testing.T) {
	check(t, []call{{
		args: "solve --pairs - --length", stdin: "cat cot\n" + strings.Repeat("a", 1<<20),
		status: badInput, stdout: "2\n", stderr: "line 2 is longer than 64 KB",
	}})
}
