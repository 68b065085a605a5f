//go:build !js

package browsertest

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"wordladder/internal/dictionary"
)

const hitToCog = "#/learn?from=hit&to=cog&words=hot,dot,dog,lot,log,cog&ends=goal"

// recordDownloads keeps the last file offered, as window.downloaded.
var recordDownloads = withScript(`const realURL = URL.createObjectURL;
	URL.createObjectURL = (blob) => { blob.text().then((text) => { window.downloaded = text }); return realURL(blob) };
	HTMLAnchorElement.prototype.click = () => {}`)

func sized(width, height int) option { return func(s *settings) { s.width, s.height = width, height } }

// choose picks an option of the drop-down list with this label.
func (p *page) choose(label, option string) {
	p.t.Helper()
	p.waitFor("harness.control(" + quote(label) + ")")
	p.eval(`{ const list = harness.control(` + quote(label) + `);
		list.selectedIndex = [...list.options].findIndex((o) => o.text === ` + quote(option) + `);
		list.dispatchEvent(new Event("change", {bubbles: true})) }`)
}

func (p *page) chooseLesson(number int) {
	p.t.Helper()
	p.choose("Lesson", p.eval(fmt.Sprintf(`harness.control("Lesson").options[%d].text`, number)).Str())
}

// pages prints the page, and returns how many sheets that took.
func (p *page) pages() int {
	p.t.Helper()
	stream, err := p.rod.PDF(&proto.PagePrintToPDF{})
	check(p.t, err)
	pdf, err := io.ReadAll(stream)
	check(p.t, err)
	return bytes.Count(pdf, []byte("/Type /Page\n"))
}

func TestALessonByKeyboard(t *testing.T) {
	t.Parallel()
	p := open(t, hitToCog+"&by=word")
	p.waitWords("Queue", "hit")
	for i, queue := range []string{"hot", "dot lot", "lot dog", "dog log", "log"} {
		p.press([]input.Key{input.ArrowRight, input.PageDown}[i%2])
		p.waitWords("Queue", strings.Fields(queue)...)
	}
	p.waitText("cog is the goal")
	p.press(input.ArrowLeft, input.PageUp)
	p.waitWords("Queue", "lot", "dog")
	p.waitFor(`location.hash.includes("&by=word&step=30&")`)
	p.axe()

	p.reload()
	p.waitWords("Queue", "lot", "dog")
	p.waitFor(`harness.control("Play")`)
	p.press(input.Space)
	p.waitWords("Queue", "dog", "log")
	p.press(input.End)
	p.waitWords("Ladder", "hit", "hot", "dot", "dog", "cog")
	p.waitText("2 ladders tie")

	check(t, p.rod.KeyActions().Press(input.ShiftLeft).Type(input.Key('?')).Do())
	p.waitText("Play or pause")
	p.axe()
}

func TestAClickerStillWorksAfterTheMouse(t *testing.T) {
	t.Parallel()
	p := open(t, "#/learn", dark)
	p.chooseLesson(4)
	p.waitWords("Queue", "cold")
	p.click("Step")
	check(t, p.rod.KeyActions().Press(input.ShiftLeft).Type(input.ArrowRight).Do())
	p.waitWords("Queue", "bold", "cord", "gold")
	p.asTeacher("Ask the class")
	p.axe()
	p.press(input.Escape)
	p.press(input.PageDown)
	p.waitText("how big is the next")
	p.axe()
	p.press(input.PageDown)
	p.waitText("bolt, card, golf and word")
	p.press(input.PageDown)
	p.waitText("bold leaves the front of the queue")
}

