//go:build !js

package app

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"wordladder/app/internal/host/headless"
	"wordladder/app/internal/store"
	"wordladder/internal/dictionary"
	"wordladder/internal/say"
)

// Prerender returns the opening page, with its example solved, as HTML that
// looks the same as what the program will put in its place.
func Prerender() (string, error) {
	return prerender(dictionary.Bundled().Files, dictionary.DefaultLanguage, "")
}

// PrerenderEvery is [Prerender] for each page in each language that some files, laid out as web is, have messages
// for. The results are named LANGUAGE/PAGE. Nothing else may use the catalogue meanwhile.
func PrerenderEvery(dir fs.FS) (map[string]string, error) {
	defer say.Use(nil)
	files, rendered := dictionary.FilesIn(dir), map[string]string{}
	for _, language := range files.WithInterface() {
		messages, err := headless.New(language, &store.Memory{}).Host.Messages(language.Code)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", dictionary.MessagesFile(language.Code), err)
		}
		say.Use(messages)
		for _, page := range pages {
			rendered[language.Code+"/"+page.name], err = prerender(files, language.Code, "#/"+page.name)
			if err != nil {
				return nil, err
			}
		}
	}
	return rendered, nil
}

func prerender(files *dictionary.Files, language, fragment string) (string, error) {
	tab := headless.New(files.Language(dictionary.DefaultLanguage), &store.Memory{})
	tab.Host.Prerendering = true
	s := newShell(tab.Router)
	s.language = language
	tab.Host.Lists.SetUsualLanguage(language)
	root, err := render(tab, s, fragment)
	if err != nil {
		return "", err
	}
	var b strings.Builder
	err = html.Render(&b, root)
	return b.String(), err
}

// render opens a fragment in a tab, and returns the shell's elements once all its work has ended.
func render(tab *headless.Tab, s *shell, fragment string) (*html.Node, error) {
	defer say.UseSpeller(nil)
	s.Open(fragment)
	tab.Settle()

	body := &html.Node{Type: html.ElementNode, Data: "body", DataAtom: atom.Body}
	nodes, err := html.ParseFragment(strings.NewReader(app.HTMLString(s)), body)
	if err != nil {
		return nil, err
	}
	mend(nodes[0], 0)
	return nodes[0], nil
}

// mend undoes the ways in which go-app's HTML differs from the elements that it
// builds: indentation, attributes in random order, and garbled booleans.
func mend(n *html.Node, depth int) {
	if n.Type == html.TextNode {
		indent := "\n" + strings.Repeat("  ", depth-1)
		n.Data = strings.NewReplacer(indent+"  ", "", indent, "", "\n", "").Replace(n.Data)
		return
	}
	booleans := []string{"checked", "disabled", "hidden", "open", "selected"}
	n.Attr = slices.DeleteFunc(n.Attr, func(a html.Attribute) bool {
		return a.Val == "false" && slices.Contains(booleans, a.Key)
	})
	for i, a := range n.Attr {
		if a.Val == "" && strings.HasPrefix(a.Key, "aria-") {
			n.Attr[i].Val = "true"
		}
	}
	slices.SortFunc(n.Attr, func(a, b html.Attribute) int { return cmp.Compare(a.Key, b.Key) })
	for child := range n.ChildNodes() {
		mend(child, depth+1)
	}
}
