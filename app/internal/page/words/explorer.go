package words

import (
	"context"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/asking"
	"wordladder/app/internal/browser"
	"wordladder/app/internal/exploring"
	"wordladder/app/internal/link"
	"wordladder/app/internal/ui"
	"wordladder/internal/lexicon"
	"wordladder/internal/phrase"
)

const (
	wordInput    browser.Element = "explore-word"
	exploreTitle browser.Element = "explore"
)

// explorer shows a list from one word, and the statistics of one length.
type explorer struct {
	host *ui.Host
	task ui.Task

	list    link.List
	typed   string
	letters int // 0 for none
	lengths []int

	word    *exploring.Word
	length  *exploring.Length
	problem string
	err     error
}

func (e *explorer) link() link.Link {
	return link.To("words").Unless("word", e.typed, "").Unless("letters", strconv.Itoa(e.letters), "0").WithList(e.list)
}

// open explores what a link asks for, on its list or else the current one.
func (e *explorer) open(r *link.Reader) {
	e.list, e.typed, e.letters = r.List(), r.Get("word"), r.Int("letters", 1, 64, 0)
	wordInput.SetValue(e.typed)
	e.load(r.Bare())
	if !r.Bare() {
		e.host.After(exploreTitle.Reveal)
	}
}

func (e *explorer) ask() {
	e.typed = wordInput.Value()
	e.host.Push(e.link())
	e.load(false)
}

// follow moves to the list in use.
func (e *explorer) follow() {
	if e.list = e.host.Library.Chosen(); !e.host.Link.Bare() {
		e.host.Replace(e.link())
	}
	e.load(false)
}

func (e *explorer) load(current bool) {
	list, typed, letters := e.list, e.typed, e.letters
	e.word, e.length, e.problem, e.err = nil, nil, "", nil
	e.task.Start(e.host, func(ctx context.Context) func() {
		if current {
			list = e.host.Library.Current()
		}
		source, err := e.host.Library.Open(list)
		if err != nil {
			return func() { e.list, e.lengths, e.err = list, nil, err }
		}
		var around *exploring.Word
		var problem string
		if word, bad := source.Normalize(typed); bad == nil {
			around, err = exploring.Around(ctx, source, word)
		} else {
			problem = asking.NotAWord(bad, "")
		}
		return func() {
			e.list, e.lengths, e.word, e.problem, e.err = list, source.Lengths, around, problem, err
			if letters > 0 && err == nil {
				e.measure(source, letters)
			}
		}
	})
}

// measure can take minutes, so the word is shown without waiting for it.
func (e *explorer) measure(source *lexicon.List, letters int) {
	e.task.Start(e.host, func(ctx context.Context) func() {
		length, err := exploring.Measure(ctx, source, letters)
		return func() { e.length, e.err = length, err }
	})
}

func (e *explorer) cancel() {
	e.task.Cancel()
	e.letters = 0
	e.host.Replace(e.link())
}

// solveLink leads to the ladder between two words.
func (e *explorer) solveLink(text, from, to string) app.UI {
	pair := link.Pair{From: from, To: to, List: e.list}
	if e.word != nil && !e.word.Listed && from == e.word.Text {
		pair.Ends = asking.From.ExcusedBy()
	}
	return app.A().Href(pair.Link("solve").String()).Dir("auto").Text(text)
}

// links lists the first of some words, each as a link.
func links(words []string, render func(string) app.UI) app.UI {
	const most = 30
	items := ui.Each(words[:min(len(words), most)], func(_ int, word string) app.UI { return app.Li().Body(render(word)) })
	if len(words) > most {
		items = append(items, app.Li().Text("+ "+phrase.Number(len(words)-most)))
	}
	return app.Ul().Class("sample").Body(items...)
}

