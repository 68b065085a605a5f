package state

import (
	"encoding/json"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/solver/wordlist"
)

// This file keeps what has been done to a preview, through a reload and an edit of its text.

// draftKey is where the tab keeps the draft, as JSON.
const draftKey = "words/draft"

// A draft is a list that has been previewed and not saved.
type draft struct {
	FileName string // without its extension
	FileSize int
	Text     string // It is "" if the file is too large to keep, and has to be chosen again.
	IsEdited bool   // The text is in the field, so the next paste goes on from this draft.

	Name, Language  string
	Struck          []string
	Replacing       string // the ID of the saved list whose options are being changed
	Format, Heading string
	Column          int
	IgnoreAccents   bool
	DropNames       bool
	Ranked          bool
	ShowOffensive   bool
}

// draft returns the draft of the preview on show.
func (a *Adder) draft() draft {
	o := a.previewed
	d := draft{
		FileName: a.File.Name, FileSize: a.File.Size, Text: a.Preview.Text,
		Name: a.Name.Text(), Language: a.Preview.Language, Struck: a.Preview.Struck,
		Format: o.Format, Heading: o.Heading, Column: o.Column,
		IgnoreAccents: o.IgnoreAccents, DropNames: o.DropNames, Ranked: o.Ranked, ShowOffensive: a.showOffensive,
	}
	if a.replacing != nil {
		d.Replacing = a.replacing.ID
	}
	return d
}

// beingEdited returns the draft without what an edit may make wrong: its layout, and being a saved list's own text.
func (d draft) beingEdited() draft {
	d.IsEdited, d.Text, d.Replacing = true, "", ""
	d.Format, d.Heading, d.Column = "", "", 0
	return d
}

// isOf reports whether a file is the draft's text after an edit, or the large file that it could not keep.
func (d draft) isOf(file host.File) bool {
	if d.IsEdited {
		return file.Name == pastedName()
	}
	return d.Text == "" && d.FileSize > 0 && d.FileSize == file.Size && d.FileName == stem(file.Name)
}

func (a *Adder) keep(d draft) {
	text, _ := json.Marshal(d) // It has only strings, numbers and switches.
	a.host.Keep(draftKey, string(text))
}

func (a *Adder) kept() (d draft) {
	if json.Unmarshal([]byte(a.host.Kept(draftKey)), &d) != nil {
		return draft{}
	}
	return d
}

func (a *Adder) dropDraft() { a.host.Keep(draftKey, "") }

// reopenDraft brings back the preview that was on show before a reload.
func (a *Adder) reopenDraft() {
	hasHadAFile := a.File.Open != nil || a.Task.Running()
	if d := a.kept(); d.Text != "" && !hasHadAFile {
		a.resume(d, host.TextFile(d.FileName, d.Text))
	}
}

// resume previews a file with all that had been done to a draft.
func (a *Adder) resume(d draft, file host.File) {
	options := wordlist.Options{
		Format: d.Format, Heading: d.Heading, Column: d.Column,
		IgnoreAccents: d.IgnoreAccents, DropNames: d.DropNames, Ranked: d.Ranked,
	}
	name := d.Name
	if a.Name.Edited() { // It was typed after the draft was kept.
		name = a.Name.Text()
	}
	a.begin(file, d.FileName, options, d.Language, d.Struck...)
	a.showOffensive = d.ShowOffensive
	if entry, found := a.host.Lists.Find(link.List{ID: d.Replacing}); found && d.Replacing != "" {
		a.replacing = &entry
	} else {
		name = a.freeName(name)
	}
	a.Name.Set(name)
}
