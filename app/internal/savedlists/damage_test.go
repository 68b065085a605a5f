//go:build !js

package savedlists

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"

	"wordladder/app/internal/link"
	"wordladder/app/internal/store"
	"wordladder/internal/dictionary"
)

// firstRelease stores a list of one length as the first release did: without sums.
func firstRelease(t *testing.T, part string, letters int, options string) (disk *store.Memory, id string) {
	id = fmt.Sprintf("%.10x%s", sha256.Sum256([]byte(part)), options)
	entry := fmt.Sprintf(`{"version":1,"id":%q,"name":"Old","ignoreAccents":%t,"shelves":[`+
		`{"letters":%d,"words":%d,"parts":1}]}`, id, options == "-a", letters, strings.Count(part, "\n"))
	disk = &store.Memory{}
	records := map[string][]byte{entryKey(id): []byte(entry), partKey(id, letters, 0): []byte(part)}
	must(t, disk.Write(t.Context(), records))
	return disk, id
}

func answerFrom(t *testing.T, disk store.Store, id string) error {
	list, err := New(dictionary.Bundled().Files, disk).Open(link.List{ID: id})
	if err == nil {
		_, err = list.Graph(t.Context(), 3)
	}
	return err
}

func TestADamagedListIsNeverAnsweredFrom(t *testing.T) {
	for _, hasSums := range []bool{false, true} {
		for name, damaged := range map[string][]byte{
			"a lost line": []byte("cat\ndog\n"), "cut short": []byte("cat\ncot\nd"), "missing": nil,
		} {
			disk, id := firstRelease(t, "cat\ncot\ndog\n", 3, "")
			if hasSums {
				must(t, answerFrom(t, disk, id))
			}
			must(t, disk.Write(t.Context(), map[string][]byte{partKey(id, 3, 0): damaged}))
			if err := answerFrom(t, disk, id); !errors.Is(err, store.ErrDamaged) {
				t.Errorf("%s, with sums %v: %v", name, hasSums, err)
			}
		}
	}
}

func TestAnImpossibleEntryIsUnreadable(t *testing.T) {
	disk, id := firstRelease(t, "cat\n", -1, "")
	l := New(dictionary.Bundled().Files, disk)
	must(t, l.Refresh())
	if err := answerFrom(t, disk, id); l.Unreadable() != 1 || !errors.Is(err, store.ErrDamaged) {
		t.Errorf("%d are unreadable; opening gives %v", l.Unreadable(), err)
	}
}

func TestListsInTheFirstReleasesSpellingStillWork(t *testing.T) {
	for _, c := range []struct {
		part, options   string
		stored, letters int
		want            map[string]int
	}{
		{"ด\u0e4d\u0e32\nท\u0e4d\u0e32\n", "", 3, 2, map[string]int{"ดำ": 0, "ทำ": 0}},
		{"cœur\nsœur\n", "-a", 4, 5, map[string]int{"coeur": 0, "soeur": 0}},
	} {
		disk, id := firstRelease(t, c.part, c.stored, c.options)
		for range 2 { // The second visit finds it upgraded.
			l := New(dictionary.Bundled().Files, disk)
			got := wordsOf(t, l, link.List{ID: id}, c.letters)
			if !maps.Equal(got, c.want) || l.Entries()[0].Name != "Old" {
				t.Errorf("%q has %v", c.part, got)
			}
		}
	}
}
