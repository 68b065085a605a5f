package say

import (
	_ "embed"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"wordladder/internal/sorting"
)

// A Language is a catalogue, and the conventions that go with it.
type Language struct {
	Code     string            // such as "zh"
	Patterns map[string]string // by ID; English stands in for any that is missing
	Locale   Locale

	mu     sync.Mutex
	parsed map[string][]piece // by ID
}

// A Locale knows a language's plurals, numbers, lists and dates. In a browser,
// its Intl object does.
type Locale interface {
	// Plural returns the CLDR category of a number, such as "one" or "other".
	Plural(digits string) string
	Number(digits string) string
	// Separators returns what goes between each two items of a list.
	Separators(items []string, alternatives bool) []string
	Date(day time.Time) string
}

// Parse reads a catalogue: a JSON object of ICU messages by ID.
func Parse(file []byte, locale Locale) (*Language, error) {
	language := &Language{Locale: locale}
	return language, json.Unmarshal(file, &language.Patterns)
}

//go:embed en.json
var englishFile string

var english = &Language{Code: "en", Locale: britishLocale{}}

// English returns the language that needs no download. It has no Patterns: each is found when it is first used.
func English() *Language { return english }

// EnglishPatterns returns the whole English catalogue, by ID.
func EnglishPatterns() map[string]string {
	language, _ := Parse([]byte(englishFile), britishLocale{}) // A test parses every catalogue.
	return language.Patterns
}

// englishPattern searches the file, which has a message on each line in the order of their IDs. Parsing it would add
// about a tenth to the site's start-up. A test holds the two readings to each other.
func englishPattern(id string) string {
	lines := strings.Trim(englishFile, "{}\r\n")
	quoted := sorting.LookUp(lines, `  "`+id, `": `)
	pattern, _ := strconv.Unquote(strings.TrimSuffix(quoted, ","))
	return pattern
}

var chosen atomic.Pointer[Language]

// Use changes the language of every message. The commands never call it.
func Use(language *Language) { chosen.Store(language) }

// Code returns the code of the language in use.
func Code() string { return inUse().Code }

func inUse() *Language {
	if language := chosen.Load(); language != nil {
		return language
	}
	return English()
}

func (l *Language) pattern(id string) string {
	if pattern, ok := l.Patterns[id]; ok {
		return pattern
	}
	return englishPattern(id)
}

func (l *Language) pieces(id string) []piece {
	l.mu.Lock()
	defer l.mu.Unlock()
	if known, ok := l.parsed[id]; ok {
		return known
	}
	if l.parsed == nil {
		l.parsed = map[string][]piece{}
	}
	pieces, _ := parsePattern(l.pattern(id)) // A test parses every catalogue.
	l.parsed[id] = pieces
	return pieces
}

// britishLocale is in Go because the commands have no browser to ask.
type britishLocale struct{}

func (britishLocale) Plural(digits string) string {
	if digits == "1" {
		return "one"
	}
	return "other"
}

func (britishLocale) Number(digits string) string {
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

func (britishLocale) Separators(items []string, alternatives bool) []string {
	last := " and "
	if alternatives {
		last = " or "
	}
	return append(slices.Repeat([]string{", "}, len(items)-2), last)
}

func (britishLocale) Date(day time.Time) string { return day.Format("Monday 2 January 2006") }
