// Package phrase puts numbers and lists into English.
package phrase

import (
	"math/big"
	"strconv"
	"strings"
)

// Number groups the digits of n, which must not be negative: 12,345.
func Number(n int) string { return group(strconv.Itoa(n)) }

// Big is [Number] for counts of any size.
func Big(n *big.Int) string { return group(n.String()) }

func group(digits string) string {
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Count joins a number to a noun whose plural adds an s: "1 move", "4 moves".
func Count(n int, noun string) string { return Number(n) + " " + Plural(n, noun, noun+"s") }

// Plural picks the form that agrees with n.
func Plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// List joins items as a sentence does: "a, b and c".
func List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// Quote puts text in quotation marks, cut short if it is long.
func Quote(text string) string {
	const most = 32
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return "“" + text + "”"
}

// Capital starts English text with a capital letter.
func Capital(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return string(text[0]-'a'+'A') + text[1:]
}

// Sentence makes the text of an error into a sentence.
func Sentence(text string) string { return Capital(strings.TrimSuffix(text, ".")) + "." }
