//go:build unix

package browsertest

import (
	"fmt"
	"testing"
)

// A tab is a page in any engine, worked by script.
type tab struct {
	driver
	t    *testing.T
	base string
}

func (b tab) waitFor(js string) {
	b.t.Helper()
	eventually(b.t, js, func() error {
		got, err := b.evaluate(`(async () => {
			if (!window.harness) { ` + pageHelpers + ` }
			return await (` + js + `) ? "yes" : document.body.innerText;
		})()`)
		if err == nil && got != "yes" {
			return fmt.Errorf("the page says:\n%s", got)
		}
		return err
	})
}

func (b tab) visit(link string) {
	b.t.Helper()
	check(b.t, b.navigate("about:blank"))
	check(b.t, b.navigate(b.base+link))
	b.waitFor(`document.querySelector("[data-live]")`)
}

func (b tab) click(name string) {
	b.t.Helper()
	b.waitFor(`(harness.control(` + quote(name) + `).click(), true)`)
}

func (b tab) fill(label, text string) {
	b.t.Helper()
	b.waitFor(`(harness.control(` + quote(label) + `).value = ` + quote(text) + `)`)
}

func (b tab) waitText(text string) {
	b.t.Helper()
	b.waitFor(`harness.shows(` + quote(text) + `)`)
}

func (b tab) waitWords(label, words string) {
	b.t.Helper()
	b.waitFor(`harness.words(` + quote(label) + `).join(" ") === ` + quote(words))
}

func TestTheMainFlowsInOtherEngines(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(*testing.T) driver{"WebKit": startWebKit, "Firefox": startFirefox} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHost(t, "/repo/")
			b := tab{start(t), t, h.url}

			b.visit("")
			b.fill("From", "cat")
			b.fill("To", "dog")
			b.click("Solve")
			b.waitWords("Ladder", "cat cot dot dog")

			b.visit(hitToCog + "&by=word")
			b.click("Step")
			b.click("Step")
			b.waitWords("Queue", "dot lot")

			b.visit("#/play?from=cat&to=cot")
			b.fill("Next word", "cot")
			b.click("Enter")
			b.waitText("Well played")

			b.visit("#/words")
			b.fill("Or paste words", "bqb bqc brc")
			b.click("Preview")
			b.click("Save and use")
			b.waitText("Saved “Pasted words”")
			b.waitFor(`wordLadder.offline === "ready"`)

			h.stop()
			b.visit("#/words")
			b.waitText("Pasted words")
			b.visit("#/solve?from=better&to=letter") // No page has fetched these words.
			b.waitWords("Ladder", "better letter")
		})
	}
}
