//go:build !js

package browsertest

import (
	"math"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func (p *page) wantNoScrolling() {
	p.t.Helper()
	const fits = `(e) => e.scrollHeight <= e.clientHeight && e.scrollWidth <= e.clientWidth`
	if !p.eval(`[...document.querySelectorAll("html, .presenting, .ways .card")].every(` + fits + `)`).Bool() {
		p.t.Errorf("something scrolls at %s", p.eval("location.hash"))
	}
}

func TestSixtyWordsAreReadableOnAProjector(t *testing.T) {
	t.Parallel()
	const words = "bad,bag,ban,bar,bat,bay,bog,bop,bud,bug,bun,but,cab,can,cap,car,cat,cod,cog,con," +
		"cop,cot,cub,cup,cut,dab,dad,dog,don,dot,dud,dug,dub,had,ham,hat,hay,hog,hop,hot," +
		"hub,hug,hum,hut,mad,man,map,mat,mob,mop,mud,mug,pad,pan,pat,pay,pod,pop,pot,pup"
	for _, size := range []option{sized(1024, 768), sized(1280, 720)} {
		p := open(t, "#/learn?present=1&from=cat&to=dog&step=150&words="+words, size)
		p.waitFor(`document.querySelectorAll(".node").length === 60`)
		for _, part := range []string{".node text", ".listing text"} {
			if size := p.eval(`harness.smallestText("` + part + `")`).Num(); math.Round(size*10) < 140 {
				t.Errorf("at %d px wide, %s is %.1f px", p.width, part, size)
			}
		}
		p.wantNoScrolling()
	}
}

func TestPresentKeepsResultsForTheEnd(t *testing.T) {
	t.Parallel()
	for mode, shown := range map[string]string{
		"Mistakes": `document.querySelector("main").innerText.includes("returns 3")`,
		"Compare":  `document.querySelector(".scores")?.innerText.includes("8 moves")`,
	} {
		p := open(t, "#/learn", reducedMotion)
		p.chooseMode(mode)
		p.waitFor(shown)
		p.asTeacher("Present")
		p.waitFor(`document.activeElement === harness.control("Step") && !` + shown)
		p.press(input.End)
		p.waitFor(shown)
	}
}
