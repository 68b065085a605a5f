//go:build !js

package checker

import "wordladder/internal/dictionary"

func (o Options) blocklist() (dictionary.Blocklist, error) {
	if o.Blocked != nil {
		return o.Blocked, nil
	}
	return dictionary.Bundled().Blocklist()
}
