package diagnosis

import (
	"strings"

	"wordladder/internal/pasted"
	"wordladder/internal/say"
	"wordladder/solver"
)

// Summary says what the outputs show, which may be those on the telltales.
func (d Diagnosis) Summary(ofTelltales bool) say.Message {
	switch {
	case d.Finding == Unasked:
		return say.Message{}
	case d.Finding == Unreadable && isLadders(d.Text):
		return say.Text("diagnosis.ladders")
	case d.Finding == Unreadable:
		return say.Text("diagnosis.unreadable").Quote("text", d.Text)
	case d.Finding == AllRight && !ofTelltales:
		return say.Text("diagnosis.right")
	case d.Finding == AllRight && d.Untried > 0:
		return say.Text("diagnosis.right-so-far").Count("cases", d.Untried)
	case d.Finding == AllRight:
		return say.Text("diagnosis.all-right")
	}
	f := d.Failure
	failure := say.Text("diagnosis.failure").
		Word("from", f.From).Word("to", f.To).Part("right", say.Integer(f.Output(f.Right()).Number))
	switch {
	case d.Finding == Unexplained:
		return say.Text("diagnosis.none-fits").Part("failure", failure)
	case ofTelltales:
		return say.Text("diagnosis.fit-all").Part("failure", failure).Count("mistakes", len(d.Mistakes))
	}
	return say.Text("diagnosis.fit-one").Part("failure", failure).Count("mistakes", len(d.Mistakes))
}

// isLadders reports whether an output is a list in brackets, or starts with a move, as those of problem 126 do.
func isLadders(output string) bool {
	words := pasted.Items(strings.ToLower(output))
	return strings.HasPrefix(output, "[") || len(words) > 1 && solver.Change.Adjacent(words[0], words[1])
}

// OtherRule says so if the wrong output is right for a problem whose goal has to be listed.
func (d Diagnosis) OtherRule() say.Message {
	if !d.needsGoalListed {
		return say.Message{}
	}
	return say.Text("diagnosis.other-rule").Word("to", d.Failure.To)
}

// Advice says how to be surer of the mistakes that fit, if there is a way.
func (d Diagnosis) Advice(ofTelltales bool) say.Message {
	switch {
	case !ofTelltales:
		return say.Text("diagnosis.try-the-cases")
	case d.Untried > 0:
		return say.Text("diagnosis.try-the-rest").Count("cases", d.Untried)
	}
	return say.Message{}
}
