package english

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestLevels(t *testing.T) {
	var names []string
	var limits []int
	for _, level := range Levels() {
		names, limits = append(names, level.String()), append(limits, level.MaxRarity())
		if got, ok := ParseLevel(level.String()); !ok || got != level {
			t.Errorf("ParseLevel(%q) = %v, %v", level, got, ok)
		}
	}
	if !slices.Equal(names, []string{"common", "standard", "large"}) || !slices.Equal(limits, []int{40, 50, 70}) {
		t.Errorf("levels are %v with limits %v", names, limits)
	}
	if Level(0) != Standard {
		t.Error("the zero Level is not Standard")
	}
	for _, name := range []string{"", "huge", "1"} {
		if got, ok := ParseLevel(name); ok || got != Standard {
			t.Errorf("ParseLevel(%q) = %v, %v", name, got, ok)
		}
	}
}

func TestFile(t *testing.T) {
	for letters, want := range map[int]string{4: "words/4.txt", 15: "words/15.txt", -1: "", 0: "", 64: ""} {
		if got, ok := File(letters); got != want || ok != (want != "") {
			t.Errorf("File(%d) = %q, %v, want %q", letters, got, ok, want)
		}
	}
}

func TestWords(t *testing.T) {
	const file = "cat 10\ncob 40\ncog 50\ncwm 70\n"
	tests := []struct {
		name, file string
		level      Level
		want       map[string]int
	}{
		{"common", file, Common, map[string]int{"cat": 10, "cob": 40}},
		{"standard", file, Standard, map[string]int{"cat": 10, "cob": 40, "cog": 50}},
		{"large", file, Large, map[string]int{"cat": 10, "cob": 40, "cog": 50, "cwm": 70}},
		{"CRLF and no last newline", "a 10\r\no 40", Large, map[string]int{"a": 10, "o": 40}},
		{"empty", "", Large, nil},
		{"damaged lines", "\n 10\ncat\ncat 1\ncat xx\ncat -1\ncat 100\ndog 20\nco", Large, map[string]int{"dog": 20}},
		{"an error page", "<!doctype html>\n<p>Retry in 30\n", Large, nil},
	}
	for _, test := range tests {
		if got := maps.Collect(Words(test.file, test.level)); !maps.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}

func TestWordsStopsWhenAsked(t *testing.T) {
	calls := 0
	Words("cat 10\ndog 10\n", Large)(func(string, int) bool { calls++; return false })
	if calls != 1 {
		t.Errorf("yielded %d times, want 1", calls)
	}
}

func TestWordsAllocatesNothingPerWord(t *testing.T) {
	file := strings.Repeat("word 10\n", 1000)
	total := 0
	allocs := testing.AllocsPerRun(5, func() {
		for word := range Words(file, Large) {
			total += len(word)
		}
	})
	if total == 0 || allocs > 5 {
		t.Errorf("%v allocations for 1000 words (%d letters read)", allocs, total)
	}
}

func TestBlockListIsSortedAndPlain(t *testing.T) {
	previous := ""
	for line := range strings.Lines(blocked) {
		line = strings.TrimRight(line, "\r\n")
		if line <= previous || strings.Trim(line, "abcdefghijklmnopqrstuvwxyz") != "" {
			t.Errorf("%q, after %q, is out of order or not a lower-case word", line, previous)
		}
		previous = line
	}
}

func TestOffensiveMatchesExactlyTheList(t *testing.T) {
	listed := map[string]bool{}
	for word := range strings.FieldsSeq(strings.Map(rot13, blocked)) {
		listed[word] = true
	}
	for word := range listed {
		for _, probe := range []string{word, word[1:], word[:len(word)-1], word + "a", word + "\n", word + "é"} {
			if got := Offensive(probe); got != listed[probe] {
				t.Errorf("Offensive(ROT13 %q) = %v", strings.Map(rot13, probe), got)
			}
		}
	}
	for _, word := range []string{"", "\n", "кот", "mmmm", "nnnn"} {
		if Offensive(word) {
			t.Errorf("Offensive(%q) = true", word)
		}
	}
}

// The sample has short words, long compounds, inflections and words that SCOWL lacks.
func TestOffensiveKnowsEachKindOfWord(t *testing.T) {
	const sample = "shpx fuvg puvax avttref zbgureshpxref puvpxrafuvg juberubhfrf cvppnavaavrf " +
		"znfgheongvat tvcfvrf qnexrl fuvxfrf fznegnff wnc cnxv enturnqf"
	for encoded := range strings.FieldsSeq(sample) {
		if !Offensive(strings.Map(rot13, encoded)) {
			t.Errorf("ROT13 %q is not blocked", encoded)
		}
	}
}
