package contrast

import (
	"slices"
	"strings"

	"wordladder/internal/mistake"
	"wordladder/internal/move"
	"wordladder/internal/problem"
	"wordladder/internal/say"
)

// Caption says what the two searches have just done.
func (c *Contrast) Caption(step int) say.Message {
	right, wrong := c.Right.At(step), c.Wrong.At(step)
	switch {
	case step == c.Last():
		return c.results()
	case step == c.Parting:
		return say.Text("contrast.here-they-part").Part("why", c.why(right, wrong))
	case step > c.Parting && c.deed(right).String() == c.deed(wrong).String():
		return say.Text("contrast.alike").Part("deed", c.deed(right))
	case step > c.Parting:
		return say.Text("contrast.apart").Part("right", c.deed(right)).Part("wrong", c.deed(wrong))
	}
	return say.Text("contrast.together").Part("deed", c.deed(right))
}

func (c *Contrast) deed(s mistake.Step) say.Message {
	const most = 5
	switch {
	case s.Action == mistake.Begin && s.Queues[1].Size > 0:
		return say.Text("deed.begin-twice").Word("from", c.From).Word("to", c.To)
	case s.Action == mistake.Begin:
		return say.Text("deed.begin").Word("from", c.From)
	case s.Action == mistake.Take:
		return say.Text("deed.take").Word("word", s.Word)
	case s.Action == mistake.End:
		return say.Text("deed.end")
	case s.Reached != "" && c.Mistake == mistake.FirstMeeting:
		return say.Text("deed.meet").Word("word", s.Reached)
	case s.Reached != "":
		return say.Text("deed.reach").Word("word", s.Reached)
	case s.Joined == nil:
		return say.Text("deed.nothing-new").Word("word", s.Word)
	}
	return say.Text("deed.queue").Part("words", say.Some(say.Each(s.Joined, say.Word), most))
}

// onlyIn returns the first word that one step found and another did not, or "".
func onlyIn(one, other mistake.Step) string {
	for _, word := range one.Found() {
		if !slices.Contains(other.Found(), word) {
			return word
		}
	}
	return ""
}

// why explains the first steps that differ. Each mistake can first show in only one or two ways.
func (c *Contrast) why(right, wrong mistake.Step) say.Message {
	missed, extra := onlyIn(right, wrong), onlyIn(wrong, right)
	switch c.Mistake {
	case mistake.Moves:
		if c.Problem.Output == problem.Moves {
			return say.Text("why.words").Word("from", c.From)
		}
		return say.Text("why.moves").Word("from", c.From)
	case mistake.Stack:
		return say.Text("why.stack").Word("oldest", right.Word).Word("newest", wrong.Word)
	case mistake.MarkLate:
		return say.Text("why.mark-late").Word("word", extra)
	case mistake.NoMarks:
		return say.Text("why.no-marks").Word("word", extra)
	case mistake.CountPerWord:
		return say.Text("why.count-per-word").Word("word", right.Word).
			Count("right", c.Count(right.Length)).Count("wrong", c.Count(wrong.Length))
	case mistake.LiveSize:
		if wrong.Length > right.Length {
			return say.Text("why.live-size.shrunk").Word("word", right.Word)
		}
		return say.Text("why.live-size.grown").Word("word", right.Word)
	case mistake.NoZ:
		return say.Text("why.no-z").Word("missed", missed).Word("word", right.Word)
	case mistake.NoRestore:
		if missed == "" {
			return say.Text("why.no-restore.stray").Word("stray", extra).Word("word", right.Word)
		}
		at := move.Between(right.Word, missed).At
		damaged := strings.Repeat("z", at) + string([]rune(right.Word)[at:])
		return say.Text("why.no-restore").Word("word", right.Word).Word("damaged", damaged).Word("missed", missed)
	case mistake.GoalUnchecked:
		return say.Text("why.goal-unchecked").Word("to", c.To)
	case mistake.StartRequired:
		return say.Text("why.start-required").Word("from", c.From)
	case mistake.GoingDeep:
		return say.Text("why.going-deep").Word("word", right.Word)
	case mistake.ChangedList:
		return say.Text("why.changed-list").Word("missed", missed).Word("word", right.Word)
	case mistake.ScanList:
		return say.Text("why.scan-list").Word("word", right.Word)
	case mistake.ListLookup:
		return say.Text("why.list-lookup").Word("word", right.Word)
	}
	return say.Text("why.first-meeting").Word("same", right.Word).Word("other", wrong.Word)
}

func (c *Contrast) results() say.Message {
	right, wrong := say.Integer(c.Output(c.Right.Result).Number), say.Integer(c.Output(c.Wrong.Result).Number)
	switch {
	case c.Wrong.Result.Fate == mistake.NeverEnds:
		return say.Text("contrast.never-ends").Part("right", right)
	case c.Wrong.Result.Fate == mistake.TooSlow:
		return say.Text("contrast.too-slow").Part("right", right).
			Count("queued", c.Wrong.Joins).Count("enough", c.Right.Joins)
	case c.Wrong.Result != c.Right.Result:
		return say.Text("contrast.differ").Part("right", right).Part("wrong", wrong)
	case c.labours():
		return say.Text("contrast.labours").Part("right", right).
			Count("checks", c.Wrong.At(c.Last()).Checks).Count("enough", c.Right.At(c.Last()).Checks)
	case c.swells():
		return say.Text("contrast.swells").Part("right", right).
			Count("queued", c.Wrong.Joins).Count("enough", c.Right.Joins)
	}
	return say.Text("contrast.agree").Part("right", right)
}

func (c *Contrast) swells() bool {
	return (c.Mistake == mistake.MarkLate || c.Mistake == mistake.NoMarks) && c.Wrong.Joins > c.Right.Joins
}

func (c *Contrast) labours() bool { return c.Wrong.At(c.Last()).Checks > c.Right.At(c.Last()).Checks }

// Exposed reports whether the mistake does any harm on this problem.
func (c *Contrast) Exposed() bool {
	return c.Wrong.Result != c.Right.Result || c.swells() || c.labours()
}

// Ending says in brief how a run ends.
func (c *Contrast) Ending(run mistake.Run) say.Message {
	switch run.Result.Fate {
	case mistake.NeverEnds:
		return say.Text("ending.never")
	case mistake.TooSlow:
		return say.Text("ending.too-slow")
	}
	return say.Text("ending.returns").Part("output", say.Integer(c.Output(run.Result).Number))
}

// OnTheTextbook says whether the usual example would catch the mistake, counting as the problem does.
func (c *Contrast) OnTheTextbook() say.Message {
	usual := problem.Textbook
	usual.Output = c.Problem.Output
	b := mistake.NewBench(usual)
	right, wrong := b.Output(b.Right()).Number, b.Output(b.Result(c.Mistake)).Number
	if right == wrong {
		return say.Text("contrast.textbook.passes")
	}
	return say.Text("contrast.textbook.fails").Part("right", say.Integer(right)).Part("wrong", say.Integer(wrong))
}
