package learn

import (
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/finding"
	"wordladder/app/internal/lesson"
	"wordladder/app/internal/timeline"
	"wordladder/app/internal/ui"
	"wordladder/internal/english"
	"wordladder/internal/phrase"
	"wordladder/solver/wordlist"
)

// finder is the lesson on how neighbours are found.
type finder struct {
	page *page
	open bool
	run  *lesson.Run // that ways and work are for
	ways *finding.Finder
	work finding.Work
	word string
}

func (f *finder) render() app.UI {
	return app.Section().Class("card extra").Body(
		app.H2().Body(ui.Disclosure("How are neighbours found?", f.open, func() { f.open = !f.open }).Class("quiet")),
		ui.Slot(f.open, func() app.UI {
			// A large search plays too fast for the slow ways to keep up.
			if f.word == "" || !f.page.player.Playing || f.page.loaded.runs[0].Map.Small {
				frame := f.page.player.Frame(0)
				if f.word = frame.Words[0].Text; frame.Current != timeline.None {
					f.word = frame.Words[frame.Current].Text
				}
			}
			return ui.Memo(f.page.version()+f.word, f.body)
		}),
	)
}

func (f *finder) body() app.UI {
	run := f.page.loaded.runs[0]
	if !finding.Fits(run.Graph, wordlist.Letters(f.word)) {
		return app.P().Text("This list is too large to try the slow ways on. Choose a smaller one.")
	}
	if letters := wordlist.Letters(f.word); f.run != run || f.ways.Letters != letters {
		taken := slices.DeleteFunc(run.Expanded(), func(w string) bool { return wordlist.Letters(w) != letters })
		f.run, f.ways = run, finding.New(run.Graph, letters)
		f.work = f.ways.Work(taken)
	}
	ways := f.ways
	return app.Div().Body(
		app.P().Body(ui.Prose(fmt.Sprintf("Three ways to find the words one letter from *%s*, the current word. The list has N = %s of L = %s, over an alphabet of A = %s.",
			f.word, phrase.Count(len(ways.Words), "word"), phrase.Count(ways.Letters, "letter"), phrase.Number(len(ways.Alphabet)))+
			ui.When(run.Rules != 0, " The figures cover only changing a letter, among words of this length."))...),
		app.Div().Class("ways").Body(
			way("Scan the list", "O(N·L) a word", "Compare it with every word, letter by letter.", "comparison", ways.Scan(f.word), f.work.Scan, ""),
			way("Try every letter", "O(A·L²) a word", "Spell each variant, and look it up in a set.", "look-up", ways.TryLetters(f.word), f.work.TryLetters, ""),
			way("Wildcard buckets", "O(L²) a word, plus the words found", "File every word under its patterns once; then look up this word’s.",
				"look-up", ways.Buckets(f.word), f.work.Buckets, ", after "+phrase.Count(f.work.Filing, "insertion")+" to fill the buckets"),
		),
	)
}

func way(title, order, how, noun string, probes []finding.Probe, total int, setUp string) app.UI {
	// Every hit is shown, with a few of the misses around it.
	const around, most = 2, 60
	var items []app.UI
	hit := func(p finding.Probe) bool { return len(p.Found) > 0 }
	for i, skipping := 0, false; i < len(probes) && len(items) < most; i++ {
		p := probes[i]
		shown := len(probes) <= 20 || i < around || slices.ContainsFunc(probes[max(i-1, 0):min(i+around, len(probes))], hit)
		// Trying every letter spells words that no list here would have.
		shown = shown && (hit(p) || !english.Offensive(p.Text))
		switch {
		case shown && hit(p) && p.Found[0] != p.Text:
			items = append(items, app.Li().Class("hit").Text(p.Text+": "+strings.Join(p.Found[:min(len(p.Found), 12)], " ")+ui.When(len(p.Found) > 12, " …")))
		case shown:
			items = append(items, app.Li().Class(ui.When(hit(p), "hit")).Text(p.Text))
		case !skipping:
			items = append(items, app.Li().Text("…"))
		}
		skipping = !shown
	}
	return app.Div().Class("way-card").Body(
		app.H3().Text(title),
		app.P().Class("fine").Text(order+". "+how),
		app.P().Body(app.Strong().Text(phrase.Count(total, noun)), app.Text(" in the whole search"+setUp+"; "+phrase.Number(len(probes))+" for this word:")),
		app.Ul().Class("probes").Body(items...),
	)
}
