//go:build !js

package state

import (
	"errors"
	"io/fs"
	"strings"
	"testing"

	"wordladder/app/internal/host/headless"
	"wordladder/app/internal/link"
	"wordladder/app/internal/store"
	"wordladder/internal/dictionary"
	"wordladder/web"
)

// openAs opens a link for a visitor of some language, on a device.
func openAs(t *testing.T, language string, disk store.Store, fragment string) visit {
	tab := headless.New(dictionary.Bundled(), disk)
	tab.Host.Lists.SetUsualLanguage(language)
	return visit{headless.Start(tab, "solve", New, fragment), tab, t}
}

func TestABarePageIsInTheVisitorsWordsUntilTheyChooseOthers(t *testing.T) {
	for settings, want := range map[string]string{
		"":                                      "gato",
		`{"version":1,"list":"","warned":true}`: "gato",
		`{"version":1,"list":""}`:               "cold",
		`{"version":1,"list":"lang=zh"}`:        "太阳",
	} {
		disk := &store.Memory{}
		if settings != "" {
			_ = disk.Update("settings", func([]byte) map[string][]byte {
				return map[string][]byte{"settings": []byte(settings)}
			})
		}
		v := openAs(t, "es", disk, "#/solve")
		v.do(v.Host.DismissEviction)
		if again := openAs(t, "es", disk, "#/solve"); v.Answer.From != want || again.Answer.From != want {
			t.Errorf("with the settings %s it opens on %s, and then on %s", settings, v.Answer.From, again.Answer.From)
		}
	}
}

func TestALinkChoosesNothingAndAnOfferThatIsTakenDoes(t *testing.T) {
	disk := &store.Memory{}
	openAs(t, "es", disk, "#/solve?from=cold&to=warm").wantLadder("cold cord card ward warm")
	v := openAs(t, "es", disk, "#/solve")
	v.typePair("cold", "warm")
	v.do(v.Form.Submit)
	obstacle := v.Form.Obstacles[0]
	v.do(func() { v.Form.Mend(obstacle.Field, obstacle.Fixes[0]) })
	v.wantLadder("cold cord card ward warm")
	if list := openAs(t, "es", disk, "#/solve").List(); list != (link.List{}) {
		t.Errorf("the next visit is on %+v", list)
	}
}

func TestOnlyWordsOfAnotherLanguageAreSaidToBe(t *testing.T) {
	for pair, want := range map[string]string{
		"from=gato&to=luna": "Español", "from=mam%C3%A1&to=pap%C3%A1": "Español", "from=太陽&to=月亮": "中文",
		"from=cald&to=warm": "", "from=qzqz&to=zqzq": "",
	} {
		obstacles := open(t, "#/solve?"+pair).Form.Obstacles
		says := obstacles[0].Text.String()
		isSaid := strings.Contains(says, "look like words of the "+want)
		if isSaid != (want != "") || isSaid && (len(obstacles) > 1 || obstacles[0].Spellings != nil) {
			t.Errorf("%s: it says %q, and has %d obstacles", pair, says, len(obstacles))
		}
	}
}

func TestAWordThatIsAvoidedWithItsAccentCanBeAllowed(t *testing.T) {
	v := open(t, "#/solve?lang=es&from=mamá&to=papá&avoid=mamá")
	obstacle := v.Form.Obstacles[0]
	v.do(func() { v.Form.Mend(obstacle.Field, obstacle.Fixes[0]) })
	v.wantLadder("mama mapa papa")
	if spell := v.tab.Router.Speller(); spell("mama") != "mamá" || v.Definitions["papa"] == "" {
		t.Errorf("it is spelt %s, with the meanings %v", spell("mama"), v.Definitions)
	}
}

func TestAChoiceThatCannotBeLoadedIsNotKept(t *testing.T) {
	var names []string
	_ = fs.WalkDir(web.Files, ".", func(name string, _ fs.DirEntry, _ error) error {
		names = append(names, name)
		return nil
	})
	withoutSpanish := dictionary.NewFiles(names, func(name string) (string, error) {
		if strings.HasPrefix(name, "languages/es/") && strings.HasSuffix(name, ".txt") {
			return "", errors.New("offline")
		}
		return dictionary.Bundled().Files.Read(name)
	})
	disk := &store.Memory{}
	tab := headless.New(withoutSpanish.Language(""), disk)
	v := visit{headless.Start(tab, "solve", New, "#/solve"), tab, t}
	v.do(func() { v.Form.ChooseList(link.InLanguage("es")) })
	if v.Answer.Err == nil || v.Host.Lists.Chosen() != (link.List{}) || v.Host.Toast.IsZero() {
		t.Errorf("the choice is %+v, after %v", v.Host.Lists.Chosen(), v.Answer.Err)
	}
	openAs(t, "en", disk, "#/solve").wantLadder("cold cord card ward warm")
}
