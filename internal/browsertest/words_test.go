//go:build !js

package browsertest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

// upload chooses a file with some content.
func (p *page) upload(name, content string) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), name)
	check(p.t, os.WriteFile(path, []byte(content), 0o600))
	p.uploadPath(path)
}

func (p *page) uploadPath(path string) {
	p.t.Helper()
	picker, err := p.rod.Timeout(patience).Element("input[type=file]")
	check(p.t, err)
	check(p.t, picker.SetFiles([]string{path}))
}

// threeLetterWords is too large to travel in a link.
func threeLetterWords() string {
	var b strings.Builder
	for i := range 1000 {
		b.Write([]byte{"bcdghjkmnp"[i/100], "qrvwxyzjkl"[i/10%10], "bcdfghjlmv"[i%10], '\n'})
	}
	return b.String()
}

func TestAddingUsingAndKeepingAList(t *testing.T) {
	t.Parallel()
	p := open(t, "#/words", phone, reducedMotion, recordDownloads)
	p.axe()
	p.upload("week 3.csv", "French,English\nmère,mother\npère,father\npure,clean\nr2d2,robot\n")
	p.waitText("was taken for a title or heading")
	p.waitWords("Sample", "mère", "pure", "père")
	p.waitText("Skipped 1")
	p.click("Ignore accents, so that mere finds mère")
	p.waitWords("Sample", "mere", "pere", "pure")
	p.choose("Column", p.eval(`harness.control("Column").options[1].text`).Str())
	p.waitText("father")
	p.choose("Column", p.eval(`harness.control("Column").options[0].text`).Str())
	p.waitWords("Sample", "mere", "pere", "pure")
	p.fitsAcross()
	p.axe()
	p.click("Save and use")
	p.waitText("Saved “week 3”")

	p.click("Rename")
	p.fill("New name", "<i>French</i>")
	p.click("Save name")
	p.waitText("<i>French</i>")
	p.click("Delete")
	p.click("Undo")
	p.click("Export")
	p.waitFor(`window.downloaded === "# Word Ladder list, version 1: ignore-accents\nmere\npere\npure\n"`)

	p.visit("")
	p.waitFor(`harness.words("Ladder").includes("pere")`)
	p.solve("Mère", "pure")
	p.waitWords("Ladder", "mere", "pere", "pure")
	p.waitFor(`location.hash.includes("&ignore-accents=1&words=mere,pere,pure&")`)
	p.waitFor(`document.querySelector(".rung .tiles").textContent === "mère"`)
	p.follow("#/learn")
	p.waitFor(`harness.words("Queue")[0]?.endsWith("re")`)
}

func TestALinkToALargeListAsksForTheFile(t *testing.T) {
	t.Parallel()
	author := open(t, "#/words")
	author.upload("big.txt", threeLetterWords())
	author.click("Save and use")
	author.waitText("Saved")
	author.click("solve")
	author.solve("bqb", "crc")
	author.waitWords("Ladder", "bqb", "bqc", "brc", "crc")
	link := author.eval("location.hash").Str()

	second := open(t, link, in(author.browser))
	second.waitWords("Ladder", "bqb", "bqc", "brc", "crc")

	reader := open(t, link, dark)
	reader.waitText("This link needs its word list")
	reader.waitWords("Ladder")
	reader.axe()
	reader.click("Add the file")
	reader.upload("other.txt", "cat\ndog\n")
	reader.waitText("These are not the words that the link names")
	reader.eval(`{ const data = new DataTransfer();
		data.items.add(new File([` + quote(strings.ToUpper(threeLetterWords())) + `], "same.txt"));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer: data, bubbles: true, cancelable: true})) }`)
	reader.waitText("1,000 words")
	reader.click("Save and use")
	reader.waitWords("Ladder", "bqb", "bqc", "brc", "crc")
}

