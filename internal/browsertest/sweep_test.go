//go:build !js

package browsertest

import (
	_ "embed"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

//go:embed flaws.js
var flawFinder string

// openToSweep opens a link in Spanish, whose sentences are the longest, and on English words.
func openToSweep(t *testing.T, link string, size option) *page {
	t.Helper()
	p := open(t, link, size, browserIn("es"), reducedMotion, withScript(flawFinder))
	p.waitLanguage("es")
	return p
}

// flaws returns what is wrong with the frame on show. Only a phone's page may be scrolled to see all of it.
func (p *page) flaws(mayScroll bool) (flaws []string) {
	p.t.Helper()
	for _, flaw := range p.eval(fmt.Sprintf("sweep.flaws(%t)", mayScroll)).Arr() {
		flaws = append(flaws, flaw.Str())
	}
	return flaws
}

func (p *page) wantNoFlaws(mayScroll bool) {
	p.t.Helper()
	if flaws := p.flaws(mayScroll); flaws != nil {
		p.t.Errorf("%s: %s", p.eval("location.hash"), strings.Join(flaws[:min(len(flaws), 4)], "; "))
	}
}

const canGoOn = `document.getElementById("forward").ariaDisabled !== "true"`

// clickOn presses the clicker, and fails if the class sees nothing change.
func (p *page) clickOn() {
	p.t.Helper()
	p.eval(`window.before = sweep.seen()`)
	p.press(input.PageDown)
	p.waitFor(`sweep.seen() !== before && document.getElementById("forward")`)
}

func TestNoFrameOfTheLectureIsFlawed(t *testing.T) {
	t.Parallel()
	const mostPresses = 50 * 60 / 15 // with a quarter of a minute to talk about each
	const segment = `document.querySelector(".picker").selectedOptions[0].text.split(" ")[1] + " " +
		document.getElementById("modes").textContent.split(": ")[1]`
	const picture = `JSON.stringify(document.getElementById("picture")?.getBoundingClientRect())`

	p := openToSweep(t, "#/learn?from=hit&to=cog&words=hot,dot,dog,lot,log,cog&ends=goal&present=1", sized(1024, 768))
	var passed []string
	boxes := map[string]string{}
	for presses := 0; p.eval(canGoOn).Bool(); presses++ {
		if presses > mostPresses {
			t.Fatalf("after %d presses it has only reached %v", presses, passed)
		}
		p.clickOn()
		p.wantNoFlaws(false)
		p.wantNoScrolling()
		at, box := p.eval(segment).Str(), p.eval(picture).String()
		passed = slices.Compact(append(passed, at))
		if boxes[at] != "" && boxes[at] != box {
			t.Errorf("%s: the picture moved from %s to %s", at, boxes[at], box)
		}
		boxes[at] = box
	}
	const want = "1 Ver, 2 Ver, 3 Ver, 4 Ver, 5 Ver, 6 Ver, 6 Comparar, 1 Vecinas, 7 Ver, " +
		"1 Errores, 2 Errores, 3 Errores"
	if got := strings.Join(passed, ", "); got != want {
		t.Errorf("it went through %s", got)
	}
}

func recordingLink(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../../docs/recording.json")
	check(t, err)
	return "#/learn?mode=recording&recording=" + url.QueryEscape(string(text))
}

func TestNoModeIsFlawedInAnEmbedOrOnAPhone(t *testing.T) {
	t.Parallel()
	const (
		byHand = "#/learn?from=cold&to=warm" +
			"&words=cold,bold,gold,golf,bolt,boat,cord,card,cart,word,work,worm,ward,wart,warm"
		large = "#/learn?from=black&to=white"
	)
	// Each link is followed by some presses of the clicker, and then shown at its end.
	tours := []struct {
		link    string
		presses int
	}{
		{byHand + "&ask=1&by=word", 9},
		{byHand + "&method=astar&by=word", 2},
		{byHand + "&method=two-ended&by=word", 2},
		{byHand + "&all=1&by=layer", 2},
		{byHand + "&versus=dfs", 2},
		{byHand + "&mode=neighbours", 1},
		{byHand + "&mode=try&picks=cold,bold,warm", 0},
		{large + "&by=layer", 4},
		{large + "&versus=two-ended", 1},
		{large + "&mode=neighbours", 1},
		{"#/learn?mode=mistakes&mistake=mark-late", 2},
		{"#/learn?mode=mistakes&mistake=first-meeting", 1},
		{recordingLink(t), 3},
	}
	for name, place := range map[string]struct {
		size   option
		suffix string
	}{
		"360x480":   {sized(360, 480), "&embed=1"},
		"800x600":   {sized(800, 600), "&embed=1"},
		"1024x640":  {sized(1024, 640), "&embed=1"},
		"projector": {sized(1024, 768), "&present=1"},
		"phone":     {phone, ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := openToSweep(t, tours[0].link+place.suffix, place.size)
			for _, tour := range tours {
				p.enter(tour.link + place.suffix)
				p.wantNoFlaws(name == "phone")
				for range tour.presses {
					p.clickOn()
					p.wantNoFlaws(name == "phone")
				}
				p.press(input.End)
				p.wantNoFlaws(name == "phone")
			}
		})
	}
}

// enter follows a link from another page, and waits until its search is on the stage.
func (p *page) enter(link string) {
	p.t.Helper()
	p.follow("#/about")
	p.waitFor(`!document.querySelector(".stage")`)
	p.follow(link)
	p.waitFor(`document.querySelector(".transport, .answer-bar")`)
}

func TestTheSweepFindsFaultsThatArePlanted(t *testing.T) {
	t.Parallel()
	p := openToSweep(t, "#/learn?from=black&to=white&by=layer&step=3000&present=1", sized(1024, 768))
	p.waitFor(`document.querySelector("canvas")`)
	p.wantNoFlaws(false)
	for _, fault := range []struct{ selector, style, want string }{
		{".queue ol", "width: 45%; flex-wrap: nowrap", "is cut off"},
		{".queue li + li", "margin-left: -2em", "overlaps"},
		{".code", "position: relative; translate: -50% 0", "is covered"},
		{"#scrubber", "margin-left: -12rem", "cannot be hit"},
		{".queue ol", "height: 0", "is too small"},
		{".picture", "flex: none", "has vanished"},
	} {
		element := `document.querySelector(` + quote(fault.selector) + `)`
		// A render may replace the element, so the fault is planted afresh for each look.
		p.waitFor(`(` + element + `.style.cssText = ` + quote(fault.style) + `,
			sweep.flaws(false).then((flaws) => flaws.join().includes(` + quote(fault.want) + `)))`)
		p.eval(element + `.style.cssText = ""`)
	}
}
