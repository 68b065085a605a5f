//go:build !js

package browsertest

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"wordladder/internal/pasted"
	"wordladder/internal/problem"
)

// printed returns the text of each page of a PDF that has the browser's own headers and footers.
func (p *page) printed() (pages []string) {
	p.t.Helper()
	if _, err := exec.LookPath("pdftotext"); err != nil {
		lacking(p.t, "what is on paper; install pdftotext, which Debian's poppler-utils has")
		p.t.SkipNow()
	}
	pdf, err := proto.PagePrintToPDF{DisplayHeaderFooter: true, PreferCSSPageSize: true}.Call(p.rod)
	check(p.t, err)
	path := filepath.Join(p.t.TempDir(), "sheet.pdf")
	check(p.t, os.WriteFile(path, pdf.Data, 0o600))
	text, err := exec.Command("pdftotext", path, "-").Output()
	check(p.t, err)
	return strings.Split(strings.ToLower(string(text)), "\f")
}

// withoutMarginBoxes makes Chromium print its footer, as browsers without them do.
const withoutMarginBoxes = `for (const sheet of document.styleSheets) {
	for (const rule of sheet.cssRules) {
		while (rule instanceof CSSPageRule && rule.cssRules.length > 0) rule.deleteRule(0);
	}
}`

func TestAPupilsPageHoldsNoAnswerEvenInItsFooter(t *testing.T) {
	t.Parallel()
	p := open(t, "#/make", reducedMotion)
	for i, sheet := range []struct{ link, ready, answers, states string }{
		{
			"#/make?ladder=cat,pat,pit,pig,dig,dog,log&level=young",
			"Key: From cat to log", "pat pit pig dig dog", "change one letter",
		},
		{"#/make?ladder=zax,zox,zoz&instructions=Go", "Key: From zax to zoz", "zox", "no clues"},
		{"#/make?ladder=hot,hat", "Key: From hot to hat", "hat", "change one letter"},
		{
			"#/make?view=worksheet&letters=3&moves=3&count=1&seed=4242&clues=1&level=young",
			"Seed 4242", "dog bog", "change one letter",
		},
		{"#/learn?from=cat&to=dog&avoid=cot&rules=change,anagram&table=blank", "Never use", "", "rearranging"},
	} {
		p.follow(sheet.link)
		p.waitText(sheet.ready)
		address := p.eval("location.href").Str()
		if i == 1 {
			p.eval(withoutMarginBoxes)
		}
		if i >= 1 { // Those browsers take the address after this event, and Chromium before it.
			p.eval(`dispatchEvent(new Event("beforeprint"))`)
		}
		paper := p.printed()[0]
		words := slices.Collect(pasted.Words(paper))
		for _, answer := range strings.Fields(sheet.answers) {
			if slices.Contains(words, answer) {
				t.Errorf("%s has %q on its first page:\n%s", sheet.link, answer, paper)
			}
		}
		hasFooter := strings.Contains(paper, "127.0.0.1")
		statesItsRules := strings.Contains(strings.Join(words, " "), sheet.states)
		if hasFooter != (i >= 1) || strings.Contains(paper, "#/") || !statesItsRules {
			t.Errorf("%s prints as:\n%s", sheet.link, paper)
		}
		p.waitFor("location.href === " + quote(address))
	}
}

func TestTheBrowsersMenuNeverPrintsTheLastLadder(t *testing.T) {
	t.Parallel()
	p := open(t, "#/make?ladder=hot,hat,cat", reducedMotion)
	p.waitText("Key: From hot to cat")
	p.fill("Words to use", "bed, bad, bag")
	paper := p.printed()[0]
	isUpToDate := strings.Contains(paper, "from bed to bag") || strings.Contains(paper, "print it again")
	if !isUpToDate || strings.Contains(paper, "hot") {
		t.Errorf("it prints:\n%s", paper)
	}
	p.waitWords("Ladder", "bed", "bad", "bag")
	p.waitFor(`location.hash.includes("ladder=bed,bad,bag")`)
}

func TestWhatIsDoneBeforeTheProgramStartsIsKept(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/")
	release := h.holdWasm()
	maker := open(t, "#/make", at(h.url), unmounted, reducedMotion)
	maker.fill("Words to use", "Spelling words: hat hot hop")
	maker.click("Make the ladder")
	lister := open(t, "#/words", at(h.url), unmounted, reducedMotion)
	lister.waitText("Add a list")
	lister.upload("pets.txt", "cat\ncot\ndog")
	release()
	maker.waitWords("Ladder", "hat", "hot", "hop")
	maker.waitText("Your text gave 3 words and the title “Spelling words”.")
	maker.axe()
	maker.click("Put my text back")
	maker.waitFor(`harness.control("Words to use").value === "Spelling words: hat hot hop"`)
	lister.waitWords("Sample", "cat", "cot", "dog")
	lister.click("cot")
	lister.waitText("2 words")
	lister.axe()
}

