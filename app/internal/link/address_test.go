package link

import (
	"strings"
	"testing"
)

func TestAnAddressHasItsSettingsFirstAndShowsEveryCut(t *testing.T) {
	l := To("solve").With("words", "cold,warm,太阳").With("from", "cold").With("ends", "goal")
	address := l.Address()
	if address != "#/solve?sealed=1&from=cold&ends=goal&words=cold,warm,%E5%A4%AA%E9%98%B3&seal=1" {
		t.Errorf("the address is %s", address)
	}
	for end := len("#/solve?sealed"); end < len(address); end++ {
		if _, whole := Parse(address[:end]).Unsealed(); whole {
			t.Errorf("%s passes for whole", address[:end])
		}
	}
	edited := strings.Replace(address, "warm,", "", 1)
	for _, arrived := range []string{address, address + ".", address + "&utm_source=x", edited} {
		if got, whole := Parse(arrived).Unsealed(); !whole || got.Has("seal") || got.Get("ends") != "goal" {
			t.Errorf("%s opens as %s, whole: %v", arrived, got, whole)
		}
	}
}

func TestAShortAddressIsAsPeopleWouldWriteIt(t *testing.T) {
	if got := To("solve").With("from", "cold").With("to", "warm").Address(); got != "#/solve?from=cold&to=warm" {
		t.Error(got)
	}
}
