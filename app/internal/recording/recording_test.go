//go:build !js

package recording

import (
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"wordladder/app/internal/scene"
)

func example(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile("../../../docs/recording.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func mustRead(t *testing.T, text string) *Written {
	t.Helper()
	w, refusal := Read(text)
	if !refusal.IsZero() {
		t.Fatal(refusal)
	}
	return w
}

func TestTheExampleHasAWordTwiceAnUnlistedWordAndThreeLanes(t *testing.T) {
	w := mustRead(t, example(t))
	for step, want := range map[int][]Chip{
		3: {{Word: "hot", Note: "2"}, {Word: "hot", Note: "2", Style: Again}},
		4: {{Word: "hot", Note: "2"}, {Word: "hog", Note: "3", Style: Unlisted}},
	} {
		if f := w.Frame(step); len(f.Lanes) != 3 || !slices.Equal(f.Lanes[0].Chips, want) {
			t.Errorf("step %d has %+v", step, f.Lanes)
		}
	}
	if f := w.Frame(4); f.State(f.Map.Find("hog")) != scene.Waiting || len(w.Frame(0).Lanes) != 3 {
		t.Error("the unlisted word is not waiting on the map, or lanes come and go")
	}
	for unit, want := range map[Unit][]int{ByLine: {0, 1, 2, 3, 4}, ByWord: {0, 1, 2, 3, 4}, ByLayer: {0, 1, 3, 4}} {
		if got := w.Stops(unit); !slices.Equal(got, want) {
			t.Errorf("by %v it stops at %v", unit, got)
		}
	}
}

func TestARecordingIsReadAsPeopleSaveIt(t *testing.T) {
	want := mustRead(t, example(t)).steps
	if got := mustRead(t, "\ufeff"+strings.ReplaceAll(example(t), "\n", "\r\n")).steps; !reflect.DeepEqual(got, want) {
		t.Errorf("with a byte-order mark and CRLF it is %+v", got)
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`"version": 1`, `"version": 2`, "newer"},
		{`"version": 1`, `"version": "1"`, "not JSON of the right shape"},
		{`wordladder-recording`, `other`, "“format”"},
		{`"from": "cat"`, `"from": "Cat!"`, "“Cat!”"},
		{`"line": 1`, `"line": 6`, "“line”"},
		{`"role": "set"`, `"role": "heap"`, "“heap”"},
		{`"notes": ["0"]`, `"notes": ["0", "1"]`, "“notes”"},
		{`"variable", "words": ["cat"]`, `"variable", "words": ["cat", "cot"]`, "“word”"},
		{`"Marking`, `"` + strings.Repeat("a", longestText), "“title”"},
		{`"Marking`, `"` + strings.Repeat("a", mostBytes), "“bytes”"},
	} {
		w, refusal := Read(strings.Replace(example(t), c.old, c.new, 1))
		if w != nil || !strings.Contains(refusal.String(), c.want) {
			t.Errorf("%.40s gives “%s”; want %s", c.new, refusal, c.want)
		}
	}
}

// Whatever is accepted can be drawn at every step.
func FuzzRead(f *testing.F) {
	f.Add(example(f))
	f.Add(`{"format":"wordladder-recording","version":1,"from":"a","to":"a","steps":[{"current":"zzz","trying":"b"}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		w, refusal := Read(text)
		if (w == nil) == refusal.IsZero() {
			t.Fatalf("it returns %v and “%s”", w, refusal)
		}
		for step := 0; w != nil && step < w.Steps(); step++ {
			frame := w.Frame(step)
			scene.NewLayout(frame.Map, scene.Point{X: 600, Y: 300}, 1).Draw(frame.Still, scene.None)
		}
	})
}

func TestAFittedLaneAccountsForEveryWordAndStaysInItsBox(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 3000 {
		lane := Lane{Role: []Role{Waiting, Ladder}[rng.IntN(2)]}
		for range 1 + rng.IntN(30) {
			lane.Chips = append(lane.Chips, Chip{Word: strings.Repeat("a", 2+rng.IntN(7))})
		}
		lane.Omitted = rng.IntN(2) * rng.IntN(2000)
		width, height := 220+800*rng.Float64(), 40+30*rng.Float64()
		fit := lane.Fit(width, height)
		size := ChipSizes[fit.Size]
		words, rows, used := fit.Gap, 1, 0.0
		for _, chip := range lane.Drawn(fit) {
			ems := Chip{Word: fit.GapText()}.Ems()
			if chip != nil {
				words, ems = words+1, chip.Ems()
			}
			pixels := (ems + ChipSpacing) * size.Font * height
			if used+pixels > width {
				rows, used = rows+1, 0
			}
			used += pixels
		}
		if words != lane.Len() || rows > size.Rows {
			t.Fatalf("%+v in %.0f×%.0f is %+v: %d words on %d rows", lane, width, height, fit, words, rows)
		}
	}
}
