//go:build !js

package state

import (
	"reflect"
	"testing"

	"wordladder/app/internal/store"
)

const worksheetLink = "#/make?view=worksheet&letters=3&moves=3&count=2&seed=1"

func TestTheFieldsTheSheetAndTheLinkAgree(t *testing.T) {
	for typed, want := range map[string]struct {
		field       string
		puzzles     int
		corrections int
	}{
		"3":    {"3", 3, 0},
		"61":   {"60", 60, 1},
		"70":   {"60", 60, 1},
		"many": {"2", 2, 1},
		"":     {"2", 2, 0},
	} {
		v := open(t, &store.Memory{}, worksheetLink)
		s := v.Sheet
		v.tab.SetInput(s.Count.ID, typed)
		v.do(s.Print)
		if s.Count.Text() != want.field || len(s.Exercises) != want.puzzles || len(s.Corrections) != want.corrections {
			t.Errorf("%q: the field has %q, with %d puzzles and %q",
				typed, s.Count.Text(), len(s.Exercises), s.Corrections)
		}
		fresh := open(t, &store.Memory{}, v.tab.Fragment())
		if v.tab.Printed != 1 || !reflect.DeepEqual(fresh.Sheet.Exercises, s.Exercises) {
			t.Errorf("%q: printed %d times, and %s has other puzzles", typed, v.tab.Printed, v.tab.Fragment())
		}
	}
}

func TestAWorksheetHasNoLevelToMislabel(t *testing.T) {
	plain := open(t, &store.Memory{}, worksheetLink).Sheet
	common := open(t, &store.Memory{}, worksheetLink+"&level=common").Sheet
	if common.Order != plain.Order {
		t.Errorf("%+v and %+v", common.Order, plain.Order)
	}
}
