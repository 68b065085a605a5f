//go:build !js

package state

import (
	"slices"
	"strings"
	"testing"

	"wordladder/app/internal/store"
)

func (v visit) saveAs(title string) {
	v.typeIn(v.Editor.Title, title)
	v.do(v.Saved.Save)
}

func (v visit) wantSaved(want string) {
	v.t.Helper()
	v.do(v.Refresh)
	var titles []string
	for _, e := range v.Saved.Entries {
		titles = append(titles, e.Draft.Title)
	}
	slices.Sort(titles)
	if got := strings.Join(titles, " "); got != want {
		v.t.Errorf("saved %q, want %q", got, want)
	}
}

func TestSavingReplacesAnEditButNotOtherWords(t *testing.T) {
	v := open(t, &store.Memory{}, "#/make")
	v.saveAs("A")
	v.saveAs("B")
	v.do(v.Saved.Save)
	v.wantSaved("B")
	v.typeIn(v.Editor.Words, "hot, dog")
	v.saveAs("C")
	v.wantSaved("B C")
	v.do(func() { v.Saved.Delete(v.Saved.Entries[0]) })
	v.do(v.Saved.Undo)
	v.wantSaved("B C")
}

func TestTwoTabsDoNotUndoEachOther(t *testing.T) {
	disk := &store.Memory{}
	first := open(t, disk, "#/make")
	first.saveAs("A")
	second := open(t, disk, first.tab.Fragment())
	first.saveAs("B")
	second.saveAs("C")
	first.wantSaved("B C")
}

func TestABackupIsMerged(t *testing.T) {
	backup := &store.Memory{}
	open(t, backup, "#/make").saveAs("A")
	v := open(t, &store.Memory{}, "#/make")
	v.saveAs("B")
	for range 2 {
		if outcome, err := v.Host.Restorers[0](t.Context(), backup); err != nil || outcome.Numbers()["ladders"] != 1 {
			t.Errorf("%v (%v)", outcome, err)
		}
	}
	v.wantSaved("A B")
}

func TestAFullDiskIsReported(t *testing.T) {
	v := open(t, &store.Memory{Fail: store.ErrFull}, "#/make")
	v.do(v.Saved.Save)
	if v.Saved.HasCurrent() || v.Host.Toast.ID() != "make.saved.not-changed" {
		t.Errorf("the page says %q", v.Host.Toast.Message)
	}
}
