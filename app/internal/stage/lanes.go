package stage

import (
	"math"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/host"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/scene"
	"wordladder/app/internal/ui"
	"wordladder/internal/markup"
	"wordladder/internal/say"
)

// Still is the value of since for which nothing is animated.
const Still = math.MaxInt

// unmeasured is taken for the size of a lane until it has been drawn once.
var unmeasured = scene.Point{X: 600, Y: 56}

// Lanes returns the frame's lanes, but for its parents. The words that have joined or left since some step slide.
func (v *View) Lanes(f recording.Frame, since int) app.UI {
	if !f.Fleeting {
		v.host.AfterDraw(func() { v.measureLanes(f.Lanes) })
	}
	v.skimmedLine = f.Line
	if since == Still {
		return v.lanes(f, since).mount()
	}
	return ui.Written(v.lanes(f, since).write) // Only an element that is made afresh starts its animation.
}

func (v *View) lanes(f recording.Frame, since int) part {
	return part{v.id + "-lanes", func(w *markup.Writer) {
		twoEnded := slices.ContainsFunc(
			f.Lanes,
			func(l recording.Lane) bool { return l.Role == recording.WaitingBackward },
		)
		class := "queues" + ui.When(needRowsOfTheirOwn(f.Lanes), " stacked") + ui.When(twoEnded, " two-ended")
		w.Open("div", "class", class+ui.When(f.Fleeting, " fleeting"))
		w.Open("div", "class", "fence")
		w.Open("div", "class", "lanes")
		for i, lane := range f.Lanes {
			if lane.Role != recording.Parents {
				v.writeLane(w, f, i, since)
			}
		}
		w.Close("div")
		w.Close("div")
		if f.Fleeting && !twoEnded { // The boot script paints the words on this. Two queues have labels that wrap.
			w.Element("canvas", "", "aria-hidden", "true")
		}
		w.Close("div")
	}}
}

// needRowsOfTheirOwn reports whether there is more to some lanes than a current word and its queues.
func needRowsOfTheirOwn(lanes []recording.Lane) bool {
	return slices.ContainsFunc(lanes, func(l recording.Lane) bool {
		return l.Front.IsZero() && l.Role <= recording.Holding
	})
}

func (v *View) laneID(i int) host.ID { return v.id + "-lane-" + host.ID(strconv.Itoa(i)) }

// measureLanes draws the page again if a lane has turned out to have another size than it was drawn for.
func (v *View) measureLanes(lanes []recording.Lane) {
	sizes := make([]scene.Point, len(lanes))
	for i, lane := range lanes {
		if !lane.Covered && lane.Role != recording.Variable {
			sizes[i].X, sizes[i].Y = browser.Size(v.laneID(i))
		}
	}
	if !slices.Equal(sizes, v.laneSizes) {
		v.host.Soon(func() { v.laneSizes = sizes })
	}
}

func (v *View) fit(i int, lane recording.Lane) recording.Fit {
	size := unmeasured
	if i < len(v.laneSizes) && v.laneSizes[i].X > 0 {
		size = v.laneSizes[i]
	}
	if lane.Role == recording.Variable || lane.Covered {
		return recording.Fit{Shown: len(lane.Chips)}
	}
	return lane.Fit(size.X, size.Y)
}

var roleClasses = [...]string{
	recording.Waiting:         "queue",
	recording.WaitingBackward: "queue backward",
	recording.Holding:         "holding",
	recording.Variable:        "variable",
	recording.Ladder:          "found",
}

var styleClasses = [...]string{
	recording.Again:    "again",
	recording.Unlisted: "unlisted",
	recording.Other:    "other",
	recording.Slight:   "slight",
	recording.OnTheWay: "way",
}

func (v *View) writeLane(w *markup.Writer, f recording.Frame, i, since int) {
	lane := f.Lanes[i]
	fit := v.fit(i, lane)
	front, back := lane.Labels()
	class := "lane " + roleClasses[lane.Role] + " size-" + strconv.Itoa(fit.Size)
	w.Open("div", "class", class+ui.When(lane.Advanced > since, " advancing")+ui.When(lane.Covered, " hidden"))
	isAProgramsName := front.ID() == ""
	w.Element("span", front.String(), "class", "front", "translate", ui.When(isAProgramsName, "no"))
	w.Element("span", back.String(), "class", "back", "aria-hidden", "true")
	w.Open("ol", "id", string(v.laneID(i)), "aria-label", lane.Name.String(), "translate", "no")
	if f.Fleeting {
		lane = lane.CutTo(fit)
	}
	writeChips(w, lane, fit, since)
	w.Close("ol")
	w.Close("div")
}

// writeChips writes every chip, for scripts and screen readers, and hides the chips for which there is no room.
func writeChips(w *markup.Writer, lane recording.Lane, fit recording.Fit, since int) {
	for at, chip := range lane.Chips {
		isLast := at == len(lane.Chips)-1
		if isLast && fit.Gap > 0 {
			w.Element("li", fit.GapText(), "class", "gap", "aria-hidden", "true")
		}
		class, word := styleClasses[chip.Style]+ui.When(chip.Joined > since, " entering"), chip.Word
		if at >= fit.Shown && !isLast {
			class = "hidden"
		}
		// The words that a script reads are the lane's first, with none missing between them.
		if isLast && lane.Omitted > 0 || chip.Style == recording.Other {
			word = ""
		}
		w.Element("li", say.Spelt(chip.Word), "class", class, "data-word", word, "data-note", chip.Note)
	}
}

// Parents returns the frame's row of words with their parents. The stylesheet lets the earliest fall off it.
func Parents(f recording.Frame) app.UI {
	at := slices.IndexFunc(f.Lanes, func(l recording.Lane) bool { return l.Role == recording.Parents })
	return ui.Patched(func(w *markup.Writer) {
		w.Open("div", "class", "record")
		if at >= 0 && !f.Fleeting {
			label := f.Lanes[at].Name.String()
			w.Element("span", label, "aria-hidden", "true")
			w.Open("ol", "aria-label", label, "translate", "no")
			for _, chip := range f.Lanes[at].Chips {
				w.Element("li", say.Spelt(chip.Word)+" ← "+chip.Note, "class", styleClasses[chip.Style])
			}
			w.Close("ol")
		}
		w.Close("div")
	})
}
