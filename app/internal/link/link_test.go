package link

import (
	"reflect"
	"strings"
	"testing"

	"wordladder/internal/english"
	"wordladder/solver"
)

func TestPairs(t *testing.T) {
	for _, c := range []struct {
		fragment  string
		want      Pair
		complaint string
	}{
		{"#/solve?from=cold&to=warm", Pair{From: "cold", To: "warm"}, ""},
		{"#/Solve/?from=m%C3%A8re&amp;to=père&from=x&utm_source=y", Pair{From: "mère", To: "père"}, ""},
		{"#/solve?level=LARGE&ends=none", Pair{List: List{Level: english.Large}, Ends: solver.EndsNone}, ""},
		{"#/solve?words=Hot,,dot+dog", Pair{List: Inline([]string{"hot", "dot", "dog"})}, ""},
		{"#/solve?words=", Pair{List: Inline(nil)}, ""},
		{"#/solve?from=100%&to=%ff", Pair{From: "100%", To: "\ufffd"}, ""},
		{"#/solve?ends=some", Pair{}, "both, goal or none, not “some”"},
		{"#/solve?words=a,1,2,3,4,5", Pair{List: Inline([]string{"a"})}, "“1”, “2”, “3” and 2 more"},
	} {
		r := Reader{Link: Parse(c.fragment)}
		got, complaints := r.Pair(), strings.Join(r.Complaints, " ")
		if r.Page != "solve" || got != c.want || !strings.Contains(complaints, c.complaint) || (complaints == "") != (c.complaint == "") {
			t.Errorf("%s: %+v, %q; want %+v, %q", c.fragment, got, complaints, c.want, c.complaint)
		}
	}
}

func TestWritingLeavesOutDefaultsAndEscapesText(t *testing.T) {
	for want, pair := range map[string]Pair{
		"#/solve?from=cold&to=warm":                       {From: " Cold", To: "WARM"},
		"#/solve?from=a%26to%3Db%23&to=&level=common":     {From: "a&to=b#", List: List{Level: english.Common}},
		"#/solve?from=hit&to=cog&words=hot,cog&ends=goal": {From: "hit", To: "cog", List: Inline([]string{"hot", "cog"}), Ends: solver.EndsGoal},
	} {
		if got := pair.Link("solve").String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"", "#100%", "#/learn?from=hit&to=cog&words=hot,dot&ends=goal&step=5", "#/?=&&a==%2", "#/%2F?amp;amp;x=%00+", "#/İ?words=%ff,，"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, fragment string) {
		l := Parse(fragment)
		if again := Parse(l.String()); !reflect.DeepEqual(again, l) {
			t.Errorf("%q parses as %+v, but its own text as %+v", fragment, l, again)
		}
		first := Reader{Link: l}
		written := first.Pair().Link("solve")
		second := Reader{Link: Parse(written.String())}
		if again := second.Pair().Link("solve"); again.String() != written.String() || second.Complaints != nil {
			t.Errorf("%s reads back as %s, with %q", written, again, second.Complaints)
		}
	})
}
