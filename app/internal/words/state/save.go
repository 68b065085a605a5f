package state

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"wordladder/app/internal/link"
	"wordladder/app/internal/savedlists"
	"wordladder/internal/say"
)

// freeName numbers a name that another list has.
func (a *Adder) freeName(stem string) string {
	name := stem
	taken := func(e savedlists.Entry) bool { return e.Name == name }
	for n := 2; slices.ContainsFunc(a.host.Lists.Entries(), taken); n++ {
		name = stem + " " + strconv.Itoa(n)
	}
	return name
}

// twin finds a saved list that has the preview's words, other than one that it is to replace.
func (a *Adder) twin() (savedlists.Entry, bool) {
	twin, found := a.host.Lists.Find(a.Preview.List())
	if !found { // It may be in another language.
		twin, found = a.host.Lists.Find(link.List{ID: a.Preview.ID})
	}
	return twin, found && twin.ReplacedBy == "" && (a.replacing == nil || a.replacing.ID != twin.ID)
}

// Notes returns what there is to know before saving, most pressing first.
func (a *Adder) Notes() (notes []say.Message) {
	if a.Wanted() != "" && a.Wanted() != a.Preview.ID {
		notes = append(notes, say.Text("adder.not-the-wanted-words"))
	}
	if twin, ok := a.twin(); ok {
		notes = append(notes, say.Text("adder.have-these-words").Quote("name", twin.Name))
	}
	if a.replacing != nil && a.replacing.Source == nil {
		notes = append(notes, say.Text("adder.no-source"))
	}
	return append(notes, a.Preview.Notes...)
}

// CanSave reports whether there are words to save, read as the options say.
func (a *Adder) CanSave() bool {
	busy := a.Task.Running() || a.saving != nil && a.saving.Running()
	return a.Preview != nil && a.Preview.Len() > 0 && !busy
}

// Save keeps the list and uses it, and opens any link that was waiting for it.
func (a *Adder) Save() {
	if !a.CanSave() {
		return
	}
	preview, packed, outdated := a.Preview, a.Preview.Packed, a.replacing
	twin, duplicate := a.twin()
	switch name := strings.TrimSpace(a.Name.Text()); {
	case duplicate:
		packed.Name, outdated = twin.Name, &twin
	case name == "":
		packed.Name = a.freeName(a.File.Name)
	default:
		packed.Name = name
	}
	a.saving = a.lists.work(func(ctx context.Context) error { return a.store(ctx, packed, outdated) }, func(err error) {
		a.lists.reportSaving(packed, err)
		if duplicate {
			a.host.Say(say.Text("adder.had-these-words").Quote("name", twin.Name))
		}
		if a.Preview == preview { // Another file may have been chosen meanwhile.
			a.Preview = nil
			a.Pasted.Set("")
			a.dropDraft()
		}
		a.lists.Use(packed.List())
		if packed.ID == a.Wanted() {
			a.OpenLink()
		}
	})
}

func (a *Adder) store(ctx context.Context, packed *savedlists.Packed, outdated *savedlists.Entry) error {
	err := a.host.Lists.Save(ctx, packed)
	if err != nil || outdated == nil || outdated.ID == packed.ID {
		return err
	}
	return a.host.Lists.Replace(ctx, *outdated, packed.ID)
}

// OpenLink follows the link that was waiting, on the list in use, whether or not that is the one it named.
func (a *Adder) OpenLink() {
	waiting, list := a.host.Awaiting, a.host.Lists.Chosen()
	a.ForgetLink()
	if _, found := a.host.Lists.Find(link.List{ID: waiting.Get("list")}); !found {
		waiting = waiting.Without("list").Without("lang").WithList(list)
	}
	a.host.Follow(waiting)
}
