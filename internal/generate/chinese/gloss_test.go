//go:build !js

package main

import "testing"

func TestToneMarks(t *testing.T) {
	for numbered, want := range map[string]string{
		"hei1 ye4":    "hēiyè",
		"dong1 xi5":   "dōngxi",
		"ke3 ai4":     "kě'ài",
		"nu:3 er2":    "nǚ'ér",
		"ce4 lu:e4":   "cèlüè",
		"liu2 shui3":  "liúshuǐ",
		"xiao3 gou3":  "xiǎogǒu",
		"zuo2 tian1":  "zuótiān",
		"na3 r5":      "nǎr",
		"xiong2 mao1": "xióngmāo",
	} {
		got := withToneMarks(numbered)
		if got != want {
			t.Errorf("%s: got %s, want %s", numbered, got, want)
		}
	}
}

func TestGloss(t *testing.T) {
	for _, c := range []struct {
		senses []string
		want   string
	}{
		{[]string{"cat (CL:隻|只[zhi1])"}, "cat"},
		{[]string{"thing; object", "stuff", "person"}, "thing; stuff"},
		{[]string{"(coll.) to tell sb sth", "to inform"}, "to tell someone something"},
		{[]string{"a long wooden pole with a hook, carried across the shoulders"}, "a long wooden pole with a hook"},
		{[]string{"the opposite of 白天[bai2 tian1]"}, ""},
	} {
		got := gloss(c.senses)
		if got != c.want {
			t.Errorf("%q: got %q, want %q", c.senses, got, c.want)
		}
	}
}
