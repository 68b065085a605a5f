package source

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"
)

func solutionOf(t *testing.T, language Language, text, call string) (Solution, error) {
	t.Helper()
	program, err := Read(language, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return program.Solution(call)
}

func TestTheSolutionIsFound(t *testing.T) {
	type found struct {
		name      string
		task      Task
		container Container
		wordsAt   int
	}
	usual := found{"Solution.ladderLength", Length, List, 2}
	for _, c := range []struct {
		Language
		text string
		want found
	}{
		{Python, "class Solution(object):\n def bfs(self, a, b, c): 1\n def ladderLength(self, a, b,\n c): 1", usual},
		{Python, "'''\ndef ladderLength(a, b, c): 1\n'''\n# def minMutation(a, b, c)\ndef findLadders(a, b, c): 1",
			found{".findLadders", AllLadders, List, 2}},
		{Python, "def ladderLength_TLE(self, a, b, c): pass\ndef ladderLength(self, a, b, c): pass", usual},
		{Python, "def go(a, b, c):\n  def inner(a, b, c): pass\n  return step(a, b, c)\ndef step(a, b, c): pass",
			found{".go", Unsettled, List, 2}},
		{Python, "def solve(a: str, b: str, ws: Dict[str, int] = {1: 2}) -> List[List[str]]: pass",
			found{".solve", AllLadders, List, 2}},
		{Python, "def word_ladder(a, b, dictionary_file='x,y', debug=False): pass",
			found{".word_ladder", Unsettled, Path, 2}},
		{Python, "def ladderLength(self, start, end, dict): pass", found{usual.name, UnlistedGoal, Set, 2}},
		{JavaScript, "const minMutation = (a, b, bank) => { if (a) { } };", found{".minMutation", Mutations, List, 2}},
		{JavaScript, "var ladderLength = function named(a, b, c) {};\nladderLength(1, 2, 3);",
			found{".ladderLength", Length, List, 2}},
		{JavaScript, "class Solution { constructor(a, b, c) {} static ladderLength(a, b, c) { `}` } }", usual},
		{Java, "class P { P(int a, int b, int c) {} }\nclass Solution { char c = '{'; int ladderLength(String a, " +
			"String b, List<String> c) throws Exception {} }", usual},
		{Java, "class Solution { public int wordLadder(String[] words, String s, String e) {} }",
			found{"Solution.wordLadder", Length, List, 0}},
		{Java, "class L { static ArrayList<String> path(String a, String b, Set<String> c) {} }",
			found{"L.path", OneLadder, Set, 2}},
		{CPlusPlus, "#define F(a, b, c) {\nstruct Node;\nclass Solution {\npublic:\n int ladderLength(string a, " +
			"string b, vector<string>& c) const {} };", usual},
		{Go, "func (q *Q) ladderLength(a, b, c int) {}\nfunc findLadders(a, b string, c []string) [][]string {}",
			found{".findLadders", AllLadders, List, 2}},
	} {
		s, err := solutionOf(t, c.Language, c.text, "")
		got := found{s.ClassName() + "." + s.Name, s.Task, s.Container, s.WordsAt}
		if err != nil || got != c.want {
			t.Errorf("%s\ngives %+v, %v; want %+v", c.text, got, err, c.want)
		}
	}
}

func TestWhatIsNotSettledIsNamed(t *testing.T) {
	const two = "def ladderLength1(a, b, c): pass\ndef ladderLength2(a, b, c): pass"
	for _, c := range []struct{ text, call, want string }{
		{two, "", "could be ladderLength1 or ladderLength2"},
		{two, "ladderLength2", "<nil>"},
		{two, "solve", "no function called solve"},
		{"def word_ladder(a, b): pass", "", "must take three things"},
		{"x = 1", "", "no function that takes"},
	} {
		if _, err := solutionOf(t, Python, c.text, c.call); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%q with --call %q gives %v", c.text, c.call, err)
		}
	}
}

func TestAFileReadsAlikeHoweverItWasSaved(t *testing.T) {
	const clean = "\ndef ladderLength(self, a, b, c):\n    return 0\n\ndef near(self, a, b):\n    return 1\n"
	inUTF16 := "\xff\xfe"
	for _, unit := range utf16.Encode([]rune(clean)) {
		inUTF16 += string([]byte{byte(unit), byte(unit >> 8)})
	}
	indented := strings.NewReplacer("\ndef", "\n    def", "    return", "        return").Replace(clean)
	for _, text := range []string{
		"\ufeff" + clean, inUTF16, strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, " ", "\u00a0"),
		"```python" + clean + "```", indented, strings.Replace(indented, "    def", "def", 1),
	} {
		if s, err := solutionOf(t, Python, text, ""); err != nil || s.Text != clean {
			t.Errorf("%q is read as %q, %v", text, s.Text, err)
		}
	}
}

// FuzzSolution holds that no text is too broken to look for a function in, and that completing one loses no line.
func FuzzSolution(f *testing.F) {
	for _, seed := range []string{"def f(", "def f(a,b,c)->", "import a; int f(A a,B b,C c){", "f=(a,b,c)=>", `'\`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, language := range []Language{Python, JavaScript, Java, CPlusPlus, Go} {
			s, err := solutionOf(t, language, text, "")
			if err == nil && strings.Count(s.Completed(), "\n") < strings.Count(s.Text, "\n") {
				t.Errorf("%s loses a line of %q", language, text)
			}
		}
	})
}
