//go:build !js

package browsertest

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/ysmood/gson"

	"wordladder/internal/dictionary"
	"wordladder/internal/say"
)

// pseudo marks a message, and makes it about a third longer.
func pseudo(english string) string {
	return "⟦" + english + strings.Repeat(" ··", min(len(english), 60)/9) + "⟧"
}

// pseudoHost serves the site with a language xx, which is added as data alone.
func pseudoHost(t *testing.T) *host {
	t.Helper()
	patterns := map[string]string{}
	for id, english := range say.EnglishPatterns() {
		patterns[id] = pseudo(english)
	}
	file, err := json.Marshal(patterns)
	check(t, err)
	h := newHost(t, "/")
	h.deploy(map[string]string{"languages/xx/messages.json": string(file)})
	return h
}

// namesALanguage finds the text that is never translated, since each language is named in itself.
func namesALanguage(text gson.JSON) bool {
	return slices.ContainsFunc(dictionary.Bundled().Files.Languages(), func(language *dictionary.BuiltIn) bool {
		return language.Name == text.Str()
	})
}

func (p *page) wantOnlyTheCatalogue(view string) {
	p.t.Helper()
	bypassed := slices.DeleteFunc(p.eval("harness.unmarked()").Arr(), namesALanguage)
	if len(bypassed) > 0 {
		p.t.Errorf("%s has text from outside the catalogue: %v", view, bypassed)
	}
	p.fitsAcross()
}

// A view is a link, the buttons to press there, and some text that then shows.
type view struct {
	link   string
	clicks []string
	shows  string
}

var everyView = []view{
	{"#/solve?from=cold&to=warm&avoid=bold&via=card&ends=goal&level=huge", nil, "Avoiding"},
	{"#/solve?from=tea&to=hat&words=tea,eat,heat,hat&rules=anagram,resize", []string{"Options"}, "rearranged"},
	{"#/solve?from=cald&to=wold", nil, "Did you mean"},
	{"#/solve?from=chaos&to=order&level=common", nil, "island"},
	{"#/solve?from=a&to=b&list=0123", nil, "needs its word list"},
	{"#/solve", []string{"Share"}, "as text"},
	{"#/learn?by=layer", []string{"[data-page=learn] [id=share]", "Slides"}, "landscape pages"},
	{"#/solve", []string{"[data-page=solve] [id=share]", "Picture", "With clues"}, "Save as PNG"},
	{"#/learn?step=20", []string{"[id=teachers]", "Trace table", "[id=settings]"}, "Download CSV"},
	{"#/learn?step=99", []string{"[id=modes]"}, "Be the algorithm"},
	{introScreen + "4&picks=bat,car,cot,bag", []string{"[id=teachers]"}, "2 to go"},
	{introScreen + "5&picks=no", nil, "Test your guess"},
	{introScreen + "7&picks=4", nil, "words + edges"},
	{introScreen + "8&picks=31", nil, "Now it takes"},
	{"#/learn?mode=neighbours&code=java", []string{"Code"}, "Copy for LeetCode"},
	{"#/learn?mode=try&seed=7B&picks=coat,took&sheets=1", nil, "not a neighbour"},
	{"#/learn?mode=try&from=a&to=b&words=a,b&picks=b,a,b,a", nil, "Worth another look"},
	{"#/learn?mode=mistakes&mistake=first-meeting", nil, "Here they part"},
	{"#/learn?mode=diagnose&gave=4&outputs=9", nil, "None of the classic"},
	{hitToCog + "&output=words&ask=1&step=9&quiz=question", nil, "Not yet seen"},
	{"#/learn?from=black&to=white&method=astar&versus=dfs&step=9", []string{"Edit"}, "Words visited"},
	{hitToCog + "&ask=1&step=9&quiz=answer&code=go", nil, "how big is the next"},
	{"#/play", []string{"Hint", "More", "Give up"}, "Yes, give up"},
	{"#/play?ladder=cat,bat,bag,bog,dog", nil, "made it longer"},
	{"#/play?view=practice", []string{"Review"}, "at least two words"},
	{"#/play?view=history", nil, "Recent games"},
	{"#/make?view=worksheet&clues=1&count=2&sheet-lang=xx", nil, "Seed 100"},
	{"#/make?use=cat,dog,ship,r2d2&large=1&sheet-lang=xx", []string{"Title and layout"}, "to join 1 more word"},
	{"#/make?ladder=cat,cot,coat,cat&sheet-lang=xx", []string{"[id=swap-0]"}, "fit here"},
	{"#/make?sheet-lang=xx", []string{"Save", "Saved ladders"}, "Delete"},
	{"#/make?ladder=cat,cot,dot&sheet-lang=xx", []string{"Play it", "Show the answer"}, "It is cot"},
	{"#/make?use=gato,luna,casa&sheet-lang=xx", nil, "look like words"},
	{"#/play?from=cold&to=warm", []string{"[data-turn]"}, "working back"},
	{"#/make?view=play&code=cut", nil, "not whole"},
	{"#/words", []string{"About"}, "Licences"},
	{"#/words?word=cold&letters=3", nil, "isolated"},
}

// codeViews need the Code page to have been built.
var codeViews = []view{
	{"#/code", []string{"Open"}, "A blank page"},
	{"#/code?sample=skeleton", []string{"Give me a hint"}, "Another hint"},
	{"#/code?sample=4", []string{"Run", "How do I fix it?"}, "one move further"},
	{programLink("int ladderLength(string a, string b, vector<string>& words) { return 0; }"),
		[]string{"Run"}, "takes one more step"},
}

func builtViews() []view {
	if !hasCodePage() {
		return everyView
	}
	return slices.Concat(everyView, codeViews)
}

// show opens a view in a language, which translate gives the labels of.
func (p *page) show(v view, translate func(english string) string) {
	p.t.Helper()
	p.follow(v.link)
	p.eval(twoFrames) // The last view may have controls of the same names.
	for _, label := range v.clicks {
		if !strings.HasPrefix(label, "[") {
			label = translate(label)
		}
		p.click(label)
	}
	p.waitText(v.shows)
}

func TestEveryViewSpeaksOnlyFromTheCatalogue(t *testing.T) {
	h := pseudoHost(t)
	t.Parallel()
	p := open(t, "#/solve?ui=xx", at(h.url), phone, reducedMotion)
	for _, v := range builtViews() {
		p.show(v, pseudo)
		p.wantOnlyTheCatalogue(v.link)
	}
	p.follow("#/words")
	p.upload("week 3.csv", "French,English\nmère,mother\npère,father\nr2d2,robot\n")
	p.waitText("Skipped")
	p.wantOnlyTheCatalogue("a preview")
	p.click(pseudo("Save and use"))
	p.click(pseudo("Rename"))
	p.wantOnlyTheCatalogue("a saved list")
	p.upload("old.txt", "m\xe8re\n")
	p.waitText("looks right")
	p.wantOnlyTheCatalogue("the encodings")
}

func TestTheBootPanelsSpeakFromTheCatalogue(t *testing.T) {
	h := pseudoHost(t)
	t.Parallel()
	h.intercept(wasmPath, unavailable)
	p := open(t, "#/solve?ui=xx", at(h.url), unmounted)
	p.waitText("⟦" + downloadFailed)
	p.wantOnlyTheCatalogue("a failed download")
}

// twoFrames resolves once the page has drawn what it was last asked for.
const twoFrames = `new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(drawn))))`
