//go:build !js

package state

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/app/internal/store"
	"wordladder/solver/wordlist"
)

func (v visit) addWith(name, content string, options wordlist.Options) {
	v.choose(name, content)
	v.do(func() { v.Adder.Reread(func(o *wordlist.Options) { *o = options }) })
	v.do(v.Adder.Save)
}

// largeList is too large for a link, and has accents.
func largeList() string {
	var b strings.Builder
	for i := range 676 {
		fmt.Fprintf(&b, "é%c%c\n", 'a'+i/26, 'a'+i%26)
	}
	return b.String()
}

func TestAListSurvivesExportWithItsOptions(t *testing.T) {
	v := open(t, &store.Memory{}, "#/words")
	options := wordlist.Options{IgnoreAccents: true, Ranked: true, DropNames: true}
	v.addWith("fr.txt", "mère 9\npère 5\nParis 7\nword 1\n", options)
	saved := v.Host.Lists.Entries()[0]
	v.do(func() { v.Lists.Export(saved) })

	again := open(t, &store.Memory{}, "#/words").add("fr.txt", string(v.tab.Downloads["fr.txt"]))
	if again.ID != saved.ID || again.List() != saved.List() {
		t.Errorf("%+v became %+v", saved, again)
	}
}

func TestOptionsCanBeChangedAfterSaving(t *testing.T) {
	v := open(t, &store.Memory{}, "#/words")
	v.addWith("fr.txt", "mère\npère\n", wordlist.Options{IgnoreAccents: true})
	v.do(func() { v.Adder.Reopen(v.Host.Lists.Entries()[0]) })
	v.do(func() { v.Adder.Reread(func(o *wordlist.Options) { o.IgnoreAccents = false }) })
	v.do(v.Adder.Save)
	v.wantNames("fr")
	if got := v.List(); got != link.Inline([]string{"mère", "père"}) {
		t.Errorf("the list in use is %+v", got)
	}
}

func TestOneExportTakesEverythingToAFreshBrowser(t *testing.T) {
	disk := &store.Memory{}
	v := open(t, disk, "#/words")
	v.addWith("small.txt", "m\xe8re\n", wordlist.Options{Encoding: "windows-1252"})
	v.addWith("large.txt", largeList(), wordlist.Options{IgnoreAccents: true})
	v.do(v.Lists.ExportEverything)
	file := string(v.tab.Downloads["word-ladder-2026-12-07.jsonl"])

	freshDisk := &store.Memory{}
	fresh := open(t, freshDisk, "#/words")
	fresh.choose("cut.jsonl", file[:strings.LastIndex(file, "{")])
	fresh.wantNames()
	fresh.choose("all.jsonl", file)
	before, _ := disk.All("")
	if after, _ := freshDisk.All(""); !reflect.DeepEqual(after, before) || fresh.List() != v.List() {
		t.Errorf("%d of %d records came across; it says %q", len(after), len(before), fresh.Lists.Trouble)
	}
}

func TestStorageThatCannotBeReadIsReportedAndNotExported(t *testing.T) {
	v := open(t, &store.Memory{FailReads: store.ErrNewer}, "#/words")
	v.do(v.Lists.ExportEverything)
	if v.Host.StorageTrouble().IsZero() || len(v.tab.Downloads) > 0 {
		t.Errorf("it says %q, and saved %q", v.Host.StorageTrouble(), v.tab.Downloads)
	}
}

func TestUndoLeavesAListThatWasAddedAgain(t *testing.T) {
	disk := &store.Memory{}
	first := open(t, disk, "#/words")
	old := first.add("old.txt", "cat\ndog\n")
	first.do(func() { first.Lists.Delete(old) })
	open(t, disk, "#/words").add("new.txt", "cat\ndog\n")
	first.do(func() { first.Lists.Undo(old.ID) })
	first.wantNames("new")
}

func TestNoWorkIsDroppedForOther(t *testing.T) {
	v := open(t, &store.Memory{}, "#/words")
	pets := v.add("pets.txt", "cat\ndog\n")
	v.choose("bugs.txt", "ant\nbée\n")
	v.do(func() {
		v.Adder.Reread(func(o *wordlist.Options) { o.IgnoreAccents = true })
		v.Adder.Cancel()
	})
	if v.Adder.Preview == nil || v.Adder.Options.IgnoreAccents {
		t.Fatalf("cancelling leaves %+v", v.Adder.Options)
	}
	v.do(func() {
		v.Adder.Save()
		v.Lists.Export(pets)
	})
	v.wantNames("bugs", "pets")
	if v.Adder.Preview != nil || len(v.tab.Downloads) != 1 {
		t.Errorf("the preview is %v, and the downloads %q", v.Adder.Preview, v.tab.Downloads)
	}
}

