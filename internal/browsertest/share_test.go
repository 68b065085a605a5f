//go:build !js

package browsertest

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image/gif"
	"image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"wordladder/internal/picture"
)

// recordFiles keeps the last file offered, in Base64, as window.file.
var recordFiles = withScript(`const realURL = URL.createObjectURL;
	URL.createObjectURL = (blob) => {
		const reader = new FileReader();
		reader.onload = () => { window.file = reader.result.split(",")[1] };
		reader.readAsDataURL(blob);
		return realURL(blob);
	};
	HTMLAnchorElement.prototype.click = () => {}`)

func (p *page) saved(button string) *bytes.Reader {
	p.t.Helper()
	p.eval("window.file = null")
	p.click(button)
	p.waitFor("window.file")
	file, err := base64.StdEncoding.DecodeString(p.eval("window.file").Str())
	check(p.t, err)
	return bytes.NewReader(file)
}

func TestPicturesAnAnimationAndSlides(t *testing.T) {
	t.Parallel()
	p := open(t, "#/solve", recordFiles, reducedMotion)
	p.fill("From", "head")
	p.fill("To", "tail") // Share takes what has only been typed.
	p.share("Picture")
	want := picture.Ladder{Words: strings.Fields("head hear heir hair hail tail")}.Picture()
	if svg, _ := io.ReadAll(p.saved("Save as SVG")); string(svg) != want.SVG+"\n" {
		t.Errorf("the page saves another SVG than the command would:\n%s", svg)
	}
	still, err := png.Decode(p.saved("Save as PNG"))
	check(t, err)
	if still.Bounds().Dx() != 2*want.Width {
		t.Errorf("the PNG is %v", still.Bounds())
	}
	p.axe()
	p.press(input.Escape)
	p.waitFor(`document.activeElement.id === "share"`)

	p.share("Animation")
	file := p.saved("Save as GIF")
	size := file.Len()
	film, err := gif.DecodeAll(file)
	check(t, err)
	if size > 1_000_000 || len(film.Image) < 6 {
		t.Errorf("the GIF has %d frames in %d bytes", len(film.Image), size)
	}

	p.follow("#/learn?by=word")
	p.share("Slides")
	p.waitText("11 landscape pages")
	stream, err := p.rod.PDF(&proto.PagePrintToPDF{PreferCSSPageSize: true})
	check(t, err)
	pdf, err := io.ReadAll(stream)
	check(t, err)
	pages := regexp.MustCompile(`/MediaBox \[0 0 (\d+) (\d+)\]`).FindAllSubmatch(pdf, -1)
	for _, page := range pages {
		if len(pages) != 11 || string(page[1]) != "792" || string(page[2]) != "612" {
			t.Fatalf("of %d pages, one is %s", len(pages), page[0])
		}
	}
	if pages == nil {
		t.Error("the PDF has no pages")
	}
}

func TestCancelGivesUpAnAnimation(t *testing.T) {
	t.Parallel()
	p := open(t, hitToCog, recordFiles, reducedMotion)
	p.eval(`{ const paint = wordLadder.paint;
		const held = new Promise((resolve) => { window.release = resolve });
		window.painted = 0;
		wordLadder.paint = (...picture) => held.then(() => paint(...picture)).finally(() => window.painted++) }`)
	p.share("Animation")
	p.click("Save as GIF")
	p.click("Cancel")
	p.eval("release()")
	p.waitFor(`painted === 1 && !harness.shows("Drawing")`)
	if p.eval("window.file ?? painted").Int() != 1 {
		t.Error("it went on")
	}
}

// A guest is a frame of a page at another origin.
type guest struct {
	*page
	frame *rod.Page
}

func (g guest) waitFor(js string) {
	g.t.Helper()
	check(g.t, g.frame.Timeout(patience).Wait(rod.Eval("() => Boolean("+js+")")))
}

func (g guest) click(selector string) {
	g.t.Helper()
	element, err := g.frame.Timeout(patience).Element(selector)
	check(g.t, err)
	spot, err := element.WaitInteractable()
	check(g.t, err)
	check(g.t, g.rod.Mouse.MoveTo(*spot))
	check(g.t, g.rod.Mouse.Click(proto.InputMouseButtonLeft, 1))
}

func TestSeveralSnippetsWorkInAnotherOriginWithoutStorage(t *testing.T) {
	t.Parallel()
	site := open(t, "#/solve", reducedMotion)
	course := `<!doctype html><input id="notes" autofocus><div style="height:150vh"></div>`
	for _, link := range []string{"#/solve?from=cat&to=dog", "#/learn?step=20", "#/play?from=cat&to=dog"} {
		site.follow(link)
		site.share("Embed")
		site.click("360 × 480")
		site.waitText(`width="360"`)
		course += strings.Replace(site.eval(`document.querySelector(".snippet").textContent`).Str(), "lazy", "eager", 1)
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = fmt.Fprint(w, course, `<div style="height:150vh"></div>`)
	}))
	t.Cleanup(server.Close)

	p := open(t, "", at(server.URL+"/"), unmounted, expecting(site.base), withoutStorage)
	p.waitFor(`document.readyState === "complete"`)
	frames, err := p.rod.Elements("iframe")
	check(t, err)
	var guests []guest
	for _, element := range frames {
		frame, err := element.Frame()
		check(t, err)
		guests = append(guests, guest{p, frame})
	}
	solve, learn, play := guests[0], guests[1], guests[2]
	play.waitFor(`document.querySelector("[data-key]")`)
	solve.waitFor(`document.querySelector("[data-live] .rung")`)
	learn.waitFor(`document.querySelector(".lane")`)
	if !p.eval(`scrollY === 0 && document.activeElement.id === "notes"`).Bool() {
		t.Error("a guest took the focus, or scrolled the page")
	}

	before := p.eval(`document.querySelector("iframe").scrollIntoView(); [scrollY, history.length].join()`).Str()
	learn.waitFor(`harness.inView(".picture, .caption, .queue ol, .transport .play, .guest-strip a") === 5`)
	learn.click("#forward")
	learn.waitFor(`location.hash.includes("&step=21&") && location.hash.endsWith("&embed=1")`)
	play.click(`[data-position="1"]`)
	play.click(`[data-key="o"]`)
	play.waitFor(`harness.words("Ladder").join() === "cat,cot" && harness.inView("#goal, .keyboard") === 2`)
	solve.click("#swap")
	solve.click("#solve")
	solve.waitFor(`harness.words("Ladder")[0] === "dog" && harness.inView(".ladder .rung .tiles, .controls") === 5`)
	solve.waitFor(`!harness.shows("Words")`)
	solve.waitFor(`document.querySelector(".guest-strip a").hash === "#/solve?from=dog&to=cat"`)
	if after := p.eval(`[scrollY, history.length].join()`).Str(); after != before {
		t.Errorf("the host's scrolling and history went from %s to %s", before, after)
	}
}
