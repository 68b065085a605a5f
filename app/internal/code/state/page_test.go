//go:build unix

package state

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"wordladder/app/internal/code/drafts"
	"wordladder/app/internal/code/samples"
	"wordladder/app/internal/host"
	"wordladder/app/internal/host/headless"
	"wordladder/app/internal/store"
	"wordladder/internal/dictionary"
	"wordladder/internal/examination"
	"wordladder/internal/examiner"
	"wordladder/internal/examiner/examinertest"
	"wordladder/internal/source"
)

// A bench has the real examiner, with its drivers in processes.
type bench struct {
	t       *testing.T
	errands int
	failure error
}

func (*bench) IsBuilt() bool                           { return true }
func (*bench) Prepare(source.Language)                 {}
func (*bench) Stop()                                   {}
func (*bench) Load() error                             { return nil }
func (*bench) HasPython() bool                         { return false }
func (*bench) ReadClipboard() string                   { return "pasted\r\n" }
func (*bench) FetchPython(func(string, float64)) error { return nil }

func (b *bench) Examine(encoded []byte, _ func(string, float64)) ([]byte, error) {
	b.errands++
	var request examination.Request
	if err := errors.Join(b.failure, json.Unmarshal(encoded, &request)); err != nil {
		return nil, err
	}
	result, err := examiner.Examine(context.Background(), request, examinertest.Sandbox(b.t))
	encoded, _ = json.Marshal(result)
	return encoded, err
}

type visit struct {
	*Page
	tab   *headless.Tab
	bench *bench
}

func start(t *testing.T, tab *headless.Tab, fragment string) visit {
	b := &bench{t: t}
	return visit{headless.Start(tab, "code", func(h *host.Host) *Page { return New(h, b) }, fragment), tab, b}
}

func open(t *testing.T, disk store.Store, fragment string) visit {
	return start(t, headless.New(dictionary.Bundled(), disk), fragment)
}

func (v visit) write(text string) {
	v.tab.Type(v.ProgramInput.ID, text)
	v.TakeTyping()
}

func (v visit) run() {
	v.Run()
	v.tab.Settle()
}

func stored(t *testing.T, disk store.Store) (texts []string) {
	all, err := drafts.All(disk)
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range all {
		texts = append(texts, d.Text)
	}
	slices.Sort(texts)
	return texts
}

func TestEachFaultySampleOpensAtItsFinding(t *testing.T) {
	t.Parallel()
	examinertest.Need(t, "python3", "node")
	for name, want := range map[string]string{
		"1": "changed-in-loop 9", "2": "out-of-order 5", "4": "wrong-count 14", "5": "repeated-word 11",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			v := open(t, &store.Memory{}, SampleLink(name).String())
			v.run()
			found := v.Result.Findings[0]
			frame := v.Recording.Frame(v.Player.Step())
			if got := found.Kind + " " + strconv.Itoa(frame.Line); got != want || found.Line != frame.Line {
				t.Errorf("got %s: %s", got, found.Text)
			}
			for step := range v.Recording.Steps() {
				if f := v.Recording.Frame(step); f.Map == nil || f.Caption.IsZero() {
					t.Fatalf("step %d has no picture or no caption", step)
				}
			}
		})
	}
}

func TestALinkRunsNothingAndThenOpensAtItsStep(t *testing.T) {
	t.Parallel()
	examinertest.Need(t, "python3")
	teacher := open(t, &store.Memory{}, SampleLink("1").String())
	teacher.run()
	teacher.Watch(`"cat" "cog" ["cot","cog"]`)
	teacher.tab.Settle()
	teacher.Seek(7)

	disk := &store.Memory{}
	student := open(t, disk, teacher.Subject().Link.Address())
	if student.bench.errands != 0 || student.Program != teacher.Program || stored(t, disk) != nil {
		t.Fatalf("opening ran %d errands, shows %+v and stored %q",
			student.bench.errands, student.Program, stored(t, disk))
	}
	student.run()
	if student.Player.Step() != 7 || student.Recording.Problem.To != "cog" || student.IsStale() {
		t.Errorf("it is at step %d of %v", student.Player.Step(), student.Recording.Problem)
	}
	student.write(student.Program.Text + "#")
	if !student.IsStale() {
		t.Error("an edit leaves the result current")
	}
	student.write(teacher.Program.Text)
	if student.IsStale() {
		t.Error("undoing the edit leaves the result stale")
	}
}