func TestTheSameWordsWithOtherOptionsAreOneList(t *testing.T) {
	v := open(t, &store.Memory{}, "#/words")
	v.add("first.txt", "cat\ndog\n")
	v.addWith("second.txt", "cat\ndog\n", wordlist.Options{DropNames: true})
	v.wantNames("first")
}

func TestAFileDroppedOnALinkIsReadAsTheLinkSays(t *testing.T) {
	author := open(t, &store.Memory{}, "#/words")
	author.addWith("large.txt", largeList(), wordlist.Options{IgnoreAccents: true})
	waiting := "#/words?word=eaa&list=" + author.List().ID

	v := open(t, &store.Memory{}, waiting)
	v.Host.AskForFile()
	v.do(v.Adder.ForgetLink)
	v.choose("other.txt", "mère\n")
	if v.Adder.Options.IgnoreAccents {
		t.Error("a link that was dismissed still sets options")
	}

	v = open(t, &store.Memory{}, waiting)
	v.do(func() { v.tab.Router.Drop(host.TextFile("large.txt", largeList()), 1) })
	v.do(v.Adder.Save)
	if v.Explorer.Surroundings == nil || !v.Explorer.Surroundings.Listed {
		t.Errorf("%s has %v", v.tab.Fragment(), v.Explorer.Err)
	}
}

func TestAListFromALinkCanBeKept(t *testing.T) {
	v := open(t, &store.Memory{}, "#/words?words=cat,cot,dog&ranks=0,2,1")
	carried, offered := v.Adder.Carried()
	v.do(v.Adder.KeepCarried)
	v.do(v.Adder.Save)
	if _, stillOffered := v.Adder.Carried(); !offered || stillOffered || v.List() != carried {
		t.Errorf("%+v was kept as %+v", carried, v.List())
	}
}

func TestAHiddenWordIsSaidToBeHidden(t *testing.T) {
	v := open(t, &store.Memory{}, "#/words?words=tard,tare,lard&word=tard")
	if v.Explorer.Problem.ID() != "problem.hidden-as-offensive" {
		t.Errorf("it says %q", v.Explorer.Problem)
	}
}

func TestALinkOutlivesAChangeOfItsListsOptions(t *testing.T) {
	v := open(t, &store.Memory{}, "#/words")
	before := v.add("big.txt", largeList()+"\nParis")
	v.do(func() { v.Adder.Reopen(before) })
	v.do(func() { v.Adder.Reread(func(o *wordlist.Options) { o.DropNames = true }) })
	v.do(v.Adder.Save)
	v.wantNames("big")
	after := v.Host.Lists.Entries()[0]
	v.do(func() { v.Lists.Delete(after) })
	if keys, _ := v.Host.Lists.Store.Keys("words/"); keys != nil {
		t.Errorf("deleting leaves %v", keys)
	}
	v.do(func() { v.Lists.Undo(after.ID) })
	v.wantNames("big")
	if list, err := v.Host.Lists.Open(before.List()); err != nil || list.Size != after.Len()+1 {
		t.Errorf("the old link gives %+v, %v", list, err)
	}
}

func TestAWordThatIsStruckOutStaysOutAndTheRestIsAccountedFor(t *testing.T) {
	v := open(t, &store.Memory{}, "#/words")
	v.choose("pets.txt", "cat: a pet\ndog: a pal\nhorse: a ride")
	preview := v.Adder.Preview
	choices := len(preview.Guesses) + len(preview.Layout)
	if got := strings.Join(preview.LeftOut, " "); got != "a pet pal ride" || choices < 2 {
		t.Errorf("it leaves out %q, and offers %d choices", got, choices)
	}
	v.do(func() { v.Adder.ToggleStruck("horse") })
	v.do(v.Adder.Save)
	saved := v.Host.Lists.Entries()[0]
	v.do(func() { v.Adder.Reopen(saved) })
	again := v.Adder.Preview
	if saved.Words != "cat,dog" || again.ID != saved.ID || !slices.Contains(again.Sample, "horse") {
		t.Errorf("%q was saved, and reads again as %+v", saved.Words, again)
	}
}