func (e *explorer) render() app.UI {
	lengths := ui.Choices(func(n int) string { return phrase.Count(n, "letter") }, e.lengths...)
	return app.Section().Class("stack explore").Body(
		app.H2().ID(string(exploreTitle)).Text("Explore "+e.host.Library.Name(e.list)),
		ui.Waiting(&e.task, "Measuring…", e.cancel),
		ui.Slot(e.err != nil, func() app.UI { return e.host.Failure(e.err, e.ask) }),
		app.Div().Class("columns").Body(
			app.Div().Class("card stack").Body(
				ui.Form(e.ask).Class("row ask").Body(
					app.Div().Class("field").Body(app.Label().For(string(wordInput)).Text("A word"), ui.WordInput(string(wordInput)).Value(e.typed)),
					app.Button().Type("submit").Class("button primary").Text("Explore"),
				),
				app.Div().Class("problem").Role("alert").Body(app.P().Text(e.problem)),
				ui.Slot(e.word != nil, e.aroundWord),
			),
			app.Div().Class("card stack").Body(
				ui.Field("A length",
					ui.Select("A length", append([]ui.Choice[int]{{Label: "Choose…"}}, lengths...), e.letters, func(letters int) {
						e.letters = letters
						e.ask()
					}),
				),
				ui.Slot(e.length != nil, e.ofLength),
			),
		),
	)
}

func (e *explorer) aroundWord() app.UI {
	w := e.word
	about := phrase.Quote(w.Text) + ui.When(!w.Listed, ", though not in the list,")
	if w.Farthest == nil {
		return app.P().Role("status").Text(about + " has no neighbours.")
	}
	toward := func(word string) app.UI { return e.solveLink(word, w.Text, word) }
	reach, bars := 0, []ui.Bar(nil)
	for distance, count := range w.Counts[1:] {
		reach += count
		bars = append(bars, ui.Bar{Label: strconv.Itoa(distance + 1), Name: phrase.Count(distance+1, "move"), Value: count})
	}
	return app.Div().Class("stack").Body(
		app.P().Role("status").Text(about+" has "+phrase.Count(w.Counts[1], "neighbour")+" and reaches "+phrase.Count(reach, "word")+"."),
		app.Ul().Class("positions").Body(ui.Each(w.ByPosition, func(i int, words []string) app.UI {
			pattern := []rune(w.Text)
			pattern[i] = '_'
			return ui.Slot(words != nil, func() app.UI { return app.Li().Body(app.Strong().Text(string(pattern)), links(words, toward)) })
		})...),
		ui.Chart("Words at each distance, in moves", bars),
		app.H3().Text("Farthest, at "+phrase.Count(len(bars), "move")),
		links(w.Farthest, toward),
	)
}

func (e *explorer) ofLength() app.UI {
	l := e.length
	return app.Div().Class("stack").Body(
		app.Ul().Class("figures").Body(
			ui.Figure(phrase.Number(l.Words), "words"),
			ui.Figure(phrase.Number(int(l.Edges)), "links"),
			ui.Figure(phrase.Number(l.Components), "islands"),
			ui.Figure(phrase.Number(l.Largest), "on the largest"),
			ui.Figure(phrase.Number(l.Isolated), "isolated"),
		),
		ui.Slot(l.Diameter > 0, func() app.UI {
			return app.Div().Class("stack").Body(
				app.H3().Text("Longest shortest ladder"),
				app.P().Role("status").Body(e.solveLink(l.From+" → "+l.To, l.From, l.To), app.Text(", "+phrase.Count(l.Diameter, "move"))),
				app.H3().Text("Best connected, with their neighbours"),
				app.Ul().Class("sample").Body(ui.Each(l.Hubs, func(_ int, h exploring.Hub) app.UI {
					return app.Li().Body(e.solveLink(h.Word, h.Word, h.Farthest), app.Text(" "+phrase.Number(h.Neighbours)))
				})...),
			)
		}),
		ui.Slot(l.Alone != nil && l.Diameter > 0, func() app.UI {
			return app.Div().Class("stack").Body(
				app.H3().Text(phrase.Plural(l.Isolated-len(l.Alone)+1, "Isolated words", "Some isolated words")),
				links(l.Alone, func(word string) app.UI { return e.solveLink(word, word, l.Hubs[0].Word) }),
			)
		}),
	)
}
