package source

import "strings"

// Languages are all that can be checked, with those that a browser can run first.
var Languages = []Language{Python, JavaScript, Java, CPlusPlus, Go}

// RunsInABrowser reports whether the site can run a program in the language.
func (l Language) RunsInABrowser() bool { return l == Python || l == JavaScript }

// signs are pieces of text that are common in one language and rare in the others.
var signs = map[Language][]string{
	Python:     {"def ", "self.", "self,", "elif ", " in range(", "popleft(", "):\n", "List[", " not in "},
	JavaScript: {"function", "=>", "let ", "===", "!==", "new Set(", ".shift(", ".has(", "@param {", "new Queue("},
	Java:       {"public ", "List<String", "new Hash", "String ", ".equals(", ".poll(", "new Linked", "import java"},
	CPlusPlus:  {"vector<", "#include", "public:", "unordered_", "std::", "queue<", "string ", ".push_back("},
	Go:         {"func ", ":= ", "[]string", "map[string]", "package main", " string,"},
}

// Detect returns the language that a program has most signs of, or "" if it has none.
func Detect(text string) (likeliest Language) {
	code, most := withoutComments(text), 0
	for _, language := range Languages {
		found := 0
		for _, sign := range signs[language] {
			if strings.Contains(code, sign) {
				found++
			}
		}
		if found > most {
			likeliest, most = language, found
		}
	}
	return likeliest
}

// withoutComments leaves out whatever follows the mark of a comment in any of the languages, since it may say anything.
func withoutComments(text string) string {
	var code strings.Builder
	for line := range strings.Lines(strings.ReplaceAll(text, "\r\n", "\n")) {
		line, _, _ = strings.Cut(line, "# ")
		line, _, _ = strings.Cut(line, "//")
		code.WriteString(line)
	}
	return code.String()
}
