//go:build !js

package app

import (
	"strings"
	"testing"
)

func TestPrerenderIsSolvedAndRepeatable(t *testing.T) {
	first, err := Prerender()
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`data-word="cord"`, `<strong>4 moves</strong> <span`, `aria-hidden="true"`, `value="warm"`,
	} {
		if !strings.Contains(first, want) {
			t.Errorf("no %s in\n%s", want, first)
		}
	}
	for range 5 {
		if again, _ := Prerender(); again != first {
			t.Fatalf("two renderings differ:\n%s\n%s", first, again)
		}
	}
}
