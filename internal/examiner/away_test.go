//go:build unix

package examiner_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"wordladder/internal/examination"
	"wordladder/internal/examiner/examinertest"
	"wordladder/internal/source"
)

// Each program goes wrong in a different way when FAULT is replaced.
var away = []struct {
	language      source.Language
	file, command string
	text          string
	crash, hang   string
	crashLine     int
}{
	{source.Java, "Main.java", "java Main.java", `import javafx.util.Pair;
public class Main {
    public int ladderLength(String from, String to, List<String> list) {
        Set<String> words = new HashSet<>(list);
        Queue<Pair<String, Integer>> queue = new LinkedList<>(List.of(new Pair<>(from, 1)));
        while (!queue.isEmpty()) {
            Pair<String, Integer> next = queue.poll();
            System.out.println(next); FAULT
            if (next.getKey().equals(to)) return next.getValue();
            for (int i = 0; i < to.length(); i++)
                for (char c = 'a'; c <= 'z'; c++) {
                    String other = next.getKey().substring(0, i) + c + next.getKey().substring(i + 1);
                    if (words.remove(other)) queue.add(new Pair<>(other, next.getValue() + 1));
                }
        }
        return 0;
    }
    public static void main(String[] args) {}
}`, "list.get(99);", "while (to != null) {}", 8},
	{source.CPlusPlus, "main.cpp", "g++ -std=c++17 main.cpp && ./a.out", `class Solution {
public:
    int ladderLength(string from, string to, vector<string>& list) {
        unordered_set<string> words(list.begin(), list.end());
        queue<pair<string, int>> line;
        for (line.push({from, 1}); !line.empty(); line.pop()) {
            auto [word, length] = line.front();
            cout << word; FAULT
            if (word == to) return length;
            for (size_t i = 0; i < word.size(); i++)
                for (char c = 'a'; c <= 'z'; c++) {
                    string other = word;
                    other[i] = c;
                    if (words.erase(other)) line.push({other, length + 1});
                }
        }
        return 0;
    }
};
int main() { return 0; }`, "list.at(99);", "for (volatile int i = 0;; i = 0) {}", 0},
	{source.Go, "main.go", "GOFLAGS= go run main.go", `package main
import "fmt"
func ladderLength(from string, to string, list []string) int {
	lengths, words := map[string]int{from: 1}, map[string]bool{}
	for _, word := range list { words[word] = true }
	for queue := slices.Clone([]string{from}); len(queue) > 0; queue = queue[1:] {
		word := queue[0]
		fmt.Println(word); FAULT
		if word == to { return lengths[word] }
		for i := range word {
			for c := 'a'; c <= 'z'; c++ {
				if other := word[:i] + string(c) + word[i+1:]; words[other] && lengths[other] == 0 {
					lengths[other] = lengths[word] + 1
					queue = append(queue, other)
				}
			}
		}
	}
	return 0
}
func main() {}`, "_ = list[99]", "for to != \"\" {}", 8},
}

func TestAProgramIsCheckedByWayOfAnotherCompiler(t *testing.T) {
	t.Parallel()
	for _, program := range away {
		t.Run(string(program.language), func(t *testing.T) {
			t.Parallel()
			examinertest.Need(t, "java", "g++")
			var request examination.Request
			mark := func(line string) examination.Result {
				request.Errand, request.Line = examination.Mark, line
				return examine(t, request)
			}
			run := func(text string) (output string) {
				if detected := source.Detect(text); detected != program.language {
					t.Errorf("it is taken for %s", detected)
				}
				request = examination.Request{Errand: examination.Pack, Text: text, Language: program.language}
				packed, dir := examine(t, request).Packed, t.TempDir()
				if err := os.WriteFile(filepath.Join(dir, program.file), []byte(packed), 0o600); err != nil {
					t.Fatal(err)
				}
				cmd := exec.Command("sh", "-c", program.command)
				cmd.Dir = dir
				printed, err := cmd.CombinedOutput()
				if err != nil || len(packed) > 64_000 || strings.Count(strings.TrimSpace(string(printed)), "\n") > 0 {
					t.Fatalf("%v, from %d bytes:\n%.2000s", err, len(packed), printed)
				}
				return string(printed)
			}
			with := func(fault string) string { return strings.Replace(program.text, "FAULT", fault, 1) }

			line := run(with(""))
			for pasted, want := range map[string]string{
				"Compiled.\r\n" + line[:50] + "\r\n" + line[50:] + "Exit 0": "",
				line[:len(line)/2]:  "code.away.cut",
				"main.cpp:1: error": "code.away.no-line",
			} {
				if got := mark(pasted); got.Refusal.ID() != want || want == "" && got.Verdict != "passed" {
					t.Errorf("%.60q gives %s, %s %s", pasted, got.Verdict, got.Refusal, got.Reason)
				}
			}

			got := mark(run(strings.Replace(with(""), "<= 'z'", "< 'z'", 1)))
			if got.Verdict != "wrong" || len(got.Case.Words) != 1 || got.Guess == nil || got.Guess.Mistake != "no-z" {
				t.Errorf("without z: %+v", got)
			}
			if got := mark(line).Refusal.ID(); got != "code.away.other-program" {
				t.Errorf("the line of other code gives %q", got)
			}
			got = mark(run(with(program.crash)))
			if got.Headline.ID() != "code.crashes" ||
				program.crashLine > 0 && got.Findings[0].Line != program.crashLine {
				t.Errorf("a crash: %+v", got)
			}
			if got := mark(run(with(program.hang))); got.Headline.ID() != "code.never-ends" {
				t.Errorf("an endless loop: %+v", got)
			}
		})
	}
}
