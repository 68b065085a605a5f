//go:build !js

package cli

import "testing"

func TestReadingFlags(t *testing.T) {
	const counted = "cat 9\ncot 1\ncag 5\ncog 9\n"
	check(t, []call{
		{args: "words --words -", stdin: `["hot","dot"]`, stdout: "dot\nhot\n"},
		{args: "words --words LIST", list: "b\xe5t\n", stdout: "båt\n", stderr: "--encoding utf-8 |"},
		{args: "words --words LIST --encoding koi8-r", list: "\xcb\xcf\xd4\n", stdout: "кот\n"},
		{
			args:   "words --words LIST",
			list:   "cat,chat\ndog,chien\n",
			stdout: "cat\ndog\n",
			stderr: "--column 2 (column 2, which starts with “chat”)",
		},
		{args: "words --words LIST --column 2", list: "cat,chat\ndog,chien\n", stdout: "chat\nchien\n"},
		{args: "words --words LIST --format words", list: "cat,chat\ndog,chien\n", stdout: "cat\nchat\nchien\ndog\n"},
		{args: "words --words LIST", list: "word\nward\n", stdout: "ward\nword\n", stderr: "--heading yes"},
		{args: "words --words LIST --heading yes", list: "word\nward\n", stdout: "ward\n"},
		{
			args:   "words --words LIST --drop-names",
			list:   "Paris\npairs\n",
			stdout: "pairs\n",
			stderr: "Skipped 1 (capitalised, like a name): “Paris”",
		},
		{args: "solve mère pere --words LIST --ignore-accents", list: "mère\npère\n", stdout: "mere -> pere\n"},
		{args: "solve cat cog --words LIST", list: "cat 9\ncot 5\ncag 1\ncog 9\n", stdout: "cat -> cag -> cog\n"},
		{
			args:   "solve cat cog --words LIST --ranked",
			list:   "cat 9\ncot 5\ncag 1\ncog 9\n",
			stdout: "cat -> cot -> cog\n",
		},
		{args: "solve cat cog --words LIST --ranked", list: counted, stdout: "cat -> cag -> cog\n"},
		{args: "words --words LIST --ranked", list: "cat\n", stdout: "cat\n", stderr: "no counts"},
		{args: "words --ranked", status: badInput, stderr: "add --words"},
		{args: "words --words LIST --column 0", status: badInput, stderr: "from 1"},
		{args: "words --words LIST --column 3", list: counted, status: badInput, stderr: "has 2 columns"},
		{args: "words --words LIST --format xml", status: badInput, stderr: "choose from lines"},
		{args: "words --words LIST --encoding klingon", status: badInput, stderr: "klingon"},
		{args: "words --words LIST", list: "%PDF-1.7", status: badInput, stderr: "a PDF"},
	})
}

func TestPlainListPrintsNoNotes(t *testing.T) {
	if _, _, stderr := (call{args: "words --words LIST", list: leetCode}).run(t); stderr != "" {
		t.Errorf("got %q", stderr)
	}
}
