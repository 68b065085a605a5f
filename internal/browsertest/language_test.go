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
