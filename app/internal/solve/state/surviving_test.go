//go:build !js

package state

import (
	"strings"
	"testing"

	"wordladder/app/internal/host"
	"wordladder/app/internal/host/headless"
	"wordladder/internal/problem"
)

func (v visit) reloaded() visit {
	v.tab = v.tab.Reloaded()
	v.Page = headless.Start(v.tab, "solve", New, v.tab.Fragment())
	return v
}

func TestUndoTakesBackTheLastThingDoneEvenAfterAReload(t *testing.T) {
	v := open(t, "#/solve?from=head&to=tail")
	v.do(func() { v.Avoid("heir") })
	v.tab.Type(v.Form.Via.ID, "heal, teal")
	v.do(v.Form.Submit)
	v.do(v.Form.Swap)
	for _, want := range []string{
		"#/solve?from=tail&to=head&avoid=heir&via=teal,heal",
		"#/solve?from=head&to=tail&avoid=heir&via=heal,teal",
		"#/solve?from=head&to=tail&avoid=heir",
		"#/solve?from=head&to=tail",
	} {
		if v.tab.Fragment() != want {
			t.Fatalf("the link is %s, want %s", v.tab.Fragment(), want)
		}
		v = v.reloaded()
		v.do(v.Undo)
	}
}

func TestTypingOutlivesAnotherPageAndAReload(t *testing.T) {
	v := open(t, "#/solve?from=head&to=tail")
	v.tab.Type(v.Form.From.ID, "su")
	v.tab.LeaveAndReturn()
	v = v.reloaded()
	if from, to := v.Form.From.Text(), v.Form.To.Text(); from != "su" || to != "tail" {
		t.Errorf("the fields have %q and %q", from, to)
	}
	v.do(func() { v.tab.Visit("#/solve?from=head&to=foot") })
	if from := v.Form.From.Text(); from != "head" {
		t.Errorf("another link has %q in From", from)
	}
}

func TestAProblemMayBePastedRoundTheWordInAField(t *testing.T) {
	text := problem.Textbook.String()
	for at := range len("cold") + 1 {
		v := open(t, "#/solve?from=cold&to=warm")
		v.tab.Type(v.Form.From.ID, "cold"[:at]+text+"cold"[at:])
		v.do(v.Form.Submit)
		v.wantLadder("hit hot dot dog cog")
	}
}

func TestPastedProblemsAreAnsweredOnTheirOwnTerms(t *testing.T) {
	text := problem.Textbook.String()
	for pasted, want := range map[string]string{
		text + " Output: [[]]": `Output: [["hit","hot","dot","dog","cog"],["hit","hot","lot","log","cog"]]`,
		strings.Replace(text, `,"cog"]`, "]", 1) + " Output: []":          "Output: [] (cog is not in the list)",
		`words[] = ["des","der","dfr","dgt","dfs"], s = "der", e = "dfs"`: "Output: 3",
		text + " Output: 4": "Output: 5 (5 words, 4 moves)" +
			"The text that you pasted says 4, which is what counting moves",
	} {
		v := open(t, "#/solve")
		v.tab.Type(v.Form.From.ID, pasted)
		v.do(v.Form.Submit)
		got := v.Answer.Output.String() + v.Form.Disagreement(v.Answer.Output).String()
		if !strings.HasPrefix(got, want) || v.Form.Mistakes() != nil {
			t.Errorf("%s\ngives %s, and the mistakes %v", pasted, got, v.Form.Mistakes())
		}
	}
}

func TestCorrectionsThatLeadNowhereSaySo(t *testing.T) {
	v := open(t, "#/solve?from=xyzzy&to=plugh")
	spellings := 0
	for _, p := range v.Form.Obstacles {
		for _, fix := range p.Spellings {
			spellings++
			if !fix.Futile {
				t.Errorf("%s is offered as a way on", fix.Label)
			}
		}
	}
	if spellings == 0 {
		t.Error("nothing is offered")
	}
}

func TestAListTooLongForAnAddressStaysWithItsTab(t *testing.T) {
	v := open(t, "#/solve")
	large := problem.Classic("hit", "cog", strings.Repeat("zzz ", 100_000)+"hot dot dog cog")
	v.tab.Type(v.Form.From.ID, large.String())
	v.do(v.Form.Submit)
	v.reloaded().wantLadder("hit hot dot dog cog")
	elsewhere := open(t, v.tab.Fragment())
	if len(v.tab.Fragment()) > 200 || elsewhere.tab.Router.Broken != host.WordsElsewhere {
		t.Errorf("the address has %d bytes, and in another tab is %v",
			len(v.tab.Fragment()), elsewhere.tab.Router.Broken)
	}
}
