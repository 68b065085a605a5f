//go:build !js

package cli

import (
	"net/url"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"wordladder/internal/picture"
)

func TestProblems(t *testing.T) {
	const (
		textbook = `输入：beginWord = “hit”, endWord = “cog”, wordList = ["hot","dot","dog","lot","log","cog"]` +
			"\r\n输出：5"
		unlisted = `beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog"]`
		ladder   = "hit -> hot -> dot -> dog -> cog\n"
	)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(textbook)
	gbk, _ := simplifiedchinese.GBK.NewEncoder().String(textbook)
	check(t, []call{
		{args: "solve --problem -", stdin: textbook, stdout: ladder, stderr: "Output: 5 (5 words, 4 moves)"},
		{args: "solve --problem LIST --length", list: utf16, stdout: "5\n"},
		{args: "solve --problem LIST --length", list: gbk, stdout: "5\n"},
		{args: "solve --problem - --length", stdin: unlisted, stdout: "0\n",
			stderr: "Output: 0 (cog is not in the list)"},
		{args: "solve --problem - --ends none", stdin: unlisted, stdout: ladder},
		{args: "solve --problem -", stdin: `start = "hit", end = "cog", dict = ["hot","dot","dog"]`, stdout: ladder},
		{args: "solve --problem -", stdin: `startGene = "AACC", endGene = "AACG", bank = ["AACG"]`,
			stdout: "aacc -> aacg\n", stderr: "Output: 1 (2 words, 1 move)"},
		{args: "solve --problem -", stdin: `startGene = "AACC", endGene = "TTTT", bank = ["TTTT"]`,
			status: noLadder, stderr: "Output: -1 "},
		{args: "trace --problem -", stdin: `"a" "c" ["c"]`, stdout: "step,word,depth,found,queue\n1,a,0,c,\n"},
		{args: "solve --problem -", stdin: `beginWord = "hit"`, status: badInput, stderr: "lacks a goal"},
		{args: "solve hit cog --problem -", stdin: textbook, status: badInput, stderr: "give no others"},
		{args: "trace hit", status: badInput, stderr: "give two words"},
	})
}

func TestExercise(t *testing.T) {
	check(t, []call{
		{args: "exercise --seed 7B --json", stdout: `{"seed":"7B","from":"coat","to":"took","words":` +
			`["boat","book","boot","coal","coat","cook","cool","cost","post","took","wool"]}` + "\n"},
		{args: "exercise --seed 7B", stdout: "Exercise 7B: from coat to took\n" +
			"Words: boat book boot coal coat cook cool cost post took wool\n" +
			"Key: coat -> boat -> boot -> book -> took\nKey: coat -> coal -> cool -> cook -> took\n"},
		{args: "exercise --count 0", status: badInput, stderr: "from 1 to 1000"},
	})
}

func TestPicture(t *testing.T) {
	check(t, []call{
		{args: "picture cat dog --blank --words LIST", list: "cat\ncot\ncog\ndog\n",
			stdout: picture.Ladder{Words: []string{"cat", "cot", "cog", "dog"}, Blank: true}.Picture().SVG + "\n"},
		{args: "picture cat dog --words LIST", list: "cat\ndog\n", status: noLadder, stderr: "no ladder"},
		{args: "export site --site example.org", status: badInput, stderr: "a whole address"},
	})
}

func TestTheSitesAddressIsItsFolders(t *testing.T) {
	for _, given := range []string{"https://a.org/b", "https://a.org/b/", "https://a.org/b/index.html#/solve"} {
		site, _ := url.Parse(given)
		if got := (&exportCommand{Site: site}).address(); got != "https://a.org/b/" {
			t.Errorf("%s gives %s", given, got)
		}
	}
}