func TestWatchingTheSearchFromSolve(t *testing.T) {
	t.Parallel()
	p := open(t, "#/solve?from=black&to=white", reducedMotion)
	p.click("Watch the search find it →")
	p.waitWords("Queue", "black")
	p.press(input.End)
	p.waitText("8 moves, 9 words")
	p.waitFor(`document.querySelector("canvas")?.getContext("2d").getImageData(0, 0, 700, 300).data.some(Boolean)`)

	// Pointing at a dot names it.
	labels := p.eval(`document.querySelectorAll(".node").length`).String()
	box := p.eval(`document.querySelector("canvas").getBoundingClientRect().toJSON()`)
	check(t, p.rod.Mouse.MoveTo(proto.Point{X: box.Get("right").Num() - 60, Y: box.Get("top").Num() + 60}))
	p.waitFor(`document.querySelectorAll(".node").length > ` + labels)

	p.chooseMode("Compare")
	p.waitText("Words visited")
	p.choose("Compare with", "Depth-first")
	p.waitFor(`location.hash.includes("versus=dfs") && document.querySelectorAll("canvas").length === 2`)
	p.press(input.End)
	p.waitText("yet the shortest ladder has 8 moves")
	p.axe()
}

func TestOwnListAndTraceTable(t *testing.T) {
	t.Parallel()
	p := open(t, "#/learn", phone, recordDownloads)
	p.click("Edit")
	p.fill("[id=small-list]", "Cat, cot\ncog dog r2d2")
	p.solve("cat", "dog")
	p.waitWords("Queue", "cat")
	p.waitText("r2d2")

	p.chooseMode("Neighbours")
	p.waitText("12 comparisons in the whole search")
	p.waitText("225 look-ups in the whole search")
	p.chooseMode("Watch")
	p.asTeacher("Trace table")
	p.click("Download CSV")
	p.waitFor(`window.downloaded === "step,word,depth,found,queue\n1,cat,0,cot,cot\n2,cot,1,cog,cog\n3,cog,2,dog,\n"`)
	p.click("Blank")
	p.waitFor(`document.querySelector(".trace tbody").lastChild.textContent === "3"`)
	p.fitsAcross()
	p.axe()
	if pages := p.pages(); pages != 1 {
		t.Errorf("the table prints on %d pages", pages)
	}
}

func TestTryingEveryLetterSpellsNothingOffensive(t *testing.T) {
	t.Parallel()
	// The variant before a hit is shown, and here it is a blocked word.
	p := open(t, "#/learn?from=ship&to=shiv&words=ship,shiu,shiv")
	p.chooseMode("Neighbours")
	p.waitText("shiw")
	blocked, err := dictionary.Bundled().Blocklist()
	check(t, err)
	probes := p.eval(`[...document.querySelectorAll(".probes li")].map((li) => li.textContent).join()`).Str()
	if blocked.Mentions(probes) {
		t.Error("a blocked word is on show")
	}
}

func TestTheLinkFollowsPlayback(t *testing.T) {
	t.Parallel()
	p := open(t, "#/learn?from=black&to=white")
	p.waitFor(`document.querySelector("canvas")`)
	p.click("Play")
	p.waitFor(`new URLSearchParams(location.hash).get("step") > 0 && harness.control("Pause")`)
}

func TestAFastSearchIsPutIntoWordsOnceItIsPaused(t *testing.T) {
	t.Parallel()
	p := open(t, "#/learn?from=black&to=white&speed=4")
	p.waitFor(`document.querySelector("canvas")`)
	p.click("Play")
	p.waitText("too fast to put into words")
	p.waitFor(`new URLSearchParams(location.hash).get("step") > 200`)
	p.click("Pause")
	p.waitText("Reached from")

	// What has been patched frame by frame must be what a fresh page draws.
	p.waitFor(`new URLSearchParams(location.hash).get("step") === harness.control("Position").value`)
	const drawn = `[...document.querySelectorAll(".picture svg *, .listing *, .queues *, .record *, .caption *")]
		.map((e) => [e.tagName, e.textContent, e.getAttributeNames().sort().map((name) => e.getAttribute(name))])
		.join("\n")`
	patched := p.eval(drawn).Str()
	p.reload()
	p.waitFor(drawn + " === " + quote(patched))
}

