package checker

import "wordladder/internal/dictionary"

// A browser has no bundled files, so the page supplies the list.
func (o Options) blocklist() (dictionary.Blocklist, error) { return o.Blocked, nil }
