//go:build !js

package state

import (
	"slices"
	"strings"
	"testing"

	"wordladder/app/internal/host"
	"wordladder/app/internal/host/headless"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/savedlists/reading"
	"wordladder/app/internal/store"
	"wordladder/internal/dictionary"
)

type visit struct {
	*Page
	tab *headless.Tab
	t   *testing.T
}

func open(t *testing.T, disk store.Store, fragment string) visit {
	tab := headless.New(dictionary.Bundled(), disk)
	return visit{headless.Start(tab, "words", New, fragment), tab, t}
}

func (v visit) do(action func()) {
	action()
	v.tab.Settle()
}

func (v visit) choose(name, content string) {
	v.do(func() { v.TakeFile(host.TextFile(name, content)) })
}

func (v visit) add(name, content string) savedlists.Entry {
	v.choose(name, content)
	v.do(v.Adder.Save)
	entry, _ := v.Host.Lists.Find(v.List())
	return entry
}

func (v visit) wantNames(want ...string) {
	v.t.Helper()
	var names []string
	for _, e := range v.Host.Lists.Entries() {
		names = append(names, e.Name)
	}
	if !slices.Equal(names, want) {
		v.t.Errorf("the lists are %q, want %q", names, want)
	}
}

func TestAListIsSavedRenamedDeletedAndBroughtBack(t *testing.T) {
	disk := &store.Memory{}
	v := open(t, disk, "#/words")
	pets := v.add("pets.txt", "cat\ndog\n")
	v.add("pets.txt.gz", "ant\nbee\n")
	v.wantNames("pets", "pets 2")

	v.Lists.StartRenaming(pets)
	v.tab.SetInput(v.Lists.NewName.ID, " Animals ")
	v.do(v.Lists.Rename)
	pets, _ = v.Host.Lists.Find(pets.List())
	v.do(func() { v.Lists.Delete(pets) })
	v.wantNames("pets 2")
	v.do(func() { v.Lists.Undo(pets.ID) })
	open(t, disk, "#/words").wantNames("Animals", "pets 2")
}

func TestTheSameWordsAreNotSavedTwice(t *testing.T) {
	v := open(t, &store.Memory{}, "#/words")
	v.add("first.txt", "cat\ndog\n")
	v.add("second.csv", "DOG, cat")
	v.wantNames("first")
}

func TestThePersonPicksTheEncodingOfALegacyFile(t *testing.T) {
	for _, c := range []struct{ content, encoding, words string }{
		{"\xd6\xd0\xb9\xfa\n\xc3\xc0\xb9\xfa\n", "gbk", "中国 美国"},
		{"\xb0\xa1\xb9\xe6\n\xbb\xe7\xb0\xfa\n", "euc-kr", "가방 사과"},
		{"\xed\xe5\xf1\xfc\n\xf6\xf9\xed\xde\n", "windows-1253", "νερό φωνή"},
		{"m\xe8re\np\xe8re\n", "windows-1252", "mère père"},
	} {
		v := open(t, &store.Memory{}, "#/words")
		v.choose("list.txt", c.content)
		right := func(r reading.Rendering) bool {
			return r.Encoding == c.encoding && strings.Join(r.Words, " ") == c.words
		}
		if v.Adder.Preview != nil || !slices.ContainsFunc(v.Adder.Renderings, right) {
			t.Fatalf("%s: the choices are %v", c.words, v.Adder.Renderings)
		}
		v.do(func() { v.Adder.ChooseEncoding(c.encoding) })
		if got := strings.Join(v.Adder.Preview.Sample, " "); got != c.words {
			t.Errorf("%s was read as %s", c.words, got)
		}
	}
}

func TestExploringTakesTheTypedWordAndIsInTheLink(t *testing.T) {
	v := open(t, &store.Memory{}, "#/words?words=hot,dot,dog,lot,log,cog,zzz")
	v.tab.SetInput(v.Explorer.Input.ID, "hit")
	v.do(func() { v.Explorer.ChooseLetters(3) })
	for _, e := range []*Explorer{v.Explorer, open(t, &store.Memory{}, v.tab.Fragment()).Explorer} {
		if !slices.Equal(e.Surroundings.Counts, []int{1, 1, 2, 2, 1}) || e.Census.Diameter != 3 {
			t.Errorf("%s has %+v and %+v", v.tab.Fragment(), e.Surroundings, e.Census)
		}
	}
}
