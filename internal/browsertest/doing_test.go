//go:build !js

package browsertest

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"wordladder/internal/problem"
)

// paste puts text on the clipboard, and pastes it over a field with the keys.
func (p *page) paste(label, text string) {
	p.t.Helper()
	p.click(label)
	p.eval(`document.activeElement.select(); addEventListener("copy", (event) => {
		event.clipboardData.setData("text/plain", ` + quote(text) + `);
		event.preventDefault();
	}, {once: true})`)
	for _, command := range []string{"copy", "paste"} {
		press := proto.InputDispatchKeyEvent{Type: proto.InputDispatchKeyEventTypeKeyDown, Commands: []string{command}}
		check(p.t, press.Call(p.rod))
	}
}

func TestFromAPastedProblemToTheMistake(t *testing.T) {
	t.Parallel()
	p := open(t, "#/solve", reducedMotion)
	p.paste("From", "输入：\n"+problem.Textbook.TestCase()+"\n输出：5")
	p.waitText("Output: 5 (5 words, 4 moves)")
	p.click("My code gives something else")
	p.fill("My code gave", "6")
	p.press(input.Enter)
	p.waitText("These 2 mistakes each give what your code did")
	p.axe()
	p.click("Counting every word")
	p.waitText("Here they part. lot is in the same layer")
	p.axe()
	p.press(input.End)
	p.waitText("returns 5. With the mistake, it returns 6.")
	p.eval("history.back()")
	p.waitFor(`harness.control("My code gave")?.value === "6"`)
}

func node(word string) string { return `[class~=node][data-word="` + word + `"]` }

func TestYourTurnByTapAndByKeyboard(t *testing.T) {
	t.Parallel()
	p := open(t, "#/learn?mode=try&seed=7B", phone, sized(360, 740), dark, reducedMotion)
	p.click(node("coat"))
	p.click(node("cost"))
	p.clickAs(node("cost"), 2) // A double tap is one pick.
	p.click(node("took"))
	p.waitText("took is not a neighbour of coat")
	p.waitText("2 of 3 right so far")
	if inView := p.eval(`harness.inView(".picture, .slip, .queue ol, .answer-bar .button")`).Int(); inView != 4 {
		t.Errorf("only %d of the question's four parts are in view", inView)
	}
	p.axe()

	p.reload()
	p.waitWords("Queue", "cost")
	for i, word := range []string{"coal", "boat"} {
		p.eval(`harness.control(` + quote(node(word)) + `).focus()`)
		p.press([]input.Key{input.Enter, input.Space}[i])
		p.waitFor(`document.activeElement.ariaLabel === "` + word + `, in the queue"`)
	}
	p.waitWords("Queue", "cost", "coal", "boat")
	const rest = ". cost post . coal cool . boat boot . post . cool cook wool . boot book . " +
		"cook took cook cool coal coat"
	for pick := range strings.FieldsSeq(rest) {
		if pick == "." {
			p.click("That is all of them")
		} else {
			p.click(node(pick))
		}
	}
	p.waitWords("Ladder", "coat", "coal", "cool", "cook", "took")
	p.waitText("28 of 29 right first time")
	p.waitText("proves nothing")
	p.axe()
}

func TestAClassSetPrintsASheetEachAndThenTheKeys(t *testing.T) {
	t.Parallel()
	p := open(t, "#/learn?mode=try")
	p.asTeacher("Exercises and class sets")
	p.fill("Seed", "7B")
	p.fill("Sheets", "4")
	p.click("Make the sheets")
	p.waitText("Exercise 7B-4")
	if pages := p.pages(); pages != 5 {
		t.Errorf("four sheets and their keys take %d pages", pages)
	}
}

func TestAStepOfALessonPrintsOnOnePage(t *testing.T) {
	t.Parallel()
	p := open(t, "#/learn?step=9&code=java")
	p.waitText("Layer 0 is done")
	if pages := p.pages(); pages != 1 {
		t.Errorf("it takes %d pages", pages)
	}
}
