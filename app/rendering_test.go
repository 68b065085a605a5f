//go:build !js

package app

import (
	"strings"
	"testing"

	"golang.org/x/net/html"

	"wordladder/app/internal/host/headless"
	"wordladder/app/internal/store"
	"wordladder/internal/dictionary"
)

// A rendering is the whole page's markup, for tests of what a link shows that need no layout and no events.
type rendering struct{ root *html.Node }

// renderLink opens a link in a new tab, on a device that has stored some things.
func renderLink(t *testing.T, link string, stored store.Store) rendering {
	t.Helper()
	tab := headless.New(dictionary.Bundled(), stored)
	root, err := render(tab, newShell(tab.Router), link)
	if err != nil {
		t.Fatal(err)
	}
	return rendering{root}
}

func attribute(n *html.Node, name string) string {
	for _, a := range n.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

// find returns the first element with an attribute of some value, or else an empty node.
func (r rendering) find(name, value string) rendering {
	for n := range r.root.Descendants() {
		if attribute(n, name) == value {
			return rendering{n}
		}
	}
	return rendering{&html.Node{}}
}

func withoutSpaces(text string) string { return strings.Join(strings.Fields(text), "") }

func (r rendering) text() string {
	var text strings.Builder
	for n := range r.root.Descendants() {
		if n.Type == html.TextNode {
			text.WriteString(n.Data)
		}
	}
	return text.String()
}

// shows ignores white space, since it is layout that sets some elements apart.
func (r rendering) shows(text string) bool {
	return strings.Contains(withoutSpaces(r.text()), withoutSpaces(text))
}

// words returns the words of the list that has a label, with spaces between.
func (r rendering) words(label string) string {
	var words []string
	for n := range r.find("aria-label", label).root.Descendants() {
		if word := attribute(n, "data-word"); word != "" {
			words = append(words, word)
		}
	}
	return strings.Join(words, " ")
}

func (r rendering) value(id string) string { return attribute(r.find("id", id).root, "value") }
