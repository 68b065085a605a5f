package link

import (
	"strings"

	"wordladder/internal/dictionary"
	"wordladder/internal/say"
)

// A List says which words to use. The zero value is the default built-in list.
type List struct {
	// Language chooses among the built-in lists, or is that of any other. It is "" for the default, English.
	Language string
	Level    dictionary.Level
	ID       string // of a list that someone has added, from its content

	Inline        bool   // Words is the list, even if it is empty.
	Words         string // normalized, with commas between
	Ranks         string // a rarity for each of them, or none
	IgnoreAccents bool

	ShowOffensive bool
}

// Inline returns the list of the given normalized words.
func Inline(words []string) List { return List{Inline: true, Words: strings.Join(words, ",")} }

// BuiltIn reports whether the list is one that comes with the site.
func (l List) BuiltIn() bool { return !l.Inline && l.ID == "" }

// Split returns the words of an inline list.
func (l List) Split() []string { return split(l.Words) }

// NamesList reports whether the link says which words to use.
func (l Link) NamesList() bool {
	return l.Has("level") || l.Has("words") || l.Has("list") || l.Has("lang")
}

// InLanguage returns the standard built-in list of a language.
func InLanguage(code string) List {
	if code == dictionary.DefaultLanguage {
		code = ""
	}
	return List{Language: code}
}

// Language returns the code in a link's lang, without any region, or "" if it has none that could be one.
func (l Link) Language() string {
	code, _, _ := strings.Cut(strings.ToLower(l.Get("lang")), "-")
	if !dictionary.IsLanguageCode(code) {
		return ""
	}
	return InLanguage(code).Language
}

// List reads the parameters that name a list.
func (r *Reader) List() List {
	list := List{ID: r.Get("list")}
	if r.Has("words") {
		list = r.inlineList()
	}
	if list.BuiltIn() {
		level := Choice(r, "level", dictionary.Standard, dictionary.Common, dictionary.Large, dictionary.Young)
		return List{Language: r.Language(), Level: level}
	}
	list.Language, list.ShowOffensive = r.Language(), r.Switch("show-offensive")
	return list
}

func (r *Reader) inlineList() List {
	words, ranks := r.Words("words"), split(r.Get("ranks"))
	list := Inline(words)
	list.IgnoreAccents = r.Switch("ignore-accents")
	onlyNumbers := strings.Trim(r.Get("ranks"), ",0123456789") == ""
	if len(ranks) == len(words) && onlyNumbers {
		list.Ranks = strings.Join(ranks, ",")
	} else if len(ranks) > 0 {
		r.Complain("ranks", say.Text("link.expected.ranks"))
	}
	return list
}

// WithoutList takes away the parameters that name a list.
func (l Link) WithoutList() Link {
	for _, name := range []string{"lang", "level", "list", "words", "ranks", "ignore-accents", "show-offensive"} {
		l = l.Without(name)
	}
	return l
}

// WithList adds the parameters that name a list.
func (l Link) WithList(list List) Link {
	l = l.Unless("lang", list.Language, "")
	switch {
	case list.BuiltIn():
		return l.Unless("level", list.Level.String(), dictionary.Standard.String())
	case list.Inline:
		l = l.With("words", list.Words).Unless("ranks", list.Ranks, "").Switch("ignore-accents", list.IgnoreAccents)
	default:
		l = l.With("list", list.ID)
	}
	return l.Switch("show-offensive", list.ShowOffensive)
}
