//go:build !js

package wordlist

import (
	"errors"
	"io"
	"strings"

	icu "github.com/gogs/chardet"
	mozilla "github.com/wlynxg/chardet"
	"golang.org/x/text/encoding/htmlindex"
)

// detectCharset names the encoding of text that is not UTF-8. The surer of two
// detectors decides, because neither will do alone: Mozilla's never sees Shift
// JIS in a list of kana, and ICU's cannot place a handful of Chinese words.
func detectCharset(sample []byte) string {
	best, bestConfidence := "windows-1252", 0.0
	weigh := func(charset string, confidence float64) {
		if name, ok := whatwgName(charset); ok && confidence > bestConfidence {
			best, bestConfidence = name, confidence
		}
	}
	for _, result := range mozilla.DetectAll(sample) {
		weigh(result.Charset, result.Confidence)
	}
	results, _ := icu.NewTextDetector().DetectAll(sample) // Its only error is to have no results.
	for _, result := range results {
		weigh(result.Charset, float64(result.Confidence)/100)
	}
	return best
}

func whatwgName(charset string) (name string, ok bool) {
	encoding, err := htmlindex.Get(charset)
	if err != nil {
		return "", false
	}
	name, _ = htmlindex.Name(encoding)
	// Mac Cyrillic has long been out of use, and looks just like Windows-1251 in lower case.
	return strings.Replace(name, "gb18030", "gbk", 1), name != "x-mac-cyrillic"
}

func decodeCharset(label string, r io.Reader) (io.Reader, error) {
	encoding, err := htmlindex.Get(label)
	if err != nil {
		return nil, errors.New("no encoding has that name")
	}
	return encoding.NewDecoder().Reader(r), nil
}
