package saved

import (
	"errors"
	"testing"
	"time"

	"wordladder/app/internal/link"
	"wordladder/app/internal/make/ladder"
	"wordladder/app/internal/store"
)

const (
	storedLink = "#/make?use=cat,dot&ladder=cat,cot,dot&title=Week+3&clues=cot%3Aa+bed&large=1&level=common"
	storedKey  = "ladder/2d1939265ae8f54a"
	stored     = `{"version":1,"link":"#/make?use=cat,dot\u0026ladder=cat,cot,dot\u0026title=Week+3` +
		`\u0026clues=cot%3Aa+bed\u0026large=1\u0026level=common","saved":1800000000000}`
)

func entry() Entry {
	return NewEntry(ladder.ReadDraft(link.Read(storedLink), ladder.Draft{}), time.UnixMilli(1_800_000_000_000))
}

func TestTheStoredFormatIsPinned(t *testing.T) {
	book := Book{&store.Memory{}}
	err := book.Save(entry(), "")
	all, _ := book.Store.All("")
	if err != nil || len(all) != 1 || string(all[storedKey]) != stored {
		t.Errorf("stored %s (%v)", all, err)
	}
	contents, _ := book.Read()
	if d := contents.Entries[0].Draft; d.Title != "Week 3" || d.Clues["cot"] != "a bed" || !d.Large {
		t.Errorf("read %+v", d)
	}
}

func TestWhatCannotBeReadIsReportedAndLeftAlone(t *testing.T) {
	for data, want := range map[string]error{
		`{"version":2,"link":[]}`:       store.ErrNewerData,
		`{"version":1,"link":"#/make"}`: store.ErrDamaged,
		`{"vers`:                        store.ErrDamaged,
	} {
		book, backup := Book{&store.Memory{}}, Book{&store.Memory{}}
		_ = book.Store.Write(t.Context(), map[string][]byte{storedKey: []byte(data)})
		_ = backup.Save(entry(), "")
		_, _ = book.Restore(t.Context(), backup.Store)
		saving, deleting := book.Save(entry(), ""), book.Delete(entry().ID)
		contents, _ := book.Read()
		left, _ := book.Store.Get(storedKey)
		if !errors.Is(saving, want) || !errors.Is(deleting, want) || contents.Unreadable != 1 || string(left) != data {
			t.Errorf("%s became %s, with %v, %v and %+v", data, left, saving, deleting, contents)
		}
	}
}
