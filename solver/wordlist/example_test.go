package wordlist_test

import (
	"context"
	"fmt"
	"strings"

	"wordladder/solver/wordlist"
)

func ExampleRead() {
	table := strings.NewReader("word,count\nDog,70\ncat,90\nr2d2,1\n")
	list, err := wordlist.Read(context.Background(), table, wordlist.Options{Ranked: true})
	if err != nil {
		fmt.Println(err)
		return
	}
	for word, rarity := range list.Words(3) {
		fmt.Println(word, rarity)
	}
	fmt.Println(list.Report().Format, list.Report().Skipped)
	// Output:
	// cat 0
	// dog 1
	// CSV table [{not letters only 1 [r2d2]}]
}

func ExampleOptions_With() {
	const text = "word\nward\ncard\n"
	var options wordlist.Options
	list, _ := wordlist.Read(context.Background(), strings.NewReader(text), options)
	guess := list.Report().Guesses[0]
	fmt.Println(list.Len(), guess.Note)

	list, _ = wordlist.Read(context.Background(), strings.NewReader(text), options.With(guess, "yes"))
	fmt.Println(list.Len(), list.Report().Guesses[0].Note)
	// Output:
	// 3 The first line, “word”, was read as part of the list.
	// 2 The first line, “word”, was taken for a title or heading.
}

func ExampleStripAccents() {
	fmt.Println(wordlist.StripAccents("mère"), wordlist.StripAccents("がぎ"))
	// Output: mere がぎ
}
