package savedlists

import (
	"strings"

	"wordladder/app/internal/link"
	"wordladder/internal/dictionary"
	"wordladder/internal/say"
)

// Name returns what to call a list, without opening it.
func (l *Library) Name(list link.List) say.Message {
	if list.BuiltIn() {
		return builtInName(l.Language(list).Name, list.Level)
	}
	if e, ok := l.Find(list); ok {
		return say.Text("list.own").With("name", e.Name)
	}
	if list.Inline {
		words := strings.Count(list.Words, ",") + min(len(list.Words), 1)
		return say.Text("list.in-the-link").Count("words", words)
	}
	return say.Text("list.not-on-this-device")
}

func builtInName(language string, level dictionary.Level) say.Message {
	switch level {
	case dictionary.Young:
		return say.Text("list.built-in.young").With("language", language)
	case dictionary.Common:
		return say.Text("list.built-in.common").With("language", language)
	case dictionary.Large:
		return say.Text("list.built-in.large").With("language", language)
	}
	return say.Text("list.built-in.standard").With("language", language)
}
