package sorting

import "strings"

// LookUp returns what follows a key and a separator on its line, or "" if no line has the key. It is a binary search
// of lines that are sorted by their keys, which spares parsing the file.
func LookUp(file, key, separator string) string {
	for file != "" {
		start := strings.LastIndexByte(file[:len(file)/2], '\n') + 1
		line, after, _ := strings.Cut(file[start:], "\n")
		keyOfLine, rest, _ := strings.Cut(line, separator)
		switch {
		case keyOfLine < key:
			file = after
		case keyOfLine > key:
			file = file[:start]
		default:
			return strings.TrimSuffix(rest, "\r")
		}
	}
	return ""
}
