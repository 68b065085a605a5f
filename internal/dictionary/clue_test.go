package dictionary

import "testing"

func TestAClueDoesNotNameItsWord(t *testing.T) {
	if got := (Definitions{"cords": "cord: a rope; corded cloth"}).Clue("cords").String(); got != "a rope; ___ cloth (ends in -s)" {
		t.Error(got)
	}
}