func TestTypingOutlivesAnotherPageAndAReload(t *testing.T) {
	t.Parallel()
	p := open(t, "#/play?view=practice", reducedMotion)
	p.fill("From", "co")
	p.click("Solve")
	p.waitText("4 moves")
	p.fill("To", "wa")
	p.reload()
	p.waitFor(`harness.control("From").value === "cold" && harness.control("To").value === "wa"`)
	p.click("Play")
	p.waitFor(`harness.shows("Review a ladder") && harness.control("From").value === "co"`)
}

func TestALinkThatWasCutSaysSo(t *testing.T) {
	t.Parallel()
	p := open(t, "#/solve?from=cold&to=warm&words=cold,warm,cord,card,cart,wart,ward", reducedMotion)
	p.click("Swap the words")
	p.waitWords("Ladder", "warm", "ward", "card", "cord", "cold")
	address := p.eval("location.hash").Str()
	p.visit(address[:len(address)-len("rd&seal=1")])
	p.waitText("This link is not whole")
	p.axe()
	p.click("Open what is left of it")
	p.waitWords("Ladder", "warm", "wart", "cart", "card", "cord", "cold")
}

func TestALongDiagnosisIsSeenAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	var words []string
	for n := range 20_000 {
		words = append(words, strings.Map(func(digit rune) rune { return 'a' + digit - '0' }, fmt.Sprintf("%05d", n)))
	}
	p := open(t, "#/learn?mode=diagnose", reducedMotion, slowed(4))
	p.fill("My code gave", "77")
	large := problem.Classic(words[0], words[len(words)-1], strings.Join(words, " "))
	p.fill("The problem, as the judge shows it", large.String())
	p.click("Explain")
	p.waitText("Trying each mistake")
	p.click("Cancel")
	p.waitText("Try again")
}

func TestALanguageThatHangsLeavesThePageWorking(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/")
	h.intercept(`/messages\.`, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	p := open(t, "?#/solve?ui=es", at(h.url), reducedMotion)
	p.waitText("Loading the language")
	p.solve("gato", "pato")
	p.waitWords("Ladder", "gato", "pato")
	p.click("Cancel")
	p.waitLanguage("en")
}

func TestTheEnterThatConfirmsAnIMEsWordInSafariSubmitsNothing(t *testing.T) {
	t.Parallel()
	p := open(t, "#/make", reducedMotion)
	p.fill("Words to use", "hat hot")
	const enter = `document.activeElement.dispatchEvent(
		new KeyboardEvent("keydown", {key: "Enter", keyCode: %d, bubbles: true, cancelable: true}))`
	if !p.eval(fmt.Sprintf(enter, 229)).Bool() || p.eval(fmt.Sprintf(enter, 13)).Bool() {
		t.Error("the page must take the second Enter, and not the first")
	}
}

func TestCopyingFromADialogWorksWithoutAClipboardObject(t *testing.T) {
	t.Parallel()
	p := open(t, "#/solve", reducedMotion, withScript(`delete Navigator.prototype.clipboard;
		addEventListener("copy", () => { window.copied = document.activeElement.value })`))
	p.share("Embed")
	p.click("Copy the HTML")
	p.waitFor(`window.copied?.startsWith("<iframe")`)
}

func TestOnAPhoneNothingThatIsNeededIsOutOfSightOrCovered(t *testing.T) {
	t.Parallel()
	p := open(t, "#/play?from=cat&to=dog", phone, reducedMotion)
	p.play(strings.Fields("bat bad bed red rid rig big bag bug hug hum him")...)
	p.waitStored(`"him"`)
	p.visit("#/play?from=cat&to=dog")
	p.waitFor(`harness.inView("#entry") === 1`)

	p.follow("#/solve")
	p.waitText("a line of twisted fibres")
	p.waitFor(`document.querySelector("#swap").offsetWidth >= 44`)
	p.eval(`document.querySelector("#rung-1").focus()`)
	p.waitFor(`document.querySelector("#rung-1 .gloss").getBoundingClientRect().right <=
		document.querySelector("#rung-1 .ban").getBoundingClientRect().left`)
}
