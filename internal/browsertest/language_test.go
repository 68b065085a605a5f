//go:build !js

package browsertest

import (
	"encoding/json"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"wordladder/internal/say"
)

func browserIn(language string) option {
	return withScript(`Object.defineProperty(navigator, "languages", { value: [` + quote(language) + `] })`)
}

func (p *page) waitLanguage(code string) {
	p.waitFor(`document.documentElement.lang === ` + quote(code))
}

func TestAnEnglishVisitorDownloadsNoOtherLanguage(t *testing.T) {
	t.Parallel()
	h, _ := installed(t)
	if others := matching(`/(zh|es)/`, h.takeServed()); len(others) > 0 {
		t.Errorf("an English visit fetched %q", others)
	}
}

func TestTheSpanishHeaderIsOneRowOnATablet(t *testing.T) {
	t.Parallel()
	for _, width := range []int{768, 1024} {
		p := open(t, "", sized(width, 800), browserIn("es"))
		p.waitLanguage("es")
		if height := p.eval(`document.querySelector(".masthead").offsetHeight`).Int(); height > 60 {
			t.Errorf("in a window %d pixels wide, it is %d high", width, height)
		}
	}
}

func TestEveryPageFitsAPhoneInEachLanguage(t *testing.T) {
	t.Parallel()
	for _, code := range []string{"zh", "es"} {
		p := open(t, "", phone, sized(320, 640), reducedMotion, browserIn(code))
		for _, name := range []string{"solve", "learn", "play", "make", "words"} {
			p.follow("#/" + name + "?lang=" + code)
			p.waitFor(`document.querySelector("[data-page=` + name + `]")`)
			p.eval(twoFrames)
			p.waitLanguage(code)
			p.fitsAcross()
			if clipped := p.eval("harness.clipped()").Arr(); len(clipped) > 0 {
				t.Errorf("%s in %s cuts short %v", name, code, clipped)
			}
			if p.eval(`harness.inView("#language")`).Int() != 1 {
				t.Errorf("%s in %s hides the language menu", name, code)
			}
		}
	}
}

func TestALanguageWorksOfflineOnceItHasBeenUsed(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/")
	p := open(t, "#/solve", at(h.url), browserIn("zh-CN"))
	p.waitWords("阶梯", "太阳", "太空", "天空", "天亮", "月亮")
	p.waitText("可离线使用")
	h.goOffline(p)
	p.visit("#/solve?from=cold&to=warm")
	p.waitWords("阶梯", "cold", "cord", "card", "ward", "warm")
	p.visit("#/make?lang=zh&use=火车,汽车,汽水")
	p.waitText("换掉第一个字")
	p.visit("#/play?lang=zh")
	p.waitText("每日一题 #")
	p.visit("#/solve?lang=zh&from=太阳&to=太空")
	p.waitFor(`document.querySelector("[data-sound=kōng]")`)
}

func TestTheMenusChoiceIsRememberedAndALinksIsNot(t *testing.T) {
	t.Parallel()
	p := open(t, "#/solve", browserIn("es-MX"), reducedMotion)
	p.fill("Hasta", "cord")
	p.click("[id=language]")
	p.click("中文")
	p.waitWords("阶梯", "gato", "gano", "gana", "lana", "luna")
	if typed := p.eval(`document.querySelector("#to").value`).Str(); typed != "cord" {
		t.Errorf("what was typed became %q", typed)
	}
	p.visit("#/solve?ui=en")
	p.waitText("Surprise me")
	p.visit("#/solve")
	p.waitLanguage("zh")
}

func TestLookingForAWordInAnotherListDoesNotSaveThatLanguage(t *testing.T) {
	t.Parallel()
	h, p := installed(t)
	p.solve("gato", "luna")
	p.waitText("These look like words of the Español list")
	p.waitText("Ready offline")
	if fetched := matching(`/(zh|es)/`, h.takeServed()); len(fetched) != 1 {
		t.Errorf("it fetched %q", fetched)
	}
	p.click("Use the Español list")
	p.waitFor(`wordLadder.offline === "ready" && caches.match(wordLadder.data["languages/es/clues/5.txt"].url)`)
	p.visit("#/make")
	p.fill("Words to use", "mamá, papa, sofa")
	p.press(input.Enter)
	p.waitText("De mamá a sofá")
}

func TestPlayTakesChineseThroughAnIME(t *testing.T) {
	t.Parallel()
	p := open(t, "#/play?lang=zh&from=太阳&to=月亮", reducedMotion)
	p.click("Next word")
	for _, pinyin := range []string{"t", "tai", "tai kong"} {
		end := len(pinyin)
		check(t, proto.InputImeSetComposition{Text: pinyin, SelectionStart: end, SelectionEnd: end}.Call(p.rod))
		p.eval(twoFrames)
	}
	check(t, p.rod.InsertText("太空")) // This ends the composition, and replaces it.
	p.press(input.Enter)
	p.waitWords("Ladder", "太阳", "太空")
}

func TestAHintThatBringsUpKeysPressesNone(t *testing.T) {
	t.Parallel()
	p := open(t, "#/play?lang=zh&from=太阳&to=月亮", reducedMotion)
	p.click("Hint")
	p.waitText("You can finish in 4 more moves")
	p.waitWords("Ladder", "太阳")
}

// toyLanguage is all that a new language takes. Its interface is English but for one message.
func toyLanguage(t *testing.T) map[string]string {
	t.Helper()
	messages := say.EnglishPatterns()
	messages["site.name"] = "Toy ladder"
	file, err := json.Marshal(messages)
	check(t, err)
	return map[string]string{
		"languages/toy/messages.json": string(file),
		"languages/toy/words/3.txt":   "bab 1\nbob 1\nzob 1\nzoz 1\n",
		"languages/toy/daily.txt":     "bab zoz 3\n",
		"languages/toy/list.json": `{
			"name": "Toyish", "words": "languages/toy/words", "levels": {"common": 1, "standard": 1, "large": 1},
			"calendar": "languages/toy/daily.txt", "firstDay": "2026-12-07", "familiar": 1, "everyday": 1,
			"example": ["bab", "zoz"], "lesson": ["bab", "zoz"], "spellings": ["bab", "zoz"], "puzzleLetters": [3]
		}`,
	}
}

func TestALanguageIsAddedAsDataAlone(t *testing.T) {
	h := newHost(t, "/")
	h.deploy(toyLanguage(t))
	t.Parallel()
	p := open(t, "#/solve?lang=toy", at(h.url), browserIn("toy"), reducedMotion)
	p.waitText("Toy ladder")
	p.waitWords("Ladder", "bab", "bob", "zob", "zoz")
	p.follow("#/learn?lang=toy")
	p.waitWords("Queue", "bab")
	p.follow("#/play?lang=toy")
	p.click("[data-position='1']")
	p.click("[data-key='o']")
	p.waitWords("Ladder", "bab", "bob")
	p.follow("#/make?lang=toy")
	p.waitFor(`document.querySelector("[data-word=zob]")`)
	p.follow("#/words")
	p.waitText("Toyish")
}
