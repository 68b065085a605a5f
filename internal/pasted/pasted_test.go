package pasted

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wordladder/internal/pasted/pastedtest"
)

func TestListsAreReadAsPeoplePasteThem(t *testing.T) {
	type clues = map[string]string
	for _, c := range []struct {
		text, heading, items string
		clues                clues
	}{
		{text: "Cat, COT;dot  dog.", items: "cat cot dot dog"},
		{text: "cat → cot -> dot=>dog > dig", items: "cat cot dot dog dig"},
		{text: "cat - cot - dot", items: "cat cot dot"},
		{text: "cat-cot-dot", items: "cat cot dot"},
		{text: "cat - dog", items: "cat dog"},
		{text: "cat\tcot\tdot\ndog", items: "cat cot dot dog"},
		{text: "1. cat\r\n2) “cot”\r\n\r\n• dot\n- dog", items: "cat cot dot dog"},
		{text: "1. cat 2.cot 3) dot", items: "cat cot dot"},
		{text: "don't, ice-cream, 2nd, mère", items: "don't ice-cream 2nd mère"},
		{text: "Week 3: cat, dog", heading: "Week 3", items: "cat dog"},
		{text: "Spellings:\ncat\ndog", heading: "Spellings", items: "cat dog"},
		{text: "Week 3 spellings\ncat\ndog", heading: "Week 3 spellings", items: "cat dog"},
		{text: "Week 3: cat dog bird", heading: "Week 3", items: "cat dog bird"},
		{text: "Week 3: cat dog\nhat", heading: "Week 3", items: "cat dog hat"},
		{text: "Week 3: ai words\nrain\nmail", heading: "Week 3: ai words", items: "rain mail"},
		{text: "Spelling list - Week 3\ncat\ndog", heading: "Spelling list - Week 3", items: "cat dog"},
		{text: "Animals\n1. cat\n2. dog", heading: "Animals", items: "cat dog"},
		{text: "第三周：\n太阳\n月亮", heading: "第三周", items: "太阳 月亮"},
		{text: "第三周：太阳、月亮", heading: "第三周", items: "太阳 月亮"},
		{text: "cat hat\npig\ndog", items: "cat hat pig dog"},
		{text: "1. ice cream\n2. pig\n3. dog", items: "ice cream pig dog"},
		{text: "cat\n2. dog", items: "cat dog"},
		{text: "cat The cat sat.\nhat\ndog", items: "cat hat dog", clues: clues{"cat": "The ___ sat."}},
		{text: "cat: it has 9 lives\nhat\ndog", items: "cat hat dog", clues: clues{"cat": "it has 9 lives"}},
		{text: "cat: a pet that purrs", items: "cat", clues: clues{"cat": "a pet that purrs"}},
		{text: "1. cat The cat sat.\n2. hat", items: "cat hat", clues: clues{"cat": "The ___ sat."}},
		{text: "big: large, huge\nbag:", items: "big bag", clues: clues{"big": "large, huge"}},
		{text: "cat:\nhot: warm", items: "cat hot", clues: clues{"hot": "warm"}},
		{text: "1 - Hot - warm\n2 - hat", items: "hot hat", clues: clues{"Hot": "warm"}},
		{text: "Word\tClue\n1\tcat\tIt says: <b>\"mew\"", items: "cat", clues: clues{"cat": `It says: <b>"mew"`}},
		{text: "cat: it purrs, dog: it barks", items: "cat dog", clues: clues{"cat": "it purrs", "dog": "it barks"}},
		{text: "Spelling words: cat bed pig hop sun", heading: "Spelling words", items: "cat bed pig hop sun"},
		{text: "Words: the said was to", heading: "Words", items: "the said was to"},
		{text: "Animals: cat dog", heading: "Animals", items: "cat dog"},
		{text: "Spellings\nfriend\nschool", heading: "Spellings", items: "friend school"},
		{text: "Cat\ndog\npig", items: "cat dog pig"},
		{text: "week\npeek\nperk", items: "week peek perk"},
		{text: "1. cat\t4. hop\n2. bed\t5. sun\n3. pig", items: "cat bed pig hop sun"},
		{text: "Group 1: cat bed\nGroup 2: pig hop", items: "cat bed pig hop"},
		{text: "Words: cat bed\nChallenge words: pig hop", heading: "Words", items: "cat bed pig hop"},
		{text: "Short a: cat, bat, map\nShort e: bed, hen", items: "cat bat map bed hen"},
		{text: "-at family: cat bat hat", heading: "at family", items: "cat bat hat"},
		{text: "ai: rain, snail\nay: day, play", items: "rain snail day play"},
		{text: "Animals: cat, horse, pig\nColours: red, blue, green", items: "cat horse pig red blue green"},
		{text: "Week 1\ncat\nbed\nWeek 2\npig", heading: "Week 1", items: "cat bed pig"},
		{text: "Monday\nTuesday\nFriday", items: "monday tuesday friday"},
		{text: "Monday\ncat\nbat\nTuesday\nbed\nhen", items: "cat bat bed hen"},
		{text: "Monday: cat, bat, hat\nTuesday: pig", items: "cat bat hat pig"},
		{text: "```txt\nMs Lee\nWord\tMonday\ncat\ndog\n```", heading: "Ms Lee", items: "cat dog"},
		{text: "Monday, Tuesday\nFriday, Sunday", items: "monday tuesday friday sunday"},
		{text: "Look\tCover\tWrite\ncat\t\t\ndog\t\t", items: "cat dog"},
		{text: "Monday\tTuesday\ncat\tdog\npig\then", items: "cat dog pig hen"},
		{text: "Words: a) cat b) dog c) pig", heading: "Words", items: "cat dog pig"},
		{text: "a\nI\no\nto", items: "a i o to"},
		{text: "el gato, la casa", items: "gato casa"},
		{text: "el gato - cat", items: "gato", clues: clues{"gato": "cat"}},
		{text: "to run\tcorrer\nto eat\tcomer", items: "run eat", clues: clues{"run": "correr", "eat": "comer"}},
		{text: "a pet that purrs\tcat", items: "cat", clues: clues{"cat": "a pet that purrs"}},
		{
			text: "___ on a mat\tcat\nhog\tpig", items: "cat pig",
			clues: clues{"cat": "___ on a mat", "pig": "hog"},
		},
		{
			text: "cat\t\"a pet\nsays \"\"mew\"\"\"\ndog\ta pal", items: "cat dog",
			clues: clues{"cat": `a pet says "mew"`, "dog": "a pal"},
		},
		{
			text: "big: large, huge, vast\nsad: unhappy, blue, low", items: "big sad",
			clues: clues{"big": "large, huge, vast", "sad": "unhappy, blue, low"},
		},
		{
			text: "Week 3 words: hot, dot, dog\n1. lot - many\n2. log - wood", heading: "Week 3 words",
			items: "hot dot dog lot log", clues: clues{"lot": "many", "log": "wood"},
		},
		{text: "Name: ______\nWeek 3\ncat\ndog", heading: "Week 3", items: "cat dog"},
		{text: "a) cat\nb) dog", items: "cat dog"},
		{text: "the to and of\nyou said was a", items: "the to and of you said was a"},
		{text: "cold → cord → card (2 moves)", items: "cold cord card"},
		{text: "1 more 2 move", items: "more move"},
		{text: `wordList = ["hot", "dot"]`, heading: "wordList", items: "hot dot"},
		{text: "cat (a pet), dog", items: "cat dog", clues: clues{"cat": "a pet"}},
		{text: "big\tlarge\nhot\twarm", items: "big hot", clues: clues{"big": "large", "hot": "warm"}},
		{text: "cat 猫 dog 狗", items: "cat dog", clues: clues{"cat": "猫", "dog": "狗"}},
		{text: "1. run: 1. to go 2. to flow\n2. sun", items: "run sun", clues: clues{"run": "1. to go 2. to flow"}},
		{
			text: "cat\nn. 放弃,沉溺\nadv. 真实的\n————\ndog\n狗", items: "cat dog",
			clues: clues{"cat": "n. 放弃,沉溺 adv. 真实的", "dog": "狗"},
		},
	} {
		got := Read(c.text)
		hasTheItems := strings.EqualFold(strings.Join(got.Items, " "), c.items)
		if got.Title != c.heading || !hasTheItems || !maps.Equal(got.Clues, c.clues) {
			t.Errorf("%q is read as %q", c.text, got)
		}
	}
}

func TestComposedListsGiveTheirWords(t *testing.T) {
	failures := 0
	for seed := range uint64(20_000) {
		sample := pastedtest.Compose(rand.New(rand.NewPCG(seed, 0)))
		if got := Read(sample.Text); !slices.Equal(got.Items, sample.Words) {
			t.Errorf("seed %d, %s: %q gives %q", seed, sample.Shape, sample.Text, got.Items)
			failures++
		}
		if failures > 10 {
			t.FailNow()
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("Week 3: 1. cat (a pet)\t2. 狗 dog\nn. a b: c, d: e")
	f.Add("(a) x /y/ 4 moves\n1\t2.（")
	f.Add("i. el gato\t\"a\nb\"\nii. to be or not\tx\nWeek 1: a, b\nWeek 2:\no c")
	f.Fuzz(func(t *testing.T, text string) {
		for _, item := range Read(text).Items {
			// A quote that a spreadsheet doubled is single again.
			if !hasLetters(item) || !strings.Contains(text, item) && !strings.Contains(text, `""`) {
				t.Errorf("%q gives the item %q", text, item)
			}
		}
	})
}
