//go:build !js

package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"wordladder/internal/dictionary"
	"wordladder/internal/puzzle"
)

// onTheSeventh makes it 7 December 2026, whose puzzle is hole → film, or sessionStorage.day if that is set.
var onTheSeventh = withScript(`Date.prototype.getFullYear = () => 2026; Date.prototype.getMonth = () => 11;
	Date.prototype.getDate = () => Number(sessionStorage.day ?? 7)`)

func (p *page) play(words ...string) {
	p.t.Helper()
	for _, word := range words {
		p.fill("Next word", word)
		p.press(input.Enter)
		p.waitFor(`harness.words("Ladder").at(-1) === ` + quote(word))
	}
}

// change taps a tile of the row being played, and then a key.
func (p *page) change(position int, letter string) {
	p.t.Helper()
	tile := fmt.Sprintf(`[data-position="%d"]`, position)
	p.click(tile)
	p.waitFor(`harness.control(` + quote(tile) + `).ariaPressed === "true"`)
	p.click(`[data-key="` + letter + `"]`)
	p.waitFor(`harness.control(` + quote(tile) + `)?.ariaPressed !== "true"`)
}

// waitStored waits until some stored game mentions text.
func (p *page) waitStored(text string) {
	p.t.Helper()
	p.waitFor(`new Promise((done) => { indexedDB.open("wordladder").onsuccess = ({target: {result: db}}) => {
		db.transaction("entries").objectStore("entries").getAll().onsuccess = ({target: {result}}) => {
			db.close();
			done(result.some((bytes) => new TextDecoder().decode(bytes).includes(` + quote(text) + `)));
		}}})`)
}

func TestADailyGameOfflineAndPastMidnight(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/")
	p := open(t, "", at(h.url), phone, onTheSeventh, recordCopies, recordDownloads)
	p.waitText("Ready offline")
	h.goOffline(p)
	p.visit("#/play")
	p.waitText("Daily no. 1 Monday 7 December 2026")
	p.fill("Next word", "fill")
	p.press(input.Enter)
	p.waitText("“fill” changes 3 letters of “hole”")
	p.axe()
	p.change(0, "p")
	p.change(3, "l")
	p.waitWords("Ladder", "hole", "pole", "poll")
	p.click("Undo")
	p.waitWords("Ladder", "hole", "pole")
	p.click("Hint")
	p.waitText("You can finish in 3 more moves.")
	p.waitStored(`"hints":1`)

	p.eval("sessionStorage.day = 8")
	p.reload()
	p.waitWords("Ladder", "hole", "pole")
	p.play("poll", "pill", "fill", "film")
	p.waitText("5 moves · it can be done in 4 · 1 hint")
	p.waitText("Move 2, to poll, made it longer. From pole, pile was the way.")
	p.fitsAcross()
	p.axe()
	p.click("Share")
	p.waitFor(`window.copied?.startsWith("Word Ladder 2026-12-07: 5 moves (shortest 4)\n🟩🟨🟩🟩🟩 💡1\n")`)
	p.waitFor(`!/pole|hole|film/.test(copied)`)

	p.waitStored(`"fill","film"`)
	p.click("Calendar")
	p.waitText("1 day streak")
	p.axe()
	p.click("Export")
	p.waitFor("window.downloaded")

	elsewhere := open(t, "#/play?view=history", dark)
	elsewhere.upload("history.json", p.eval("downloaded").Str())
	elsewhere.waitText("Imported 1 game")
	elsewhere.waitText("1 best streak")
}

func TestTwoTabsPlayOneGame(t *testing.T) {
	t.Parallel()
	first := open(t, "#/play?from=cat&to=dog")
	second := open(t, "#/play?from=cat&to=dog", in(first.browser))
	second.play("cot", "dot", "dog")
	second.waitText("Shortest possible!")
	second.waitStored(`"dog"]`)
	_, err := first.rod.Activate()
	check(t, err)
	first.eval(`dispatchEvent(new Event("focus"))`)
	first.waitWords("Ladder", "cat", "cot", "dot", "dog")
}

