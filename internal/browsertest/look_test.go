//go:build !js

package browsertest

import "testing"

func TestNineWordsAndTheRuleAreInView(t *testing.T) {
	t.Parallel()
	p := open(t, "#/solve?from=black&to=white", reducedMotion)
	p.waitText("of the colour of snow")
	p.waitText("Change one letter at a time.")
	if inView := p.eval(`harness.inView(".ladder .tile:first-child")`).Int(); inView != 9 {
		t.Errorf("%d words are in view", inView)
	}
}

func TestEveryViewFitsASmallPhoneAndLargeText(t *testing.T) {
	t.Parallel()
	const smallFields = `[...document.querySelectorAll("input[type=text], select, textarea")]
		.filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16).map((field) => field.outerHTML)`
	// The field that lies behind the Code page's editor takes no room.
	const unseenFields = `[...document.querySelectorAll("input[type=text], select, textarea:not(.behind)")]
		.filter((field) => field.checkVisibility() && !field.checkVisibility({opacityProperty: true})).map((f) => f.id)`
	// On Learn and Play, the language menu floats over the page.
	const underTheMenu = `{
		const menu = document.querySelector(".masthead > .menu:not(.lists-menu)").getBoundingClientRect();
		const isUnder = (box) => box.top < menu.bottom && box.bottom > menu.top &&
			box.right > menu.left + menu.width / 4;
		[...document.querySelectorAll("main :is(select, button, a):not(dialog *)")]
			.filter((control) => isUnder(control.getBoundingClientRect())).map((control) => control.textContent)
	}`
	for name, c := range map[string]struct {
		options  []option
		fontSize string
	}{
		"320 px":    {[]option{phone, sized(320, 568), dark}, "100%"},
		"200% text": {[]option{phone}, "200%"},
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, "", append(c.options, reducedMotion, installing)...)
			p.eval("document.documentElement.style.fontSize = " + quote(c.fontSize))
			for _, v := range builtViews() {
				p.show(v, func(english string) string { return english })
				p.fitsAcross()
				if fields := p.eval(smallFields).Arr(); len(fields) > 0 {
					t.Errorf("%s has fields that an iPhone would zoom in on: %v", v.link, fields)
				}
				if fields := p.eval(unseenFields).Arr(); len(fields) > 0 {
					t.Errorf("%s has fields that take room and cannot be seen: %v", v.link, fields)
				}
				if controls := p.eval(underTheMenu).Arr(); len(controls) > 0 {
					t.Errorf("%s has controls under the language menu: %v", v.link, controls)
				}
			}
		})
	}
}

func TestReadyOfflineStepsAsideButStaysInTheDocument(t *testing.T) {
	t.Parallel()
	p := open(t, "", installing)
	p.waitText(readyOffline)
	p.eval(`document.querySelector(".offline span").getAnimations()[0].finish()`)
	p.waitFor(`getComputedStyle(document.querySelector(".offline span")).opacity === "0"`)
	p.waitText(readyOffline)
}
