//go:build !js

package app

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"wordladder/app/internal/store"
	"wordladder/internal/released"
)

// readRecording decodes one of the files that were recorded from a release.
func readRecording[T any](t *testing.T, commit, name string) (recorded T) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("../internal/released/testdata", commit, name))
	if err == nil {
		err = json.Unmarshal(data, &recorded)
	}
	if err != nil {
		t.Fatal(err)
	}
	return recorded
}

func releasedDatabase(t *testing.T, commit string) store.Store {
	t.Helper()
	entries := map[string][]byte{}
	for key, text := range readRecording[map[string]string](t, commit, "database.json") {
		entries[key] = []byte(text)
	}
	database := &store.Memory{}
	if err := database.Write(t.Context(), entries); err != nil {
		t.Fatal(err)
	}
	return database
}

type recordedLink struct {
	Link, From, To, Ladder, Queue string
	Shows                         []string
}

func TestReleasedLinksShowWhatTheyDid(t *testing.T) {
	for _, commit := range released.Commits {
		database := releasedDatabase(t, commit)
		for _, want := range readRecording[[]recordedLink](t, commit, "links.json") {
			page := renderLink(t, want.Link, database)
			for label, words := range map[string]string{"Ladder": want.Ladder, "Queue": want.Queue} {
				if got := page.words(label); words != "" && got != words {
					t.Errorf("%s: the %s is %q, and was %q", want.Link, label, got, words)
				}
			}
			for _, text := range want.Shows {
				if !page.shows(text) {
					t.Errorf("%s no longer shows %q", want.Link, text)
				}
			}
			from, to := page.value("from"), page.value("to")
			if want.From != "" && (from != want.From || to != want.To) {
				t.Errorf("%s fills in %q and %q", want.Link, from, to)
			}
			if complaint := page.find("class", "warnings notices").text(); complaint != "" {
				t.Errorf("%s: %s", want.Link, complaint)
			}
		}
	}
}

func TestAMangledLinkSaysWhatIsWrongWithIt(t *testing.T) {
	for link, message := range map[string]string{
		"#/solve?from=co%ld&to=%ff":                       "“%” is not a letter",
		"#/solve?from=cold":                               "Type a word to reach.",
		"#/solve?from=cold&to=warm&level=huge":            "Level should be standard, common, large or young",
		"#/solve?from=a&to=b&words=a,b,<img/src=x>&ends=": "for not being a word: “<img/src=x>”",
	} {
		if page := renderLink(t, link, &store.Memory{}); !page.shows(message) {
			t.Errorf("%s shows %s", link, page.text())
		}
	}
	notices := renderLink(t, "#/nowhere", &store.Memory{}).find("class", "warnings notices")
	if !notices.shows("there is no page called “nowhere”") {
		t.Errorf("the notices are %q", notices.text())
	}
}

func TestMakeNamesBothSpellingsOfAWordThatComesTwice(t *testing.T) {
	page := renderLink(t, "#/make?lang=es&use=papa,papá,mapa", &store.Memory{})
	if !page.shows("“papa” and “papá” count as one word") {
		t.Errorf("it shows %s", page.text())
	}
}

func TestTheRunningLineFollowsTheListing(t *testing.T) {
	page := renderLink(t, "#/learn?step=5", &store.Memory{})
	got, want := page.find("class", "running-line").text(), page.find("aria-current", "step").text()
	if got == "" || withoutSpaces(got) != withoutSpaces(want) {
		t.Errorf("it is %q, and the listing marks %q", got, want)
	}
}
