package browser

import (
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/internal/say"
)

// intl is a [say.Locale] from the browser's tables, which cost no download.
type intl struct{ plurals, numbers, and, or, dates app.Value }

func (*Window) Locale(language string) say.Locale {
	format := func(name string, options object) app.Value { return global("Intl").Get(name).New(language, options) }
	return intl{
		plurals: format("PluralRules", object{}),
		numbers: format("NumberFormat", object{}),
		and:     format("ListFormat", object{"type": "conjunction"}),
		or:      format("ListFormat", object{"type": "disjunction"}),
		dates:   format("DateTimeFormat", object{"dateStyle": "full", "timeZone": "UTC"}),
	}
}

func (l intl) Plural(digits string) string { return l.plurals.Call("select", digits).String() }

func (l intl) Number(digits string) string {
	return glue().Call("formatInteger", l.numbers, digits).String()
}

func (l intl) Date(day time.Time) string { return l.dates.Call("format", day.UnixMilli()).String() }

func (l intl) Separators(items []string, alternatives bool) (separators []string) {
	list := l.and
	if alternatives {
		list = l.or
	}
	array := global("Array").New()
	for _, item := range items {
		array.Call("push", item)
	}
	parts := list.Call("formatToParts", array)
	for i := range parts.Length() {
		if part := parts.Index(i); part.Get("type").String() == "literal" {
			separators = append(separators, part.Get("value").String())
		}
	}
	// A language may put nothing between some items.
	separators = append(separators, make([]string, len(items))...)
	for i := 1; i < len(items); i++ {
		separators[i-1] = spacedFrom(items[i-1], separators[i-1], items[i])
	}
	return separators
}

// spacedFrom parts a Chinese conjunction from any Latin word or number beside it, as the catalogue does.
func spacedFrom(before, separator, after string) string {
	if first, _ := utf8.DecodeRuneInString(separator); !unicode.Is(unicode.Han, first) {
		return separator
	}
	if before != "" && before[len(before)-1] < utf8.RuneSelf {
		separator = " " + separator
	}
	if after != "" && after[0] < utf8.RuneSelf {
		separator += " "
	}
	return separator
}
