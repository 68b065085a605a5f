package dictionary

import "testing"

func TestAClueDoesNotNameItsWord(t *testing.T) {
	definitions := Definitions{"cords": "cord: a rope; corded cloth"}
	if got := definitions.Clue("cords").String(); got != "a rope; ___ cloth (ends in -s)" {
		t.Error(got)
	}
}
