//go:build !js

package browsertest

import "testing"

func browserIn(language string) option {
	return withScript(`Object.defineProperty(navigator, "languages", { value: [` + quote(language) + `] })`)
}

func (p *page) waitLanguage(code string) {
	p.waitFor(`document.documentElement.lang === ` + quote(code))
}

func TestAnEnglishVisitorDownloadsNoOtherLanguage(t *testing.T) {
	h, _ := installed(t)
	if others := matching(`/(zh|es)/`, h.takeServed()); len(others) > 0 {
		t.Errorf("an English visit fetched %q", others)
	}
}

func TestTheFirstPaintIsInTheBrowsersLanguage(t *testing.T) {
	h := newHost(t, "/")
	release := h.holdWasm()
	defer release()
	p := open(t, "#/learn", at(h.url), unmounted, browserIn("zh-CN"))
	p.waitLanguage("zh")
	p.waitText("队列")
}

func TestEveryPageFitsAPhoneInEachLanguage(t *testing.T) {
	for _, code := range []string{"zh", "es"} {
		p := open(t, "", phone, sized(320, 640), reducedMotion, browserIn(code))
		for _, name := range []string{"solve", "learn", "play", "make", "words"} {
			p.visit("#/" + name + "?lang=" + code)
			p.waitLanguage(code)
			p.fitsAcross()
		}
	}
}

func TestALanguageWorksOfflineOnceItHasBeenUsed(t *testing.T) {
	h := newHost(t, "/")
	p := open(t, "#/solve?lang=zh", at(h.url), browserIn("zh-CN"))
	p.waitWords("阶梯", "黑夜", "白夜", "白天")
	p.waitText("可离线使用")
	h.goOffline(p)
	p.visit("#/play?lang=zh")
	p.waitText("每日一题 #")
	p.visit("#/solve?lang=zh&from=太阳&to=太空")
	p.waitText("tàikōng")
}
