//go:build !js

package browsertest

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

const introScreen = "#/learn?mode=intro&screen="

// chooseMode goes through Learn's menu of modes.
func (p *page) chooseMode(name string) {
	p.t.Helper()
	p.click("[id=modes]")
	p.click(name)
}

// asTeacher goes through Learn's menu for teachers.
func (p *page) asTeacher(item string) {
	p.t.Helper()
	p.click("[id=teachers]")
	p.click(item)
}

func (p *page) tapWords(words ...string) {
	p.t.Helper()
	for _, word := range words {
		p.click(`[role=button][data-word=` + word + `]`)
	}
}

func TestANewcomerIsLedFromTheHeaderAndKeepsTheirPlace(t *testing.T) {
	t.Parallel()
	p := open(t, "#/solve", phone)
	p.click("Learn")
	p.waitText("Turn cat into dog")
	p.tapWords("dog")
	p.waitText("dog differs from cat in 3 letters")
	p.axe()
	p.tapWords("bat", "bag")
	p.reload()
	p.tapWords("bog", "dog")
	p.waitText("a ladder of 4 moves")
	p.click("Next")
	p.waitFor(`document.activeElement.textContent === "Join the words up"`)

	later := open(t, "#/solve", in(p.browser), unmounted) // The click may come before the program or after it.
	later.click("Learn")
	later.waitText("Join the words up")
	later.click("Skip to the lessons")
	later.waitWords("Queue", "hit")

	last := open(t, "#/solve", in(p.browser))
	last.click("Learn")
	last.waitWords("Queue", "hit")
}

func TestAFirstVisitHasNoMoreThanADozenControls(t *testing.T) {
	t.Parallel()
	const controls = `[...document.querySelectorAll("main :is(a, button, select, input)")]
		.filter((control) => control.checkVisibility()).length`
	for _, link := range []string{introScreen + "1", "#/learn"} {
		p := open(t, link)
		p.waitFor(`document.querySelector(".node")`)
		if count := p.eval(controls).Int(); count > 12 {
			t.Errorf("%s has %d controls", link, count)
		}
	}
}

func TestTheCostAndTheMazeAreWorkedByKeysAndByDragging(t *testing.T) {
	t.Parallel()
	p := open(t, introScreen+"7")
	p.waitText("A list of 10 words")
	p.eval(`harness.control("Size of the list").focus()`)
	p.press(input.End)
	p.waitText("the search costs words + edges")
	p.axe()

	p.click("Next")
	p.waitText("Now it takes 6.")
	p.eval(`document.getElementById("maze-square").focus()`)
	p.press(input.ArrowRight, input.ArrowRight)
	p.waitFor(`document.activeElement.dataset.square === "31"`)
	p.press(input.Enter)
	p.waitText("Now it takes 8.")
	p.axe()

	over := func(square int) proto.Point {
		element := fmt.Sprintf(`document.querySelector("[data-square='%d']")`, square)
		box := p.eval(element + ".getBoundingClientRect().toJSON()")
		return proto.Point{X: box.Get("x").Num() + 20, Y: box.Get("y").Num() + 20}
	}
	check(t, p.rod.Mouse.MoveTo(over(4)))
	check(t, p.rod.Mouse.Down(proto.InputMouseButtonLeft, 1))
	check(t, p.rod.Mouse.MoveTo(over(49))) // A quick hand passes over the squares between.
	check(t, p.rod.Mouse.Up(proto.InputMouseButtonLeft, 1))
	p.waitText("12 moves, and no way is shorter")
	p.click("Your turn")
	p.waitText("Which word leaves the queue first?")
}

func TestTheCostsCanBeRetriedOrPassedOverWhenTheWordsDoNotCome(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/")
	h.intercept("words/4", unavailable)
	p := open(t, introScreen+"7", at(h.url), expecting("503"))
	p.waitText("What does it cost?")
	p.waitFor(`harness.control("Retry") && harness.control("Next")`)
	h.restore()
	p.click("Retry")
	p.waitText("A list of 10 words")
}

func TestNoFrameOfTheIntroductionIsFlawed(t *testing.T) {
	t.Parallel()
	const isOver = `location.hash.includes("screen=8") && document.querySelector(".task.done") !== null`
	const picture = `JSON.stringify([document.querySelector(".intro").dataset.screen,
		document.querySelector(".exhibit").offsetTop, document.querySelector(".exhibit").offsetHeight])`
	for name, place := range map[string]struct {
		size   option
		suffix string
	}{
		"360x480":   {sized(360, 480), "&embed=1"},
		"800x600":   {sized(800, 600), "&embed=1"},
		"projector": {sized(1024, 768), "&present=1"},
		"phone":     {phone, "&present=1"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := openToSweep(t, introScreen+"1"+place.suffix, place.size)
			boxes := map[string]bool{}
			for {
				p.waitFor(`document.querySelector(".exhibit.view")`)
				p.wantNoFlaws(name == "phone")
				boxes[p.eval(picture).Str()] = true
				if p.eval(isOver).Bool() {
					break
				}
				p.clickOn()
			}
			if len(boxes) != 8 {
				t.Errorf("the picture moved within a screen: %v", boxes)
			}
		})
	}
}
