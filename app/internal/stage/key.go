package stage

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/recording"
	"wordladder/app/internal/scene"
	"wordladder/app/internal/ui"
	"wordladder/internal/markup"
	"wordladder/internal/say"
)

// Key returns what the colours and shapes of the frame's words mean.
func (v *View) Key(f recording.Frame) app.UI {
	isDotted := v.layout != nil && !v.layout.Named
	entries := f.Key
	if entries == nil {
		entries = usualKey(f, isDotted)
	}
	return ui.Patched(func(w *markup.Writer) {
		w.Open("ul", "class", "key-to-colours"+ui.When(isDotted, " of-dots"), "aria-hidden", "true")
		for _, entry := range entries {
			w.Element("li", entry.Name.String(), "class", lookClasses[entry.Look])
		}
		if !isDotted && (f.Key == nil || f.Ripples > 0) {
			w.Element("li", say.Text("key.tree").String(), "class", "tree")
		}
		w.Close("ul")
	})
}

// usualKey is the same in every frame of a search, so that nothing shifts.
func usualKey(f recording.Frame, isDotted bool) (key []recording.KeyEntry) {
	add := func(look scene.Look, name say.Message) { key = append(key, recording.KeyEntry{Look: look, Name: name}) }
	if !isDotted {
		add(scene.LookUnseen, stateNames[scene.Unseen])
	}
	add(scene.LookWaiting, say.Text("key.waiting"))
	for _, lane := range f.Lanes {
		if lane.Role == recording.WaitingBackward && !isDotted {
			add(scene.LookWaitingBackward, say.Text("key.backward"))
		}
	}
	add(scene.LookCurrent, say.Text("key.current"))
	add(scene.LookDone, stateNames[scene.Done])
	add(scene.LookRung, say.Text("key.ladder"))
	return key
}

// stateName returns what a screen reader says of a word, which is nothing if the frame's own key leaves it out.
func stateName(f recording.Frame, label scene.Label) say.Message {
	if f.Key == nil {
		return stateNames[label.State]
	}
	for _, entry := range f.Key {
		if entry.Look == label.Look {
			return entry.Name
		}
	}
	return say.Message{}
}

var stateNames = [...]say.Message{
	scene.Unseen:  say.Text("picture.state.unseen"),
	scene.Seen:    say.Text("picture.state.seen"),
	scene.Waiting: say.Text("picture.state.waiting"),
	scene.Current: say.Text("picture.state.current"),
	scene.Done:    say.Text("picture.state.done"),
}

var lookClasses = [...]string{
	scene.LookUnseen:          "unseen",
	scene.LookUnseenGoal:      "unseen goal",
	scene.LookSeen:            "seen",
	scene.LookWaiting:         "waits",
	scene.LookWaitingBackward: "waits backward",
	scene.LookCurrent:         "current",
	scene.LookDone:            "done",
	scene.LookRung:            "on-ladder",
	scene.LookWrong:           "wrong",
}
