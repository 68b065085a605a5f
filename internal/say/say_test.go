package say

import (
	"encoding/json"
	"math/big"
	"slices"
	"testing"
	"time"
)

func usePatterns(t *testing.T, patterns map[string]string) {
	t.Helper()
	Use(&Language{Patterns: patterns, Locale: britishLocale{}})
	t.Cleanup(func() { Use(English()) })
}

func TestWording(t *testing.T) {
	usePatterns(t, map[string]string{
		"moves":  "{n, plural, =0 {no moves} one {# move} other {# moves to {goal}}} #1",
		"nested": "{a, plural, one {{b, plural, one {# b} other {# bs}}} other {# as}}",
		"day":    "On {day}.",
	})
	letters := Each([]string{"a", "b", "c", "d"}, Verbatim)
	for want, message := range map[string]Message{
		"no moves #1":            Text("moves").Count("n", 0),
		"1 move #1":              Text("moves").Count("n", 1),
		"12,345 moves to {n} #1": Text("moves").Count("n", 12345).With("goal", "{n}"),
		"2 bs":                   Text("nested").Count("a", 1).Count("b", 2),
		"1,099,511,627,776 as":   Text("nested").BigCount("a", DigitsOf(big.NewInt(1<<40))),
		"On Friday 1 May 2026.":  Text("day").Date("day", time.Date(2026, 5, 1, 0, 0, 0, 0, time.UTC)),
		"a":                      And(letters[:1]),
		"a or b":                 Or(letters[:2]),
		"a, b and c":             Some(letters[:3], 3),
		"a, b and 2 more":        Some(letters, 3),
		"“<b>”":                  Quote("<b>"), // English stands in for a pattern that is missing.
		"":                       {},
	} {
		if got := message.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyThePatternCanMarkTextUp(t *testing.T) {
	usePatterns(t, map[string]string{"m": "<link>See {name}</link>: <word>cog</word>, {words}."})
	got := Text("m").With("name", "<word>*").Part("words", And(Each([]string{"a", "b"}, Word))).Spans()
	want := []Span{
		{"See <word>*", "link"}, {": ", ""}, {"cog", WordTag}, {", ", ""},
		{"a", WordTag}, {" and ", ""}, {"b", WordTag}, {".", ""},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestFaultyPatternsAreRefused(t *testing.T) {
	for _, pattern := range []string{
		"{n", "n}", "<b",
		"{n, plural, one {#}}", "{n, plural, other {#}", "{n, plural, other {#", "{n, select, other {}}",
	} {
		if _, err := parsePattern(pattern); err == nil {
			t.Errorf("%q was accepted", pattern)
		}
	}
}

func TestEnglishIsReadAsJSONWouldReadIt(t *testing.T) {
	asJSON, err := Parse([]byte(englishFile), britishLocale{})
	if err != nil {
		t.Fatal(err)
	}
	for id, want := range asJSON.Patterns {
		if got := englishPattern(id); got != want {
			t.Fatalf("%s is read as %q: en.json must be sorted, with a message a line, indented two spaces", id, got)
		}
	}
}
func TestAMessageSurvivesJSON(t *testing.T) {
	usePatterns(t, map[string]string{"m": "{n, plural, one {# way} other {# ways}} to {words}{none}"})
	sent := Text("m").Count("n", 1200).Part("words", Or(Each([]string{"a", "b"}, Word))).Part("none", Message{})
	var received Message
	data, err := json.Marshal(sent)
	if err == nil {
		err = json.Unmarshal(data, &received)
	}
	if err != nil || !slices.Equal(received.Spans(), sent.Spans()) || received.String() != "1,200 ways to a or b" {
		t.Errorf("got %v, %v", received.Spans(), err)
	}
}

func TestDigitsAreThoseOfPackageBig(t *testing.T) {
	for n := new(big.Int); n.BitLen() < 400; n.Add(n.Mul(n, big.NewInt(7)), big.NewInt(3)) {
		if got := DigitsOf(n); string(got) != n.String() {
			t.Errorf("%v is written %s", n, got)
		}
	}
}
