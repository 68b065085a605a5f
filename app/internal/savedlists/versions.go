package savedlists

import (
	"context"
	"slices"
)

// Replace takes a list off offer in favour of another that has been saved. Links carry a small list's words with them,
// so only a larger one has to stay.
func (l *Library) Replace(ctx context.Context, old Entry, by string) error {
	for _, earlier := range l.earlierVersions(old) {
		if err := l.markReplaced(earlier, by); err != nil {
			return err
		}
	}
	if old.Words != "" {
		return l.Delete(ctx, old)
	}
	return l.markReplaced(old, by)
}

func (l *Library) markReplaced(e Entry, by string) error {
	return l.Edit(e.ID, func(e *Entry) { e.ReplacedBy = by })
}

// earlierVersions returns the lists that one has replaced.
func (l *Library) earlierVersions(e Entry) []Entry {
	return slices.DeleteFunc(l.allEntries(), func(other Entry) bool { return other.ReplacedBy != e.ID })
}

// LoadWithEarlier is [Library.Load] for a list and those that it has replaced. Any that is damaged is left out.
func (l *Library) LoadWithEarlier(ctx context.Context, e Entry) (*Packed, error) {
	p, err := l.Load(ctx, e)
	if err != nil {
		return nil, err
	}
	for _, entry := range l.earlierVersions(e) {
		if earlier, err := l.Load(ctx, entry); err == nil {
			p.earlier = append(p.earlier, earlier)
		}
	}
	return p, ctx.Err()
}
