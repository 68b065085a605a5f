package worksheet

import "testing"

func TestAClueDoesNotNameItsWord(t *testing.T) {
	if got := clue("cords", "cord: a rope; corded cloth").String(); got != "a rope; ___ cloth (ends in -s)" {
		t.Error(got)
	}
}
