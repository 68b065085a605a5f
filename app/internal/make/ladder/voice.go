package ladder

import (
	"wordladder/app/internal/link"
	"wordladder/app/internal/savedlists"
	"wordladder/internal/dictionary"
	"wordladder/internal/say"
)

// sheetLanguageName is the parameter that holds a sheet's language, when that is not its words'.
const sheetLanguageName = "sheet-lang"

// ReadSheetLanguage returns the language that a link asks its sheet to be in, or "".
func ReadSheetLanguage(l link.Link) string {
	if code := l.Get(sheetLanguageName); dictionary.IsLanguageCode(code) {
		return code
	}
	return ""
}

// WithSheetLanguage adds what [ReadSheetLanguage] reads.
func WithSheetLanguage(l link.Link, code string) link.Link {
	return l.Unless(sheetLanguageName, code, "")
}

// SheetLanguage returns the language of a sheet's instructions and cues: one that has been chosen, or else that of its
// words. If the site speaks neither, or someone's own list has no language, it is the interface's.
func SheetLanguage(lists *savedlists.Library, list link.List, chosen string) string {
	ofTheWords := lists.Language(list).Code
	if !list.BuiltIn() && ofTheWords == dictionary.DefaultLanguage {
		ofTheWords = ""
	}
	for _, code := range []string{chosen, ofTheWords} {
		if code == dictionary.DefaultLanguage || lists.Files.Has(dictionary.MessagesFile(code)) {
			return code
		}
	}
	return say.Code()
}
