//go:build !js

package browsertest

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func TestReroutingAvoidingAndWaypoints(t *testing.T) {
	t.Parallel()
	p := open(t, "#/solve?from=cold&to=warm", reducedMotion)
	p.waitText("a line of twisted fibres")
	p.click("corm")
	p.waitWords("Ladder", "cold", "cord", "corm", "worm", "warm")
	p.waitFor(`location.hash.endsWith("&through=corm") && document.activeElement.textContent === "corm"`)
	p.reload()
	p.waitWords("Ladder", "cold", "cord", "corm", "worm", "warm")

	p.click(`[data-word="cord"]`)
	p.click("Avoid cord")
	p.waitFor(`harness.words("Ladder").length > 5 && !harness.words("Ladder").includes("cord")`)
	p.axe()
	p.press(input.Enter) // on Undo
	p.waitWords("Ladder", "cold", "cord", "corm", "worm", "warm")

	p.click("Options")
	p.fill("Via these words, in order", "Cola")
	p.press(input.Enter)
	p.waitText("through cold more than once")
	p.fill("Avoid these words", "cola")
	p.press(input.Enter)
	p.waitText("“cola” cannot be both a waypoint and avoided.")
	p.axe()
}

func TestAFamiliarLadderIsOffered(t *testing.T) {
	t.Parallel()
	p := open(t, "#/solve?from=aaa&to=bba&words=aaa,aba,aac,cac,cbc,cba,bba&ranks=0,6,1,1,1,1,0", phone, dark,
		reducedMotion)
	p.waitFor(`document.querySelector("[data-word=aba] .tag")?.textContent === "rare"`)
	p.waitText("Without rare words: 5 moves")
	p.axe()
	p.click("Show this ladder")
	p.waitWords("Ladder", "aaa", "aac", "cac", "cbc", "cba", "bba")
	p.waitFor(`location.hash.includes("&prefer=common")`)
	p.click("Show this ladder")
	p.waitWords("Ladder", "aaa", "aba", "bba")
}

func TestOtherRulesInSolveAndLearn(t *testing.T) {
	t.Parallel()
	p := open(t, "#/solve?from=tea&to=hat&words=tea,eat,heat,hat&rules=anagram", reducedMotion)
	p.waitText("“hat” has no neighbours")
	p.click("Allow adding or dropping a letter (3 moves)")
	p.waitWords("Ladder", "tea", "eat", "heat", "hat")
	p.waitFor(`[...document.querySelectorAll(".tag")].map((tag) => tag.textContent).join() ===
		"rearranged,added h,dropped e"`)
	p.click("Watch the search find it →")
	p.waitWords("Queue", "tea")
	p.press(input.End)
	p.waitWords("Ladder", "tea", "eat", "heat", "hat")
}

func TestCountlessLaddersDrawSensibly(t *testing.T) {
	t.Parallel()
	var words []string
	for _, sweep := range []string{"ab", "bc"} {
		for done := 0; done < 60; done += 2 {
			for i := range 4 {
				changing := string([]byte{sweep[i/2], sweep[i%2]})
				words = append(words, strings.Repeat(sweep[1:], done)+changing+strings.Repeat(sweep[:1], 58-done))
			}
		}
	}
	p := open(t, "#/solve?from="+words[0]+"&to="+words[len(words)-1]+"&words="+strings.Join(words, ","), phone,
		reducedMotion)
	p.waitText("one of 1,152,921,504,606,846,976 shortest ladders")
	p.fitsAcross()
}

func TestExploring(t *testing.T) {
	t.Parallel()
	p := open(t, "#/words?words=hot,dot,dog,lot,log,cog,zzz&word=hit", phone)
	p.waitText("“hit”, though not in the list, has 1 neighbour and reaches 6 words.")
	p.choose("A length", "3 letters")
	p.waitText("cog → hot, 3 moves")
	p.fitsAcross()
	p.axe()
	p.click("cog")
	p.waitWords("Ladder", "hit", "hot", "dot", "dog", "cog")
}

func TestMeasuringCanBeCancelled(t *testing.T) {
	t.Parallel()
	// Every word of a symmetric list needs a search of its own.
	var words []string
	for n := range 20 * 20 * 20 * 5 {
		words = append(words,
			string([]rune{'a' + rune(n%20), 'a' + rune(n/20%20), 'a' + rune(n/400%20), 'u' + rune(n/8000)}))
	}
	p := open(t, "#/words")
	p.upload("all.txt", strings.Join(words, "\n"))
	p.click("Save and use")
	p.waitText("Explore all")
	p.choose("A length", "4 letters")
	p.waitFor(`document.querySelector(".waiting progress")?.value > 0`)
	p.click("Cancel")
	p.waitFor(`!document.querySelector(".waiting")`)
}
