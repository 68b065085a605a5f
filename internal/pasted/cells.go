package pasted

import "strings"

// withCellsUnbroken puts on one line each cell of a spreadsheet's row that was copied with line breaks in it.
// A spreadsheet puts such a cell in quotes, and doubles any quote inside it.
func withCellsUnbroken(text string) string {
	var unbroken strings.Builder
	for afterTab := false; text != ""; {
		cell, rest, isQuoted := cutQuoted(text)
		isInARow := afterTab || strings.HasPrefix(rest, "\t")
		if isQuoted && isInARow && strings.ContainsAny(cell, "\r\n") {
			unbroken.WriteString(Tidy(strings.ReplaceAll(cell, `""`, `"`)))
			text = rest
		}
		end := strings.IndexAny(text, "\t\r\n")
		if end < 0 {
			break
		}
		unbroken.WriteString(text[:end+1])
		afterTab, text = text[end] == '\t', text[end+1:]
	}
	return unbroken.String() + text
}

// cutQuoted splits text that starts with a whole cell in quotes.
func cutQuoted(text string) (cell, rest string, found bool) {
	rest, found = strings.CutPrefix(text, `"`)
	for found {
		_, rest, found = strings.Cut(rest, `"`)
		if !found || !strings.HasPrefix(rest, `"`) {
			break
		}
		rest = rest[1:]
	}
	if !found || rest != "" && strings.IndexAny(rest, "\t\r\n") != 0 {
		return "", "", false
	}
	cell = text[1 : len(text)-len(rest)-1]
	return cell, rest, !strings.Contains(cell, "\t")
}