func TestAFailedSaveLosesNothing(t *testing.T) {
	t.Parallel()
	p := open(t, "#/words", withScript(`const realPut = IDBObjectStore.prototype.put;
		IDBObjectStore.prototype.put = function (value, key) {
			const request = realPut.call(this, value, key);
			if (window.full && key.startsWith("words/")) this.transaction.abort();
			return request;
		}`))
	p.fill("Or paste words", "cat, cot, cog, dog")
	p.click("Preview")
	p.click("Save and use")
	p.waitText("Saved “Pasted words”")

	p.eval("window.full = true")
	p.upload("big.txt", threeLetterWords())
	p.click("Save and use")
	p.waitText("“big” works for this visit, but could not be saved")
	p.click("solve")
	p.solve("bqb", "bqc")
	p.waitWords("Ladder", "bqb", "bqc")

	p.visit("#/words")
	p.waitText("Pasted words 4 words")
	if p.eval(`harness.shows("1,000 words")`).Bool() {
		t.Error("part of the failed list was stored")
	}
}

func TestOtherEncodingsAndBinaryFiles(t *testing.T) {
	t.Parallel()
	p := open(t, "#/words")
	p.upload("list.txt", "%PDF-1.7\n\x00\x01")
	p.waitText("PDF")
	p.upload("chinese.txt", "\xd6\xd0\xb9\xfa\n\xc3\xc0\xb9\xfa\n\xd6\xd0\xce\xc4\n")
	p.waitText("Which of these looks right?")
	p.axe()
	p.click("中国 美国 中文 GBK (Simplified Chinese)")
	p.waitWords("Sample", "中国", "中文", "美国")
}

var withoutStorage = withScript(`Object.defineProperty(window, "indexedDB",
	{get() { throw new DOMException("denied", "SecurityError") }})`)

func TestWithoutStorageEverythingWorksForTheVisit(t *testing.T) {
	t.Parallel()
	p := open(t, "#/words", withoutStorage)
	p.fill("Or paste words", "cat, cot, cog, dog")
	p.click("Preview")
	p.click("Save and use")
	p.waitText("this browser does not let the site store data")
	p.click("Play")
	p.waitText("this game is not being saved")
}

func TestListsWorkOffline(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/")
	p := open(t, "#/words", at(h.url))
	p.upload("big.txt", threeLetterWords())
	p.click("Save and use")
	p.waitText("Saved “big”")
	p.waitText("Ready offline")
	h.goOffline(p)
	p.visit("")
	p.solve("bqb", "bqc")
	p.waitWords("Ladder", "bqb", "bqc")
}

func TestADoubleClickDeletesOneListAndEscapeKeepsAName(t *testing.T) {
	t.Parallel()
	p := open(t, "#/words")
	for _, name := range []string{"ant", "bee", "cow"} {
		p.upload(name+".txt", name)
		p.click("Save and use")
		p.waitText("Saved “" + name)
	}
	p.waitText("A browser may clear")
	p.click("Delete")
	p.waitText("Deleted “ant”")
	p.click("Delete")
	p.waitText("Deleted “bee”")
	p.clickAs("Delete", 2)
	p.click("Rename")
	p.fill("New name", "bull")
	p.press(input.Escape)
	p.click("Got it")
	p.waitStored(`"warned":true`)
	p.reload()
	p.waitText("cow")
	p.waitFor(`!harness.shows("A browser may clear")`)
}

func TestStorageThatANewerVersionHasTakenIsReported(t *testing.T) {
	t.Parallel()
	p := open(t, "#/words", withScript(`if (location.host) window.realStorage = localStorage`))
	p.eval(`realStorage.other = '{"value":"draft","expiresAt":"2026-01-01T00:00:00Z"}';
		new Promise((done) => { indexedDB.open("wordladder", 2).onsuccess = () => done() })`)
	p.visit("")
	p.waitText("a newer version of the site has taken over")
	if !p.eval(`"other" in realStorage`).Bool() {
		t.Error("another app's key has been deleted")
	}
}
