// Package link reads and writes the address fragment, which holds the state of
// a page: #/solve?from=cold&to=warm.
package link

import (
	"iter"
	"net/url"
	"slices"
	"strings"
)

// A Link is a page's name and its parameters. The zero value is the bare address.
type Link struct {
	Page   string
	params []param
}

type param struct{ name, value string }

// To returns a link to a page, with no parameters.
func To(page string) Link { return Link{Page: page} }

// Parse accepts any text, with or without its #. An escape that is not valid
// stays as it was written, for the page to complain about.
func Parse(fragment string) Link {
	path, query, _ := strings.Cut(strings.TrimPrefix(fragment, "#"), "?")
	l := Link{Page: strings.ToLower(unescape(strings.Trim(path, "/")))}
	const most = 64 // parameters; no page has half as many
	for pair := range strings.SplitSeq(query, "&") {
		// Links pasted from HTML source often keep their &amp;.
		name, value, _ := strings.Cut(strings.TrimPrefix(pair, "amp;"), "=")
		name = unescape(name)
		if name != "" && !l.Has(name) && len(l.params) < most {
			l.params = append(l.params, param{name, unescape(value)})
		}
	}
	return l
}

func unescape(text string) string {
	if plain, err := url.QueryUnescape(text); err == nil {
		text = plain
	}
	return strings.ToValidUTF8(text, "\ufffd")
}

// String returns the fragment, with its #, and its parameters in the order in which they were added.
func (l Link) String() string {
	var b strings.Builder
	b.WriteString("#/" + url.QueryEscape(l.Page))
	separator := "?"
	for _, p := range l.params {
		b.WriteString(separator + url.QueryEscape(p.name) + "=" + escape(p.value))
		separator = "&"
	}
	return b.String()
}

// escape leaves commas readable, and is quick on a long list of plain words.
func escape(value string) string {
	for i := range len(value) {
		if c := value[i]; c != ',' && (c < 'a' || c > 'z') {
			return strings.ReplaceAll(url.QueryEscape(value), "%2C", ",")
		}
	}
	return value
}

// Bare reports whether the link has no parameters.
func (l Link) Bare() bool { return len(l.params) == 0 }

// Has reports whether a parameter is present, even if empty.
func (l Link) Has(name string) bool {
	return slices.ContainsFunc(l.params, func(p param) bool { return p.name == name })
}

// Get returns a parameter, or "".
func (l Link) Get(name string) string {
	for _, p := range l.params {
		if p.name == name {
			return p.value
		}
	}
	return ""
}

// With returns the link with one more parameter.
func (l Link) With(name, value string) Link {
	l.params = append(slices.Clip(l.params), param{name, value})
	return l
}

// Without returns the link with a parameter left out.
func (l Link) Without(name string) Link {
	l.params = slices.DeleteFunc(slices.Clone(l.params), func(p param) bool { return p.name == name })
	return l
}

// Unless is [Link.With] for a parameter that is left out at its default.
func (l Link) Unless(name, value, standard string) Link {
	if value == standard {
		return l
	}
	return l.With(name, value)
}

// Switch adds a parameter that is either 1 or left out.
func (l Link) Switch(name string, on bool) Link {
	if on {
		return l.With(name, "1")
	}
	return l
}

// All yields the name and the value of each parameter, in order.
func (l Link) All() iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for _, p := range l.params {
			if !yield(p.name, p.value) {
				return
			}
		}
	}
}
