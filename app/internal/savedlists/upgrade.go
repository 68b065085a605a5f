package savedlists

import (
	"bytes"
	"context"
	"maps"
	"strings"

	"wordladder/solver/wordlist"
)

// upgrade checks a list that was stored without sums, and stores it with them.
func (l *Library) upgrade(old Entry) (Entry, error) {
	p, err := l.Load(context.Background(), old)
	if err != nil {
		return old, err
	}
	err = l.Store.Update(entryKey(old.ID), func(data []byte) map[string][]byte {
		latest, ok := decodeEntry(data)
		if !ok || latest.Sums != nil { // Another tab has been first.
			return nil
		}
		p.Name, p.ShowOffensive = latest.Name, latest.ShowOffensive
		return p.changesFrom(old)
	})
	if err != nil && p.wasRespelt {
		l.keepUnsaved(*p) // The stored parts are not those that the sums are of.
	}
	_ = l.Refresh() // The list is sound, and can be upgraded another time.
	return p.Entry, nil
}

func (p *Packed) changesFrom(old Entry) map[string][]byte {
	changes := map[string][]byte{entryKey(p.ID): p.encode()}
	if p.wasRespelt {
		for _, key := range old.partKeys() {
			changes[key] = nil
		}
		maps.Copy(changes, p.parts)
	}
	return changes
}

// respelt returns a list of the first release as [wordlist.Normalize] now spells it.
// That release split the Thai and Lao vowel am, and kept ligatures when it dropped accents.
// The list keeps its ID, which links hold.
func (p *Packed) respelt(ctx context.Context) (*Packed, error) {
	outdated := false
	for _, part := range p.parts {
		splitsAm := bytes.Contains(part, []byte("\u0e4d\u0e32")) || bytes.Contains(part, []byte("\u0ecd\u0eb2"))
		outdated = outdated || splitsAm || p.IgnoreAccents && bytes.ContainsAny(part, "œæ")
	}
	if !outdated {
		return p, nil
	}
	pieces, err := p.Export(ctx)
	if err != nil {
		return nil, err
	}
	file := string(bytes.Join(pieces, nil))
	exported := ReadHeader(file)
	list, err := wordlist.Read(ctx, strings.NewReader(file[exported.HeaderSize:]), exported.Options)
	if err != nil {
		return nil, err
	}
	fresh, err := packAs(ctx, p.ID, list, exported.Options, nil)
	if err != nil {
		return nil, err
	}
	fresh.Name, fresh.Offensive, fresh.ShowOffensive, fresh.wasRespelt = p.Name, p.Offensive, p.ShowOffensive, true
	return fresh, nil
}