func TestTypingGoesOnAfterAHintOrAnUndo(t *testing.T) {
	t.Parallel()
	p := open(t, "#/play?from=cat&to=dog")
	p.click("Hint")
	p.waitText("3 more moves")
	p.press(input.KeyC, input.KeyO, input.KeyT, input.Enter)
	p.waitWords("Ladder", "cat", "cot")
	check(t, p.rod.KeyActions().Press(input.ControlLeft).Type(input.KeyZ).Do())
	p.waitWords("Ladder", "cat")
	p.play("bat")
	p.waitStored(`"bat"`)
	p.click("Calendar")
	p.click("cat → dog")
	p.waitWords("Ladder", "cat", "bat")
}

func TestPracticeAndAPastedLadder(t *testing.T) {
	t.Parallel()
	p := open(t, "#/play?view=practice")
	p.axe()
	p.fill("Paste one from anywhere", "cold > bold > ward > warm")
	p.click("Review")
	p.waitText("Move 2 is not allowed")
	p.fill("Paste one from anywhere", "COLD\nbold\nbald\nbard\nward\nwarm")
	p.click("Review")
	p.waitText("Move 1, to bold, made it longer.")
	p.click("Practice")
	p.click("Easy")
	p.click("Start")
	p.waitText("It can be done in 3 moves. Tap")
	p.click("More")
	p.click("Give up")
	p.click("Yes, give up")
	p.waitText("A good first move is")
}

func TestAWorksheetMatchesTheCommandAndPrints(t *testing.T) {
	t.Parallel()
	puzzles, err := puzzle.Generate(t.Context(), dictionary.Bundled().At(dictionary.Large),
		puzzle.Request{Letters: 4, Moves: 4, Count: 6, Seed: 42, Unique: true})
	check(t, err)
	var want []string
	for _, z := range puzzles {
		want = append(want, z.From+" "+z.To)
	}
	p := open(t, "#/play?view=worksheet&letters=4&moves=4&count=6&seed=42&unique=1&clues=1", dark)
	p.waitFor(`[...document.querySelectorAll(".answers .chain")]
		.map((key) => key.textContent.replace(/→.*→ /, "")).join() === ` + quote(strings.Join(want, ",")))
	p.axe()
	if pages := p.pages(); pages != 2 {
		t.Errorf("the sheet and its key take %d pages", pages)
	}
	p.fill("Moves", "40")
	p.press(input.Enter)
	p.waitText("the longest found has")
}

func TestADoubleTapIsOneMoveOrOneHintButTwoLetters(t *testing.T) {
	t.Parallel()
	p := open(t, "#/play?from=cold&to=warm", reducedMotion)
	p.change(2, "r")
	p.clickAs(`[data-key="r"]`, 2)
	p.click(`[data-key="w"]`)
	p.clickAs(`[data-key="w"]`, 2)
	p.click(`[data-key="o"]`)
	p.waitFor(`harness.control("Next word").value === "wwo"`)
	p.click("Hint")
	p.clickAs("Hint", 2)
	p.play("card", "ward", "warm")
	p.waitText("1 hint")
}

func TestAGameIsWorkedFromBothEnds(t *testing.T) {
	t.Parallel()
	p := open(t, "#/play?from=cold&to=warm", reducedMotion)
	play := func(word string) {
		p.fill("Next word", word)
		p.press(input.Enter)
	}
	play("cord")
	p.click("Work from this end")
	play("ward")
	p.waitText("Reach cord to join the two ends")
	p.waitFor(`document.querySelector(".descended")`)
	p.axe()
	p.reload()
	play("card")
	play("cord")
	p.waitWords("Ladder", "cold", "cord", "card", "ward", "warm")
	p.waitText("Shortest possible")
}
