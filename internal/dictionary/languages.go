package dictionary

import (
	"path"
	"slices"
	"strings"
)

// IsLanguageCode reports whether text has the form of one, such as fr or und.
func IsLanguageCode(text string) bool {
	return 2 <= len(text) && len(text) <= 3 && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz") == ""
}

// Language returns what the site has for a language, or for the default one if the code is empty.
// Of one that it does not know, it has only the code: no words, and no block list.
func (f *Files) Language(code string) *BuiltIn {
	if code == "" {
		code = DefaultLanguage
	}
	f.languagesMu.Lock()
	defer f.languagesMu.Unlock()
	if known, ok := f.languages[code]; ok {
		return known
	}
	b, err := LoadBuiltIn(f, code)
	if err != nil { // Descriptions need no download, and building the site checks them.
		b = &BuiltIn{Description: Description{Name: code}, Code: code, Files: f}
	}
	f.languages[code] = b
	return b
}

// Languages returns the languages with a description or messages: the default, and then the rest by code.
func (f *Files) Languages() []*BuiltIn {
	codes := []string{DefaultLanguage}
	for _, name := range slices.Sorted(slices.Values(f.names)) {
		code := path.Base(path.Dir(name))
		isOfALanguage := name == descriptionFile(code) || name == MessagesFile(code)
		if isOfALanguage && !slices.Contains(codes, code) {
			codes = append(codes, code)
		}
	}
	languages := make([]*BuiltIn, len(codes))
	for i, code := range codes {
		languages[i] = f.Language(code)
	}
	return languages
}

// WithWords returns the languages that have a built-in list.
func (f *Files) WithWords() []*BuiltIn {
	return slices.DeleteFunc(f.Languages(), func(b *BuiltIn) bool { return !b.HasWords() })
}

// WithInterface returns the languages that the site can speak.
func (f *Files) WithInterface() []*BuiltIn {
	lacks := func(b *BuiltIn) bool { return b.Code != DefaultLanguage && !f.Has(MessagesFile(b.Code)) }
	return slices.DeleteFunc(f.Languages(), lacks)
}

func descriptionFile(code string) string { return "languages/" + code + "/list.json" }

// MessagesFile names the file that has the interface in a language.
func MessagesFile(code string) string { return "languages/" + code + "/messages.json" }

// HasWords reports whether the language has a list, and not only a name.
func (b *BuiltIn) HasWords() bool { return b.Words != "" }

// CanSpell reports whether a word has only the letters of the language's keyboard or, if it has none, only
// Chinese characters.
func (b *BuiltIn) CanSpell(word string) bool {
	if b.Keyboard == nil {
		return strings.TrimFunc(word, isHan) == ""
	}
	return strings.Trim(word, strings.Join(b.Keyboard, "")) == ""
}

// Spelling returns the spelling of a list in the language.
func (b *BuiltIn) Spelling(ignoreAccents bool) Spelling {
	return Spelling{Language: b.Code, IgnoreAccents: ignoreAccents, Letters: b.Letters}
}
