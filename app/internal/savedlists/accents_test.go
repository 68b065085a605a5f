//go:build !js

package savedlists

import (
	"strings"
	"testing"

	"wordladder/app/internal/store"
	"wordladder/internal/dictionary"
	"wordladder/solver/wordlist"
)

func TestAnOwnListThatIgnoresAccentsShowsThoseOfItsFile(t *testing.T) {
	const file = "French,English\nmère,mother\npère,father\npâte,dough\npure,pure\n"
	options := wordlist.Options{IgnoreAccents: true}
	read, err := wordlist.Read(t.Context(), strings.NewReader(file), options)
	if err != nil {
		t.Fatal(err)
	}
	packed, err := Pack(t.Context(), read, options, nil)
	if err != nil {
		t.Fatal(err)
	}
	packed.KeepSource([]byte(file), options, nil)
	disk := &store.Memory{}
	if err := New(dictionary.Bundled().Files, disk).Restore(t.Context(), packed); err != nil {
		t.Fatal(err)
	}

	nextVisit := New(dictionary.Bundled().Files, disk)
	list, err := nextVisit.Open(packed.List())
	if err != nil {
		t.Fatal(err)
	}
	if spell := list.Speller(); spell("mere") != "mère" || spell("pure") != "pure" {
		t.Errorf("its accents are %v", list.Accents)
	}
}