func TestAFailureCanBeRetriedAndABadCaseIsNamed(t *testing.T) {
	t.Parallel()
	examinertest.Need(t, "python3")
	v := open(t, &store.Memory{}, SampleLink("2").String())
	v.bench.failure = notDownloaded{errors.New("503")}
	v.run()
	if v.Trouble.ID() != "code.not-downloaded" || v.Result != nil {
		t.Fatalf("got %s", v.Trouble)
	}
	v.bench.failure = nil
	v.Retry()
	v.tab.Settle()
	if !v.Trouble.IsZero() || v.Result.Verdict != "wrong" {
		t.Errorf("after a retry: %s", v.Trouble)
	}
	v.tab.Type(v.CaseInput.ID, `beginWord = "hit"`)
	v.run()
	if v.Refusal.ID() != "paste.missing" || v.bench.errands != 2 {
		t.Errorf("half a case gives %q", v.Refusal)
	}
}

// Each edit adds a number of its own to the text, so a text has been lost if no stored one starts with it.
func TestNothingTypedIsLostAmongTabsLinksAndReloads(t *testing.T) {
	t.Parallel()
	for seed := range uint64(40) {
		random, disk := rand.New(rand.NewPCG(seed, 0)), &store.Memory{}
		tabs := []visit{open(t, disk, "#/code"), open(t, disk, "#/code")}
		var typed []string
		for action := range 40 {
			v := &tabs[random.IntN(2)]
			switch random.IntN(9) {
			case 0:
				v.Host.Follow(SampleLink(samples.Faulty[random.IntN(len(samples.Faulty))]))
			case 1:
				for v.tab.Go(-1) && v.Host.Link.Page != "code" {
				}
			case 2:
				v.tab.Settle()
				before := v.Program
				*v = start(t, v.tab.Reloaded(), v.tab.Fragment())
				if v.Program != before && !before.IsBlank() {
					t.Fatalf("seed %d: a reload turns %q into %q", seed, before.Text, v.Program.Text)
				}
			case 3:
				v.tab.Settle()
				*v = open(t, disk, "#/code")
			case 4:
				others := append(v.Others(), drafts.Draft{})
				v.OpenDraft(others[random.IntN(len(others))])
			case 5:
				v.tab.LeaveAndReturn()
			default:
				typed = append(typed, v.ProgramInput.Text()+strconv.Itoa(action)+";")
				v.write(typed[len(typed)-1])
			}
			if random.IntN(3) > 0 {
				v.tab.Settle()
			}
		}
		tabs[0].tab.Settle()
		tabs[1].tab.Settle()
		kept := stored(t, disk)
		for _, text := range typed {
			if !slices.ContainsFunc(kept, func(k string) bool { return strings.HasPrefix(k, text) }) {
				t.Fatalf("seed %d: %q is lost", seed, text)
			}
		}
	}
}

func TestOneProgramStaysOneThroughManyVisits(t *testing.T) {
	disk := &store.Memory{}
	for range 3 {
		v := open(t, disk, "#/code")
		v.write(v.Program.Text + "a")
		v.write(v.Program.Text + "b")
		v.tab.Settle()
	}
	if got := stored(t, disk); !slices.Equal(got, []string{"ababab"}) {
		t.Errorf("stored %q", got)
	}
}

func TestABackupAddsItsProgramsOnce(t *testing.T) {
	backup, disk := &store.Memory{}, &store.Memory{}
	const released = `{"version":1,"id":"x","edited":5,"text":"theirs","language":"go","problem":"126","case":"a"}`
	_ = backup.Write(t.Context(), map[string][]byte{"code/x": []byte(released)})
	mine := drafts.Draft{ID: "x", Program: drafts.Program{Text: "mine"}}
	_ = disk.Write(t.Context(), map[string][]byte{"code/x": mine.Encode()})
	v := open(t, disk, "#/code")
	for range 2 {
		if _, err := v.Host.Restorers[0](t.Context(), backup); err != nil {
			t.Fatal(err)
		}
	}
	want := drafts.Program{Text: "theirs", Language: "go", Problem: "126", Case: "a"}
	got := open(t, disk, "#/code").Program
	if got != want || !slices.Equal(stored(t, disk), []string{"mine", "theirs"}) {
		t.Errorf("opened %+v, of %q", got, stored(t, disk))
	}
}

func TestAFullDiskIsReportedAndTheTabKeepsTheCode(t *testing.T) {
	v := open(t, &store.Memory{Fail: store.ErrFull}, "#/code")
	v.Paste()
	v.tab.Settle()
	reloaded := start(t, v.tab.Reloaded(), "#/code")
	if v.Unsaved.IsZero() || reloaded.Program.Text != "pasted\n" {
		t.Errorf("it says %q, and a reload has %q", v.Unsaved, reloaded.Program.Text)
	}
}
