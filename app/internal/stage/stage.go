// Package stage draws a frame of a recording on the page: its picture, its lanes, its code and its caption.
// It knows nothing of where the frame came from.
package stage

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/scene"
	"wordladder/app/internal/ui"
	"wordladder/internal/markup"
	"wordladder/internal/say"
)

// A View draws the frames of one search. It keeps what it has measured from one frame to the next.
type View struct {
	picture
	laneSizes []scene.Point // of each lane's channel, as last measured
	// skimmedLine is the line of code that the page shows as running, so that Skim need not write the code again.
	skimmedLine int
	skimWriter  markup.Writer // Skim reuses its memory for every part.
}

// New returns a view whose elements have IDs that start with id.
func New(h *host.Host, id host.ID) *View { return &View{picture: picture{host: h, id: id}} }

// Caption returns a sentence in a box that never changes size, and anything that goes beside it.
// A screen reader keeps quiet while a search plays, since sentences then come faster than it can speak.
func Caption(class string, playing bool, sentence say.Message, beside ...app.UI) ui.Element {
	liveness := "polite"
	if playing {
		liveness = "off"
	}
	text := ui.Tag("p", "", ui.Prose(sentence)...).Attr("role", "status").Attr("aria-live", liveness)
	sized := ui.Div("sentence", text).Attr("data-ems", emsOf(sentence.String()))
	return ui.Div("caption "+class, append([]app.UI{sized}, beside...)...)
}

// knownLengths are the lengths of a sentence, in ems, that the stylesheet has a number for.
var knownLengths = []int{20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90, 100, 120, 140}

// emsOf estimates a sentence's length, and rounds it up, so that the stylesheet can choose type in which it fits.
func emsOf(sentence string) int {
	const narrow, wide = 0.51, 1.0
	length := 0.0
	for _, r := range sentence {
		if r < 0x2e80 { // The scripts of East Asia start there.
			length += narrow
		} else {
			length += wide
		}
	}
	at, _ := slices.BinarySearch(knownLengths, int(math.Ceil(length)))
	return knownLengths[min(at, len(knownLengths)-1)]
}

// Listing returns the frame's code, with the line that is running.
func Listing(f recording.Frame) app.UI { return code(f.Code, f.Line).mount() }

// RunningLine returns that line of the frame's code alone, for a screen on which the listing is out of sight.
// It is empty while steps fly by.
func RunningLine(f recording.Frame) app.UI {
	text := ""
	if at := slices.IndexFunc(f.Code, f.Runs); at >= 0 && !f.Fleeting {
		text = strings.TrimSpace(f.Code[at].Text)
	}
	return ui.Literal("running-line", text).Attr("data-ems", emsOf(text)).Attr("aria-hidden", "true")
}

// Tally returns the frame's counts.
func Tally(f recording.Frame) app.UI {
	return ui.Div("counters-room", tally(f).mount()).Attr("data-room-for", f.Tally.String())
}

func tally(f recording.Frame) part {
	return part{"tally", func(w *markup.Writer) { w.Element("p", f.Tally.String(), "class", "counters") }}
}

// code draws the lines as SVG, which scales them until the longest and the last fit.
func code(lines []recording.CodeLine, runningLabel int) part {
	const advance, leading, margin = 5.63, 17, 5 // for type of size 10
	longest := 0
	for _, line := range lines {
		longest = max(longest, len(line.Text))
	}
	width := pixels(float64(longest)*advance + 2*margin)
	return part{"listing", func(w *markup.Writer) {
		w.Open("svg", "class", "listing", "viewBox", "0 0 "+width+" "+strconv.Itoa(len(lines)*leading),
			"preserveAspectRatio", "xMinYMin", "role", "list", "aria-label", say.Text("learn.code").String())
		for i, line := range lines {
			running := slices.Contains(line.Labels, runningLabel)
			w.Open("g", "role", "listitem", "aria-current", ui.When(running, "step"), "translate", "no")
			if running {
				w.Element("rect", "", "y", strconv.Itoa(i*leading), "width", width, "height",
					strconv.Itoa(leading), "rx", "3")
			}
			w.Element("text", line.Text, "x", strconv.Itoa(margin), "y", strconv.Itoa(i*leading+12))
			w.Close("g")
		}
		w.Close("svg")
	}}
}
