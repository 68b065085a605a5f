package link

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"wordladder/internal/dictionary"
	"wordladder/solver"
)

func TestPairs(t *testing.T) {
	for fragment, want := range map[string]Pair{
		"#/solve?from=cold&to=warm":                               {From: "cold", To: "warm"},
		"#/Solve/?from=m%C3%A8re&amp;to=père&from=x&utm_source=y": {From: "mère", To: "père"},

		"#/solve?level=young":               {List: List{Level: dictionary.Young}},
		"#/solve?level=LARGE&ends=none":     {List: List{Level: dictionary.Large}, Ends: solver.EndsNone},
		"#/solve?words=Hot,,dot+dog":        {List: Inline([]string{"hot", "dot", "dog"})},
		"#/solve?words=":                    {List: Inline(nil)},
		"#/solve?from=100%&to=%ff":          {From: "100%", To: "\ufffd"},
		"#/solve?ends=none&usual-ends=goal": {Ends: solver.EndsNone, Excused: true, UsualEnds: solver.EndsGoal},
	} {
		r := Read(fragment)
		if got := r.Pair(); r.Page != "solve" || got != want || r.Complaints != nil {
			t.Errorf("%s: %+v, %v; want %+v", fragment, got, r.Complaints, want)
		}
	}
}

func TestWhatMakesNoSenseIsNamedAndLeftOut(t *testing.T) {
	for fragment, want := range map[string]struct {
		pair      Pair
		complaint string
	}{
		"#/solve?ends=some":         {Pair{}, "both, goal or none, not “some”"},
		"#/solve?words=a,1,2,3,4,5": {Pair{List: Inline([]string{"a"})}, "“1”, “2”, “3” and 2 more"},
	} {
		r := Read(fragment)
		if got := r.Pair(); got != want.pair || !strings.Contains(fmt.Sprint(r.Complaints), want.complaint) {
			t.Errorf("%s: %+v, %v; want %+v", fragment, got, r.Complaints, want)
		}
	}
}

func TestWritingLeavesOutDefaultsAndEscapesText(t *testing.T) {
	for want, pair := range map[string]Pair{
		"#/solve?from=cold&to=warm":                   {From: " Cold", To: "WARM"},
		"#/solve?from=a%26to%3Db%23&to=&level=common": {From: "a&to=b#", List: List{Level: dictionary.Common}},
		"#/solve?from=hit&to=cog&words=hot,cog&ends=goal": {
			From: "hit", To: "cog", List: Inline([]string{"hot", "cog"}), Ends: solver.EndsGoal,
		},
	} {
		if got := pair.Link("solve").String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("")
	f.Add("#100%")
	f.Add("#/learn?from=hit&to=cog&words=hot,dot&ends=goal&step=5")
	f.Add("#/?=&&a==%2")
	f.Add("#/%2F?amp;amp;x=%00+")
	f.Add("#/İ?words=%ff,，")
	f.Fuzz(func(t *testing.T, fragment string) {
		l := Parse(fragment)
		if again := Parse(l.String()); !reflect.DeepEqual(again, l) {
			t.Errorf("%q parses as %+v, but its own text as %+v", fragment, l, again)
		}
		written := Read(fragment).Pair().Link("solve").String()
		second := Read(written)
		if again := second.Pair().Link("solve"); again.String() != written || second.Complaints != nil {
			t.Errorf("%s reads back as %s, with %v", written, again, second.Complaints)
		}
	})
}
