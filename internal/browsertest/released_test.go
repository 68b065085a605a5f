//go:build !js

package browsertest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// recording returns one of the files that were recorded from a release.
func recording(t *testing.T, commit, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(repository, "internal/released/testdata", commit, name))
	check(t, err)
	return data
}

// withReleasedDatabase returns a page in a browser that holds what the release stored.
func withReleasedDatabase(t *testing.T, commit string) *page {
	t.Helper()
	p := open(t, "notices.txt", unmounted, reducedMotion)
	p.waitText("MIT License")
	p.eval(`new Promise((done) => {
		const request = indexedDB.open("wordladder", 1);
		request.onupgradeneeded = () => {
			const entries = request.result.createObjectStore("entries");
			for (const [key, text] of Object.entries(` + string(recording(t, commit, "database.json")) + `)) {
				entries.put(new TextEncoder().encode(text), key);
			}
		};
		request.onsuccess = () => done(request.result.close());
	})`)
	return p
}

func TestTheFirstReleasesDatabaseOpensWhole(t *testing.T) {
	t.Parallel()
	p := withReleasedDatabase(t, "b132995")
	p.visit("")
	p.solve("bqb", "crc") // The chosen list is the one that has these.
	p.waitWords("Ladder", "bqb", "bqc", "brc", "crc")

	p.follow("#/words")
	p.waitText("Codes")
	p.waitText("1,000 words")
	p.waitText("French week 3")
	p.waitText("4 words · ranked by count · accents ignored")
	p.wantReleasedGames()

	p.follow("#/play?from=bqb&to=crc&list=f5b65d44e54de4f7d232")
	p.waitWords("Ladder", "bqb", "cqb")
}

func TestTheFirstReleasesHistoryImportsWhole(t *testing.T) {
	t.Parallel()
	p := open(t, "#/play?view=history")
	p.upload("history.json", string(recording(t, "b132995", "history.json")))
	p.waitText("Imported 5 games")
	p.wantReleasedGames()
}

func (p *page) wantReleasedGames() {
	p.t.Helper()
	for _, game := range []struct{ link, ladder string }{
		{"date=2026-12-07", "hole pole pile file film"},
		{"date=2026-12-08", "mode mole"},
		{"from=cat&to=dog", "cat bat"},
		{"from=tea&to=hat&words=tea,eat,heat,hat&rules=resize,anagram", "tea eat"},
	} {
		p.follow("#/play?" + game.link)
		p.waitWords("Ladder", strings.Fields(game.ladder)...)
	}
	p.follow("#/play?view=history")
	p.waitText("bqb → crc")
	p.waitText("1 best streak")
}

func TestTheSecondReleasesDatabaseAndBackupOpenWhole(t *testing.T) {
	t.Parallel()
	stored := withReleasedDatabase(t, "bff9418")
	stored.visit("#/words")
	restored := open(t, "#/words", reducedMotion)
	restored.upload("backup.jsonl", string(recording(t, "bff9418", "backup.jsonl")))
	restored.waitText("Restored 2 lists. Restored 5 games. Restored 2 ladders.")
	for _, p := range []*page{stored, restored} {
		p.waitText("Explore Codes") // It is the chosen list.
		p.waitText("3 words · Deutsch")
		for link, ladder := range map[string]string{
			"date=2026-12-21":                           "doom boom boot bolt belt",
			"date=2026-12-21&lang=es":                   "duro dura cura cera cena",
			"date=2026-12-21&lang=zh":                   "从而 从来",
			"from=bar&to=bau&lang=de&words=bar,bau,bär": "bar bär",
			"from=hit&to=cog&words=hot,dot,dog,lot,log,cog&output=words&ends=goal&rules=change,anagram": "hit hot lot",
		} {
			p.follow("#/play?" + link)
			p.waitWords("Ladder", strings.Fields(ladder)...)
		}
		p.follow("#/make")
		p.click("Saved ladders")
		p.waitText("第三周 太阳 → 太空 → 天空")
		p.click("Week 3 cat → pat → pit → pig → dig → dog")
		p.waitText(`it says "oink" & <b>`)
		p.waitFor(`harness.control("Saved")`)
	}
}