// The stylesheet gives the lanes a fixed height while steps fly by, which must be the height that they have at rest.
func TestTheLanesKeepTheirHeightWhileStepsFlyBy(t *testing.T) {
	t.Parallel()
	const height = `Math.round(document.querySelector(".queues").getBoundingClientRect().height)`
	for _, method := range []string{"bfs", "two-ended"} {
		for _, width := range []int{360, 1280} {
			p := open(t, tenThousandWords()+"&method="+method, sized(width, 720))
			p.waitFor(`document.querySelector("canvas")`)
			atRest := p.eval(height).Int()
			p.click("Play")
			p.waitFor(`document.querySelector(".queues.fleeting")`)
			if playing := p.eval(height).Int(); playing != atRest {
				t.Errorf("%s, %d wide: the lanes are %d high in play, and %d at rest", method, width, playing, atRest)
			}
			p.click("Pause")
		}
	}
}

func TestAFastQueueIsPaintedWithEachWordInItsOwnBox(t *testing.T) {
	t.Parallel()
	const spy = `window.painted = [];
		const {clearRect, fillText} = CanvasRenderingContext2D.prototype;
		Object.assign(CanvasRenderingContext2D.prototype, {
			clearRect(...all) { painted = []; clearRect.apply(this, all); },
			fillText(text, x, y, room) { painted.push({text, x, y}); fillText.call(this, text, x, y, room); },
		})`
	// It looks at many frames, and returns the words that were not painted where they belong.
	const misplaced = `(async () => {
		const wrong = [];
		for (let frame = 0; frame < 40; frame++) {
			await new Promise(requestAnimationFrame);
			const canvas = document.querySelector(".queues canvas").getBoundingClientRect();
			for (const chip of document.querySelectorAll(".queues [data-word]")) {
				const box = chip.getBoundingClientRect();
				const isInBox = ({text, x, y}) => text === chip.dataset.word &&
					box.left < canvas.x + x && canvas.x + x < box.right &&
					box.top < canvas.y + y && canvas.y + y < box.bottom;
				if (!painted.some(isInBox)) wrong.push(chip.dataset.word);
			}
		}
		return wrong.join(" ");
	})()`
	for _, size := range []option{phone, sized(1280, 720)} {
		p := open(t, tenThousandWords()+"&step=2000", size, withScript(spy))
		p.click("Play")
		p.waitFor(`painted.length > 3 && harness.words("Queue").length > 0`)
		if wrong := p.eval(misplaced).Str(); wrong != "" {
			t.Errorf("these were not painted in their boxes: %s", wrong)
		}
		p.click("Pause")
		p.waitFor(`!document.querySelector(".queues canvas") &&
			[...document.querySelectorAll(".queues [data-word]")]
				.every((chip) => chip.textContent === chip.dataset.word)`)
	}
}

func TestAHandWrittenRecordingPlaysStepsBackAndExports(t *testing.T) {
	t.Parallel()
	p := open(t, recordingLink(t)+"&speed=8")
	p.waitWords("queue", "cat")
	p.click("Play")
	p.waitWords("queue", "hot", "hog")
	p.waitFor(`document.querySelector(".unlisted")?.dataset.word === "hog"`)
	p.click("Back")
	p.waitWords("queue", "hot", "hot")
	p.waitWords("word", "hat")
	p.waitWords("seen", "cat", "cot", "hat")
	p.axe()

	p.waitFor(`location.hash.includes("step=3")`)
	p.reload()
	p.waitWords("queue", "hot", "hot")
	p.share("Slides")
	p.waitFor(`document.querySelectorAll(".slides svg").length === 5`)
	p.waitFor(`/So hat adds hot a second time/.test(document.querySelectorAll(".slides svg")[3].textContent)`)
}

func TestARecordingThatIsRefusedCanBeMended(t *testing.T) {
	t.Parallel()
	const start = `{"format": "wordladder-recording", "version": 1, "from": "cat", "to": "cot", "steps": [`
	p := open(t, "#/learn?mode=recording")
	p.fill("The recording, as JSON", start+`]}`)
	p.click("Open")
	p.waitText("This recording cannot be played")
	p.fill("The recording, as JSON", start+`{"caption": "<b>Hello</b>"}]}`)
	p.click("Open")
	p.waitText("<b>Hello</b>")
}
