package app

import (
	"wordladder/app/internal/code"
	"wordladder/app/internal/host"
	"wordladder/app/internal/learn"
	maker "wordladder/app/internal/make"
	"wordladder/app/internal/play"
	"wordladder/app/internal/solve"
	"wordladder/app/internal/ui"
	"wordladder/app/internal/words"
	"wordladder/internal/say"
)

// pages are the site's pages, in the order of the header. The first is where it opens.
// The last is not in the header's bar, but in its menu of lists.
var pages = []struct {
	name  string
	label say.Message
	build func(*host.Host) ui.Page
}{
	{"solve", say.Text("page.solve"), solve.New},
	{"learn", say.Text("page.learn"), learn.New},
	{"code", say.Text("page.code"), newCodePage},
	{"play", say.Text("page.play"), play.New},
	{"make", say.Text("page.make"), maker.New},
	{"words", say.Text("page.words"), words.New},
}

func newCodePage(h *host.Host) ui.Page {
	var lessons []code.Lesson
	for title, p := range learn.SmallLessons {
		lessons = append(lessons, code.Lesson{Title: title, Problem: p})
	}
	return code.New(h, lessons)
}
